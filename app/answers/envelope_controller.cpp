#include "answers/envelope_controller.h"

#include "answers/subject.h"
#include "math/angles.h"
#include "math/rounding.h"
#include "text/display_text.h"

namespace driftlab {
namespace {

constexpr double secondsAfterTheEnd = 0.8;
constexpr double clickMargin = 1.3; ///< a click this far out still shows the case, which is then a failure

/// The ship alone with the weapon that a kind of probe fires, if it has one.
std::optional<Solo> armedFor(ShotProbe::Kind kind, const Parameters& preset, std::uint32_t type,
                             const Id& chosen)
{
    const ShipDefinition& ship = preset.ships[type];
    const auto mount = mountOfKind(
        preset, ship, ShotProbe{kind}.usesMissile() ? WeaponKind::Missile : WeaponKind::Gun, chosen);
    return mount ? std::optional(soloOf(preset, type, ship.mounts[*mount].weapon)) : std::nullopt;
}

bool dependsOnVelocity(ShotProbe::Kind kind, const WeaponDefinition& weapon)
{
    if (ShotProbe{kind}.usesMissile())
        return weapon.missile.inheritVelocity > 0;
    return kind == ShotProbe::Kind::Dodge ? weapon.gun.inheritVelocity > 0 : weapon.gun.inheritVelocity < 1;
}

/// The ship as an envelope is traced for it, and how far that is turned from the real one. An envelope
/// depends on little of the ship, so it seldom has to be traced again in flight.
std::pair<ShipStart, double> canonicalShip(ShotProbe::Kind kind, const ShipMotion& ship, const Solo& solo)
{
    const auto rounded = [](double speed) { return roundToDigits(speed, 3); };
    const Vec2 velocity = dependsOnVelocity(kind, solo.weapon()) ? ship.velocity : Vec2(0.0);
    if (solo.isAllRound())
        return {{.velocity = {rounded(glm::length(velocity)), 0}}, angleOf(ship.velocity)};
    const Vec2 ahead = directionOf(ship.heading);
    return {{.velocity = {rounded(glm::dot(velocity, ahead)), rounded(glm::dot(velocity, leftOf(ahead)))}},
            ship.heading};
}

QString captionOf(const ShotProbe& probe, const ShotProbe::Result& result)
{
    const std::array setUps{
        EnvelopeController::tr("A well-aimed shot at a ship with your velocity, %1 u away."),
        EnvelopeController::tr("A well-aimed shot at a still ship that dodges, %1 u away."),
        EnvelopeController::tr("A missile at a ship that is fleeing, %1 u away."),
        EnvelopeController::tr("A missile at a still ship, %1 u away.")};
    return QStringList{
        setUps[static_cast<std::size_t>(probe.kind)].arg(roundedText(glm::length(probe.offset))),
        result.hit ? EnvelopeController::tr("It hits after %1 s.").arg(clockText(result.seconds))
                   : EnvelopeController::tr("It misses."),
        EnvelopeController::tr("Click or press Esc to go back.")}
        .join(u' ');
}

} // namespace

EnvelopeController::EnvelopeController(Session& session, ArenaView& view, QMenu& overlayMenu,
                                       QSettings& settings, const Menus& menus)
    : m_document(&session.document),
      m_simulation(&session.simulation),
      m_transport(&session.transport),
      m_view(&view),
      m_zones{Zone(session.pool), Zone(session.pool), Zone(session.pool), Zone(session.pool)},
      m_stopWatching(new QAction(this)),
      m_caseRunner(session.pool, Priority::Visible)
{
    overlayMenu.addSeparator();
    addZone(ShotProbe::Kind::Reach, "true_reach", tr("Envelope: true gun reach"), overlayMenu, settings);
    addZone(ShotProbe::Kind::Dodge, "dodge_zone", tr("Envelope: where shots cannot be &dodged"), overlayMenu,
            settings);
    addZone(ShotProbe::Kind::Escape, "no_escape_zone", tr("Envelope: missile no-escape &zone"), overlayMenu,
            settings);
    addZone(ShotProbe::Kind::Circling, "dead_zone", tr("Envelope: missile dead zone"), overlayMenu, settings);

    QAction* watchEdge = addAction(*menus.analyse, "watch_edge", tr("&Watch a case at an envelope's edge"),
                                   Qt::CTRL | Qt::Key_W);
    connect(watchEdge, &QAction::triggered, this, &EnvelopeController::watchNextEdge);
    connect(&session.clock, &RefreshClock::ticked, watchEdge,
            [this, watchEdge] { watchEdge->setEnabled(anyIsShown()); });

    m_stopWatching->setShortcut(Qt::Key_Escape);
    view.addAction(m_stopWatching);
    connect(m_stopWatching, &QAction::triggered, this, &EnvelopeController::stopWatching);
    connect(m_simulation, &Simulation::previewEnded, this, [this] { m_caption.clear(); });
    connect(m_transport, &Transport::commanded, this, [this] { m_caseRunner.cancel(); });
    connect(&view, &ArenaView::pointClicked, this, &EnvelopeController::click);
    connect(&session.clock, &RefreshClock::ticked, this, &EnvelopeController::poll);
    connect(m_simulation, &Simulation::frameArrived, this, &EnvelopeController::poll);
    connect(m_document, &Document::parametersChanged, this, [this] {
        if (isWatching())
            watch();
    });
    connect(m_document, &Document::castChanged, this, &EnvelopeController::stopWatching);
    connect(m_document, &Document::chosenWeaponChanged, this, &EnvelopeController::stopWatching);
}

void EnvelopeController::addZone(ShotProbe::Kind kind, const char* name, const QString& text, QMenu& menu,
                                 QSettings& settings)
{
    Zone& zone = m_zones[static_cast<std::size_t>(kind)];
    zone.kind = kind;
    zone.toggle = addToggle(menu, name, text);
    connect(zone.toggle, &QAction::toggled, this, &EnvelopeController::holdAimIfNeeded);
    remember(*zone.toggle, settings, false);
}

/// While paused, a ship that turned with the mouse would turn its zones away from every click.
void EnvelopeController::holdAimIfNeeded()
{
    const bool holds = std::ranges::any_of(m_zones, [](const Zone& zone) {
        const bool turnsWithHull =
            ShotProbe{zone.kind}.usesMissile() || (zone.tracedFor && !zone.tracedFor->first.isAllRound());
        return turnsWithHull && zone.toggle->isChecked();
    });
    if (std::exchange(m_holdsAim, holds) != holds)
        m_simulation->setAimHeld(holds);
}

bool EnvelopeController::anyIsShown() const
{
    return std::ranges::any_of(m_zones, [](const Zone& zone) { return zone.toggle->isChecked(); });
}

bool EnvelopeController::isBusy() const
{
    return m_caseRunner.isBusy() ||
           std::ranges::any_of(m_zones, [](const Zone& zone) { return zone.runner.isBusy(); });
}

QString EnvelopeController::notice() const
{
    if (isWatching())
        return m_caption;
    for (const Zone& zone : m_zones) {
        const Envelope& envelope = zone.placed.envelope;
        if (zone.toggle->isChecked() && zone.lacksWeapon)
            return (ShotProbe{zone.kind}.usesMissile() ? tr("“%1” needs a missile, and your ship has none.")
                                                       : tr("“%1” needs a gun, and your ship has none."))
                .arg(zoneName(zone.kind));
        if (!zone.toggle->isChecked() || !zone.hasArrived)
            continue;
        if (envelope.rays.empty())
            return tr("“%1” takes too many ticks to trace.").arg(zoneName(zone.kind));
        if (std::ranges::max(envelope.rays, {}, &Range::high).high == 0)
            return tr("“%1” is empty with these values.").arg(zoneName(zone.kind));
    }
    return anyIsShown() && m_transport->isPaused() ? tr("Click in an envelope to watch that case fly.")
                                                   : QString();
}

void EnvelopeController::poll()
{
    if (const auto watched = m_caseRunner.take())
        play(*watched);
    m_stopWatching->setEnabled(isWatching());
    m_view->setClicksFire(!isWatching() && (!m_transport->isPaused() || !anyIsShown()));

    std::vector<PlacedEnvelope> shown;
    const std::shared_ptr<const Frame> frame = m_view->frame();
    bool hasNews = false;
    for (Zone& zone : m_zones) {
        if (auto envelope = zone.runner.take()) {
            zone.placed.envelope = std::move(*envelope);
            hasNews = zone.hasArrived = true;
        }
        const bool lackedWeapon = zone.lacksWeapon;
        // Just after a case ends the view still has its frame, whose parameters are not the preset's.
        if (zone.toggle->isChecked() && frame && !isWatching() &&
            frame->review->isLive == m_transport->isFlying())
            trace(zone, *frame);
        hasNews = hasNews || zone.lacksWeapon != lackedWeapon;
        if (zone.toggle->isChecked() && !isWatching() && !zone.lacksWeapon)
            shown.push_back(zone.placed);
    }
    m_view->setEnvelopes(std::move(shown));
    holdAimIfNeeded();
    if (hasNews)
        emit noticeChanged();
}

void EnvelopeController::trace(Zone& zone, const Frame& frame) const
{
    const auto armed = armedFor(zone.kind, *frame.parameters, frame.own().type, m_document->chosenWeapon());
    zone.lacksWeapon = !armed;
    if (!armed) {
        zone.runner.cancel();
        zone.tracedFor.reset();
        zone.placed = {};
        zone.hasArrived = false;
        return;
    }
    const auto [ship, turn] = canonicalShip(zone.kind, frame.ship, *armed);
    zone.placed.turn = turn;
    const std::pair inputs(*armed, ship);
    if (std::exchange(zone.tracedFor, inputs) != inputs)
        zone.runner.follow([inputs, kind = zone.kind](const JobContext& job, const auto& publish) {
            publish(traceEnvelope(inputs.first, kind, inputs.second, job));
        });
}

/// Takes the narrowest envelope that holds the point, or else one that nearly does.
void EnvelopeController::click(Vec2 point)
{
    if (isWatching()) {
        stopWatching();
        return;
    }
    const ShipMotion& ship = m_view->frame()->ship;
    const Vec2 offset = point - ship.position;
    const double range = glm::length(offset);
    std::optional<std::tuple<bool, double, ShotProbe::Kind>> best;
    for (const Zone& zone : m_zones) {
        const Range ranges = zone.placed.envelope.rangesAt(angleOf(offset) - zone.placed.turn);
        const std::tuple rank(!ranges.contains(range), ranges.high, zone.kind);
        if (zone.toggle->isChecked() && range < clickMargin * ranges.high && (!best || rank < *best))
            best = rank;
    }
    if (!best)
        return;
    m_watched = {std::get<ShotProbe::Kind>(*best), {ship.position, ship.velocity, ship.heading}, offset};
    watch();
}

/// Each use goes on by an eighth of a turn, and then to the next envelope.
void EnvelopeController::watchNextEdge()
{
    constexpr double justInside = 0.95;
    const ShipMotion& ship = m_view->frame()->ship;
    const ShipStart start =
        isWatching() ? m_watched.ship : ShipStart{ship.position, ship.velocity, ship.heading};
    std::vector<ShotProbe> cases;
    for (const Zone& zone : m_zones)
        for (int bearing = 0; bearing < 360 && zone.toggle->isChecked(); bearing += 45)
            if (const Range ranges = zone.placed.envelope.rangesAt(bearing); ranges.high > 0)
                cases.push_back({zone.kind, start,
                                 directionOf(bearing + zone.placed.turn) *
                                     std::lerp(ranges.low, ranges.high, justInside)});
    if (cases.empty())
        return;
    m_watched = cases[m_edgesWatched++ % cases.size()];
    watch();
}

void EnvelopeController::watch()
{
    const Parameters& present = m_document->parameters();
    const auto armed = armedFor(m_watched.kind, present,
                                shipFor(m_document->flownScenario()->shipType, m_document->cast(), present),
                                m_document->chosenWeapon());
    if (!armed) {
        stopWatching();
        return;
    }
    m_caseRunner.start([probe = m_watched, solo = *armed](const JobContext& job,
                                                          const JobRunner<Case>::Publish& publish) {
        try {
            TickRunner runner(job);
            const ShotProbe::Result result = probe.fly(solo, runner);
            Scenario scenario = probe.scenario(solo);
            scenario.duration = result.seconds + secondsAfterTheEnd;
            publish(Case{probe.rules(solo), std::make_shared<const Scenario>(std::move(scenario)), result});
        } catch (const NoValue&) {
            publish(Case{});
        }
    });
}

void EnvelopeController::play(const Case& watched)
{
    if (!watched.scenario) {
        stopWatching();
        return;
    }
    m_transport->playPreview(watched.rules, watched.scenario);
    m_caption = captionOf(m_watched, watched.result);
}

void EnvelopeController::stopWatching()
{
    m_caseRunner.cancel();
    if (isWatching())
        m_simulation->endPreview();
}

} // namespace driftlab

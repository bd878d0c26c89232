#include "arena/layers.h"

#include "style/theme.h"
#include "text/display_text.h"
#include "text/review_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <set>

namespace driftlab::layers {

namespace {

struct GaugeText {
    Q_DECLARE_TR_FUNCTIONS(GaugeText)
};

constexpr std::size_t mostGauges = 9;

struct Gauge {
    QString name;
    double share = 0; ///< that is left
    QColor colour;
    QString reading;
};

Gauge gaugeOf(const QString& name, double left, double full, const QColor& colour)
{
    return {name, full > 0 ? left / full : 0, colour, roundedText(full >= 10 ? std::ceil(left) : left, 3)};
}

/// Of all the flown ship's mounts that carry the weapon, together.
Gauge supplyGauge(const Frame& frame, std::uint32_t weapon)
{
    const WeaponDefinition& definition = frame.own().values->weapon(weapon);
    const Supply& supply = definition.supply;
    std::uint64_t full = 0;
    std::uint64_t loaded = 0;
    std::uint64_t left = 0;
    double wait = infinity; // s until the first reload ends
    for (std::size_t index = 0; const Mount& mount : frame.definition().mounts) {
        const MountState& state = frame.own().mounts[index++];
        if (mount.weapon != weapon)
            continue;
        const std::int64_t size = supply.magazine > 0 ? supply.magazine : supply.ammo;
        const std::int64_t rounds =
            supply.ammo > 0 ? std::max<std::int64_t>(supply.ammo - state.firings, 0) : size;
        full += size;
        left += rounds;
        if (state.isReloading && state.wait > 0 && rounds > 0)
            wait = std::min(wait, state.wait);
        else
            loaded += std::clamp<std::int64_t>(size - state.firedFromMagazine, 0, rounds);
    }

    const QString name = shortName(definition);
    if (left == 0)
        return {name, 0, theme::target, GaugeText::tr("empty")};
    if (loaded == 0)
        return {name, 1 - wait / std::max(wait, supply.reload), theme::faint, GaugeText::tr("reloading")};
    const bool hasReserve = supply.magazine > 0 && supply.ammo > 0;
    return {name, static_cast<double>(loaded) / static_cast<double>(full), theme::shot,
            hasReserve ? GaugeText::tr("%1 of %2").arg(countText(loaded), countText(left))
                       : countText(loaded)};
}

/// Full when it is ready. It runs down with the ability, and fills again over the cooldown.
Gauge abilityGauge(const Frame& frame, const EffectDefinition& effect, const AbilityState& state)
{
    const auto secondsText = [](double seconds) {
        return GaugeText::tr("%1 s").arg(QLocale().toString(seconds, 'f', 1));
    };
    const EffectParameters& ability = effect.effect;
    const QString name = shortName(effect);
    const double elapsed = frame.clock.now() - state.since;
    if (state.isRunning && ability.duration == 0)
        return {name, 1, theme::ability, GaugeText::tr("on")};
    if (state.isRunning)
        return {name, 1 - elapsed / ability.duration, theme::ability,
                GaugeText::tr("on for %1").arg(secondsText(std::max(ability.duration - elapsed, 0.0)))};
    if (elapsed < ability.cooldown)
        return {name, elapsed / ability.cooldown, theme::faint,
                GaugeText::tr("ready in %1").arg(secondsText(ability.cooldown - elapsed))};
    const double cost = ability.energy + ability.drain * frame.clock.dt();
    if (cost > 0 && (frame.own().isOverheated || cost > frame.own().energy))
        return {name, 1, theme::faint, GaugeText::tr("needs energy")};
    return {name, 1, theme::ability, GaugeText::tr("ready")};
}

/// Each ability's, and then one for each weapon that can run out or that charges.
std::vector<Gauge> mountGauges(const Frame& frame)
{
    const ShipSprite& ship = frame.own();
    std::vector<Gauge> gauges;
    std::set<std::uint32_t> limited;
    std::map<std::uint32_t, double> charges; // by weapon
    for (std::size_t index = 0; index < ship.mounts.size(); ++index) {
        const Mount& mount = frame.definition().mounts[index];
        const WeaponDefinition& weapon = ship.values->weaponOf(mount);
        if (mount.effect)
            gauges.push_back(
                abilityGauge(frame, frame.parameters->effects[*mount.effect], ship.mounts[index].ability));
        if (!frame.parameters->isSwitchedOn(mount.weapon))
            continue;
        if (weapon.kind != WeaponKind::Beam && (weapon.supply.magazine > 0 || weapon.supply.ammo > 0))
            limited.insert(mount.weapon);
        if (weapon.supply.charge > 0)
            charges[mount.weapon] = std::max(charges[mount.weapon], chargeOf(frame, ship, index).value_or(0));
    }
    for (const std::uint32_t weapon : limited)
        gauges.push_back(supplyGauge(frame, weapon));
    for (const auto& [weapon, charge] : charges)
        gauges.push_back({shortName(ship.values->weapon(weapon)), charge, theme::impact,
                          charge < 1 ? GaugeText::tr("hold to charge") : GaugeText::tr("charged")});
    return gauges;
}

bool usesEnergy(const Frame& frame, const Mount& mount)
{
    if (!mount.effect)
        return frame.parameters->isSwitchedOn(mount.weapon) &&
               frame.own().values->weaponOf(mount).supply.energy > 0;
    const EffectParameters& ability = frame.parameters->effects[*mount.effect].effect;
    return ability.energy > 0 || ability.drain > 0;
}

std::vector<Gauge> gaugesOf(const Frame& frame)
{
    const ShipSprite& ship = frame.own();
    const ShipDefinition& definition = frame.definition();
    std::vector<Gauge> gauges;
    if (frame.fight && definition.shield.capacity > 0)
        gauges.push_back(
            gaugeOf(GaugeText::tr("Shield"), ship.shield, definition.shield.capacity, theme::shield));
    if (frame.fight)
        gauges.push_back(gaugeOf(GaugeText::tr("Hull"), ship.hull, definition.ship.hull,
                                 ship.hull > definition.ship.hull / 3 ? theme::velocity : theme::target));
    if (ship.isOverheated)
        gauges.push_back({GaugeText::tr("Energy"), ship.energy / std::max(definition.energy.capacity, 1e-9),
                          theme::target, GaugeText::tr("overheated")});
    else if (std::ranges::any_of(definition.mounts,
                                 [&frame](const Mount& mount) { return usesEnergy(frame, mount); }))
        gauges.push_back(
            gaugeOf(GaugeText::tr("Energy"), ship.energy, definition.energy.capacity, theme::impact));
    if (frame.isAlive())
        std::ranges::move(mountGauges(frame), std::back_inserter(gauges));
    gauges.resize(std::min(gauges.size(), mostGauges));
    return gauges;
}

} // namespace

void paintGauges(Canvas& canvas, const Frame& frame)
{
    constexpr double margin = 12; // px
    constexpr double gap = 8;
    const std::vector<Gauge> gauges = gaugesOf(frame);
    QPainter& painter = canvas.painter();
    const QFontMetricsF metrics(painter.font());
    const double barWidth = std::min(110.0, canvas.bounds().width() / 8);
    double nameWidth = 0;
    for (const Gauge& gauge : gauges)
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(gauge.name));

    double top = canvas.bounds().bottom() - margin - metrics.height() * static_cast<double>(gauges.size());
    for (const Gauge& gauge : gauges) {
        const QRectF row(margin, top,
                         nameWidth + barWidth + 2 * gap + metrics.horizontalAdvance(gauge.reading),
                         metrics.height());
        const QRectF bar(margin + nameWidth + gap, row.center().y() - 3, barWidth, 6);
        painter.fillRect(row.adjusted(-4, 0, 4, 0).toRect(), theme::faded(theme::space, 0.7));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::outline);
        painter.drawRoundedRect(bar, 3, 3);
        painter.setBrush(gauge.colour);
        painter.drawRoundedRect(
            QRectF(bar.topLeft(), QSizeF(barWidth * std::clamp(gauge.share, 0.0, 1.0), bar.height())), 3, 3);
        canvas.write(
            {gauge.name, bar.center(), QRectF(row.topLeft(), QSizeF(bar.right() - row.left(), row.height()))},
            Qt::AlignLeft, theme::faint);
        canvas.write(
            {gauge.reading, bar.center(), QRectF(QPointF(bar.right() + gap, top), row.bottomRight())},
            Qt::AlignLeft, theme::faint);
        top += metrics.height();
    }
}

void paintDefeat(Canvas& canvas, const Frame& frame)
{
    if (frame.isAlive())
        return;
    QPainter& painter = canvas.painter();
    const QFont plain = painter.font();
    QFont large = plain;
    large.setPointSizeF(QFontInfo(plain).pointSizeF() * 1.6);
    const QString heading = GaugeText::tr("Destroyed at %1 s").arg(clockText(frame.own().diedAt));
    const QString advice = GaugeText::tr("Press R to start again.");
    const QSizeF headingSize = QFontMetricsF(large).size(0, heading);
    const QSizeF adviceSize = QFontMetricsF(plain).size(0, advice);
    const double width = std::max(headingSize.width(), adviceSize.width());
    const QRectF first((canvas.bounds().width() - width) / 2, std::max(canvas.bounds().height() / 6, 80.0),
                       width, headingSize.height());
    const QRectF second(first.bottomLeft(), QSizeF(width, adviceSize.height()));
    const QRectF card = (first | second).adjusted(-18, -8, 18, 10);

    painter.setPen(theme::target);
    painter.setBrush(theme::faded(theme::space, 0.88));
    painter.drawRoundedRect(card, 6, 6);
    canvas.keepClear(card);
    painter.setFont(large);
    canvas.write({heading, first.center(), first}, Qt::AlignHCenter, theme::target);
    painter.setFont(plain);
    canvas.write({advice, second.center(), second}, Qt::AlignHCenter, theme::text);
}

} // namespace driftlab::layers

#include "live/stepper.h"

#include "sim/spawns/waves.h"

#include <mutex>
#include <utility>

namespace driftlab {

namespace {

/// Whether one side of a fight has had nobody left, and nobody to come, for long enough to see how it ended.
bool fightIsLongOver(const World& world)
{
    constexpr double pauseSeconds = 2.5;
    const auto isGone = [&world](bool homeSide) {
        for (std::size_t body = world.bodies.size(); body-- > 0;)
            if ((world.bodies[body].team == homeTeam) == homeSide &&
                (world.bodies[body].alive || world.nextChange[body] < infinity ||
                 world.clock.now() < world.lives[body].endedAt + pauseSeconds))
                return false;
        return true;
    };
    const bool hasEnemyShips =
        std::ranges::any_of(world.ships, [](const Ship& ship) { return ship.team != homeTeam; });
    if (!world.scenario->waves.empty())
        return isGone(true) || isWaveOutOfTime(world) ||
               (areWavesOver(world) && world.clock.now() >= world.waves.clearedAt + pauseSeconds);
    return isGone(true) || (hasEnemyShips && isGone(false));
}

} // namespace

/// Keeps one used frame, whose arrays run to megabytes in a large scene. Any thread may hand one back.
struct Stepper::FrameRecycler {
    std::unique_ptr<Frame> swap(std::unique_ptr<Frame> frame)
    {
        const std::scoped_lock lock(mutex);
        return std::exchange(spare, std::move(frame));
    }

    std::mutex mutex;
    std::unique_ptr<Frame> spare;
};

Stepper::Stepper(const Parameters& parameters, const std::shared_ptr<const Scenario>& scenario,
                 Executor executor)
    : m_timeline(parameters, scenario), m_workspace(executor), m_recycler(std::make_shared<FrameRecycler>())
{
}

Timeline& Stepper::editTimeline()
{
    ++m_jumps;
    m_tapped = {};
    return m_timeline;
}

void Stepper::restart(const Parameters& parameters, const std::shared_ptr<const Scenario>& scenario,
                      const KeySet& varied)
{
    m_timeline.restart(parameters, scenario, varied);
    ++m_flightNumber;
    m_tapped = {};
}

void Stepper::compareWith(const std::optional<Parameters>& pinned, AimStyle aimStyle)
{
    m_timeline.compareWith(pinned);
    m_timeline.setAimStyle(aimStyle);
}

void Stepper::skipNeedlessRefly()
{
    if (m_timeline.isReady())
        return;
    Parameters flown = m_timeline.flown().tuning().latest();
    flown.rules.polling = m_timeline.preset().rules.polling;
    if (flown == m_timeline.preset())
        m_timeline.retune(flown);
}

void Stepper::setPilot(const std::optional<Input>& pilot)
{
    m_tapped = pilot ? m_tapped | pilot->held.without(m_pilot.value_or(Input{}).held) : TriggerSet();
    m_pilot = pilot;
}

bool Stepper::scriptHasEnded() const
{
    const Clock& clock = world().clock;
    return !m_pilot &&
           (clock.tick() >= std::max<std::int64_t>(ticksIn(world().scenario->duration, clock), 1) ||
            fightIsLongOver(world()));
}

void Stepper::fly()
{
    if (!m_timeline.isAtEnd())
        m_replaced = std::make_shared<Timeline::Recording>(m_timeline.recording());
    if (scriptHasEnded()) {
        const TuningLog& tuning = m_timeline.flown().tuning();
        restart(m_timeline.preset(), world().scenario,
                joined(tuning.variedAtEnd(), differingKeys(m_timeline.preset(), tuning.latest())));
    }
    flyNewTick();
}

void Stepper::flyNewTick()
{
    std::optional<Input> pilot = m_pilot;
    if (pilot)
        pilot->held |= std::exchange(m_tapped, {});
    m_timeline.fly(pilot, m_workspace);
}

void Stepper::step()
{
    if (m_timeline.isAtEnd())
        flyNewTick();
    else
        m_timeline.seek(world().clock.tickEnd());
}

void Stepper::replay()
{
    const Range range = m_timeline.range();
    if (atOrBefore(range.low, m_timeline.cursor()) && atOrBefore(world().clock.tickEnd(), range.high))
        m_timeline.seek(world().clock.tickEnd());
    else
        editTimeline().seek(range.low);
}

std::shared_ptr<const Frame> Stepper::frame(const FrameOptions& options, bool isLive)
{
    std::unique_ptr<Frame> frame = m_recycler->swap(nullptr);
    if (!frame)
        frame = std::make_unique<Frame>();
    const Snapshot& snapshot = m_timeline.shown();
    const Input next = m_pilot.value_or(snapshot.flight.scriptedInput());
    const bool followsAim = m_timeline.isAtEnd() && (isLive || !options.holdsAim) && !next.autopilot;
    capture(*frame, snapshot.world(), followsAim ? std::optional(next.aim) : std::nullopt, options);
    frame->flight = m_flightNumber;
    frame->jumps = m_timeline.isReady() ? m_jumps : m_jumps++;
    frame->overridden =
        m_timeline.isReady() ? differingKeys(*frame->parameters, m_timeline.preset()) : KeySet();
    frame->cost = m_timeline.branchAt(m_timeline.cursor()).history().sampleAt(m_timeline.cursor()).cost;
    frame->traces = snapshot.traces;
    frame->review = std::make_shared<const Review>(reviewOf(m_timeline, isLive));
    return {frame.release(),
            [recycler = m_recycler](Frame* used) { recycler->swap(std::unique_ptr<Frame>(used)); }};
}

} // namespace driftlab

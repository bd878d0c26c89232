#include "analysis/duels/duel.h"

#include "control/flight.h"
#include "control/pilot/armament.h"

namespace driftlab {
namespace {

bool hasShips(const World& world, Team team)
{
    return std::ranges::any_of(world.bodies,
                               [team](const Body& body) { return body.alive && body.team == team; });
}

bool hasProjectiles(const World& world, Team team)
{
    for (std::uint32_t source = 0; source < world.sources.size(); ++source)
        if (world.sources[source].team == team && world.shots.countFrom(source) > 0)
            return true;
    return std::ranges::any_of(
        world.missiles, [&](const Missile& missile) { return world.sources[missile.source].team == team; });
}

bool isOver(const World& world)
{
    const auto isOut = [&world](Team team) { return !hasShips(world, team) && !hasProjectiles(world, team); };
    if (isOut(homeTeam) || isOut(targetTeam))
        return true;

    constexpr int ticksBetweenChecks = 64;
    const auto isArmed = [&world](const Ship& ship) {
        for (std::size_t mount = 0; mount < ship.mounts.size() && world.isAlive(ship); ++mount)
            if (isUsable(world, ship, mount))
                return true;
        return false;
    };
    return world.clock.tick % ticksBetweenChecks == 0 && world.shots.empty() && world.missiles.empty() &&
           std::ranges::none_of(world.ships, isArmed);
}

} // namespace

DuelOutcome flyDuel(const Matchup& matchup, std::size_t duel, const JobContext& job,
                    const DuelObserver& observer)
{
    Flight flight(matchup.preset(), std::make_shared<const Scenario>(matchup.scenarioOf(duel)));
    const World& world = flight.world();
    Workspace workspace;
    workspace.interrupt.outer = job.interrupt;
    workspace.ignoresPollingChoice = true;

    const std::int64_t lastTick = ticksIn(matchup.timeLimit(), world.clock);
    for (;; flight.step(workspace)) {
        if (observer.afterTick)
            observer.afterTick(world, workspace.events);
        if (world.clock.tick >= lastTick || isOver(world))
            break;
    }
    if (observer.atEnd)
        observer.atEnd(world);

    DuelOutcome outcome{.ticks = static_cast<std::uint32_t>(world.clock.tick)};
    const bool survives = hasShips(world, Matchup::teamOf(0, duel));
    if (survives != hasShips(world, Matchup::teamOf(1, duel)))
        outcome.result = survives ? DuelResult::Win : DuelResult::Loss;
    return outcome;
}

} // namespace driftlab

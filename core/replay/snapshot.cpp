#include "replay/snapshot.h"

#include "replay/misses/intent.h"

namespace driftlab {
namespace {

template <typename... Containers>
std::size_t bytesOf(const Containers&... containers)
{
    constexpr std::size_t overhead = 32; // the allocator's, for each block
    return ((containers.size() * sizeof(typename Containers::value_type) + overhead) + ...);
}

/// A deque allocates a whole block and a map, however little it holds.
constexpr std::size_t dequeOverhead = 640;

} // namespace

Input Snapshot::step(Workspace& workspace, Input input, bool byHand)
{
    // Looked up each time, since a wave or a bay that adds a ship may move them all.
    const auto own = [this]() -> const Ship& { return world().ships[ownShip]; };
    const auto tieAim = [&](Aim& aim) {
        if (byHand && input.held.contains(Trigger::Primary) && !input.autopilot)
            input.aim = aim = tiedToTarget(world(), own(), aim);
    };
    flight.step(workspace, input, tieAim, [&] { analyser.follow(world(), own()); });
    analyser.conclude(world(), workspace.events);
    damage.record(world(), own(), workspace.events);
    traces.record(world(), own(), workspace.events);
    return input;
}

std::size_t Snapshot::bytes() const
{
    const World& state = world();
    std::size_t sum = sizeof(Snapshot) + analyser.bytes() + flight.pilotBytes() +
                      state.shots.size() * ShotPool::bytesPerShot +
                      bytesOf(state.bodies, state.lives, state.nextChange, state.targets, state.manoeuvring,
                              state.ramming, state.ships, state.sources, state.missiles, state.beams,
                              state.shotHistories, state.lostShips) +
                      bytesOf(damage.byWeapon, traces.ship, traces.flashes, traces.missiles) +
                      2 * dequeOverhead;
    for (const Ship& ship : state.ships)
        sum += bytesOf(ship.mounts, ship.statuses, ship.lockOn.inCircle, ship.lockOn.locks,
                       ship.lockOn.engagements);
    for (const Trail& trail : traces.others)
        sum += bytesOf(trail) + dequeOverhead;
    for (const Traces::MissileTrail& trail : traces.missiles)
        sum += bytesOf(trail.points) + dequeOverhead;
    return sum;
}

} // namespace driftlab

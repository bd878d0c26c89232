#include "support/scenes/dogfight.h"

namespace driftlab::testing {
namespace {

bool hasShips(const World& world, Team team)
{
    return std::ranges::any_of(world.ships,
                               [&](const Ship& ship) { return ship.team == team && world.isAlive(ship); });
}

} // namespace

bool Fight::survives(Team team) const
{
    return hasShips(world, team);
}

Scenario faceOff(double distance, std::uint64_t seed, std::uint32_t wingmen)
{
    Random random(seed, Random::Stream::Spawn);
    const Vec2 half = random.direction() * (distance / 2);
    return {.seed = seed,
            .ship = {-half, {0, 0}, random.uniform(-180, 180)},
            .autopilot = true,
            .ships = {{.type = "foe", .start = {half, {0, 0}, random.uniform(-180, 180)}},
                      {.type = "player", .team = homeTeam, .start = {-half}, .count = wingmen}}};
}

Fight fight(const Parameters& preset, const Scenario& scenario, double seconds)
{
    Flight flight(preset, shared(scenario));
    Workspace workspace;
    const World& world = flight.world();
    double distances = 0;
    double samples = 0;
    double ticksAtAWall = 0;
    double lastHardTurn = 0;
    double reversals = 0;
    const auto isOver = [&world] {
        return !(hasShips(world, homeTeam) && hasShips(world, targetTeam)) && world.shots.empty() &&
               world.missiles.empty();
    };
    while (world.clock.now() < seconds && !isOver()) {
        flight.step(workspace);
        const Vec2 own = world.ships[0].motion.position;
        if (world.clock.now() > 5) {
            distances += glm::length(world.arena.offset(own, world.ships[1].motion.position));
            ++samples;
        }
        const Vec2 room = 1.0 - glm::abs(own) / (world.arena.size() / 2.0);
        ticksAtAWall += world.arena.kind() == ArenaKind::Walls && std::min(room.x, room.y) < 0.01 ? 1 : 0;
        if (const double turn = world.ships[0].input.turn.axis; std::abs(turn) == 1)
            reversals += std::exchange(lastHardTurn, turn) == -turn ? 1 : 0;
    }
    return {world, distances / std::max(samples, 1.0), ticksAtAWall / static_cast<double>(world.clock.tick()),
            reversals / world.clock.now()};
}

double meanScore(const Parameters& preset, double distance, int fights, std::uint32_t wingmen)
{
    double sum = 0;
    for (int seed = 0; seed < fights; ++seed)
        sum += fight(preset, faceOff(distance, seed, wingmen)).score();
    return sum / fights;
}

Roster againstAHulk()
{
    return Roster().set("foe:ship.thrust", 0).set("foe:ship.radius", 20).mount({}, "foe");
}

Roster noseShip(Roster roster)
{
    return roster.set("ship.steering", Steering::Nose)
        .set("ship.thrust", 250)
        .set("ship.max_speed", 250)
        .set("ship.turn_rate", 200)
        .set("ship.reverse_thrust", 0)
        .set("ship.strafe_thrust", 0);
}

} // namespace driftlab::testing

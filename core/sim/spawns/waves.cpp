#include "sim/spawns/waves.h"

#include "math/angles.h"
#include "sim/effects/effects.h"
#include "sim/spawns/spawning.h"

#include <algorithm>

namespace driftlab {
namespace {

bool isPresentOrDue(const World& world, std::uint32_t body)
{
    return world.bodies[body].alive || world.nextChange[body] < infinity;
}

/// A bay's ships belong to their carrier's wave.
bool belongsToAWave(const World& world, const Ship& ship)
{
    return (ship.isLaunched() ? world.ships[world.sources[world.sources[ship.bay].credit].ship] : ship)
               .wave != noWave;
}

bool hasWaveEnemiesLeft(const World& world)
{
    for (std::uint32_t target = world.waves.firstTarget; target < world.waves.nextTarget; ++target)
        if (isPresentOrDue(world, target))
            return true;
    return std::ranges::any_of(world.ships, [&world](const Ship& ship) {
        return ship.team != homeTeam && isPresentOrDue(world, ship.body) && belongsToAWave(world, ship);
    });
}

bool isOwnShipLost(const World& world)
{
    return !isPresentOrDue(world, world.ships[ownShip].body);
}

void refit(World& world, const Wave& wave)
{
    Ship& ship = world.ships[ownShip];
    if (!wave.parts.empty()) {
        const ShipDefinition former = world.definitionOf(ship);
        world.gainParts(wave.parts);
        keepWhatIsLeft(world, ship, former);
    }
    double& hullLost = world.lives[ship.body].damageTaken;
    hullLost = std::max(0.0, hullLost - wave.repair * world.fullHealthOf(ship.body));
}

void bookShips(World& world, std::uint32_t wave, std::uint32_t group)
{
    const ShipSpec& spec = world.scenario->waves[wave].ships[group];
    const std::uint32_t type = typeOf(*world.parameters, spec);
    const auto isSpare = [&](const Ship& ship) {
        return ship.wave != noWave && ship.type == type && ship.team == spec.team &&
               !isPresentOrDue(world, ship.body) && world.groupOf(ship).skill == spec.skill;
    };
    std::size_t number = 0;
    for (std::uint32_t member = 0; member < spec.count; ++member) {
        while (number < world.ships.size() && !isSpare(world.ships[number]))
            ++number;
        if (number == limits::ships) {
            world.refused.ships += spec.count - member;
            return;
        }
        if (number == world.ships.size())
            enrolShip(world, {.type = type, .wave = wave, .group = group, .team = spec.team});
        Ship& ship = world.ships[number];
        std::tie(ship.wave, ship.group, ship.member) = std::tie(wave, group, member);
        world.nextChange[ship.body] = world.clock.now() + spec.appearsAt;
    }
}

void bookTargets(World& world, std::uint32_t wave)
{
    const std::uint32_t first = world.waves.nextTarget;
    const std::size_t room = world.targets.size() - first;
    const std::size_t wanted = world.scenario->waves[wave].targetCount();
    world.refused.targets += wanted - std::min(wanted, room);
    for (const Target& target : layOutTargets(*world.scenario, wave, first, room)) {
        const std::uint32_t index = world.waves.nextTarget++;
        world.targets[index] = target;
        if (target.parent == noBody)
            world.nextChange[index] = world.clock.now() + world.specOf(index).appearsAt;
    }
    if (wanted > 0)
        world.surveyTargets();
}

double longestReachOf(const ShipValues& ship)
{
    constexpr double longestUsefulFlight = 4; // s; a shot that lasts longer is not aimed so far
    double longest = 0;
    for (const Mount& mount : ship.definition().mounts) {
        WeaponDefinition weapon = ship.weaponOf(mount);
        for (double* lifetime : {&weapon.gun.lifetime, &weapon.missile.lifetime})
            *lifetime = std::min(*lifetime, longestUsefulFlight);
        if (weapon.launch() != Launch::Off && weapon.kind != WeaponKind::Bay)
            longest = std::max(longest, weapon.range());
    }
    return longest;
}

} // namespace

bool isWaveDue(const World& world)
{
    const WaveProgress& progress = world.waves;
    if (progress.begun >= world.scenario->waves.size() || isOwnShipLost(world))
        return false;
    const Wave& next = world.scenario->waves[progress.begun];
    return progress.begun == 0 ||
           world.clock.hasReached(
               std::min(progress.clearedAt + next.pause, progress.beganAt + next.within.value_or(infinity)));
}

void beginWave(World& world)
{
    WaveProgress& progress = world.waves;
    if (progress.clearedAt < infinity)
        progress.nextTarget = progress.firstTarget;
    progress.beganAt = world.clock.now();
    progress.clearedAt = infinity;
    const std::uint32_t index = progress.begun++;
    const Wave& wave = world.scenario->waves[index];
    if (wave.seed)
        world.chance.reseed(*wave.seed);
    refit(world, wave);
    bookTargets(world, index);
    for (std::uint32_t group = 0; group < wave.ships.size(); ++group)
        bookShips(world, index, group);
}

void noteClearedWave(World& world)
{
    WaveProgress& progress = world.waves;
    if (progress.begun > 0 && progress.clearedAt == infinity && !hasWaveEnemiesLeft(world))
        progress.clearedAt = world.clock.now();
}

bool isWaveOutOfTime(const World& world)
{
    const WaveProgress& progress = world.waves;
    const std::vector<Wave>& waves = world.scenario->waves;
    const bool isEndedByNext = progress.begun < waves.size() && waves[progress.begun].within;
    return progress.begun > 0 && progress.clearedAt == infinity && !isEndedByNext &&
           world.clock.hasReached(progress.beganAt + waves[progress.begun - 1].timeLimit);
}

bool areWavesOver(const World& world)
{
    const WaveProgress& progress = world.waves;
    return progress.begun > 0 &&
           (isOwnShipLost(world) || isWaveOutOfTime(world) ||
            (progress.begun == world.scenario->waves.size() && progress.clearedAt < infinity));
}

ShipStart arrivalOf(World& world, std::uint32_t body, const ShipValues* weapons)
{
    constexpr double beyondReach = 1.1;
    constexpr double leastRadii = 20;   // for ships with no reach
    constexpr double frontWidth = 90;   // degrees over which a wave is spread
    constexpr double arenaShare = 0.45; // farther off is nearer round the seam

    const Ship& own = world.ships[ownShip];
    const double reach =
        std::max(longestReachOf(*own.values), weapons != nullptr ? longestReachOf(*weapons) : 0);
    const double radius = world.bodies[own.body].radius;
    double distance = std::max(beyondReach * reach, leastRadii * radius) + radius + world.bodies[body].radius;
    if (world.arena.kind() != ArenaKind::Open)
        distance = std::min(distance, arenaShare * std::min(world.arena.size().x, world.arena.size().y));

    Random random = world.chance.stream(Random::Stream::Arrival).branch(world.waves.begun);
    // Between walls they come from the side that has room.
    const bool isOffCentre = world.arena.kind() == ArenaKind::Walls && own.motion.position != Vec2(0.0);
    const double front = isOffCentre ? angleOf(-own.motion.position) : random.uniform(-180, 180);
    const double bearing =
        front + random.branch(body).branch(world.lives[body].generation).uniform(-0.5, 0.5) * frontWidth;
    ShipStart start{.position = own.motion.position + directionOf(bearing) * distance,
                    .heading = bearing + 180};
    world.arena.confine(start.position, start.velocity, 0);
    return start;
}

} // namespace driftlab

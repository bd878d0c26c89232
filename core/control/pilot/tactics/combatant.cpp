#include "control/pilot/tactics/combatant.h"

#include "math/angles.h"

namespace driftlab {
namespace {

/// All but where it is and how it moves.
void describeShip(Combatant& side, const World& world, const Ship& ship, const Victim& enemy)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    side.handling = Handling(definition, world.rules().world);
    side.armament = Armament(world, ship, enemy);
    side.mass = narrowed(definition.ship.mass);
    side.maxSpeed = narrowed(definition.ship.maxSpeed);
    side.repair = narrowed(definition.ship.repair);
    const PilotParameters& pilot = definition.pilot;
    side.style = pilot.style == PilotStyle::Auto && pilot.foresight == Foresight::None ? PilotStyle::Brawl
                                                                                       : pilot.style;
    side.preferredRange = narrowed(pilot.range);
    side.dodge = narrowed(pilot.dodge);
    side.energyCapacity = narrowed(definition.energy.capacity);
    side.energyRegen = narrowed(definition.energy.regen);
    side.shieldCapacity = narrowed(definition.shield.capacity);
    side.shieldRegen = narrowed(definition.shield.regen);
    side.shieldDelay = narrowed(definition.shield.delay);
}

float usefulReachOf(const Combatant& side, const Combatant& other)
{
    if (side.armament.empty())
        return 0;
    const Battery& main = side.armament.batteries().front();
    if (main.isRam)
        return main.reach();
    const auto isUseful = [&](float path) {
        return main.hitChance({path, path * main.slowness}, other.usualSwerve()) >=
               pilotSettings.usefulChance * main.bestChance;
    };
    constexpr float shortening = 0.9F;
    constexpr int mostShortenings = 20;
    float reach = main.reach();
    for (int step = 0; step < mostShortenings && !isUseful(reach); ++step)
        reach *= shortening;
    return reach;
}

/// What depends on both sides, once each is described. A target has no handling to go by.
void matchAgainst(Combatant& side, const Combatant& other, bool isAgainstAShip, ArenaKind arena)
{
    side.usefulReach = usefulReachOf(side, other);
    if (side.style == PilotStyle::Auto && isAgainstAShip)
        side.handling.fitToFight(other.handling.topSpeed, side.armament.reach(), arena);
}

} // namespace

Situation::Situation(const World& world, const Ship& ship, const EnemyState& enemy)
    : isIgnored(enemy.aimsAtAnother),
      arena(world.arena.kind()),
      halfSize(arena == ArenaKind::Open ? Vec2f(huge) : narrowed(world.arena.size() / 2.0)),
      shipsCollide(world.rules().world.shipsCollide && world.isShip(enemy.body)),
      bounce(narrowed(world.rules().world.bounce))
{
    const ShipMotion& motion = ship.motion;
    const Vec2 offset = world.arena.offset(motion.position, planar(enemy.position));
    const Vec2 origin = arena == ArenaKind::Walls ? motion.position : Vec2(0.0);
    const bool isTurned = std::pair(offset.x, offset.y) < std::pair(0.0, 0.0);
    const auto place = [isTurned](Combatant& side, Vec2 position, Vec2 velocity, double heading) {
        side.position = narrowed(isTurned ? -position : position);
        side.velocity = narrowed(isTurned ? -velocity : velocity);
        side.heading = narrowed(wrapDegrees(isTurned ? heading + 180 : heading));
    };
    auto& [own, other] = sides;

    describeShip(own, world, ship,
                 {enemy.body, world.isShip(enemy.body) ? &world.shipOf(enemy.body) : nullptr, enemy.shield});
    place(own, origin, motion.velocity, motion.heading);
    own.radius = narrowed(world.bodies[ship.body].radius);
    own.turning = narrowed(motion.turning);
    own.health = narrowed(world.healthOf(ship.body) + world.shieldOf(ship));
    own.hullLost = narrowed(world.lives[ship.body].damageTaken);
    own.energy = narrowed(world.energyOf(ship));
    own.shieldLost = narrowed(ship.shieldLost);
    own.sinceStruck = narrowed(world.clock.now() - ship.struckAt);
    for (std::size_t index = 0; const Battery& battery : own.armament.batteries())
        own.waits[index++] = battery.isRam ? 0 : narrowed(ship.mounts[battery.mount].wait);

    place(other, origin + offset, planar(enemy.velocity), enemy.heading);
    other.radius = narrowed(world.bodies[enemy.body].radius);
    other.health = narrowed(enemy.hull + enemy.shield);
    if (world.isShip(enemy.body)) {
        describeShip(other, world, world.shipOf(enemy.body), {ship.body, &ship, world.shieldOf(ship), true});
        other.hullLost = narrowed(world.fullHealthOf(enemy.body) - enemy.hull);
        other.turning = narrowed(enemy.turning);
        other.energy = narrowed(enemy.energy);
        other.shieldLost = greatest(other.shieldCapacity - narrowed(enemy.shield), 0);
        other.sinceStruck = narrowed(world.clock.now() - enemy.struckAt);
    }
    if (!world.obstacles.empty()) {
        terrain = {world, ship, offset, pilotSettings.terrainTime * own.handling.topSpeed + own.radius};
        for (KnownObstacle& obstacle : terrain.obstacles())
            obstacle.position = own.position + (isTurned ? -obstacle.position : obstacle.position);
    }
    // A ship that can keep its distance does better with a weak weapon from safety than with a strong one.
    if (own.style == PilotStyle::Auto && !other.armament.empty() &&
        own.handling.topSpeed > other.handling.topSpeed)
        own.armament.leadWithReach(other.armament,
                                   pilotSettings.outdoesRecovery *
                                       ((other.shieldDelay > 0 ? 0 : other.shieldRegen) + other.repair));
    matchAgainst(own, other, world.isShip(enemy.body), arena);
    matchAgainst(other, own, world.isShip(enemy.body), arena);
}

Bearing Situation::bearingFrom(std::size_t side) const
{
    const Vec2f offset = sides[1 - side].position - sides[side].position;
    const float distance = glm::length(offset);
    return {distance > 0 ? offset / distance : Vec2f(1, 0), distance, sides[1 - side].velocity};
}

} // namespace driftlab

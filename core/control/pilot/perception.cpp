#include "control/pilot/perception.h"

#include "control/pilot/armament.h"
#include "control/threat.h"
#include "sim/weapons/muzzle.h"

namespace driftlab {
namespace {

/// Degrees. No multiple of it comes back to the same direction.
constexpr double goldenAngle = 137.5;

/// Damage a second for each point of health that it has left. To kill enemies in order of this takes the
/// least damage in all.
double urgencyOf(const World& world, const Ship& ship)
{
    const double ram = world.rules().world.shipsCollide ? world.definitionOf(ship).ship.ramDamage : 0;
    double damageRate = pilotSettings.ramRate * ram;
    for (const FittedMount& fitted : ship.values->fitted())
        if (isUsable(world, ship, fitted.index))
            damageRate += damageRateOf(world, *fitted.weapon);
    return damageRate / world.healthAndShieldOf(ship.body);
}

bool hasHomingMissiles(const World& world, const Ship& ship)
{
    return std::ranges::any_of(ship.values->fitted(), [&](const FittedMount& fitted) {
        return fitted.weapon->kind == WeaponKind::Missile && goesByLock(fitted.weapon->missile) &&
               isUsable(world, ship, fitted.index);
    });
}

/// How far an enemy seems to a ship with some reach, for the choice of one. Both are in u.
struct Remoteness {
    double at(double distance) const
    {
        return pilotSettings.reachAllowance * reach + std::min(distance, reach) +
               pilotSettings.outOfReach * std::max(distance - reach, 0.0);
    }

    double distanceOf(double remoteness) const
    {
        const double beyond = remoteness - at(reach);
        return reach + (beyond > 0 ? beyond / pilotSettings.outOfReach : beyond);
    }

    double reach;
};

/// Of those that it can reach at their depth: near, dangerous and easy to kill. One that is cloaked comes
/// last.
std::uint32_t chooseEnemy(const World& world, const Ship& ship, std::uint32_t present, double reach,
                          Neighbours& neighbours)
{
    const PilotSettings& settings = pilotSettings;
    const double shallowest = -world.definitionOf(ship).lockOn.cameraHeight;
    const bool reachesDepth = hasHomingMissiles(world, ship);
    const double shotRadius = Muzzle::of(world, ship).shotRadius();
    const Remoteness remoteness{reach};
    const double ownUrgency = urgencyOf(world, ship);

    Least chosen;
    Least hidden;
    const auto consider = [&](std::uint32_t index) {
        const Body& body = world.bodies[index];
        const bool isInSight =
            body.touchesPlane(shotRadius) || (reachesDepth && body.position.z > shallowest);
        if (!body.isEnemyOf(ship.team) || !isInSight)
            return;
        if (!world.isVisible(index, onPlane(ship.motion.position))) {
            hidden.consider(index == present ? 0 : 1, index);
            return;
        }
        const bool isFighter = world.isShip(index) && world.shipOf(index).isLaunched();
        const double distance =
            remoteness.at(glm::length(world.arena.offset(onPlane(ship.motion.position), body.position))) *
            (index == present ? settings.loyalty : 1) * (isFighter ? settings.fighterNeglect : 1);
        if (distance * settings.mostUrgent > chosen.score)
            return;
        const double urgency = world.isShip(index) ? urgencyOf(world, world.shipOf(index)) : 0;
        const double factor = urgency > 0 ? std::sqrt(ownUrgency / urgency) : infinity;
        chosen.consider(distance * std::clamp(factor, settings.mostUrgent, settings.leastUrgent), index);
    };
    if (present != noBody)
        consider(present); // first, since loyalty may let it win from beyond the search
    const double leastFactor = world.ships.size() > 1 ? settings.mostUrgent : settings.leastUrgent;
    neighbours.search(
        world, Crowd::Bodies, {ship.motion.position, ship.team},
        [&](const Bounds& /*bounds*/) {
            return remoteness.distanceOf(chosen.score / leastFactor * (1 + 1e-9));
        },
        consider);
    return chosen.index != noBody ? chosen.index : hidden.index;
}

/// From the soonest of the threats that the pilot chooses to dodge.
Escape findEscape(const World& world, Chance& chance, const Ship& ship, const Handling& handling,
                  Neighbours& neighbours)
{
    const PilotParameters& pilot = world.definitionOf(ship).pilot;
    Escape escape;
    if (pilot.dodge == 0 || handling.acceleration == 0)
        return escape;

    const double radius = world.bodies[ship.body].radius;
    const double margin = pilotSettings.dodgeMargin * radius;
    const auto warningFor = [&](double threatRadius) {
        const double secondsToClear = std::sqrt(2 * (radius + threatRadius) / handling.acceleration);
        return pilot.reaction + pilotSettings.dodgeLead * secondsToClear + handling.halfTurn;
    };
    // Drawn from the threat's name, so that the pilot does not change its mind about it. A mine lies in plain
    // sight.
    const auto choosesToDodge = [&](const Threat& threat) {
        const bool isAMine =
            threat.weapon != nullptr && laysMines(*threat.weapon, world.definitionOf(ship).ship);
        return pilot.dodge == 1 || isAMine ||
               chance.stream(Random::Stream::Dodge).branch(ship.number).branch(threat.name).uniform(0, 1) <
                   pilot.dodge;
    };
    Least soonest;
    ThreatSearch search(
        world, ship.body, margin,
        [&](const Bounds& bounds) { return std::min(soonest.score, warningFor(bounds.radius + margin)); },
        [&](const Threat& threat) {
            if (threat.secondsAway <= pilot.reaction ||
                !soonest.isBeatenBy(threat.secondsAway, threat.rank) ||
                threat.secondsAway > warningFor(threat.radius) ||
                handling.acceleration < pilotSettings.missileDodging * threat.agility ||
                !choosesToDodge(threat))
                return;
            const Vec2 aside = threat.escapeDirection();
            const double clearance = radius + threat.radius - glm::dot(aside, planar(threat.offset));
            const double secondsLeft = threat.secondsAway - pilot.reaction;
            if (handling.acceleration * secondsLeft * secondsLeft / 2 <
                pilotSettings.hopefulDodge * (clearance - margin))
                return;
            soonest = {threat.secondsAway, threat.rank};
            escape = {aside, world.clock.now() + threat.secondsAway, threat.damage, clearance,
                      glm::dot(aside, ship.motion.velocity) +
                          pilotSettings.dodgeSpeed * clearance / secondsLeft};
        });
    search.amongProjectiles(neighbours);
    search.amongRammers(neighbours);
    if (world.rules().world.shipsCollide && !handling.rams)
        search.amongRammingShips(neighbours);
    return escape;
}

Vec2 crowdingOf(const World& world, const Ship& ship, Neighbours& neighbours)
{
    const double spacing = pilotSettings.wingSpacing;
    const Body& own = world.bodies[ship.body];
    Vec2 push(0.0);
    const auto reach = [&](const Bounds& bounds) { return spacing * (own.radius + bounds.radius); };
    neighbours.searchInOrder(world, Crowd::Ships, {planar(own.position)}, reach, [&](std::uint32_t index) {
        const Body& body = world.bodies[index];
        if (body.team != ship.team || !body.alive || index == ship.body)
            return;
        const Vec2 away = planar(world.arena.offset(body.position, own.position));
        const double room = spacing * (own.radius + body.radius);
        if (lengthSquared(away) >= room * room)
            return;
        push += (away == Vec2(0.0) ? directionOf(goldenAngle * ship.number) : unitOrZero(away)) *
                (1 - glm::length(away) / room);
    });
    return limitLength(push, 1);
}

/// It is taken to coast for a moment from where it was last seen. If it is not found there, the pilot tries
/// places ever farther round about.
EnemyState guessAbout(const World& world, const Ship& viewer, const Ship& hidden, const Observation& last)
{
    const double seconds = world.clock.now() - last.time;
    if (last.enemy.body != hidden.body)
        return {.body = hidden.body,
                .position = onPlane(hidden.lastSeenAt),
                .hull = world.fullHealthOf(hidden.body),
                .hiddenFor = infinity};

    EnemyState guess = last.enemy;
    guess.acceleration = Vec2(0.0);
    guess.hiddenFor += seconds;
    guess.position += guess.velocity * seconds;
    if (guess.hiddenFor <= pilotSettings.blindFireTime)
        return guess;
    guess.velocity = Vec3(0.0);
    const double sight = world.definitionOf(hidden).ship.visibleWithin + 2 * world.bodies[viewer.body].radius;
    if (glm::length(world.arena.offset(onPlane(viewer.motion.position), guess.position)) < 2 * sight) {
        constexpr int widestSearch = 6; // times that sight
        ++guess.wrongGuesses;
        Vec2 place = planar(guess.position) + directionOf(goldenAngle * guess.wrongGuesses) * sight *
                                                  (2.0 + std::min(guess.wrongGuesses, widestSearch));
        Vec2 still(0.0);
        world.arena.confine(place, still, 0);
        guess.position = world.obstacles.clearPlaceNear(onPlane(place), sight);
    }
    return guess;
}

EnemyState stateOf(const World& world, const Ship& viewer, std::uint32_t body, const Observation& last)
{
    if (!world.isVisible(body, onPlane(viewer.motion.position)))
        return guessAbout(world, viewer, world.shipOf(body), last);
    EnemyState state{.body = body,
                     .position = world.bodies[body].position,
                     .velocity = world.bodies[body].velocity,
                     .hull = world.healthOf(body)};
    if (body == last.enemy.body && last.enemy.hiddenFor == 0)
        state.acceleration = averagedAcceleration(last.enemy, state.velocity, world.clock.now() - last.time);
    if (world.isShip(body)) {
        const Ship& ship = world.shipOf(body);
        state.heading = ship.motion.heading;
        state.turning = ship.motion.turning;
        state.shield = world.shieldOf(ship);
        state.energy = world.energyOf(ship);
        state.aimsAtAnother = ship.target != noBody && ship.target != viewer.body;
        state.struckAt = ship.struckAt;
    }
    return state;
}

} // namespace

Vec2 averagedAcceleration(const EnemyState& before, Vec3 velocity, double seconds)
{
    const Vec2 surprise = planar(velocity - before.velocity) - before.acceleration * seconds;
    return before.acceleration + surprise / (seconds + pilotSettings.accelerationMemory);
}

Vec2 meanVelocityOf(const EnemyState& enemy, double seconds, double topSpeed)
{
    const Vec2 velocity = planar(enemy.velocity);
    const Vec2 mean = velocity + enemy.acceleration * (pilotSettings.accelerationTrust * seconds / 2);
    const double fastest = std::max(lengthSquared(velocity), topSpeed * topSpeed);
    return lengthSquared(mean) > fastest ? limitLength(mean, std::sqrt(fastest)) : mean;
}

EnemyState extrapolated(EnemyState enemy, double seconds, double topSpeed)
{
    enemy.position += Vec3(meanVelocityOf(enemy, seconds, topSpeed), enemy.velocity.z) * seconds;
    enemy.velocity = Vec3(meanVelocityOf(enemy, 2 * seconds, topSpeed), enemy.velocity.z);
    return enemy;
}

void Perception::update(const World& world, Chance& chance, const Ship& ship, const Handling& handling,
                        double reach, Neighbours& neighbours)
{
    const double now = world.clock.now();
    const double interval = world.definitionOf(ship).pilot.reaction / pilotSettings.looksPerReaction;
    const Observation& last = m_looksTaken > 0 ? lookBefore(0) : m_looks.back();
    if (m_looksTaken > 0 && !atOrBefore(last.time + interval, now))
        return;

    std::uint32_t enemy = last.enemy.body;
    if (enemy == noBody || !world.bodies[enemy].alive || atOrBefore(m_nextChoice, now)) {
        enemy = chooseEnemy(world, ship, enemy, reach, neighbours);
        m_nextChoice = now + pilotSettings.decisionInterval;
    }
    m_looks[m_looksTaken++ % capacity] = {
        now, enemy == noBody ? EnemyState() : stateOf(world, ship, enemy, last),
        findEscape(world, chance, ship, handling, neighbours), crowdingOf(world, ship, neighbours)};
}

const Observation* Perception::known(const World& world, const Ship& ship) const
{
    const double seenBy = world.clock.now() - world.definitionOf(ship).pilot.reaction;
    for (std::size_t looks = 0; looks < std::min(m_looksTaken, capacity); ++looks)
        if (atOrBefore(lookBefore(looks).time, seenBy))
            return &lookBefore(looks);
    return nullptr;
}

} // namespace driftlab

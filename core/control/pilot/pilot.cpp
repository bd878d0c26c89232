#include "control/pilot/pilot.h"

#include "control/pilot/abilities.h"
#include "control/pilot/armament.h"
#include "control/pilot/gunnery/fire_discipline.h"
#include "control/pilot/tactics/styles.h"

#include <ranges>

namespace driftlab {
namespace {

/// Degrees by which the pilot's aim is off. It glides from one random value to the next.
double aimErrorOf(const World& world, Chance& chance, const Ship& ship)
{
    const double most = world.definitionOf(ship).pilot.aimError;
    if (most == 0)
        return 0;
    const double place = world.clock.now() / pilotSettings.aimWanderPeriod;
    const auto passed = static_cast<std::uint64_t>(place);
    Random values = chance.stream(Random::Stream::AimError).branch(ship.number).after(passed);
    const double from = values.uniform(-most, most);
    return glm::mix(from, values.uniform(-most, most),
                    glm::smoothstep(0.0, 1.0, place - static_cast<double>(passed)));
}

/// It is the same all through one life. A pilot whose aim never wanders is as steady in all else.
Mood moodOf(const World& world, Chance& chance, const Ship& ship)
{
    const PilotParameters& pilot = world.definitionOf(ship).pilot;
    const Mood usual = Mood::usualOf(pilot);
    if (pilot.style != PilotStyle::Auto || pilot.aimError == 0)
        return usual;
    return usual.varied(
        chance.stream(Random::Stream::Mood).branch(ship.number).branch(world.lives[ship.body].generation));
}

Bearing bearingOf(const World& world, const Ship& ship, const EnemyState& enemy)
{
    const Vec2 offset = world.arena.offset(ship.motion.position, planar(enemy.position));
    const double distance = glm::length(offset);
    return {narrowed(distance > 0 ? offset / distance : directionOf(ship.motion.heading)), narrowed(distance),
            narrowed(planar(enemy.velocity))};
}

/// Degrees a second at which the line to the enemy turns, for a ship with that velocity.
double sightLineRateOf(const Bearing& enemy, Vec2f velocity)
{
    return degreesPerRadian * static_cast<double>(glm::dot(leftOf(enemy.toward), enemy.velocity - velocity)) /
           greatest(enemy.distance, tiny);
}

/// An axis of the input, for that share of full thrust from an engine that has the share `strength`.
double axisFor(float share, double strength)
{
    const double axis = share / strength;
    return std::isfinite(axis) ? std::clamp(axis, -1.0, 1.0) : 0;
}

} // namespace

const Input& Pilot::fly(const World& world, Chance& chance, const Ship& ship, Neighbours& neighbours)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const bool startsAfresh = m_nextTick != world.clock.tick() || m_life != world.lives[ship.body].generation;
    if (startsAfresh)
        *this = {};
    if (startsAfresh || m_changesOfValues != ship.changesOfValues)
        m_handling = Handling(definition, world.rules().world);
    m_nextTick = world.clock.tick() + 1;
    m_life = world.lives[ship.body].generation;
    m_changesOfValues = ship.changesOfValues;

    const double now = world.clock.now();
    const double interval =
        std::min(definition.pilot.reaction / pilotSettings.looksPerReaction, pilotSettings.lookInterval);
    if (!atOrBefore(m_steeredAt + interval, now)) {
        if (m_input.aimPoint)
            m_input.aimSweep = m_sightLineRate * world.clock.dt();
        steerNose(world, ship);
        return m_input;
    }

    m_perception.update(world, chance, ship, m_handling, m_armament.reach(), neighbours);
    m_input = {.autopilot = true};
    m_noseGoal.reset();
    const Observation* known = m_perception.known(world, ship);
    const double sinceSteering =
        std::min(now - std::exchange(m_steeredAt, now), pilotSettings.decisionInterval);
    m_plan.nose.seconds += narrowed(sinceSteering);
    if (known != nullptr && known->enemy.body != noBody)
        fight(world, chance, ship, *known, neighbours);
    else if (known != nullptr)
        idle(world, ship, *known);
    return m_input;
}

void Pilot::decide(const World& world, const Ship& ship, const EnemyState& enemy, Mood mood)
{
    const double now = world.clock.now();
    const Situation situation(world, ship, enemy);
    const auto& [own, other] = situation.sides;

    const bool hasOtherWeapons = own.armament.batteries().size() != m_armament.batteries().size();
    if (std::exchange(m_enemy, enemy.body) != enemy.body) {
        m_patience = Patience(situation);
        m_planner = {};
    } else {
        m_patience.update(situation, narrowed(now - m_decidedAt));
        if (hasOtherWeapons)
            m_planner = {};
    }
    m_decidedAt = now;
    m_armament = own.armament;
    m_handling = own.handling;
    m_enemyTopSpeed =
        world.isShip(enemy.body) ? other.handling.topSpeed : narrowed(world.rules().target.maxSpeed);
    m_enemySwerve = other.usualSwerve();

    mood.caution = m_patience.caution();
    // Looking ahead pictures a duel. While the enemy shoots at another, closing in and firing does better,
    // and most of all in a swarm.
    const bool plans = own.style == PilotStyle::Auto && own.handling.acceleration > 0 &&
                       !situation.isIgnored && mood.caution >= pilotSettings.hopelessCaution;
    if (plans)
        m_plan = m_planner.decide(situation, m_plan, mood);
    else
        m_plan.tactic = tacticOfStyle(situation, m_plan.tactic, mood.caution);
    if (ship.hasAbilities)
        m_abilities = chooseAbilities(world, ship, enemy, m_planner, m_plan, mood, plans);
}

void Pilot::fight(const World& world, Chance& chance, const Ship& ship, const Observation& known,
                  Neighbours& neighbours)
{
    const EnemyState enemy = extrapolated(known.enemy, world.clock.now() - known.time, m_enemyTopSpeed);
    if (enemy.body != m_enemy || world.clock.hasReached(m_decidedAt + pilotSettings.decisionInterval))
        decide(world, ship, enemy, moodOf(world, chance, ship));

    const Tactic& tactic = m_plan.tactic;
    const Bearing bearing = bearingOf(world, ship, enemy);
    const Vec2f velocity = narrowed(ship.motion.velocity);
    const Vec2f change = changeOfVelocity(world, ship, known, wantedVelocity(world, ship, bearing));

    const Battery& battery = m_armament[tactic.battery];
    const double flightTime = least(bearing.distance, battery.range) * battery.slowness;
    const Vec2 led = meanVelocityOf(enemy, battery.evadable * flightTime, m_enemyTopSpeed);
    const Body mark{enemy.position, Vec3(led, enemy.velocity.z), world.bodies[enemy.body].radius};
    const Gunnery gunnery(world, ship, mark, aimErrorOf(world, chance, ship));
    const FiringArc arc = battery.halfArc < 180 ? gunnery.arcOf(battery) : FiringArc();
    m_sightLineRate = sightLineRateOf(bearing, velocity);
    m_input.aimPoint = {planar(enemy.position), led};
    m_input.aim = gunnery.chooseAim(enemy.body, m_armament, battery, arc);

    double heading = m_input.aim.angle;
    if (m_handling.turnsItsNose) {
        const float error = m_handling.fightingSpeed > 0 ? glm::length(change) / m_handling.fightingSpeed : 0;
        m_plan.nose = nextNoseUse(m_plan.nose, tactic.nose, error,
                                  isComingIntoReach(battery.reach(), velocity, m_handling, bearing), 0);
        const double free = error > pilotSettings.negligibleError
                                ? angleOf(Vec2(directionToBurn(change, bearing.toward, m_handling)))
                                : ship.motion.heading;
        const double goal = m_plan.nose.burn > 0 || mustTurnToDodge(world, ship) ? free : arc.nearestTo(free);
        m_noseGoal = {goal, std::abs(wrapDegrees(goal - free)) > 1e-6 ? m_sightLineRate : 0};
        steerNose(world, ship);
        heading = headingAfterTurn(world, ship);
    } else if (m_input.aim.namesAnEnemy()) {
        heading += Muzzle::of(world, ship).leadAngle(mark);
    }
    setThrust(world, ship, change, heading);
    pullTriggers(world, ship, gunnery, enemy, heading, neighbours);
}

/// With no enemy, it comes to rest.
void Pilot::idle(const World& world, const Ship& ship, const Observation& known)
{
    m_enemy = noBody;
    m_abilities.reset();
    const Vec2f change = changeOfVelocity(world, ship, known, Vec2f(0));
    if (m_handling.turnsItsNose && m_handling.topSpeed > 0 &&
        glm::length(change) > pilotSettings.brakingError * m_handling.topSpeed) {
        m_noseGoal = {angleOf(Vec2(directionToBurn(change, narrowed(ship.motion.velocity), m_handling)))};
        m_plan.nose.burn = 1;
        steerNose(world, ship);
    }
    setThrust(world, ship, change, headingAfterTurn(world, ship));
}

Vec2f Pilot::wantedVelocity(const World& world, const Ship& ship, const Bearing& enemy) const
{
    const Tactic& tactic = m_plan.tactic;
    if (tactic.hiding > 0) {
        const Vec2f offset = enemy.toward * enemy.distance;
        const Terrain terrain(world, ship, Vec2(offset), pilotSettings.terrainTime * m_handling.topSpeed);
        if (!terrain.obstacles().empty()) {
            const KnownObstacle& cover = terrain.obstacles().front();
            const float radius = narrowed(world.bodies[ship.body].radius);
            return velocityToCover(cover.position, offset,
                                   cover.keepOut(radius, m_handling, m_patience.caution()), m_handling);
        }
    }
    if (m_handling.rams && tactic.farthest == Tactic::charge)
        return velocityToRam(narrowed(ship.motion.velocity), m_handling, enemy);
    const Vec2f wanted = velocityFor(tactic.nearest, tactic.farthest, tactic.circling, m_handling, enemy);
    if (world.arena.kind() != ArenaKind::Walls)
        return wanted;
    return clearOfCorners(wanted, narrowed(ship.motion.velocity), narrowed(ship.motion.position),
                          roomWithin(narrowed(world.arena.size() / 2.0)), enemy.toward, m_handling);
}

/// With enough over to cancel gravity. A ship that is about to crash forgets what else it wanted.
Vec2f Pilot::clearOfObstacles(const World& world, const Ship& ship, Vec2f wanted)
{
    const Vec2f velocity = narrowed(ship.motion.velocity);
    const auto clearOf = [&](const KnownObstacle& obstacle, Vec2f course) {
        const float keepOut =
            obstacle.keepOut(narrowed(world.bodies[ship.body].radius), m_handling, m_patience.caution());
        return clearOfObstacle(course, velocity, obstacle.position, keepOut, m_handling);
    };
    const Terrain terrain(world, ship, Vec2(0.0), pilotSettings.terrainTime * m_handling.topSpeed);
    for (const KnownObstacle& obstacle : terrain.obstacles() | std::views::reverse)
        wanted = clearOf(obstacle, wanted);

    const double now = world.clock.now();
    if (const std::optional<KnownObstacle> ahead = obstacleAhead(world, ship, m_handling)) {
        m_swervesUntil = now + pilotSettings.obstacleWarning;
        m_swerve =
            clearOf(*ahead, velocity) - ahead->position * (pilotSettings.escapeSpeed * m_handling.topSpeed /
                                                           greatest(glm::length(ahead->position), tiny));
    }
    const Vec2f gravity = narrowed(world.obstacles.gravityAt(ship.motion.position));
    return (now < m_swervesUntil ? m_swerve : wanted) - gravity * m_handling.response;
}

/// Toward the `wanted` velocity, but clear of friends, threats, obstacles and walls.
Vec2f Pilot::changeOfVelocity(const World& world, const Ship& ship, const Observation& known, Vec2f wanted)
{
    const Vec2f velocity = narrowed(ship.motion.velocity);
    const double top = m_handling.topSpeed;
    wanted += narrowed(known.crowding * (pilotSettings.partingSpeed * top));

    const double now = world.clock.now();
    if (now >= m_dodge.hitsAt)
        m_dodge = known.escape;
    if (now < m_dodge.hitsAt) {
        // What the tactic wants along the threat's path stays, so that dodging does not stop an attack.
        const Vec2f aside = narrowed(m_dodge.direction);
        wanted += aside * greatest(narrowed(m_dodge.speed) - glm::dot(aside, wanted), 0);
    }
    if (!world.obstacles.empty())
        wanted = clearOfObstacles(world, ship, wanted);
    if (world.arena.kind() == ArenaKind::Walls)
        wanted = clearOfWalls(wanted, narrowed(ship.motion.position),
                              roomWithin(narrowed(world.arena.size() / 2.0)), m_handling);
    return wanted - velocity;
}

/// Whether a threat is worth taking the weapons off the enemy for, and there is still time for that to help.
bool Pilot::mustTurnToDodge(const World& world, const Ship& ship) const
{
    if (world.clock.now() < m_swervesUntil)
        return true;
    const double secondsLeft = m_dodge.hitsAt - world.clock.now();
    if (secondsLeft <= 0 || m_dodge.damage < pilotSettings.heavyHit * (world.healthAndShieldOf(ship.body)))
        return false;
    const auto clears = [this](double share, double seconds) {
        return seconds > 0 && share * m_handling.acceleration * seconds * seconds / 2 >= m_dodge.clearance;
    };
    const double turn = std::abs(wrapDegrees(angleOf(m_dodge.direction) - ship.motion.heading));
    return !clears(m_handling.strafeShare, secondsLeft) &&
           clears(1, secondsLeft - m_handling.halfTurn * turn / 360);
}

void Pilot::pullTriggers(const World& world, const Ship& ship, const Gunnery& gunnery,
                         const EnemyState& enemy, double heading, Neighbours& neighbours)
{
    const float distance =
        narrowed(glm::length(world.arena.offset(ship.motion.position, planar(enemy.position))));
    const float planned = clamped(m_plan.tactic.farthest, 0, distance);
    FireDiscipline discipline(
        world, ship, m_armament,
        {distance, planned, m_enemySwerve, enemy.hull + enemy.shield, m_patience.caution()});

    // The triggers stay as they are until the next look. By then a nose that is swinging will point
    // elsewhere.
    const bool isSwinging = m_noseGoal && std::abs(wrapDegrees(m_noseGoal->heading - heading)) > 1;
    const double readyWithin = isSwinging ? 0 : pilotSettings.lookInterval;
    const bool isLost = enemy.hiddenFor > pilotSettings.blindFireTime;
    m_input.withheld.set();
    for (const FittedMount& fitted : ship.values->fitted()) {
        const std::size_t index = fitted.index;
        const WeaponDefinition& weapon = *fitted.weapon;
        const Trigger trigger = fitted.trigger;
        if (m_abilities[index] || weapon.supply.charge > 0)
            m_input.held |= trigger;
        m_input.withheld[index] = !m_abilities[index];
        if (isAutomatic(trigger) || (isLost && weapon.kind != WeaponKind::Bay) ||
            !atOrBefore(ship.mounts[index].wait, readyWithin) || !isUsable(world, ship, index) ||
            !gunnery.couldHit(index, m_input.aim, heading) || !discipline.isWorthFiring(index))
            continue;
        if (weapon.kind == WeaponKind::Missile && goesByLock(weapon.missile)) {
            const std::optional<std::uint32_t> target =
                discipline.missileTarget(index, enemy.body, neighbours);
            if (!target)
                continue;
            m_input.missileTarget = target;
        }
        m_input.held |= trigger;
        m_input.withheld.reset(index);
    }
}

void Pilot::steerNose(const World& world, const Ship& ship)
{
    const ShipParameters& hull = world.definitionOf(ship).ship;
    if (!m_noseGoal || hull.turnRate == 0)
        return;
    const double goal = m_noseGoal->heading + m_noseGoal->drift * (world.clock.now() - m_steeredAt);
    const double rate = rateToTurnBy(wrapDegrees(goal - ship.motion.heading), hull, world.clock.dt()) +
                        (turnBrakingOf(hull) > 0 ? m_noseGoal->drift : 0);
    m_input.turn.axis = std::isfinite(rate) ? axisForRate(rate, ship.motion, hull, world.clock.dt()) : 0;
}

double Pilot::headingAfterTurn(const World& world, const Ship& ship) const
{
    ShipMotion motion = ship.motion;
    turnShip(motion, m_input.turn, world.definitionOf(ship).ship, world.clock.dt());
    return motion.heading;
}

void Pilot::setThrust(const World& world, const Ship& ship, Vec2f change, double heading)
{
    const ShipParameters& hull = world.definitionOf(ship).ship;
    const Vec2f velocity = narrowed(ship.motion.velocity);
    const float nearEnough = pilotSettings.brakingError * m_handling.topSpeed;
    if (m_handling.acceleration == 0 ||
        (hull.brake > 0 && glm::length(velocity + change) <= nearEnough && glm::length(change) <= nearEnough))
        return;

    if (hull.seeksVelocity()) {
        m_input.thrust = limitLength(Vec2(velocity + change) / std::max<double>(hull.maxSpeed, tiny), 1);
        return;
    }
    if (!m_handling.turnsItsNose) {
        // Both axes at once give more than full thrust, if the game allows it.
        const Vec2f share = thrustFor(change, velocity, {1, 0}, false, m_handling);
        const float size = glm::length(share);
        const double scale = size > 0.999F ? greatest(std::abs(share.x), std::abs(share.y)) : 1;
        m_input.thrust = {axisFor(share.x, scale), axisFor(share.y, scale)};
        return;
    }
    const bool isSwinging = m_plan.nose.burn > 0 && std::abs(m_input.turn.axis) == 1;
    const Vec2f share = thrustFor(change, velocity, narrowed(directionOf(heading)), isSwinging, m_handling);
    m_input.thrust = {axisFor(-share.y, hull.strafeThrust),
                      axisFor(share.x, share.x < 0 ? hull.reverseThrust : 1)};
}

} // namespace driftlab

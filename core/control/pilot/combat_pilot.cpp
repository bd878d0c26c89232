#include "control/pilot/combat_pilot.h"

#include "control/pilot/gunnery.h"
#include "control/pilot/navigation.h"
#include "control/pilot/perception.h"

#include <utility>

namespace driftlab {

namespace {

/// Degrees by which the pilot's aim is off. It glides from one random value to the next.
double aimErrorOf(World& world, const Ship& ship)
{
    constexpr double secondsBetweenValues = 0.8;
    const double most = world.definitionOf(ship).pilot.aimError;
    if (most == 0)
        return 0;
    const Random stream = world.chance.stream(Random::Stream::AimError).branch(ship.number);
    const double place = world.clock.now() / secondsBetweenValues;
    Random values = stream.after(static_cast<std::uint64_t>(place));
    const double from = values.uniform(-most, most);
    return std::lerp(from, values.uniform(-most, most), glm::smoothstep(0.0, 1.0, place - std::floor(place)));
}

/// The thrust that best makes a `change` of velocity, for a ship with that heading.
Vec2 thrustFor(Vec2 change, double heading, const ShipParameters& ship, const Handling& handling)
{
    constexpr double nearEnough = 0.01; // of its top speed; inside this it lets a brake work
    if (ship.brake > 0 && glm::length(change) <= nearEnough * handling.topSpeed)
        return Vec2(0.0);
    const Vec2 wanted = change / (handling.acceleration * handling.response);
    if (ship.steering == Steering::Direct)
        return wanted / std::max({std::abs(wanted.x), std::abs(wanted.y), 1.0});

    const auto axis = [](double share, double factor) {
        return factor > 0 ? std::clamp(share / factor, -1.0, 1.0) : 0;
    };
    const Vec2 forward = directionOf(heading);
    const double ahead = glm::dot(wanted, forward);
    const double right = -glm::dot(wanted, leftOf(forward));
    // A brake works only while the engine is idle.
    if (ahead < -std::abs(right) && ship.brake > handling.acceleration * ship.reverseThrust)
        return Vec2(0.0);
    return {axis(right, ship.strafeThrust), axis(ahead, ahead < 0 ? ship.reverseThrust : 1)};
}

/// The share of full thrust that a ship with that heading can put along `direction`.
double thrustShareAlong(Vec2 direction, double heading, const ShipParameters& ship)
{
    const Vec2 forward = directionOf(heading);
    const double ahead = glm::dot(direction, forward);
    const double backward =
        std::max(ship.reverseThrust, ship.thrust > 0 ? ship.brake * ship.mass / ship.thrust : 0);
    return std::abs(ahead) * (ahead < 0 ? backward : 1) +
           std::abs(glm::dot(direction, leftOf(forward))) * ship.strafeThrust;
}

/// Decides whether the nose serves the engine or the weapons. Each lasts a while, so that it does not dither.
bool isManoeuvring(const World& world, Ship& ship, const Course& course, const Gunnery& gunnery,
                   const Handling& handling)
{
    PilotMemory& pilot = ship.pilot;
    const double now = world.clock.now();
    const Vec2 change = course.velocity - ship.motion.velocity;
    const double error = handling.topSpeed > 0 ? glm::length(change) / handling.topSpeed : 0;
    constexpr double goodEnough = 0.45; // of full thrust, along the change
    const bool weaponsHinder = thrustShareAlong(unitOrZero(change), gunnery.arc().nearestTo(angleOf(change)),
                                                world.definitionOf(ship).ship) < goodEnough;
    const double secondsToBurn = handling.acceleration > 0 ? handling.topSpeed / handling.acceleration : 0;
    const double lasted = now - pilot.modeSince;
    const bool isStuck = cannotBear(world, ship, handling);

    bool manoeuvres = false;
    if (course.need == Course::Need::Urgent)
        manoeuvres = error > 0.1 || pilot.leavesUntil > now;
    else if (!gunnery.arcIsWorthKeeping())
        manoeuvres = error > (pilot.isManoeuvring ? 0.1 : 0.25);
    else if (pilot.isManoeuvring)
        manoeuvres = error > 0.15 &&
                     (course.need == Course::Need::Firm || isStuck || gunnery.isBarelyInReach()) &&
                     weaponsHinder && lasted < handling.halfTurn + 1.5 * secondsToBurn;
    else if (weaponsHinder && lasted > 2 * handling.halfTurn + secondsToBurn)
        manoeuvres = course.need == Course::Need::Firm ? error > 0.5 : error > 0.15 && isStuck;
    if (std::exchange(pilot.isManoeuvring, manoeuvres) != manoeuvres)
        pilot.modeSince = now;
    return manoeuvres;
}

/// The heading for the engine. A ship with strong reverse thrust backs away from the enemy, and keeps facing
/// it.
double headingToBurn(Vec2 change, const ShipParameters& ship, double heading, std::optional<double> toEnemy)
{
    const bool backsAway =
        toEnemy && ship.reverseThrust >= 0.6 && glm::dot(change, directionOf(*toEnemy)) < 0;
    return angleOf(backsAway ? -change : change, heading);
}

Turn turnToFollow(NoseGoal goal, const ShipMotion& motion, const ShipParameters& ship, double dt)
{
    if (ship.turnRate == 0)
        return {};
    const double rate = rateToTurnBy(wrapDegrees(goal.heading - motion.heading), ship, dt) +
                        (ship.turnAcceleration > 0 ? goal.drift : 0);
    return {std::clamp(rate / ship.turnRate, -1.0, 1.0)};
}

/// Degrees a second at which the line to the enemy turns.
double sightLineRate(const World& world, const Ship& ship, const Body& enemy)
{
    const Vec2 offset = world.arena.offset(ship.motion.position, planar(enemy.position));
    const double squared = lengthSquared(offset);
    return squared > 0 ? glm::dot(leftOf(offset), planar(enemy.velocity) - ship.motion.velocity) / squared /
                             radiansPerDegree
                       : 0;
}

NoseGoal noseInAFight(const World& world, Ship& ship, const Body& enemy, const Course& course,
                      const Gunnery& gunnery, const Handling& handling)
{
    const ShipParameters& parameters = world.definitionOf(ship).ship;
    const Vec2 change = course.velocity - ship.motion.velocity;
    const double toEnemy = Muzzle::of(world, ship).directAngle(enemy);
    const double toBurn = headingToBurn(change, parameters, ship.motion.heading, toEnemy);
    if (isManoeuvring(world, ship, course, gunnery, handling))
        return {toBurn};

    // A broadside has no reason to turn from its way until it is well within reach. Once it has, it stays.
    const bool wantsThrust = glm::length(change) > 0.05 * handling.topSpeed;
    const double toFire = gunnery.arc().nearestTo(wantsThrust ? toBurn : ship.motion.heading);
    const bool wantsToClose =
        glm::dot(course.velocity - planar(enemy.velocity), directionOf(toEnemy)) > 0.2 * handling.topSpeed;
    const bool pressesOn = gunnery.isBarelyInReach() && wantsToClose &&
                           std::abs(wrapDegrees(toFire - toEnemy)) > 60 &&
                           std::abs(wrapDegrees(ship.motion.heading - toEnemy)) < 30;
    const double heading = gunnery.isInReach() && !pressesOn ? toFire : toEnemy;
    return {heading, sightLineRate(world, ship, enemy)};
}

/// Whether the nose, turning as fast as it can, is still so far from where a burn needs it that to thrust now
/// would only bend the error aside. The ship would chase it round for ever.
bool isTooEarlyToBurn(Vec2 change, Turn turn, double heading, const ShipParameters& ship,
                      const Handling& handling)
{
    constexpr double nearEnough = 8; // degrees
    constexpr double useful = 0.2;   // of full thrust
    if (std::abs(turn.axis) < 1)
        return false;
    const Vec2 forward = directionOf(heading);
    const Vec2 onHull(glm::dot(change, forward), glm::dot(change, leftOf(forward)));
    const Vec2 served(onHull.x > 0 || ship.reverseThrust >= useful ? onHull.x : 0,
                      ship.strafeThrust >= useful ? onHull.y : 0);
    const double off = angleOf({glm::length(served), glm::distance(onHull, served)});
    const double secondsOfBurn = glm::length(change) / handling.acceleration;
    return off > nearEnough + 90 * secondsOfBurn / handling.halfTurn;
}

/// Where the nose will point after this tick's turn.
double headingAfter(const Input& input, ShipMotion motion, const ShipParameters& ship, double dt)
{
    steerShip(motion, input, ship, dt);
    return motion.heading;
}

Plan makePlan(World& world, Ship& ship, const Observation& known)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const ShipParameters& parameters = definition.ship;
    const bool turnsItsNose = parameters.steering == Steering::Nose;
    const double dt = world.clock.dt();
    const Handling handling(definition, dt);
    Plan plan{.madeAt = world.clock.now(), .input = {.autopilot = true}};
    Input& input = plan.input;
    const auto follow = [&](NoseGoal goal) {
        plan.nose = goal;
        input.turn = turnToFollow(goal, ship.motion, parameters, dt);
    };

    const Course course = chooseCourse(world, ship, known, handling, Gunnery::noseAims(world, ship));
    const Vec2 change = course.velocity - ship.motion.velocity;
    double heading = ship.motion.heading;
    if (const std::optional<Body> enemy = ship.pilot.enemy) {
        const Gunnery gunnery(world, ship, *enemy, aimErrorOf(world, ship));
        input.aim = gunnery.chooseAim(known.enemy);
        if (turnsItsNose) {
            follow(noseInAFight(world, ship, *enemy, course, gunnery, handling));
            heading = headingAfter(input, ship.motion, parameters, dt);
        } else {
            heading =
                input.aim.angle + (input.aim.namesAnEnemy() ? Muzzle::of(world, ship).leadAngle(*enemy) : 0);
        }
        if (gunnery.pullTriggers(input, heading) || !gunnery.isInReach())
            ship.pilot.lastBorne = world.clock.now();
    } else if (turnsItsNose && glm::length(change) > 0.02 * handling.topSpeed) {
        follow({headingToBurn(change, parameters, heading, angleOf(ship.motion.velocity))});
    }

    if (handling.acceleration > 0 && !isTooEarlyToBurn(change, input.turn, heading, parameters, handling))
        input.thrust = thrustFor(change, heading, parameters, handling);
    return plan;
}

/// Planning is most of what a pilot costs, so a plan serves for a small part of the reaction time. But
/// nothing is ever fired on an old one.
bool needsNewPlan(const World& world, const Ship& ship)
{
    constexpr double longest = 0.05; // s
    const ShipDefinition& definition = world.definitionOf(ship);
    const Plan& plan = ship.pilot.plan;
    if (world.clock.hasReached(plan.madeAt + std::min(definition.pilot.reaction / 4, longest)))
        return true;
    for (std::size_t index = 0; !plan.input.held.empty() && index < definition.mounts.size(); ++index) {
        const Mount& mount = definition.mounts[index];
        const Trigger trigger = mount.triggerWith(world.weaponOf(mount));
        if (plan.input.held.contains(trigger) && atOrBefore(ship.mounts[index].wait, 0))
            return true;
    }
    return false;
}

} // namespace

Input pilotShip(World& world, Ship& ship, Neighbours& neighbours)
{
    const Observation* known = perceive(world, ship, neighbours);
    if (!ship.pilot.enemy)
        ship.pilot.lastBorne = world.clock.now();
    if (known == nullptr)
        return {.autopilot = true};

    Plan& plan = ship.pilot.plan;
    if (needsNewPlan(world, ship)) {
        plan = makePlan(world, ship, *known);
    } else if (plan.nose) {
        const NoseGoal goal{plan.nose->heading + plan.nose->drift * (world.clock.now() - plan.madeAt),
                            plan.nose->drift};
        plan.input.turn = turnToFollow(goal, ship.motion, world.definitionOf(ship).ship, world.clock.dt());
    }
    return plan.input;
}

} // namespace driftlab

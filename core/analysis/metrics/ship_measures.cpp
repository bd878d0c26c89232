#include "analysis/metrics/measures.h"

#include "math/angles.h"

namespace driftlab::measures {
namespace {

/// Of the one ship in the world.
auto& motionIn(auto& world)
{
    return world.ships[ownShip].motion;
}

/// A ship alone in space, flying along +x with its nose that way.
World loneShip(Solo solo, double speed, bool limited = false)
{
    static const auto emptySpace = std::make_shared<const Scenario>();
    ShipParameters& ship = solo.hull().ship;
    ship.limitSpeed = ship.limitSpeed && limited; // a clamp would hide part of a tick's gain
    World world(solo.parameters, emptySpace);
    motionIn(world).velocity.x = speed;
    return world;
}

/// Full thrust along the heading, or against it.
Input burn(const World& world, double sign = 1)
{
    const Ship& ship = world.ships[ownShip];
    const bool byNose = world.definitionOf(ship).ship.steering == Steering::Nose;
    return {.thrust = (byNose ? Vec2(0, 1) : directionOf(ship.motion.heading)) * sign};
}

/// Where drag would settle the speed if there were no limit; infinite if it would not.
double settlingSpeed(MetricEvaluator& evaluator)
{
    const auto gainAt = [&evaluator](double speed) {
        World world = loneShip(evaluator.solo(), speed);
        const Input input = burn(world);
        motionIn(world).throttle = input.thrust;
        evaluator.runner().step(world, input);
        return motionIn(world).velocity.x - speed;
    };
    // A tick's gain falls in a straight line with the speed, so two tries find where it is none.
    const double fromRest = gainAt(0);
    if (fromRest == 0)
        return 0;
    const double fast = 1e6 * fromRest;
    const double loss = fromRest - gainAt(fast);
    return evaluator.ship().ship.drag > 0 && loss > 0 ? fast * fromRest / loss : infinity;
}

/// The top speed, which must be one that the ship has to work for.
double speedToReach(MetricEvaluator& evaluator)
{
    const double top = topSpeed(evaluator).value;
    if (top == 0)
        throw NoValue{cannotMove};
    return top;
}

/// Seconds until `progress`, which starts below 0, reaches it; or infinity if that takes over `mostTicks`.
template <typename Progress>
double timeUntil(MetricEvaluator& evaluator, World& world, const Input& input, Progress progress,
                 double mostTicks = infinity)
{
    for (double before = progress(motionIn(world)); static_cast<double>(world.clock.tick()) < mostTicks;) {
        evaluator.runner().step(world, input);
        const double after = progress(motionIn(world));
        if (after >= 0)
            return world.clock.now() - world.clock.dt() * after / (after - before);
        before = after;
    }
    return infinity;
}

double timeToSpeed(MetricEvaluator& evaluator, double speed)
{
    World world = loneShip(evaluator.solo(), 0);
    return timeUntil(evaluator, world, burn(world),
                     [speed](const ShipMotion& ship) { return ship.velocity.x - speed; });
}

struct Stop {
    double time = infinity;
    double distance = 0;
};

bool stopsByItself(const ShipParameters& ship)
{
    return ship.brake > 0 || ship.friction > 0;
}

Stop brake(MetricEvaluator& evaluator, World world, const Input& input, double mostTicks)
{
    const double time = timeUntil(
        evaluator, world, input, [](const ShipMotion& ship) { return -ship.velocity.x; }, mostTicks);
    const ShipMotion& ship = motionIn(world);
    return {time, ship.position.x - ship.velocity.x * world.clock.dt()}; // the last tick went backward
}

/// Seconds for the nose to turn right round and settle there; infinity if that takes over `mostTicks`.
double halfTurnSeconds(MetricEvaluator& evaluator, double mostTicks)
{
    const ShipParameters& ship = evaluator.ship().ship;
    if (turnBrakingOf(ship) == 0)
        return 180 / ship.turnRate;
    World world = loneShip(evaluator.solo(), 0);
    motionIn(world).aim = 180;
    return timeUntil(
        evaluator, world, {.turn = {.towardAim = true}, .aim = Aim::at(180)},
        [](const ShipMotion& motion) { return std::abs(motion.heading) - (180 - 1e-9); }, mostTicks);
}

Stop turnAndBrake(MetricEvaluator& evaluator, World world, double mostTicks)
{
    const double turningTicks = halfTurnSeconds(evaluator, mostTicks / 4) / world.clock.dt();
    if (turningTicks >= mostTicks)
        return {};
    // Between a turn that is cut short at a whole tick and one that runs to the next.
    const auto afterTicks = [&](double ticks) {
        while (static_cast<double>(world.clock.tick()) < ticks)
            evaluator.runner().step(world, {.turn = {.axis = 1}});
        World turned = world;
        motionIn(turned).heading = 180;
        motionIn(turned).turning = motionIn(turned).lastTurn = 0;
        return brake(evaluator, turned, burn(turned), mostTicks);
    };
    const double whole = std::floor(turningTicks);
    const Stop early = afterTicks(whole);
    const Stop late = afterTicks(whole + 1);
    if (late.time == infinity)
        return {};
    return {std::lerp(early.time, late.time, turningTicks - whole),
            std::lerp(early.distance, late.distance, turningTicks - whole)};
}

Stop quickestStop(MetricEvaluator& evaluator)
{
    const ShipParameters& ship = evaluator.ship().ship;
    const bool byNose = ship.steering == Steering::Nose;
    const bool canReverse = !byNose || ship.reverseThrust > 0;
    const bool canTurn = byNose && ship.turnRate > 0;
    const World world = loneShip(evaluator.solo(), speedToReach(evaluator));
    if (!canReverse && !canTurn && !stopsByItself(ship))
        throw NoValue{cannotStop};

    constexpr double mostTicks =
        TickRunner::tickBudget / 4.0; // for each try, so that all of them fit the budget
    Stop best = canReverse ? brake(evaluator, world, burn(world, -1), mostTicks) : Stop{};
    if (stopsByItself(ship))
        best = std::ranges::min(
            best, brake(evaluator, world, {}, std::min(mostTicks / 2, best.time * world.clock.rate() + 2)),
            {}, &Stop::time);
    if (canTurn)
        best = std::ranges::min(
            best, turnAndBrake(evaluator, world, std::min(mostTicks, best.time * world.clock.rate() + 2)), {},
            &Stop::time);
    if (best.time == infinity)
        throw NoValue{overBudget};
    return best;
}

} // namespace

Estimate topSpeed(MetricEvaluator& evaluator)
{
    const ShipParameters& ship = evaluator.ship().ship;
    const double top = std::min(settlingSpeed(evaluator), ship.limitSpeed ? ship.maxSpeed : infinity);
    if (top == infinity)
        throw NoValue{hasNoTopSpeed};
    return {top};
}

Estimate timeToTopSpeed(MetricEvaluator& evaluator)
{
    const double top = speedToReach(evaluator);
    if (settlingSpeed(evaluator) <= top * (1 + 1e-9))
        throw NoValue{onlyNearsTopSpeed};
    return {timeToSpeed(evaluator, top)};
}

Estimate timeTo90Percent(MetricEvaluator& evaluator)
{
    return {timeToSpeed(evaluator, 0.9 * speedToReach(evaluator))};
}

Estimate stopTime(MetricEvaluator& evaluator)
{
    return {quickestStop(evaluator).time};
}

Estimate stopDistance(MetricEvaluator& evaluator)
{
    return {std::max(quickestStop(evaluator).distance, 0.0)};
}

Estimate turnAroundTime(MetricEvaluator& evaluator)
{
    const ShipParameters& ship = evaluator.ship().ship;
    if (ship.steering == Steering::Direct)
        return {0};
    if (ship.turnRate == 0)
        throw NoValue{cannotTurn};
    const double seconds = halfTurnSeconds(evaluator, infinity);
    if (seconds == infinity)
        throw NoValue{overBudget};
    return {seconds};
}

Estimate coastDistance(MetricEvaluator& evaluator)
{
    const double top = speedToReach(evaluator);
    World world = loneShip(evaluator.solo(), top);
    if (stopsByItself(evaluator.ship().ship))
        return {std::max(brake(evaluator, world, {}, infinity).distance, 0.0)};

    // Drag alone never quite stops it. Each tick keeps the same share of the speed, so the steps have a sum.
    evaluator.runner().step(world, {});
    const ShipMotion& ship = motionIn(world);
    if (ship.velocity.x >= top)
        throw NoValue{coastsForEver};
    return {ship.position.x / (1 - ship.velocity.x / top)};
}

Estimate bendTime(MetricEvaluator& evaluator)
{
    World world = loneShip(evaluator.solo(), speedToReach(evaluator), true);
    motionIn(world).heading = 90;
    return {timeUntil(evaluator, world, burn(world),
                      [](const ShipMotion& ship) { return angleOf(ship.velocity) - 45; })};
}

} // namespace driftlab::measures

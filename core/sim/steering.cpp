#include "sim/steering.h"

#include "math/angles.h"

#include <algorithm>
#include <utility>

namespace driftlab {
namespace {

double turnedHeading(const ShipMotion& ship, Turn turn, double maxDegrees)
{
    if (!turn.towardAim)
        return wrapDegrees(ship.heading + turn.axis * maxDegrees);
    const double remaining = wrapDegrees(ship.aim - ship.heading);
    return std::abs(remaining) <= maxDegrees
               ? ship.aim
               : wrapDegrees(ship.heading + std::copysign(maxDegrees, remaining));
}

/// The share of its gap that the rate of turn closes in one tick.
double dampedShare(const ShipParameters& parameters, double dt)
{
    return parameters.turnDamping > 0 ? std::min(1.0, parameters.turnDamping * dt) : 1;
}

/// The rate to ask for, in order to get as near as it can to `rate` in this tick.
double rateToAskFor(double rate, const ShipMotion& ship, const ShipParameters& parameters, double dt)
{
    if (parameters.turnDamping > 0)
        rate = ship.turning + (rate - ship.turning) / dampedShare(parameters, dt);
    return std::clamp(rate, -parameters.turnRate, parameters.turnRate);
}

/// For a ship whose turn takes time to build.
void turnGradually(ShipMotion& ship, Turn turn, const ShipParameters& parameters, double dt)
{
    const double wanted =
        turn.towardAim ? rateToAskFor(rateToTurnBy(wrapDegrees(ship.aim - ship.heading), parameters, dt),
                                      ship, parameters, dt)
                       : turn.axis * parameters.turnRate;
    const double most = parameters.turnAcceleration > 0 ? parameters.turnAcceleration * dt : infinity;
    ship.turning += std::clamp((wanted - ship.turning) * dampedShare(parameters, dt), -most, most);
    ship.heading = wrapDegrees(ship.heading + ship.turning * dt);
}

/// The velocity after one tick's `push` from the engine and `loss` to drag, which is drag times dt.
Vec2 draggedVelocity(Vec2 velocity, Vec2 push, double loss, DragLaw law)
{
    if (loss == 0) // spares a division
        return velocity + push;
    switch (law) {
    case DragLaw::Unity3d:
        return (velocity + push) * std::max(0.0, 1 - loss);
    case DragLaw::Godot:
        return velocity * std::max(0.0, 1 - loss) + push;
    case DragLaw::Unity2d:
        break;
    }
    return (velocity + push) / (1 + loss);
}

double rampedAxis(double axis, double command, double maxChange)
{
    if (axis * command < 0)
        axis = 0;
    // The slack keeps rounding from leaving a sliver of thrust for one more tick.
    if (std::abs(command - axis) <= maxChange * (1 + 1e-9))
        return command;
    return axis + std::copysign(maxChange, command - axis);
}

/// Turns the ship, and returns the heading that its engine pushes along.
double turnAndPointEngine(ShipMotion& ship, Turn turn, const ShipParameters& parameters, double dt)
{
    const double before = ship.heading;
    turnShip(ship, turn, parameters, dt);
    if (parameters.thrustLag == 0)
        return ship.heading;
    const double turnBefore = std::exchange(ship.lastTurn, wrapDegrees(ship.heading - before));
    return parameters.thrustLag == 1 ? before : before - turnBefore;
}

Vec2 slowedBy(Vec2 velocity, double loss)
{
    return limitLength(velocity, std::max(0.0, glm::length(velocity) - loss));
}

bool isLimited(const ShipParameters& parameters)
{
    return parameters.limitSpeed && !parameters.seeksVelocity();
}

Vec2 burnOf(const ShipMotion& ship, double heading, const ShipParameters& parameters)
{
    const Vec2 input = parameters.limitDiagonal ? limitLength(ship.throttle, 1) : ship.throttle;
    if (parameters.steering == Steering::Direct || input == Vec2(0.0))
        return input;
    const Vec2 forward = directionOf(heading);
    const double ahead = input.y < 0 ? input.y * parameters.reverseThrust : input.y;
    return forward * ahead - leftOf(forward) * (input.x * parameters.strafeThrust);
}

} // namespace

Vec2 ShipMotion::pointAt(Vec2 onHull) const
{
    return onHull == Vec2(0.0) ? position : pointAt(onHull, directionOf(heading));
}

double axisForRate(double rate, const ShipMotion& ship, const ShipParameters& parameters, double dt)
{
    const double axis =
        parameters.turnRate > 0 ? rateToAskFor(rate, ship, parameters, dt) / parameters.turnRate : 0;
    constexpr double slightest = 1e-12; // to let go would not stop the turn
    return axis == 0 && parameters.turnDrag > 0 ? slightest : axis;
}

double turnBrakingOf(const ShipParameters& parameters)
{
    const double damped = parameters.turnDamping * parameters.turnRate;
    return damped > 0 && parameters.turnAcceleration > 0 ? std::min(damped, parameters.turnAcceleration)
                                                         : damped + parameters.turnAcceleration;
}

double rateToTurnBy(double degrees, const ShipParameters& parameters, double dt)
{
    double rate = std::abs(degrees) / dt;
    if (const double step = turnBrakingOf(parameters) * dt; step > rate * 1e-300) {
        // The rate falls by `step` in each of the `ticks` that follow, and those turns add up to `degrees`.
        const double ticks = std::floor((std::sqrt(1 + 8 * rate / step) - 1) / 2);
        rate = rate / (ticks + 1) + step * ticks / 2;
    }
    return std::copysign(std::min(rate, parameters.turnRate), degrees);
}

void turnShip(ShipMotion& ship, Turn turn, const ShipParameters& parameters, double dt)
{
    if (parameters.steering != Steering::Nose)
        return;
    if (parameters.turnDrag > 0 && !turn.towardAim && turn.axis == 0) {
        ship.turning *= std::max(0.0, 1 - parameters.turnDrag * dt);
        ship.heading = wrapDegrees(ship.heading + ship.turning * dt);
    } else if (parameters.turnAcceleration > 0 || parameters.turnDamping > 0) {
        turnGradually(ship, turn, parameters, dt);
    } else {
        ship.turning = parameters.turnDrag > 0 && !turn.towardAim ? turn.axis * parameters.turnRate : 0;
        ship.heading = turnedHeading(ship, turn, parameters.turnRate * dt);
    }
}

void steerShip(ShipMotion& ship, const Input& input, const ShipParameters& parameters, double dt)
{
    const Vec2 before = ship.velocity;
    const double heading = turnAndPointEngine(ship, input.turn, parameters, dt);
    const double maxChange = parameters.inputRamp > 0 ? dt / parameters.inputRamp : infinity;
    ship.throttle = {rampedAxis(ship.throttle.x, input.thrust.x, maxChange),
                     rampedAxis(ship.throttle.y, input.thrust.y, maxChange)};
    ship.burn = burnOf(ship, heading, parameters);

    const bool isBurning = ship.burn != Vec2(0.0);
    const double drag = parameters.dragWhen == DragWhen::Always || isBurning ? parameters.drag : 0;
    const double most = parameters.thrust / parameters.mass * dt;
    const Vec2 push = isBurning && parameters.seeksVelocity()
                          ? limitLength(ship.burn * parameters.maxSpeed - ship.velocity, most)
                          : ship.burn * most;
    ship.velocity = draggedVelocity(ship.velocity, push, drag * dt, parameters.dragLaw);
    if (parameters.friction > 0)
        ship.velocity = slowedBy(ship.velocity, parameters.friction * dt);
    if (parameters.brake > 0 && !isBurning)
        ship.velocity = slowedBy(ship.velocity, parameters.brake * dt);
    if (parameters.overspeedDecay > 0 && isLimited(parameters))
        ship.velocity =
            limitLength(ship.velocity,
                        std::max(parameters.maxSpeed, glm::length(before) - parameters.overspeedDecay * dt));
    applySpeedLimit(ship, parameters);
}

void applySpeedLimit(ShipMotion& ship, const ShipParameters& parameters)
{
    if (parameters.overspeedDecay == 0 && isLimited(parameters))
        ship.velocity = limitLength(ship.velocity, parameters.maxSpeed);
}

} // namespace driftlab

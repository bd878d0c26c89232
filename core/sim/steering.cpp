#include "sim/steering.h"

#include "math/angles.h"

#include <algorithm>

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

/// For a ship whose turn takes time to build.
void turnGradually(ShipMotion& ship, Turn turn, const ShipParameters& parameters, double dt)
{
    const double wanted = turn.towardAim ? rateToTurnBy(wrapDegrees(ship.aim - ship.heading), parameters, dt)
                                         : turn.axis * parameters.turnRate;
    const double most = parameters.turnAcceleration * dt;
    ship.turning += std::clamp(wanted - ship.turning, -most, most);
    ship.heading = wrapDegrees(ship.heading + ship.turning * dt);
}

/// The velocity after one tick's `push` from the engine and `loss` to drag, which is drag times dt.
Vec2 draggedVelocity(Vec2 velocity, Vec2 push, double loss, DragLaw law)
{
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

Vec2 burnOf(const ShipMotion& ship, const ShipParameters& parameters)
{
    const Vec2 input = parameters.limitDiagonal ? limitLength(ship.throttle, 1) : ship.throttle;
    if (parameters.steering == Steering::Direct || input == Vec2(0.0))
        return input;
    const Vec2 forward = directionOf(ship.heading);
    const double ahead = input.y < 0 ? input.y * parameters.reverseThrust : input.y;
    return forward * ahead - leftOf(forward) * (input.x * parameters.strafeThrust);
}

} // namespace

Vec2 ShipMotion::pointAt(Vec2 onHull) const
{
    return onHull == Vec2(0.0) ? position : pointAt(onHull, directionOf(heading));
}

double rateToTurnBy(double degrees, const ShipParameters& parameters, double dt)
{
    double rate = std::abs(degrees) / dt;
    if (const double step = parameters.turnAcceleration * dt; step > rate * 1e-300) {
        // The rate falls by `step` in each of the `ticks` that follow, and those turns add up to `degrees`.
        const double ticks = std::floor((std::sqrt(1 + 8 * rate / step) - 1) / 2);
        rate = rate / (ticks + 1) + step * ticks / 2;
    }
    return std::copysign(std::min(rate, parameters.turnRate), degrees);
}

void turnShip(ShipMotion& ship, Turn turn, const ShipParameters& parameters, double dt)
{
    if (parameters.steering == Steering::Nose && parameters.turnAcceleration > 0) {
        turnGradually(ship, turn, parameters, dt);
    } else if (parameters.steering == Steering::Nose) {
        ship.turning = 0;
        ship.heading = turnedHeading(ship, turn, parameters.turnRate * dt);
    }
}

void steerShip(ShipMotion& ship, const Input& input, const ShipParameters& parameters, double dt)
{
    turnShip(ship, input.turn, parameters, dt);
    const double maxChange = parameters.inputRamp > 0 ? dt / parameters.inputRamp : infinity;
    ship.throttle = {rampedAxis(ship.throttle.x, input.thrust.x, maxChange),
                     rampedAxis(ship.throttle.y, input.thrust.y, maxChange)};
    ship.burn = burnOf(ship, parameters);

    const bool isBurning = ship.burn != Vec2(0.0);
    const double drag = parameters.dragWhen == DragWhen::Always || isBurning ? parameters.drag : 0;
    ship.velocity = draggedVelocity(ship.velocity, ship.burn * (parameters.thrust / parameters.mass * dt),
                                    drag * dt, parameters.dragLaw);
    if (parameters.brake > 0 && !isBurning)
        ship.velocity =
            limitLength(ship.velocity, std::max(0.0, glm::length(ship.velocity) - parameters.brake * dt));
    applySpeedLimit(ship, parameters);
}

void applySpeedLimit(ShipMotion& ship, const ShipParameters& parameters)
{
    if (parameters.limitSpeed)
        ship.velocity = limitLength(ship.velocity, parameters.maxSpeed);
}

} // namespace driftlab

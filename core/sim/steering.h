#pragma once

#include "model/input.h"
#include "model/ship_definition.h"

namespace driftlab {

/// Where a ship is and how it moves.
struct ShipMotion {
    Vec2 position{0.0};
    Vec2 velocity{0.0};
    double heading = 0;  ///< degrees
    double aim = 0;      ///< degrees
    double turning = 0;  ///< degrees/s, counter-clockwise; kept only where a turn takes time to build
    Vec2 throttle{0.0};  ///< the input axes after the ramp
    Vec2 burn{0.0};      ///< the engine's push in the last tick, on the world's axes; 1 is full thrust
    double lastTurn = 0; ///< degrees, in the last tick; kept only where thrust lags

    /// A point of the hull, given forward and to the left of its centre.
    Vec2 pointAt(Vec2 onHull) const;

    /// The same, for a caller that has the direction of the heading at hand.
    Vec2 pointAt(Vec2 onHull, Vec2 forward) const
    {
        return position + forward * onHull.x + leftOf(forward) * onHull.y;
    }
};

/// Turns the nose for one tick, if the ship steers by it.
void turnShip(ShipMotion& ship, Turn turn, const ShipParameters& parameters, double dt);

/// Turns the ship and changes its velocity for one tick. It does not move it.
void steerShip(ShipMotion& ship, const Input& input, const ShipParameters& parameters, double dt);

/// A soft limit does nothing here.
void applySpeedLimit(ShipMotion& ship, const ShipParameters& parameters);

/// The turning axis that brings the rate of turn nearest to `rate`, in degrees/s, in this tick.
double axisForRate(double rate, const ShipMotion& ship, const ShipParameters& parameters, double dt);

/// The degrees/s^2 with which the nose can always be stopped, or 0 if it stops at once.
double turnBrakingOf(const ShipParameters& parameters);

/// The fastest signed rate of turn, in degrees/s, from which the nose can still stop after `degrees`.
double rateToTurnBy(double degrees, const ShipParameters& parameters, double dt);

} // namespace driftlab

#pragma once

#include "model/ship_definition.h"

#include <algorithm>
#include <cmath>

namespace driftlab {

/// What a pilot knows of how its ship flies. All of a pilot's rules are ratios of these and of reach.
struct Handling {
    explicit Handling(const ShipDefinition& definition, double dt)
        : topSpeed(definition.ship.cruisingSpeed()),
          acceleration(definition.ship.thrust / definition.ship.mass),
          response(std::max({2 * dt, definition.ship.inputRamp, definition.pilot.reaction / 2}))
    {
        const ShipParameters& ship = definition.ship;
        constexpr double leastUsefulReverse = 0.3;
        constexpr double longestTurn = 1e6; // s; keeps a ship that cannot turn finite
        braking = acceleration;
        if (ship.steering != Steering::Nose)
            return;
        halfTurn = std::min(180 / ship.turnRate + (ship.turnAcceleration > 0
                                                       ? std::min(ship.turnRate / ship.turnAcceleration,
                                                                  2 * std::sqrt(180 / ship.turnAcceleration))
                                                       : 0),
                            longestTurn);
        const double backward = std::max(acceleration * ship.reverseThrust, ship.brake);
        mustTurnToBrake = backward < leastUsefulReverse * acceleration;
        braking = mustTurnToBrake ? acceleration : std::min(backward, acceleration);
    }

    /// The greatest speed at which it can close a gap and still stop at its end. Negative for a gap that is.
    double speedToClose(double gap) const
    {
        constexpr double reserve = 0.8; // of its braking, so that the rest can mend errors
        const double rate = reserve * braking;
        const double delay = 3 * response + (mustTurnToBrake ? halfTurn : 0);
        return std::copysign(std::sqrt(rate * rate * delay * delay + 2 * rate * std::abs(gap)) - rate * delay,
                             gap);
    }

    double topSpeed;     ///< u/s
    double acceleration; ///< u/s^2
    double response;     ///< s in which the pilot means to mend an error in its velocity
    double braking = 0;  ///< u/s^2
    double halfTurn = 0; ///< s to turn round
    bool mustTurnToBrake = false;
};

} // namespace driftlab

#pragma once

#include "math/vec.h"
#include "model/limits.h"
#include "model/trigger.h"

#include <bitset>
#include <cstdint>

namespace driftlab {

struct Aim {
    enum class Mode : std::uint8_t {
        Heading, ///< no aim has been given
        Angle,
        Lead,   ///< ahead of the nearest enemy on the ship's plane
        Direct, ///< straight at that enemy
        Target, ///< ahead of the target `index`, off by `angle`
        Ship,   ///< ahead of the ship `index`, off by `angle`
    };

    Mode mode = Mode::Heading;
    std::uint32_t index = 0;
    double angle = 0; ///< degrees
    bool isParallel =
        false; ///< the mounts follow the ship's aim, as they do a cursor, and work out no lead of their own

    static Aim at(double degrees) { return {.mode = Mode::Angle, .angle = degrees}; }
    static Aim onTarget(std::uint32_t target, double error) { return {Mode::Target, target, error}; }
    bool namesAnEnemy() const { return mode == Mode::Target || mode == Mode::Ship; }

    bool operator==(const Aim&) const = default;
};

struct Turn {
    double axis = 0; ///< -1..1, counter-clockwise
    bool towardAim = false;

    bool operator==(const Turn&) const = default;
};

/// Where a pilot believes its enemy to be, and the velocity to lead it by.
struct AimPoint {
    Vec2 position{0.0};
    Vec2 velocity{0.0};

    bool operator==(const AimPoint&) const = default;
};

/// What is asked of a ship during one tick.
struct Input {
    Vec2 thrust{0.0}; ///< -1..1 on each axis
    Turn turn;
    Aim aim;
    TriggerSet held;
    bool autopilot = false; ///< the ship's own pilot chooses all the rest

    // Only a pilot sets these, so they are never logged.
    std::optional<AimPoint> aimPoint;     ///< stands in for the enemy that the aim names
    std::optional<double> aimSweep;       ///< degrees to add to the last tick's aims, in place of new leads
    std::bitset<limits::mounts> withheld; ///< mounts that stay silent although their trigger is held
    std::optional<std::uint32_t> missileTarget; ///< the locked body that missiles go for

    bool operator==(const Input&) const = default;
};

} // namespace driftlab

#pragma once

#include "math/vec.h"

#include <cstdint>

namespace driftlab {

enum class Collision : std::uint8_t { Swept, Point };
enum class PollingMethod : std::uint8_t { Grid, AllPairs };
enum class ArenaKind : std::uint8_t { Open, Wrap, Walls };
enum class ArmourRule : std::uint8_t { Flat, Percent, Ratio };

struct WorldParameters {
    double tickRate = 100; ///< Hz
    Collision collision = Collision::Swept;
    ArenaKind arena = ArenaKind::Open;
    double width = 2000;  ///< u
    double height = 1200; ///< u
    ArmourRule armourRule = ArmourRule::Flat;
    bool shipsCollide = false;
    double bounce = 1; ///< share of the closing speed

    double dt() const { return 1 / tickRate; }

    bool operator==(const WorldParameters&) const = default;
};

struct PollingParameters {
    PollingMethod method = PollingMethod::Grid;
    double cellSize = 0; ///< u; 0 is automatic

    bool operator==(const PollingParameters&) const = default;
};

struct TargetParameters {
    double radius = 10; ///< u
    double health = 1;
    double acceleration = 100; ///< u/s^2
    double maxSpeed = 200;     ///< u/s
    double reaction = 0.25;    ///< s
    double damage = 0;         ///< to a ship that it touches

    bool operator==(const TargetParameters&) const = default;
};

/// A still disc that is solid to everything.
struct Obstacle {
    Vec2 position{0.0};
    double radius = 50; ///< u
    double gravity = 0; ///< u/s^2 at its surface
    double damage = 0;  ///< to a ship that meets it at that ship's max speed

    bool operator==(const Obstacle&) const = default;
};

/// The values that belong to no ship or weapon.
struct Rules {
    TargetParameters target;
    WorldParameters world;
    PollingParameters polling;

    bool operator==(const Rules&) const = default;
};

} // namespace driftlab

#pragma once

#include "analysis/intercept.h"

// What will happen to a ship and its projectiles if every other body keeps its velocity. Each forecast limits
// its own work and its length to what a view can show, whatever the size of the scene.
namespace driftlab {

struct TargetIntercepts {
    std::uint32_t target = 0;
    std::vector<Intercept> solutions;
};

struct Impact {
    double time = 0; ///< s from now
    Vec2 point{0.0}; ///< where the shot will be
    std::uint32_t target = 0;
};

struct ShotPath {
    Vec2 end{0.0};
    std::optional<Impact> impact;
};

/// Where a ship goes if the designer lets go now. It ends early at an obstacle.
struct Coasting {
    std::vector<Vec2> path;    ///< from where it is, a few points a second
    std::vector<Vec2> seconds; ///< after each whole one
    bool meetsObstacle = false;
};

struct Circle {
    Vec2 centre{0.0};
    double radius = 0;
};

struct MissileOutlook {
    std::size_t missile = 0;
    std::vector<Vec3> path;        ///< from where it is to where it hits or expires
    std::optional<double> hitTime; ///< s from now
};

/// A rectangle of grid cells.
struct CellBlock {
    Vec2 low{0.0};
    Vec2 high{0.0};
    double cellSize = 0;
};

/// For the nearest few enemies that can be seen on the ship's plane, nearest first; but `focus` leads if it
/// is one. A beam's take no time, and a missile's are the soonest possible.
std::vector<TargetIntercepts> forecastIntercepts(const World& world, const Muzzle& muzzle,
                                                 const WeaponDefinition& weapon,
                                                 std::optional<std::uint32_t> focus);

/// The path of a shot or a beam that is fired now along `angle`, before spread. An obstacle ends it.
ShotPath forecastShot(const World& world, const Muzzle& muzzle, const WeaponDefinition& weapon, double angle);

/// Where the weapon, fired now in any direction, would give out.
Circle weaponReach(const Muzzle& muzzle, const WeaponDefinition& weapon);

/// The hits of the ship's shots in flight, soonest first. A shot at a target that will be dead by then flies
/// on.
std::vector<Impact> forecastImpacts(const World& world, const Ship& ship);

/// For the next few seconds, under gravity.
Coasting forecastCoasting(const World& world, const Ship& ship);

/// Flies the oldest homing missiles to their end, under their own guidance.
std::vector<MissileOutlook> forecastMissiles(const World& world, const Ship& ship);

/// The cells that the grid would fill for the next tick, one block for each target.
std::vector<CellBlock> occupiedCells(const World& world);

} // namespace driftlab

#pragma once

#include "sim/workspace.h"

// While contacts are resolved, each projectile that can be shot down has a body after the ships', so that
// shots, beams and blasts meet it as they meet all else. The shots come first.
namespace driftlab {

void exposeProjectiles(World& world, Workspace& workspace);

// The body that a projectile has been given, if any.
std::optional<std::size_t> exposedBodyOfShot(const World& world, std::size_t shot,
                                             const Workspace& workspace);
std::optional<std::size_t> exposedBodyOfMissile(const World& world, std::size_t missile,
                                                const Workspace& workspace);

/// The projectile behind one of those bodies.
struct ExposedProjectile {
    ExposedProjectile(const World& world, std::uint32_t body, const Workspace& workspace);

    double& damageTaken(World& world) const;
    void spend(World& world) const;

    bool isShot = false;
    std::uint32_t index = 0; ///< among the shots or the missiles
    std::uint32_t source = 0;
    std::uint64_t serial = 0;
};

/// Tells a body's present life, or an exposed projectile, from every other in the flight.
std::uint64_t lastingNameOf(const World& world, std::uint32_t body, const Workspace& workspace);

} // namespace driftlab

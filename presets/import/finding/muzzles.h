#pragma once

#include "import/finding/assembly.h"

// Where the nodes of an assembly stand, and where its shots start.
namespace driftlab {

/// The root of a resource stands where what refers to it does.
NodePose poseWithin(const NodePose& outer, const Assembly& child);

/// Visits it and all within it, but not the insides of its projectiles.
void forEachAssembly(const Assembly& assembly, const NodePose& pose,
                     const std::function<void(const Assembly&, const NodePose&)>& visit);

bool isMuzzle(const Assembly& assembly);

/// There must be at least one. It is turned only if it is the only one, and the `script` that fires, which
/// may be null, gives its shots a muzzle's rotation.
NodePose middleOf(std::span<const NodePose> muzzles, const GameScript* script);

/// Where the shots of a weapon that stands at `pose` start: at its muzzles, or else at what makes them.
NodePose firingPoseOf(const Assembly& weapon, const NodePose& pose);

} // namespace driftlab

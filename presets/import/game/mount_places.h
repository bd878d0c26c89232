#pragma once

#include "import/finding/found_roster.h"
#include "import/game/row_design.h"

namespace driftlab {

/// Gives the positions and angles that mounts have in their scenes and prefabs, and links them.
class MountPlaces {
public:
    explicit MountPlaces(const FoundRoster& roster);

    /// For one mount of the ship, whose `pose` is as mountPosesOf() gives it.
    std::array<FoundValue, 3> valuesOf(const Found& ship, std::uint32_t mount, const NodePose& pose) const;

private:
    const PositionField* fieldToWrite(const NodePose& pose, int axis) const;
    void link(FoundValue& value, const NodePose& pose, int axis) const;
    void linkAngle(FoundValue& value, const NodePose& pose) const;

    std::map<const GameField*, int> m_mountsMoved; ///< by each field, over all ships
};

} // namespace driftlab

#include "import/game/mount_places.h"

#include "math/angles.h"
#include "math/rounding.h"

#include <ranges>

namespace driftlab {
namespace {

/// How far one unit of the field moves a mount along that axis. Files give a quarter turn only roughly,
/// as 1.5708.
double shareOf(const PositionField& field, int axis)
{
    constexpr double leastShare = 1e-4;
    const double share = field.direction[axis];
    return std::abs(share) <= leastShare * glm::length(field.direction) ? 0 : roundToDigits(share, 7);
}

GameValue valueOf(const PositionField& part)
{
    return {part.field->name, part.file, part.field->line, part.field->value, part.field};
}

} // namespace

MountPlaces::MountPlaces(const FoundRoster& roster)
{
    for (const Found& ship : roster) {
        for (const FoundMount& mount : ship.mounts) {
            const NodePose pose = mount.pose.value_or(NodePose());
            for (const PositionField& part : pose.fields)
                ++m_mountsMoved[part.field];
            for (const GameValue& turn : pose.turns)
                ++m_mountsMoved[turn.field];
        }
    }
}

std::array<FoundValue, 3> MountPlaces::valuesOf(const Found& ship, std::uint32_t mount,
                                                const NodePose& pose) const
{
    const auto inward = pose.fields | std::views::reverse;
    const auto innermost =
        std::ranges::find_if(inward, [](const PositionField& part) { return part.field->value != 0; });
    const bool isSet = innermost != inward.end();
    const auto found = [&](const char* row, double value) {
        const Key key(row, {}, mount);
        return FoundValue{.key = key,
                          .value = key.spec().nearestValid(value),
                          .file = (isSet ? innermost->file : ship.thing->file)->path.toStdString(),
                          .line = isSet ? innermost->field->line : 0};
    };
    std::array values{
        found("mounts.position.0", roundToDigits(pose.position.x, 4)),
        found("mounts.position.1", roundToDigits(pose.position.y, 4)),
        found("mounts.angle", wrapDegrees(std::round(pose.angle / radiansPerDegree * 100) / 100))};
    link(values[0], pose, 0);
    link(values[1], pose, 1);
    linkAngle(values[2], pose);
    return values;
}

/// Of those that move it along that axis alone, the one that moves the fewest other mounts. Then one in the
/// ship's file comes before one in its gun's, and a muzzle's before that of a node which holds more. Null if
/// there is none.
const PositionField* MountPlaces::fieldToWrite(const NodePose& pose, int axis) const
{
    const auto rank = [&](const PositionField& part) {
        return std::pair(m_mountsMoved.at(part.field), part.file != pose.fields.front().file);
    };
    const PositionField* best = nullptr;
    for (const PositionField& part : pose.fields)
        if (shareOf(part, axis) != 0 && shareOf(part, 1 - axis) == 0 &&
            (best == nullptr || rank(part) <= rank(*best)))
            best = &part;
    return pose.isAMiddle ? nullptr : best;
}

void MountPlaces::link(FoundValue& value, const NodePose& pose, int axis) const
{
    const PositionField* written = fieldToWrite(pose, axis);
    if (written == nullptr)
        return;
    std::deque<GameValue> numbers{valueOf(*written)};
    std::vector<std::pair<const GameValue*, double>> addends{{&numbers.front(), shareOf(*written, axis)}};
    for (const PositionField& part : pose.fields)
        if (&part != written && shareOf(part, axis) != 0)
            addends.emplace_back(&numbers.emplace_back(valueOf(part)), shareOf(part, axis));
    if (std::optional<BoundFormula> sum = sumOfValues(addends); sum && value.key.spec().accepts(sum->value)) {
        value.value = roundToDigits(sum->value, 15);
        value.takeOriginOf(std::move(*sum));
    }
}

/// To the innermost of the rotations that turn the fewest other mounts.
void MountPlaces::linkAngle(FoundValue& value, const NodePose& pose) const
{
    if (pose.turns.empty())
        return;
    std::vector<std::pair<const GameValue*, double>> addends;
    GameValue rest{.number = value.value}; // whole turns, the way that shots are drawn, and rounding
    for (const GameValue& turn : pose.turns | std::views::reverse) {
        addends.emplace_back(&turn, 1);
        rest.number = rest.number.value_or(0) - turn.number.value_or(0) * turn.factor;
    }
    std::ranges::stable_sort(addends, {},
                             [this](const auto& each) { return m_mountsMoved.at(each.first->field); });
    addends.emplace_back(&rest, 1);
    if (std::optional<BoundFormula> sum = sumOfValues(addends))
        value.takeOriginOf(std::move(*sum));
}

} // namespace driftlab

#include "import/folder/vector_speeds.h"

#include "links/field_names.h"

#include <map>

namespace driftlab {
namespace {

using VectorParts = std::map<char, const GameValue*>; ///< by axis

/// By name. A Godot scene has `velocity:x`, which overrides the table of x and y that a script or a prefab
/// has.
std::map<std::string_view, VectorParts> vectorsIn(const GameNode& node)
{
    std::map<std::string_view, VectorParts> vectors;
    const auto add = [&vectors](const GameValue& part) {
        std::string_view path = part.field->path; // which outlives the node, unlike a table's name
        const char axis = path.back();
        path.remove_suffix(std::min<std::size_t>(2, path.size()));
        vectors[declaredName(path.substr(path.rfind('.') + 1))][axis] = &part;
    };
    for (const GameNode& table : node.children)
        for (const GameValue& part : table.values)
            if (table.type.empty() && part.field != nullptr &&
                (part.name == "x" || part.name == "y" || part.name == "z"))
                add(part);
    for (const GameValue& part : node.values)
        if (part.field != nullptr && part.name.find(':') + 2 == part.name.size() && part.name.size() > 2)
            add(part);
    return vectors;
}

/// Nothing if it is 0, or is a different speed for each axis.
std::optional<GameValue> speedOf(VectorParts parts, bool isAVelocity)
{
    std::erase_if(parts, [](const auto& part) { return part.second->number == 0.0; });
    if (parts.empty())
        return std::nullopt;
    GameValue speed = *parts.begin()->second;
    const double first = speed.number.value_or(0);
    if (parts.size() == 1) {
        speed.factor = first < 0 ? -1 : 1;
        return speed;
    }
    double length = 0;
    for (const auto& [axis, part] : parts) {
        if (!isAVelocity && part->number != first)
            return std::nullopt;
        length = std::hypot(length, part->number.value_or(0));
    }
    speed.number = isAVelocity ? length : std::abs(first);
    speed.field = nullptr;
    return speed;
}

bool isCalledASpeed(const GameValue& value)
{
    return value.number && hasWord(wordsOf(value.name), "speed");
}

} // namespace

void addVectorSpeeds(GameNode& node)
{
    if (node.script == nullptr && node.value("linear_velocity") == nullptr)
        return;
    for (GameValue& value : node.values)
        if (value.number.value_or(0) < 0 && wordsOf(value.name).endsWith(u"speed"))
            value.factor = -1;
    std::vector<GameValue> speeds;
    for (const auto& [name, parts] : vectorsIn(node)) {
        const QString words = wordsOf(name);
        const bool isAVelocity = words.endsWith(u"velocity");
        std::optional<GameValue> speed =
            isAVelocity || words.endsWith(u"speed") ? speedOf(parts, isAVelocity) : std::nullopt;
        const bool isItsOwn = words == u"velocity" || words == u"linear velocity";
        // Beside a speed, a velocity is only the direction to start in.
        if (!speed || (isItsOwn && std::ranges::any_of(node.values, isCalledASpeed)))
            continue;
        speed->name = isItsOwn ? "speed" : name;
        speed->isDefault = true;
        speeds.push_back(*speed);
    }
    node.values.insert(node.values.end(), speeds.begin(), speeds.end());
}

} // namespace driftlab

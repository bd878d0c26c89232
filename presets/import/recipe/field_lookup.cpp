#include "import/recipe/field_lookup.h"

namespace driftlab {
namespace {

/// A name such as `weapon.damage.2`, in its pieces.
struct FieldName {
    explicit FieldName(std::string_view name) : isAtTheTop(name.starts_with('.'))
    {
        for (name.remove_prefix(isAtTheTop ? 1 : 0); !name.empty();
             name.remove_prefix(std::min(steps.back().size() + 1, name.size())))
            steps.push_back(name.substr(0, name.find('.')));
        if (const int given = steps.size() > 1 ? QByteArrayView(steps.back()).toInt() : 0; given > 0) {
            number = given;
            steps.pop_back();
        }
    }

    bool isAtTheTop;
    std::vector<std::string_view> steps;
    int number = 1; ///< among the values of that name
};

bool answersTo(const GameNode& node, std::string_view step)
{
    return isSameName(node.name, step) || isSameName(labelOf(node), step) || isSameName(node.type, step);
}

/// One that is spelled exactly so comes first, since a script may have both `health` and `_health`.
const GameValue* valueIn(const GameNode& node, std::string_view name, int number, bool isNumber)
{
    const bool isExact = node.value(name) != nullptr;
    for (const GameValue& value : node.values)
        if ((isNumber ? value.number.has_value() : !value.text.empty()) &&
            (isExact ? value.name == name : isSameName(value.name, name)) && --number == 0)
            return &value;
    return nullptr;
}

/// The last step is the value, and the one before that its node. Other steps are nodes anywhere above.
const GameValue* findWithin(const GameNode& root, std::span<const std::string_view> steps,
                            const FieldName& name, bool isNumber)
{
    if (steps.empty())
        return nullptr;
    const auto nodeSteps = steps.first(steps.size() - 1);
    std::vector<std::pair<const GameNode*, std::size_t>> waiting{{&root, 0}}; // and the steps taken above it
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        auto [node, taken] = waiting[next];
        const bool takesOne = taken < nodeSteps.size() && answersTo(*node, nodeSteps[taken]);
        const bool isHolder = nodeSteps.empty() || (takesOne && taken + 1 == nodeSteps.size());
        if (const GameValue* value = isHolder ? valueIn(*node, steps.back(), name.number, isNumber) : nullptr)
            return value;
        if (name.isAtTheTop && (isHolder || (node != &root && !takesOne)))
            continue;
        for (const GameNode& child : node->children)
            waiting.emplace_back(&child, taken + (takesOne && !isHolder ? 1 : 0));
    }
    return nullptr;
}

/// Where the first step is a text that names another thing, the other steps are looked for in that.
const GameValue* findThrough(const GameNode& root, std::span<const std::string_view> steps,
                             const FieldName& name, bool isNumber, const Game& game)
{
    if (const GameValue* own = findWithin(root, steps, name, isNumber))
        return own;
    constexpr std::size_t mostSteps = 4;
    const GameValue* reference = steps.size() > 1 && steps.size() <= mostSteps
                                     ? findWithin(root, steps.first(1), FieldName(""), false)
                                     : nullptr;
    if (reference != nullptr)
        for (const GameThing* thing : game.named(reference->text))
            if (const GameValue* value = findThrough(thing->root, steps.subspan(1), name, isNumber, game))
                return value;
    return nullptr;
}

const GameValue* findValue(const std::string& text, const FormulaScope& scope, bool isNumber)
{
    const FieldName name(text);
    for (const GameNode* node : scope.nodes)
        if (const GameValue* value = findThrough(*node, name.steps, name, isNumber, *scope.game))
            return value;
    return nullptr;
}

} // namespace

const GameValue* findNumber(const std::string& name, const FormulaScope& scope)
{
    return findValue(name, scope, true);
}

const GameValue* findText(const std::string& name, const FormulaScope& scope)
{
    return findValue(name, scope, false);
}

const GameValue* findLargest(const std::string& ending, const FormulaScope& scope)
{
    const GameValue* largest = nullptr;
    scope.nodes.front()->forEachNode([&](const GameNode& node) {
        for (const GameValue& value : node.values)
            if (value.number && value.name.size() >= ending.size() &&
                isSameName(value.name.substr(value.name.size() - ending.size()), ending) &&
                (largest == nullptr || value.number > largest->number))
                largest = &value;
    });
    return largest;
}

bool isThere(const std::string& name, const FormulaScope& scope)
{
    const GameValue* number = findNumber(name, scope);
    return number != nullptr ? number->number != 0.0 : findText(name, scope) != nullptr;
}

} // namespace driftlab

#include "links/readers/value_tree.h"

#include "links/readers/game_field.h"

#include <map>
#include <utility>

namespace driftlab {
namespace {

/// How many numbers have that `spelling`, plain or quoted, without any that name an item.
std::size_t countNumbers(const ValueNode& node, std::string_view ValueNode::* spelling)
{
    const std::string_view text = node.*spelling;
    std::size_t count =
        !text.empty() && readNumberLiteral(text) && std::ranges::count(itemKeys, node.key) == 0 ? 1 : 0;
    for (const ValueNode& child : node.children)
        count += countNumbers(child, spelling);
    return count;
}

void unquoteNumbers(ValueNode& node)
{
    if (readNumberLiteral(node.quoted))
        node.source = node.quoted;
    std::ranges::for_each(node.children, unquoteNumbers);
}

} // namespace

std::string ValueNode::stepAt(std::size_t index) const
{
    for (const std::string_view name : itemKeys)
        if (const std::string identity = textOf(name); !identity.empty())
            return std::string("[").append(name).append("=").append(addressPart(identity)).append("]");
    return std::string("[").append(std::to_string(index)).append("]");
}

void gatherRepeatedKeys(ValueNode& map)
{
    std::map<std::string, std::pair<std::size_t, bool>> firsts; // its place, and whether it is gathered yet
    for (ValueNode& member : std::exchange(map.children, {})) {
        const auto [first, isNew] = firsts.try_emplace(member.key, map.children.size(), false);
        if (isNew) {
            map.children.push_back(std::move(member));
            continue;
        }
        ValueNode& list = map.children[first->second.first];
        if (!std::exchange(first->second.second, true)) {
            ValueNode item = std::exchange(list, {.kind = ValueNode::Kind::List, .key = member.key});
            list.children.emplace_back(std::move(item)).key.clear();
        }
        list.children.emplace_back(std::move(member)).key.clear();
    }
}

void unquoteNumbersIfUsual(ValueNode& root)
{
    const std::size_t quoted = countNumbers(root, &ValueNode::quoted);
    if (quoted > 0 && quoted > countNumbers(root, &ValueNode::source))
        unquoteNumbers(root);
}

} // namespace driftlab

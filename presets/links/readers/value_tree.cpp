#include "links/readers/value_tree.h"

#include "links/readers/game_field.h"

#include <map>
#include <utility>

namespace driftlab {
namespace {

/// Those in quotes less the plain ones, without any that name an item.
int surplusOfQuotedNumbers(const ValueNode& node)
{
    int surplus = 0;
    if (std::ranges::count(itemKeys, node.key) == 0)
        surplus = (readNumberLiteral(node.quoted) ? 1 : 0) - (readNumberLiteral(node.source) ? 1 : 0);
    for (const ValueNode& child : node.children)
        surplus += surplusOfQuotedNumbers(child);
    return surplus;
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
    if (surplusOfQuotedNumbers(root) > 0)
        unquoteNumbers(root);
}

} // namespace driftlab

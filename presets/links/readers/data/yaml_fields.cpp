#include "links/readers/data/yaml_tree.h"
#include "links/readers/scripts/script_values.h"

#include <set>

namespace driftlab {
namespace {

/// Whether each item has a `type` of its own and no name, as the components of an entity do.
bool listsComponents(const ValueNode& node)
{
    std::set<std::string> types;
    const auto isComponent = [&types](const ValueNode& item) {
        const std::string type = item.textOf("type");
        return !type.empty() && std::isalpha(static_cast<unsigned char>(type.front())) != 0 &&
               types.insert(type).second &&
               std::ranges::find_first_of(item.children, itemKeys, {}, &ValueNode::key) ==
                   item.children.end();
    };
    return node.kind == ValueNode::Kind::List && std::ranges::all_of(node.children, isComponent);
}

/// So that a component is found again by its type, and a parent's merges with its child's.
void keyComponentsByType(ValueNode& node)
{
    for (ValueNode& child : node.children) {
        if (!child.children.empty() && listsComponents(child)) {
            child.kind = ValueNode::Kind::Map;
            for (ValueNode& component : child.children)
                component.key = component.textOf("type");
        }
        keyComponentsByType(child);
    }
}

} // namespace

GameReading readYaml(std::string_view text)
{
    ValueNode root{.kind = ValueNode::Kind::List, .children = parseYaml(text, 1, YamlAliases::ReadAsNames)};
    std::erase_if(root.children, [](const ValueNode& document) { return document.children.empty(); });
    for (ValueNode& document : root.children)
        keyComponentsByType(document);
    unquoteNumbersIfUsual(root);
    return readingOfData(root.children.size() == 1 ? root.children.front() : root, text);
}

} // namespace driftlab

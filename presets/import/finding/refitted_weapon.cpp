#include "import/finding/refitted_weapon.h"

namespace driftlab {
namespace {

/// Among the node's values of its name, from 0.
std::ptrdiff_t placeInList(const GameValue& item, const GameNode& node)
{
    return std::ranges::count(node.values.data(), &item, item.name, &GameValue::name);
}

void takeRacksNumbers(GameNode& node, const NodeContext& context, const NodeContext& rack,
                      std::ptrdiff_t slot, FieldMeanings& meanings)
{
    // With its own value of the enum, the copy would seem to be a rack too.
    std::erase_if(node.values, [&node](const GameValue& value) {
        return node.script != nullptr && value.number && !node.script->weaponEnumOf(value.name).empty();
    });
    for (GameValue& own : node.values) {
        const NameMeaning wanted = meanings.of(own, context, Subject::Weapon);
        for (const GameValue& given : rack.node->values) {
            const NameMeaning meaning = meanings.of(given, rack, Subject::ShipsWeapon);
            if (wanted.parameter != nullptr && meaning.parameter == wanted.parameter &&
                meaning.habit == wanted.habit && placeInList(given, *rack.node) <= slot) {
                const std::string_view name = own.name;
                own = given;
                own.name = name;
            }
        }
    }
    for (GameNode& child : node.children)
        takeRacksNumbers(child, NodeContext(context, child, child.name), rack, slot, meanings);
}

} // namespace

GameThing refittedWeapon(const GameThing& weapon, const GameValue& choice, const NodeContext& rack,
                         const GameThing& ship, FieldMeanings& meanings)
{
    const std::ptrdiff_t slot = placeInList(choice, *rack.node);
    const std::string name = ship.name + ' ' + weapon.name + (slot > 0 ? ' ' + std::to_string(slot + 1) : "");
    GameThing copy{.id = name,
                   .name = name,
                   .list = weapon.list,
                   .file = ship.file,
                   .root = weapon.root,
                   .isScene = weapon.isScene};
    takeRacksNumbers(copy.root, NodeContext(copy.root), rack, slot, meanings);
    return copy;
}

} // namespace driftlab

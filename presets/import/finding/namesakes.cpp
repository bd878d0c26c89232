#include "import/finding/namesakes.h"

namespace driftlab {

std::set<const GameThing*> thingsReferredTo(const Game& game)
{
    std::set<const GameThing*> used;
    const auto addTargetsOf = [&](const GameNode& node) {
        used.insert(node.source);
        for (const GameValue& value : node.values)
            used.insert(game.thingOf(value));
    };
    for (const GameThing* thing : game.things())
        thing->root.forEachNode(addTargetsOf);
    for (const auto& [file, script] : game.scripts()) { // an autoload is in no scene
        GameNode defaults;
        script.addDefaultsTo(defaults);
        defaults.forEachNode(addTargetsOf);
    }
    return used;
}

std::map<const GameThing*, Namesake> namesakesAmong(std::span<const GameThing* const> ships, const Game& game)
{
    std::map<std::pair<std::string, std::set<const GameScript*>>, std::vector<const GameThing*>> sets;
    for (const GameThing* ship : ships) {
        std::set<const GameScript*> scripts;
        ship->root.forEachNode([&scripts](const GameNode& node) { scripts.insert(node.script); });
        sets[{ship->name, std::move(scripts)}].push_back(ship);
    }
    if (sets.size() == ships.size())
        return {};
    const std::set<const GameThing*> used = thingsReferredTo(game);
    std::map<const GameThing*, Namesake> namesakes;
    for (auto& [key, set] : sets) {
        std::ranges::stable_partition(set, [&used](const GameThing* ship) { return used.contains(ship); });
        for (const GameThing* ship : std::span(set).subspan(1))
            namesakes[ship] = {set.front(), used.contains(set.front()) && !used.contains(ship)};
    }
    return namesakes;
}

} // namespace driftlab

#include "import/finding/namesakes.h"

namespace driftlab {

void forEachTargetOf(const GameNode& root, const Game& game,
                     const std::function<void(const GameThing&)>& visit)
{
    root.forEachNode([&](const GameNode& node) {
        if (node.source != nullptr)
            visit(*node.source);
        for (const GameValue& value : node.values)
            if (const GameThing* target = game.thingOf(value))
                visit(*target);
    });
}

std::set<const GameThing*> thingsReferredTo(const Game& game)
{
    std::set<const GameThing*> used;
    for (const GameThing* thing : game.things())
        forEachTargetOf(thing->root, game, [&](const GameThing& target) {
            if (&target != thing->parent)
                used.insert(&target);
        });
    for (const auto& [file, script] : game.scripts()) { // an autoload is in no scene
        GameNode defaults;
        script.addDefaultsTo(defaults);
        forEachTargetOf(defaults, game, [&used](const GameThing& target) { used.insert(&target); });
    }
    return used;
}

std::map<const GameThing*, Namesake> namesakesAmong(std::span<const GameThing* const> ships,
                                                    const std::set<const GameThing*>& used)
{
    std::map<std::pair<std::string, std::set<const GameScript*>>, std::vector<const GameThing*>> sets;
    for (const GameThing* ship : ships) {
        std::set<const GameScript*> scripts;
        ship->root.forEachNode([&scripts](const GameNode& node) { scripts.insert(node.script); });
        sets[{ship->name, std::move(scripts)}].push_back(ship);
    }
    std::map<const GameThing*, Namesake> namesakes;
    for (auto& [key, set] : sets) {
        std::ranges::stable_partition(set, [&used](const GameThing* ship) { return used.contains(ship); });
        for (const GameThing* ship : std::span(set).subspan(1))
            namesakes[ship] = {set.front(), used.contains(set.front()) && !used.contains(ship)};
    }
    return namesakes;
}

} // namespace driftlab

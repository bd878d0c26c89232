#include "import/finding/ship_candidates.h"

#include "import/finding/namesakes.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

/// The script by which the player moves it. Null if there is none.
const GameScript* steeringOf(const ShipCandidate& ship)
{
    const GameScript* steering = nullptr;
    ship.pieces.view.forEachNode([&steering](const GameNode& node) {
        if (steering == nullptr && node.script != nullptr && node.script->moves() &&
            node.script->readsControls())
            steering = node.script;
    });
    return steering;
}

bool isOfAPlugIn(const GameThing& thing)
{
    static const QRegularExpression folder(
        QStringLiteral("(?:^|/)(?:Assets/(?:Plugins|Samples)|Examples|addons)/"));
    return thing.file->path.contains(folder);
}

bool isAPlayer(const ShipCandidate& ship)
{
    return steeringOf(ship) != nullptr || nameHas(ship.name.empty() ? ship.thing->name : ship.name, "player");
}

bool namesClass(const GameNode& root, const GameScript& named)
{
    const QString name = QString::fromStdString(' ' + named.name() + ' ');
    bool does = false;
    root.forEachNode([&](const GameNode& node) {
        does = does || (node.script != nullptr && node.script->code().contains(name));
    });
    return does;
}

/// All that the levels of a Unity build lead to, and all that its code can load by name. Empty if that cannot
/// be told.
std::set<const GameThing*> thingsInBuild(const Game& game)
{
    const std::set<const FolderFile*> levels = game.folder().builtLevels();
    std::vector<const GameThing*> waiting;
    for (const GameThing* thing : game.things()) {
        const QString path = u'/' + thing->file->path;
        if (levels.empty() || path.contains(u"/AddressableAssetsData/"))
            return {};
        if (levels.contains(thing->file) || path.contains(u"/Resources/"))
            waiting.push_back(thing);
    }
    std::set<const GameThing*> built;
    while (!waiting.empty()) {
        const GameThing* thing = waiting.back();
        waiting.pop_back();
        if (built.insert(thing).second)
            forEachTargetOf(thing->root, game,
                            [&waiting](const GameThing& target) { waiting.push_back(&target); });
    }
    return built;
}

class ExtraShips {
public:
    ExtraShips(std::vector<ShipCandidate>& ships, const Game& game)
        : m_ships(&ships), m_game(&game), m_used(thingsReferredTo(game))
    {
    }

    std::vector<PassedOver> run(std::span<const RecipeThing> notShips)
    {
        dropByRecipe(notShips);
        dropPlugInsSamples();
        dropUnusedCopies();
        dropLevelsOwnPlayers();
        dropBlanksForRows();
        dropUnbuiltPlayers();
        markBareBases();
        doubtRivalPlayers();
        settleChosen();
        return std::move(m_dropped);
    }

private:
    using Reason = PassedOver::Reason;

    /// `rivalOf` gives the file of the ship that flies in its place, or null to keep it.
    void drop(Reason reason, const std::function<const FolderFile*(const ShipCandidate&)>& rivalOf)
    {
        for (ShipCandidate& each : std::exchange(*m_ships, {})) {
            if (const FolderFile* rival = each.isChosen ? nullptr : rivalOf(each))
                m_dropped.push_back(
                    {each.thing->file, recipeThingOf(*each.thing, each.name).id, reason, rival});
            else
                m_ships->push_back(std::move(each));
        }
    }

    void dropByRecipe(std::span<const RecipeThing> notShips)
    {
        drop(Reason::ByRecipe, [notShips](const ShipCandidate& each) {
            return std::ranges::count(notShips, recipeThingOf(*each.thing, each.name)) > 0 ? each.thing->file
                                                                                           : nullptr;
        });
    }

    /// A library may come with a sample game, which the game's own files do not refer to.
    void dropPlugInsSamples()
    {
        const auto own = std::ranges::find_if(
            *m_ships, [](const ShipCandidate& each) { return !isOfAPlugIn(*each.thing); });
        const FolderFile* ownShip = own != m_ships->end() ? own->thing->file : nullptr;
        std::set<const GameThing*> borrowed;
        for (const GameThing* thing : m_game->things())
            if (!isOfAPlugIn(*thing))
                forEachTargetOf(thing->root, *m_game,
                                [&borrowed](const GameThing& target) { borrowed.insert(&target); });
        drop(Reason::Sample, [&](const ShipCandidate& each) {
            return isOfAPlugIn(*each.thing) && !borrowed.contains(each.thing) ? ownShip : nullptr;
        });
    }

    void dropUnusedCopies()
    {
        std::vector<const GameThing*> scenes;
        for (const ShipCandidate& each : *m_ships)
            if (each.name.empty() && each.thing->isScene &&
                each.thing->parent == nullptr) // a variant is meant
                scenes.push_back(each.thing);
        const std::map<const GameThing*, Namesake> namesakes = namesakesAmong(scenes, m_used);
        for (ShipCandidate& each : *m_ships)
            if (const auto found = namesakes.find(each.thing); found != namesakes.end())
                each.namesake = found->second.other->file;
        drop(Reason::UnusedCopy, [&namesakes](const ShipCandidate& each) {
            return each.namesake != nullptr && namesakes.at(each.thing).isUnused ? each.namesake : nullptr;
        });
    }

    /// A level for trying things out often has a player that was put together there, and not the game's own.
    void dropLevelsOwnPlayers()
    {
        std::map<const GameScript*, const FolderFile*> players; // by what steers them
        for (const ShipCandidate& each : *m_ships)
            if (each.name.empty() && m_used.contains(each.thing) && steeringOf(each) != nullptr)
                players.emplace(steeringOf(each), each.thing->file);
        drop(Reason::LevelsPlayer, [&players](const ShipCandidate& each) {
            return each.name.empty() ? nullptr : players[steeringOf(each)];
        });
    }

    /// The game makes the heirs of such a scene, and never the scene itself.
    void markBareBases()
    {
        std::set<const GameThing*> bases;
        for (const ShipCandidate& each : *m_ships)
            if (each.name.empty() && each.thing->isScene && m_used.contains(each.thing))
                for (const GameThing* base = each.thing->parent; base != nullptr; base = base->parent)
                    bases.insert(base);
        for (ShipCandidate& each : *m_ships)
            each.isTemplate = each.name.empty() && !m_used.contains(each.thing) && bases.contains(each.thing);
    }

    /// Where rows or resources are the ships, a scene with no health is what one of them is put into, if it
    /// has no gun either or if its script takes such a resource.
    void dropBlanksForRows()
    {
        std::map<const GameScript*, const FolderFile*> rows; // by class; null for data
        for (const ShipCandidate& each : *m_ships)
            if (!each.thing->isScene && each.pieces.traits.health && !each.pieces.guns.empty())
                rows.emplace(each.thing->isData ? nullptr : each.thing->root.script, each.thing->file);
        drop(Reason::Template, [&rows](const ShipCandidate& each) -> const FolderFile* {
            if (!each.thing->isScene || !each.name.empty() || each.pieces.traits.health)
                return nullptr;
            const auto row = std::ranges::find_if(rows, [&each](const auto& kind) {
                return kind.first == nullptr ? each.pieces.guns.empty()
                                             : namesClass(each.thing->root, *kind.first);
            });
            return row != rows.end() ? row->second : nullptr;
        });
    }

    /// Any other ship that no level has may be one that the designer is still working on.
    void dropUnbuiltPlayers()
    {
        const std::set<const GameThing*> built = thingsInBuild(*m_game);
        const FolderFile* player = nullptr;
        bool isAnyBuilt = false;
        for (const ShipCandidate& each : *m_ships) {
            isAnyBuilt = isAnyBuilt || (built.contains(each.thing) && each.thing->isScene);
            if (player == nullptr && built.contains(each.thing) && isAPlayer(each))
                player = each.thing->file;
        }
        for (ShipCandidate& each : *m_ships)
            each.isUnused = isAnyBuilt && each.thing->isScene && !built.contains(each.thing);
        drop(Reason::UnbuiltPlayer, [player](const ShipCandidate& each) {
            return each.isUnused && isAPlayer(each) ? player : nullptr;
        });
    }

    /// Where levels each put their own player together, nothing says which is the real one.
    void doubtRivalPlayers()
    {
        std::map<const GameScript*, const FolderFile*> firsts; // by what steers them
        for (ShipCandidate& each : *m_ships)
            if (const GameScript* steering = each.name.empty() ? nullptr : steeringOf(each))
                if (const FolderFile* first = firsts.try_emplace(steering, each.thing->file).first->second;
                    first != each.thing->file)
                    each.namesake = first;
    }

    /// They are no longer in doubt. They come last, so that a namesake keeps the id that it had without them.
    void settleChosen()
    {
        for (ShipCandidate& each :
             std::ranges::stable_partition(*m_ships, std::not_fn(&ShipCandidate::isChosen))) {
            each.namesake = nullptr;
            each.isUnused = false;
        }
    }

    std::vector<ShipCandidate>* m_ships;
    const Game* m_game;
    std::set<const GameThing*> m_used;
    std::vector<PassedOver> m_dropped;
};

} // namespace

std::vector<PassedOver> dropExtraShips(std::vector<ShipCandidate>& ships, const Game& game,
                                       std::span<const RecipeThing> notShips)
{
    return ExtraShips(ships, game).run(notShips);
}

} // namespace driftlab

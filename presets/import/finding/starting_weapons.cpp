#include "import/finding/starting_weapons.h"

#include "import/folder/scripts/code_pattern.h"
#include "import/recipe/field_lookup.h"

namespace driftlab {
namespace {

/// A shop's buttons equip weapons too, but not in a function that sets the game up.
QStringList namesEquippedBy(const GameScript& script)
{
    static const QRegularExpression setsUp = codePattern("default|start|init|ready|awake|reset");
    static const QRegularExpression equips =
        codePattern(R"re(\b_?(?:equip\w*|(?:add|give|set)_?weapon) \( (?:\w+ , )?"([^"]+)" \))re");
    QStringList names;
    for (const ScriptFunction& function : functionsIn(script.code()))
        if (function.name.contains(setsUp))
            for (const QRegularExpressionMatch& match : equips.globalMatch(function.code))
                names += match.captured(1).toCaseFolded();
    names.removeDuplicates();
    return names;
}

/// Their places in the roster, by file and by any key that they give themselves. One that does no damage is a
/// shield or the like.
std::map<QString, std::size_t> harmfulWeaponsOf(const FoundRoster& roster, const Game& game)
{
    std::map<QString, std::size_t> places;
    for (std::size_t place = 0; place < roster.size(); ++place) {
        const FormulaScope scope{&game, {&roster[place].view}};
        const GameValue* damage = findNumber("damage", scope);
        if (!isWeapon(roster[place].role) || (damage != nullptr && damage->number == 0.0))
            continue;
        places.emplace(foldedName(roster[place].id), place);
        for (const char* name : {".key", ".id", ".name"})
            if (const GameValue* key = findText(name, scope))
                places.emplace(foldedName(key->text), place);
    }
    return places;
}

} // namespace

bool isAnUnarmedPlayer(const Found& member)
{
    bool readsControls = false;
    if (member.role == Role::Ship && member.mounts.empty())
        member.view.forEachNode([&readsControls](const GameNode& node) {
            readsControls = readsControls || (node.script != nullptr && node.script->readsControls());
        });
    return readsControls;
}

void giveStartingWeapons(FoundRoster& roster, const Game& game)
{
    if (std::ranges::none_of(roster, isAnUnarmedPlayer))
        return;
    const std::map<QString, std::size_t> weapons = harmfulWeaponsOf(roster, game);
    for (const auto& [path, file] : game.folder().files()) {
        const auto script = game.scripts().find(&file);
        std::vector<FoundMount> mounts;
        for (const QString& name :
             script != game.scripts().end() ? namesEquippedBy(script->second) : QStringList())
            if (const auto weapon = weapons.find(name); weapon != weapons.end())
                mounts.push_back({weapon->second});
        for (Found& ship : roster)
            if (!mounts.empty() && isAnUnarmedPlayer(ship))
                std::tie(ship.mounts, ship.armedBy) = std::pair(mounts, &file);
    }
}

} // namespace driftlab

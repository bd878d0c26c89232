#pragma once

#include "import/folder/game_node.h"

#include <map>
#include <set>

// What a script's statements show of its fields, whatever those are called. Each `code` is as
// GameScript::code() gives it.
namespace driftlab {

/// A statement that puts some numbers to a known use.
struct NumberUse {
    std::string_view usualName; ///< of a field that is so used
    QStringList words;          ///< of the expression that the numbers are in
};

std::vector<NumberUse> numberUsesIn(const QString& code, bool firesARay);

/// Gives each use its field, where its expression has just one of the node's numbers.
void markUses(GameNode& node, std::span<const NumberUse> uses);

/// By field: its type, where that is called a kind of weapon.
using WeaponEnums = std::map<std::string, std::string, std::less<>>;

WeaponEnums weaponEnumsIn(const QString& code);

struct ScriptFunction {
    QString name;
    QString code; ///< from its heading up to the next function's
};

std::vector<ScriptFunction> functionsIn(const QString& code);

/// Whether the engine calls a function of that name as something touches its object.
bool handlesContact(const QString& function);

/// Each class that it makes an object of, after the field of GDScript that holds that from the start, if any.
std::set<std::pair<std::string, std::string>> newObjectsIn(const QString& code);

/// A mention of another class or an autoload, as in `Rules.max_speed` and `Pool.Instance.TakeBullet()`.
struct GlobalUse {
    enum class Kind : std::uint8_t {
        Value,   ///< it computes with the member
        Counter, ///< it only changes or compares the member
        Shot,    ///< it calls the member to get or to fire a shot
    };

    std::string owner;
    std::string member;
    Kind kind = Kind::Value;
};

std::vector<GlobalUse> globalUsesIn(const QString& code);

} // namespace driftlab

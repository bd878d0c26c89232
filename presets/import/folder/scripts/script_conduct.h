#pragma once

#include "import/folder/scripts/script_flow.h"

namespace driftlab {

/// When a script makes a shot. Each is more seldom than those before it.
enum class Firing : std::uint8_t {
    AtWill,
    OnContact,
    AtPickups,   ///< only where it has found one to shoot at
    Unpicked,    ///< it is a later one in a list that its ship's script picks from
    Locked,      ///< once another script, such as a shop's or a pickup's, has changed a field
    SwitchedOff, ///< never with the values that its object has
    Never,       ///< nothing reads the field
};

/// Says what the script of a node does with that node's values. Each `node` must have one.
class ScriptConduct {
public:
    explicit ScriptConduct(const std::map<const FolderFile*, GameScript>& scripts) : m_scripts(&scripts) {}

    /// AtWill, AtPickups, Locked or SwitchedOff, by the statements that use the field. For a shot that none
    /// uses, those that plainly fire count.
    Firing firingOf(const GameNode& node, std::string_view field, bool isAShot);

    /// Whether the field is used, but only by statements that never run with the node's values.
    bool isSwitchedOff(const GameNode& node, std::string_view field);

    /// Whether the script has statements, and neither those nor another script mention the field.
    bool ignores(const GameNode& node, std::string_view field);

    /// How many of the shots in that field it makes in one go. If that varies, it is the least. Nothing for
    /// one.
    std::optional<GameValue> volleyOf(const GameNode& node, std::string_view field);

    /// Whether a statement that fires has that name in a text, as in `Pool.Spawn("EnemyLaser")`.
    bool firesByName(const GameNode& node, std::string_view name);

    /// Whether the script looks an item of that list up by a key or by a field, and so uses one at a time.
    bool picksFrom(const GameNode& node, std::string_view list);

    /// False if the script only reads other members of the `settings` in its `field`, and so leaves their
    /// `shot` to other scripts.
    bool mayTakeShot(const GameNode& node, std::string_view field, const GameNode& settings,
                     std::string_view shot);

    /// A statement that gives the field another value with no pickup's help. Null if there is none.
    const ScriptFlow::Step* replacementOf(const GameNode& node, const GameValue& value);

private:
    struct Known {
        ScriptFlow flow;
        std::set<std::size_t> poolFillers; ///< functions
        QList<std::size_t> firingSteps;
    };

    Known& knownOf(const GameNode& node);

    const std::map<const FolderFile*, GameScript>* m_scripts;
    std::optional<ScriptDealings> m_dealings; ///< found when first needed
    std::map<const GameScript*, Known> m_known;
};

} // namespace driftlab

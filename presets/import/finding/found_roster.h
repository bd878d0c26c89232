#pragma once

#include "import/recipe/field_formula.h"
#include "import/recipe/recipe.h"

// Which of a game's things are ships, weapons and parts, and what each ship carries.
namespace driftlab {

struct FoundMount {
    std::size_t weapon = 0;       ///< its place in the roster
    GameNode slot;                ///< the values that say where it is, in a data file
    std::optional<NodePose> pose; ///< where it is in a scene or a prefab
    bool isTurret = false;
};

/// Something on a ship that does harm, and gets no mount.
struct LeftOut {
    enum class Kind : std::uint8_t {
        FiresOnContact,
        Skill,
        Alternative,
        Melee,
        Fragments,
        Locked,
        SwitchedOff,
        Unread,
        Unpicked,
        Timer
    };

    Kind kind = Kind::FiresOnContact;
    std::string name;
};

/// A ship, a weapon or a part.
struct Found {
    Role role = Role::Ship;
    std::string id;
    std::string name;
    const GameThing* thing = nullptr; ///< that it is, or is in
    bool isWholeThing = true;
    GameNode view; ///< the values that formulas see
    std::optional<std::size_t> base;

    RecipeFacing facing;
    std::vector<FoundMount> mounts;
    std::vector<std::size_t> parts;
    std::vector<CarriedNode> carried;        ///< what `sum()` goes over
    std::vector<GameValue> unresolved;       ///< references to weapons that lead nowhere
    std::vector<std::string> unknownWeapons; ///< that the recipe gives it, and the game does not have
    std::vector<LeftOut> leftOut;
    std::vector<std::string> gunsForPickups; ///< that it fires at nothing else
    const FolderFile* armedBy = nullptr;     ///< the script whose code alone gives it its weapons
    const FolderFile* namesake = nullptr;    ///< of an earlier ship that it may be a copy of
    bool isUnused = false;                   ///< by the levels of the game's build
    bool isTemplate = false;                 ///< the game makes its variants, and never it
    int muzzles = 0;                         ///< of a weapon that is the ship's own
    int shots = 0;                           ///< the most kinds that one script of it fires
};

using FoundRoster = std::vector<Found>;

/// How a recipe names a thing, or the `node` in it if that is not empty.
RecipeThing recipeThingOf(const GameThing& thing, const std::string& node);
RecipeThing recipeThingOf(const Found& ship);

/// What has health, takes hits or fires, and is in the roster neither as a ship nor as a weapon.
struct PassedOver {
    enum class Reason : std::uint8_t {
        NoShip,
        Sample,
        UnusedCopy,
        LevelsPlayer,
        Template,
        UnbuiltPlayer,
        ByRecipe
    };

    const FolderFile* file = nullptr;
    std::string name;
    Reason reason = Reason::NoShip;
    const FolderFile* rival = nullptr; ///< of the ship that flies in its place, if it is one
};

struct FoundInGame {
    FoundRoster roster;
    std::vector<PassedOver> passedOver;
    /// Things that no file has as such, and that the roster points to.
    std::shared_ptr<std::deque<GameThing>> refitted = std::make_shared<std::deque<GameThing>>();
};

/// By the rules' `from` and `where`.
FoundRoster findByRules(const Game& game, const ImportRecipe& recipe, const JobContext& job);

/// By what has health, what moves, and what is fired by what.
FoundInGame findByStructure(const Game& game, const ImportRecipe& recipe, const JobContext& job);

/// The rules of that role that apply to the thing, or for a mount to the weapon in that slot.
std::vector<const RecipeRule*> rulesFor(const ImportRecipe& recipe, Role role, const GameThing& thing,
                                        const FormulaScope& scope);

/// Some of one thing that a data file names.
struct NamedThing {
    const GameThing* thing = nullptr; ///< null if it is named as a weapon would be, and is not there
    double count = 1;
};

/// What a value of `node` names by its text, as "laser x2" does, or by its own name, as {"laser": 2} does.
/// `isListed` says that it stands in a list of equipment, where any name is meant as one.
std::vector<NamedThing> thingsNamedBy(const GameValue& value, const GameNode& node, bool isListed,
                                      const Game& game,
                                      const std::function<bool(const GameThing&)>& canBeCarried);

/// The item of the ship whose id is that. Null if there is none.
const GameNode* slotCalled(std::string_view id, const GameNode& ship);

/// Puts the first loadout of each hull in that hull's place, finds the bases, and makes the ids unique.
void finishRoster(FoundRoster& roster);

/// Each ship that no file arms gets the loadout that names it, or else its nearest base.
void giveLoadouts(FoundRoster& roster, std::span<const RecipeLoadout> loadouts);

} // namespace driftlab

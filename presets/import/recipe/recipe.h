#pragma once

#include "model/table/key.h"

#include <QStringList>

// How a game's files become ships and weapons. The functions that read or write one throw Refusal.
namespace driftlab {

/// What a rule makes.
enum class Role : std::uint8_t { Gun, Missile, Beam, Part, Ship, Mount, World };

inline constexpr auto roleChoices = std::to_array<Choice>(
    {{"gun", ""}, {"missile", ""}, {"beam", ""}, {"part", ""}, {"ship", ""}, {"mount", ""}, {"world", ""}});

inline bool isWeapon(Role role)
{
    return role <= Role::Beam;
}

inline WeaponKind weaponKindOf(Role weapon)
{
    return weapon == Role::Gun       ? WeaponKind::Gun
           : weapon == Role::Missile ? WeaponKind::Missile
                                     : WeaponKind::Beam;
}

/// Nothing for a parameter that no recipe gives.
std::optional<Role> roleOf(const ParameterSpec& spec);

/// The ways to get one parameter. The first that gives a value other than 0 counts, or else one that gives 0.
struct RecipeValue {
    const ParameterSpec* spec = nullptr;
    std::vector<std::string> formulas; ///< or for a choice or a flag, its keyword

    bool operator==(const RecipeValue&) const = default;
};

/// Where several rules of a role apply, each parameter goes by the first that has it.
struct RecipeRule {
    Role makes = Role::Ship;
    std::string from;  ///< the list or file of what it applies to; for a mount, the ship's list of slots
    std::string where; ///< a formula that must not be 0; for a mount, of the weapon
    std::vector<RecipeValue> values;

    bool operator==(const RecipeRule&) const = default;
};

/// The weapons of a ship that only its game's code arms. All are named by their ids in the game.
struct RecipeLoadout {
    std::string ship;
    std::vector<std::string> weapons;

    bool operator==(const RecipeLoadout&) const = default;
};

/// Counter-clockwise from +x, as the game is seen on the screen or from above.
enum class Heading : std::uint8_t { Right, Up, Left, Down };

inline constexpr auto headingChoices =
    std::to_array<Choice>({{"right", ""}, {"up", ""}, {"left", ""}, {"down", ""}});

/// Which way a ship is drawn in its scene or prefab. No file says so, and a pushed move would change a fresh
/// guess.
struct RecipeFacing {
    std::string ship; ///< its id in the game
    Heading nose = Heading::Up;
    double ahead = 0; ///< degrees counter-clockwise, by which a gun that fires along the nose is turned

    bool operator==(const RecipeFacing&) const = default;
};

/// Something of a game that may or may not be a ship.
struct RecipeThing {
    std::string file; ///< within the game's folder
    std::string id;   ///< of its scene, prefab or row, or the name of its node in a level

    bool operator==(const RecipeThing&) const = default;
};

struct ImportRecipe {
    /// Whether ships and weapons are told from the game's structure, and new fields from their names.
    bool goesByStructure() const;

    /// The rule that has the role's general values. It is added if there is none.
    RecipeRule& generalRule(Role role);

    /// Puts a formula in the place of `former`, for everything of the parameter's kind. With no `former`, it
    /// serves those that nothing else gives a value.
    void answer(const ParameterSpec& spec, const std::string& formula, const std::string& former = {});

    /// Puts a formula before all the others for that parameter.
    void prefer(const ParameterSpec& spec, const std::string& formula);

    /// Overrules what the game's structure suggests.
    void sayWhetherShip(const RecipeThing& thing, bool isShip);

    std::string name;
    std::string notes;
    std::string knownByFile;          ///< a folder is this game's if a file that fits this pattern
    std::string knownByText;          ///< holds this text
    std::vector<std::string> files;   ///< patterns of those to read; all if there are none
    std::vector<std::string> carries; ///< the lists in which a ship names what it carries
    std::vector<RecipeRule> rules;
    std::vector<RecipeThing> ships;
    std::vector<RecipeThing> notShips;
    std::vector<RecipeLoadout> loadouts;
    std::vector<RecipeFacing> facings;
    std::vector<std::string> guesses; ///< formulas whose units are in doubt
    std::vector<std::string> ignored; ///< fields that are not to be mapped or reported

    bool operator==(const ImportRecipe&) const = default;
};

/// Empty if it can give the parameter a value.
QString problemWithRecipeFormula(const ParameterSpec& spec, const std::string& formula);

/// The place of a choice's keyword, or 0 or 1 for a flag's.
std::optional<double> valueOfKeyword(const ParameterSpec& spec, const std::string& keyword);

ImportRecipe parseRecipe(std::string_view text);
std::string recipeText(const ImportRecipe& recipe);

std::vector<ImportRecipe> shippedRecipes();

/// A shipped recipe by its name, or one from a file. "structure" is the recipe with no rules.
ImportRecipe loadRecipe(const QString& nameOrPath);

} // namespace driftlab

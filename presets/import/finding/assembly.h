#pragma once

#include "import/finding/field_meanings.h"
#include "import/finding/found_roster.h"
#include "import/folder/scripts/script_conduct.h"

namespace driftlab {

/// What kinds of value something has, other than 0.
struct Traits {
    Traits& operator|=(const Traits& other);

    bool health = false;
    bool speed = false;  ///< of any kind, which may be a shot's
    bool flight = false; ///< a thrust or a speed that is plainly a ship's
    bool turning = false;
    bool upgrade = false; ///< any other value of a ship but its mass, cost and size
    bool damage = false;
    bool lifetime = false;
    bool cadence = false; ///< a rate of fire, or a delay between shots
    bool delay = false;   ///< one that would be that in a weapon
    bool trigger = false; ///< a cadence whose very name says that it fires
    bool firing = false;  ///< any value that a weapon could have
    bool body = false;    ///< it collides
    bool sprite = false;
    bool moved = false;   ///< by a script of its own
    bool steered = false; ///< moved as the player asks
    bool mortal = false;  ///< its script takes hits
    bool ray = false;     ///< its script harms what a ray hits, and it is no shot that looks ahead
    bool rack = false;    ///< it names its weapons, and gives them numbers of its own
};

/// A node, with the resources, weapons, parts and projectiles that it refers to put among its children.
struct Assembly {
    enum class Kind : std::uint8_t { Own, Attached, Part, Projectile };

    /// Whether something in it fires. A projectile's own insides do not count.
    bool isArmed() const { return projectiles > 0 || ((all.cadence || all.delay) && all.damage); }

    /// Whether this very node has both a damage and a shot.
    bool harmsAndFires() const;
    /// Of a shot. A mine or a cluster bomb does harm itself, unlike a pattern that only emits shots.
    bool burstsIntoShots() const;

    NodeContext context;
    std::string_view name; ///< its node's, or that of the reference that brings it
    Kind kind = Kind::Own;
    const GameThing* source = nullptr;
    std::vector<Assembly> children;
    std::vector<GameValue> unresolved;
    std::vector<const GameThing*> laterShots; ///< in a list whose first is among its children
    std::set<std::string_view>
        switchedOff; ///< its values of a shield or a battery that its script never uses
    Traits own;
    Traits all;          ///< with those of its children, but for projectiles
    int projectiles = 0; ///< in it and its children
    int cadences = 0;    ///< nodes that have one
    std::size_t size = 1;
    Firing firing = Firing::AtWill;       ///< of a projectile, or of a weapon as a whole
    std::optional<GameValue> volley = {}; ///< of a projectile: how many are made in one go
};

/// A weapon that serves both sides may hold a shot for each. This leaves that of one side.
void dropOtherSidesShots(Assembly& weapon, bool isPlayers);

/// Follows the references of a game's things, and tells from what it finds what each one leads to.
class Assembler {
public:
    /// It adds to `refitted` each weapon to which a rack gives numbers of its own.
    Assembler(const Game& game, const ImportRecipe& recipe, std::deque<GameThing>& refitted)
        : m_game(&game), m_recipe(&recipe), m_refitted(&refitted), m_conduct(game.scripts())
    {
    }

    /// Null while that one is being put together, which a ring of references comes to.
    const Assembly* of(const GameThing& thing);
    FieldMeanings& meanings() { return m_meanings; }

private:
    Assembly assemble(const NodeContext& context, std::string_view name, const GameThing& thing,
                      bool isListed);
    Traits traitsOf(const NodeContext& context);
    void follow(const GameValue& value, Assembly& holder, const GameThing& thing, bool isListed);
    void followNames(const GameValue& value, Assembly& holder, const GameThing& thing, bool isListed);
    void followEnum(const GameValue& value, Assembly& holder, const GameThing& thing);
    void listWeaponsByEnum();
    bool throwsOnlyPickups(const GameNode& node);
    bool hasOnlyDeadRates(const NodeContext& context);
    void markSwitchedOff(Assembly& holder);
    void markUnpicked(Assembly& holder);
    void takeSuppliedShot(Assembly& holder, const GameThing& thing);
    std::vector<GameValue> referencesOf(const GameScript& supplier);
    void attach(const GameThing& target, const GameValue& value, double count, Assembly& holder,
                const GameThing& thing);
    Firing firingOf(const GameValue& shot, const Assembly& holder);
    void dropOtherScriptsShots(Assembly& settings, const Assembly& holder);
    void noteFiring(Assembly& target, const GameValue& reference, const Assembly& holder);
    bool listsEquipment(std::string_view name);

    const Game* m_game;
    const ImportRecipe* m_recipe;
    std::deque<GameThing>* m_refitted;
    ScriptConduct m_conduct;
    FieldMeanings m_meanings;
    std::map<const GameThing*, std::optional<Assembly>> m_assemblies;
    std::map<std::string_view, bool> m_listsEquipment;
    std::map<const GameScript*, const GameNode*> m_firstNodes; ///< with each script; listed when first needed
    std::map<std::pair<const GameScript*, std::string_view>, Firing> m_firings; ///< by field
    /// By an enum's name and value; listed when first needed.
    std::optional<std::multimap<std::pair<std::string_view, double>, const GameThing*>> m_weaponsByEnum;
    std::size_t m_depth = 0;
};

} // namespace driftlab

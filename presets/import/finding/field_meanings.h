#pragma once

#include "import/folder/game.h"
#include "links/field_names.h"

#include <unordered_map>

namespace driftlab {

/// A node, with what its values' names are read in the light of.
struct NodeContext {
    /// For the root of a ship or weapon, whose own name says nothing of its values.
    explicit NodeContext(const GameNode& root) : node(&root), isRoot(true) {}
    /// `name` is that of the child, or of the reference that brings it.
    NodeContext(const NodeContext& parent, const GameNode& child, std::string_view name);

    const GameNode* node;
    std::string label; ///< its name and its script's
    bool isRoot = false;
    bool isOfAShield = false;
    bool isOfDamage = false;
    bool isDecoration = false; ///< it only looks or sounds, or is a table of the engine's own
    bool isAside = false;      ///< it is that, or a dash, a drop or the like, whose speed is not the ship's
};

/// What values mean, from their names and the nodes that they are in, or else from their use. It keeps what
/// it has worked out.
class FieldMeanings {
public:
    NameMeaning of(const GameValue& value, const NodeContext& context, Subject subject);

private:
    NameMeaning ofName(std::string_view name, const NodeContext& context, Subject subject);

    std::unordered_map<std::string, NameMeaning> m_known;
};

/// False for what only looks or sounds, and for the engine's properties that say nothing of flying or firing.
bool isGamesOwn(const GameValue& value, const NodeContext& context);

/// Settings that ships share may hold both "playerSpeed" and "enemySpeed". Of each such set, this leaves the
/// values that best fit the name of the `ship`, and none for a rock or a pickup.
void dropOtherShipsValues(GameNode& node, std::string_view ship);

/// Whether a name has one of the words, which are a literal with blanks between.
bool nameHas(std::string_view name, const char* words);

// Words that break a tie where the structure leaves one.
inline constexpr const char* shipWords =
    "ship spaceship player enemy enemie boss fighter drone ufo saucer bomber cruiser frigate alien gunner";
inline constexpr const char* rockWords =
    "asteroid rock meteor meteorite comet debris fragment obstacle mine planet crate";
inline constexpr const char* shotWords =
    "bullet projectile shot laser missile rocket torpedo bolt shell slug plasma beam ammo";
inline constexpr const char* weaponWords =
    "weapon gun cannon turret launcher blaster shooter shoot shooting hardpoint armament";
inline constexpr const char* pickupWords =
    "pickup powerup power drop loot collectible collectable coin bonus";

} // namespace driftlab

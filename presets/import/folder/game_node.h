#pragma once

#include "import/folder/game_folder.h"
#include "math/vec.h"

// What a game's files describe once inheritance and defaults are worked in, in one form for every engine.
namespace driftlab {

class GameScript;
struct GameThing;

/// A number, a text or a reference, with the place that really sets it.
struct GameValue {
    std::string_view name;
    const FolderFile* file = nullptr;
    int line = 0;
    std::optional<double> number;
    const GameField* field =
        nullptr;       ///< null for a number that cannot be linked, such as an engine's default
    double factor = 1; ///< by which the engine scales the number
    std::string_view text;
    const GameReference* reference = nullptr;
    bool isDefault = false; ///< a script or the engine gives it, and so it is worked out afresh for a variant
    bool isBorrowed = false; ///< it is another class's, which this node's script uses
    std::string_view usedAs; ///< the usual name of a number that a script uses as it does this one
};

/// A number in a file that a position is made of.
struct PositionField {
    const FolderFile* file = nullptr;
    const GameField* field = nullptr;
    Vec2 direction{0.0}; ///< in which, and how far, one unit of it moves the position
};

/// Where a node stands, in the game's units, with y up.
struct NodePose {
    /// That of a node that stands at `inner` within this one.
    NodePose operator*(const NodePose& inner) const;

    // Null changes nothing.
    void addField(const GameValue* value, Vec2 direction);
    void addTurn(const FolderFile* file, const GameField* field, double degreesPerUnit);

    Vec2 position{0.0};
    double angle = 0; ///< radians, counter-clockwise
    double scale = 1;
    std::vector<PositionField> fields; ///< the outermost first
    std::vector<GameValue>
        turns;              ///< the linkable numbers in its angle, each with a factor that gives degrees
    bool isAMiddle = false; ///< of several nodes, and has the fields of only the first
};

/// A node, a component, a resource, a row or a table, with what is in it.
struct GameNode {
    /// By its very name. Null if it has none.
    const GameValue* value(std::string_view wanted) const;
    const GameNode* child(std::string_view wanted) const;
    double numberOf(std::string_view wanted, double otherwise = 0) const;

    /// Replaces all values of that name.
    void setValues(std::span<const GameValue> given);

    /// How many nodes and values it holds.
    std::size_t size() const;

    /// Visits it and all within it, the outermost first.
    void forEachNode(const std::function<void(const GameNode&)>& visit) const;

    std::string name;
    std::string type; ///< the engine's class
    std::string id;   ///< by which the engine refers to it
    bool isItem = false;
    const GameScript* script = nullptr;
    const GameThing* source = nullptr; ///< that it is an instance or a copy of
    NodePose pose;                     ///< within its parent, or for a root only its scale
    std::vector<GameValue> values;
    std::vector<GameNode> children;
    bool isProjectile = false; ///< in the view of a weapon
};

/// What a scene, a prefab, a resource, a row or an item of a list describes.
struct GameThing {
    std::string id;
    std::string name;
    std::string list; ///< what it is an item of, or else the name of its file
    const FolderFile* file = nullptr;
    GameNode root;
    const GameThing* parent = nullptr; ///< the first that it inherits from
    const GameThing* whole = nullptr;  ///< the thing of its file, if it is one of the items of that
    bool isScene = false;              ///< the game makes instances of it
    bool isData = false;               ///< it is in no engine's format, and names others by their ids
    bool isAbstract = false;
    bool isLoadout = false; ///< it fits out its parent
};

/// One for each group of the file, with its values but no children.
std::vector<GameNode> nodesOf(const FolderFile& file);

/// As nodesOf(), with each moved into its parent. Those that `standsAlone` is true of stay where they are.
std::vector<GameNode> nestedNodesOf(const FolderFile& file,
                                    const std::function<bool(const GameGroup&)>& standsAlone);

/// Unity stores the C# property `Speed` as `<Speed>k__BackingField`.
std::string_view declaredName(std::string_view name);

/// Apart from letter case and punctuation, so that `shield_damage` is "shield damage".
bool isSameName(std::string_view a, std::string_view b);

/// What the designer calls it: its script's class, or else its name.
std::string_view labelOf(const GameNode& node);

} // namespace driftlab

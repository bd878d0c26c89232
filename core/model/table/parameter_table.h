#pragma once

#include "math/scale.h"
#include "model/parameters.h"
#include "model/translatable.h"

#include <span>
#include <string_view>

namespace driftlab {

enum class ParameterKind : std::uint8_t { Number, Integer, Flag, Choice };
enum class SliderScale : std::uint8_t { Linear, Logarithmic };

/// What a parameter is a value of.
enum class Scope : std::uint8_t { Rules, Ship, Weapon, Mount, Effect };

struct ParameterSpec;

/// Whose value is meant, by places in the preset's lists. Only those of the parameter's scope count.
struct Place {
    std::uint32_t ship = 0;
    std::uint32_t weapon = 0;
    std::uint32_t mount = 0;
    std::uint32_t effect = 0;
    const ParameterSpec* modifier = nullptr; ///< which of the effect's
};

/// Reads and writes one field as a number: a flag is 0 or 1, and a choice is its index.
struct ParameterField {
    ParameterKind kind;
    Scope scope;
    double (*get)(const Parameters&, Place);
    void (*set)(Parameters&, Place, double);
};

/// When a parameter has an effect, for those that depend on another.
struct Condition {
    bool (*holds)(const Parameters&, Place) = nullptr;
    const char* otherwise = ""; ///< what to change for it to hold
};

/// All that the product knows about one parameter. Sliders, files and the command line walk these.
struct ParameterSpec {
    std::string_view key; ///< "group.name"
    ParameterField field;
    const char* label;
    const char* unit = "";
    const char* help;
    Range valid;  ///< numbers only
    Range slider; ///< where designers usually work; narrower than `valid`
    SliderScale scale = SliderScale::Linear;
    std::span<const Choice> choices;
    const char* zeroLabel = nullptr; ///< shown in place of 0, where 0 is not a quantity
    Condition condition;
    int since = 1;                           ///< the format version that brought it
    const ParameterSpec* modified = nullptr; ///< for a row of modifierTable(), the one that it changes

    std::string_view group() const { return key.substr(0, key.find('.')); }
    std::string_view name() const { return key.substr(key.find('.') + 1); }
    ParameterKind kind() const { return field.kind; }
    bool isNumeric() const { return kind() == ParameterKind::Number || kind() == ParameterKind::Integer; }

    Scope scope() const { return field.scope; }
    /// For a modifier. The others add.
    bool multiplies() const { return key.starts_with("times."); }

    double defaultValue() const;
    bool accepts(double value) const;

    /// The nearest value that it accepts.
    double nearestValid(double value) const;

    /// The way that its slider would go along `range`.
    Scale scaleOver(Range range) const { return {range, scale == SliderScale::Logarithmic && range.low > 0}; }

    /// The place in parameterTable().
    std::size_t index() const;
};

struct ParameterGroup {
    std::string_view key;
    const char* label;

    std::span<const ParameterSpec> members() const;
    Scope scope() const { return members().front().scope(); }
};

/// Every parameter, in the order of a saved preset. The members of a group are adjacent.
std::span<const ParameterSpec> parameterTable();

/// What an effect can do: `add.KEY` for each number of a ship or a weapon, and then `times.KEY` for each.
std::span<const ParameterSpec> modifierTable();

std::span<const ParameterGroup> parameterGroups();

/// Whether a preset's top level has a group for it. Beams, bays, mounts and effects have none.
bool isTopLevel(const ParameterSpec& spec);

/// Among the parameters and the modifiers. Null if there is no such row.
const ParameterSpec* findParameter(std::string_view key);

} // namespace driftlab

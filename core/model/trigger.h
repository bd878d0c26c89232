#pragma once

#include "model/translatable.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace driftlab {

/// What fires a mount. The exported scripts store these numbers, so a new one goes last.
enum class Trigger : std::uint8_t { Primary, Secondary, Auto, PointDefence, Ability1, Ability2 };

/// A gamepad's four face buttons, numbered as SDL, Godot and Unity all number them.
enum class PadButton : std::uint8_t { South, East, West, North };
enum class PadTrigger : std::uint8_t { None, Left, Right };

/// How a person or a script holds a trigger. The window and the exported scripts use the same keys and
/// buttons.
struct Control {
    const char* scriptKey = ""; ///< in a scenario's script, and in the exported Controls
    char key = ' ';             ///< a space, or the capital letter at that place on a US keyboard
    bool isOnMouse = false;     ///< the left button holds it too
    PadButton padButton = PadButton::South;
    PadTrigger padTrigger = PadTrigger::None;
    const char* verb = "";        ///< follows the key in the line of help under the arena
    const char* description = ""; ///< for lists of keys
};

struct TriggerSpec {
    Trigger trigger;
    Choice choice;                  ///< as a mount names it
    std::optional<Control> control; ///< none if the mount picks an enemy and fires by itself
};

/// In the order of the enumeration. Mounts, scripts, devices, recordings and the export all go by it.
inline constexpr auto triggerTable = std::to_array<TriggerSpec>({
    {Trigger::Primary,
     {"primary", translatable("Primary")},
     Control{.scriptKey = "fire",
             .key = ' ',
             .isOnMouse = true,
             .padButton = PadButton::South,
             .padTrigger = PadTrigger::Right,
             .verb = translatable("fire"),
             .description = translatable("Fire the primary weapons")}},
    {Trigger::Secondary,
     {"secondary", translatable("Secondary")},
     Control{.scriptKey = "launch",
             .key = 'F',
             .padButton = PadButton::East,
             .padTrigger = PadTrigger::Left,
             .verb = translatable("launch"),
             .description = translatable("Fire the secondary weapons")}},
    {Trigger::Auto, {"auto", translatable("Auto")}, std::nullopt},
    {Trigger::PointDefence, {"point_defence", translatable("Point defence")}, std::nullopt},
    {Trigger::Ability1,
     {"ability_1", translatable("Ability 1")},
     Control{.scriptKey = "ability_1",
             .key = 'X',
             .padButton = PadButton::West,
             .verb = translatable("ability 1"),
             .description = translatable("Use the first ability")}},
    {Trigger::Ability2,
     {"ability_2", translatable("Ability 2")},
     Control{.scriptKey = "ability_2",
             .key = 'V',
             .padButton = PadButton::North,
             .verb = translatable("ability 2"),
             .description = translatable("Use the second ability")}},
});

constexpr const TriggerSpec& specOf(Trigger trigger)
{
    return triggerTable[static_cast<std::size_t>(trigger)];
}

static_assert(std::ranges::all_of(triggerTable,
                                  [](const TriggerSpec& row) { return &specOf(row.trigger) == &row; }));

constexpr bool isAutomatic(Trigger trigger)
{
    return !specOf(trigger).control;
}

/// Calls `visit(Trigger, const Control&)` for each trigger that can be held.
template <typename Visit>
constexpr void forEachControl(Visit visit)
{
    for (const TriggerSpec& row : triggerTable)
        if (row.control)
            visit(row.trigger, *row.control);
}

class TriggerSet {
public:
    constexpr TriggerSet() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a trigger stands for the set of that one
    constexpr TriggerSet(Trigger trigger) : m_bits(1U << static_cast<unsigned>(trigger)) {}

    /// The triggers for whose control `isHeld` is true.
    template <typename Predicate>
    static constexpr TriggerSet where(Predicate isHeld)
    {
        TriggerSet set;
        forEachControl([&](Trigger trigger, const Control& control) {
            if (isHeld(control))
                set |= trigger;
        });
        return set;
    }

    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool contains(Trigger trigger) const { return (m_bits & TriggerSet(trigger).m_bits) != 0; }

    constexpr TriggerSet& operator|=(TriggerSet other)
    {
        m_bits |= other.m_bits;
        return *this;
    }
    constexpr TriggerSet operator|(TriggerSet other) const { return other |= *this; }
    constexpr TriggerSet without(TriggerSet other) const
    {
        other.m_bits = m_bits & ~other.m_bits;
        return other;
    }

    bool operator==(const TriggerSet&) const = default;

private:
    static_assert(triggerTable.size() <= 8);

    std::uint8_t m_bits = 0;
};

} // namespace driftlab

#include "model/table/rows.h"

namespace driftlab {

namespace {

constexpr auto triggers = [] {
    std::array<Choice, triggerTable.size()> choices{};
    std::ranges::transform(triggerTable, choices.begin(), &TriggerSpec::choice);
    return choices;
}();

constexpr auto preferences = std::to_array<Choice>({
    {"nearest", translatable("Nearest")},
    {"largest", translatable("Largest")},
    {"weakest", translatable("Weakest")},
    {"target", translatable("Target")},
});

template <int Axis>
constexpr ParameterField positionField{
    .kind = ParameterKind::Number,
    .scope = Scope::Mount,
    .get = [](const Parameters& p, Place at) { return Home<Mount>::find(p, at).position[Axis]; },
    .set = [](Parameters& p, Place at, double value) { Home<Mount>::find(p, at).position[Axis] = value; },
};

/// A field that may be left out, and then has the value that `Effective` gives for the mount's weapon.
template <typename Value, std::optional<Value> Mount::* Member, auto Effective>
constexpr ParameterField optionalField{
    .kind = kindOf<Value>(),
    .scope = Scope::Mount,
    .get =
        [](const Parameters& p, Place at) {
            return static_cast<double>((Home<Mount>::find(p, at).*Effective)(p.weapon(at.weapon)));
        },
    .set = [](Parameters& p, Place at,
              double value) { Home<Mount>::find(p, at).*Member = static_cast<Value>(value); },
};

constexpr Condition canSwivel{
    [](const Parameters& p, Place at) { return p.weapon(at.weapon).isAimed(); },
    translatable("No effect except on a gun or a beam. A missile leaves along the mount's angle.")};

constexpr Condition picksItsEnemy{[](const Parameters& p, Place at) {
                                      return isAutomatic(
                                          Home<Mount>::find(p, at).triggerWith(p.weapon(at.weapon)));
                                  },
                                  translatable("No effect unless the trigger is Auto or Point defence.")};

constexpr auto mountTable = std::to_array<ParameterSpec>({
    {.key = "mounts.position.0",
     .field = positionField<0>,
     .label = translatable("Forward"),
     .unit = translatable("u"),
     .help = translatable("How far ahead of the ship's centre the mount stands."),
     .valid = {-1e6, 1e6},
     .slider = {-50, 50},
     .since = 2},
    {.key = "mounts.position.1",
     .field = positionField<1>,
     .label = translatable("Left"),
     .unit = translatable("u"),
     .help = translatable("How far to the left of the ship's centre the mount stands."),
     .valid = {-1e6, 1e6},
     .slider = {-50, 50},
     .since = 2},
    {.key = "mounts.angle",
     .field = field<&Mount::angle>,
     .label = translatable("Angle"),
     .unit = translatable("°"),
     .help = translatable(
         "The middle of the mount's arc, counter-clockwise from the nose. A missile leaves along it."),
     .valid = {-360, 360},
     .slider = {-180, 180},
     .since = 2},
    {.key = "mounts.arc",
     .field = optionalField<double, &Mount::arc, &Mount::arcWith>,
     .label = translatable("Arc"),
     .unit = translatable("°"),
     .help = translatable(
         "The whole width that the mount can point within. 0 is a fixed gun, and 360 a full turret."),
     .valid = {0, 360},
     .slider = {0, 360},
     .condition = canSwivel,
     .since = 2},
    {.key = "mounts.turn_rate",
     .field = field<&Mount::turnRate>,
     .label = translatable("Turn rate"),
     .unit = translatable("°/s"),
     .help = translatable("How fast the mount turns within its arc. At 0 it turns at once."),
     .valid = {0, 36000},
     .slider = {10, 1440},
     .scale = SliderScale::Logarithmic,
     .zeroLabel = translatable("at once"),
     .condition = canSwivel,
     .since = 2},
    {.key = "mounts.trigger",
     .field = optionalField<Trigger, &Mount::trigger, &Mount::triggerWith>,
     .label = translatable("Trigger"),
     .help = translatable("Primary fires with the fire key, secondary with the launch key, and each ability "
                          "with a key of its own. Auto fires by "
                          "itself at an enemy in reach, and point defence does so at missiles first."),
     .choices = triggers,
     .since = 2},
    {.key = "mounts.prefers",
     .field = field<&Mount::prefers>,
     .label = translatable("Prefers"),
     .help =
         translatable("Which enemy an automatic mount picks in its arc and reach. The weakest has the least "
                      "hull and shield left, and the ship's target is the enemy that the ship aims at."),
     .choices = preferences,
     .condition = picksItsEnemy,
     .since = 3},
});

} // namespace

std::span<const ParameterSpec> mountRows()
{
    return mountTable;
}

} // namespace driftlab

#include "model/table/rows.h"

namespace driftlab {

namespace {

constexpr auto effectTable = std::to_array<ParameterSpec>({
    {.key = "effect.duration",
     .field = field<&EffectParameters::duration>,
     .label = translatable("Duration"),
     .unit = translatable("s"),
     .help = translatable(
         "How long an ability or a status lasts. An ability with 0 runs for as long as its trigger is held."),
     .valid = {0, 86'400},
     .slider = {0, 10},
     .zeroLabel = translatable("while held"),
     .since = 3},
    {.key = "effect.cooldown",
     .field = field<&EffectParameters::cooldown>,
     .label = translatable("Cooldown"),
     .unit = translatable("s"),
     .help = translatable("The time from an ability's end until it can start again."),
     .valid = {0, 86'400},
     .slider = {0, 30},
     .since = 3},
    {.key = "effect.energy",
     .field = field<&EffectParameters::energy>,
     .label = translatable("Energy cost"),
     .help = translatable("The energy that it takes to start an ability."),
     .valid = {0, 1e9},
     .slider = {0, 100},
     .since = 3},
    {.key = "effect.drain",
     .field = field<&EffectParameters::drain>,
     .label = translatable("Drain"),
     .unit = translatable("/s"),
     .help = translatable("The energy that an ability takes each second. It ends when the ship cannot pay."),
     .valid = {0, 1e9},
     .slider = {0, 100},
     .since = 3},
    {.key = "effect.jump",
     .field = field<&EffectParameters::jump>,
     .label = translatable("Jump"),
     .unit = translatable("u"),
     .help = translatable("How far the ship moves along its heading at the moment that an ability starts."),
     .valid = {-1e7, 1e7},
     .slider = {0, 1000},
     .since = 3},
});

constexpr ParameterField modifierField{
    .kind = ParameterKind::Number,
    .scope = Scope::Effect,
    .get = [](const Parameters& p, Place at) { return p.effects[at.effect].valueOf(*at.modifier); },
    .set = [](Parameters& p, Place at, double value) { p.effects[at.effect].set(*at.modifier, value); },
};

} // namespace

std::span<const ParameterSpec> effectRows()
{
    return effectTable;
}

ParameterSpec modifierRow(std::string_view key, const ParameterSpec& row)
{
    ParameterSpec modifier{
        .key = key, .field = modifierField, .label = row.label, .since = 3, .modified = &row};
    if (modifier.multiplies()) {
        modifier.unit = translatable("×");
        modifier.help = translatable("The factor on this value while the effect acts.");
        modifier.valid = {0, 1e6};
        modifier.slider = {0, 4};
    } else {
        const double usual = row.slider.high / (row.scale == SliderScale::Logarithmic ? 10 : 1);
        modifier.unit = row.unit;
        modifier.help = translatable("What is added to this value while the effect acts, before any factor.");
        modifier.valid = {-row.valid.width(), row.valid.width()};
        modifier.slider = {-usual, usual};
    }
    return modifier;
}

} // namespace driftlab

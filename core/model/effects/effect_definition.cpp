#include "model/effects/effect_definition.h"

#include "model/table/parameter_table.h"

#include <algorithm>

namespace driftlab {

double EffectDefinition::valueOf(const ParameterSpec& modifier) const
{
    const auto found = std::ranges::find(modifiers, &modifier, &Modifier::spec);
    if (found != modifiers.end())
        return found->value;
    return modifier.multiplies() ? 1 : 0;
}

void EffectDefinition::set(const ParameterSpec& modifier, double value)
{
    const auto place = std::ranges::lower_bound(modifiers, &modifier, {}, &Modifier::spec);
    if (place != modifiers.end() && place->spec == &modifier)
        place->value = value;
    else
        modifiers.insert(place, {&modifier, value});
}

void EffectDefinition::remove(const ParameterSpec& modifier)
{
    std::erase_if(modifiers, [&modifier](const Modifier& listed) { return listed.spec == &modifier; });
}

bool EffectDefinition::changesWeapons() const
{
    return std::ranges::any_of(
        modifiers, [](const Modifier& listed) { return listed.spec->modified->scope() == Scope::Weapon; });
}

double EffectDefinition::addedRepair() const
{
    static const ParameterSpec& row = *findParameter("add.ship.repair");
    return valueOf(row);
}

} // namespace driftlab

#pragma once

#include "model/table/parameter_table.h"

#include <array>
#include <type_traits>

namespace driftlab {

// The rows of the parameter table, by scope. Each list of choices is in the order of its enumeration.
std::span<const ParameterSpec> shipRows();
std::span<const ParameterSpec> mountRows();
std::span<const ParameterSpec> weaponRows();
std::span<const ParameterSpec> effectRows();
std::span<const ParameterSpec> ruleRows();

/// The row `add.KEY` or `times.KEY` for a number's row.
ParameterSpec modifierRow(std::string_view key, const ParameterSpec& row);

template <typename Value>
constexpr ParameterKind kindOf()
{
    if constexpr (std::is_enum_v<Value>)
        return ParameterKind::Choice;
    else if constexpr (std::is_same_v<Value, bool>)
        return ParameterKind::Flag;
    else
        return std::is_integral_v<Value> ? ParameterKind::Integer : ParameterKind::Number;
}

/// Where each struct of values lives.
template <typename Part>
struct Home;

template <Scope Owner, auto Member>
struct HomeIn {
    static constexpr Scope scope = Owner;

    static auto& find(auto& parameters, Place at)
    {
        if constexpr (Owner == Scope::Ship)
            return parameters.ships[at.ship].*Member;
        else if constexpr (Owner == Scope::Weapon)
            return parameters.weapons[at.weapon].*Member;
        else if constexpr (Owner == Scope::Effect)
            return parameters.effects[at.effect].*Member;
        else
            return parameters.rules.*Member;
    }
};

// clang-format off
template <> struct Home<ShipParameters> : HomeIn<Scope::Ship, &ShipDefinition::ship> {};
template <> struct Home<ShieldParameters> : HomeIn<Scope::Ship, &ShipDefinition::shield> {};
template <> struct Home<EnergyParameters> : HomeIn<Scope::Ship, &ShipDefinition::energy> {};
template <> struct Home<LockOnParameters> : HomeIn<Scope::Ship, &ShipDefinition::lockOn> {};
template <> struct Home<PilotParameters> : HomeIn<Scope::Ship, &ShipDefinition::pilot> {};
template <> struct Home<GunParameters> : HomeIn<Scope::Weapon, &WeaponDefinition::gun> {};
template <> struct Home<MissileParameters> : HomeIn<Scope::Weapon, &WeaponDefinition::missile> {};
template <> struct Home<BeamParameters> : HomeIn<Scope::Weapon, &WeaponDefinition::beam> {};
template <> struct Home<BayParameters> : HomeIn<Scope::Weapon, &WeaponDefinition::bay> {};
template <> struct Home<Payload> : HomeIn<Scope::Weapon, &WeaponDefinition::payload> {};
template <> struct Home<Supply> : HomeIn<Scope::Weapon, &WeaponDefinition::supply> {};
template <> struct Home<EffectParameters> : HomeIn<Scope::Effect, &EffectDefinition::effect> {};
template <> struct Home<TargetParameters> : HomeIn<Scope::Rules, &Rules::target> {};
template <> struct Home<WorldParameters> : HomeIn<Scope::Rules, &Rules::world> {};
template <> struct Home<PollingParameters> : HomeIn<Scope::Rules, &Rules::polling> {};
// clang-format on

template <>
struct Home<Mount> {
    static constexpr Scope scope = Scope::Mount;

    static auto& find(auto& parameters, Place at) { return parameters.ships[at.ship].mounts[at.mount]; }
};

template <auto Member, typename Part, typename Value>
constexpr ParameterField fieldOf(Value Part::* /*member*/)
{
    return {.kind = kindOf<Value>(),
            .scope = Home<Part>::scope,
            .get = [](const Parameters& p,
                      Place at) { return static_cast<double>(Home<Part>::find(p, at).*Member); },
            .set = [](Parameters& p, Place at,
                      double value) { Home<Part>::find(p, at).*Member = static_cast<Value>(value); }};
}

template <auto Member>
constexpr ParameterField field = fieldOf<Member>(Member);

} // namespace driftlab

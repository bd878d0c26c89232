#include "analysis/duels/matchups/fingerprint.h"

#include "model/editing/dependencies.h"
#include "model/table/reference_table.h"

namespace driftlab {

/// The rows of the table that `counts` is true of.
template <typename Predicate>
void Fingerprint::addRows(const Parameters& preset, Place place, Predicate counts)
{
    for (const ParameterSpec& spec : parameterTable())
        if (counts(spec) && spec.key != "ship.cost")
            add(spec.field.get(preset, place));
}

void Fingerprint::addShip(const Parameters& preset, std::uint32_t ship)
{
    const Dependencies used(preset, ship);
    const auto addName = [&](DefinitionKind kind, std::optional<std::uint32_t> place) {
        add(place ? 1.0 + used.numberOf(kind, *place) : 0.0);
    };
    const auto isOf = [](Scope scope) {
        return [scope](const ParameterSpec& spec) { return spec.scope() == scope; };
    };

    for (const std::uint32_t place : used.of(DefinitionKind::Ship)) {
        addRows(preset, {.ship = place}, isOf(Scope::Ship));
        if (const Foresight foresight = preset.ships[place].pilot.foresight; foresight != Foresight::Full)
            add(-static_cast<double>(foresight)); // negative, so that it is not taken for a part
        for (const std::uint32_t part : preset.ships[place].parts)
            addName(DefinitionKind::Effect, part);
        for (std::uint32_t index = 0; const Mount& mount : preset.ships[place].mounts) {
            addName(DefinitionKind::Effect, mount.effect);
            addName(DefinitionKind::Weapon, mount.weapon);
            addRows(preset, {place, mount.weapon, index++}, isOf(Scope::Mount));
        }
    }
    for (const std::uint32_t place : used.of(DefinitionKind::Weapon)) {
        const WeaponDefinition& weapon = preset.weapons[place];
        add(static_cast<double>(weapon.kind));
        add(static_cast<double>(weapon.launch()));
        addRows(preset, {.weapon = place},
                [&weapon](const ParameterSpec& spec) { return spec.group() == weapon.group(); });
        for (const ReferenceSpec& reference : referencesOf(weapon))
            addName(reference.names, weapon.*reference.member);
    }
    for (const std::uint32_t place : used.of(DefinitionKind::Effect)) {
        addRows(preset, {.effect = place}, isOf(Scope::Effect));
        for (const auto& [spec, value] : preset.effects[place].modifiers) {
            add(static_cast<double>(spec->index()));
            add(spec->name() == "ship.cost" ? 0.0 : value);
        }
    }
}

void Fingerprint::addWorld(const Parameters& preset)
{
    addRows(preset, {}, [](const ParameterSpec& spec) { return spec.group() == "world"; });
    for (const auto& [position, radius, gravity, damage] : preset.obstacles)
        for (const double number : {position.x, position.y, radius, gravity, damage})
            add(number);
}

} // namespace driftlab

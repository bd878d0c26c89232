#include "model/table/reference_table.h"

#include <algorithm>

namespace driftlab {
namespace {

constexpr ReferenceSpec onHitRow(std::string_view key)
{
    return {key, &WeaponDefinition::onHit, DefinitionKind::Effect, translatable("On hit"),
            translatable("The effect that a ship gets when it is hit directly. A new hit restarts it.")};
}

constexpr ReferenceSpec splitsIntoRow(std::string_view key)
{
    return {key, &WeaponDefinition::splitsInto, DefinitionKind::Weapon, translatable("Splits into"),
            translatable("The gun that a projectile fires once, for free, when its lifetime is over.")};
}

constexpr auto referenceRows = std::to_array<ReferenceSpec>({
    onHitRow("gun.on_hit"),
    splitsIntoRow("gun.splits_into"),
    onHitRow("missile.on_hit"),
    splitsIntoRow("missile.splits_into"),
    onHitRow("beam.on_hit"),
    {"bay.ship", &WeaponDefinition::launchedShip, DefinitionKind::Ship, translatable("Launches"),
     translatable("The ship that the bay launches. Its own pilot flies it, on the carrier's team.")},
});

} // namespace

std::span<const ReferenceSpec> referenceTable()
{
    return referenceRows;
}

std::span<const ReferenceSpec> referencesOf(const WeaponDefinition& weapon)
{
    const std::string_view group = weapon.group();
    const auto* const first = std::ranges::find(referenceRows, group, &ReferenceSpec::group);
    return {first, first + std::ranges::count(referenceRows, group, &ReferenceSpec::group)};
}

bool splitsForEver(const Parameters& parameters, std::uint32_t weapon)
{
    std::optional<std::uint32_t> next = weapon;
    for (std::size_t step = 0; next && step < parameters.weapons.size(); ++step)
        next = parameters.weapons[*next].splitsInto;
    return next.has_value();
}

} // namespace driftlab

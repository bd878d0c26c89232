#include "model/effects/ship_values.h"

#include "model/table/parameter_table.h"

#include <algorithm>
#include <map>

namespace driftlab {
namespace {

/// All that some effects do to one number.
struct NetChange {
    double add = 0;
    double times = 1;
};

using NetChanges = std::map<const ParameterSpec*, NetChange>; ///< by the row that they change

void addUp(NetChanges& changes, const Parameters& preset, std::span<const std::uint32_t> effects)
{
    for (const std::uint32_t effect : effects) {
        for (const auto& [spec, value] : preset.effects[effect].modifiers) {
            NetChange& change = changes[spec->modified];
            if (spec->multiplies()) // kept finite, or a factor of 0 among many would give no number
                change.times = std::min(change.times * value, 1e100);
            else
                change.add += value;
        }
    }
}

/// Changes the first ship or the first weapon of `bench`. True if any change was to a row that `counts`.
template <typename Predicate>
bool applyTo(Parameters& bench, const NetChanges& changes, Predicate counts)
{
    bool isChanged = false;
    for (const auto& [row, change] : changes) {
        if (!counts(*row))
            continue;
        row->field.set(bench, {}, row->nearestValid((row->field.get(bench, {}) + change.add) * change.times));
        isChanged = true;
    }
    return isChanged;
}

/// The weapons on its mounts and those that they split into, each once.
std::vector<std::uint32_t> weaponsFiredBy(const Parameters& preset, const ShipDefinition& ship)
{
    std::vector<std::uint32_t> weapons;
    for (const Mount& mount : ship.mounts)
        for (std::optional place = mount.weapon; place && std::ranges::count(weapons, *place) == 0;
             place = preset.weapon(*place).splitsInto)
            weapons.push_back(*place);
    return weapons;
}

} // namespace

ShipValues::ShipValues(const Parameters& preset, const ShipDefinition& ship,
                       std::vector<std::uint32_t> active)
    : m_preset(&preset), m_definition(ship), m_active(std::move(active))
{
    applyEffects(ship);
    fitMounts();
}

void ShipValues::applyEffects(const ShipDefinition& ship)
{
    const Parameters& preset = *m_preset;
    NetChanges changes;
    addUp(changes, preset, ship.parts);
    addUp(changes, preset, m_active);
    m_definition.parts.clear();
    if (changes.empty())
        return;
    std::ranges::copy_if(m_active, std::back_inserter(m_activeOnWeapons),
                         [&preset](std::uint32_t effect) { return preset.effects[effect].changesWeapons(); });

    // The table's rows read and write a preset, so each definition is changed in one that holds only it.
    Parameters bench{.ships = {m_definition}, .weapons = {{}}};
    applyTo(bench, changes, [](const ParameterSpec& row) { return row.scope() == Scope::Ship; });
    m_definition = std::move(bench.ships.front());
    for (const std::uint32_t place : weaponsFiredBy(preset, ship)) {
        const WeaponDefinition& weapon = bench.weapons.front() = preset.weapon(place);
        if (applyTo(bench, changes,
                    [&weapon](const ParameterSpec& row) { return row.group() == weapon.group(); }))
            m_changedWeapons.emplace_back(place, weapon);
    }
}

void ShipValues::fitMounts()
{
    m_fitted.reserve(m_definition.mounts.size());
    for (std::uint32_t index = 0; const Mount& mount : m_definition.mounts) {
        const WeaponDefinition& carried = weaponOf(mount);
        m_fitted.push_back({index++, &mount, &carried, mount.triggerWith(carried), carried.launch(),
                            mount.arcWith(carried)});
    }
    if (const auto first = m_preset->firstMount(m_definition, WeaponKind::Gun))
        m_firstGun = &m_fitted[*first].weapon->gun;
    m_hasLockOn = m_preset->hasLockOn(m_definition);
}

double costOf(const Parameters& preset, const ShipDefinition& ship)
{
    return ship.parts.empty() ? ship.ship.cost : ShipValues(preset, ship).definition().ship.cost;
}

} // namespace driftlab

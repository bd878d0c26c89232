#include "model/editing/equipment.h"

#include "math/rounding.h"
#include "model/editing/dependencies.h"
#include "model/editing/new_definitions.h"

#include <algorithm>

namespace driftlab {
namespace {

/// How many times greater one ship is than another, in each kind of quantity. Times are left as they are.
class Proportions {
public:
    Proportions(const ShipDefinition& ship, const ShipDefinition& model)
        : m_distance(ratio(ship.ship.cruisingSpeed(), model.ship.cruisingSpeed())),
          m_size(ratio(ship.ship.radius, model.ship.radius)),
          m_mass(ratio(ship.ship.mass, model.ship.mass)),
          m_toughness(ratio(ship.ship.hull + ship.shield.capacity, model.ship.hull + model.shield.capacity)),
          m_energy(
              std::min(ship.energy.capacity / model.energy.capacity, ship.energy.regen / model.energy.regen)),
          m_cost(ratio(ship.ship.cost, model.ship.cost))
    {
    }

    double factorFor(const ParameterSpec& row) const
    {
        if (row.modified != nullptr)
            return row.multiplies() ? 1 : factorFor(*row.modified);
        const std::string_view unit = row.unit;
        if (row.group() == "energy" ? row.name() == "capacity" || row.name() == "regen"
                                    : row.name() == "energy" || row.name() == "drain")
            return m_energy;
        if (unit.starts_with("hp"))
            return m_toughness;
        if (unit.starts_with("kg"))
            return unit == "kg" ? m_mass : m_mass * m_distance;
        if (row.scope() == Scope::Mount || (row.name() == "radius" && row.group() != "lock_on"))
            return unit == "u" ? m_size : 1;
        if (unit.starts_with('u'))
            return m_distance;
        return row.name() == "cost" ? m_cost : 1;
    }

private:
    static double ratio(double value, double model) { return value > 0 ? value / model : 1; }

    double m_distance;
    double m_size;
    double m_mass;
    double m_toughness;
    double m_energy;
    double m_cost;
};

void scaleValues(Parameters& parameters, const Proportions& proportions)
{
    for (const Key& key : allKeys(parameters))
        if (const double factor = proportions.factorFor(key.spec()); factor != 1)
            key.set(parameters, key.spec().nearestValid(roundToDigits(key.get(parameters) * factor, 2)));
}

/// Those from `first` on. One whose id is taken gets a number after its id and its name.
template <typename Definition>
void appendUnderFreeIds(Parameters& preset, SharedList<Definition>& list, const SharedList<Definition>& added,
                        std::size_t first)
{
    for (std::size_t place = first; place < added.size(); ++place) {
        const Definition& original = added[place];
        Definition copy = original;
        for (int number = 2; preset.kindOf(copy.id); ++number) {
            copy.id = (original.id.text() + '_' + std::to_string(number)).c_str();
            copy.name = original.name + ' ' + std::to_string(number);
        }
        list.push_back(std::move(copy));
    }
}

} // namespace

EffectDefinition newEffect(Equipment::Use use, Id id, std::string name)
{
    EffectDefinition effect{.id = std::move(id), .name = std::move(name)};
    if (use != Equipment::Use::Part)
        effect.effect = {.duration = 3, .cooldown = use == Equipment::Use::Ability ? 6.0 : 0.0};
    return effect;
}

std::optional<std::uint32_t> mainWeaponOf(const Parameters& preset, const ShipDefinition& ship)
{
    std::optional<std::uint32_t> main;
    double most = 0;
    for (const Mount& mount : ship.mounts) {
        const double rate =
            preset.weaponOf(mount).damageRate() *
            static_cast<double>(std::ranges::count(ship.mounts, mount.weapon, &Mount::weapon));
        if (preset.isSwitchedOn(mount.weapon) && rate > most) {
            main = mount.weapon;
            most = rate;
        }
    }
    return main;
}

void equip(Parameters& preset, std::uint32_t ship, const Equipment& equipment)
{
    ShipDefinition& definition = preset.ships[ship];
    switch (equipment.use) {
    case Equipment::Use::Ability:
        addAbility(definition, equipment.place);
        break;
    case Equipment::Use::Part:
        definition.parts.push_back(equipment.place);
        break;
    case Equipment::Use::Status:
        if (const std::optional<std::uint32_t> weapon = mainWeaponOf(preset, definition))
            preset.weapons[*weapon].onHit = equipment.place;
        break;
    case Equipment::Use::Weapon:
        if (equipment.mount)
            definition.mounts.push_back(*equipment.mount);
        else
            addMount(definition, equipment.place);
        break;
    }
}

std::vector<Equipment> equipmentIn(const Parameters& catalogue)
{
    using enum Equipment::Use;
    const ShipDefinition& model = catalogue.ships[catalogue.findShip(playerId).value_or(0)];
    std::vector<Equipment> offered;
    for (std::uint32_t effect = 0; effect < catalogue.effects.size(); ++effect) {
        if (std::ranges::count(model.mounts, effect, &Mount::effect) > 0)
            offered.push_back({Ability, effect});
        else
            offered.push_back({std::ranges::count(model.parts, effect) > 0 ? Part : Status, effect});
    }
    for (const Mount& mount : model.mounts)
        if (!mount.effect)
            offered.push_back({Weapon, mount.weapon, mount});
    return offered;
}

Equipment copyFromCatalogue(Parameters& preset, std::uint32_t ship, const Parameters& catalogue,
                            const Equipment& offered)
{
    // An excerpt of the catalogue's ship with nothing else on it holds just what must be copied.
    const bool isWeapon = offered.use == Equipment::Use::Weapon;
    const std::uint32_t model = catalogue.findShip(playerId).value_or(0);
    Parameters kit = catalogue;
    kit.ships[model].parts.clear();
    kit.ships[model].mounts = {isWeapon ? offered.mount.value_or(Mount{.weapon = offered.place})
                                        : Mount::ofAbility(offered.place)};
    kit = excerptOf(kit, {&model, 1});
    scaleValues(kit, Proportions(preset.ships[ship], catalogue.ships[model]));

    const Parameters topLevel;
    const auto moveUp = [&kit](DefinitionKind kind, std::size_t shared, std::size_t present) {
        renumber(kit, kind, [=](std::uint32_t place) {
            return static_cast<std::uint32_t>(place < shared ? place : place - shared + present);
        });
    };
    moveUp(DefinitionKind::Ship, topLevel.ships.size(), preset.ships.size());
    moveUp(DefinitionKind::Weapon, topLevel.weapons.size(), preset.weapons.size());
    moveUp(DefinitionKind::Effect, 0, preset.effects.size());
    appendUnderFreeIds(preset, preset.ships, kit.ships, topLevel.ships.size());
    appendUnderFreeIds(preset, preset.weapons, kit.weapons, topLevel.weapons.size());
    appendUnderFreeIds(preset, preset.effects, kit.effects, 0);

    const Mount& mount = kit.ships.front().mounts.front();
    return {offered.use, mount.effect.value_or(mount.weapon), isWeapon ? std::optional(mount) : std::nullopt};
}

} // namespace driftlab

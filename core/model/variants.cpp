#include "model/variants.h"

#include "model/table/reference_table.h"

#include <algorithm>
#include <map>
#include <utility>

namespace driftlab {
namespace {

template <typename Definition>
Definition asVariant(Definition copy, Id id, std::string name)
{
    copy.base = std::exchange(copy.id, std::move(id));
    copy.name = std::move(name);
    copy.overrides = {};
    return copy;
}

/// The place of `root`, and then those of the variants at any depth that `follows` is true of.
template <typename Definitions, typename Predicate>
std::vector<std::uint32_t> withFollowers(const Definitions& definitions, std::uint32_t root,
                                         Predicate follows)
{
    std::vector places{root};
    for (std::size_t next = 0; next < places.size(); ++next)
        for (std::uint32_t place = 0; place < definitions.size(); ++place)
            if (const Id& base = definitions[place].base;
                !base.empty() && base == definitions[places[next]].id && place != root && follows(place))
                places.push_back(place);
    return places;
}

/// `owner` is the member of a Place that says which of the `definitions` is meant.
template <typename Definition>
void setRow(Parameters& parameters, SharedList<Definition>& definitions, std::uint32_t Place::* owner,
            const ParameterSpec& spec, Place place, double value)
{
    const double former = spec.field.get(parameters, place);
    const auto placeOf = [&](std::uint32_t definition) {
        Place other = place;
        other.*owner = definition;
        return other;
    };
    const auto follows = [&](std::uint32_t variant) {
        auto isOwn = definitions[variant].overrides.rows[spec.index()];
        isOwn = isOwn || spec.field.get(parameters, placeOf(variant)) != former;
        return !isOwn;
    };
    for (const std::uint32_t each : withFollowers(definitions, place.*owner, follows))
        spec.field.set(parameters, placeOf(each), value);
    definitions[place.*owner].overrides.rows.set(spec.index());
}

void setOnMount(Parameters& parameters, const ParameterSpec& spec, Place place, double value)
{
    SharedList<ShipDefinition>& ships = parameters.ships;
    const ShipDefinition& edited = ships[place.ship];
    for (std::size_t index = 0; index < ships.size(); ++index)
        if (const ShipDefinition& ship = std::as_const(ships)[index];
            ship.base == edited.id && ship.mounts != edited.mounts)
            ships[index].overrides.mounts = true;
    for (const std::uint32_t ship : shipsWithMountsOf(parameters, place.ship))
        spec.field.set(parameters, {ship, place.weapon, place.mount}, value);
    ships[place.ship].overrides.mounts = true;
}

/// Calls `passOn(variant, base, variant before, base before)` for each variant that both lists have.
template <typename Definition, typename PassOn>
void forEachVariant(const SharedList<Definition>& before, SharedList<Definition>& after, PassOn passOn)
{
    if (std::ranges::all_of(after, &Id::empty, &Definition::base))
        return;
    std::map<Id, const Definition*> former;
    std::map<Id, const Definition*> present;
    for (const Definition& definition : before)
        former[definition.id] = &definition;
    for (const std::uint32_t place : basesFirst(after)) {
        Definition& variant = after[place];
        present[variant.id] = &variant;
        if (present.contains(variant.base) && former.contains(variant.base) && former.contains(variant.id))
            passOn(variant, *present[variant.base], *former[variant.id], *former[variant.base]);
    }
}

template <typename Definition, typename Value>
void follow(Value Definition::* member, Definition& variant, const Definition& base,
            const Definition& formerVariant, const Definition& formerBase)
{
    if (formerVariant.*member == formerBase.*member && variant.*member == formerVariant.*member)
        variant.*member = base.*member;
}

} // namespace

ShipDefinition variantOf(const ShipDefinition& base, Id id, std::string name)
{
    return asVariant(base, std::move(id), std::move(name));
}

WeaponDefinition variantOf(const WeaponDefinition& base, Id id, std::string name)
{
    WeaponDefinition variant = asVariant(base, std::move(id), std::move(name));
    variant.missile.launch = MissileParameters().launch; // a named missile has none
    return variant;
}

std::vector<std::uint32_t> basesFirst(std::span<const Id> ids, std::span<const Id> bases)
{
    std::multimap<Id, std::uint32_t> variants; // by their base
    std::vector<std::uint32_t> order;
    for (std::uint32_t place = 0; place < ids.size(); ++place) {
        if (bases[place].empty())
            order.push_back(place);
        else
            variants.emplace(bases[place], place);
    }
    for (std::size_t next = 0; next < order.size(); ++next)
        for (auto [variant, end] = variants.equal_range(ids[order[next]]); variant != end; ++variant)
            order.push_back(variant->second);
    return order;
}

void setAndPassOn(Parameters& parameters, const ParameterSpec& spec, Place place, double value)
{
    if (spec.scope() == Scope::Ship)
        setRow(parameters, parameters.ships, &Place::ship, spec, place, value);
    else if (spec.scope() == Scope::Weapon && spec.key != "missile.launch")
        setRow(parameters, parameters.weapons, &Place::weapon, spec, place, value);
    else if (spec.scope() == Scope::Mount)
        setOnMount(parameters, spec, place, value);
    else
        spec.field.set(parameters, place, value);
}

void passOnStructure(const Parameters& before, Parameters& after)
{
    forEachVariant(before.ships, after.ships, [](ShipDefinition& variant, const auto&... others) {
        follow(&ShipDefinition::mounts, variant, others...);
        follow(&ShipDefinition::parts, variant, others...);
        follow(&ShipDefinition::look, variant, others...);
        follow(&ShipDefinition::tags, variant, others...);
    });
    forEachVariant(before.weapons, after.weapons, [](WeaponDefinition& variant, const auto&... others) {
        for (const ReferenceSpec& reference : referencesOf(variant))
            follow(reference.member, variant, others...);
    });
}

std::vector<std::uint32_t> shipsWithMountsOf(const Parameters& parameters, std::uint32_t ship)
{
    const SharedList<ShipDefinition>& ships = parameters.ships;
    return withFollowers(ships, ship, [&](std::uint32_t variant) {
        return !ships[variant].overrides.mounts && ships[variant].mounts == ships[ship].mounts;
    });
}

std::optional<Key> keyOnBase(const Key& key, const Parameters& parameters)
{
    const std::optional<Place> place = key.placeIn(parameters);
    const Scope scope = key.spec().scope();
    if (!place || scope == Scope::Rules || scope == Scope::Effect)
        return std::nullopt;
    const Id& base =
        scope == Scope::Weapon ? parameters.weapons[place->weapon].base : parameters.ships[place->ship].base;
    const Key onBase = key.ownedBy(base);
    return !base.empty() && onBase.isIn(parameters) ? std::optional(onBase) : std::nullopt;
}

bool differsFromBase(const Key& key, const Parameters& parameters)
{
    const std::optional<Key> onBase = keyOnBase(key, parameters);
    return onBase && onBase->get(parameters) != key.get(parameters);
}

void takeFromBase(Parameters& parameters, const Key& key)
{
    const std::optional<Key> onBase = keyOnBase(key, parameters);
    const std::optional<Place> place = key.placeIn(parameters);
    if (!onBase || !place)
        return;
    key.set(parameters, onBase->get(parameters));
    Overrides& overrides = key.spec().scope() == Scope::Weapon ? parameters.weapons[place->weapon].overrides
                                                               : parameters.ships[place->ship].overrides;
    overrides.rows.reset(key.spec().index());
    overrides.mounts = overrides.mounts && key.spec().scope() != Scope::Mount;
}

} // namespace driftlab

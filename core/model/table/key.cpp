#include "model/table/key.h"

#include "model/variants.h"

#include <algorithm>

namespace driftlab {

namespace {

bool belongsTo(const ParameterSpec& spec, const WeaponDefinition& weapon)
{
    // A named missile has no launch: its mount's trigger says when.
    return spec.group() == weapon.group() && (spec.key != "missile.launch" || !weapon.isNamed());
}

/// The owner that a key with none stands for.
Id topLevelOwner(const ParameterSpec& spec)
{
    if (spec.scope() == Scope::Ship || spec.scope() == Scope::Mount)
        return playerId;
    if (spec.scope() != Scope::Weapon || !isTopLevel(spec))
        return {};
    return spec.group() == "gun" ? "gun" : "missile";
}

void addRows(std::vector<Key>& keys, Scope scope, const Id& owner, std::uint32_t mount = 0)
{
    for (const ParameterSpec& spec : parameterTable())
        if (spec.scope() == scope)
            keys.emplace_back(spec, owner, mount);
}

void addDiffering(KeySet& differing, const std::vector<Key>& keys, const Parameters& a, const Parameters& b,
                  std::uint32_t likely = 0)
{
    for (const Key& key : keys) {
        const auto inA = key.placeIn(a, likely);
        const auto inB = key.placeIn(b, likely);
        if (!inA || !inB || key.spec().field.get(a, *inA) == key.spec().field.get(b, *inB))
            continue;
        // An arc that is left out in both differs only because its gun does.
        if (key.spec().scope() != Scope::Mount ||
            a.ships[inA->ship].mounts[key.mount()] != b.ships[inB->ship].mounts[key.mount()])
            differing.insert(key);
    }
}

} // namespace

Key::Key(const ParameterSpec& spec, Id owner, std::uint32_t mount)
    : m_owner(std::move(owner)), m_mount(mount), m_spec(&spec)
{
    if (m_owner == topLevelOwner(spec))
        m_owner = {};
}

std::string Key::text() const
{
    std::string text = m_owner.empty() ? "" : m_owner.text() + ':';
    text.append(m_spec->group()).push_back('.');
    if (m_spec->scope() == Scope::Mount)
        text += std::to_string(m_mount) + '.';
    return text.append(m_spec->name());
}

std::optional<Place> Key::placeIn(const Parameters& parameters, std::uint32_t likely) const
{
    const Id owner = m_owner.empty() ? topLevelOwner(*m_spec) : m_owner;
    const auto isLikely = [&](const auto& list) { return likely < list.size() && list[likely].id == owner; };
    if (m_spec->scope() == Scope::Rules)
        return owner.empty() ? std::optional(Place{}) : std::nullopt;
    if (m_spec->scope() == Scope::Weapon) {
        const auto weapon = isLikely(parameters.weapons) ? likely : parameters.findWeapon(owner);
        return weapon && belongsTo(*m_spec, parameters.weapons[*weapon])
                   ? std::optional(Place{.weapon = *weapon})
                   : std::nullopt;
    }
    if (m_spec->scope() == Scope::Effect) {
        const auto effect = parameters.findEffect(owner);
        return effect ? std::optional(Place{.effect = *effect, .modifier = m_spec}) : std::nullopt;
    }
    const auto ship = isLikely(parameters.ships) ? likely : parameters.findShip(owner);
    if (!ship)
        return std::nullopt;
    if (m_spec->scope() == Scope::Ship)
        return Place{.ship = *ship};
    const std::vector<Mount>& mounts = parameters.ships[*ship].mounts;
    return m_mount < mounts.size() ? std::optional(Place{*ship, mounts[m_mount].weapon, m_mount})
                                   : std::nullopt;
}

double Key::get(const Parameters& parameters) const
{
    const auto place = placeIn(parameters);
    return place ? m_spec->field.get(parameters, *place) : m_spec->defaultValue();
}

void Key::set(Parameters& parameters, double value) const
{
    if (const auto place = placeIn(parameters))
        setAndPassOn(parameters, *m_spec, *place, value);
}

bool Key::hasEffect(const Parameters& parameters) const
{
    const auto place = placeIn(parameters);
    return place && (m_spec->condition.holds == nullptr || m_spec->condition.holds(parameters, *place));
}

std::vector<Key> keysOf(const ShipDefinition& ship)
{
    std::vector<Key> keys;
    addRows(keys, Scope::Ship, ship.id);
    for (std::uint32_t mount = 0; mount < ship.mounts.size(); ++mount)
        addRows(keys, Scope::Mount, ship.id, mount);
    return keys;
}

std::vector<Key> keysOf(const WeaponDefinition& weapon)
{
    std::vector<Key> keys;
    for (const ParameterSpec& spec : parameterTable())
        if (belongsTo(spec, weapon))
            keys.emplace_back(spec, weapon.id);
    return keys;
}

std::vector<Key> keysOf(const EffectDefinition& effect)
{
    std::vector<Key> keys;
    keys.reserve(effect.modifiers.size());
    for (const Modifier& modifier : effect.modifiers)
        keys.emplace_back(*modifier.spec, effect.id);
    addRows(keys, Scope::Effect, effect.id);
    return keys;
}

std::vector<Key> ruleKeys()
{
    std::vector<Key> keys;
    addRows(keys, Scope::Rules, {});
    return keys;
}

std::vector<Key> allKeys(const Parameters& parameters)
{
    std::vector<Key> keys;
    for (const ShipDefinition& ship : parameters.ships)
        std::ranges::move(keysOf(ship), std::back_inserter(keys));
    for (const WeaponDefinition& weapon : parameters.weapons)
        std::ranges::move(keysOf(weapon), std::back_inserter(keys));
    for (const EffectDefinition& effect : parameters.effects)
        std::ranges::move(keysOf(effect), std::back_inserter(keys));
    addRows(keys, Scope::Rules, {});
    return keys;
}

KeySet differingKeys(const Parameters& a, const Parameters& b)
{
    KeySet differing;
    // Nearly every definition is the same and in the same place, and its keys need no looking up.
    const auto compare = [&](const auto& these, const auto& those) {
        for (std::uint32_t index = 0; index < these.size(); ++index)
            if (index >= those.size() || !areEqual(these[index], those[index]))
                addDiffering(differing, keysOf(these[index]), a, b, index);
    };
    compare(a.ships, b.ships);
    compare(a.weapons, b.weapons);
    compare(a.effects, b.effects);
    compare(b.effects, a.effects); // for the modifiers that only `b` lists
    if (a.rules != b.rules)
        addDiffering(differing, ruleKeys(), a, b);
    return differing;
}

std::vector<Setting> settingsOf(const Parameters& parameters, const KeySet& chosen)
{
    std::vector<Setting> settings;
    for (const Key& key : chosen)
        if (key.isIn(parameters))
            settings.push_back({key, key.get(parameters)});
    return settings;
}

void applySettings(Parameters& parameters, std::span<const Setting> settings)
{
    for (const auto& [key, value] : settings)
        key.set(parameters, value);
}

} // namespace driftlab

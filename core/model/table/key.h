#pragma once

#include "model/table/parameter_table.h"

#include <set>
#include <string>
#include <vector>

namespace driftlab {

/// Names one value of a preset, as in `corvette:ship.hull`: an owner and a row of the table.
class Key {
public:
    Key() = default;
    /// With no owner it is of the top level. Only a mount's row has a use for `mount`.
    explicit Key(const ParameterSpec& spec, Id owner = {}, std::uint32_t mount = 0);
    /// The row must be in the table.
    explicit Key(std::string_view row, Id owner = {}, std::uint32_t mount = 0)
        : Key(*findParameter(row), std::move(owner), mount)
    {
    }

    const ParameterSpec& spec() const { return *m_spec; }
    const Id& owner() const { return m_owner; }
    std::uint32_t mount() const { return m_mount; }

    /// As files and the command line spell it.
    std::string text() const;

    /// Nothing if the preset has no such definition or mount, or if that has no such value.
    /// A ship or a weapon is looked for first at the place `likely`.
    std::optional<Place> placeIn(const Parameters& parameters, std::uint32_t likely = 0) const;
    bool isIn(const Parameters& parameters) const { return placeIn(parameters).has_value(); }

    // A key that is not in the preset has the default value there, and cannot be set.
    double get(const Parameters& parameters) const;
    /// A base passes the value on to its variants.
    void set(Parameters& parameters, double value) const;
    bool hasEffect(const Parameters& parameters) const;

    /// The same value of another definition.
    Key ownedBy(Id owner) const { return Key(*m_spec, std::move(owner), m_mount); }

    bool operator==(const Key&) const = default;
    auto operator<=>(const Key&) const = default;

private:
    Id m_owner;
    std::uint32_t m_mount = 0;
    const ParameterSpec* m_spec = parameterTable().data();
};

using KeySet = std::set<Key>;

/// A new value for one key.
struct Setting {
    Key key;
    double value = 0;

    bool operator==(const Setting&) const = default;
};

// In the order of the table. A ship's are followed by those of each of its mounts.
std::vector<Key> keysOf(const ShipDefinition& ship);
std::vector<Key> keysOf(const WeaponDefinition& weapon);
/// With only those modifiers that it lists.
std::vector<Key> keysOf(const EffectDefinition& effect);
std::vector<Key> ruleKeys();
std::vector<Key> allKeys(const Parameters& parameters);

/// The keys that both have, with different values.
KeySet differingKeys(const Parameters& a, const Parameters& b);

/// The values that the `chosen` keys have in `parameters`, for those that are in it.
std::vector<Setting> settingsOf(const Parameters& parameters, const KeySet& chosen);
void applySettings(Parameters& parameters, std::span<const Setting> settings);

inline KeySet joined(KeySet keys, const KeySet& more)
{
    keys.insert(more.begin(), more.end());
    return keys;
}

} // namespace driftlab

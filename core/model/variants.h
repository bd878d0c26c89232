#pragma once

#include "model/table/key.h"

// A variant is a ship or a weapon with a `base`. It holds every one of its values, so nothing that reads them
// need know of bases. What is written to a base is passed on to the variants that do not give their own.
namespace driftlab {

/// A new definition that takes everything from `base`.
ShipDefinition variantOf(const ShipDefinition& base, Id id, std::string name);
WeaponDefinition variantOf(const WeaponDefinition& base, Id id, std::string name);

/// The places of all of them, each base before its variants. Those in a ring of bases, and their variants,
/// are left out.
std::vector<std::uint32_t> basesFirst(std::span<const Id> ids, std::span<const Id> bases);

template <typename Definition>
std::vector<std::uint32_t> basesFirst(const SharedList<Definition>& definitions)
{
    std::vector<Id> ids;
    std::vector<Id> bases;
    for (const Definition& definition : definitions) {
        ids.push_back(definition.id);
        bases.push_back(definition.base);
    }
    return basesFirst(ids, bases);
}

/// Sets one value as the definition's own, and passes it on. Key::set() does this.
void setAndPassOn(Parameters& parameters, const ParameterSpec& spec, Place place, double value);

/// Passes on what an edit from `before` has changed that has no key: mounts, parts, looks, and what a weapon
/// names.
void passOnStructure(const Parameters& before, Parameters& after);

/// The ship at that place and the variants that take their mounts from it.
std::vector<std::uint32_t> shipsWithMountsOf(const Parameters& parameters, std::uint32_t ship);

/// The same value of its owner's base, if that has one.
std::optional<Key> keyOnBase(const Key& key, const Parameters& parameters);

bool differsFromBase(const Key& key, const Parameters& parameters);

/// Makes a variant follow its base in that value again.
void takeFromBase(Parameters& parameters, const Key& key);

} // namespace driftlab

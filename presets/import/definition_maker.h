#pragma once

#include "import/import_source.h"
#include "import/weapon_names.h"

namespace driftlab {

/// Adds to a preset the ships, weapons and parts that an import brings, each with an id that is free. Their
/// values are merged in later. All that adds throws Refusal once the preset is full.
class DefinitionMaker {
public:
    DefinitionMaker(Preset& preset, const Import& import);

    Id addFor(const SourceRow& row);

    /// For a ship whose own row holds the weapon's numbers.
    Id addWeaponOf(const Id& ship, WeaponKind kind);

    bool knowsWeapon(const std::string& listed) const;

    /// Its place among the weapons, where it may get a stand-in. Nothing if it is to be left out.
    std::optional<std::uint32_t> weaponListedAs(const std::string& name);

    /// Whether it is a stand-in that has no link either.
    bool standsIn(const WeaponDefinition& weapon) const;

    /// As it was at the start, or at the last refreshLinks().
    bool isLinked(const Key& key) const { return m_linkedKeys.contains(key); }
    void refreshLinks() { m_linkedKeys = m_preset->linkedParameters(); }

private:
    Parameters& parameters() { return m_preset->parameters; }
    Id freeId(const std::string& wanted);
    Id freeIdFor(const GameRecord& record);
    Id addShip(const SourceRow& row);
    Id addDesigned(const SourceRow& row);
    Id addWeapon(const SourceRow& row);

    Preset* m_preset;
    const Import* m_import;
    WeaponNames m_weaponNames;
    KeySet m_linkedKeys;
    std::set<Id> m_made;        ///< the weapons that are new in this import
    std::map<Id, int> m_copies; ///< the last suffix that each id was given
};

/// What its ship or weapon is to be called.
std::string nameGivenBy(const GameRecord& record);

/// Throws Refusal if the preset has more definitions than it may.
void checkDefinitionCount(const Parameters& parameters);

} // namespace driftlab

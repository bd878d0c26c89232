#pragma once

#include "model/preset.h"
#include "model/table/reference_table.h"

#include <QStringList>

namespace driftlab {

/// The groups of parameters that the exported scripts have: all but a pilot's, a mount's and a bay's.
std::vector<ParameterGroup> exportedGroups();
std::vector<ParameterSpec> exportedRows(const ParameterGroup& group);
std::vector<ReferenceSpec> exportedReferences(const ParameterGroup& group);

/// Whether the exported scripts have that row, and an effect can change it.
bool isChangeable(const ParameterSpec& spec);

/// One ship of a preset, as the exported scripts hold it. The preset must outlive it.
class ExportedShip {
public:
    /// An empty id means the player.
    ExportedShip(const Preset& preset, const Id& id);

    const Preset& preset() const { return *m_preset; }
    const ShipDefinition& definition() const { return m_preset->parameters.ships[m_ship]; }

    /// The ship's own value, or the top level's. A beam has none there, so its values are the defaults.
    double valueOf(const ParameterSpec& spec) const;
    double valueOf(const ParameterSpec& spec, std::uint32_t namedWeapon) const;

    /// The id that the weapon at that place names, in lower case. Empty if it names none.
    QString namedBy(const ReferenceSpec& reference, std::uint32_t place) const;
    /// The same for the top level's weapon.
    QString namedBy(const ReferenceSpec& reference) const;

    /// All but its bays.
    std::vector<Mount> mounts() const;
    /// The places of those that it carries or that these split into, each once.
    std::vector<std::uint32_t> namedWeapons() const;
    const WeaponDefinition& weapon(std::uint32_t place) const { return m_preset->parameters.weapon(place); }
    /// In lower case, which is how the scripts compare ids.
    QString weaponId(std::uint32_t place) const;
    /// Likewise, and empty for none.
    QString effectId(std::optional<std::uint32_t> place) const;
    const char* triggerOf(const Mount& mount) const;
    static const char* preferenceOf(const Mount& mount);

    /// Every ship, weapon and effect as a preset file in plain ASCII, cut into string literals.
    QStringList presetLiterals() const;

private:
    const Preset* m_preset;
    std::uint32_t m_ship;
};

} // namespace driftlab

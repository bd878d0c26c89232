#include "export/exported_ship.h"

#include "export/spelling.h"
#include "formats/json/file_header.h"
#include "formats/preset/definitions/definition_format.h"

namespace driftlab {

std::vector<ParameterGroup> exportedGroups()
{
    std::vector<ParameterGroup> groups;
    std::ranges::copy_if(parameterGroups(), std::back_inserter(groups), [](const ParameterGroup& group) {
        return group.scope() != Scope::Mount && group.key != "pilot";
    });
    return groups;
}

std::vector<ParameterSpec> exportedRows(const ParameterGroup& group)
{
    std::vector<ParameterSpec> rows;
    std::ranges::copy_if(group.members(), std::back_inserter(rows),
                         [](const ParameterSpec& spec) { return spec.key != "ship.cost"; });
    return rows;
}

ExportedShip::ExportedShip(const Preset& preset, const Id& id)
    : m_preset(&preset), m_ship(Cast{.player = id}.playerIn(preset.parameters))
{
}

double ExportedShip::valueOf(const ParameterSpec& spec) const
{
    if (!isTopLevel(spec))
        return spec.defaultValue();
    return Key(spec, spec.scope() == Scope::Ship ? definition().id : Id()).get(m_preset->parameters);
}

double ExportedShip::valueOf(const ParameterSpec& spec, std::uint32_t namedWeapon) const
{
    if (spec.key == "missile.launch") // its mount's trigger says when
        return static_cast<double>(Launch::Manual);
    return spec.field.get(m_preset->parameters, {.weapon = namedWeapon});
}

std::vector<std::uint32_t> ExportedShip::namedWeapons() const
{
    std::set<std::uint32_t> places;
    for (const Mount& mount : definition().mounts)
        if (weapon(mount.weapon).isNamed())
            places.insert(mount.weapon);
    return {places.begin(), places.end()};
}

QString ExportedShip::weaponId(std::uint32_t place) const
{
    return QString::fromStdString(weapon(place).id.text()).toLower();
}

const char* ExportedShip::triggerOf(const Mount& mount) const
{
    return specOf(mount.triggerWith(weapon(mount.weapon))).choice.keyword;
}

const char* ExportedShip::preferenceOf(const Mount& mount)
{
    return findParameter("mounts.prefers")->choices[static_cast<std::size_t>(mount.prefers)].keyword;
}

QStringList ExportedShip::presetLiterals() const
{
    Parameters parameters = m_preset->parameters;
    // Godot 3 cannot read every character that a name may have, and the scripts show none.
    for (ShipDefinition& ship : parameters.ships) {
        ship.name.clear();
        ship.look = {};
    }
    for (WeaponDefinition& each : parameters.weapons)
        each.name.clear();
    Json root = headerJson(FileKind::Preset);
    writeDefinitions(root, parameters);

    constexpr qsizetype charactersALine = 90;
    const QString text = QString::fromStdString(root.dump(-1, ' ', true));
    QStringList literals;
    for (qsizetype start = 0; start < text.size(); start += charactersALine)
        literals += stringLiteral(text.mid(start, charactersALine));
    return literals;
}

} // namespace driftlab

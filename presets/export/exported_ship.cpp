#include "export/exported_ship.h"

#include "export/spelling.h"
#include "formats/json/file_header.h"
#include "formats/preset/definitions/definition_format.h"

namespace driftlab {

std::vector<ParameterGroup> exportedGroups()
{
    std::vector<ParameterGroup> groups;
    std::ranges::copy_if(parameterGroups(), std::back_inserter(groups), [](const ParameterGroup& group) {
        return group.scope() != Scope::Mount && group.key != "pilot" && group.key != "bay";
    });
    return groups;
}

std::vector<ParameterSpec> exportedRows(const ParameterGroup& group)
{
    std::vector<ParameterSpec> rows;
    std::ranges::copy_if(group.members(), std::back_inserter(rows), [](const ParameterSpec& spec) {
        constexpr std::array leftOut{"ship.cost", "ship.ram_damage", "world.ships_collide", "world.bounce"};
        return std::ranges::find(leftOut, spec.key) == leftOut.end();
    });
    return rows;
}

std::vector<ReferenceSpec> exportedReferences(const ParameterGroup& group)
{
    std::vector<ReferenceSpec> references;
    std::ranges::copy_if(referenceTable(), std::back_inserter(references),
                         [&group](const ReferenceSpec& reference) { return reference.group() == group.key; });
    return references;
}

bool isChangeable(const ParameterSpec& spec)
{
    const auto hasIt = [&spec](const ParameterGroup& group) {
        return group.key == spec.group() &&
               std::ranges::count(exportedRows(group), spec.key, &ParameterSpec::key) > 0;
    };
    return findParameter("add." + std::string(spec.key)) != nullptr &&
           std::ranges::any_of(exportedGroups(), hasIt);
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

QString ExportedShip::namedBy(const ReferenceSpec& reference, std::uint32_t place) const
{
    const std::optional<std::uint32_t> named = weapon(place).*reference.member;
    return named ? QString::fromStdString(m_preset->parameters.idOf(reference.names, *named).text()).toLower()
                 : QString();
}

QString ExportedShip::namedBy(const ReferenceSpec& reference) const
{
    if (reference.group() == "beam")
        return {};
    return namedBy(reference, reference.group() == "gun" ? topLevelGun : topLevelMissile);
}

std::vector<Mount> ExportedShip::mounts() const
{
    std::vector<Mount> mounts = definition().mounts;
    std::erase_if(mounts,
                  [this](const Mount& mount) { return weapon(mount.weapon).kind == WeaponKind::Bay; });
    return mounts;
}

std::vector<std::uint32_t> ExportedShip::namedWeapons() const
{
    std::set<std::uint32_t> places;
    const auto addFrom = [&](std::optional<std::uint32_t> place) {
        while (place && *place != noWeapon && places.insert(*place).second)
            place = weapon(*place).splitsInto;
    };
    addFrom(topLevelGun);
    addFrom(topLevelMissile);
    for (const Mount& mount : mounts())
        addFrom(mount.weapon);
    std::erase_if(places, [this](std::uint32_t place) { return !weapon(place).isNamed(); });
    return {places.begin(), places.end()};
}

QString ExportedShip::weaponId(std::uint32_t place) const
{
    return place == noWeapon ? QString() : QString::fromStdString(weapon(place).id.text()).toLower();
}

QString ExportedShip::effectId(std::optional<std::uint32_t> place) const
{
    return place ? QString::fromStdString(m_preset->parameters.effects[*place].id.text()).toLower()
                 : QString();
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
        ship.tags.clear();
    }
    for (WeaponDefinition& each : parameters.weapons)
        each.name.clear();
    for (EffectDefinition& each : parameters.effects)
        each.name.clear();
    parameters.obstacles.clear();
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

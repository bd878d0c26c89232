#include "import/weapon_names.h"

#include "formats/text/names.h"
#include "model/editing/new_definitions.h"

namespace driftlab {

WeaponNames::WeaponNames(const Preset& preset)
{
    // A later source of a name replaces an earlier one.
    for (const Link& link : preset.links) {
        if (link.parameter.spec().scope() != Scope::Weapon)
            continue;
        const std::size_t bracket = link.row.rfind('('); // a row is labelled "Name (id)"
        const bool hasBoth = link.row.ends_with(')') && bracket != std::string::npos;
        add(hasBoth ? link.row.substr(bracket + 1, link.row.size() - bracket - 2) : link.row,
            link.parameter.owner());
    }
    for (const Import& import : preset.imports)
        for (const KnownRow& row : import.rows)
            for (const ListedWeapon& weapon : row.weapons.value_or(std::vector<ListedWeapon>()))
                add(weapon.listed, weapon.id);
    for (std::string KnownRow::* name : {&KnownRow::name, &KnownRow::row})
        for (const Import& import : preset.imports)
            for (const KnownRow& row : import.rows)
                if (import.isOfWeapons)
                    add(row.*name, row.id);
}

void WeaponNames::add(const std::string& name, const Id& id)
{
    if (!name.empty() && !id.empty())
        m_ids[QString::fromStdString(name).toCaseFolded()] = id;
}

std::optional<std::uint32_t> WeaponNames::find(const std::string& name, const Parameters& parameters) const
{
    const QString text = QString::fromStdString(name);
    const auto known = m_ids.find(text.toCaseFolded());
    for (const Id& id : {known == m_ids.end() ? Id() : known->second, idOf(text), standInId(name)})
        if (const auto weapon = parameters.findWeapon(id); weapon && parameters.weapons[*weapon].isNamed())
            return weapon;
    return std::nullopt;
}

Id standInId(const std::string& listed)
{
    return idForName(
        QString::fromStdString(isAllDigits(listed) ? "weapon " + listed : listed).left(longestId));
}

WeaponDefinition standInFor(const std::string& listed, Id id)
{
    const QString name = QCoreApplication::translate("ImportText", "%1 (not imported)")
                             .arg(QString::fromStdString(listed).simplified().left(longestId));
    WeaponDefinition weapon = newWeapon(WeaponKind::Gun, std::move(id), name.toStdString());
    weapon.gun.damage = 0;
    return weapon;
}

bool isStandIn(const WeaponDefinition& weapon)
{
    WeaponDefinition harmless = standInFor({}, weapon.id);
    harmless.name = weapon.name;
    // In format 2, a plain gun with no name stood in.
    return weapon == harmless || weapon == newWeapon(WeaponKind::Gun, weapon.id, {});
}

bool isAllDigits(const std::string& text)
{
    return text.find_first_not_of("0123456789") == std::string::npos;
}

} // namespace driftlab

#include "import/definition_maker.h"

#include "formats/text/names.h"
#include "import/row_links.h"
#include "model/editing/new_definitions.h"
#include "model/editing/renaming.h"
#include "model/limits.h"

namespace driftlab {
namespace {

struct DefinitionText {
    Q_DECLARE_TR_FUNCTIONS(DefinitionText)
};

} // namespace

DefinitionMaker::DefinitionMaker(Preset& preset, const Import& import)
    : m_preset(&preset), m_import(&import), m_weaponNames(preset), m_linkedKeys(preset.linkedParameters())
{
}

Id DefinitionMaker::addFor(const SourceRow& row)
{
    if (row.design)
        return addDesigned(row);
    return m_import->isOfWeapons ? addWeapon(row) : addShip(row);
}

Id DefinitionMaker::addWeaponOf(const Id& ship, WeaponKind kind)
{
    Id id = freeId(ship.text() + '_' + weaponKinds[static_cast<std::size_t>(kind)].keyword);
    parameters().weapons.push_back(newWeapon(kind, id, {}));
    return id;
}

bool DefinitionMaker::knowsWeapon(const std::string& listed) const
{
    return m_weaponNames.find(listed, m_preset->parameters).has_value();
}

std::optional<std::uint32_t> DefinitionMaker::weaponListedAs(const std::string& name)
{
    // Once the weapons have been imported, what is not among them is some other kind of part.
    if (const auto weapon = m_weaponNames.find(name, parameters());
        weapon || std::ranges::any_of(m_preset->imports, &Import::isOfWeapons))
        return weapon;
    parameters().weapons.push_back(standInFor(name, freeId(standInId(name).text())));
    m_weaponNames.add(name, parameters().weapons.back().id);
    return static_cast<std::uint32_t>(parameters().weapons.size() - 1);
}

bool DefinitionMaker::standsIn(const WeaponDefinition& weapon) const
{
    return isStandIn(weapon) &&
           std::ranges::none_of(keysOf(weapon), [this](const Key& key) { return isLinked(key); });
}

/// The nearest to `wanted` that is free.
Id DefinitionMaker::freeId(const std::string& wanted)
{
    checkDefinitionCount(parameters());
    QString stem = QString::fromStdString(wanted).trimmed();
    if (const Id plain = idForName(stem.left(longestId - 6)); plain != idOf(stem))
        stem = plain.empty() ? QString::fromLatin1(m_import->isOfWeapons ? "weapon" : "ship")
                             : QString::fromStdString(plain.text());
    Id id = idOf(stem);
    for (int& copy = m_copies[id]; !problemWithNewId(id, parameters()).isEmpty();)
        id = idOf(stem + u'_' + QString::number(++copy + 1));
    return id;
}

/// An id that is a number says nothing to a person, and may be a ship's and a weapon's both.
Id DefinitionMaker::freeIdFor(const GameRecord& record)
{
    if (!isAllDigits(record.id))
        return freeId(record.id);
    const std::string name = nameGivenBy(record);
    const std::string words = isAllDigits(name) ? (m_import->isOfWeapons ? "weapon " : "ship ") + name : name;
    return freeId(QString::fromStdString(words).toLower().toStdString());
}

Id DefinitionMaker::addShip(const SourceRow& row)
{
    parameters().ships.push_back(newShip(parameters(), freeIdFor(row.record), nameGivenBy(row.record)));
    return parameters().ships.back().id;
}

/// It has nothing of the preset's own ship, since the game gives all that matters.
Id DefinitionMaker::addDesigned(const SourceRow& row)
{
    const RowDesign& design = *row.design;
    Id id = freeIdFor(row.record);
    if (design.role == Role::Ship)
        parameters().ships.push_back({.id = id,
                                      .name = nameGivenBy(row.record),
                                      .ship = {.steering = Steering::Nose},
                                      .mounts = {},
                                      .look = {.sprite = design.sprite},
                                      .tags = design.tags});
    else if (design.role == Role::Part)
        parameters().effects.push_back({id, nameGivenBy(row.record)});
    else
        parameters().weapons.push_back(newWeapon(weaponKindOf(design.role), id, nameGivenBy(row.record)));
    return id;
}

/// It is a gun, unless its row has a value that is mapped to another kind. It replaces any stand-in.
Id DefinitionMaker::addWeapon(const SourceRow& row)
{
    WeaponKind kind = WeaponKind::Gun;
    for (const Link& mapping : m_import->map)
        if (isOfAWeapon(mapping, row) && row.field(mapping.field)->value != 0)
            kind = std::max(kind, kindMapped(mapping));

    SharedList<WeaponDefinition>& weapons = parameters().weapons;
    std::size_t place = weapons.size();
    for (const std::string& name : {row.record.name, row.key()})
        if (const auto found = m_weaponNames.find(name, parameters());
            found && standsIn(weapons[*found]) && !m_made.contains(weapons[*found].id))
            place = *found;
    if (place == weapons.size())
        weapons.push_back({});

    const Id standIn = std::exchange(weapons[place].id, {}); // which frees its id
    weapons[place] = newWeapon(kind, freeIdFor(row.record), nameGivenBy(row.record));
    if (!standIn.empty())
        rename(m_preset->imports, Renaming{standIn, weapons[place].id});
    m_made.insert(weapons[place].id);
    return weapons[place].id;
}

std::string nameGivenBy(const GameRecord& record)
{
    constexpr qsizetype longestName = 200;
    return QString::fromStdString(record.name.empty() ? record.id : record.name)
        .simplified()
        .left(longestName)
        .toStdString();
}

void checkDefinitionCount(const Parameters& parameters)
{
    const Parameters topLevel;
    if (std::max({parameters.ships.size() - topLevel.ships.size(),
                  parameters.weapons.size() - topLevel.weapons.size(), parameters.effects.size()}) >
        limits::definitions)
        throw Refusal(
            DefinitionText::tr("A preset holds at most %1 ships and as many weapons. Import fewer rows.")
                .arg(limits::definitions));
}

} // namespace driftlab

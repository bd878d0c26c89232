#include "import/importer.h"

#include "formats/preset/references.h"
#include "formats/text/names.h"
#include "formats/text/wording.h"
#include "import/loadout.h"
#include "links/conversion.h"
#include "model/editing/new_definitions.h"
#include "model/limits.h"

#include <QFileInfo>

namespace driftlab {
namespace {

struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(ImportText)
};

void checkLimits(const Parameters& parameters)
{
    const Parameters topLevel;
    if (std::max(parameters.ships.size() - topLevel.ships.size(),
                 parameters.weapons.size() - topLevel.weapons.size()) > limits::definitions)
        throw Refusal(
            ImportText::tr("A preset holds at most %1 ships and as many weapons. Import fewer rows.")
                .arg(limits::definitions));
}

bool isANumber(const std::string& text)
{
    return text.find_first_not_of("0123456789") == std::string::npos;
}

/// The id of a weapon that a ship lists before it has been imported itself.
Id standInId(const std::string& listed)
{
    return idForName(QString::fromStdString(isANumber(listed) ? "weapon " + listed : listed).left(longestId));
}

WeaponKind kindMapped(const Link& mapping)
{
    return static_cast<WeaponKind>(
        std::ranges::find(weaponKinds, mapping.parameter.spec().group(), &Choice::keyword) -
        weaponKinds.begin());
}

/// One sheet may hold several kinds, so a gun's mapping serves the others where they have the same thing.
std::optional<Link> mappingFor(Link mapping, const WeaponDefinition& weapon)
{
    std::string name(mapping.parameter.spec().name());
    if (kindMapped(mapping) == WeaponKind::Gun && weapon.kind == WeaponKind::Missile && name == "fire_rate") {
        name = "interval";
        mapping.reciprocal = !mapping.reciprocal;
        mapping.scale = 1 / mapping.scale;
    }
    const ParameterSpec* spec =
        findParameter(std::string(weapon.group()) + '.' +
                      (name == "muzzle_velocity" && weapon.kind == WeaponKind::Missile ? "speed" : name));
    if (spec == nullptr || (kindMapped(mapping) != weapon.kind && kindMapped(mapping) != WeaponKind::Gun))
        return std::nullopt;
    mapping.parameter = Key(*spec, weapon.id);
    return mapping;
}

class Importer {
public:
    Importer(Preset preset, QString presetPath, const Import& import)
        : m_result{std::move(preset)}, m_import(&import), m_presetPath(std::move(presetPath))
    {
        for (std::size_t place = 0; const Link& link : links()) {
            m_linkPlaces[link.parameter] = place++;
            if (isImportedKind(link.parameter))
                m_owners[{identityOf(link.file), link.field}] = link.parameter.owner();
            if (link.parameter.spec().scope() == Scope::Weapon && link.row.ends_with(')'))
                m_weaponsByRowId[link.row.substr(link.row.rfind('(') + 1)] = link.parameter.owner();
        }
    }

    void add(const SourceRow& row, std::size_t place)
    {
        ImportedRow imported{place, ownerOf(row)};
        imported.isNew = imported.id.empty();
        if (imported.isNew)
            imported.id = m_import->isOfWeapons ? addWeapon(row) : addShip(row);
        if (m_import->isOfWeapons) {
            linkWeapon(row, imported.id, imported);
        } else {
            linkShip(row, imported);
            arm(row, imported);
        }
        m_result.rows.push_back(std::move(imported));
    }

    /// The ship or weapon that is linked to the row already, if any.
    Id ownerOf(const SourceRow& row)
    {
        for (const GameField& field : row.fields)
            if (const auto owner = m_owners.find({identityOf(row.file), field.address});
                owner != m_owners.end())
                return owner->second;
        return {};
    }

    Imported finish(const ImportSource& source)
    {
        std::set<Id> present;
        std::set<QString> places; // the files, and the folders from which one may have gone
        for (const SourceRow& row : source.rows) {
            present.insert(ownerOf(row));
            const auto doubtful = m_owners.lower_bound({identityOf(row.file), row.record.address});
            if (!row.record.doubt.isEmpty() && doubtful != m_owners.end() &&
                doubtful->first.second.starts_with(row.record.address))
                present.insert(doubtful->second);
        }
        for (const std::string& file : m_import->files)
            places.insert(identityOf(file));
        for (const auto& [field, owner] : m_owners)
            if ((places.contains(field.first) || places.contains(QFileInfo(field.first).path())) &&
                present.insert(owner).second)
                m_result.gone.push_back(owner);
        return std::move(m_result);
    }

private:
    Parameters& parameters() { return m_result.preset.parameters; }
    std::vector<Link>& links() { return m_result.preset.links; }

    bool isImportedKind(const Key& key) const
    {
        return !key.owner().empty() &&
               key.spec().scope() == (m_import->isOfWeapons ? Scope::Weapon : Scope::Ship);
    }

    const QString& identityOf(const std::string& file)
    {
        QString& identity = m_identities[file];
        if (identity.isEmpty())
            identity = realPath(resolveReference(file, m_presetPath));
        return identity;
    }

    /// The nearest to `wanted` that is free.
    Id freeId(const std::string& wanted)
    {
        checkLimits(parameters());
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
    std::pair<Id, std::string> idAndName(const GameRecord& record)
    {
        const std::string name = QString::fromStdString(record.name.empty() ? record.id : record.name)
                                     .simplified()
                                     .left(200)
                                     .toStdString();
        if (!isANumber(record.id))
            return {freeId(record.id), name};
        const std::string words =
            isANumber(name) ? (m_import->isOfWeapons ? "weapon " : "ship ") + name : name;
        return {freeId(QString::fromStdString(words).toLower().toStdString()), name};
    }

    Id addShip(const SourceRow& row)
    {
        const auto [id, name] = idAndName(row.record);
        parameters().ships.push_back(newShip(parameters(), id, name));
        return id;
    }

    static bool isOfAWeapon(const Link& mapping, const SourceRow& row)
    {
        return mapping.parameter.spec().scope() == Scope::Weapon && row.field(mapping.field) != nullptr;
    }

    /// It is a gun, unless its row has a value that is mapped to another kind.
    Id addWeapon(const SourceRow& row)
    {
        WeaponKind kind = WeaponKind::Gun;
        for (const Link& mapping : m_import->map)
            if (isOfAWeapon(mapping, row) && row.field(mapping.field)->value != 0)
                kind = std::max(kind, kindMapped(mapping));

        // It takes the place of one that stood in for it.
        const Id standIn = standInId(row.record.id.empty() ? row.record.name : row.record.id);
        const std::optional<std::uint32_t> place = parameters().findWeapon(standIn);
        const bool replaces =
            place && parameters().weapons[*place] == newWeapon(WeaponKind::Gun, standIn, {});
        if (replaces)
            parameters().weapons[*place].id = {};
        const auto [id, name] = idAndName(row.record);
        (replaces ? parameters().weapons[*place] : parameters().weapons.emplace_back()) =
            newWeapon(kind, id, name);
        return id;
    }

    void linkWeapon(const SourceRow& row, const Id& id, ImportedRow& imported, bool takesAGunsMappings = true)
    {
        const WeaponDefinition weapon = parameters().weapons[parameters().findWeapon(id).value_or(0)];
        std::map<Key, Link> own;
        for (const Link& mapping : m_import->map) {
            if (!isOfAWeapon(mapping, row) || (!takesAGunsMappings && kindMapped(mapping) != weapon.kind))
                continue;
            if (const auto link = mappingFor(mapping, weapon);
                link && (kindMapped(mapping) == weapon.kind || !own.contains(link->parameter)))
                own.insert_or_assign(link->parameter, *link);
        }
        linkAll(row, own, imported);
    }

    void linkShip(const SourceRow& row, ImportedRow& imported)
    {
        std::map<Key, Link> own;
        for (Link mapping : m_import->map) {
            mapping.parameter = mapping.parameter.ownedBy(imported.id);
            if (mapping.parameter.spec().scope() == Scope::Ship && row.field(mapping.field) != nullptr)
                own.emplace(mapping.parameter, mapping);
        }
        if (const auto drag = own.find(Key("ship.drag", imported.id)); imported.isNew && drag != own.end()) {
            ShipParameters& ship = parameters().ships.back().ship;
            ship.dragLaw = dragLawOf(*row.field(drag->second.field)).value_or(ship.dragLaw);
            ship.limitSpeed = own.contains(Key("ship.max_speed", imported.id)) ||
                              row.field(drag->second.field)->value + drag->second.offset == 0;
        }
        linkAll(row, own, imported);
    }

    void linkAll(const SourceRow& row, const std::map<Key, Link>& mappings, ImportedRow& imported)
    {
        for (const bool rests : {false, true})
            for (const auto& [key, mapping] : mappings)
                if (restsOnAnother(mapping) == rests)
                    linkOne(mapping, row, imported);
        for (const auto& [key, mapping] : mappings)
            if (const QString absurdity = absurdityOf(key, parameters()); !absurdity.isEmpty())
                imported.warnings += absurdity;
    }

    void linkOne(Link link, const SourceRow& row, ImportedRow& imported)
    {
        const GameField& field = *row.field(link.field);
        link.file = row.file;
        link.field = field.address;
        link.row = row.isWholeFile ? field.owner : labelOf(row.record);
        link.sheet = m_import->sheet;

        const auto known = m_linkPlaces.find(link.parameter);
        if (known != m_linkPlaces.end()) {
            const Link& old = links()[known->second];
            link.pulled = old.pulled;
            if (link == old && needsPush(old, parameters()))
                return; // an edit that waits to be pushed
        }
        link.pulled = field.value;
        const double value = parameterFrom(link, field.value, parameters());
        if (!link.parameter.spec().accepts(value)) {
            imported.warnings +=
                ImportText::tr("%1 is %2, which is out of range for %3, and is not linked.")
                    .arg(inQuotes(field.name), QString::fromStdString(numberText(field.value)),
                         inQuotes(link.parameter.spec().key));
            return;
        }
        link.parameter.set(parameters(), value);
        if (m_linkPlaces.try_emplace(link.parameter, links().size()).second)
            links().push_back(link);
        else
            links()[known->second] = link;
    }

    std::optional<std::uint32_t> findWeapon(const QString& listed)
    {
        if (const auto byRow = m_weaponsByRowId.find(listed.toStdString() + ')');
            byRow != m_weaponsByRowId.end())
            return parameters().findWeapon(byRow->second);
        const auto byId = parameters().findWeapon(idOf(listed));
        return byId ? byId : parameters().findWeapon(standInId(listed.toStdString()));
    }

    /// A ship keeps the weapons that it has, unless that is only the gun that every new ship starts with.
    void arm(const SourceRow& row, ImportedRow& imported)
    {
        const std::uint32_t ship = parameters().findShip(imported.id).value_or(0);
        std::vector<Mount>& mounts = parameters().ships[ship].mounts;
        const bool bringsWeapons =
            !m_import->mounts.empty() ||
            std::ranges::any_of(m_import->map, [&row](const Link& each) { return isOfAWeapon(each, row); });
        if (bringsWeapons && mounts == newShip(parameters(), {}, {}).mounts)
            mounts.clear();
        const bool isUnarmed = mounts.empty();
        for (const WeaponKind kind : {WeaponKind::Gun, WeaponKind::Missile, WeaponKind::Beam}) {
            if (std::ranges::none_of(m_import->map, [&](const Link& each) {
                    return isOfAWeapon(each, row) && kindMapped(each) == kind;
                }))
                continue;
            const std::string group = weaponKinds[static_cast<std::size_t>(kind)].keyword;
            if (isUnarmed) {
                parameters().weapons.push_back(newWeapon(kind, freeId(imported.id.text() + '_' + group), {}));
                linkWeapon(row, parameters().weapons.back().id, imported, false);
                mount(ship, static_cast<std::uint32_t>(parameters().weapons.size() - 1), 1, imported);
            } else if (const auto own = parameters().findWeapon(
                           idOf(QString::fromStdString(imported.id.text() + '_' + group)))) {
                linkWeapon(row, parameters().weapons[*own].id, imported, false);
            }
        }
        if (!isUnarmed || m_import->mounts.empty())
            return;
        for (const auto& [listed, count] : loadoutOf(row, m_import->mounts, [this](const QString& name) {
                 return findWeapon(name).has_value();
             })) {
            std::optional<std::uint32_t> weapon = findWeapon(QString::fromStdString(listed));
            // Once the weapons have been imported, what is not among them is some other kind of part.
            if (!weapon && std::ranges::any_of(m_result.preset.imports, &Import::isOfWeapons)) {
                imported.warnings +=
                    ImportText::tr("%1 is not among the weapons, and is left out.").arg(inQuotes(listed));
                continue;
            }
            if (!weapon) {
                weapon = static_cast<std::uint32_t>(parameters().weapons.size());
                parameters().weapons.push_back(
                    newWeapon(WeaponKind::Gun, freeId(standInId(listed).text()), {}));
                imported.warnings += ImportText::tr("A plain gun stands in for %1, until that is imported.")
                                         .arg(inQuotes(listed));
            }
            mount(ship, *weapon, count, imported);
        }
    }

    void mount(std::uint32_t place, std::uint32_t weapon, double count, ImportedRow& imported)
    {
        ShipDefinition& ship = parameters().ships[place];
        for (int added = 0; added < count && ship.mounts.size() <= limits::mounts; ++added)
            addMount(ship, weapon);
        if (ship.mounts.size() > limits::mounts) {
            ship.mounts.pop_back();
            imported.warnings +=
                ImportText::tr("It lists more than the limit of %1 mounts.").arg(limits::mounts);
        }
        // Or else its pilot would launch only at point-blank range.
        if (const WeaponDefinition& carried = parameters().weapons[weapon];
            carried.kind == WeaponKind::Missile && !m_linkPlaces.contains(Key("lock_on.radius", ship.id)))
            ship.lockOn.radius =
                findParameter("lock_on.radius")
                    ->nearestValid(std::max(ship.lockOn.radius, std::round(carried.range() / 2)));
    }

    Imported m_result;
    const Import* m_import;
    QString m_presetPath;
    std::map<std::string, QString> m_identities; ///< real paths, by how the preset names them
    std::map<std::pair<QString, std::string>, Id>
        m_owners; ///< by the file and the field of each earlier link
    std::map<Key, std::size_t> m_linkPlaces;
    std::map<std::string, Id> m_weaponsByRowId; ///< each with its closing bracket
    std::map<Id, int> m_copies;
};

bool isMapped(const Import& import, const std::string& path)
{
    return namesPath(import.mounts, path) || path.starts_with(import.mounts + '.') ||
           std::ranges::any_of(import.map,
                               [&path](const Link& mapping) { return namesPath(mapping.field, path); });
}

} // namespace

const Import* earlierImport(const Preset& preset, const Import& import, const QString& presetPath)
{
    const auto real = [&presetPath](const std::string& file) {
        return realPath(resolveReference(file, presetPath));
    };
    const auto found = std::ranges::find_if(preset.imports, [&](const Import& earlier) {
        return earlier.isOfWeapons == import.isOfWeapons &&
               std::ranges::find_first_of(earlier.files, import.files, {}, real, real) != earlier.files.end();
    });
    return found == preset.imports.end() ? nullptr : &*found;
}

Imported importRows(Preset preset, const QString& presetPath, const Import& import,
                    const ImportSource& source, const std::vector<bool>& wanted)
{
    if (import.map.empty())
        throw Refusal(ImportText::tr("No field is mapped to a parameter, so there is nothing to import."));
    if (const Import* earlier = earlierImport(preset, import, presetPath))
        preset.imports[earlier - preset.imports.data()] = import;
    else
        preset.imports.push_back(import);

    Importer importer(std::move(preset), presetPath, import);
    std::set<std::pair<std::string, std::string>> seen;
    for (std::size_t place = 0; place < source.rows.size(); ++place) {
        const SourceRow& row = source.rows[place];
        if (!seen.emplace(row.file, row.record.address).second)
            throw Refusal(ImportText::tr("Several rows are called %1. Give each a name or an id of its own.")
                              .arg(inQuotes(row.record.id)));
        if (wanted[place] && row.record.doubt.isEmpty())
            importer.add(row, place);
    }

    Imported imported = importer.finish(source);
    checkLimits(imported.preset.parameters);
    imported.warnings = source.notes;
    for (const SourceColumn& column : source.columns)
        if (!isMapped(import, column.sample.path))
            imported.unmapped.push_back(column.sample.path);
    return imported;
}

} // namespace driftlab

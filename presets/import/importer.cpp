#include "import/importer.h"

#include "formats/preset/references.h"
#include "formats/text/wording.h"
#include "import/definition_maker.h"
#include "import/game/design_merge.h"
#include "import/loadout.h"
#include "import/mount_merge.h"
#include "import/row_links.h"
#include "import/row_matching.h"
#include "model/editing/new_definitions.h"
#include "model/limits.h"

namespace driftlab {
namespace {

struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(ImportText)
};

QString standInWarning(const WeaponDefinition& standIn)
{
    return ImportText::tr("The weapon %1 has not been imported, so it has none of the game's numbers.")
        .arg(inQuotes(standIn.id.text()));
}

/// For the mapped fields that hold text. The reader of sheets notes those itself.
QStringList textWarnings(const SourceRow& row, const Import& import)
{
    QStringList warnings;
    for (const GameText& text : row.texts)
        if (row.kind != GameFileKind::Sheet && std::ranges::any_of(import.map, [&text](const Link& each) {
                return namesPath(each.field, text.path);
            }))
            warnings += ImportText::tr("%1 holds %2, which is no number, and is not taken.")
                            .arg(inQuotes(text.name), inQuotes(text.text));
    return warnings;
}

/// Makes or finds the ship or weapon of each row, merges their values, and then arms the ships.
class Importer {
public:
    Importer(Preset& preset, LinkOwners& owners, const Import& import, const ImportSource& source,
             bool overwrites)
        : m_preset(&preset),
          m_owners(&owners),
          m_import(&import),
          m_source(&source),
          m_linker(preset, import),
          m_maker(preset, import),
          m_hasLists(source.hasMountField(import.mounts)),
          m_overwrites(overwrites)
    {
    }

    /// `known` is brought up to date, and must outlive finish().
    void add(std::size_t place, KnownRow& known)
    {
        const SourceRow& row = m_source->rows[place];
        const bool isNew = known.id.empty();
        if (isNew)
            known = {known.file, known.row, known.name, m_maker.addFor(row)};
        mergeName(known, nameGivenBy(row.record));
        Entry& entry = m_entries.emplace_back(Entry{{place, known.id, isNew}, &known});
        if (row.design)
            return;
        if (m_import->isOfWeapons) {
            m_linker.linkWeapon({&row, place, known.id, isNew});
        } else {
            m_linker.linkShip({&row, place, known.id, isNew});
            linkOwnWeapons(entry);
        }
    }

    std::vector<ImportedRow> finish()
    {
        if (m_import->recipe.empty())
            mergeMapped();
        else
            mergeDesigned();
        std::vector<ImportedRow> rows;
        rows.reserve(m_entries.size());
        for (Entry& entry : m_entries)
            rows.push_back(std::move(entry.result));
        return rows;
    }

    /// For the weapons that ships list, and that still have stand-ins.
    QStringList standInWarnings()
    {
        std::set<Id> listed;
        for (const Import& import : m_preset->imports)
            for (const KnownRow& row : import.rows)
                for (const ListedWeapon& weapon : row.weapons.value_or(std::vector<ListedWeapon>()))
                    listed.insert(weapon.id);
        QStringList warnings;
        for (const WeaponDefinition& weapon : parameters().weapons)
            if (listed.contains(weapon.id) && m_maker.standsIn(weapon))
                warnings += standInWarning(weapon);
        return warnings;
    }

private:
    struct Entry {
        ImportedRow result;
        KnownRow* known = nullptr;
        std::vector<ListedWeapon> weapons; ///< that the row gives its ship now
    };

    Parameters& parameters() { return m_preset->parameters; }

    void mergeMapped()
    {
        std::map<std::size_t, RowRemarks> remarks = m_linker.merge(m_overwrites);
        m_maker.refreshLinks();
        for (Entry& entry : m_entries) {
            entry.result.warnings = remarks[entry.result.row].warnings +
                                    textWarnings(m_source->rows[entry.result.row], *m_import);
            entry.result.kept = remarks[entry.result.row].kept;
            if (const auto ship = parameters().findShip(entry.result.id))
                arm(*ship, entry);
        }
    }

    void mergeDesigned()
    {
        std::vector<DesignMerger::Row> rows;
        std::vector<std::uint32_t> withoutMissiles;
        for (auto& [result, known, weapons] : m_entries) {
            rows.push_back(
                {{&m_source->rows[result.row], result.row, result.id, result.isNew}, known, &result});
            if (const auto ship = parameters().findShip(result.id);
                ship && !parameters().firstMount(parameters().ships[*ship], WeaponKind::Missile))
                withoutMissiles.push_back(*ship);
        }
        DesignMerger(*m_preset, *m_import, m_overwrites).run(rows);
        m_maker.refreshLinks();
        for (const std::uint32_t ship : withoutMissiles)
            widenLockOn(parameters().ships[ship]);
    }

    void mergeName(KnownRow& known, const std::string& theirs)
    {
        const auto mergeInto = [&](std::string& ours) {
            if (whoChanged(known.name, ours, theirs) == Changed::Theirs)
                ours = theirs;
        };
        if (const auto weapon = parameters().findWeapon(known.id))
            mergeInto(parameters().weapons[*weapon].name);
        else if (const auto ship = parameters().findShip(known.id))
            mergeInto(parameters().ships[*ship].name);
        else if (const auto effect = parameters().findEffect(known.id))
            mergeInto(parameters().effects[*effect].name);
        known.name = theirs;
    }

    /// A row that holds a weapon's numbers gives its ship one weapon of that kind.
    void linkOwnWeapons(Entry& entry)
    {
        const SourceRow& row = m_source->rows[entry.result.row];
        std::map<WeaponKind, Id> own;
        bool hasLostOne = false; // the designer has deleted it, and it is not to come back
        for (const ListedWeapon& earlier : entry.known->weapons.value_or(std::vector<ListedWeapon>())) {
            if (!earlier.listed.empty())
                continue;
            entry.weapons.push_back(earlier);
            if (const auto weapon = parameters().findWeapon(earlier.id))
                own[parameters().weapons[*weapon].kind] = earlier.id;
            else
                hasLostOne = true;
        }

        std::map<WeaponKind, Id> mapped; // each with the weapon that is linked to its fields, if any
        for (const Link& mapping : m_import->map)
            if (isOfAWeapon(mapping, row) && mapped[kindMapped(mapping)].empty())
                mapped[kindMapped(mapping)] =
                    m_owners->of(row, *row.field(mapping.field), Scope::Weapon, m_import->sheet.encoding);
        for (const auto& [kind, linked] : mapped) {
            if (!own.contains(kind) && hasLostOne)
                continue;
            const auto [weapon, isFirst] = own.try_emplace(kind, linked);
            const bool isNew = weapon->second.empty();
            if (isNew)
                weapon->second = m_maker.addWeaponOf(entry.result.id, kind);
            if (isFirst)
                entry.weapons.push_back({.id = weapon->second});
            m_linker.linkWeapon({&row, entry.result.row, weapon->second, isNew});
        }
    }

    void addListedWeapons(Entry& entry)
    {
        const auto isKnown = [this](const QString& name) { return m_maker.knowsWeapon(name.toStdString()); };
        auto room = static_cast<double>(limits::mounts) - static_cast<double>(entry.weapons.size());
        for (const auto& [name, count] :
             loadoutOf(m_source->rows[entry.result.row], m_import->mounts, isKnown)) {
            const std::optional<std::uint32_t> weapon = m_maker.weaponListedAs(name);
            if (!weapon) {
                entry.result.warnings +=
                    ImportText::tr("%1 is not among the weapons, and is left out.").arg(inQuotes(name));
                continue;
            }
            const WeaponDefinition& found = parameters().weapons[*weapon];
            if (m_maker.standsIn(found))
                entry.result.warnings += standInWarning(found);
            if (count > room)
                entry.result.warnings +=
                    ImportText::tr("It lists more than the limit of %1 mounts.").arg(limits::mounts);
            if (const double mounted = std::min(std::ceil(count), room); mounted > 0) {
                entry.weapons.push_back({name, found.id, static_cast<int>(mounted)});
                room -= mounted;
            }
        }
        entry.result.warnings.removeDuplicates();
    }

    void arm(std::uint32_t place, Entry& entry)
    {
        std::optional<std::vector<ListedWeapon>>& base = entry.known->weapons;
        if (m_hasLists)
            addListedWeapons(entry);
        else if (base) // a list that is no longer read has not changed
            std::ranges::copy_if(*base, std::back_inserter(entry.weapons),
                                 [](const ListedWeapon& each) { return !each.listed.empty(); });
        else if (entry.weapons.empty() && (m_import->mounts.empty() || !entry.result.isNew))
            return;

        ShipDefinition& ship = parameters().ships[place];
        if (!base && (ship.mounts.empty() || ship.mounts == newShip(parameters(), {}, {}).mounts)) {
            ship.mounts.clear(); // the gun that every new ship starts with
            base.emplace();
        }
        const bool hadMissiles = parameters().firstMount(ship, WeaponKind::Missile).has_value();
        const MergedMounts merged = mergeMounts(*m_preset, place, base, entry.weapons, m_overwrites);
        base = entry.weapons;
        if (merged.keepsEdits)
            entry.result.kept.push_back(ship.id.text() + ":mounts");
        if (merged.hasConflict)
            entry.result.warnings += mountConflictWarning();
        if (!hadMissiles)
            widenLockOn(ship);
    }

    /// Or else its pilot would launch missiles only at point-blank range.
    void widenLockOn(ShipDefinition& ship)
    {
        if (m_maker.isLinked(Key("lock_on.radius", ship.id)))
            return;
        for (const Mount& mount : ship.mounts)
            if (const WeaponDefinition& carried = parameters().weaponOf(mount);
                carried.kind == WeaponKind::Missile)
                ship.lockOn.radius =
                    findParameter("lock_on.radius")
                        ->nearestValid(std::max(ship.lockOn.radius, std::round(carried.range() / 2)));
    }

    Preset* m_preset;
    LinkOwners* m_owners;
    const Import* m_import;
    const ImportSource* m_source;
    RowLinker m_linker;
    DefinitionMaker m_maker;
    bool m_hasLists; ///< the rows have the field that lists weapons
    bool m_overwrites;
    std::vector<Entry> m_entries;
};

RowMatches matchesFor(const Preset& preset, const QString& presetPath, LinkOwners& owners,
                      const Import& import, const ImportSource& source)
{
    const Import* earlier = earlierImport(preset, import, presetPath);
    return matchRows(preset, owners, import, earlier != nullptr ? earlier->rows : std::span<const KnownRow>(),
                     source);
}

void checkRowsDiffer(const ImportSource& source)
{
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (const SourceRow& row : source.rows)
        if (!seen.emplace(row.file, row.record.address).second)
            throw Refusal(ImportText::tr("Several rows are called %1. Give each a name or an id of its own.")
                              .arg(inQuotes(row.record.id)));
}

} // namespace

const Import* earlierImport(const Preset& preset, const Import& import, const QString& presetPath)
{
    const auto real = [&presetPath](const std::string& file) {
        return realPath(resolveReference(file, presetPath));
    };
    const auto found = std::ranges::find_if(preset.imports, [&](const Import& earlier) {
        return earlier.isOfWeapons == import.isOfWeapons && earlier.recipe.empty() == import.recipe.empty() &&
               std::ranges::find_first_of(earlier.files, import.files, {}, real, real) != earlier.files.end();
    });
    return found == preset.imports.end() ? nullptr : &*found;
}

std::vector<bool> usualRows(const Preset& preset, const QString& presetPath, const Import& import,
                            const ImportSource& source)
{
    LinkOwners owners(preset, presetPath);
    std::vector<bool> wanted;
    for (const std::optional<KnownRow>& known : matchesFor(preset, presetPath, owners, import, source).known)
        wanted.push_back(!known || !known->id.empty());
    return wanted;
}

Imported importRows(Preset preset, const QString& presetPath, const Import& import,
                    const ImportSource& source, const ImportChoices& choices)
{
    if (import.map.empty() && import.recipe.empty())
        throw Refusal(ImportText::tr("No field is mapped to a parameter, so there is nothing to import."));
    checkRowsDiffer(source);
    LinkOwners owners(preset, presetPath);
    RowMatches matches = matchesFor(preset, presetPath, owners, import, source);

    Importer importer(preset, owners, import, source, choices.overwrites);
    for (std::size_t place = 0; place < source.rows.size(); ++place) {
        const SourceRow& row = source.rows[place];
        if (!row.record.doubt.isEmpty())
            continue;
        std::optional<KnownRow>& known = matches.known[place];
        known = known.value_or(KnownRow());
        known->file = row.file;
        known->row = row.key();
        if (choices.wanted[place])
            importer.add(place, *known);
    }
    Imported imported{.rows = importer.finish(), .warnings = source.notes};
    checkDefinitionCount(preset.parameters);
    if (import.isOfWeapons)
        imported.warnings += importer.standInWarnings();
    for (const KnownRow& row : matches.gone)
        imported.gone.push_back(row.id);
    for (const SourceColumn& column : source.columns)
        if (!isMapped(import, column.sample.path))
            imported.unmapped.push_back(column.sample.path);

    Import kept = import;
    kept.unmapped = imported.unmapped;
    kept.rows = std::move(matches.elsewhere);
    for (const std::optional<KnownRow>& known : matches.known)
        if (known)
            kept.rows.push_back(*known);
    std::ranges::move(matches.gone, std::back_inserter(kept.rows));
    if (const Import* earlier = earlierImport(preset, import, presetPath))
        preset.imports[earlier - preset.imports.data()] = std::move(kept);
    else
        preset.imports.push_back(std::move(kept));
    imported.preset = std::move(preset);
    return imported;
}

} // namespace driftlab

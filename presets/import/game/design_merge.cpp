#include "import/game/design_merge.h"

#include "import/mount_merge.h"
#include "model/editing/new_definitions.h"
#include "model/variants.h"

namespace driftlab {
namespace {

struct DesignText {
    Q_DECLARE_TR_FUNCTIONS(DesignText)
};

/// Without passing it on to variants, each of which has a row of its own.
void setAlone(Parameters& parameters, const Key& key, double value)
{
    if (const std::optional<Place> place = key.placeIn(parameters))
        key.spec().field.set(parameters, *place, value);
}

/// Null for a part, and for what is not in the preset.
Id* baseOf(const Id& id, Parameters& parameters)
{
    if (const auto weapon = parameters.findWeapon(id))
        return &parameters.weapons[*weapon].base;
    const auto ship = parameters.findShip(id);
    return ship ? &parameters.ships[*ship].base : nullptr;
}

bool descendsFrom(Id id, const Id& ancestor, Parameters& parameters)
{
    while (id != ancestor) {
        const Id* base = baseOf(id, parameters);
        if (base == nullptr || base->empty())
            return false;
        id = *base;
    }
    return true;
}

bool isOfAMount(const Key& key)
{
    return key.spec().scope() == Scope::Mount;
}

/// As it is where the game gives none.
double blankValueOf(const Key& key, Parameters& parameters)
{
    const std::optional<Place> place = key.placeIn(parameters);
    if (!place || !isOfAMount(key)) {
        const bool isOfAWeapon = place && key.spec().scope() == Scope::Weapon;
        return key.get(
            {.weapons = {newWeapon(isOfAWeapon ? parameters.weapons[place->weapon].kind : WeaponKind::Gun,
                                   isOfAWeapon ? key.owner() : Id("none"), {})}});
    }
    Mount& mount = parameters.ships[place->ship].mounts[place->mount];
    const Mount present = std::exchange(mount, {.weapon = mount.weapon, .effect = mount.effect});
    const double value = key.get(parameters);
    mount = present;
    return value;
}

} // namespace

DesignMerger::DesignMerger(Preset& preset, const Import& import, bool overwrites)
    : m_preset(&preset), m_parameters(&preset.parameters), m_import(&import), m_overwrites(overwrites)
{
    for (const Import& other : preset.imports)
        if (other.isOfWeapons && !other.recipe.empty() && other.files == import.files)
            for (const KnownRow& row : other.rows)
                m_equipment.emplace(row.row, row.id);
}

void DesignMerger::run(std::span<const Row> rows)
{
    RowLinker linker(*m_preset, *m_import);
    for (const Row& row : rows) {
        m_ids[row.target.row->key()] = row.target.id;
        if (row.target.isNew)
            m_added.insert(row.target.id);
        m_former[row.target.id] = std::exchange(row.known->values, {});
        mergeOwnValues(row, linker);
    }
    takeRemarks(linker, rows);
    if (m_import->isOfWeapons)
        return;

    // Adding and removing mounts renumbers links, so all that is done before any is linked.
    std::vector<std::vector<MountMatch>> matches;
    for (const Row& row : rows) {
        mergeParts(row);
        matches.push_back(mergeMountList(row));
    }
    RowLinker mountLinker(*m_preset, *m_import);
    for (std::size_t index = 0; index < rows.size(); ++index)
        mergeMountValues(rows[index], matches[index], mountLinker);
    takeRemarks(mountLinker, rows);
}

void DesignMerger::takeRemarks(RowLinker& linker, std::span<const Row> rows) const
{
    std::map<std::size_t, RowRemarks> remarks = linker.merge(m_overwrites);
    for (const Row& row : rows) {
        row.result->warnings += remarks[row.target.place].warnings;
        std::ranges::copy(remarks[row.target.place].kept, std::back_inserter(row.result->kept));
    }
}

void DesignMerger::mergeOwnValues(const Row& row, RowLinker& linker)
{
    const RowDesign& design = *row.target.row->design;
    const Id& id = row.target.id;
    const Id base = m_ids.contains(design.base) ? m_ids.at(design.base) : Id();
    Id* ownBase = baseOf(id, *m_parameters);
    // A base that was left out at first takes in the variants that came without it.
    if (ownBase != nullptr && (row.target.isNew || (ownBase->empty() && m_added.contains(base) &&
                                                    !descendsFrom(base, id, *m_parameters))))
        *ownBase = base;
    const bool hasThatBase = !base.empty() && ownBase != nullptr && *ownBase == base;

    std::vector<FoundValue> values = design.values;
    std::erase_if(values, [](const FoundValue& value) { return isOfAMount(value.key); });
    KeySet formerKeys = linker.keysFromAFolder(id);
    for (const GivenValue& given : m_former[id])
        formerKeys.insert(given.parameter.ownedBy(id));
    for (const Key& key : formerKeys) // what the game no longer gives goes back to nothing
        if (!isOfAMount(key) && design.find(Key(key.spec())) == nullptr)
            values.push_back({Key(key.spec()), blankValueOf(key, *m_parameters)});

    for (const FoundValue& found : values) {
        const Key key = found.key.ownedBy(id);
        if (!key.isIn(*m_parameters))
            row.result->warnings +=
                DesignText::tr("It is now another kind of weapon. Delete it, and import it again.");
        else if (row.target.isNew)
            setAnew(row, key, found, hasThatBase && found.isInherited, linker);
        else
            mergeValue(row, key, found, hasThatBase && found.isInherited, linker);
    }
    row.result->warnings.removeDuplicates();
}

void DesignMerger::setAnew(const Row& row, const Key& key, const FoundValue& found, bool followsBase,
                           RowLinker& linker)
{
    const std::optional<Key> onBase = followsBase ? keyOnBase(key, *m_parameters) : std::nullopt;
    setAlone(*m_parameters, key, onBase ? onBase->get(*m_parameters) : found.value);
    if (onBase)
        return;
    if (found.link)
        linker.link(key, found, row.target, std::nullopt);
    else
        row.known->values.push_back({Key(key.spec(), {}, key.mount()), found.value});
}

double DesignMerger::untouchedValueOf(const Key& key, std::span<const GivenValue> given)
{
    if (const auto former =
            std::ranges::find(given, Key(key.spec(), {}, key.mount()), &GivenValue::parameter);
        former != given.end())
        return former->value;
    const std::optional<Key> onBase = keyOnBase(key, *m_parameters);
    return onBase && !differsFromBase(key, *m_parameters) ? onBase->get(*m_parameters)
                                                          : blankValueOf(key, *m_parameters);
}

void DesignMerger::mergeValue(const Row& row, const Key& key, const FoundValue& found, bool followsBase,
                              RowLinker& linker)
{
    const double untouched = untouchedValueOf(key, m_former[row.target.id]);
    if (found.link && !followsBase) {
        linker.link(key, found, row.target, untouched);
        return;
    }
    const Link* link = linker.linkOf(key);
    if (link != nullptr && link->line == 0) // the designer has linked what the game's folder does not give
        return;
    const bool isEdited =
        link != nullptr ? needsPush(*link, *m_parameters) : key.get(*m_parameters) != untouched;
    linker.unlink(key);
    if (!followsBase)
        row.known->values.push_back({Key(key.spec(), {}, key.mount()), found.value});
    if (isEdited && !m_overwrites) {
        if (key.get(*m_parameters) != found.value)
            row.result->kept.push_back(key.text());
    } else if (followsBase) {
        takeFromBase(*m_parameters, key);
    } else if (key.get(*m_parameters) != found.value) {
        linker.setKeepingLinks(key, found.value);
    }
}

void DesignMerger::mergeParts(const Row& row)
{
    const auto placesOf = [this](const std::vector<std::string>& rows) {
        std::vector<std::uint32_t> places;
        for (const std::string& each : rows)
            if (const auto effect = m_equipment.contains(each)
                                        ? m_parameters->findEffect(m_equipment.at(each))
                                        : std::nullopt)
                places.push_back(*effect);
        return places;
    };
    const std::vector<std::string>& listed = row.target.row->design->parts;
    std::vector<std::uint32_t>& ours =
        m_parameters->ships[m_parameters->findShip(row.target.id).value_or(0)].parts;
    const Changed changed =
        whoChanged(placesOf(std::exchange(row.known->parts, listed)), ours, placesOf(listed));
    if (changed == Changed::Theirs || m_overwrites)
        ours = placesOf(listed);
    else if (changed != Changed::Neither)
        row.result->kept.push_back(row.target.id.text() + ":parts");
}

bool DesignMerger::hasEditedMounts(const Row& row)
{
    KeySet linked;
    for (const Link& link : m_preset->links) {
        if (link.parameter.owner() != row.target.id || !isOfAMount(link.parameter))
            continue;
        if (link.line == 0 || needsPush(link, *m_parameters))
            return true;
        linked.insert(link.parameter);
    }
    const ShipDefinition& ship = m_parameters->ships[m_parameters->findShip(row.target.id).value_or(0)];
    return std::ranges::any_of(keysOf(ship), [&](const Key& key) {
        return isOfAMount(key) && !linked.contains(key) &&
               key.get(*m_parameters) != untouchedValueOf(key, m_former[row.target.id]);
    });
}

/// Mounts that the designer has left alone are laid out afresh. Others are merged weapon by weapon.
std::vector<DesignMerger::MountMatch> DesignMerger::mergeMountList(const Row& row)
{
    const std::uint32_t place = m_parameters->findShip(row.target.id).value_or(0);
    std::vector<Mount>& mounts = m_parameters->ships[place].mounts;
    std::vector<ListedWeapon> listed;
    std::vector<MountMatch> matches; // as they are if it is laid out afresh
    std::vector<Mount> fresh;
    for (std::uint32_t number = 0; const std::string& name : row.target.row->design->mounts) {
        if (const auto weapon =
                m_equipment.contains(name) ? m_parameters->findWeapon(m_equipment.at(name)) : std::nullopt) {
            matches.push_back({number, static_cast<std::uint32_t>(fresh.size()), true});
            listed.push_back({name, m_equipment.at(name)});
            fresh.push_back({.weapon = *weapon});
        }
        ++number;
    }
    const std::vector<ListedWeapon> base =
        std::exchange(row.known->weapons, listed).value_or(std::vector<ListedWeapon>());
    const auto idOfMount = [this](const Mount& mount) { return m_parameters->idOf(mount); };
    const auto carries = [&](const std::vector<ListedWeapon>& weapons) {
        return std::ranges::equal(mounts, weapons, {}, idOfMount, &ListedWeapon::id);
    };
    if (row.target.isNew ||
        (!carries(listed) && (m_overwrites || (carries(base) && !hasEditedMounts(row))))) {
        if (!row.target.isNew)
            std::erase_if(m_preset->links, [&row](const Link& link) {
                return link.parameter.owner() == row.target.id && isOfAMount(link.parameter);
            });
        mounts = fresh;
        return matches;
    }

    const std::size_t formerCount = mounts.size();
    if (carries(base) && fresh.size() == formerCount) // each keeps its place, and whatever was done to it
        for (std::size_t number = 0; number < formerCount; ++number)
            mounts[number].weapon = fresh[number].weapon;
    const MergedMounts merged = mergeMounts(*m_preset, place, base, listed, false);
    if (merged.keepsEdits)
        row.result->kept.push_back(row.target.id.text() + ":mounts");
    if (merged.hasConflict)
        row.result->warnings += mountConflictWarning();
    std::erase_if(matches, [&](MountMatch& match) {
        match.isNew = match.ours >= formerCount;
        return match.ours >= mounts.size() || mounts[match.ours].weapon != fresh[match.ours].weapon;
    });
    return matches;
}

void DesignMerger::mergeMountValues(const Row& row, std::span<const MountMatch> matches, RowLinker& linker)
{
    const RowDesign& design = *row.target.row->design;
    for (const FoundValue& found : design.values) {
        const auto match = std::ranges::find(matches, found.key.mount(), &MountMatch::theirs);
        if (!isOfAMount(found.key) || match == matches.end())
            continue;
        const Key key(found.key.spec(), row.target.id, match->ours);
        if (match->isNew)
            setAnew(row, key, found, false, linker);
        else
            mergeValue(row, key, found, false, linker);
    }
}

} // namespace driftlab

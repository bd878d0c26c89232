#include "import/mount_merge.h"

#include "model/editing/new_definitions.h"
#include "model/editing/removal.h"
#include "model/limits.h"

namespace driftlab {
namespace {

/// Places among the preset's weapons, one for each mount.
using Carried = std::vector<std::uint32_t>;

Carried carriedBy(std::span<const ListedWeapon> listed, const Parameters& parameters)
{
    Carried weapons;
    for (const ListedWeapon& each : listed)
        if (const auto weapon = parameters.findWeapon(each.id))
            weapons.insert(weapons.end(), each.count, *weapon);
    return weapons;
}

bool hasEditsOn(std::uint32_t number, const ShipDefinition& ship, std::span<const Link> links)
{
    const Mount& mount = ship.mounts[number];
    return mount != Mount{.weapon = mount.weapon, .position = {mount.position.x, 0}} ||
           std::ranges::any_of(links, [&](const Link& link) {
               const Key& key = link.parameter;
               return key.spec().scope() == Scope::Mount && key.owner() == ship.id && key.mount() == number;
           });
}

/// A mount whose weapon has to go.
struct SpareMount {
    std::uint32_t number = 0;
    bool hasEdits = false;
};

/// Those with no edits go first, and of those the last. In the result, those with edits stand first.
std::vector<SpareMount> spareMounts(Carried unwanted, const ShipDefinition& ship, std::span<const Link> links)
{
    std::vector<SpareMount> spare;
    for (const bool hasEdits : {false, true}) {
        for (auto number = static_cast<std::uint32_t>(ship.mounts.size()); number-- > 0;) {
            const auto weapon = std::ranges::find(unwanted, ship.mounts[number].weapon);
            if (weapon != unwanted.end() && hasEditsOn(number, ship, links) == hasEdits) {
                unwanted.erase(weapon);
                spare.insert(spare.begin(), {number, hasEdits});
            }
        }
    }
    return spare;
}

/// False if a mount had to stay for the sake of its edits.
bool remount(Preset& preset, std::uint32_t place, const Carried& added, const Carried& removed,
             bool overwrites)
{
    ShipDefinition& ship = preset.parameters.ships[place];
    std::vector<SpareMount> spare = spareMounts(removed, ship, preset.links);
    for (const std::uint32_t weapon : added) {
        if (!spare.empty()) {
            ship.mounts[spare.front().number].weapon = weapon;
            spare.erase(spare.begin());
        } else if (ship.mounts.size() < limits::mounts) {
            addMount(ship, weapon);
        }
    }
    const bool hasKept = !overwrites && std::erase_if(spare, std::mem_fn(&SpareMount::hasEdits)) > 0;
    std::ranges::sort(spare, std::greater(), &SpareMount::number);
    Scenario none;
    for (const SpareMount& mount : spare)
        removeMount(preset, none, place, mount.number);
    return !hasKept;
}

} // namespace

QString mountConflictWarning()
{
    return QCoreApplication::translate(
        "ImportText", "Its row lists other weapons than it carries. The mounts that you changed stay.");
}

MergedMounts mergeMounts(Preset& preset, std::uint32_t ship,
                         const std::optional<std::vector<ListedWeapon>>& base,
                         std::span<const ListedWeapon> listed, bool overwrites)
{
    Carried ours;
    for (const Mount& mount : preset.parameters.ships[ship].mounts)
        ours.push_back(mount.weapon);
    const Carried theirs = carriedBy(listed, preset.parameters);
    const Carried before = base ? carriedBy(*base, preset.parameters) : Carried();

    MergedMounts merged;
    // The weapons that `from` has more of than `than`, where the row's count wins.
    const auto surplus = [&](const Carried& from, Carried than) {
        Carried weapons;
        for (const std::uint32_t weapon : from) {
            if (const auto same = std::ranges::find(than, weapon); same != than.end()) {
                than.erase(same);
                continue;
            }
            const auto countIn = [weapon](const Carried& all) { return std::ranges::count(all, weapon); };
            const Changed changed =
                base ? whoChanged(countIn(before), countIn(ours), countIn(theirs)) : Changed::Both;
            if (changed == Changed::Theirs || overwrites)
                weapons.push_back(weapon);
            else
                merged = {.keepsEdits = true, .hasConflict = merged.hasConflict || changed == Changed::Both};
        }
        return weapons;
    };
    const Carried added = surplus(theirs, ours);
    if (!remount(preset, ship, added, surplus(ours, theirs), overwrites))
        merged = {.keepsEdits = true, .hasConflict = true};
    return merged;
}

} // namespace driftlab

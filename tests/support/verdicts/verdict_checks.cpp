#include "support/verdicts/verdict_checks.h"

#include "analysis/duels/practice.h"

#include <cmath>

namespace driftlab::testing {
namespace {

constexpr double allowedShift = 0.1;

/// A preset in which the first of a pair's two ships is changed.
struct Variant {
    std::string name;
    Parameters preset;
};

/// Half as much again of each thing that the ship has.
std::vector<Variant> improvementsOf(const Parameters& pair)
{
    constexpr double more = 1.5;
    const std::vector<std::pair<const char*, std::vector<const char*>>> improvements{
        {"thrust", {"ship.thrust"}},
        {"top speed", {"ship.max_speed", "ship.ram_damage"}}, // which is given at top speed
        {"turn rate", {"ship.turn_rate"}},
        {"hull", {"ship.hull"}},
        {"shield", {"shield.capacity"}},
        {"energy", {"energy.capacity", "energy.regen"}},
        {"damage", {"gun.damage", "missile.damage", "beam.damage"}},
        {"fire rate", {"gun.fire_rate", "missile.interval"}},
        {"muzzle velocity", {"gun.muzzle_velocity"}},
        {"lifetime", {"gun.lifetime", "missile.lifetime"}}};

    // The enemy may carry the same weapons, so the ship gets copies of its own.
    Parameters own = pair;
    std::vector owners{own.ships[0].id};
    for (Mount& mount : own.ships[0].mounts) {
        if (mount.effect)
            continue;
        WeaponDefinition copy = pair.weaponOf(mount);
        const std::string id = "own " + copy.id.text();
        copy.id = {id, id};
        if (!own.findWeapon(copy.id)) {
            own.weapons.push_back(copy);
            owners.push_back(copy.id);
        }
        mount.weapon = own.findWeapon(copy.id).value_or(0);
    }

    std::vector<Variant> variants;
    for (const auto& [name, rows] : improvements) {
        Parameters better = own;
        for (const std::string_view row : rows)
            for (const Id& owner : owners)
                if (const Key key(row, owner); key.isIn(own) && key.hasEffect(own))
                    key.set(better, key.get(own) * (row == "missile.interval" ? 1 / more : more));
        if (better != own)
            variants.push_back({name, better});
    }
    return variants;
}

std::vector<Variant> stylesOf(const Parameters& pair)
{
    std::vector<Variant> variants;
    const auto add = [&](PilotStyle style, int percent) {
        const std::string keyword =
            findParameter("pilot.style")->choices[static_cast<std::size_t>(style)].keyword;
        Variant& variant = variants.emplace_back(keyword + " at " + std::to_string(percent) + '%', pair);
        variant.preset.ships[0].pilot.style = style;
        variant.preset.ships[0].pilot.range = percent / 100.0;
    };
    for (const PilotStyle style : {PilotStyle::Brawl, PilotStyle::Kite, PilotStyle::Orbit, PilotStyle::Joust})
        for (const int percent : {25, 60, 95})
            add(style, percent);
    add(PilotStyle::Hold, 100);
    return variants;
}

/// Without each weapon or ability that the pilot is free to leave alone, if the ship can still win. One that
/// cannot would run for a draw, which `auto` never does.
std::vector<Variant> omissionsOf(const Parameters& pair)
{
    std::vector<Variant> variants;
    const std::vector<Mount>& mounts = pair.ships[0].mounts;
    for (std::size_t index = 0; index < mounts.size(); ++index) {
        if (isAutomatic(mounts[index].triggerWith(pair.weaponOf(mounts[index]))))
            continue;
        std::vector<Mount>& left =
            variants.emplace_back("no " + pair.idOf(mounts[index]).text(), pair).preset.ships[0].mounts;
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(index));
    }
    std::erase_if(variants, [](const Variant& variant) {
        return !Matchup(variant.preset, {{{0}, {1}}}, 1).canDestroyItsEnemy(0);
    });
    return variants;
}

/// `wrongWay` is 1 if a gain is a fault, and -1 if a loss is.
std::optional<VerdictFault> faultOf(const Matchup& plain, const Variant& variant, double wrongWay,
                                    std::size_t mostSeeds, DuelCache& cache, const JobContext& job)
{
    constexpr std::size_t fewestSeeds = 3;
    constexpr std::size_t plainSeeds = 24; // these are shared by all the variants
    const auto scoreBefore = [&](std::size_t seeds) {
        return DuelScore::of(flySeeds(plain, std::max(seeds, plainSeeds), cache, job));
    };
    const auto hasNoRoom = [wrongWay](const DuelScore& before) {
        return (wrongWay > 0 ? 1 - before.value : before.value) <= allowedShift;
    };
    if (hasNoRoom(scoreBefore(plainSeeds)))
        return std::nullopt;

    const DuelSides sides{{{0, plain.countOf(0)}, {1, plain.countOf(1)}}};
    const Matchup changed = afterPractice({variant.preset, sides, plain.seed()}, cache, job);
    for (std::size_t seeds = fewestSeeds;; seeds = std::min(2 * seeds, mostSeeds)) {
        const DuelScore before = scoreBefore(seeds);
        if (hasNoRoom(before))
            return std::nullopt;
        const DuelScore after = DuelScore::of(flySeeds(changed, seeds, cache, job));
        const double excess = wrongWay * (after.value - before.value) - allowedShift;
        const double noise = std::hypot(before.margin(), after.margin());
        // Most changes are far from a fault, and half of the noise is enough to say so.
        if (excess < -noise / 2 || (seeds == mostSeeds && excess <= 0))
            return std::nullopt;
        // Among hundreds of changes, a few lucky duels would now and then pass for a fault.
        if (seeds == mostSeeds)
            return VerdictFault{plain.shipOf(0).id, plain.shipOf(1).id, variant.name, before.value,
                                after.value};
    }
}

} // namespace

VerdictChecks checkVerdicts(const Lineup& lineup, VerdictRule rule, std::size_t mostSeeds, DuelCache& cache,
                            const JobContext& job, int groupSize)
{
    const auto variantsOf = std::array{improvementsOf, stylesOf, omissionsOf}[static_cast<std::size_t>(rule)];
    const double wrongWay = rule == VerdictRule::MoreIsNeverWorse ? -1 : 1;
    VerdictChecks checks;
    for (const ShipPair pair : allPairs(lineup.size())) {
        for (const auto [first, second] : {pair, pair.reversed()}) {
            const DuelSides sides{
                {{lineup.ships[first], groupSize, true}, {lineup.ships[second], groupSize, true}}};
            const Matchup plain = afterPractice({*lineup.preset, sides, 1}, cache, job);
            for (const Variant& variant : variantsOf(plain.preset())) {
                ++checks.count;
                if (const auto fault = faultOf(plain, variant, wrongWay, mostSeeds, cache, job))
                    checks.faults.push_back(*fault);
            }
        }
    }
    return checks;
}

} // namespace driftlab::testing

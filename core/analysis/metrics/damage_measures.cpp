#include "analysis/metrics/measures.h"
#include "sim/weapons/cadence.h"

#include <algorithm>

namespace driftlab::measures {

namespace {

using Mounts = std::vector<Mount>;

double damageRateOf(const Parameters& preset, const Mounts& mounts)
{
    double sum = 0;
    for (const Mount& mount : mounts)
        sum += preset.weapons[mount.weapon].damageRate();
    return sum;
}

/// The sets of the ship's working mounts that can fire at one opponent together, the most damaging first. A
/// missile finds its own way, so it is in every set.
std::vector<Mounts> mountsThatBearTogether(const MetricEvaluator& evaluator, std::optional<Trigger> trigger)
{
    const Parameters& preset = evaluator.preset();
    const ShipParameters& hull = evaluator.ship().ship;
    Mounts working = evaluator.ship().mounts;
    std::erase_if(working, [&](const Mount& mount) {
        return !preset.isSwitchedOn(mount.weapon) ||
               (trigger && mount.triggerWith(preset.weapons[mount.weapon]) != trigger);
    });

    // Wherever arcs overlap, the overlap starts at the edge of one of them.
    std::vector<Mounts> sets;
    for (const Mount& edged : working) {
        const double direction =
            edged.angle + edged.arcWith(preset.weapons[edged.weapon]) / 2 + aimingTurnOf(hull);
        Mounts bearing = working;
        std::erase_if(bearing, [&](const Mount& mount) {
            const WeaponDefinition& weapon = preset.weapons[mount.weapon];
            return weapon.kind != WeaponKind::Missile && !canBear(hull, mount, weapon, direction);
        });
        if (std::ranges::count(sets, bearing) == 0)
            sets.push_back(std::move(bearing));
    }
    std::ranges::stable_sort(sets, std::greater(),
                             [&preset](const Mounts& set) { return damageRateOf(preset, set); });
    return sets;
}

/// The damage that one unit of energy buys when there is never enough. Mounts take what there is in their
/// order, and a cheap one can starve a costly one, so it is found by flying.
double damagePerEnergy(MetricEvaluator& evaluator, const Mounts& mounts)
{
    ShipDefinition hull = evaluator.ship();
    hull.id = playerId;
    hull.mounts = mounts;
    for (Mount& mount : hull.mounts)
        mount.trigger = Trigger::Primary;
    Parameters starved{{hull}, evaluator.preset().weapons, evaluator.preset().rules};
    for (WeaponDefinition& weapon : starved.weapons) {
        weapon.supply.ammo = 0;
        weapon.gun.pellets = 1;
        weapon.gun.lifetime = weapon.missile.lifetime = starved.rules.world.dt();
        weapon.missile.needsLock = false;
    }
    World world(starved, std::make_shared<const Scenario>());
    Ship& ship = world.ships[ownShip];
    ship.energySpent = hull.energy.capacity;

    constexpr std::size_t enoughFirings = 2000;
    constexpr std::int64_t mostTicks = TickRunner::tickBudget / 10;
    std::vector<double> beamSeconds(mounts.size());
    for (std::size_t firings = 0; firings < enoughFirings && world.clock.tick < mostTicks;) {
        evaluator.runner().step(world, {.held = Trigger::Primary});
        firings += evaluator.runner().workspace().events.size() + world.beams.size();
        for (const Beam& beam : world.beams)
            beamSeconds[beam.source] += world.clock.dt();
    }

    double damage = 0;
    double energy = 0;
    for (std::size_t index = 0; index < mounts.size(); ++index) {
        const WeaponDefinition& weapon = evaluator.preset().weapons[mounts[index].weapon];
        const double firings = static_cast<double>(ship.mounts[index].firings) + beamSeconds[index];
        damage += firings * weapon.damageRate() / weapon.firingRate();
        energy += firings * weapon.supply.energy;
    }
    if (energy == 0)
        throw NoValue{overBudget};
    return damage / energy;
}

double sustainedRateOf(MetricEvaluator& evaluator, const Mounts& mounts)
{
    const EnergyParameters& energy = evaluator.ship().energy;
    Mounts costly;
    double freeDamage = 0;
    double costlyDamage = 0;
    double demand = 0;
    for (const Mount& mount : mounts) {
        const WeaponDefinition& weapon = evaluator.preset().weapons[mount.weapon];
        const double cost = weapon.supply.energy *
                            (weapon.kind == WeaponKind::Beam ? evaluator.preset().rules.world.dt() : 1);
        if (cost == 0) {
            freeDamage += weapon.damageRate();
        } else if (cost <= energy.capacity + energyTolerance) {
            costly.push_back(mount);
            costlyDamage += weapon.damageRate();
            demand += weapon.supply.energy * weapon.firingRate();
        }
    }
    if (demand <= energy.regen)
        return freeDamage + costlyDamage;
    const bool areAlike =
        std::ranges::count(costly, costly.front().weapon, &Mount::weapon) == std::ssize(costly);
    return freeDamage + energy.regen * (areAlike || energy.regen == 0 ? costlyDamage / demand
                                                                      : damagePerEnergy(evaluator, costly));
}

} // namespace

Estimate damagePerSecond(MetricEvaluator& evaluator)
{
    const std::vector<Mounts> sets = mountsThatBearTogether(evaluator, Trigger::Primary);
    return {sets.empty() ? 0 : damageRateOf(evaluator.preset(), sets.front())};
}

Estimate sustainedDamagePerSecond(MetricEvaluator& evaluator)
{
    double best = 0;
    for (const Mounts& set : mountsThatBearTogether(evaluator, std::nullopt))
        if (damageRateOf(evaluator.preset(), set) > best)
            best = std::max(best, sustainedRateOf(evaluator, set));
    return {best};
}

} // namespace driftlab::measures

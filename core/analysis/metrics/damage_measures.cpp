#include "analysis/metrics/measures.h"
#include "sim/weapons/cadence.h"

#include <algorithm>

namespace driftlab::measures {

namespace {

using Mounts = std::vector<Mount>;

double damageRateOf(const ShipValues& values, const Mounts& mounts)
{
    double sum = 0;
    for (const Mount& mount : mounts)
        sum += values.weaponOf(mount).damageRate();
    return sum;
}

/// The sets of the ship's working mounts that can fire at one opponent together, the most damaging first. A
/// missile finds its own way, so it is in every set.
std::vector<Mounts> mountsThatBearTogether(const MetricEvaluator& evaluator, std::optional<Trigger> trigger)
{
    const ShipValues& values = evaluator.values();
    const ShipParameters& hull = evaluator.ship().ship;
    Mounts working = evaluator.ship().mounts;
    std::erase_if(working, [&](const Mount& mount) {
        return values.weaponOf(mount).launch() == Launch::Off ||
               values.weaponOf(mount).kind == WeaponKind::Bay ||
               (trigger && mount.triggerWith(values.weaponOf(mount)) != trigger);
    });

    // Wherever arcs overlap, the overlap starts at the edge of one of them.
    std::vector<Mounts> sets;
    for (const Mount& edged : working) {
        const double direction = edged.angle + edged.arcWith(values.weaponOf(edged)) / 2 + aimingTurnOf(hull);
        Mounts bearing = working;
        std::erase_if(bearing, [&](const Mount& mount) {
            const WeaponDefinition& weapon = values.weaponOf(mount);
            return weapon.kind != WeaponKind::Missile && !canBear(hull, mount, weapon, direction);
        });
        if (std::ranges::count(sets, bearing) == 0)
            sets.push_back(std::move(bearing));
    }
    std::ranges::stable_sort(sets, std::greater(),
                             [&values](const Mounts& set) { return damageRateOf(values, set); });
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
    for (const Mount& mount : mounts) {
        WeaponDefinition& weapon = starved.weapons[mount.weapon] = evaluator.values().weaponOf(mount);
        weapon.onHit = weapon.splitsInto = std::nullopt;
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
    for (std::size_t firings = 0; firings < enoughFirings && world.clock.tick() < mostTicks;) {
        evaluator.runner().step(world, {.held = Trigger::Primary});
        firings += evaluator.runner().workspace().events.size() + world.beams.size();
        for (const Beam& beam : world.beams)
            beamSeconds[beam.source] += world.clock.dt();
    }

    double damage = 0;
    double energy = 0;
    for (std::size_t index = 0; index < mounts.size(); ++index) {
        const WeaponDefinition& weapon = evaluator.values().weaponOf(mounts[index]);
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
    double firings = 0; // a second, of the costly mount that fires most often
    for (const Mount& mount : mounts) {
        const WeaponDefinition& weapon = evaluator.values().weaponOf(mount);
        const double cost = weapon.energyFor(evaluator.preset().rules.world.dt());
        if (cost == 0) {
            freeDamage += weapon.damageRate();
        } else if (cost <= energy.capacity + energyTolerance) {
            costly.push_back(mount);
            costlyDamage += weapon.damageRate();
            demand += weapon.supply.energy * weapon.firingRate();
            firings =
                std::max(firings, weapon.kind == WeaponKind::Beam ? evaluator.preset().rules.world.tickRate
                                                                  : weapon.firingRate());
        }
    }
    const double recharging = std::max(0.0, 1 - energy.delay * firings); // share of the time, at full fire
    if (demand <= energy.regen * recharging)
        return freeDamage + costlyDamage;
    if (energy.delay > 0) { // it does best to empty its store, and then to wait until that is full
        const double firing = energy.capacity / (demand - energy.regen * recharging);
        return freeDamage + costlyDamage * firing / (firing + energy.delay + energy.capacity / energy.regen);
    }
    const bool areAlike =
        std::ranges::count(costly, costly.front().weapon, &Mount::weapon) == std::ssize(costly);
    return freeDamage + energy.regen * (areAlike || energy.regen == 0 ? costlyDamage / demand
                                                                      : damagePerEnergy(evaluator, costly));
}

} // namespace

Estimate damagePerSecond(MetricEvaluator& evaluator)
{
    const std::vector<Mounts> sets = mountsThatBearTogether(evaluator, Trigger::Primary);
    return {sets.empty() ? 0 : damageRateOf(evaluator.values(), sets.front())};
}

Estimate sustainedDamagePerSecond(MetricEvaluator& evaluator)
{
    double best = 0;
    for (const Mounts& set : mountsThatBearTogether(evaluator, std::nullopt))
        if (damageRateOf(evaluator.values(), set) > best)
            best = std::max(best, sustainedRateOf(evaluator, set));
    return {best};
}

} // namespace driftlab::measures

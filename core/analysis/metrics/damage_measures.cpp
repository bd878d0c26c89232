#include "analysis/metrics/measures.h"
#include "sim/weapons/cadence.h"

#include <algorithm>

namespace driftlab::measures {

namespace {

/// The mounts that the fire key works.
std::vector<Mount> primaryMounts(const MetricEvaluator& evaluator)
{
    const Parameters& preset = evaluator.preset();
    std::vector<Mount> mounts = evaluator.ship().mounts;
    std::erase_if(mounts, [&preset](const Mount& mount) {
        return mount.triggerWith(preset.weapons[mount.weapon]) != Trigger::Primary ||
               !preset.isSwitchedOn(mount.weapon);
    });
    return mounts;
}

/// The damage that one unit of energy buys when there is never enough. Mounts take what there is in their
/// order, and a cheap one can starve a costly one, so it is found by flying.
double damagePerEnergy(MetricEvaluator& evaluator, const std::vector<Mount>& mounts)
{
    Parameters starved = evaluator.preset();
    starved.ships = {evaluator.ship()};
    starved.player().id = playerId;
    starved.player().mounts = mounts;
    for (WeaponDefinition& weapon : starved.weapons) {
        weapon.supply.ammo = 0;
        weapon.gun.pellets = 1;
        weapon.gun.lifetime = weapon.missile.lifetime = starved.rules.world.dt();
        weapon.missile.needsLock = false;
    }
    World world(starved, std::make_shared<const Scenario>());
    Ship& ship = world.ships.front();
    ship.energySpent = starved.player().energy.capacity;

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

} // namespace

Estimate damagePerSecond(MetricEvaluator& evaluator)
{
    double sum = 0;
    for (const Mount& mount : primaryMounts(evaluator))
        sum += evaluator.preset().weapons[mount.weapon].damageRate();
    return {sum};
}

Estimate sustainedDamagePerSecond(MetricEvaluator& evaluator)
{
    const EnergyParameters& energy = evaluator.ship().energy;
    std::vector<Mount> costly;
    double freeDamage = 0;
    double costlyDamage = 0;
    double demand = 0;
    for (const Mount& mount : primaryMounts(evaluator)) {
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
        return {freeDamage + costlyDamage};
    const bool areAlike =
        std::ranges::count(costly, costly.front().weapon, &Mount::weapon) == std::ssize(costly);
    return {freeDamage + energy.regen * (areAlike || energy.regen == 0 ? costlyDamage / demand
                                                                       : damagePerEnergy(evaluator, costly))};
}

} // namespace driftlab::measures

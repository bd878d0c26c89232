#include "control/pilot/abilities.h"

#include "math/angles.h"
#include "sim/effects/energy.h"

namespace driftlab {
namespace {

Ship withEffect(const World& world, Ship ship, std::uint32_t effect, bool isOn)
{
    std::vector<std::uint32_t> active = ship.values->active();
    if (isOn)
        active.push_back(effect);
    else if (const auto found = std::ranges::find(active, effect); found != active.end())
        active.erase(found);
    ship.values = world.valuesOf(ship, std::move(active));
    return ship;
}

/// For how long the ship could run it from now. 0 if it cannot, or would overheat by it.
double secondsAffordable(const World& world, const Ship& ship, const EffectParameters& ability,
                         bool isRunning)
{
    const double start = isRunning ? 0 : ability.energy;
    const double least = ability.drain * pilotSettings.decisionInterval * (isRunning ? 1 : 2);
    if (!canPay(world, ship, start + least))
        return 0;
    const EnergyParameters& store = world.definitionOf(ship).energy;
    const double net = ability.drain - (store.delay > 0 ? 0 : store.regen);
    const double wanted = ability.duration > 0 ? ability.duration : pilotSettings.heldAbilityTime;
    return net > 0 ? std::min(wanted, (world.energyOf(ship) - start) / net) : wanted;
}

/// What using it now gives up later, as a share of what is at stake.
float priceOfUse(const World& world, const Ship& ship, const EffectParameters& ability, double seconds,
                 bool isRunning)
{
    const double capacity = std::max<double>(world.definitionOf(ship).energy.capacity, tiny);
    const double energy = ((isRunning ? 0 : ability.energy) + ability.drain * seconds) / capacity;
    const double unready = isRunning ? 0 : ability.cooldown / (ability.cooldown + seconds + 1);
    return narrowed(pilotSettings.changeCost * (isRunning ? 0.5 : 1) + pilotSettings.cooldownCost * unready +
                    pilotSettings.abilityEnergyCost * energy * (ship.energySpent / capacity + energy / 2));
}

/// A pilot with no foresight thinks of its abilities only now and then.
bool remembersAbilities(const World& world, const Ship& ship)
{
    return world.definitionOf(ship).pilot.foresight != Foresight::None ||
           std::fmod(world.clock.now(), pilotSettings.forgetfulPeriod) >=
               pilotSettings.forgetfulPeriod - pilotSettings.mindfulTime;
}

} // namespace

std::bitset<limits::mounts> chooseAbilities(const World& world, const Ship& ship, const EnemyState& enemy,
                                            const Planner& planner, Plan& plan, const Mood& mood,
                                            bool mayReplan)
{
    std::bitset<limits::mounts> chosenMounts;
    if (!remembersAbilities(world, ship))
        return chosenMounts;
    Ship expected = ship; // with what has been decided so far
    const std::vector<Mount>& mounts = world.definitionOf(ship).mounts;
    for (std::size_t index = 0; index < mounts.size(); ++index) {
        const std::optional<std::uint32_t> effect = mounts[index].effect;
        if (!effect || isAutomatic(mounts[index].triggerWith(world.weaponOf(ship, mounts[index]))))
            continue;
        const EffectParameters& ability = world.parameters->effects[*effect].effect;
        const auto [isRunning, since] = ship.mounts[index].ability;
        const bool isOpenToChoice =
            isRunning ? ability.duration == 0 : world.clock.hasReached(since + ability.cooldown);
        const double seconds = isOpenToChoice ? secondsAffordable(world, expected, ability, isRunning) : 0;
        if (seconds <= 0)
            continue;

        const Ship without = isRunning ? withEffect(world, expected, *effect, false) : expected;
        Ship with = isRunning ? expected : withEffect(world, expected, *effect, true);
        if (!isRunning) {
            with.energySpent += ability.energy;
            with.motion.position += directionOf(ship.motion.heading) * ability.jump;
            world.arena.confine(with.motion.position, with.motion.velocity, 0);
        }
        Boost boost{{world, with, enemy}, narrowed(seconds)};
        boost.situation.sides[0].energyRegen -= narrowed(ability.drain);
        const std::optional<Plan> better =
            planner.planWith({world, without, enemy}, boost, plan, mood,
                             priceOfUse(world, expected, ability, seconds, isRunning), mayReplan);
        chosenMounts[index] = better.has_value();
        plan = better.value_or(plan);
        expected = better ? with : without;
    }
    return chosenMounts;
}

} // namespace driftlab

#include "sim/effects/effects.h"

#include "sim/weapons/cadence.h"
#include "sim/weapons/muzzle.h"

namespace driftlab {
namespace {

void workAbility(World& world, Ship& ship, std::uint32_t index, std::uint32_t effect, Workspace& workspace)
{
    const EffectParameters& ability = world.parameters->effects[effect].effect;
    const Mount& mount = world.definitionOf(ship).mounts[index];
    const Trigger trigger = mount.triggerWith(world.weaponOf(ship, mount));
    const bool triggered = isAutomatic(trigger)
                               ? hasCauseToFire(world, ship, trigger, workspace.neighbours)
                               : ship.input.held.contains(trigger) && !ship.input.withheld[index];
    const Clock& clock = world.clock;
    const double drain = ability.drain * clock.dt();
    AbilityState& state = ship.mounts[index].ability;

    if (state.isRunning) {
        const bool isOver =
            ability.duration > 0 ? clock.hasReached(state.since + ability.duration) : !triggered;
        if (isOver || !spendEnergy(world, ship, drain))
            state = {false, clock.now()};
    }
    if (!state.isRunning && triggered && clock.hasReached(state.since + ability.cooldown) &&
        spendEnergy(world, ship, ability.energy + drain)) {
        state = {true, clock.now()};
        workspace.events.push_back({.time = clock.now(),
                                    .type = EventType::Ability,
                                    .by = ship.body,
                                    .position = onPlane(ship.motion.position),
                                    .detail = effect});
        ship.motion.position += directionOf(ship.motion.heading) * ability.jump;
        world.arena.confine(ship.motion.position, ship.motion.velocity, 0);
    }
}

/// What is lost of something whose most has changed, so that what is left stays, or else is cut to the new
/// most.
double lossAfter(double loss, double formerMost, double most)
{
    return most == formerMost ? loss : std::max(0.0, most - (formerMost - loss));
}

void changeValues(World& world, Ship& ship, const std::vector<std::uint32_t>& active)
{
    const std::shared_ptr<const ShipValues> former = ship.values;
    if (!world.bodies[ship.body].isCloaked)
        ship.lastSeenAt = ship.motion.position;
    world.setValues(ship, active);
    keepWhatIsLeft(world, ship, former->definition());
}

} // namespace

void keepWhatIsLeft(World& world, Ship& ship, const ShipDefinition& former)
{
    const ShipDefinition& is = world.definitionOf(ship);
    double& hullLost = world.lives[ship.body].damageTaken;
    hullLost = lossAfter(hullLost, former.ship.hull, is.ship.hull);
    ship.shieldLost = lossAfter(ship.shieldLost, former.shield.capacity, is.shield.capacity);
    ship.energySpent = lossAfter(ship.energySpent, former.energy.capacity, is.energy.capacity);
}

void updateEffects(World& world, Ship& ship, Workspace& workspace)
{
    if (!ship.hasAbilities && ship.statuses.empty())
        return;
    std::vector<std::uint32_t>& active = workspace.activeEffects;
    active.clear();
    for (std::uint32_t index = 0; const Mount& mount : world.definitionOf(ship).mounts) {
        if (mount.effect) {
            workAbility(world, ship, index, *mount.effect, workspace);
            if (ship.mounts[index].ability.isRunning)
                active.push_back(*mount.effect);
        }
        ++index;
    }
    std::erase_if(ship.statuses,
                  [&world](const Status& status) { return world.clock.hasReached(status.until); });
    for (const Status& status : ship.statuses)
        active.push_back(status.effect);
    if (active != ship.values->active())
        changeValues(world, ship, active);
}

void giveStatus(World& world, const Event& hit, Events& events)
{
    const std::optional<std::uint32_t> effect = world.weaponOf(hit.source).onHit;
    if (!effect || !world.isShip(hit.target) || !world.bodies[hit.target].alive)
        return;
    const Clock& clock = world.clock;
    const double duration = std::max(world.parameters->effects[*effect].effect.duration, clock.dt());
    const Status given{*effect, hit.source, clock.tickEnd() + duration};

    std::vector<Status>& statuses = world.shipOf(hit.target).statuses;
    const auto place = std::ranges::lower_bound(statuses, *effect, {}, &Status::effect);
    const bool isNew = place == statuses.end() || place->effect != *effect;
    if (isNew)
        statuses.insert(place, given);
    else
        *place = given;
    if (isNew || hit.type == EventType::Hit) // a beam renews it in every tick
        events.push_back(
            {hit.time, EventType::Status, hit.by, hit.source, hit.target, hit.position, 0, 0, *effect});
}

bool hasCauseToFire(const World& world, const Ship& ship, Trigger trigger, Neighbours& neighbours)
{
    if (trigger != Trigger::PointDefence)
        return Muzzle::of(world, ship).nearestEnemy(world, neighbours).has_value();
    bool isPursued = false;
    neighbours.pursuers.forEach(world, ship.body,
                                [&isPursued](std::uint32_t /*missile*/) { isPursued = true; });
    return isPursued;
}

} // namespace driftlab

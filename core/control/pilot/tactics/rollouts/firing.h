#pragma once

#include "control/pilot/tactics/rollouts/lanes.h"

// What the ships do to each other in a step of the rollouts.
namespace driftlab {

/// From 0 to 1: how far the enemy is within the battery's reach and arc, and can be tracked and seen.
template <std::size_t Side>
Lanes bearingOn(const FightLanes& fight, const Situation& situation, const Battery battery,
                const LeadLanes& leads)
{
    const SideLanes& lanes = fight.sides[Side];
    const float perFade = 1 / greatest(pilotSettings.reachFade * battery.reach(), tiny);
    const float nearest = battery.nearest > 0 ? battery.nearest : -huge;
    const float stretch = Side == 0 ? pilotSettings.ownReachTrust : pilotSettings.enemyReachTrust;
    const float range = stretch * battery.range;
    const float farthest = stretch * battery.farthest;
    const float trackingFade = Side == 0 ? pilotSettings.ownTrackingFade : pilotSettings.enemyTrackingFade;
    const float trackingLimit =
        (Side == 0 ? pilotSettings.ownTrackingLimit : pilotSettings.enemyTrackingLimit) / trackingFade;
    const float perTracking = 1 / (trackingFade * battery.tracking);
    Lanes bears;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const float distance = fight.sight.distance[lane];
        const float margin = least(range - leads.path[lane], least(farthest - distance, distance - nearest));
        bears[lane] = saturated(0.5F + margin * perFade) *
                      saturated(trackingLimit - std::abs(fight.sight.rate[lane]) * perTracking) *
                      fight.sight.clear[lane];
    }

    // To bring a side mount to bear, a hull that faces its aim aims past the enemy, and its turrets follow.
    const bool isTied = situation.sides[Side].turnsHullWith(battery);
    if (battery.halfArc >= 180 && !isTied)
        return bears;
    const float tiedAngle = battery.angleWhenAimedAhead();
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Lead lead = leads[lane];
        const bool aimsPast = isTied & (lanes.mountAngle[lane] != 0);
        const float angle = chosen(aimsPast, tiedAngle, battery.angle);
        const float off =
            std::abs(wrappedOnce(fight.headingToBear<Side>(lane, lead, angle) - lanes.heading[lane], 180));
        const float outside = off - chosen(aimsPast, 0, battery.halfArcFor(lead)) -
                              degreesPerRadian * battery.radii / fight.sight.distance[lane];
        bears[lane] *= saturated(1 - outside * (1 / pilotSettings.arcFade));
    }
    return bears;
}

template <std::size_t Side>
void fireBattery(FightLanes& fight, const Situation& situation, std::size_t index, float seconds)
{
    const Battery battery = situation.sides[Side].armament[index];
    SideLanes& lanes = fight.sides[Side];
    LeadLanes leads;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane)
        leads.set(lane, fight.leadFrom<Side>(lane, battery.slowness, battery.inherit));
    const Lanes bears = bearingOn<Side>(fight, situation, battery, leads);

    const float burnLoss = battery.halfArc < 180 ? pilotSettings.burnAimLoss : 0;
    const float swerveTrust = Side == 0 ? 1 : pilotSettings.ownSwerveTrust;
    Lanes chances;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane)
        chances[lane] = battery.hitChance(leads[lane], swerveTrust * fight.sides[1 - Side].swerve[lane]) *
                        (1 - burnLoss * lanes.burn[lane]);
    if (battery.strayFire.kills > 0)
        for (std::size_t lane = 0; lane < rolloutCount; ++lane)
            chances[lane] *= battery.strayFire.survival(fight.sight.distance[lane],
                                                        fight.sight.rate[lane] * leads.seconds[lane]);

    const float freeRate = battery.drain > 0 ? 0 : battery.damageRate;
    const float costlyRate = battery.damageRate - freeRate;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const float available = lanes.stored[index][lane] + seconds;
        const float fired = bears[lane] * greatest(available, 0);
        const float left = least(available - fired, battery.burst);
        lanes.reloaded[lane] += (left - lanes.stored[index][lane]) * chances[lane] * battery.damageRate;
        lanes.stored[index][lane] = left;

        const float landed = fired * chances[lane];
        lanes.freeDamage[lane] += landed * freeRate;
        lanes.costlyDamage[lane] += landed * costlyRate;
        lanes.cost[lane] += fired * battery.drain;
        lanes.hits[lane] += landed * battery.firingRate;
    }
}

/// Adds up what the side's weapons land in this step. `bestDamagePerEnergy` is 0 if energy is no limit.
template <std::size_t Side>
void fireWeapons(FightLanes& fight, const Situation& situation, float bestDamagePerEnergy, float seconds)
{
    SideLanes& lanes = fight.sides[Side];
    for (Lanes* sum : {&lanes.freeDamage, &lanes.costlyDamage, &lanes.cost, &lanes.hits, &lanes.reloaded})
        sum->fill(0);
    const Armament& armament = situation.sides[Side].armament;
    for (std::size_t index = 0; index < armament.batteries().size(); ++index) {
        const Battery& battery = armament[index];
        // The pilot leaves alone what would starve a far better weapon.
        if (!battery.isRam && armament.countsOn(battery) &&
            battery.damageRate >= pilotSettings.wastefulShare * bestDamagePerEnergy * battery.drain)
            fireBattery<Side>(fight, situation, index, seconds);
    }
}

/// What the side's hull regains counts against the other's damage, and what burns counts for it.
template <std::size_t Side>
void repairHull(FightLanes& fight, const Situation& situation, const RolloutStep step)
{
    const float most = situation.sides[Side].repair * step.seconds;
    if (most == 0)
        return;
    SideLanes& lanes = fight.sides[Side];
    SideLanes& attacker = fight.sides[1 - Side];
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const float lost = lanes.hullLost[lane] + attacker.freeDamage[lane] + attacker.costlyDamage[lane];
        const float regained = least(most, lost);
        lanes.hullLost[lane] = lost - regained;
        attacker.damage[lane] -= step.weight * regained;
        attacker.lateDamage[lane] -= step.lateWeight * regained;
    }
}

/// Pays for the side's fire, and lands it on the other.
template <std::size_t Side>
void landFire(FightLanes& fight, const Situation& situation, const RolloutStep step)
{
    SideLanes& lanes = fight.sides[Side];
    SideLanes& victim = fight.sides[1 - Side];
    const Combatant& own = situation.sides[Side];
    const Combatant& other = situation.sides[1 - Side];
    const float seconds = step.seconds;
    const float loadedWorth = Side == 1 ? pilotSettings.enemyLoadWorth : 0;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const float energy = greatest(lanes.energy[lane] + own.energyRegen * seconds, 0);
        const float paid = least(energy / greatest(lanes.cost[lane], tiny), 1);
        lanes.energy[lane] = least(energy - paid * lanes.cost[lane], own.energyCapacity);
        const float damage = lanes.freeDamage[lane] + paid * lanes.costlyDamage[lane];

        const float sinceStruck = least(victim.sinceStruck[lane], 2 * other.shieldDelay) + seconds;
        victim.sinceStruck[lane] = sinceStruck / (1 + 2 * lanes.hits[lane]);
        const float lost = least(victim.shieldLost[lane] + damage, other.shieldCapacity);
        const float regrowing = clamped(sinceStruck - other.shieldDelay, 0, seconds);
        const float regained = least(other.shieldRegen * regrowing, lost);
        victim.shieldLost[lane] = lost - regained;

        lanes.damage[lane] += step.weight * (damage - regained + loadedWorth * lanes.reloaded[lane]);
        lanes.lateDamage[lane] += step.lateWeight * (damage - regained);
    }
}

} // namespace driftlab

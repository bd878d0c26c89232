#include "control/pilot/tactics/rollouts/rollouts.h"

#include "control/pilot/tactics/rollouts/firing.h"
#include "control/pilot/tactics/rollouts/flying.h"
#include "control/pilot/tactics/rollouts/position.h"
#include "sim/polling/avx2.h"

#include <utility>

namespace driftlab {
namespace {

class Rollouts {
public:
    /// With a `boost`, the ships are as that describes them until endBoost().
    Rollouts(const Situation& situation, const Boost* boost, const RolloutPlans& plans, float caution)
        : m_plain(&situation),
          m_situation(boost != nullptr ? &boost->situation : &situation),
          m_caution(caution),
          m_headStart(situation)
    {
        if (const Combatant& own = situation.sides[0]; !own.armament.empty())
            m_nearEnough = pilotSettings.remoteShare * std::sqrt(std::sqrt(caution)) * own.usefulReach;
        start<0>(plans);
        start<1>(plans);
        m_fight.sight.clear.fill(1);
    }

    void endBoost() { m_situation = m_plain; }

    void advance(const RolloutStep& step)
    {
        const Situation& situation = *m_situation;
        measureSight(m_fight, situation);
        countFreeFire(m_position, m_fight, m_headStart, std::exchange(m_lastWeight, step.weight));
        steerSide<0>(m_fight, situation, m_caution, step.seconds);
        steerSide<1>(m_fight, situation, m_caution, step.seconds);
        fireWeapons<0>(m_fight, situation, m_bestDamagePerEnergy[0], step.seconds);
        fireWeapons<1>(m_fight, situation, m_bestDamagePerEnergy[1], step.seconds);
        meetSolids(step.seconds);
        repairHull<0>(m_fight, situation, step);
        repairHull<1>(m_fight, situation, step);
        landFire<0>(m_fight, situation, step);
        landFire<1>(m_fight, situation, step);
        countIdleness(m_position, m_fight, situation, m_nearEnough, step);
        moveSide<0>(m_fight, situation, step.seconds);
        moveSide<1>(m_fight, situation, step.seconds);
    }

    /// `seconds` and the two sums of weights turn the totals into means.
    Yield yieldOf(std::size_t lane, float seconds, float weights, float lateWeights) const
    {
        const auto fullFire = [this](std::size_t side) {
            return greatest(m_situation->sides[side].armament.damageRate(), tiny);
        };
        const auto damage = [&](std::size_t side) {
            const SideLanes& lanes = m_fight.sides[side];
            const float saved = (lanes.energy[lane] - m_situation->sides[side].energy) * m_energyWorth[side];
            return (lanes.damage[lane] / weights + saved / seconds) / fullFire(side);
        };
        const auto lateDamage = [&](std::size_t side) {
            return greatest(m_fight.sides[side].lateDamage[lane] / lateWeights, 0) / fullFire(side);
        };
        const float farthestFlight = greatest(m_situation->sides[0].handling.fightingSpeed * seconds, tiny);
        return {.dealt = damage(0),
                .taken = damage(1),
                .freeFire = m_position.freeFire[lane] / weights,
                .remoteness = m_position.remoteness[lane] / weights / farthestFlight,
                .burning = m_position.burning[lane] / weights,
                .lateDealt = lateDamage(0),
                .lateTaken = lateDamage(1),
                .exposure = secondsUnderFire(m_fight, *m_situation, lane) / seconds};
    }

private:
    template <std::size_t Side>
    void start(const RolloutPlans& plans)
    {
        const Combatant& own = m_situation->sides[Side];
        const std::span<const Battery> batteries = own.armament.batteries();
        SideLanes& lanes = m_fight.sides[Side];
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const auto& [tactic, nose] = plans[lane][Side];
            lanes.nearest[lane] = tactic.nearest;
            lanes.farthest[lane] = tactic.farthest;
            lanes.circling[lane] = tactic.circling;
            lanes.burnError[lane] = tactic.nose.burnError;
            lanes.shortestAim[lane] = tactic.nose.shortestAim;
            lanes.longestBurn[lane] = tactic.nose.longestBurn;
            lanes.hiding[lane] = tactic.hiding;
            lanes.burn[lane] = nose.burn;
            lanes.noseSeconds[lane] = nose.seconds;

            const Battery& battery = own.armament[tactic.battery];
            const bool isTied = own.turnsHullWith(battery);
            lanes.mountAngle[lane] = isTied ? battery.angleWhenAimedAhead() : battery.angle;
            lanes.halfArc[lane] = isTied ? 0 : battery.halfArc;
            lanes.steering[lane] = battery.steering;
            lanes.slowness[lane] = battery.slowness;
            lanes.inherit[lane] = battery.inherit;
            lanes.reach[lane] = battery.reach();
        }
        lanes.position.fill(own.position);
        lanes.velocity.fill(own.velocity);
        lanes.heading.fill(own.heading);
        lanes.turning.fill(own.turning);
        lanes.energy.fill(own.energy);
        lanes.hullLost.fill(own.hullLost);
        lanes.shieldLost.fill(own.shieldLost);
        lanes.sinceStruck.fill(own.sinceStruck);
        lanes.damage.fill(0);
        lanes.lateDamage.fill(0);

        lanes.stored = {};
        float drain = 0;
        float worth = 0;
        for (std::size_t index = 0; index < batteries.size(); ++index) {
            const Battery& battery = batteries[index];
            lanes.stored[index].fill(battery.burst - own.waits[index]);
            drain += battery.drain;
            if (battery.drain > 0)
                worth = greatest(worth, battery.damageRate * battery.bestChance / battery.drain);
        }
        m_bestDamagePerEnergy[Side] = drain > own.energyRegen ? worth : 0;
        m_energyWorth[Side] = pilotSettings.storedEnergyWorth * m_bestDamagePerEnergy[Side];
    }

    void meetSolids(float seconds)
    {
        for (const KnownObstacle& obstacle : m_situation->terrain.obstacles())
            for (std::size_t side = 0; side < 2; ++side)
                meetObstacle(m_fight.sides[side], m_fight.sides[1 - side].freeDamage, obstacle,
                             m_situation->sides[side], seconds);
        if (m_situation->shipsCollide)
            meetShips(m_fight.sides, m_fight.sight, *m_situation, seconds);
    }

    const Situation* m_plain;
    const Situation* m_situation;
    float m_caution;
    HeadStart m_headStart;
    float m_nearEnough = huge;                    ///< u, beyond which the ship is remote
    float m_lastWeight = 1;                       ///< of the step that led to the present places
    std::array<float, 2> m_bestDamagePerEnergy{}; ///< by side; 0 if energy is no limit
    std::array<float, 2> m_energyWorth{};         ///< in damage, of what is still in store at the end
    FightLanes m_fight;
    PositionLanes m_position;
};

/// How many times further than usual to look ahead, for ships that are slow to turn and to change course.
float stretchFor(const Situation& situation)
{
    const auto agilityOf = [](const Handling& handling) {
        const float toReverse = 2 * handling.fightingSpeed / greatest(handling.acceleration, tiny);
        return greatest(handling.halfTurn + toReverse, pilotSettings.usualAgility);
    };
    const auto& [own, enemy] = situation.sides;
    const float slowness = std::sqrt(agilityOf(own.handling)) * std::sqrt(agilityOf(enemy.handling)) /
                           pilotSettings.usualAgility;
    // A guess at where a drifting enemy will be soon goes wrong. A long look would give up sure hits now for
    // a safe place that never comes.
    return least(situation.areBothDrifting() ? std::sqrt(std::sqrt(slowness)) : slowness,
                 pilotSettings.longestStretch);
}

} // namespace

RolloutYields rollOut(const Situation& situation, const RolloutPlans& plans, const Mood& mood,
                      const Boost* boost)
{
    RolloutYields yields;
    withAvx2([&] {
        Rollouts rollouts(situation, boost, plans, mood.caution);
        const float stretch = mood.foresight * stretchFor(situation);
        float seconds = pilotSettings.firstStep * stretch;
        float time = 0;
        float weights = 0;
        float lateWeights = 0;
        for (int step = 0; step < pilotSettings.steps; ++step) {
            const float weight = 1 / (1 + time / (pilotSettings.halfWeightTime * stretch));
            const float lateWeight = 2 * step >= pilotSettings.steps ? 1 : 0;
            if (boost != nullptr && step > 0 && time + seconds / 2 > boost->seconds)
                rollouts.endBoost();
            rollouts.advance({seconds, weight, lateWeight});
            weights += weight * seconds;
            lateWeights += lateWeight * seconds;
            time += seconds;
            seconds *= pilotSettings.stepGrowth;
        }
        rollouts.endBoost();
        for (std::size_t lane = 0; lane < rolloutCount; ++lane)
            yields[lane] = rollouts.yieldOf(lane, time, weights, lateWeights);
    });
    return yields;
}

} // namespace driftlab

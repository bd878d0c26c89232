#include "control/pilot/tactics/rollouts/rollouts.h"

#include "control/pilot/tactics/rollouts/solids.h"
#include "sim/polling/avx2.h"

namespace driftlab {
namespace {

struct RolloutStep {
    float seconds;
    float weight;     ///< in the sum of all the damage
    float lateWeight; ///< in that of the second half
};

class Rollouts {
public:
    /// With a `boost`, the ships are as that describes them until endBoost().
    Rollouts(const Situation& situation, const Boost* boost, const PerRollout<Plan>& plans, float caution)
        : m_plain(&situation),
          m_situation(boost != nullptr ? &boost->situation : &situation),
          m_caution(caution)
    {
        const float share = pilotSettings.remoteShare * std::sqrt(std::sqrt(caution));
        for (std::size_t side = 0; const Combatant& ship : situation.sides)
            m_nearEnough[side++] = ship.armament.empty() ? huge : share * ship.usefulReach;
        start<0>(plans);
        start<1>(plans);
        m_sight.clear.fill(1);
    }

    void endBoost() { m_situation = m_plain; }

    void advance(const RolloutStep& step)
    {
        measure();
        steer<0>(step.seconds);
        steer<1>(step.seconds);
        fire<0>(step.seconds);
        fire<1>(step.seconds);
        meetSolids(step.seconds);
        repair<0>(step);
        repair<1>(step);
        settle<0>(step);
        settle<1>(step);
    }

    /// `seconds` and the two sums of weights turn the totals into means.
    Yield yieldOf(std::size_t side, std::size_t lane, float seconds, float weights, float lateWeights) const
    {
        const Combatant& own = m_situation->sides[side];
        const SideLanes& lanes = m_sides[side];
        const float fullFire = greatest(own.armament.damageRate(), tiny);
        const float saved = (lanes.energy[lane] - own.energy) * m_energyWorth[side];
        return {(lanes.damage[lane] / weights + saved / seconds) / fullFire,
                greatest(lanes.lateDamage[lane] / lateWeights, 0) / fullFire,
                lanes.remoteness[lane] / weights / greatest(own.handling.fightingSpeed * seconds, tiny),
                secondsToCross(side, lane) / seconds, lanes.burning[lane] / weights};
    }

private:
    /// For which the side must still fly through the other's reach, at the end, before it can fire back.
    float secondsToCross(std::size_t side, std::size_t lane) const
    {
        const Combatant& own = m_situation->sides[side];
        const Combatant& other = m_situation->sides[1 - side];
        const float reach = pilotSettings.fightingShare * own.usefulReach;
        const float gap = least(m_sight.distance[lane], other.armament.reach()) - reach;
        const Bearing bearing = side == 0 ? bearingFrom<0>(lane) : bearingFrom<1>(lane);
        const float retreat = glm::dot(bearing.velocity, bearing.toward);
        const float speed = greatest(own.handling.topSpeed - greatest(retreat, 0),
                                     pilotSettings.leastClosingShare * own.handling.topSpeed);
        return gap > 0 && reach > 0 && speed > 0 ? gap / speed : 0;
    }

    template <std::size_t Side>
    void start(const PerRollout<Plan>& plans)
    {
        const Combatant& own = m_situation->sides[Side];
        const std::span<const Battery> batteries = own.armament.batteries();
        SideLanes& lanes = m_sides[Side];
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
        for (Lanes* total : {&lanes.damage, &lanes.lateDamage, &lanes.remoteness, &lanes.burning})
            total->fill(0);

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

    /// Finds the line from side 0 to side 1.
    void measure()
    {
        const Vec2f half = m_situation->arena == ArenaKind::Wrap ? m_situation->halfSize : Vec2f(huge);
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const Vec2f apart = m_sides[1].position[lane] - m_sides[0].position[lane];
            const Vec2f offset(wrappedOnce(apart.x, half.x), wrappedOnce(apart.y, half.y));
            const float distance = greatest(glm::length(offset), tiny);
            const Vec2f toward = offset / distance;
            const Vec2f drift = m_sides[1].velocity[lane] - m_sides[0].velocity[lane];
            m_sight.distance[lane] = distance;
            m_sight.toward.set(lane, toward);
            m_sight.angle[lane] = coarseAngleOf(offset);
            m_sight.rate[lane] = degreesPerRadian * glm::dot(drift, leftOf(toward)) / distance;
        }
        if (!m_situation->terrain.obstacles().empty())
            m_sight.clear.fill(1);
        for (const KnownObstacle& obstacle : m_situation->terrain.obstacles())
            shadeByObstacle(m_sight.clear, m_sides[0], m_sight, obstacle);
    }

    template <std::size_t Side>
    Bearing bearingFrom(std::size_t lane) const
    {
        return {Side == 0 ? m_sight.toward[lane] : -m_sight.toward[lane], m_sight.distance[lane],
                m_sides[1 - Side].velocity[lane]};
    }

    /// The heading at which a mount at `angle` points along the lead.
    template <std::size_t Side>
    float headingToBear(std::size_t lane, Lead lead, float angle) const
    {
        const float sightLine = wrappedOnce(m_sight.angle[lane] + (Side == 0 ? 0 : 180), 180);
        return wrappedOnce(sightLine + lead.angle - angle, 180);
    }

    template <std::size_t Side>
    Lead leadFrom(std::size_t lane, float slowness, float inherit) const
    {
        const Bearing enemy = bearingFrom<Side>(lane);
        const Vec2f drift = enemy.velocity - m_sides[Side].velocity[lane] * inherit;
        return leadFor(enemy.distance, glm::dot(drift, enemy.toward), glm::dot(drift, leftOf(enemy.toward)),
                       slowness);
    }

    template <std::size_t Side>
    void steer(float seconds)
    {
        // With a long step, a quicker response would overshoot.
        Handling handling = m_situation->sides[Side].handling;
        handling.response = greatest(handling.response, seconds);
        handling.brakingDelay = greatest(handling.brakingDelay, 2 * seconds);

        SideLanes& lanes = m_sides[Side];
        for (std::size_t lane = 0; lane < rolloutCount; ++lane)
            lanes.wanted.set(lane, velocityFor(lanes.nearest[lane], lanes.farthest[lane],
                                               lanes.circling[lane], handling, bearingFrom<Side>(lane)));
        if (handling.rams)
            steerToRam<Side>(handling);
        steerAmongObstacles<Side>(handling);
        if (m_situation->arena == ArenaKind::Walls) {
            const Vec2f room = roomWithin(m_situation->halfSize);
            for (std::size_t lane = 0; lane < rolloutCount; ++lane)
                lanes.wanted.set(lane,
                                 clearOfWalls(lanes.wanted[lane], lanes.position[lane], room, handling));
        }
        if (handling.turnsItsNose && handling.topSpeed > 0)
            shareNose<Side>(handling, seconds);
        chooseHeading<Side>(handling);
        turn<Side>(handling, seconds);
        thrust<Side>(handling, seconds);
    }

    template <std::size_t Side>
    void steerToRam(const Handling handling)
    {
        SideLanes& lanes = m_sides[Side];
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const Vec2f toRam = velocityToRam(lanes.velocity[lane], handling, bearingFrom<Side>(lane));
            const float charges = chosen(lanes.farthest[lane] == Tactic::charge, 1, 0);
            lanes.wanted.set(lane, lanes.wanted[lane] + (toRam - lanes.wanted[lane]) * charges);
        }
    }

    template <std::size_t Side>
    void steerAmongObstacles(const Handling handling)
    {
        const std::span<const KnownObstacle> obstacles = m_situation->terrain.obstacles();
        const auto keepOut = [&](const KnownObstacle& obstacle) {
            return obstacle.keepOut(m_situation->sides[Side].radius, handling, m_caution);
        };
        if (Side == 0 && !obstacles.empty())
            steerForCover(m_sides[0], m_sides[1].position, obstacles.front(), keepOut(obstacles.front()),
                          handling);
        for (std::size_t index = obstacles.size(); index-- > 0;)
            steerClear(m_sides[Side], obstacles[index], keepOut(obstacles[index]), handling);
    }

    void meetSolids(float seconds)
    {
        for (const KnownObstacle& obstacle : m_situation->terrain.obstacles())
            for (std::size_t side = 0; side < 2; ++side)
                meetObstacle(m_sides[side], m_sides[1 - side].freeDamage, obstacle, m_situation->sides[side],
                             seconds);
        if (m_situation->shipsCollide)
            meetShips(m_sides, m_sight, *m_situation, seconds);
    }

    /// What the side's hull regains counts against the other's damage, and what burns counts for it.
    template <std::size_t Side>
    void repair(const RolloutStep step)
    {
        const float most = m_situation->sides[Side].repair * step.seconds;
        if (most == 0)
            return;
        SideLanes& lanes = m_sides[Side];
        SideLanes& attacker = m_sides[1 - Side];
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const float lost = lanes.hullLost[lane] + attacker.freeDamage[lane] + attacker.costlyDamage[lane];
            const float regained = least(most, lost);
            lanes.hullLost[lane] = lost - regained;
            attacker.damage[lane] -= step.weight * regained;
            attacker.lateDamage[lane] -= step.lateWeight * regained;
        }
    }

    template <std::size_t Side>
    void shareNose(const Handling handling, float seconds)
    {
        SideLanes& lanes = m_sides[Side];
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const Vec2f velocity = lanes.velocity[lane];
            const NoseUse nose = nextNoseUse(
                {lanes.burn[lane], lanes.noseSeconds[lane]},
                {lanes.burnError[lane], lanes.shortestAim[lane], lanes.longestBurn[lane]},
                glm::length(lanes.wanted[lane] - velocity) / handling.fightingSpeed,
                isComingIntoReach(lanes.reach[lane], velocity, handling, bearingFrom<Side>(lane)), seconds);
            lanes.burn[lane] = nose.burn;
            lanes.noseSeconds[lane] = nose.seconds;
        }
    }

    template <std::size_t Side>
    void chooseHeading(const Handling handling)
    {
        SideLanes& lanes = m_sides[Side];
        const float negligible = pilotSettings.negligibleError * handling.fightingSpeed;
        const auto usedShare = static_cast<float>(pilotSettings.usedShare);
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const Vec2f change = lanes.wanted[lane] - lanes.velocity[lane];
            const float toBurn =
                coarseAngleOf(directionToBurn(change, bearingFrom<Side>(lane).toward, handling));
            const float free =
                chosen(glm::dot(change, change) > negligible * negligible, toBurn, lanes.heading[lane]);
            const Lead lead = leadFrom<Side>(lane, lanes.slowness[lane], lanes.inherit[lane]);
            const float halfArc = lanes.halfArc[lane] + lanes.steering[lane] * lead.seconds;
            const float allowed = chosen(halfArc + 180 * lanes.burn[lane] >= 180, 180, usedShare * halfArc);
            const float middle = headingToBear<Side>(lane, lead, lanes.mountAngle[lane]);
            lanes.goal[lane] = nearestInArc(free, middle, allowed);
            lanes.goalRate[lane] =
                chosen(std::abs(wrappedOnce(free - middle, 180)) > allowed, m_sight.rate[lane], 0);
        }
    }

    /// It follows its goal's movement, and turns the rest of the way no faster than it can stop.
    template <std::size_t Side>
    void turn(const Handling handling, float seconds)
    {
        SideLanes& lanes = m_sides[Side];
        const float perSecond = 1 / seconds;
        const float most = handling.turnAcceleration * seconds;
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const float heading = lanes.heading[lane];
            const float remaining =
                wrappedOnce(lanes.goal[lane] - heading, 180) - lanes.goalRate[lane] * seconds;
            const float rate = least(std::abs(remaining) * perSecond,
                                     std::sqrt(handling.turnAcceleration * std::abs(remaining)));
            const float wanted = clamped(lanes.goalRate[lane] + std::copysign(rate, remaining),
                                         -handling.turnRate, handling.turnRate);
            const float turning = clamped(wanted, lanes.turning[lane] - most, lanes.turning[lane] + most);
            lanes.turning[lane] = turning;
            lanes.heading[lane] = wrappedOnce(heading + clamped(turning * seconds, -360, 360), 180);
        }
    }

    template <std::size_t Side>
    void thrust(const Handling handling, float seconds)
    {
        SideLanes& lanes = m_sides[Side];
        const Combatant& own = m_situation->sides[Side];
        const float axialShare = (1 + handling.reverseShare) / 2;
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const Vec2f velocity = lanes.velocity[lane];
            const Vec2f forward = coarseDirectionOf(lanes.heading[lane]);
            const bool isSwinging =
                (lanes.burn[lane] > 0) & (std::abs(lanes.turning[lane]) >= handling.turnRate);
            const Vec2f share =
                thrustFor(lanes.wanted[lane] - velocity, velocity, forward, isSwinging, handling);
            const Vec2f push = (forward * share.x + leftOf(forward) * share.y) * handling.acceleration;
            const bool isIdle = (share.x == 0) & (share.y == 0);

            const Vec2f dragged = (velocity + push * seconds) /
                                  (1 + (isIdle ? handling.coastingDrag : handling.drag) * seconds);
            const float speed = greatest(glm::length(dragged), tiny);
            const float braked = greatest(speed - (isIdle ? handling.brake * seconds : 0), 0);
            const Vec2f next = dragged * (least(braked, handling.speedLimit) / speed);
            lanes.nextVelocity.set(lane, next);

            const Vec2f across = leftOf(m_sight.toward[lane]);
            const float available =
                least(axialShare * std::abs(glm::dot(forward, across)) +
                          handling.strafeShare * std::abs(glm::dot(forward, m_sight.toward[lane])),
                      1);
            lanes.swerve[lane] =
                own.swerve(glm::dot(next - velocity, across) / seconds, available * handling.acceleration);
        }
    }

    template <std::size_t Side>
    void fire(float seconds)
    {
        SideLanes& lanes = m_sides[Side];
        for (Lanes* sum : {&lanes.freeDamage, &lanes.costlyDamage, &lanes.cost, &lanes.hits, &lanes.reloaded})
            sum->fill(0);
        const Armament& armament = m_situation->sides[Side].armament;
        for (std::size_t index = 0; const Battery& battery : armament.batteries()) {
            Lanes stored = lanes.stored[index];
            // The pilot leaves alone what would starve a far better weapon.
            if (!battery.isRam && armament.countsOn(battery) &&
                battery.damageRate >=
                    pilotSettings.wastefulShare * m_bestDamagePerEnergy[Side] * battery.drain)
                fireBattery<Side>(battery, stored, seconds);
            lanes.stored[index++] = stored;
        }
    }

    template <std::size_t Side>
    void fireBattery(const Battery battery, Lanes& stored, float seconds)
    {
        SideLanes& lanes = m_sides[Side];
        const float perFade = 1 / greatest(pilotSettings.reachFade * battery.reach(), tiny);
        const float nearest = battery.nearest > 0 ? battery.nearest : -huge;
        const float stretch = Side == 0 ? pilotSettings.ownReachTrust : 1;
        const float range = stretch * battery.range;
        const float farthest = stretch * battery.farthest;
        const float freeRate = battery.drain > 0 ? 0 : battery.damageRate;
        const float costlyRate = battery.damageRate - freeRate;
        const float trackingFade = Side == 0 ? pilotSettings.ownTrackingFade : 1;
        const float trackingLimit = (Side == 0 ? pilotSettings.ownTrackingLimit : 2) / trackingFade;
        const float perTracking = 1 / (trackingFade * battery.tracking);
        const float burnLoss = battery.halfArc < 180 ? pilotSettings.burnAimLoss : 0;
        const float swerveTrust = Side == 0 ? 1 : pilotSettings.ownSwerveTrust;
        // To bring a side mount to bear, a hull that faces its aim aims past the enemy, and its turrets
        // follow.
        const bool isTied = m_situation->sides[Side].turnsHullWith(battery);
        const float tiedAngle = battery.angleWhenAimedAhead();
        for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
            const Lead lead = leadFrom<Side>(lane, battery.slowness, battery.inherit);
            const bool aimsPast = isTied & (lanes.mountAngle[lane] != 0);
            const float angle = chosen(aimsPast, tiedAngle, battery.angle);
            const float distance = m_sight.distance[lane];
            const float margin = least(range - lead.path, least(farthest - distance, distance - nearest));
            const float off =
                std::abs(wrappedOnce(headingToBear<Side>(lane, lead, angle) - lanes.heading[lane], 180));
            const float outside = off - chosen(aimsPast, 0, battery.halfArcFor(lead)) -
                                  degreesPerRadian * battery.radii / distance;
            const float bears =
                saturated(0.5F + margin * perFade) * saturated(1 - outside * (1 / pilotSettings.arcFade)) *
                saturated(trackingLimit - std::abs(m_sight.rate[lane]) * perTracking) * m_sight.clear[lane];

            const float available = stored[lane] + seconds;
            const float fired = bears * greatest(available, 0);
            const float chance = battery.hitChance(lead, swerveTrust * m_sides[1 - Side].swerve[lane]) *
                                 (1 - burnLoss * lanes.burn[lane]);
            const float left = least(available - fired, battery.burst);
            lanes.reloaded[lane] += (left - stored[lane]) * chance * battery.damageRate;
            stored[lane] = left;

            const float landed = fired * chance;
            lanes.freeDamage[lane] += landed * freeRate;
            lanes.costlyDamage[lane] += landed * costlyRate;
            lanes.cost[lane] += fired * battery.drain;
            lanes.hits[lane] += landed * battery.firingRate;
        }
    }

    /// Pays for the side's fire, lands it on the other, and moves the side on.
    template <std::size_t Side>
    void settle(const RolloutStep step)
    {
        SideLanes& lanes = m_sides[Side];
        SideLanes& victim = m_sides[1 - Side];
        const Combatant& own = m_situation->sides[Side];
        const Combatant& other = m_situation->sides[1 - Side];
        const float seconds = step.seconds;
        const float reach = m_nearEnough[Side];
        const float loadedWorth = Side == 1 ? pilotSettings.enemyLoadWorth : 0;
        const Vec2f walls = m_situation->arena == ArenaKind::Walls ? m_situation->halfSize : Vec2f(huge);
        const Vec2f seams = m_situation->arena == ArenaKind::Wrap ? m_situation->halfSize : Vec2f(huge);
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
            lanes.burning[lane] += step.weight * seconds * lanes.burn[lane];

            // An enemy that can keep its distance may still be cornered or slip, so a chase is worth keeping
            // up.
            const float gap = greatest(m_sight.distance[lane] - reach, 0);
            const float slack = greatest(own.handling.fightingSpeed -
                                             glm::dot(lanes.velocity[lane], bearingFrom<Side>(lane).toward),
                                         0);
            lanes.remoteness[lane] +=
                step.weight * seconds * (gap + least(pilotSettings.chaseTime * slack, gap));

            const Vec2f next = lanes.nextVelocity[lane];
            const Vec2f moved = lanes.position[lane] + (lanes.velocity[lane] + next) * (seconds / 2);
            lanes.position.set(lane, {clamped(wrappedOnce(moved.x, seams.x), -walls.x, walls.x),
                                      clamped(wrappedOnce(moved.y, seams.y), -walls.y, walls.y)});
            lanes.velocity.set(
                lane, {std::abs(moved.x) > walls.x ? 0 : next.x, std::abs(moved.y) > walls.y ? 0 : next.y});
        }
    }

    const Situation* m_plain;
    const Situation* m_situation;
    float m_caution;
    std::array<float, 2> m_nearEnough{};          ///< by side: the distance in u beyond which it is remote
    std::array<float, 2> m_bestDamagePerEnergy{}; ///< by side; 0 if energy is no limit
    std::array<float, 2> m_energyWorth{};         ///< in damage, of what is still in store at the end
    alignas(32) std::array<SideLanes, 2> m_sides;
    SightLanes m_sight;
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

PerRollout<Yield> rollOut(const Situation& situation, const PerRollout<Plan>& plans, const Mood& mood,
                          const Boost* boost)
{
    PerRollout<Yield> yields;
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
            for (std::size_t side = 0; side < 2; ++side)
                yields[lane][side] = rollouts.yieldOf(side, lane, time, weights, lateWeights);
    });
    return yields;
}

} // namespace driftlab

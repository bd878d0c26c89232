#pragma once

#include "control/pilot/tactics/rollouts/solids.h"

// How the ships fly in a step of the rollouts. Each loop is kept short, so that the processor works on other
// lanes while one waits for a root or a quotient.
namespace driftlab {

/// Finds the line from side 0 to side 1.
inline void measureSight(FightLanes& fight, const Situation& situation)
{
    const Vec2f half = situation.arena == ArenaKind::Wrap ? situation.halfSize : Vec2f(huge);
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f apart = fight.sides[1].position[lane] - fight.sides[0].position[lane];
        const Vec2f offset(wrappedOnce(apart.x, half.x), wrappedOnce(apart.y, half.y));
        const float distance = greatest(glm::length(offset), tiny);
        const Vec2f toward = offset / distance;
        const Vec2f drift = fight.sides[1].velocity[lane] - fight.sides[0].velocity[lane];
        fight.sight.distance[lane] = distance;
        fight.sight.toward.set(lane, toward);
        fight.sight.angle[lane] = coarseAngleOf(offset);
        fight.sight.rate[lane] = degreesPerRadian * glm::dot(drift, leftOf(toward)) / distance;
    }
    if (!situation.terrain.obstacles().empty())
        fight.sight.clear.fill(1);
    for (const KnownObstacle& obstacle : situation.terrain.obstacles())
        shadeByObstacle(fight.sight.clear, fight.sides[0], fight.sight, obstacle);
}

template <std::size_t Side>
void steerRoundCorners(FightLanes& fight, Vec2f room, const Handling handling)
{
    SideLanes& lanes = fight.sides[Side];
    for (std::size_t lane = 0; lane < rolloutCount; ++lane)
        lanes.wanted.set(lane, clearOfCorners(lanes.wanted[lane], lanes.velocity[lane], lanes.position[lane],
                                              room, fight.bearingFrom<Side>(lane).toward, handling));
}

inline void steerOffWalls(SideLanes& lanes, Vec2f room, const Handling handling)
{
    for (std::size_t lane = 0; lane < rolloutCount; ++lane)
        lanes.wanted.set(lane, clearOfWalls(lanes.wanted[lane], lanes.position[lane], room, handling));
}

template <std::size_t Side>
void steerToRam(FightLanes& fight, const Handling handling)
{
    SideLanes& lanes = fight.sides[Side];
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f toRam = velocityToRam(lanes.velocity[lane], handling, fight.bearingFrom<Side>(lane));
        const float charges = chosen(lanes.farthest[lane] == Tactic::charge, 1, 0);
        lanes.wanted.set(lane, lanes.wanted[lane] + (toRam - lanes.wanted[lane]) * charges);
    }
}

template <std::size_t Side>
void steerAmongObstacles(FightLanes& fight, const Situation& situation, const Handling handling,
                         float caution)
{
    const std::span<const KnownObstacle> obstacles = situation.terrain.obstacles();
    const auto keepOut = [&](const KnownObstacle& obstacle) {
        return obstacle.keepOut(situation.sides[Side].radius, handling, caution);
    };
    if (Side == 0 && !obstacles.empty())
        steerForCover(fight.sides[0], fight.sides[1].position, obstacles.front(), keepOut(obstacles.front()),
                      handling);
    for (std::size_t index = obstacles.size(); index-- > 0;)
        steerClear(fight.sides[Side], obstacles[index], keepOut(obstacles[index]), handling);
}

template <std::size_t Side>
void shareNose(FightLanes& fight, const Handling handling, float seconds)
{
    SideLanes& lanes = fight.sides[Side];
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f velocity = lanes.velocity[lane];
        const NoseUse nose = nextNoseUse(
            {lanes.burn[lane], lanes.noseSeconds[lane]},
            {lanes.burnError[lane], lanes.shortestAim[lane], lanes.longestBurn[lane]},
            glm::length(lanes.wanted[lane] - velocity) / handling.fightingSpeed,
            isComingIntoReach(lanes.reach[lane], velocity, handling, fight.bearingFrom<Side>(lane)), seconds);
        lanes.burn[lane] = nose.burn;
        lanes.noseSeconds[lane] = nose.seconds;
    }
}

template <std::size_t Side>
void chooseHeading(FightLanes& fight, const Handling handling)
{
    SideLanes& lanes = fight.sides[Side];
    const float negligible = pilotSettings.negligibleError * handling.fightingSpeed;
    const auto usedShare = static_cast<float>(pilotSettings.usedShare);
    LeadLanes leads;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane)
        leads.set(lane, fight.leadFrom<Side>(lane, lanes.slowness[lane], lanes.inherit[lane]));
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f change = lanes.wanted[lane] - lanes.velocity[lane];
        const float toBurn =
            coarseAngleOf(directionToBurn(change, fight.bearingFrom<Side>(lane).toward, handling));
        const float free =
            chosen(glm::dot(change, change) > negligible * negligible, toBurn, lanes.heading[lane]);
        const Lead lead = leads[lane];
        const float halfArc = lanes.halfArc[lane] + lanes.steering[lane] * lead.seconds;
        const float allowed = chosen(halfArc + 180 * lanes.burn[lane] >= 180, 180, usedShare * halfArc);
        const float middle = fight.headingToBear<Side>(lane, lead, lanes.mountAngle[lane]);
        lanes.goal[lane] = nearestInArc(free, middle, allowed);
        lanes.goalRate[lane] =
            chosen(std::abs(wrappedOnce(free - middle, 180)) > allowed, fight.sight.rate[lane], 0);
    }
}

/// It follows its goal's movement, and turns the rest of the way no faster than it can stop.
template <std::size_t Side>
void turnNose(FightLanes& fight, const Handling handling, float seconds)
{
    SideLanes& lanes = fight.sides[Side];
    const float perSecond = 1 / seconds;
    const float most = handling.turnAcceleration * seconds;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const float heading = lanes.heading[lane];
        const float remaining = wrappedOnce(lanes.goal[lane] - heading, 180) - lanes.goalRate[lane] * seconds;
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
void chooseThrust(FightLanes& fight, const Handling handling)
{
    SideLanes& lanes = fight.sides[Side];
    for (std::size_t lane = 0; lane < rolloutCount; ++lane)
        lanes.forward.set(lane, coarseDirectionOf(lanes.heading[lane]));
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f velocity = lanes.velocity[lane];
        const bool isSwinging = (lanes.burn[lane] > 0) & (std::abs(lanes.turning[lane]) >= handling.turnRate);
        lanes.thrust.set(lane, thrustFor(lanes.wanted[lane] - velocity, velocity, lanes.forward[lane],
                                         isSwinging, handling));
    }
}

template <std::size_t Side>
void applyThrust(FightLanes& fight, const Handling handling, float seconds)
{
    SideLanes& lanes = fight.sides[Side];
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f forward = lanes.forward[lane];
        const Vec2f share = lanes.thrust[lane];
        const Vec2f push = (forward * share.x + leftOf(forward) * share.y) * handling.acceleration;
        const bool isIdle = (share.x == 0) & (share.y == 0);

        const Vec2f dragged = (lanes.velocity[lane] + push * seconds) /
                              (1 + (isIdle ? handling.coastingDrag : handling.drag) * seconds);
        const float speed = greatest(glm::length(dragged), tiny);
        const float braked = greatest(speed - (isIdle ? handling.brake * seconds : 0), 0);
        lanes.nextVelocity.set(lane, dragged * (least(braked, handling.speedLimit) / speed));
    }
}

template <std::size_t Side>
void measureSwerve(FightLanes& fight, const Combatant& own, const Handling handling, float seconds)
{
    SideLanes& lanes = fight.sides[Side];
    const float axialShare = (1 + handling.reverseShare) / 2;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f forward = lanes.forward[lane];
        const Vec2f across = leftOf(fight.sight.toward[lane]);
        const float available =
            least(axialShare * std::abs(glm::dot(forward, across)) +
                      handling.strafeShare * std::abs(glm::dot(forward, fight.sight.toward[lane])),
                  1);
        lanes.swerve[lane] =
            own.swerve(glm::dot(lanes.nextVelocity[lane] - lanes.velocity[lane], across) / seconds,
                       available * handling.acceleration);
    }
}

/// Turns the side, and finds its next velocity.
template <std::size_t Side>
void steerSide(FightLanes& fight, const Situation& situation, float caution, float seconds)
{
    // With a long step, a quicker response would overshoot.
    Handling handling = situation.sides[Side].handling;
    handling.response = greatest(handling.response, seconds);
    handling.brakingDelay = greatest(handling.brakingDelay, 2 * seconds);

    SideLanes& lanes = fight.sides[Side];
    for (std::size_t lane = 0; lane < rolloutCount; ++lane)
        lanes.wanted.set(lane, velocityFor(lanes.nearest[lane], lanes.farthest[lane], lanes.circling[lane],
                                           handling, fight.bearingFrom<Side>(lane)));
    // These come in the same order as in a real flight.
    const bool hasWalls = situation.arena == ArenaKind::Walls;
    if (hasWalls)
        steerRoundCorners<Side>(fight, roomWithin(situation.halfSize), handling);
    if (handling.rams)
        steerToRam<Side>(fight, handling);
    steerAmongObstacles<Side>(fight, situation, handling, caution);
    if (hasWalls)
        steerOffWalls(lanes, roomWithin(situation.halfSize), handling);
    if (handling.turnsItsNose && handling.topSpeed > 0)
        shareNose<Side>(fight, handling, seconds);
    chooseHeading<Side>(fight, handling);
    turnNose<Side>(fight, handling, seconds);
    chooseThrust<Side>(fight, handling);
    applyThrust<Side>(fight, handling, seconds);
    measureSwerve<Side>(fight, situation.sides[Side], handling, seconds);
}

template <std::size_t Side>
void moveSide(FightLanes& fight, const Situation& situation, float seconds)
{
    SideLanes& lanes = fight.sides[Side];
    const Vec2f walls = situation.arena == ArenaKind::Walls ? situation.halfSize : Vec2f(huge);
    const Vec2f seams = situation.arena == ArenaKind::Wrap ? situation.halfSize : Vec2f(huge);
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f next = lanes.nextVelocity[lane];
        const Vec2f moved = lanes.position[lane] + (lanes.velocity[lane] + next) * (seconds / 2);
        lanes.position.set(lane, {clamped(wrappedOnce(moved.x, seams.x), -walls.x, walls.x),
                                  clamped(wrappedOnce(moved.y, seams.y), -walls.y, walls.y)});
        lanes.velocity.set(
            lane, {std::abs(moved.x) > walls.x ? 0 : next.x, std::abs(moved.y) > walls.y ? 0 : next.y});
    }
}

} // namespace driftlab

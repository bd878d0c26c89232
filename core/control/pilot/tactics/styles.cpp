#include "control/pilot/tactics/styles.h"

#include <tuple>

namespace driftlab {
namespace {

/// The rules of the fixed styles, for one side at one moment.
class StyleRules {
public:
    StyleRules(const Situation& situation, std::size_t side, const Tactic& previous, float caution)
        : m_situation(&situation),
          m_own(&situation.sides[side]),
          m_other(&situation.sides[1 - side]),
          m_enemy(situation.bearingFrom(side)),
          m_previous(previous),
          m_caution(caution),
          m_battery(chooseBattery())
    {
    }

    Tactic tacticOf(PilotStyle style) const
    {
        if (m_own->armament.empty())
            return keepAway();
        if (main().isRam)
            return {Tactic::charge, Tactic::charge, 0, {.burnError = 0}, m_battery};
        if (m_caution < pilotSettings.recklessCaution)
            return brawl();
        switch (style) {
        case PilotStyle::Kite:
            return kite();
        case PilotStyle::Orbit:
            return orbit();
        case PilotStyle::Joust:
            return joust();
        default:
            return brawl();
        }
    }

private:
    const Battery& main() const { return m_own->armament.batteries().front(); }

    /// Degrees from the present heading to the nearest at which the battery bears.
    float turnToBear(const Battery& battery) const
    {
        const float off = wrappedOnce(coarseAngleOf(m_enemy.toward) - battery.angle - m_own->heading, 180);
        return greatest(std::abs(off) - battery.halfArc, 0);
    }

    /// The one that has most need of the hull's help: in reach, then the main weapon, then the nearest to
    /// bear.
    std::uint32_t chooseBattery() const
    {
        const std::span<const Battery> batteries = m_own->armament.batteries();
        std::uint32_t chosen = 0;
        std::optional<std::tuple<bool, bool, float, float>> best;
        for (std::uint32_t index = 0; index < batteries.size() && batteries.size() > 1; ++index) {
            const Battery& battery = batteries[index];
            const bool isMain = battery.weapon == main().weapon;
            const bool isInReach = m_enemy.distance <= battery.reach();
            if (battery.halfArc >= 180 || (!isMain && !isInReach))
                continue;
            const std::tuple rank(isInReach, isMain, battery.damageRate, -turnToBear(battery));
            if (!best || rank > *best) {
                best = rank;
                chosen = index;
            }
        }
        return chosen;
    }

    bool noseAims() const
    {
        return m_own->handling.turnsItsNose && m_own->armament.batteries()[m_battery].halfArc < 180;
    }

    float safeDistance() const
    {
        return static_cast<float>(pilotSettings.safeReach) * m_other->armament.reach();
    }

    /// That share of the arena's narrower side.
    float shareOfArena(double share) const
    {
        return static_cast<float>(2 * share) * least(m_situation->halfSize.x, m_situation->halfSize.y);
    }

    float roomiestDistance() const
    {
        return shareOfArena(m_situation->arena == ArenaKind::Walls ? pilotSettings.roomBetweenWalls
                                                                   : pilotSettings.roomShare);
    }

    /// For that share of its reach, and closer while the fight goes nowhere.
    float preferredDistance(float share) const
    {
        const float reach = greatest(main().reach() - m_other->radius, main().reach() / 2);
        const float outsideTheEnemy = m_other->radius + least(m_other->radius, reach / 2);
        const float wanted = reach * share * greatest(m_caution, narrowed(pilotSettings.closestShare));
        return least(std::max({wanted, main().nearest, outsideTheEnemy}), roomiestDistance());
    }

    /// 1 for clockwise, or -1. It keeps to the way that it is going, unless that leads to a wall.
    float wayRound() const
    {
        const Vec2f left = leftOf(m_enemy.toward);
        constexpr float noseWeight = 0.1F; // of top speed; decides for a ship at rest
        const Vec2f going =
            m_own->velocity + coarseDirectionOf(m_own->heading) * (noseWeight * m_own->handling.topSpeed);
        const float way =
            std::copysign(1.0F, m_previous.circling != 0 ? m_previous.circling : glm::dot(going, left));
        const bool headsOutward = m_situation->arena == ArenaKind::Walls &&
                                  2 * way * glm::dot(left, m_own->position) > glm::length(m_own->position);
        return headsOutward ? -way : way;
    }

    /// A ship that backs straight away ends in a corner, so with a wall behind it, it runs round the enemy.
    float circlingFromWalls() const
    {
        if (m_situation->arena != ArenaKind::Walls)
            return 0;
        const Vec2f half = m_situation->halfSize;
        const Vec2f position = m_own->position;
        const auto roomAlong = [&](Vec2f direction) {
            const Vec2f toWalls = half - position * glm::sign(direction);
            return least(toWalls.x / greatest(std::abs(direction.x), tiny),
                         toWalls.y / greatest(std::abs(direction.y), tiny));
        };
        const float enough = shareOfArena(pilotSettings.corneredShare);
        if (roomAlong(-m_enemy.toward) > enough)
            return 0;

        // To turn back costs all its speed, so it does so only for far more room.
        const Vec2f left = leftOf(m_enemy.toward);
        const float momentum = glm::dot(m_own->velocity, left) * m_own->handling.secondsToBurn();
        return std::copysign(1.0F, least(roomAlong(left), enough) - least(roomAlong(-left), enough) +
                                       pilotSettings.corneredMomentum * momentum);
    }

    /// If the ship can thrust well enough with its weapons on the enemy, they keep the nose.
    NoseRule noseRuleFor(const Tactic& tactic) const
    {
        const Handling& handling = m_own->handling;
        const Vec2f change =
            velocityFor(tactic.nearest, tactic.farthest, tactic.circling, handling, m_enemy) -
            m_own->velocity;
        const Battery& battery = m_own->armament.batteries()[m_battery];
        const float middle = wrappedOnce(coarseAngleOf(m_enemy.toward) - battery.angle, 180);
        const Vec2f forward = coarseDirectionOf(nearestInArc(coarseAngleOf(change), middle, battery.halfArc));
        const float ahead = glm::dot(change, forward);
        // A brake that stops the ship while it turns round and back would undo any run that it turned for.
        const float backward =
            greatest(handling.reverseShare,
                     least(2 * handling.halfTurn * handling.brake / greatest(handling.topSpeed, tiny), 1));
        const float served = std::abs(ahead) * (ahead < 0 ? backward : 1) +
                             std::abs(glm::dot(change, leftOf(forward))) * handling.strafeShare;
        if (served >= pilotSettings.enoughThrust * glm::length(change))
            return {.longestBurn = 0};
        return byTurns(pilotSettings.firmBurnError);
    }

    /// The engine and the weapons each get the nose for long enough to be of use.
    NoseRule byTurns(float burnError) const
    {
        const Handling& handling = m_own->handling;
        const float aim = 2 * handling.halfTurn + handling.secondsToBurn();
        return {burnError, aim, aim - handling.halfTurn + handling.secondsToBurn() / 2};
    }

    Tactic sharingTheNose(Tactic tactic) const
    {
        tactic.nose = noseRuleFor(tactic);
        return tactic;
    }

    Tactic keepAway() const
    {
        const float distance =
            least(static_cast<float>(pilotSettings.safeReach) * safeDistance(), roomiestDistance());
        return {.nearest = distance, .farthest = Tactic::flee, .circling = circlingFromWalls()};
    }

    /// It stands its ground when the enemy comes nearer, unless that is too near to fight well.
    Tactic brawl() const
    {
        const float preferred = preferredDistance(m_own->preferredRange);
        Tactic tactic{least(greatest(preferred / 2, main().nearest), preferred),
                      preferred,
                      0,
                      {.longestBurn = 0},
                      m_battery};
        // A ship that goes round faster than its nose can follow, or drifts from its weapons' arcs, has to
        // burn.
        if (m_caution < 1 || m_enemy.distance < main().nearest) {
            tactic.nose = byTurns(pilotSettings.idleBurnError);
        } else if (noseAims() && m_own->handling.mustTurnToBrake && main().nearest == 0 &&
                   m_enemy.distance > preferred && std::abs(main().angle) <= main().halfArc) {
            tactic.nearest = Tactic::charge; // to turn round and brake would throw a firing pass away
        }
        return tactic;
    }

    Tactic kite() const
    {
        const float share = (1 + m_own->preferredRange) / 2;
        float distance = preferredDistance(share);
        if (safeDistance() < share * main().reach())
            distance = greatest(distance, least(safeDistance(), shareOfArena(pilotSettings.roomShare)));
        const float circling =
            m_enemy.distance < pilotSettings.corneredWarning * distance ? circlingFromWalls() : 0;
        return sharingTheNose({distance, distance, circling, {}, m_battery});
    }

    Tactic orbit() const
    {
        const Handling& handling = m_own->handling;
        const float distance = preferredDistance(m_own->preferredRange);
        // Half of its acceleration holds the circle, and half of its turn keeps the weapons on the enemy.
        float speed = least(static_cast<float>(pilotSettings.orbitSpeed) * handling.topSpeed,
                            std::sqrt(handling.acceleration / 2 * distance));
        if (noseAims())
            speed = least(speed, distance * (90 / degreesPerRadian) / handling.halfTurn);
        const float fastest = fastestCircle(handling, distance);
        const float arrived = saturated(2 - m_enemy.distance / greatest(distance, tiny));
        return sharingTheNose({distance,
                               distance,
                               wayRound() * greatest(arrived * speed / greatest(fastest, tiny), tiny),
                               {},
                               m_battery});
    }

    /// At full speed at the enemy, and on past it to the preferred distance.
    Tactic joust() const
    {
        const float preferred = preferredDistance(m_own->preferredRange);
        const float receding = glm::dot(m_enemy.velocity - m_own->velocity, m_enemy.toward);
        const bool hasPassed =
            receding > 0 && glm::dot(m_own->velocity, m_enemy.toward) < 0 && m_enemy.distance < preferred / 2;
        const bool isLeaving = m_previous.nearest == Tactic::flee && receding > 0;
        if ((hasPassed || isLeaving) && m_enemy.distance < preferred && m_caution == 1)
            return {Tactic::flee, Tactic::flee, 0, {.burnError = 0}, m_battery};
        return m_caution < 1 ? brawl()
                             : Tactic{Tactic::charge, Tactic::charge, 0, {.longestBurn = 0}, m_battery};
    }

    const Situation* m_situation;
    const Combatant* m_own;
    const Combatant* m_other;
    Bearing m_enemy;
    Tactic m_previous;
    float m_caution;
    std::uint32_t m_battery;
};

/// The circling that soonest gives a clear shot, or 0 if no obstacle is in the way. Both sides pick the same
/// side of the obstacle, so they do not chase each other round it.
float wayOutOfShadow(const Situation& situation)
{
    const Bearing enemy = situation.bearingFrom(0);
    for (const KnownObstacle& obstacle : situation.terrain.obstacles()) {
        const Vec2f offset = obstacle.position - situation.sides[0].position;
        const float along = glm::dot(offset, enemy.toward);
        const float aside = glm::dot(offset, leftOf(enemy.toward));
        if (along > 0 && along < enemy.distance &&
            std::abs(aside) < obstacle.radius + situation.sides[1].radius)
            return aside > 0 ? -1 : 1;
    }
    return 0;
}

} // namespace

Tactic tacticOfStyle(const Situation& situation, const Tactic& previous, float caution)
{
    Tactic tactic = StyleRules(situation, 0, previous, caution).tacticOf(situation.sides[0].style);
    if (const float way = wayOutOfShadow(situation); way != 0 && !situation.sides[0].armament.empty()) {
        tactic.circling = way;
        tactic.nose = {.burnError = pilotSettings.eagerBurnError};
    }
    return tactic;
}

Tactic brawlingTactic(const Situation& situation, std::size_t side)
{
    return StyleRules(situation, side, {}, 1).tacticOf(PilotStyle::Brawl);
}

Tactic enemysTacticOfStyle(const Situation& situation, float circling)
{
    return StyleRules(situation, 1, {.circling = circling}, 1).tacticOf(situation.sides[1].style);
}

} // namespace driftlab

#include "control/pilot/navigation.h"

#include "control/pilot/armament.h"
#include "math/angles.h"
#include "math/quadratics.h"

#include <numbers>

namespace driftlab {

namespace {

constexpr double recklessBelow = -2.5; ///< of a pilot's patience

/// Works out the velocity that one style wants against one enemy.
class Tactics {
public:
    Tactics(const World& world, Ship& ship, const Observation& known, const Body& enemy,
            const Handling& handling, bool noseAims)
        : m_world(&world),
          m_ship(&ship),
          m_known(&known),
          m_handling(&handling),
          m_noseAims(noseAims),
          m_enemyVelocity(planar(enemy.velocity)),
          m_offset(world.arena.offset(ship.motion.position, planar(enemy.position))),
          m_toward(m_offset == Vec2(0.0) ? directionOf(ship.motion.heading) : unitOrZero(m_offset)),
          m_distance(glm::length(m_offset)),
          m_scale(m_distance > 0 ? m_distance / std::max(apparentDistance(world, ship, enemy), 1e-300) : 1),
          m_style(chooseStyle()),
          m_preferred(preferredDistance(enemy.radius))
    {
    }

    double preferred() const { return m_preferred; }

    Course course()
    {
        if (m_ship->pilot.side == 0)
            m_ship->pilot.side = glm::dot(m_ship->motion.velocity + directionOf(m_ship->motion.heading) *
                                                                        (m_handling->topSpeed / 10),
                                          across()) < 0
                                     ? -1
                                     : 1;
        // It is going round faster than its nose can follow, so it keeps pace with the enemy until that has
        // caught up.
        const double circling = std::abs(glm::dot(m_ship->motion.velocity, across()) - enemyAcross());
        if (m_noseAims && cannotBear(*m_world, *m_ship, *m_handling) &&
            circling * m_handling->halfTurn > m_distance / 2)
            return {m_enemyVelocity};
        switch (m_style) {
        case PilotStyle::Kite:
            return {m_toward * (enemyAlong() + closingSpeed()), Course::Need::Firm};
        case PilotStyle::Orbit:
            return orbit();
        case PilotStyle::Joust:
            return joust();
        default:
            return brawl();
        }
    }

    /// The way round the enemy that leads away from the walls. It keeps to a side unless that is plainly
    /// wrong.
    Vec2 wayRound()
    {
        double& side = m_ship->pilot.side;
        if (side * glm::dot(across(), unitOrZero(m_ship->motion.position)) > 0.5)
            side = -side;
        return across() * side;
    }

private:
    Vec2 across() const { return leftOf(m_toward); }
    double enemyAlong() const { return glm::dot(m_enemyVelocity, m_toward); }
    double enemyAcross() const { return glm::dot(m_enemyVelocity, across()); }
    double closingSpeed() const { return m_handling->speedToClose(m_distance - m_preferred); }

    PilotStyle chooseStyle() const
    {
        constexpr double clearEdge = 1.05;
        const Armament& own = m_ship->pilot.armament;
        const PilotStyle style = m_world->definitionOf(*m_ship).pilot.style;
        if (!own.weapon)
            return PilotStyle::Kite;
        // A style that has long got nowhere gives way to the plainest one.
        if (m_ship->pilot.patience < recklessBelow)
            return PilotStyle::Brawl;
        if (style != PilotStyle::Auto)
            return style;
        const bool canKite = m_known->enemyReach > 0 && own.reach > clearEdge * m_known->enemyReach &&
                             m_handling->topSpeed > clearEdge * m_known->enemySpeed;
        return canKite ? PilotStyle::Kite : PilotStyle::Brawl;
    }

    double preferredDistance(double enemyRadius) const
    {
        constexpr double safeMargin = 1.2; // times the enemy's reach
        constexpr double closest = 0.15;   // of what it would prefer

        const PilotMemory& pilot = m_ship->pilot;
        const Armament& own = pilot.armament;
        const double safe = safeMargin * m_known->enemyReach + m_world->bodies[m_ship->body].radius;
        bool keepsSafe = true;
        double distance = m_known->enemyReach > 0 ? 1.2 * safe : m_distance;
        if (own.weapon) {
            const double range = m_world->definitionOf(*m_ship).pilot.range;
            const double wanted = own.reach * (m_style == PilotStyle::Kite ? (1 + range) / 2 : range);
            distance = wanted * std::clamp(std::exp(pilot.patience), closest, 1.0);
            keepsSafe = m_style == PilotStyle::Kite && safe < wanted && m_known->enemyReach > 0;
            if (keepsSafe)
                distance = std::max(distance, safe);
            distance =
                std::max({distance, own.nearest, std::min(2 * enemyRadius, enemyRadius + own.reach / 2)}) *
                m_scale;
        }
        const Arena& arena = m_world->arena;
        if (arena.kind() == ArenaKind::Open)
            return distance;
        // Past half of an arena that wraps, the enemy is nearer the other way round. Between walls, a ship
        // that keeps farther off than it must has no room left to run.
        const double across = std::min(arena.size().x, arena.size().y);
        return std::min(distance, arena.wraps() || !keepsSafe
                                      ? 0.4 * across
                                      : std::clamp(safe, 0.4 * across, 0.75 * across));
    }

    /// It stands its ground when the enemy comes nearer, unless that is too near to fight well.
    Course brawl() const
    {
        const double tooNear = std::max(m_preferred / 2, m_ship->pilot.armament.nearest * m_scale);
        double along = std::max(enemyAlong(), 0.0) +
                       m_handling->speedToClose(
                           m_distance - std::clamp(m_distance, std::min(tooNear, m_preferred), m_preferred));
        // To turn round and brake would throw a firing pass away.
        const bool keepsFiring = m_noseAims && m_handling->mustTurnToBrake;
        if (keepsFiring && m_ship->pilot.armament.nearest == 0)
            along = std::max(along, glm::dot(m_ship->motion.velocity, m_toward));
        // Less than all of the enemy's drift, or two brawlers would carry each other off.
        return {m_toward * along + across() * (0.7 * enemyAcross()),
                m_distance < m_ship->pilot.armament.nearest * m_scale ? Course::Need::Firm
                                                                      : Course::Need::Low};
    }

    Course orbit() const
    {
        // Half of its acceleration holds the circle, and half of its turn keeps the guns on.
        double speed =
            std::min(0.75 * m_handling->topSpeed, std::sqrt(m_handling->acceleration / 2 * m_preferred));
        if (m_noseAims)
            speed = std::min(speed, m_preferred * std::numbers::pi / 2 / m_handling->halfTurn);
        const double arrived =
            m_distance > m_preferred ? std::max(0.0, 2 - m_distance / std::max(m_preferred, 1e-300)) : 1;
        return {m_toward * (std::max(enemyAlong(), enemyAlong() / 2) + closingSpeed()) +
                    across() * (m_ship->pilot.side * speed * arrived + enemyAcross() / 2),
                Course::Need::Firm};
    }

    /// At full speed at the enemy, and on past it to the preferred distance.
    Course joust() const
    {
        const double now = m_world->clock.now();
        // A pass that is over before the nose can follow it is no attack.
        const double top =
            std::min(m_handling->topSpeed,
                     m_noseAims ? 1.5 * m_ship->pilot.armament.reach / m_handling->halfTurn : infinity);
        const Vec2 velocity = m_ship->motion.velocity;
        PilotMemory& pilot = m_ship->pilot;
        const bool isParting =
            glm::dot(m_enemyVelocity - velocity, m_toward) > 0 && glm::dot(velocity, m_toward) < 0;
        if (m_distance >= m_preferred)
            pilot.leavesUntil = 0;
        else if (isParting && m_distance < m_preferred / 2 &&
                 now > pilot.leavesUntil + m_handling->halfTurn + top / m_handling->acceleration)
            pilot.leavesUntil = now + 1.5 * m_preferred / top;
        if (now < pilot.leavesUntil)
            return {unitOrZero(velocity) * top, Course::Need::Urgent};
        return {unitOrZero(planar(leadDirection(onPlane(m_offset), onPlane(m_enemyVelocity), top))) * top};
    }

    const World* m_world;
    Ship* m_ship;
    const Observation* m_known;
    const Handling* m_handling;
    bool m_noseAims;
    Vec2 m_enemyVelocity;
    Vec2 m_offset;
    Vec2 m_toward;
    double m_distance;
    double m_scale; ///< from distances as the lock circle sees a deep enemy, to those on the plane
    PilotStyle m_style;
    double m_preferred;
};

/// The velocity with no more toward any wall than the ship can lose before it comes within `margin` of it.
Vec2 clearOfWalls(Vec2 velocity, Vec2 position, const Arena& arena, const Handling& handling, double margin)
{
    for (int axis = 0; axis < 2; ++axis) {
        const double edge = arena.size()[axis] / 2 - margin;
        velocity[axis] = std::clamp(velocity[axis], -handling.speedToClose(edge + position[axis]),
                                    handling.speedToClose(edge - position[axis]));
    }
    return velocity;
}

void avoidWalls(Course& course, const World& world, const Ship& ship, const Handling& handling,
                Tactics* tactics)
{
    const Arena& arena = world.arena;
    const double across = std::min(arena.size().x, arena.size().y);
    const double margin = std::min(0.07 * across, tactics != nullptr ? 0.4 * tactics->preferred() : infinity);
    const auto clear = [&](Vec2 velocity, double room) {
        return clearOfWalls(velocity, ship.motion.position, arena, handling, room);
    };
    Vec2 allowed = clear(course.velocity, margin);
    // One that is backed against a wall goes round the enemy with the speed that it cannot use.
    if (const double lost = glm::distance(allowed, course.velocity);
        lost > 0 && tactics != nullptr && course.need == Course::Need::Firm)
        allowed = clear(limitLength(allowed + tactics->wayRound() * lost, handling.topSpeed), margin);
    course.velocity = allowed;
    if (glm::distance(clear(ship.motion.velocity, 0), ship.motion.velocity) > 0.25 * handling.topSpeed)
        course.need = Course::Need::Urgent;
}

void dodge(Course& course, const World& world, Ship& ship, const Observation& known, const Handling& handling)
{
    constexpr double heavyShare = 0.15; // of what the ship has left; a lighter hit is not worth the nose
    PilotMemory& pilot = ship.pilot;
    const double now = world.clock.now();
    if (known.escape && now >= pilot.dodge.hitsAt)
        pilot.dodge = *known.escape;
    if (now >= pilot.dodge.hitsAt)
        return;
    const Vec2 aside = pilot.dodge.direction;
    // What the course wants along the threat's path stays, so that dodging does not stop an attack.
    course.velocity +=
        aside * (glm::dot(aside, ship.motion.velocity - course.velocity) + handling.topSpeed / 2);
    if (pilot.dodge.damage >= heavyShare * (world.healthOf(ship.body) + world.shieldOf(ship)))
        course.need = Course::Need::Urgent;
}

} // namespace

Course chooseCourse(const World& world, Ship& ship, const Observation& known, const Handling& handling,
                    bool noseAims)
{
    if (world.definitionOf(ship).pilot.style == PilotStyle::Hold || handling.topSpeed == 0 ||
        handling.acceleration == 0)
        return {ship.motion.velocity};

    std::optional<Tactics> tactics;
    Course course;
    if (ship.pilot.enemy)
        course = tactics.emplace(world, ship, known, *ship.pilot.enemy, handling, noseAims).course();
    course.velocity =
        limitLength(course.velocity + known.crowding * (handling.topSpeed / 2), handling.topSpeed);
    dodge(course, world, ship, known, handling);
    if (world.arena.kind() == ArenaKind::Walls)
        avoidWalls(course, world, ship, handling, tactics ? &*tactics : nullptr);
    return course;
}

} // namespace driftlab

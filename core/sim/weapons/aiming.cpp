#include "sim/weapons/aiming.h"

#include "sim/weapons/missiles.h"

#include <algorithm>

namespace driftlab {

namespace {

/// An aim with its enemy found.
struct ResolvedAim {
    double angleFrom(const Muzzle& muzzle) const
    {
        if (enemy == nullptr)
            return angle;
        return leads ? wrapDegrees(muzzle.leadAngle(*enemy) + error) : muzzle.directAngle(*enemy);
    }

    double angle = 0; ///< where there is no enemy
    const Body* enemy = nullptr;
    bool leads = true;
    double error = 0;
};

/// `believed` is the input's aim point as a body, if it has one.
ResolvedAim resolve(const World& world, const Ship& ship, const Body& believed, const Muzzle& centre,
                    Neighbours& neighbours)
{
    const Aim& aim = ship.input.aim;
    if (aim.mode == Aim::Mode::Heading)
        return {ship.motion.heading};
    if (aim.mode == Aim::Mode::Angle)
        return {wrapDegrees(aim.angle)};
    if (ship.input.aimPoint)
        return {.enemy = &believed, .error = aim.angle};
    const auto body = aim.namesAnEnemy() ? bodyNamedBy(world, aim) : centre.nearestEnemy(world, neighbours);
    if (!body || !world.bodies[*body].isEnemyOf(ship.team))
        return {ship.motion.aim};
    return {.enemy = &world.bodies[*body], .leads = aim.mode != Aim::Mode::Direct, .error = aim.angle};
}

/// Finds the nearest enemy in an automatic mount's arc and reach.
class AutoAim {
public:
    struct Pick {
        double angle = 0;     ///< degrees
        double tolerance = 0; ///< degrees off that would still hit
        std::uint32_t body = noBody;
    };

    AutoAim(const World& world, const Ship& ship, const Mount& mount)
        : m_muzzle(Muzzle::of(world, ship, mount)),
          m_reach(world.weaponOf(mount).range()),
          m_middle(ship.motion.heading + mount.angle),
          m_halfArc(mount.arcWith(world.weaponOf(mount)) / 2)
    {
    }

    void considerMissiles(const World& world, Neighbours& neighbours)
    {
        search(world, neighbours, Crowd::Missiles, [&](std::uint32_t index) {
            if (const Missile& missile = world.missiles[index];
                world.weaponOf(missile.source).missile.health > 0)
                consider(bodyOf(world, missile), index, noBody);
        });
    }

    void considerBodies(const World& world, Neighbours& neighbours)
    {
        search(world, neighbours, Crowd::Bodies,
               [&](std::uint32_t index) { consider(world.bodies[index], index, index); });
    }

    bool hasPick() const { return m_nearest.index != noBody; }
    const Pick& pick() const { return m_pick; }

private:
    template <typename Visit>
    void search(const World& world, Neighbours& neighbours, Crowd crowd, Visit visit) const
    {
        const auto reach = [this](const Bounds& bounds) {
            return std::min(m_nearest.score, m_reach + bounds.radius + m_muzzle.shotRadius());
        };
        neighbours.search(world, crowd, {m_muzzle.position, m_muzzle.team}, reach, visit);
    }

    void consider(const Body& enemy, std::uint32_t index, std::uint32_t body)
    {
        if (!enemy.isEnemyOf(m_muzzle.team) || !enemy.touchesPlane(m_muzzle.shotRadius()))
            return;
        const double distance = glm::length(m_muzzle.offsetOf(enemy));
        const double radii = enemy.radius + m_muzzle.shotRadius();
        if (!m_nearest.isBeatenBy(distance, index) || distance > m_reach + radii)
            return;
        const Pick found{m_muzzle.leadAngle(enemy), angularRadius(radii, distance) + 1e-9, body};
        if (std::abs(wrapDegrees(found.angle - m_middle)) <= m_halfArc + found.tolerance) {
            m_pick = found;
            m_nearest = {distance, index};
        }
    }

    Muzzle m_muzzle;
    double m_reach;
    double m_middle;
    double m_halfArc;
    Pick m_pick;
    Least m_nearest;
};

void aimAutomatically(const World& world, const Ship& ship, const Mount& mount, MountState& state,
                      Neighbours& neighbours)
{
    const WeaponDefinition& weapon = world.weaponOf(mount);
    AutoAim search(world, ship, mount);
    if (mount.triggerWith(weapon) == Trigger::PointDefence)
        search.considerMissiles(world, neighbours);
    if (!search.hasPick())
        search.considerBodies(world, neighbours);

    const AutoAim::Pick& pick = search.pick();
    const double wanted = search.hasPick() ? pick.angle : wrapDegrees(ship.motion.heading + mount.angle);
    state.bearing =
        turnedBearing(mount, weapon, ship.motion.heading, state.bearing, wanted, world.clock.dt());
    state.bears = search.hasPick() && std::abs(wrapDegrees(wanted - state.bearing)) <= pick.tolerance;
    state.enemy = pick.body;
}

} // namespace

std::optional<std::uint32_t> bodyNamedBy(const World& world, const Aim& aim)
{
    if (aim.mode == Aim::Mode::Target && aim.index < world.targets.size())
        return aim.index;
    if (aim.mode == Aim::Mode::Ship && aim.index < world.ships.size())
        return world.ships[aim.index].body;
    return std::nullopt;
}

Aim aimOn(const World& world, std::uint32_t body, double error)
{
    return world.isShip(body) ? Aim{Aim::Mode::Ship, world.shipOf(body).number, error}
                              : Aim::onTarget(body, error);
}

void aimShip(const World& world, Ship& ship, Neighbours& neighbours)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const Muzzle centre = Muzzle::of(world, ship);
    const AimPoint point = ship.input.aimPoint.value_or(AimPoint());
    const Body believed{onPlane(point.position), onPlane(point.velocity)};
    const ResolvedAim aim = resolve(world, ship, believed, centre, neighbours);
    ship.motion.aim = aim.angleFrom(centre);
    if (definition.ship.steering == Steering::Direct)
        ship.motion.heading = ship.motion.aim;

    Muzzles muzzleOf(world, ship);
    for (std::size_t index = 0; const Mount& mount : definition.mounts) {
        MountState& state = ship.mounts[index++];
        const WeaponDefinition& weapon = world.weaponOf(mount);
        if (weapon.kind == WeaponKind::Missile) {
            state.bearing = ship.motion.heading + mount.angle;
        } else if (isAutomatic(mount.triggerWith(weapon))) {
            aimAutomatically(world, ship, mount, state, neighbours);
        } else {
            const bool aimsAsTheShipDoes = aim.enemy == nullptr || ship.input.aim.isParallel ||
                                           mount.arcWith(weapon) == 0 ||
                                           (&weapon.gun == centre.gun && mount.position == Vec2(0.0));
            const double wanted = aimsAsTheShipDoes ? ship.motion.aim : aim.angleFrom(muzzleOf(mount));
            state.bearing =
                turnedBearing(mount, weapon, ship.motion.heading, state.bearing, wanted, world.clock.dt());
        }
    }
}

double turnedBearing(const Mount& mount, const WeaponDefinition& weapon, double heading, double bearing,
                     double wanted, double dt)
{
    const double most = mount.turnRate > 0 ? mount.turnRate * dt : infinity;
    const double halfArc = mount.arcWith(weapon) / 2;
    if (halfArc >= 180) {
        const double remaining = most < 180 ? wrapDegrees(wanted - bearing) : 0;
        return std::abs(remaining) <= most ? wanted : wrapDegrees(bearing + std::copysign(most, remaining));
    }
    const double middle = heading + mount.angle;
    const auto inArc = [&](double angle) {
        return std::clamp(wrapDegrees(angle - middle), -halfArc, halfArc);
    };
    const double from = inArc(bearing);
    return wrapDegrees(middle + std::clamp(inArc(wanted), from - most, from + most));
}

double angularRadius(double radius, double distance)
{
    return radius < distance ? angleOf({std::sqrt((distance - radius) * (distance + radius)), radius}) : 180;
}

} // namespace driftlab

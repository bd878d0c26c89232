#include "sim/weapons/automatic/auto_aim.h"

#include "sim/weapons/aiming.h"
#include "sim/weapons/automatic/interception.h"
#include "sim/weapons/cadence.h"
#include "sim/weapons/missiles.h"

#include <algorithm>
#include <tuple>

namespace driftlab {

namespace {

/// Finds the enemy of lowest rank in an automatic mount's arc and reach, and of those the nearest.
class AutoAim {
public:
    struct Pick {
        double rank = infinity;
        double distance = infinity;
        std::uint32_t index = noBody; ///< among the bodies, the missiles or the shots
        double angle = 0;             ///< degrees
        double radii = 0;             ///< u, of the enemy and the shot

        /// By a shot that leaves within `halfArc` degrees of `bearing`. The enemy's width is slow to work
        /// out, and seldom decides it.
        bool canBeHit(double bearing, double halfArc) const
        {
            const double off = std::abs(wrapDegrees(angle - bearing));
            return off <= halfArc || off <= halfArc + (angularRadius(radii, distance) + 1e-9);
        }
    };

    AutoAim(const World& world, const Ship& ship, const Mount& mount)
        : m_world(&world),
          m_ship(&ship),
          m_muzzle(Muzzle::of(world, ship, mount)),
          m_reach(world.weaponOf(ship, mount).range()),
          m_middle(ship.motion.heading + mount.angle),
          m_halfArc(mount.arcWith(world.weaponOf(ship, mount)) / 2)
    {
        if (const WeaponDefinition& weapon = world.weaponOf(ship, mount);
            weapon.kind == WeaponKind::Missile) {
            m_homes = weapon.missile.canTurn();
            m_halfArc = m_homes ? 180 : 0;
            m_reach = std::min(m_reach, world.definitionOf(ship).lockOn.range);
        }
    }

    void considerMissiles(std::uint32_t mount, Neighbours& neighbours)
    {
        search(neighbours, Crowd::Missiles, static_cast<double>(Cover::None), [&](std::uint32_t index) {
            const Missile& missile = m_world->missiles[index];
            if (m_world->weaponOf(missile.source).missile.health > 0)
                consider(bodyOf(*m_world, missile), index, [&] {
                    return static_cast<double>(coverOf(*m_world, *m_ship, mount, index, neighbours));
                });
        });
    }

    /// Those that have health. Mounts do not share them out as they do missiles.
    void considerShots(Neighbours& neighbours)
    {
        search(neighbours, Crowd::Shots, 0, [&](std::uint32_t shot) {
            if (m_world->weaponOf(m_world->shots.source(shot)).gun.health > 0)
                consider(bodyOfShot(*m_world, shot), shot, [] { return 0.0; });
        });
    }

    void considerBodies(Preference preference, Neighbours& neighbours)
    {
        const auto visit = [&](std::uint32_t index) {
            if (m_world->isVisible(index, onPlane(m_ship->motion.position)))
                consider(m_world->bodies[index], index,
                         [&] { return rankOf(*m_world, *m_ship, preference, index); });
        };
        if (preference == Preference::Target && m_ship->target != noBody)
            visit(m_ship->target);
        const bool ranksAll = preference == Preference::Largest || preference == Preference::Weakest;
        if (!hasPick())
            search(neighbours, Crowd::Bodies, ranksAll ? -infinity : 0, visit);
    }

    bool hasPick() const { return m_pick.index != noBody; }
    const Pick& pick() const { return m_pick; }

private:
    /// Once it has an enemy of `lowestRank`, it need look no further off than that one.
    template <typename Visit>
    void search(Neighbours& neighbours, Crowd crowd, double lowestRank, Visit visit) const
    {
        const auto reach = [this, lowestRank](const Bounds& bounds) {
            return std::min(m_pick.rank <= lowestRank ? m_pick.distance : infinity,
                            m_reach + bounds.radius + m_muzzle.shotRadius());
        };
        neighbours.search(*m_world, crowd, {m_muzzle.position, m_muzzle.team}, reach, visit);
    }

    template <typename Rank>
    void consider(const Body& enemy, std::uint32_t index, Rank findRank)
    {
        if (!enemy.isEnemyOf(m_muzzle.team) || !(m_homes || enemy.touchesPlane(m_muzzle.shotRadius())))
            return;
        const double distance = glm::length(m_muzzle.offsetOf(enemy));
        const double radii = enemy.radius + m_muzzle.shotRadius();
        if (distance > m_reach + radii)
            return;
        const double rank = findRank();
        if (std::tie(rank, distance, index) >= std::tie(m_pick.rank, m_pick.distance, m_pick.index))
            return;
        if (const Pick found{rank, distance, index, m_muzzle.leadAngle(enemy), radii};
            found.canBeHit(m_middle, m_halfArc))
            m_pick = found;
    }

    const World* m_world;
    const Ship* m_ship;
    Muzzle m_muzzle;
    double m_reach;
    double m_middle;
    double m_halfArc;
    bool m_homes = false; ///< it launches missiles that can turn, and so leave the plane
    Pick m_pick;
};

bool isReadyToFire(const World& world, const Ship& ship, const MountState& mount,
                   const WeaponDefinition& weapon)
{
    return !ship.holdsFire && atOrBefore(mount.wait, 0) && hasAmmunition(mount, weapon.supply) &&
           canPay(world, ship, weapon.energyFor(world.clock.dt()));
}

} // namespace

void aimAutomatically(const World& world, Ship& ship, std::uint32_t mount, Neighbours& neighbours)
{
    const Mount& placed = world.definitionOf(ship).mounts[mount];
    const WeaponDefinition& weapon = world.weaponOf(ship, placed);
    MountState& state = ship.mounts[mount];
    AutoAim search(world, ship, placed);
    const AutoAim::Pick& pick = search.pick();
    if (placed.triggerWith(weapon) == Trigger::PointDefence && weapon.launch() != Launch::Off)
        search.considerMissiles(mount, neighbours);
    state.missile = pick.index;
    state.enemy = noBody;
    if (search.hasPick()) {
        state.interception = expectedInterception(world, ship, placed, world.missiles[pick.index]);
        if (isReadyToFire(world, ship, state, weapon))
            reserveMissile(world, ship, state, neighbours);
    }
    if (weapon.kind == WeaponKind::Missile)
        return;

    if (!search.hasPick() && world.uses.shotsWithHealth &&
        placed.triggerWith(weapon) == Trigger::PointDefence)
        search.considerShots(neighbours);
    if (!search.hasPick()) {
        search.considerBodies(placed.prefers, neighbours);
        state.enemy = pick.index;
    }
    const double wanted = search.hasPick() ? pick.angle : wrapDegrees(ship.motion.heading + placed.angle);
    state.bearing =
        turnedBearing(placed, weapon, ship.motion.heading, state.bearing, wanted, world.clock.dt());
    state.bears = search.hasPick() && pick.canBeHit(state.bearing, 0);
}

double rankOf(const World& world, const Ship& ship, Preference preference, std::uint32_t body)
{
    switch (preference) {
    case Preference::Largest:
        return -world.bodies[body].radius;
    case Preference::Weakest:
        return world.healthAndShieldOf(body);
    case Preference::Target:
        return body == ship.target ? -1 : 0;
    case Preference::Nearest:
        break;
    }
    return 0;
}

} // namespace driftlab

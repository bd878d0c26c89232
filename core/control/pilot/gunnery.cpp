#include "control/pilot/gunnery.h"

#include "control/pilot/armament.h"
#include "math/quadratics.h"
#include "sim/weapons/aiming.h"

#include <tuple>

namespace driftlab {

namespace {

/// Of an arc, so that a weapon is not held on the very edge of it.
constexpr double usedShare = 0.8;

bool pointsAnywhere(const Mount& mount, const WeaponDefinition& weapon)
{
    return weapon.kind == WeaponKind::Missile
               ? weapon.missile.guidance == Guidance::Direct && weapon.missile.needsLock
               : mount.arcWith(weapon) >= 360;
}

} // namespace

Gunnery::Gunnery(const World& world, const Ship& ship, const Body& enemy, double error)
    : m_world(&world), m_ship(&ship), m_definition(&world.definitionOf(ship)), m_enemy(enemy), m_error(error)
{
    Muzzles muzzleOf(world, ship);
    for (std::size_t index = 0; const Mount& mount : m_definition->mounts) {
        Solution& solution = m_solutions[index] = solve(mount, muzzleOf(mount));
        solution.isInReach = isUsable(world, ship, index++) && solution.isInReach;
        m_isInReach = m_isInReach || solution.isInReach;
    }
    chooseArc();
}

bool Gunnery::noseAims(const World& world, const Ship& ship)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    return definition.ship.steering == Steering::Nose &&
           std::ranges::any_of(definition.mounts, [&](const Mount& mount) {
               return mount.weapon == ship.pilot.armament.weapon &&
                      !pointsAnywhere(mount, world.weaponOf(mount));
           });
}

Gunnery::Solution Gunnery::solve(const Mount& mount, const Muzzle& muzzle) const
{
    const WeaponDefinition& weapon = m_world->weaponOf(mount);
    const Vec3 offset = muzzle.offsetOf(m_enemy);
    const double radii = m_enemy.radius + weapon.radius();
    const bool isOnPlane = m_enemy.touchesPlane(weapon.radius());
    if (weapon.kind == WeaponKind::Beam)
        return {muzzle.directAngle(m_enemy) + m_error, angularRadius(radii, glm::length(offset)),
                mount.arcWith(weapon) / 2, glm::length(offset) / (weapon.beam.range + radii),
                isOnPlane && glm::length(offset) <= weapon.beam.range + radii};

    const bool isGun = weapon.kind == WeaponKind::Gun;
    const double speed = isGun ? weapon.gun.muzzleVelocity : weapon.missile.speed;
    const Vec3 toEnemy = isGun ? offset : Vec3(planar(offset), m_enemy.position.z);
    const Vec3 drift = isGun
                           ? muzzle.driftOf(m_enemy)
                           : m_enemy.velocity - onPlane(muzzle.shipVelocity * weapon.missile.inheritVelocity);
    const LeadTimes leads = leadTimes(toEnemy, drift, speed);
    const double seconds = leads.times[0];
    Solution solution{angleOf(planar(toEnemy + drift * seconds), muzzle.heading) + m_error,
                      angularRadius(radii, speed * seconds), mount.arcWith(weapon) / 2,
                      std::max(speed * seconds, glm::length(offset)) / (weapon.range() + radii),
                      !leads.empty() && speed * seconds <= weapon.range() + radii};
    if (isGun) {
        solution.tolerance += weapon.gun.spread + (weapon.gun.pellets > 1 ? weapon.gun.fan / 2 : 0);
        solution.isInReach = solution.isInReach && isOnPlane;
        return solution;
    }

    // A missile with a lock makes up for a bad start by as much as it can turn in a third of its flight.
    const MissileParameters& missile = weapon.missile;
    const bool needsLock = missile.needsLock || isAutomatic(mount.triggerWith(weapon));
    const bool willHome = needsLock || !m_ship->lockOn.locks.empty();
    solution.halfArc = 0;
    // A direct hull cannot both hold an offset lock circle on the enemy and point its launcher there.
    const bool cannotPoint =
        m_definition->ship.steering == Steering::Direct && m_definition->lockOn.offset > 0;
    if (willHome)
        solution.halfArc = missile.guidance == Guidance::Direct || cannotPoint
                               ? 180
                               : std::min(missile.turnRate * seconds / 3, 180.0);
    if (needsLock)
        solution.isInReach = solution.isInReach && apparentDistance(*m_world, *m_ship, m_enemy) <=
                                                       reachOf(weapon, m_definition->lockOn);
    solution.isInReach = solution.isInReach && (willHome || isOnPlane);
    return solution;
}

void Gunnery::chooseArc()
{
    const double heading = m_ship->motion.heading;
    m_arc.middle = Muzzle::of(*m_world, *m_ship).directAngle(m_enemy);
    std::tuple<bool, bool, double, double> best{};
    for (std::size_t index = 0; index < m_definition->mounts.size(); ++index) {
        const Mount& mount = m_definition->mounts[index];
        const WeaponDefinition& weapon = m_world->weaponOf(mount);
        const Solution& solution = m_solutions[index];
        const bool isMain = mount.weapon == m_ship->pilot.armament.weapon;
        const bool isReloadingMissile = !isMain && weapon.kind == WeaponKind::Missile &&
                                        m_ship->mounts[index].wait > weapon.missile.interval / 4;
        if (solution.halfArc >= 180 || (!solution.isInReach && !isMain) || isReloadingMissile ||
            (!isMain && mount.triggerWith(weapon) == Trigger::PointDefence))
            continue;
        const FiringArc arc{solution.angle - mount.angle, usedShare * solution.halfArc};
        const std::tuple rank(solution.isInReach, isMain, weapon.damageRate(),
                              -std::abs(wrapDegrees(arc.nearestTo(heading) - heading)));
        if (m_arcMount && rank <= best)
            continue;
        best = rank;
        m_arc = arc;
        m_arcMount = index;
        m_arcIsWorthKeeping = isMain && solution.isInReach;
    }
    if (!m_arcMount)
        return;

    // Fixed wing guns that are narrower than the enemy both hit if the hull's centre is aimed.
    const Mount& mount = m_definition->mounts[*m_arcMount];
    if (m_solutions[*m_arcMount].halfArc == 0 && mount.position != Vec2(0.0) &&
        std::abs(glm::dot(mount.position, leftOf(directionOf(mount.angle)))) < usedShare * m_enemy.radius) {
        Muzzle centred = Muzzle::of(*m_world, *m_ship, mount);
        centred.position = m_ship->motion.position;
        m_arc.middle = solve(mount, centred).angle - mount.angle;
    }
}

/// Whether a launcher waits for a lock that this aim would lose.
bool Gunnery::needsAimForLock(double aim) const
{
    const LockOnParameters& lockOn = m_definition->lockOn;
    const Vec2 apparent = unitOrZero(planar(Muzzle::of(*m_world, *m_ship).offsetOf(m_enemy))) *
                          apparentDistance(*m_world, *m_ship, m_enemy);
    if (std::abs(glm::length(apparent) - lockOn.offset) > lockOn.radius ||
        glm::distance(apparent, directionOf(aim) * lockOn.offset) <= usedShare * lockOn.radius)
        return false;
    for (std::size_t index = 0; index < m_definition->mounts.size(); ++index)
        if (m_world->weaponOf(m_definition->mounts[index]).kind == WeaponKind::Missile &&
            m_solutions[index].isInReach && m_ship->mounts[index].wait <= lockOn.time + m_world->clock.dt())
            return true;
    return false;
}

Aim Gunnery::chooseAim(std::uint32_t enemyBody) const
{
    const Muzzle centre = Muzzle::of(*m_world, *m_ship);
    const double lead = centre.leadAngle(m_enemy) + m_error;
    if (m_definition->lockOn.offset > 0 && needsAimForLock(lead))
        return Aim::at(centre.directAngle(m_enemy) + m_error);

    // A direct hull faces its aim, so a mount that cannot point ahead is brought to bear by aiming elsewhere.
    if (m_definition->ship.steering == Steering::Direct && m_arcMount) {
        const Mount& mount = m_definition->mounts[*m_arcMount];
        const Solution& solution = m_solutions[*m_arcMount];
        const double offArc = std::abs(wrapDegrees(m_arc.middle - lead)) - solution.halfArc;
        if (solution.isInReach && offArc > solution.tolerance / 2)
            return Aim::at(m_arc.middle -
                           std::clamp(wrapDegrees(-mount.angle), -solution.halfArc, solution.halfArc));
    }
    return aimOn(*m_world, enemyBody, m_error);
}

bool Gunnery::pullTriggers(Input& input, double heading) const
{
    bool couldHit = false;
    for (std::size_t index = 0; index < m_definition->mounts.size(); ++index) {
        const Mount& mount = m_definition->mounts[index];
        const WeaponDefinition& weapon = m_world->weaponOf(mount);
        const Solution& solution = m_solutions[index];
        if (!solution.isInReach)
            continue;
        const Trigger trigger = mount.triggerWith(weapon);
        double bearing = heading + mount.angle;
        double tolerance = solution.tolerance;
        if (weapon.kind == WeaponKind::Missile) {
            tolerance += solution.halfArc;
        } else {
            const double wanted =
                input.aim.namesAnEnemy() || isAutomatic(trigger) ? solution.angle : input.aim.angle;
            bearing = turnedBearing(mount, weapon, heading, m_ship->mounts[index].bearing, wanted,
                                    m_world->clock.dt());
        }
        if (std::abs(wrapDegrees(solution.angle - bearing)) > tolerance + 1e-6)
            continue;
        couldHit = true;
        if (!isAutomatic(trigger))
            input.held |= trigger;
    }
    return couldHit;
}

} // namespace driftlab

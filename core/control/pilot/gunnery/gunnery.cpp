#include "control/pilot/gunnery/gunnery.h"

#include "control/pilot/armament.h"
#include "math/quadratics.h"
#include "sim/weapons/aiming.h"

namespace driftlab {
namespace {

/// A little less than angularRadius(), and much quicker.
double toleranceFor(double radius, double distance)
{
    return radius < distance ? radius / distance / radiansPerDegree : 180;
}

/// A miss from a magazine costs time, since it brings the reload nearer.
bool isMissCostly(const Supply& supply)
{
    return !supply.isFree() || supply.magazine > 0;
}

} // namespace

Gunnery::Gunnery(const World& world, const Ship& ship, const Body& enemy, double error)
    : m_world(&world),
      m_ship(&ship),
      m_definition(&world.definitionOf(ship)),
      m_enemy(&enemy),
      m_error(error),
      m_muzzleOf(world, ship)
{
}

Gunnery::Solution Gunnery::solve(const Mount& mount, const Muzzle& muzzle) const
{
    const WeaponDefinition& weapon = m_world->weaponOf(*m_ship, mount);
    const Vec3 offset = muzzle.offsetOf(*m_enemy);
    const double radii = m_enemy->radius + weapon.radius();
    const bool isOnPlane = m_enemy->touchesPlane(weapon.radius());
    if (weapon.kind == WeaponKind::Beam) {
        const double distance = glm::length(offset);
        return {planar(offset), toleranceFor(radii, distance), mount.arcWith(weapon) / 2,
                isOnPlane && distance <= weapon.beam.range + radii};
    }

    const bool isGun = weapon.kind == WeaponKind::Gun;
    const double speed = isGun ? weapon.gun.muzzleVelocity : weapon.missile.speed;
    const Vec3 toEnemy = isGun ? offset : Vec3(planar(offset), m_enemy->position.z);
    const Vec3 drift =
        isGun ? muzzle.driftOf(*m_enemy)
              : m_enemy->velocity - onPlane(muzzle.shipVelocity * weapon.missile.inheritVelocity);
    const LeadTimes leads = leadTimes(toEnemy, drift, speed);
    const double seconds = leads.times[0];
    const double reach = rangeWithFragments(*m_ship->values, weapon) +
                         radii * (isMissCostly(weapon.supply) ? pilotSettings.costlyOverreach : 1);
    Solution solution{planar(toEnemy + drift * seconds), toleranceFor(radii, speed * seconds),
                      isGun ? mount.arcWith(weapon) / 2 : 0, !leads.empty() && speed * seconds <= reach};
    if (isGun) {
        solution.tolerance += weapon.gun.spread + (weapon.gun.pellets > 1 ? weapon.gun.fan / 2 : 0);
        // A shot too slow to lead with, such as a mine, still hits an enemy that runs into it.
        const bool isRunInto = leads.empty() && contactTime(toEnemy, drift, radii) <= weapon.gun.lifetime;
        solution.isInReach = (solution.isInReach || isRunInto) && isOnPlane;
    } else {
        allowForHoming(solution, mount, seconds);
    }
    return solution;
}

void Gunnery::allowForHoming(Solution& solution, const Mount& mount, double seconds) const
{
    const WeaponDefinition& weapon = m_world->weaponOf(*m_ship, mount);
    const MissileParameters& missile = weapon.missile;
    if (!goesByLock(missile)) {
        solution.isInReach = solution.isInReach && m_enemy->touchesPlane(weapon.radius());
        return;
    }
    const bool turnsAtOnce = missile.guidance == Guidance::Direct || cannotPointLaunchers(*m_definition);
    solution.halfArc =
        turnsAtOnce ? 180 : std::min(pilotSettings.missileTurningShare * missile.turnRate * seconds, 180.0);
}

double Gunnery::angleOf(const Solution& solution) const
{
    return driftlab::angleOf(solution.direction, m_ship->motion.heading) + m_error;
}

FiringArc Gunnery::arcOf(const Battery& battery) const
{
    const Mount& mount = m_definition->mounts[battery.mount];
    // Wing guns that are narrower than the enemy all hit if the hull's centre is aimed.
    const bool aimsTheCentre = battery.halfArc == 0 && mount.position != Vec2(0.0) &&
                               std::abs(glm::dot(mount.position, leftOf(directionOf(mount.angle)))) <
                                   pilotSettings.usedShare * m_enemy->radius;
    Mount aimed = mount;
    if (aimsTheCentre)
        aimed.position = Vec2(0.0);
    const Solution solution = solve(mount, m_muzzleOf(aimed));
    const bool pointsAnywhere = solution.halfArc >= 180 || battery.halfArc >= 180;
    return {angleOf(solution) - mount.angle,
            pointsAnywhere ? 180 : pilotSettings.usedShare * solution.halfArc};
}

/// Whether a launcher waits for a lock that this aim would lose.
bool Gunnery::needsAimForLock(const Armament& armament, double aim) const
{
    const LockOnParameters& lockOn = m_definition->lockOn;
    const Vec2 apparent = unitOrZero(planar(Muzzle::of(*m_world, *m_ship).offsetOf(*m_enemy))) *
                          apparentDistance(*m_world, *m_ship, *m_enemy);
    if (std::abs(glm::length(apparent) - lockOn.offset) > lockOn.radius ||
        glm::distance(apparent, directionOf(aim) * lockOn.offset) <= pilotSettings.usedShare * lockOn.radius)
        return false;
    return std::ranges::any_of(armament.batteries(), [&](const Battery& battery) {
        return battery.evadable == 0 && m_ship->values->weapon(battery.weapon).hasProjectiles() &&
               m_ship->mounts[battery.mount].wait <= lockOn.time + pilotSettings.lookInterval;
    });
}

Aim Gunnery::chooseAim(std::uint32_t enemy, const Armament& armament, const Battery& battery,
                       FiringArc arc) const
{
    const bool mustTurnHull = m_definition->ship.steering == Steering::Direct && arc.halfWidth < 180;
    if (!mustTurnHull && m_definition->lockOn.offset == 0)
        return aimOn(*m_world, enemy, m_error);

    const Muzzle centre = Muzzle::of(*m_world, *m_ship);
    const double lead = centre.leadAngle(*m_enemy) + m_error;
    if (m_definition->lockOn.offset > 0 && needsAimForLock(armament, lead))
        return Aim::at(centre.directAngle(*m_enemy) + m_error);

    // A direct hull faces its aim, so a mount that cannot point ahead is brought to bear by aiming elsewhere.
    const double halfArc = arc.halfWidth / pilotSettings.usedShare;
    const double tolerance = toleranceFor(battery.radii, glm::length(centre.offsetOf(*m_enemy)));
    if (mustTurnHull && std::abs(wrapDegrees(arc.middle - lead)) > halfArc + tolerance / 2)
        return Aim::at(arc.middle - std::clamp(wrapDegrees(-battery.angle), -halfArc, halfArc));
    return aimOn(*m_world, enemy, m_error);
}

/// Whether the enemy is heading for about where a mine would lie, and will be there while it lasts.
bool Gunnery::isInEnemysWay(const Mount& mount) const
{
    const WeaponDefinition& weapon = m_world->weaponOf(*m_ship, mount);
    const Muzzle muzzle = m_muzzleOf(mount);
    const Vec3 offset = muzzle.offsetOf(*m_enemy);
    const double spread =
        weapon.supply.isFree() ? pilotSettings.freeMineSpread : pilotSettings.costlyMineSpread;
    const double width = m_enemy->radius + weapon.gun.radius + spread * glm::length(offset);
    return m_enemy->touchesPlane(weapon.gun.radius) &&
           contactTime(offset, muzzle.driftOf(*m_enemy), width) <= weapon.gun.lifetime;
}

/// An enemy this near may be anywhere round the muzzle by the time that the pilot reacts, or right on it. A
/// miss must cost nothing, and not hold up a better shot.
bool Gunnery::isWorthFiringBlind(const WeaponDefinition& weapon, const Muzzle& muzzle) const
{
    const bool isReadyAgain =
        weapon.kind == WeaponKind::Beam ||
        (weapon.kind == WeaponKind::Gun && weapon.gun.fireRate * m_definition->pilot.reaction >= 1);
    return isReadyAgain && !isMissCostly(weapon.supply) &&
           glm::length(muzzle.offsetOf(*m_enemy)) < pilotSettings.pointBlank * m_enemy->radius;
}

bool Gunnery::couldHit(std::size_t index, const Aim& aim, double heading) const
{
    const Mount& mount = m_definition->mounts[index];
    const WeaponDefinition& weapon = m_world->weaponOf(*m_ship, mount);
    if (weapon.kind == WeaponKind::Bay || (laysMines(weapon, m_definition->ship) && isInEnemysWay(mount)))
        return true;
    const Muzzle muzzle = m_muzzleOf(mount);
    const Solution solution = solve(mount, muzzle);
    if (!solution.isInReach || m_world->obstacles.block(muzzle.position, planar(muzzle.offsetOf(*m_enemy))))
        return false;
    if (isWorthFiringBlind(weapon, muzzle))
        return true;

    const double angle = angleOf(solution);
    const bool isMissile = weapon.kind == WeaponKind::Missile;
    const double bearing = isMissile
                               ? heading + mount.angle
                               : turnedBearing(mount, weapon, heading, m_ship->mounts[index].bearing,
                                               aim.namesAnEnemy() ? angle : aim.angle, m_world->clock.dt());
    constexpr double rounding = 1e-6; // degrees
    return std::abs(wrapDegrees(angle - bearing)) <=
           solution.tolerance + (isMissile ? solution.halfArc : 0) + rounding;
}

} // namespace driftlab

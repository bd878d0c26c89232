#include "analysis/envelopes/shot_probe.h"

#include "math/angles.h"
#include "math/quadratics.h"

#include <ranges>
#include <utility>

namespace driftlab {
namespace {

/// A missile that has turned further than this has been past its target, and not merely toward it.
constexpr double degreesOfCircling = 200;

/// u across the tightest circle that a missile can fly at full speed.
double turningDiameter(const MissileParameters& missile)
{
    if (missile.guidance == Guidance::Direct)
        return 0;
    return missile.turnRate > 0 ? 2 * missile.speed / (missile.turnRate * radiansPerDegree) : infinity;
}

/// Whether every shot is drawing away from an opponent that can no longer get in its way.
bool shotsHavePassed(const World& world)
{
    const ShotPool& shots = world.shots;
    const Body& opponent = world.bodies.front();
    return std::ranges::all_of(std::views::iota(std::size_t{0}, shots.size()), [&](std::size_t shot) {
        return glm::dot(planar(opponent.position) - shots.position(shot),
                        planar(opponent.velocity) - shots.velocity(shot)) > 0;
    });
}

Vec2 offsetFromMount(Vec2 offset, const Mount& mount, double heading)
{
    return offset - ShipMotion{.heading = heading}.pointAt(mount.position);
}

/// The least turn of the hull, in degrees, that brings one of its guns to bear on the lead; or as much of
/// that as the ship may make.
double turnToBearOn(const ShotProbe& probe, const Solo& solo, Vec2 opponentVelocity)
{
    constexpr int refinements = 6; // the turn moves the muzzle, and so changes the lead a little
    const GunParameters& gun = solo.weapon().gun;
    const Vec3 drift = onPlane(opponentVelocity - probe.ship.velocity * gun.inheritVelocity);
    double least = infinity;
    for (const Mount& mount : solo.hull().mounts) {
        double turn = 0;
        for (int round = 0; round < refinements; ++round) {
            const Vec2 offset = offsetFromMount(probe.offset, mount, probe.ship.heading + turn);
            const double lead = angleOf(planar(leadDirection(onPlane(offset), drift, gun.muzzleVelocity)));
            turn = angleOutsideArc(mount, solo.weapon(), lead - probe.ship.heading);
        }
        least = std::abs(turn) < std::abs(least) ? turn : least;
    }
    const double most = aimingTurnOf(solo.hull().ship);
    return std::clamp(least, -most, most);
}

} // namespace

Parameters ShotProbe::rules(const Solo& solo) const
{
    Solo plain = solo;
    ShipDefinition& hull = plain.hull();
    hull.ship.drag = hull.ship.brake = 0;
    hull.ship.limitSpeed = false;
    hull.ship.steering = Steering::Nose; // so that the aim does not turn the hull
    hull.lockOn.time = 0;
    if (kind == Kind::Circling)
        takeLockAsGiven(hull.lockOn);
    for (Mount& mount : hull.mounts)
        mount.turnRate = 0;
    WeaponDefinition& weapon = plain.weapon();
    weapon.gun.fireRate = std::min(weapon.gun.fireRate, 1.0);
    weapon.gun.spread = weapon.gun.recoil = 0;
    weapon.gun.pellets = 1;
    weapon.missile.interval = std::max(weapon.missile.interval, 1.0);
    weapon.supply = {};
    plain.parameters.rules.world.collision = Collision::Swept;
    return std::move(plain.parameters);
}

Scenario ShotProbe::scenario(const Solo& solo) const
{
    const Rules& rules = solo.parameters.rules;
    TargetSpec opponent{.position = onPlane(ship.position + offset)};
    if (kind == Kind::Reach)
        opponent.velocity = onPlane(ship.velocity);
    else if (kind == Kind::Dodge)
        opponent.behaviour = Behaviour::Dodge;
    else if (kind == Kind::Escape)
        opponent.velocity = onPlane(unitOrZero(offset) * rules.target.maxSpeed);
    ShipStart start = ship;
    if (!usesMissile())
        start.heading += turnToBearOn(*this, solo, planar(opponent.velocity));
    return {.duration = solo.weapon().lifetime(),
            .ship = start,
            .targets = {opponent},
            .script = {{.aim = Aim{usesMissile() ? Aim::Mode::Direct : Aim::Mode::Lead},
                        .pressed = Trigger::Primary},
                       {.at = rules.world.dt(),
                        .aim = Aim{usesMissile() ? Aim::Mode::Heading : Aim::Mode::Lead},
                        .released = Trigger::Primary}}};
}

ShotProbe::Result ShotProbe::fly(const Solo& solo, TickRunner& runner) const
{
    Flight flight(rules(solo), std::make_shared<const Scenario>(scenario(solo)));
    const World& world = flight.world();
    const std::vector<Missile>& missiles = world.missiles;
    Vec3 direction = onPlane(directionOf(ship.heading + solo.hull().mounts.front().angle));
    double radiansTurned = 0;
    do {
        runner.step(flight);
        if (!missiles.empty())
            radiansTurned += glm::distance(std::exchange(direction, missiles.front().direction),
                                           missiles.front().direction);
    } while (world.totals().hits == 0 && (!missiles.empty() || !shotsHavePassed(world)));
    return {world.totals().hits > 0, world.clock.now(), radiansTurned / radiansPerDegree};
}

bool ShotProbe::isInZone(const Solo& solo, TickRunner& runner) const
{
    const Result result = fly(solo, runner);
    if (kind != Kind::Circling || result.hit)
        return result.hit && kind != Kind::Circling;
    // One that expires on its way to a far opponent has not circled it.
    const std::vector<Mount>& mounts = solo.hull().mounts;
    const bool isInsideTheTurn = std::ranges::all_of(mounts, [&](const Mount& mount) {
        const Vec2 away = offsetFromMount(offset, mount, ship.heading);
        const double abeam = std::abs(glm::dot(away, leftOf(directionOf(ship.heading + mount.angle))));
        return abeam > 0 && lengthSquared(away) <= turningDiameter(solo.weapon().missile) * abeam;
    });
    const double offLaunch = std::abs(wrapDegrees(angleOf(offset) - ship.heading - mounts.front().angle));
    return isInsideTheTurn || result.degreesTurned > degreesOfCircling + std::max(0.0, 2 * (offLaunch - 90));
}

double ShotProbe::outerBound(const Solo& solo) const
{
    const Rules& rules = solo.parameters.rules;
    const WeaponDefinition& weapon = solo.weapon();
    const double shipSpeed = glm::length(ship.velocity);
    double outermostMount = 0;
    for (const Mount& mount : solo.hull().mounts)
        outermostMount = std::max(outermostMount, glm::length(mount.position));
    if (!usesMissile())
        return outermostMount + 1.001 * ((weapon.gun.muzzleVelocity + shipSpeed) * weapon.lifetime() +
                                         weapon.radius() + rules.target.radius);

    const MissileParameters& missile = weapon.missile;
    const double carried = shipSpeed * missile.inheritVelocity;
    const double reach = weapon.range() + carried * missile.lifetime;
    if (kind == Kind::Escape) {
        constexpr double justInside =
            1 - 1e-9; // so that rounding does not put the opponent outside the circle
        const double flown = outermostMount + reach + 2 * (missile.speed + carried) * rules.world.dt() +
                             1.001 * (missile.radius + rules.target.radius);
        return missile.needsLock ? std::min(flown, justInside * lockRangeOf(solo.hull().lockOn)) : flown;
    }
    // Proportional navigation with a low gain circles at any range. The other laws turn as hard as they can.
    const bool turnsFlatOut = missile.guidance != Guidance::Proportional && carried == 0;
    return outermostMount + (turnsFlatOut ? std::min(reach, turningDiameter(missile)) : reach);
}

} // namespace driftlab

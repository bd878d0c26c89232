#include "analysis/envelopes/shot_probe.h"

#include "math/angles.h"

#include <utility>

namespace driftlab {
namespace {

constexpr double anyDistance = 1e15; ///< u

/// A missile that has turned further than this has been past its target, and not merely toward it.
constexpr double degreesOfCircling = 200;

/// u across the tightest circle that a missile can fly at full speed.
double turningDiameter(const MissileParameters& missile)
{
    if (missile.guidance == Guidance::Direct)
        return 0;
    return missile.turnRate > 0 ? 2 * missile.speed / (missile.turnRate * radiansPerDegree) : infinity;
}

/// Whether the shot is drawing away from an opponent that can no longer get in its way.
bool shotHasPassed(const World& world)
{
    const ShotPool& shots = world.shots;
    const Body& opponent = world.bodies.front();
    return glm::dot(planar(opponent.position) - shots.position(0),
                    planar(opponent.velocity) - shots.velocity(0)) > 0;
}

} // namespace

Parameters ShotProbe::rules(const Parameters& preset) const
{
    Parameters plain = preset;
    ShipDefinition& hull = plain.player();
    hull.ship.drag = hull.ship.brake = 0;
    hull.ship.limitSpeed = false;
    hull.lockOn.radius = hull.lockOn.range = anyDistance;
    hull.lockOn.time = 0;
    GunParameters& gun = plain.gun();
    gun.fireRate = std::min(gun.fireRate, 1.0);
    gun.spread = gun.recoil = 0;
    gun.pellets = 1;
    gun.mount = GunMount::Turret;
    plain.missile().launch = usesMissile() ? Launch::Manual : Launch::Off;
    plain.missile().interval = std::max(plain.missile().interval, 1.0);
    for (WeaponDefinition& weapon : plain.weapons)
        weapon.supply = {};
    plain.rules.world.collision = Collision::Swept;
    plain.rules.polling = {.method = PollingMethod::AllPairs}; // of one pair
    return plain;
}

Scenario ShotProbe::scenario(const Parameters& preset) const
{
    TargetSpec opponent{.position = onPlane(ship.position + offset)};
    if (kind == Kind::Reach)
        opponent.velocity = onPlane(ship.velocity);
    else if (kind == Kind::Dodge)
        opponent.behaviour = Behaviour::Dodge;
    else if (kind == Kind::Escape)
        opponent.velocity = onPlane(unitOrZero(offset) * preset.rules.target.maxSpeed);
    const Trigger trigger = usesMissile() ? Trigger::Secondary : Trigger::Primary;
    return {.duration = usesMissile() ? preset.missile().lifetime : preset.gun().lifetime,
            .ship = ship,
            .targets = {opponent},
            .script = {{.aim = Aim{usesMissile() ? Aim::Mode::Heading : Aim::Mode::Lead}, .pressed = trigger},
                       {.at = preset.rules.world.dt(), .released = trigger}}};
}

ShotProbe::Result ShotProbe::fly(const Parameters& preset, TickRunner& runner) const
{
    Flight flight(rules(preset), std::make_shared<const Scenario>(scenario(preset)));
    const World& world = flight.world();
    const std::vector<Missile>& missiles = world.missiles;
    Vec3 direction = onPlane(directionOf(ship.heading));
    double radiansTurned = 0;
    do {
        runner.step(flight);
        if (!missiles.empty())
            radiansTurned += glm::distance(std::exchange(direction, missiles.front().direction),
                                           missiles.front().direction);
    } while (!missiles.empty() || (!world.shots.empty() && !shotHasPassed(world)));
    return {world.totals().hits > 0, world.clock.now(), radiansTurned / radiansPerDegree};
}

bool ShotProbe::isInZone(const Parameters& preset, TickRunner& runner) const
{
    const Result result = fly(preset, runner);
    if (kind != Kind::Circling || result.hit)
        return result.hit && kind != Kind::Circling;
    // One that expires on its way to a far opponent has not circled it.
    const double abeam = std::abs(glm::dot(offset, leftOf(directionOf(ship.heading))));
    const bool isInsideTheTurn =
        abeam > 0 && lengthSquared(offset) <= turningDiameter(preset.missile()) * abeam;
    const bool hasGoneRound =
        result.degreesTurned >
        degreesOfCircling + std::max(0.0, 2 * (std::abs(wrapDegrees(angleOf(offset) - ship.heading)) - 90));
    return isInsideTheTurn || hasGoneRound;
}

double ShotProbe::outerBound(const Parameters& preset) const
{
    const double shipSpeed = glm::length(ship.velocity);
    if (!usesMissile())
        return 1.001 * ((preset.gun().muzzleVelocity + shipSpeed) * preset.gun().lifetime +
                        preset.gun().radius + preset.rules.target.radius);

    const MissileParameters& missile = preset.missile();
    const double carried = shipSpeed * missile.inheritVelocity;
    const double reach = preset.weapons[topLevelMissile].range() + carried * missile.lifetime;
    if (kind == Kind::Escape)
        return reach + 2 * (missile.speed + carried) * preset.rules.world.dt() +
               1.001 * (missile.radius + preset.rules.target.radius);
    // Proportional navigation with a low gain circles at any range. The other laws turn as hard as they can.
    const bool turnsFlatOut = missile.guidance != Guidance::Proportional && carried == 0;
    return turnsFlatOut ? std::min(reach, turningDiameter(missile)) : reach;
}

} // namespace driftlab

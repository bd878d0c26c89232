#include "analysis/fit_scenario.h"

#include "analysis/solo.h"
#include "math/rounding.h"
#include "model/effects/ship_values.h"
#include "model/limits.h"

namespace driftlab {
namespace {

constexpr double shareOfReach = 0.5;
constexpr double shareOfShipSpeed = 0.75;
constexpr double shareOfShotSpeed = 0.5;

/// The median distance on the plane from the ship to a target or group; 0 if there is none.
double typicalDistance(const Scenario& scenario)
{
    std::vector<double> distances;
    const auto add = [&](const TargetSpec& target, Vec3 size) {
        const Vec2 origin = target.relativeTo == Anchor::Ship ? Vec2(0.0) : scenario.ship.position;
        distances.push_back(glm::length(planar(target.position) - origin) + glm::length(planar(size)) / 4);
    };
    for (const TargetSpec& target : scenario.targets)
        add(target, Vec3(0.0));
    for (const Swarm& swarm : scenario.swarms)
        add(swarm.member, swarm.scatter.size);
    for (const ShipSpec& group : scenario.ships)
        if (group.team != homeTeam)
            add({.position = onPlane(group.start.position), .relativeTo = group.relativeTo},
                group.scatter.size);
    if (distances.empty())
        return 0;
    const auto median = distances.begin() + std::ssize(distances) / 2;
    std::ranges::nth_element(distances, median);
    return *median;
}

double greatestSpeed(const Scenario& scenario)
{
    double greatest = glm::length(scenario.ship.velocity);
    for (const TargetSpec& target : scenario.targets)
        greatest = std::max(greatest, glm::length(target.velocity));
    for (const Swarm& swarm : scenario.swarms)
        greatest = std::max(greatest, glm::length(swarm.member.velocity) + swarm.scatter.speed.high);
    for (const ShipSpec& group : scenario.ships)
        greatest = std::max(greatest, glm::length(group.start.velocity) + group.scatter.speed.high);
    return greatest;
}

/// 1 where there is nothing to go by, or where the fit is good already.
double factorBetween(double present, double wanted)
{
    const double factor = wanted / present;
    return std::isnormal(factor) && std::abs(factor - 1) > 0.02 ? factor : 1;
}

/// Multiplies, keeping values short enough to read and within what a file may hold.
struct Stretch {
    double factor;

    void apply(double& value, Range valid) const
    {
        if (factor != 1)
            value = valid.clamp(roundToDigits(value * factor, 4));
    }

    template <glm::length_t Size>
    void apply(glm::vec<Size, double>& vector, Range valid) const
    {
        for (glm::length_t axis = 0; axis < Size; ++axis)
            apply(vector[axis], valid);
    }
};

/// Its first gun, or else its first missile or beam. An unarmed ship goes by the default gun.
WeaponDefinition weaponToFitTo(const Parameters& preset, const ShipDefinition& ship)
{
    for (const WeaponKind kind : {WeaponKind::Gun, WeaponKind::Missile, WeaponKind::Beam})
        if (const auto mount = preset.firstMount(ship, kind))
            return ShipValues(preset, ship).weaponOf(ship.mounts[*mount]);
    return {};
}

class Fitter {
public:
    Fitter(const Scenario& scenario, const Parameters& parameters, const ShipDefinition& ship)
        : m_origin(scenario.ship.position)
    {
        const double shotSpeed = weaponToFitTo(parameters, ship).gun.muzzleVelocity;
        const double distance = typicalDistance(scenario);
        m_distance.factor = factorBetween(distance, shareOfReach * fightingRangeOf(parameters, ship));
        m_speed.factor =
            factorBetween(greatestSpeed(scenario), std::min(shareOfShipSpeed * ship.ship.cruisingSpeed(),
                                                            shareOfShotSpeed * shotSpeed));
        // The preset's radius stays unless it is out of all proportion, as the default is in a tiny game.
        const double fitted = distance * m_distance.factor;
        if (fitted > 0 && !Range{fitted / 1000, fitted / 5}.contains(parameters.rules.target.radius))
            m_standInRadius = limits::radius.clamp(roundToDigits(fitted / 50, 2));
    }

    void fit(ShipStart& ship) const { fitVelocity(ship.velocity); }

    void fit(ShipSpec& group) const
    {
        group.start.position = fitPlace(group.start.position, group.relativeTo);
        fit(group.start);
        fit(group.scatter);
    }

    void fit(TargetSpec& target) const
    {
        target.position = Vec3(fitPlace(planar(target.position), target.relativeTo), target.position.z);
        m_distance.apply(target.position.z, limits::coordinate);
        fitVelocity(target.velocity);
        if (target.radius)
            m_distance.apply(*target.radius, limits::radius);
        else
            target.radius = m_standInRadius;
        if (target.splits > 0)
            m_speed.apply(target.splitSpeed, limits::speed);
        if (target.staysFor) // it should still get as far as it did
            Stretch{m_distance.factor / m_speed.factor}.apply(*target.staysFor, limits::period);
    }

    void fit(Swarm& swarm) const
    {
        fit(swarm.member);
        fit(swarm.scatter);
    }

    void fit(Barrage& barrage) const
    {
        barrage.position = fitPlace(barrage.position, Anchor::World);
        fit(barrage.scatter);
    }

    /// Its gravity bends a path as much as it did.
    void fit(Obstacle& obstacle) const
    {
        obstacle.position = fitPlace(obstacle.position, Anchor::World);
        m_distance.apply(obstacle.radius, limits::radius);
        Stretch{m_speed.factor * m_speed.factor / m_distance.factor}.apply(obstacle.gravity, limits::gravity);
    }

private:
    void fit(Scatter& scatter) const
    {
        m_distance.apply(scatter.size, limits::extent);
        m_speed.apply(scatter.speed.low, limits::speed);
        m_speed.apply(scatter.speed.high, limits::speed);
    }

    template <typename Vec>
    void fitVelocity(Vec& velocity) const
    {
        m_speed.apply(velocity, limits::velocity);
        if (glm::length(velocity) > limits::speed.high)
            velocity = limitLength(velocity, 0.999 * limits::speed.high);
    }

    /// Scales about the ship, which stays where it is.
    Vec2 fitPlace(Vec2 position, Anchor anchor) const
    {
        if (m_distance.factor == 1)
            return position;
        const Vec2 origin = anchor == Anchor::Ship ? Vec2(0.0) : m_origin;
        Vec2 offset = position - origin;
        m_distance.apply(offset, {-infinity, infinity});
        return glm::clamp(origin + offset, limits::coordinate.low, limits::coordinate.high);
    }

    Vec2 m_origin;
    Stretch m_distance{1};
    Stretch m_speed{1};
    std::optional<double> m_standInRadius;
};

} // namespace

double fightingRangeOf(const Parameters& preset, const ShipDefinition& ship)
{
    const WeaponDefinition weapon = weaponToFitTo(preset, ship);
    const bool needsLock = weapon.kind == WeaponKind::Missile && weapon.missile.needsLock;
    return needsLock ? std::min(weapon.range(), lockRangeOf(ship.lockOn)) : weapon.range();
}

Scenario fitToShip(Scenario scenario, const Parameters& preset, const ShipDefinition& ship)
{
    const Fitter fitter(scenario, preset, ship);
    fitter.fit(scenario.ship);
    for (ShipSpec& group : scenario.ships)
        fitter.fit(group);
    for (TargetSpec& target : scenario.targets)
        fitter.fit(target);
    for (Swarm& swarm : scenario.swarms)
        fitter.fit(swarm);
    for (Barrage& barrage : scenario.barrages)
        fitter.fit(barrage);
    for (Obstacle& obstacle : scenario.obstacles)
        fitter.fit(obstacle);
    return scenario;
}

} // namespace driftlab

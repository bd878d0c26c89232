#include "analysis/duels/why/tactic.h"

#include "math/angles.h"
#include "math/rounding.h"

#include <numeric>

namespace driftlab {
namespace {

Vec2 offsetToEnemy(const World& world, const Ship& ship, const Body& enemy)
{
    return world.arena.offset(ship.motion.position, planar(enemy.position));
}

/// From 0 for dead ahead to 180 for dead astern.
double degreesOffTheNose(const Ship& ship, Vec2 offset)
{
    return std::abs(wrapDegrees(angleOf(offset, ship.motion.heading) - ship.motion.heading));
}

} // namespace

void TacticTally::noteMotion(const World& world, const Ship& ship, const Body& enemy)
{
    constexpr double turnedAway = 100; // degrees off the nose
    const Vec2 offset = offsetToEnemy(world, ship, enemy);
    const Vec2 toward = unitOrZero(offset);
    const double closing = glm::dot(ship.motion.velocity, toward);
    const double across = glm::dot(ship.motion.velocity, leftOf(toward));
    m_sums[Samples] += 1;
    m_sums[TurnedAway] += degreesOffTheNose(ship, offset) > turnedAway ? 1 : 0;
    m_sums[Cruising] += world.definitionOf(ship).ship.cruisingSpeed();
    m_sums[closing > 0 ? Closing : Backing] += std::abs(closing);
    m_sums[Across] += std::abs(across);
    m_sums[EnemyRadial] += std::abs(glm::dot(planar(enemy.velocity), toward));

    // In a pass, the distance falls to under half and then more than doubles.
    const double distance = glm::length(offset);
    Track& track = m_tracks[ship.number];
    track.swept += across;
    track.farthest = std::max(track.farthest, distance);
    if (distance < track.nearest.value_or(track.farthest / 2)) {
        track.nearest = distance;
    } else if (track.nearest && distance > std::max(2 * *track.nearest, track.farthest / 3)) {
        m_sums[Passes] += 1;
        track = {.farthest = distance, .swept = track.swept};
    }
}

void TacticTally::noteFiring(const World& world, const Ship& ship, std::uint32_t source, const Body& enemy)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const Mount& mount = definition.mounts[world.mountOf(source)];
    const WeaponDefinition& weapon = world.weaponOf(ship, mount);
    const Vec2 offset = offsetToEnemy(world, ship, enemy);
    const double damage = weapon.damage() * (weapon.kind == WeaponKind::Beam ? world.clock.dt() : 1);
    if (damage == 0 || mount.triggerWith(weapon) == Trigger::PointDefence)
        return;
    m_fireByDistance[roundToDigits(glm::length(offset), 2)] += damage;

    if (definition.ship.steering == Steering::Nose && weapon.isAimed() && mount.arcWith(weapon) < 360) {
        const auto bearing = static_cast<std::size_t>(std::lround(degreesOffTheNose(ship, offset) / 90));
        m_fireByBearing[bearing] += damage;
    }
}

void TacticTally::add(const TacticTally& duel)
{
    std::ranges::transform(m_sums, duel.m_sums, m_sums.begin(), std::plus());
    std::ranges::transform(m_fireByBearing, duel.m_fireByBearing, m_fireByBearing.begin(), std::plus());
    for (const auto& [distance, damage] : duel.m_fireByDistance)
        m_fireByDistance[distance] += damage;
    for (const auto& [ship, track] : duel.m_tracks) {
        m_sums[Around] += std::abs(track.swept);
        ++m_tracksAdded;
    }
}

ObservedTactic::Course TacticTally::course() const
{
    using enum ObservedTactic::Course;
    constexpr double idling = 0.1;       // of its cruising speed
    constexpr double fewestPasses = 1;   // in a duel
    constexpr double mostlyAcross = 1.3; // times its speed toward and away
    constexpr double oneWayRound = 0.6;  // of its speed across
    const double radial = m_sums[Closing] + m_sums[Backing];
    if (radial + m_sums[Across] <= idling * m_sums[Cruising] || m_sums[Cruising] == 0)
        return StaysPut;
    // The enemy's passes change the distance too, so this side must do its share of the coming and going.
    if (m_sums[Passes] >= fewestPasses * m_tracksAdded && radial > 0.8 * m_sums[EnemyRadial] &&
        std::min(m_sums[Closing], m_sums[Backing]) > radial / 5)
        return MakesPasses;
    if (m_sums[Across] > mostlyAcross * radial)
        return m_sums[Around] > oneWayRound * m_sums[Across] ? Circles : Weaves;
    return m_sums[Backing] > m_sums[Closing] ? BacksAway : ClosesIn;
}

double TacticTally::distanceBelow(double shareOfFire) const
{
    double left = 0;
    for (const auto& [distance, damage] : m_fireByDistance)
        left += shareOfFire * damage;
    for (const auto& [distance, damage] : m_fireByDistance)
        if (left -= damage; left <= 0)
            return distance;
    return 0;
}

ObservedTactic TacticTally::tactic() const
{
    constexpr double often = 0.25; // of its time
    ObservedTactic tactic{.course = course(), .launchesFighters = m_sums[Fighters] > 0};
    if (m_fireByDistance.empty())
        return tactic;
    tactic.firingDistances = Range{distanceBelow(0.2), distanceBelow(0.8)};
    const std::ptrdiff_t most = std::ranges::max_element(m_fireByBearing) - m_fireByBearing.begin();
    double allFire = 0;
    for (const auto& [distance, damage] : m_fireByDistance)
        allFire += damage;
    if (std::reduce(m_fireByBearing.begin(), m_fireByBearing.end()) < allFire / 2)
        return tactic; // its turrets or missiles do most
    tactic.firesFrom = static_cast<ObservedTactic::Bearing>(most);
    tactic.turnsAwayBetweenShots = tactic.firesFrom == ObservedTactic::Bearing::Ahead &&
                                   tactic.course != ObservedTactic::Course::MakesPasses &&
                                   m_sums[TurnedAway] > often * m_sums[Samples];
    return tactic;
}

} // namespace driftlab

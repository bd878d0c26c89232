#pragma once

#include "control/pilot/pilot_settings.h"
#include "control/pilot/tactics/coarse_math.h"
#include "sim/world.h"

#include <array>

namespace driftlab {

/// The way from a muzzle to where the enemy will be, roughly.
struct Lead {
    float path = 0;    ///< u that the projectile flies by its own speed; huge if it never gets there
    float seconds = 0; ///< of flight
    float angle = 0;   ///< degrees to the left of the line of sight
};

/// `receding` and `crossing` are the enemy's speeds away and to the left, less what the projectile inherits.
/// `slowness` is 1 over its own speed.
inline Lead leadFor(float distance, float receding, float crossing, float slowness)
{
    const float sine = clamped(crossing * slowness, -1, 1);
    const float gain = std::sqrt(1 - sine * sine) - receding * slowness;
    const float path = distance / greatest(std::abs(sine) < 1 ? gain : 0, 1e-3F);
    return {path, path * slowness, degreesPerRadian * sine * (1 + 0.25F * sine * sine)};
}

/// The enemy's fire at a ship, as that ship's missiles meet it. They fly down the line of fire, unless that
/// line turns while they are on the way.
struct StrayFire {
    /// The share of the missiles' worth that is left. `sweep` is the degrees by which the line turns.
    float survival(float distance, float sweep) const
    {
        const float spread = pilotSettings.strayFireSpread + std::abs(sweep);
        return spread / (spread + chosen(distance < reach, kills, 0));
    }

    float kills = 0; ///< lethal shots that each missile would meet, if they spread over one degree
    float reach = 0; ///< u, of the weapon that fires the most of those
};

/// Mounts of one weapon that point the same way, as a pilot judges them against one enemy.
struct Battery {
    /// The share of its damage that lands. `swerve` is the enemy's sideways acceleration that the aim does
    /// not allow for, in u/s^2.
    float hitChance(Lead lead, float swerve) const
    {
        // A miss distance that is normally distributed, against a target this wide.
        const float blindFor = lead.seconds + delay;
        const float evaded = evadable * swerve * blindFor * blindFor / 2;
        const float scattered = scatter * lead.path;
        constexpr float halfPi = 1.5708F;
        return greatest(1 - fading * lead.path, 0) * chosen(lead.path > alwaysSeenWithin, seenShare, 1) *
               bestChance * radii /
               std::sqrt(radii * radii + halfPi * (evaded * evaded + scattered * scattered) + tiny);
    }

    /// Degrees to either side of `angle` in which it can hit.
    float halfArcFor(Lead lead) const { return least(halfArc + steering * lead.seconds, 180); }

    /// Degrees from the heading at which it points while the aim is dead ahead.
    float angleWhenAimedAhead() const { return angle - clamped(angle, -halfArc, halfArc); }

    /// From a still ship, at a still enemy's centre.
    float reach() const { return least(range, farthest); }

    std::uint32_t mount = 0; ///< the first of them
    std::uint32_t weapon = 0;
    float count = 1;
    float countTogether = 1; ///< with those of the weapon that point elsewhere, but can bear at the same time

    float angle = 0;    ///< degrees from the heading
    float halfArc = 0;  ///< degrees
    float steering = 0; ///< degrees/s by which a missile mends a bad start
    float tracking = 0; ///< degrees/s at which the mounts can follow the enemy

    float slowness = 0; ///< s/u; 0 for a beam
    float inherit = 0;  ///< share of the ship's velocity
    float range = 0;    ///< u of path, the radii included
    float nearest = 0;  ///< u; a lock or a missile's turn may need this distance
    float farthest = 0; ///< u; a lock may end here

    float radii = 0;         ///< u, of the enemy and the projectile
    float scatter = 0;       ///< radians of standard deviation
    float delay = 0;         ///< s by which the aim is out of date
    float evadable = 1;      ///< 0 if it homes
    float bestChance = 1;    ///< of a hit
    float fading = 0;        ///< share of its damage that is lost with each u of path
    bool followsAim = false; ///< it is a gun or a beam that the pilot points
    bool isDefence = false;  ///< it is point defence, or lays mines
    bool isRam = false;      ///< it stands for the hull itself, and has no mount

    float alwaysSeenWithin = huge; ///< u, of an enemy that can cloak
    float seenShare = 1;           ///< of the time, for one that is farther off

    float firingRate = 0; ///< projectiles a second
    float damageRate = 0; ///< that the enemy loses a second if all hit
    float drain = 0;      ///< energy a second
    float burst = 0;      ///< s of fire that it stores up while it waits, as a loaded gun does

    StrayFire strayFire;
};

/// The enemy that an armament is judged against.
struct Victim {
    std::uint32_t body = noBody;
    const Ship* ship = nullptr; ///< null for a target. It may be a copy of the world's, with other values
    double shield = 0;          ///< that it has left
    bool isOneself = false;     ///< the pilot then knows when its cloak will run
};

/// The batteries that a ship can still use against one enemy, its main weapon first.
class Armament {
public:
    /// More than this many add little to a plan, so the weakest are left out of it. They still fire.
    static constexpr std::size_t mostBatteries = 6;

    Armament() = default;
    Armament(const World& world, const Ship& ship, const Victim& enemy);

    std::span<const Battery> batteries() const { return std::span(m_batteries).first(m_count); }
    bool empty() const { return m_count == 0; }
    /// Past the last, one that asks nothing of the hull and reaches nothing.
    const Battery& operator[](std::size_t index) const
    {
        static constexpr Battery none{.halfArc = 180};
        return index < m_count ? m_batteries[index] : none;
    }
    /// The first with that weapon, or null.
    const Battery* find(std::uint32_t weapon) const;

    /// If the `enemy` outranges the main weapon, the first that is safely beyond the enemy's reach, and that
    /// keeps up more than `leastDamageRate`, takes its place. The ship's full fire is then that one's alone.
    void leadWithReach(const Armament& enemy, float leastDamageRate);
    /// Whether a plan may count on it. After leadWithReach(), a shorter one would only lure the ship in.
    bool countsOn(const Battery& battery) const { return battery.reach() >= m_leastReach; }

    /// Of the main weapon; 0 if there is none.
    float reach() const { return m_batteries.front().reach(); }
    /// Of all the batteries, as far as energy allows in the long run.
    float damageRate() const { return m_damageRate; }
    /// For each u/s of closing speed.
    float ramDamagePerSpeed() const { return m_ramDamagePerSpeed; }

private:
    /// Of any battery that does a fair share of the damage.
    float longestReach() const;

    std::array<Battery, mostBatteries> m_batteries{};
    std::size_t m_count = 0;
    float m_energyRegen = 0; ///< a second
    float m_damageRate = 0;
    float m_ramDamagePerSpeed = 0;
    float m_leastReach = 0; ///< u
};

} // namespace driftlab

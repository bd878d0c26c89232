#pragma once

#include "sim/world.h"

#include <map>

namespace driftlab {

/// What a side did in its duels, as someone who watched them would put it.
struct ObservedTactic {
    enum class Course : std::uint8_t { StaysPut, ClosesIn, BacksAway, Circles, Weaves, MakesPasses };
    enum class Bearing : std::uint8_t { Ahead, Broadside, Astern };

    Course course = Course::StaysPut;
    std::optional<Range>
        firingDistances; ///< u, for the middle three fifths of its fire; none if it never fired
    Bearing firesFrom = Bearing::Ahead; ///< of main weapons that the hull has to be turned for
    bool turnsAwayBetweenShots = false;
    bool launchesFighters = false;
};

/// Sums of how a side's ships moved and fired beside their nearest enemies, in one duel or in many.
class TacticTally {
public:
    void noteMotion(const World& world, const Ship& ship, const Body& enemy);
    void noteFiring(const World& world, const Ship& ship, std::uint32_t source, const Body& enemy);
    void noteFighter() { m_sums[Fighters] += 1; }

    /// Adds a duel that is over.
    void add(const TacticTally& duel);

    /// Of the duels that were added.
    ObservedTactic tactic() const;

private:
    /// One ship in one duel.
    struct Track {
        double farthest = 0;           ///< u, since its last pass
        std::optional<double> nearest; ///< u, once it has come in to half of that
        double swept = 0;              ///< its speeds around the enemy, counter-clockwise less clockwise
    };

    // Each but the first four adds up speeds, one for each sample.
    enum Sum : std::uint8_t {
        Samples,
        TurnedAway,
        Passes,
        Fighters,
        Cruising,
        Closing,
        Backing,
        Across,
        Around,
        EnemyRadial,
        Sums
    };

    ObservedTactic::Course course() const;
    double distanceBelow(double shareOfFire) const;

    std::array<double, Sums> m_sums{};
    std::array<double, 3> m_fireByBearing{};   ///< damage
    std::map<double, double> m_fireByDistance; ///< damage, by distance to two digits
    std::map<std::uint32_t, Track> m_tracks;   ///< by ship
    double m_tracksAdded = 0;
};

} // namespace driftlab

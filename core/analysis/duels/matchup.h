#pragma once

#include "model/scenario/scenario.h"

#include <memory>

namespace driftlab {

/// What a pilot on `auto` may settle on in practice: a fixed style, or `auto` with a tendency.
struct KeptStyle {
    PilotStyle style = PilotStyle::Brawl;
    double range = 1; ///< share of the ship's reach
    Tendency tendency = Tendency::None;
};

/// By side.
using KeptStyles = std::array<std::optional<KeptStyle>, 2>;

/// The ships on one side of a duel.
struct DuelSide {
    static constexpr Range counts{1, 100};

    std::uint32_t ship = 0; ///< its place among the preset's
    int count = 1;
    bool isPutOnAuto = false; ///< whatever style its pilot has
    Id skill;                 ///< in place of its pilot
    std::optional<KeptStyle> keptStyle;
};

using DuelSides = std::array<DuelSide, 2>;

/// An endless series of duels between two sides. Duels 2k and 2k + 1 share a seed, with the sides swapped.
class Matchup {
public:
    /// With no `seconds`, the time limit is many times what the pair needs to close and kill.
    Matchup(const Parameters& preset, const DuelSides& sides, std::uint64_t seed,
            std::optional<double> seconds = {});

    /// Only what flies: the rules, each side's ship in order, and all that they carry and launch.
    const Parameters& preset() const { return *m_preset; }
    const ShipDefinition& shipOf(std::size_t side) const { return m_preset->ships[side]; }
    int countOf(std::size_t side) const { return m_sides[side].count; }
    KeptStyles keptStyles() const { return {m_sides[0].keptStyle, m_sides[1].keptStyle}; }
    std::uint64_t seed() const { return m_seed; }

    /// In seconds. It is 0 if neither side can ever destroy the other.
    double timeLimit() const { return m_timeLimit; }

    /// Whether a side's weapons would destroy the other's ship, if they all hit.
    bool canDestroyItsEnemy(std::size_t side) const;

    /// It flies the same in the preset that the matchup was made from.
    Scenario scenarioOf(std::size_t duel) const;

    /// The team that a side is in that duel's scenario.
    static Team teamOf(std::size_t side, std::size_t duel)
    {
        return side == duel % 2 ? homeTeam : targetTeam;
    }

    // The same matchup with one difference.
    Matchup withSeed(std::uint64_t seed) const { return {*m_preset, m_sides, seed, m_seconds}; }
    Matchup onAuto(std::size_t side) const;
    Matchup withKeptStyles(const KeptStyles& styles) const; ///< for all of each side
    Matchup reversed() const { return {*m_preset, {m_sides[1], m_sides[0]}, m_seed, m_seconds}; }

    /// The second side is `factor` times as tough beside the first. It gains the factor's root and the first
    /// loses it, so that the fight stays about as long. The factor is rounded to three digits, so that the
    /// duels do not depend on the last bit of whatever gave it.
    Matchup withSecondToughened(double factor) const;

    /// A hash of all that the results depend on, whichever side is named first. Names and costs are not in
    /// it.
    std::uint64_t fingerprint() const;

    /// True for one of the two orders of a pair, so that both can share their results.
    bool isReversed() const { return m_fingerprints[0] > m_fingerprints[1]; }
    bool isMirrored() const { return m_fingerprints[0] == m_fingerprints[1]; }

private:
    double usualTimeLimit() const;

    std::shared_ptr<const Parameters> m_preset;
    DuelSides m_sides; ///< their ships are places in m_preset
    std::uint64_t m_seed;
    std::optional<double> m_seconds;
    std::array<std::uint64_t, 2> m_fingerprints; ///< by side
    double m_distance;                           ///< u between the sides, where the arena has room
    double m_timeLimit;
};

/// A seed to search on, so that what is found can be reported on `seed` itself.
std::uint64_t searchSeed(std::uint64_t seed);

/// The fewest ships whose costs are within a tenth of each other. None if a side would need too many.
std::optional<std::array<int, 2>> countsAtEqualCost(double firstCost, double secondCost);

/// The longest reach of a ship's weapons, as far as their shots get in the first seconds of flight. A shot
/// that lives for minutes, such as a mine, is not aimed at anything so far away.
double practicalReach(const Parameters& preset, const ShipDefinition& ship);

} // namespace driftlab

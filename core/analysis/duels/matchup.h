#pragma once

#include "model/scenario/scenario.h"

#include <memory>

namespace driftlab {

inline constexpr std::array movingStyles{PilotStyle::Brawl, PilotStyle::Kite, PilotStyle::Orbit,
                                         PilotStyle::Joust};

/// The ships on one side of a duel.
struct DuelSide {
    static constexpr Range counts{1, 100};

    std::uint32_t ship = 0; ///< its place among the preset's
    int count = 1;
    std::vector<double> styles; ///< how often each of `movingStyles` is flown; empty for the pilot's own
};

using DuelSides = std::array<DuelSide, 2>;

/// An endless series of duels between two sides. Duels 2k and 2k + 1 share a seed, with the sides swapped.
class Matchup {
public:
    /// With no `seconds`, the time limit is many times what the pair needs to close and kill.
    Matchup(std::shared_ptr<const Parameters> preset, DuelSides sides, std::uint64_t seed,
            std::optional<double> seconds = {});

    const Parameters& preset() const { return *m_preset; }
    const DuelSides& sides() const { return m_sides; }
    const ShipDefinition& shipOf(std::size_t side) const { return m_preset->ships[m_sides[side].ship]; }
    std::uint64_t seed() const { return m_seed; }

    /// In seconds. It is 0 if neither side can ever destroy the other.
    double timeLimit() const { return m_timeLimit; }

    Scenario scenarioOf(std::size_t duel) const;

    /// The team that a side is in that duel's scenario.
    static Team teamOf(std::size_t side, std::size_t duel)
    {
        return side == duel % 2 ? homeTeam : targetTeam;
    }

    /// The same ships under the same time limit.
    Matchup with(DuelSides sides, std::uint64_t seed) const
    {
        return {m_preset, std::move(sides), seed, m_seconds};
    }

    /// A hash of all that the results depend on, whichever side is named first. Names and costs are not in
    /// it.
    std::uint64_t fingerprint() const;

    /// True for one of the two orders of a pair, so that both can share their results.
    bool isReversed() const { return m_fingerprints[0] > m_fingerprints[1]; }

private:
    double usualTimeLimit() const;

    std::shared_ptr<const Parameters> m_preset;
    DuelSides m_sides;
    std::uint64_t m_seed;
    std::optional<double> m_seconds;
    std::array<std::uint64_t, 2> m_fingerprints; ///< by side
    double m_distance;                           ///< u between the sides, where the arena has room
    double m_timeLimit;
};

/// A seed to search on, so that what is found can be reported on `seed` itself.
std::uint64_t searchSeed(std::uint64_t seed);

/// The fewest ships, up to twelve a side, whose costs are within a tenth of each other, or else the nearest.
std::array<int, 2> countsAtEqualCost(double firstCost, double secondCost);

} // namespace driftlab

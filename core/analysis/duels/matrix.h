#pragma once

#include "analysis/duels/edge.h"
#include "model/effects/ship_values.h"

#include <map>

namespace driftlab {

/// The best pilots are those of the style `auto`.
enum class Pilots : std::uint8_t { Own, Best };

/// How the ships of a roster are to meet.
struct DuelTerms {
    static constexpr double usualMargin = 0.05;
    static constexpr Range margins{0.005, 0.5};

    bool atEqualCost = false; ///< else one against one
    Pilots pilots = Pilots::Own;
    std::uint64_t seed = 1;
    double margin = usualMargin; ///< that each score is to be known within
    Id skill;                    ///< of both sides, in place of their pilots

    DuelTerms within(double other) const { return {atEqualCost, pilots, seed, other, skill}; }
    DuelTerms forSearch() const { return {atEqualCost, pilots, searchSeed(seed), margin, skill}; }

    bool operator==(const DuelTerms&) const = default;
};

/// Two places in a lineup.
struct ShipPair {
    std::size_t first = 0;
    std::size_t second = 0;

    ShipPair reversed() const { return {second, first}; }

    auto operator<=>(const ShipPair&) const = default;
};

/// Of two places in the preset. None if they are to meet at equal cost, and a side would need too many ships
/// for that.
std::optional<Matchup> matchupOf(const Parameters& preset, std::array<std::uint32_t, 2> ships,
                                 const DuelTerms& terms);

/// The places of the named ships, with the player's if it is wanted or if they are fewer than two. Those that
/// a bay launches fight as part of their carriers, and are left out if two others remain.
std::vector<std::uint32_t> rosterOf(const Parameters& preset, bool withPlayer = false);

/// The same for those who leave an unused Player out of sight, even if one ship is then alone.
std::vector<std::uint32_t> shownRosterOf(const Parameters& preset, bool withPlayer = false);

/// The places of the ships that have the tag.
std::vector<std::uint32_t> shipsTagged(const Parameters& preset, const Id& tag);

/// A preset, and the ships of it that are to meet.
struct Lineup {
    /// With the ships of rosterOf().
    static Lineup of(Parameters preset, bool withPlayer = false);

    /// With those that have the tag in their place, unless it is empty.
    Lineup tagged(const Id& tag) const
    {
        return tag.empty() ? *this : Lineup{preset, shipsTagged(*preset, tag)};
    }

    std::size_t size() const { return ships.size(); }
    const ShipDefinition& operator[](std::size_t place) const { return preset->ships[ships[place]]; }

    /// With its parts.
    double costOf(std::size_t place) const { return driftlab::costOf(*preset, (*this)[place]); }

    /// The same ships with other values.
    Lineup with(std::span<const Setting> settings) const;

    std::optional<Matchup> matchup(ShipPair pair, const DuelTerms& terms) const
    {
        return matchupOf(*preset, {ships[pair.first], ships[pair.second]}, terms);
    }

    /// For each ship, its place in `other`, if it is there with the same values, equipment and rules.
    std::vector<std::optional<std::size_t>> unchangedPlacesIn(const Lineup& other) const;

    std::shared_ptr<const Parameters> preset;
    std::vector<std::uint32_t> ships; ///< places in the preset
};

/// Each pair of that many ships, once.
std::vector<ShipPair> allPairs(std::size_t ships);

/// Which pairs to find the edge of. Each choice takes more duels than the one before.
enum class Edges : std::uint8_t { None, Untouchable, All };

/// What is known of one pair, for its first ship.
struct PairResult {
    PairResult reversed() const;

    std::optional<DuelScore> score; ///< none for a pair that is left out
    std::optional<Edge> edge;
    Edges edgesSought = Edges::None;

    bool operator==(const PairResult&) const = default;
};

/// The rivals that a ship scores most and least against.
struct Matchups {
    std::size_t best = 0;
    std::size_t worst = 0;
};

/// Each ship's result against each other. It holds only the pairs that have been flown, so a large roster's
/// is small until they have.
class ScoreMatrix {
public:
    ScoreMatrix() = default;
    explicit ScoreMatrix(std::size_t ships) : m_size(ships) {}

    std::size_t size() const { return m_size; }
    std::size_t pairCount() const { return m_size > 0 ? m_size * (m_size - 1) / 2 : 0; }
    bool isComplete() const { return m_results.size() == pairCount(); }

    /// None for a ship against itself, and for a pair that is still to be flown.
    std::optional<PairResult> resultOf(ShipPair pair) const;

    /// Likewise, and none for a pair that is left out.
    std::optional<DuelScore> at(std::size_t row, std::size_t column) const
    {
        return resultOf({row, column}).value_or(PairResult{}).score;
    }

    /// Each pair once, with the lower place first.
    const std::map<ShipPair, PairResult>& results() const { return m_results; }

    /// It serves for both orders of the pair.
    void set(ShipPair pair, const PairResult& result);

    /// Against the others that it meets, once all are flown. The pairs share their seeds, so their errors are
    /// taken to add up.
    std::optional<Estimate> meanScore(std::size_t ship) const;

    /// The ships by their mean scores, from the strongest down. Those with none yet come last.
    std::vector<std::size_t> ranking() const;

    /// Among the pairs that have been flown.
    std::optional<Matchups> matchupsOf(std::size_t ship) const;

    bool operator==(const ScoreMatrix&) const = default;

private:
    std::size_t m_size = 0;
    std::map<ShipPair, PairResult> m_results;
};

// These throw TickCancelled.
PairResult flyPair(const Lineup& lineup, ShipPair pair, const DuelTerms& terms, DuelCache& cache,
                   const JobContext& job, Edges edges = Edges::None);
ScoreMatrix flyMatrix(const Lineup& lineup, std::span<const ShipPair> pairs, const DuelTerms& terms,
                      DuelCache& cache, const JobContext& job, Edges edges = Edges::None);

} // namespace driftlab

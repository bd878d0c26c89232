#pragma once

#include "analysis/duels/matchup.h"
#include "jobs/job_context.h"
#include "sim/events.h"

namespace driftlab {

struct Ship;
struct World;

/// For the first side. Each is worth its number of half points.
enum class DuelResult : std::uint8_t { Loss, Draw, Win };

/// Why a duel was drawn. After all but the first, both sides still have ships.
enum class DrawCause : std::uint8_t {
    BothDie,
    Harmless,   ///< neither has a weapon that can destroy the other
    Exhausted,  ///< neither can fire any more
    Recovery,   ///< time ran out, and most of the damage had been made good
    TooFewHits, ///< time ran out otherwise
};

struct DuelOutcome {
    DuelResult result = DuelResult::Draw;
    std::uint32_t ticks = 0;              ///< until the last ship died, or else until the end
    DrawCause cause = DrawCause::BothDie; ///< only of a draw
    float lead = 0; ///< from -1 to 1: by how much the first side has lost less of its hull and shield

    DuelOutcome reversed() const
    {
        return {static_cast<DuelResult>(2 - static_cast<int>(result)), ticks, cause, -lead};
    }

    bool operator==(const DuelOutcome&) const = default;
};

using DuelOutcomes = std::vector<DuelOutcome>;

/// For those who want more of a duel than its outcome.
struct DuelObserver {
    std::function<void(const World&, const Events&)> afterTick; ///< and once before the first
    std::function<void(const World&)> atEnd;
};

/// The ships that a duel is between. Those that their bays launch do not keep it going.
std::span<const Ship> duellistsIn(const World& world);

/// Flies until a side has no ships, nothing can fire any more, or the time is up. Shots that are on their way
/// to a ship are still waited for, but not those that merely lie about. Throws TickCancelled.
DuelOutcome flyDuel(const Matchup& matchup, std::size_t duel, const JobContext& job,
                    const DuelObserver& observer = {});

} // namespace driftlab

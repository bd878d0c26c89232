#pragma once

#include "analysis/duels/matchups/style_record.h"

namespace driftlab {

struct RaceEntries {
    std::vector<KeptStyle> styles;      ///< for the first side
    std::vector<KeptStyle> laterStyles; ///< likewise, but only if one of those ever scores
    std::vector<KeptStyle> answers;     ///< for the second side
};

/// The style that scores most for the first side once the second has chosen its best answer, and that answer.
/// None if the plain matchup, with no styles, does about as well. Neither side gains by running out the
/// clock.
///
/// Duels go only to what might still move that score by the share `tolerance`, so a style that is plainly
/// worse costs four, and one good answer rules it out. Throws TickCancelled.
std::optional<KeptStyles> raceStyles(const RaceEntries& entries, const FlyStyles& fly, double tolerance,
                                     const JobContext& job);

} // namespace driftlab

#pragma once

#include "links/merge.h"
#include "model/scenario/scenario.h"

// Keeps a scenario's waves and the designer's sheet of them alike. It is a three-way merge of whole rows.
// Everything here throws Refusal.
namespace driftlab {

/// What a pull or a push comes to.
struct WaveExchange {
    Scenario scenario;
    /// The waves, from 0, that both sides have changed. If there are any, nothing else is done.
    std::vector<std::size_t> conflicts;
    std::size_t taken = 0;   ///< waves that the sheet has changed, added or removed
    std::size_t written = 0; ///< likewise, of those that a push has put in the sheet
    std::size_t kept = 0;    ///< those that a pull has left unpushed
    QStringList unlinked;    ///< the headings that the sheet lacks for what the waves hold
};

/// The scenario with the sheet's waves, and linked to it.
Scenario linkedToSheet(Scenario scenario, const QString& path, const Parameters& preset);

/// Either way it takes the sheet's changes. A push also writes the scenario's, to their own cells, and leaves
/// every other byte. If it `overwrites`, the side that it comes from wins everywhere.
WaveExchange exchangeWaves(const Scenario& scenario, const Parameters& preset, Direction direction,
                           bool overwrites);

/// What happened, in a sentence or two.
QString describe(const WaveExchange& exchange);

} // namespace driftlab

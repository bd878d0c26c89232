#pragma once

#include "analysis/fit/trace_fit.h"
#include "model/preset.h"

#include <QString>

#include <map>

// What a fit means for a preset and its links.
namespace driftlab {

/// A new scale for a link, with which the game's number gives the fitted value. Without it, a push would
/// change a game that already flies as the preset does.
struct Rescaling {
    Key parameter;
    double number = 0; ///< in the game, while the trace was flown
    double scale = 1;
    bool isPlain = false; ///< a change of units, such as 60 for frames; otherwise it is merely as measured
};

/// The game's number for each linked parameter.
using GameNumbers = std::map<Key, double>;

/// One for each link that the fit shows to be out of scale. A link that is not among the `flown` is taken to
/// have had the number that was last pulled.
std::vector<Rescaling> rescalingsFor(const Preset& preset, const TraceFit& fit,
                                     const GameNumbers& flown = {});

/// A linked value that is all but what its link gives becomes exactly that, so that it is nothing to push.
Preset withFit(Preset preset, const TraceFit& fit, const GameNumbers& flown = {});

/// Whole sentences: how close the model is, or where it fails.
QString verdictOn(const TraceFit& fit);

/// Why fitTrace() gave nothing.
QString noFlightText();

} // namespace driftlab

#pragma once

#include "math/statistics.h"
#include "model/scenario/cast.h"
#include "model/table/key.h"

namespace driftlab {

class MetricEvaluator;

/// Whom a metric of duels sets the ship against.
enum class Rivals : std::uint8_t { None, Opponent, Roster };

/// All that the product knows about one outcome. The panel, goals, sweeps and the command line walk these.
struct MetricSpec {
    std::string_view key;
    Estimate (*measure)(MetricEvaluator&); ///< throws NoValue
    const char* label;
    const char* unit = ""; ///< none for a share, from 0 to 1
    const char* help;
    std::string_view
        knobKeys; ///< the rows of the numbers that bear on it, the aptest first, with spaces between
    bool dependsOnMounts = false; ///< so their places, angles and arcs are knobs too
    bool needsScenario = false;
    bool countsEveryWeapon = false; ///< and not only the first gun and the first missile
    bool isTally = false;           ///< a count or a sum for the whole run, which keeps a comparison honest
    Rivals rivals = Rivals::None;
    bool isOfOneWave = false; ///< the cast says which

    bool isOfDuels() const { return rivals != Rivals::None; }

    /// Whether it is flown over many seeds, and so is costly and has an interval.
    bool isSampled() const { return needsScenario || isOfDuels(); }

    bool isShare() const { return *unit == '\0'; }
    /// The numbers of the preset that bear on it for the cast's player, the aptest first. In a fight that is
    /// all of the player's, the opponent's and their weapons'.
    std::vector<Key> knobs(const Parameters& preset, const Cast& cast = {}) const;

    /// As goals and the command line spell it for that ship, as in `corvette:top_speed` or
    /// `score:kestrel:corvette`, or for that wave, as in `cleared:3`.
    std::string keyFor(const Cast& cast) const;

    /// The place in allMetrics().
    std::size_t index() const;
};

/// The outcomes of one ship, alone or in a scenario.
std::span<const MetricSpec> metricTable();

/// Those, and then the metrics of duels and of waves.
std::span<const MetricSpec> allMetrics();

/// Null if there is no such key.
const MetricSpec* findMetric(std::string_view key);

} // namespace driftlab

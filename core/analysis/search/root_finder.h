#pragma once

#include "math/statistics.h"

#include <cstdint>
#include <functional>
#include <map>

namespace driftlab {

/// Whether an estimate already tells the search what it needs: that the value is surely off the target, or
/// else the value itself to within the search's `margin`.
using IsEnough = std::function<bool(const Estimate&)>;

/// A function of one number, which may have no value in places. One that averages samples may stop drawing
/// them as soon as `isEnough`, and is then cheap far from a root.
using NoisyFunction = std::function<std::optional<Estimate>(double at, const IsEnough& isEnough)>;

struct RootSearch {
    enum class Seek : std::uint8_t {
        Root,     ///< goes on past a place where the function jumps over the target
        Crossing, ///< stops at the first place where it reaches the target or jumps over it
        Edges,    ///< finds every place where it enters or leaves the target
    };

    Seek seek = Seek::Root;
    Range target;
    double start = 0;

    // In the function's units.
    double tolerance = 0; ///< a value this near the target is a root
    double precision = 0; ///< a bracket is narrowed until a value is this near
    double margin = 0;    ///< the narrowest interval that is asked of the function; 0 if it is exact

    // A bracket is also left alone after so many steps, or once it is this narrow.
    int mostSteps = 40;
    double resolution = 0;
    double relativeResolution = 0; ///< a share of the place itself

    /// If set, it gives the place to try instead of `at`, such as a round number within `slack` of it.
    std::function<double(double at, double slack)> snap;
};

/// Looks for where a function meets a target, by bracketing. The function may be noisy, jump or turn back. It
/// is evaluated at most once at each place, and what it throws passes through.
class RootFinder {
public:
    enum class Side : std::uint8_t { NoValue, Below, Within, Above };

    struct Sample {
        double at = 0;
        Side side = Side::NoValue;
        double error = 0;    ///< how far the value is from the target; infinite if there is none
        bool isSure = false; ///< noise cannot have put it on this side
    };

    /// Evaluates the function at the start.
    RootFinder(NoisyFunction function, RootSearch search);

    /// Steps away from the start through the places `above` and `below` it by turns, and narrows each bracket
    /// that it finds. So it finds the root nearest to the start first.
    void walk(std::span<const double> above, std::span<const double> below);

    /// After a walk, looks where the function came near the target and turned back, since it may have reached
    /// it between two steps. Each such place gets up to `steps` evaluations.
    void searchTurningPoints(int steps);

    /// After a walk, adds a step halfway between each two that reach into `span`.
    void halveSteps(Range span);

    Sample sampleAt(double at);

    /// The nearest to the target. Of an exact function's samples that are on it, the nearest to the start.
    const Sample& best() const { return m_best; }
    bool hasRoot() const { return m_best.error <= m_search.tolerance; }
    /// Whether there are samples both below and above the target.
    bool hasCrossed() const;

    /// By place.
    const std::map<double, Sample>& samples() const { return m_samples; }
    /// From the first to the last of each run of samples that are within the target, in rising order.
    std::vector<Range> stretchesWithin() const;

private:
    bool isDone() const;
    bool isSurelyOff(const Estimate& estimate) const;
    bool isBetter(const Sample& sample) const;
    bool needsNarrowing(const Sample& near, const Sample& far) const;
    double snapped(double at, double slack) const;
    void narrow(const Sample& near, const Sample& far, int step = 0);
    void descend(Sample low, Sample middle, Sample high, int steps);

    NoisyFunction m_function;
    RootSearch m_search;
    std::map<double, Sample> m_samples;
    std::vector<Sample> m_steps; ///< those of the walk, by place
    Sample m_best;
};

/// Values to try on the way from `start` to `end`, by factors of two, with none but `end` under `smallest`.
std::vector<double> ladder(double start, double end, double smallest);

} // namespace driftlab

#pragma once

#include "analysis/fit/trace.h"

#include <span>

namespace driftlab::fitting {

/// The way from one row of a trace to the next.
struct Step {
    int ticks = 1;          ///< more where rows were dropped
    double dt = 0;          ///< s, of each of them
    bool isSkipped = false; ///< something other than steering moved the ship, or held it

    double seconds() const { return ticks * dt; }

    bool operator==(const Step&) const = default;
};

/// A trace, with what can be told about it before any ship is tried. The trace must outlive it.
struct Recording {
    /// It needs two rows at least, which differ in time.
    explicit Recording(const Trace& trace);

    /// At least 1.
    std::size_t stepsIn(double seconds) const;

    /// How many rows it takes to tell a velocity to within this share of `speed`, in spite of the noise.
    int rowsToTellVelocity(double share) const;

    std::span<const TraceRow> rows;
    std::vector<Step> steps; ///< each leads to the row at its place, so the first is skipped
    double tickRate = 0;     ///< Hz
    double noise = 0;        ///< u, the standard deviation of a coordinate
    double speed = 0;        ///< u/s that is usual in this flight
};

/// The value that this share of them lie below, or 0 if there are none.
double quantileOf(std::vector<double> values, double share);

} // namespace driftlab::fitting

#pragma once

#include "math/range.h"

#include <cmath>

namespace driftlab {

/// A way along a range, evenly or by equal factors.
struct Scale {
    Range range;
    bool logarithmic = false; ///< only for a range above 0

    /// Exact at both ends.
    double at(double share) const
    {
        if (!logarithmic || share == 0 || share == 1)
            return std::lerp(range.low, range.high, share);
        return std::exp(std::lerp(std::log(range.low), std::log(range.high), share));
    }

    double shareOf(double value) const
    {
        if (range.width() == 0)
            return 0;
        return logarithmic ? std::log(value / range.low) / std::log(range.high / range.low)
                           : (value - range.low) / range.width();
    }

    bool operator==(const Scale&) const = default;
};

} // namespace driftlab

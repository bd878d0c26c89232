#pragma once

#include "model/parameters.h"

#include <QString>

namespace driftlab {

/// One way in which two presets differ, worded for the screen.
struct Difference {
    QString name;
    QString now; ///< without its unit, for which a table has no room
    QString other;
    QString toolTip;
    QString unit; ///< of a number
};

struct Differences {
    std::vector<Difference> listed;
    std::size_t omitted = 0;
};

/// What only one has or what they put together differently, and then the values that differ; `most` in all.
Differences differencesBetween(const Parameters& now, const Parameters& other, std::size_t most);

/// What it takes to replay a flight that began with `start`. Empty if that is the `present` preset.
QString startingValuesNote(const Parameters& start, const Parameters& present);

} // namespace driftlab

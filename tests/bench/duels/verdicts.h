#pragma once

#include "formats/json/json.h"

#include <QStringList>

namespace driftlab::bench {

/// Runs the two tests of a verdict on each roster, which is a preset's path or the seed of a random one.
/// Each side of a duel has `groupSize` ships.
Json judgeVerdicts(const QStringList& rosters, int groupSize);

} // namespace driftlab::bench

#pragma once

#include "formats/json/json.h"

#include <QStringList>

namespace driftlab::bench {

/// Runs the two tests of a verdict on each roster, which is a preset's path or the seed of a random one.
Json judgeVerdicts(const QStringList& rosters);

} // namespace driftlab::bench

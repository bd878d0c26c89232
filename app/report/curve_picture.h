#pragma once

#include "analysis/waves/difficulty.h"

#include <QString>

namespace driftlab {

/// SVG of the share who clear each wave, with a line for each skill. `before` may be null, and is dashed.
QString curvePicture(const Difficulty& after, const Difficulty* before);

} // namespace driftlab

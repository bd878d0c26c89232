#pragma once

#include "model/editing/removal.h"

#include <QStringList>

namespace driftlab {

/// Says what a removal takes with it, a line for each kind of use. `before` and `after` are the preset's
/// values on either side of it.
QStringList describeUses(const Uses& uses, const Parameters& before, const Parameters& after);

} // namespace driftlab

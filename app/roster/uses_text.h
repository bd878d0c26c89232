#pragma once

#include "model/editing/removal.h"

#include <QStringList>

namespace driftlab {

/// Says what a removal takes with it, a line for each kind of use. `before` is the preset's values from
/// before it.
QStringList describeUses(const Uses& uses, const Parameters& before);

} // namespace driftlab

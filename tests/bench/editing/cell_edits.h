#pragma once

#include "formats/json/json.h"

namespace driftlab::bench {

/// What the edit of one cell costs the window in an imported roster of 1,000 ships, against one of ten: the
/// time until the table shows it, the time with the next frame too, and the memory that its undo step holds.
Json raceCellEdits();

} // namespace driftlab::bench

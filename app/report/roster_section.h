#pragma once

#include "report/report.h"

namespace driftlab {

/// Who beats whom, as markup. Empty for fewer than two ships.
QString rosterSection(const Report& report);

} // namespace driftlab

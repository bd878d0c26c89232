#pragma once

#include "model/trigger.h"

#include <QString>

#include <span>

namespace driftlab {

/// Fills in the template of an exported file. `{{all triggers}}` becomes their names. A line with any other
/// placeholder, such as `var {{name}} = false`, is written once for each trigger that can be held.
QString withTriggers(QString text, std::span<const TriggerSpec> triggers);

} // namespace driftlab

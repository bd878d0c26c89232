#pragma once

#include "formats/refusal.h"
#include "model/parameters.h"

// Ships' tags as text.
namespace driftlab {

/// With commas between them. Each counts once, in any letter case. Throws Refusal.
std::vector<Id> tagsIn(const QString& text);

/// The one that some ship of the preset has. Throws Refusal.
Id tagNamed(const QString& text, const Parameters& preset);

} // namespace driftlab

#pragma once

#include "import/import_source.h"

namespace driftlab {

/// Where no row has a mapped field any more, maps the new field that has taken its place: the one that holds
/// the numbers that were last pulled, or else one whose name means the same. Returns a warning for each such
/// field, whether or not it has found another.
QStringList followRenamedFields(Import& import, const ImportSource& source, const Preset& preset);

} // namespace driftlab

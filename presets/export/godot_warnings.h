#pragma once

#include <QString>

namespace driftlab {

/// A Godot 4 script that loads even where the project has made errors of its warnings about untyped code.
/// `folder` is in that project, or in none, and need not exist. One that is older than 4.4 has no way to say
/// so, and its scripts stay as they are.
QString excusedFromWarnings(QString script, const QString& folder);

} // namespace driftlab

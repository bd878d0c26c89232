#pragma once

#include <QString>

namespace driftlab {

/// The fields that keep a script from firing until another object, such as a shop or a pickup, changes them.
/// Each is false or -1 in the code. `code` is as GameScript::code() gives it.
QStringList locksIn(const QString& code);

} // namespace driftlab

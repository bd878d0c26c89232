#pragma once

#include <QRegularExpression>

namespace driftlab {

/// A pattern for code as GameScript::code() gives it, in any letter case. These words stand for:
/// - NUMBER: a number, which is a group.
/// - FIELD: one of the script's own fields, whose name is a group.
/// - NAME: the field `name`, with whatever it is reached through.
/// - DELTA: the length of the frame.
/// - OWN: the start of a statement about that object, up to the member that it sets or calls.
/// - PLACE, VELOCITY: such a member, or one axis of it.
/// - STEP: the start of a move by some distance, up to that distance.
QRegularExpression codePattern(std::string_view pattern, const QString& name = {});

} // namespace driftlab

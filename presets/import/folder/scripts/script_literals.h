#pragma once

#include "import/folder/game_node.h"

#include <map>

namespace driftlab {

/// Adds the numbers that stand in a script's functions, where a common way of writing shows what they are
/// for. They can be read but not linked. `code` is as GameScript::code() gives it.
void addLiterals(GameNode& defaults, const QString& code, const FolderFile& file);

/// The numbers other than 0 that it gives its fields as its object is made. They cannot be linked either.
std::vector<GameValue> setUpValuesIn(const QString& code, const FolderFile& file);

/// By field: the other field that it is given as its object is made.
std::map<std::string, std::string> setUpCopiesIn(const QString& code);

/// Counted from 1.
int lineAt(qsizetype place, const QString& code);

} // namespace driftlab

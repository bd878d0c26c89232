#pragma once

#include "import/recipe/field_formula.h"

// Finds what a name in a formula means. Each gives null if the scope has no such value.
namespace driftlab {

const GameValue* findNumber(const std::string& name, const FormulaScope& scope);
const GameValue* findText(const std::string& name, const FormulaScope& scope);

/// The greatest number whose name ends with these words.
const GameValue* findLargest(const std::string& ending, const FormulaScope& scope);

/// Whether there is a text of that name, or a number other than 0.
bool isThere(const std::string& name, const FormulaScope& scope);

} // namespace driftlab

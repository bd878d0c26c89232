#pragma once

#include "import/finding/found_roster.h"
#include "import/game/row_design.h"

namespace driftlab {

/// By place in the roster. It evaluates the recipe's formulas, and puts a stand-in of the game's own scale in
/// place of each value that matters and that they do not give. Files are within the folder.
std::vector<RowDesign> designsOf(const FoundRoster& roster, const ImportRecipe& recipe, const Game& game,
                                 const JobContext& job);

/// The mass or speed of the design that the formula's value is yet to be scaled by.
double factorFor(const FieldFormula& formula, const RowDesign& design);

/// A ship's own value, with what its parts add and multiply.
double totalOf(std::string_view row, const Found& ship, const RowDesign& design,
               std::span<const RowDesign> designs);

} // namespace driftlab

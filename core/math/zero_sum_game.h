#pragma once

#include <vector>

namespace driftlab {

/// What the player of the rows gains from each pair of choices. The player of the columns loses as much.
using Payoffs = std::vector<std::vector<double>>;

/// How often to pick each row so that the worst reply gains least. Rows that are the same share alike.
std::vector<double> bestMix(const Payoffs& payoffs);

} // namespace driftlab

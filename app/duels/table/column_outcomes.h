#pragma once

#include "live/matrix_flyer.h"
#include "table/roster_model.h"

namespace driftlab {

using ColumnOutcomes = std::map<const MetricSpec*, RosterModel::Outcomes>;

/// Those of the columns that take measuring but no duels, for some ships. Throws TickCancelled.
ColumnOutcomes measureColumns(std::span<const RosterColumn> columns, const Parameters& preset,
                              std::span<const std::uint32_t> ships, const JobContext& job);

/// Of the ships that have one so far.
RosterModel::Outcomes meanScoresOf(const MatrixFlyer& matrix);

} // namespace driftlab

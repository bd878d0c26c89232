#include "duels/table/column_outcomes.h"

#include "analysis/metrics/metric_evaluator.h"
#include "model/editing/dependencies.h"

namespace driftlab {

ColumnOutcomes measureColumns(std::span<const RosterColumn> columns, const Parameters& preset,
                              std::span<const std::uint32_t> ships, const JobContext& job)
{
    ColumnOutcomes outcomes;
    const std::uint32_t opponent = preset.findShip(opponentId).value_or(0);
    for (const std::uint32_t ship : ships) {
        const Id& id = preset.ships[ship].id;
        // An evaluator copies its preset, which in a large roster would take longer than measuring.
        MetricEvaluator evaluator(excerptOf(preset, std::array{ship, opponent}), {.cast = {id}}, job);
        for (const RosterColumn& column : columns)
            if (column.metric != nullptr && !column.metric->isSampled())
                outcomes[column.metric][id] = evaluator.measure(*column.metric).value;
    }
    return outcomes;
}

RosterModel::Outcomes meanScoresOf(const MatrixFlyer& matrix)
{
    RosterModel::Outcomes scores;
    for (std::size_t ship = 0; ship < matrix.lineup().size(); ++ship)
        if (const std::optional<Estimate> mean = matrix.scores().meanScore(ship))
            scores[matrix.lineup()[ship].id] = mean->value;
    return scores;
}

} // namespace driftlab

#pragma once

#include "analysis/metrics/metric_evaluator.h"
#include "formats/json/json.h"

#include <QString>

namespace driftlab {

/// One side of a before-and-after table.
struct MeasuredPreset {
    QString name;
    Parameters parameters;
    std::vector<Measurement> measurements; ///< by place in metricTable()
};

/// The parameters and the metrics that differ.
Json comparisonJson(const MeasuredPreset& before, const MeasuredPreset& after);
QString comparisonMarkdown(const MeasuredPreset& before, const MeasuredPreset& after);

/// A number, or null.
Json valueJson(const Measurement& measurement);

} // namespace driftlab

#pragma once

#include "analysis/parameter_sweep.h"
#include "formats/text/csv_file.h"

namespace driftlab {

/// A row for each cell of a sweep: its values, its metric, and for trials the ends of the interval.
class SweepCsv {
public:
    /// The plan must outlive it. All of it throws Refusal.
    SweepCsv(const QString& path, const SweepPlan& plan);

    /// `cells` are in the plan's order. One with no value leaves its metric empty.
    void save(std::span<const Measurement> cells);

private:
    const SweepPlan* m_plan;
    CsvFile m_file;
};

} // namespace driftlab

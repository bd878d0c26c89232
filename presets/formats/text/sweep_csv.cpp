#include "formats/text/sweep_csv.h"

namespace driftlab {
namespace {

std::vector<std::string> columnsOf(const SweepPlan& plan)
{
    std::vector<std::string> columns;
    for (const Setting& setting : plan.settingsAt(0))
        columns.push_back(setting.key.text());
    columns.push_back(plan.metric->keyFor(plan.trials.cast));
    if (plan.metric->isSampled())
        columns.insert(columns.end(), {"low", "high"});
    return columns;
}

} // namespace

SweepCsv::SweepCsv(const QString& path, const SweepPlan& plan) : m_plan(&plan), m_file(path, columnsOf(plan))
{
}

void SweepCsv::save(std::span<const Measurement> cells)
{
    for (std::size_t index = 0; const Measurement& cell : cells) {
        std::vector<double> row;
        std::ranges::transform(m_plan->settingsAt(index++), std::back_inserter(row), &Setting::value);
        row.push_back(cell.value.value_or(infinity));
        if (const Range interval = cell.interval.value_or(Range{infinity, infinity});
            m_plan->metric->isSampled())
            row.insert(row.end(), {interval.low, interval.high});
        m_file.addRow(row);
    }
    m_file.commit();
}

} // namespace driftlab

#include "cli/commands.h"

#include "cli/progress.h"
#include "formats/preset/comparison.h"

namespace driftlab::cli {

ExitStatus MetricsCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const TrialPlan plan = trials.load(loaded);
    const std::vector<Measurement> measurements =
        MetricEvaluator(loaded.preset.parameters, plan, Progress(console).job()).measureAll();

    Json result{{"metrics", Json::object()}, {"reasons", Json::object()}, {"intervals", Json::object()}};
    std::vector<QStringList> rows;
    for (const MetricSpec& metric : metricTable()) {
        const Measurement& measurement = measurements[metric.index()];
        const std::string key(metric.key);
        result["metrics"][key] = valueJson(measurement);
        if (measurement.reason != nullptr)
            result["reasons"][key] = measurement.reason;
        if (measurement.interval)
            result["intervals"][key] = {measurement.interval->low, measurement.interval->high};
        rows.push_back({cell(metric.key), cell(metric.unit), describe(measurement)});
    }
    if (console.json) {
        console.print(result);
        return ExitStatus::Done;
    }
    console.printTable(rows);
    if (plan.scenario && plan.leavesShipCoasting())
        console.printTable({{},
                            {QCoreApplication::translate(
                                "MetricsText", "In these trials the ship coasts and fires by auto-aim, since "
                                               "the scenario has no script and no pilot for it.")}});
    return ExitStatus::Done;
}

} // namespace driftlab::cli

#include "report/report.h"

namespace driftlab {
namespace {

bool hasShipsFor(const TrialPlan& plan, const Parameters& parameters)
{
    return parameters.findShip(plan.cast.typeFor(playerId)) &&
           parameters.findShip(plan.cast.typeFor(opponentId));
}

ReportSide measureSide(const ReportRequest& request, const Parameters& parameters, Edges edges,
                       const std::shared_ptr<DuelCache>& duels, const JobContext& job)
{
    ReportSide side{.outcomes = std::vector<Measurement>(metricTable().size()),
                    .lineup = Lineup::of(parameters)};
    if (hasShipsFor(request.trials, parameters)) {
        side.outcomes = MetricEvaluator(parameters, request.trials, job).measureAll();
        if (request.trials.scenario)
            side.flight = traceFlight(parameters, request.trials, job);
        if (request.trials.scenario && !request.trials.scenario->waves.empty())
            side.difficulty = measureDifficulty(parameters, request.trials, skillIds({}), job);
    }
    for (Criterion goal : request.goals) {
        goal.trials.duels = duels;
        side.goals.push_back(hasShipsFor(goal.trials, parameters)
                                 ? measureFor({&goal, 1}, parameters, job).front()
                                 : Measurement{});
    }
    if (side.lineup.size() <= Report::mostShipsInMatrix)
        side.matrix = flyMatrix(side.lineup, allPairs(side.lineup.size()), request.terms, *duels, job, edges);
    return side;
}

} // namespace

Report measureReport(ReportRequest request, const std::shared_ptr<DuelCache>& duels, const JobContext& job)
{
    Report report{.request = std::move(request)};
    report.present = measureSide(report.request, report.request.parameters, Edges::Untouchable, duels, job);
    if (const auto& earlier = report.request.earlier)
        report.earlier = measureSide(report.request, earlier->parameters, Edges::None, duels, job);
    return report;
}

} // namespace driftlab

#include "report/report.h"
#include "model/editing/built_ins.h"

namespace driftlab {
namespace {

bool hasShipsFor(const TrialPlan& plan, const Parameters& parameters)
{
    return parameters.findShip(plan.cast.typeFor(playerId)) &&
           parameters.findShip(plan.cast.typeFor(opponentId));
}

/// A large roster is judged by mean scores, each of which rests on many pairs.
DuelTerms termsFor(const Lineup& lineup, const DuelTerms& terms)
{
    constexpr std::size_t mostShipsKnownExactly = 12;
    constexpr double roughMargin = 0.15;
    return lineup.size() > mostShipsKnownExactly ? terms.within(roughMargin) : terms;
}

ReportSide measureSide(const ReportRequest& request, const Parameters& parameters, Edges edges,
                       const std::shared_ptr<DuelCache>& duels, const JobContext& job)
{
    const Lineup all{std::make_shared<const Parameters>(parameters), shownRosterOf(parameters)};
    ReportSide side{.outcomes = std::vector<Measurement>(metricTable().size()),
                    .lineup = all.tagged(request.tag)};
    if (request.isAboutOneShip() && hasShipsFor(request.trials, parameters)) {
        side.outcomes = MetricEvaluator(parameters, request.trials, job.quietly()).measureAll();
        if (request.trials.scenario)
            side.flight = traceFlight(parameters, request.trials, job.quietly());
        if (request.trials.scenario && !request.trials.scenario->waves.empty())
            side.difficulty = measureDifficulty(parameters, request.trials, skillIds({}), job.part(0, 2));
    }
    for (Criterion goal : request.goals) {
        goal.trials.duels = duels;
        side.goals.push_back(hasShipsFor(goal.trials, parameters)
                                 ? measureFor({&goal, 1}, parameters, job.quietly()).front()
                                 : Measurement{});
    }
    if (side.lineup.size() <= Report::mostShipsInMatrix)
        side.matrix =
            flyMatrix(side.lineup, allPairs(side.lineup.size()), termsFor(side.lineup, request.terms), *duels,
                      side.difficulty.curves.empty() ? job : job.part(1, 2), edges);
    return side;
}

} // namespace

bool ReportRequest::isAboutOneShip() const
{
    const std::uint32_t ship = parameters.findShip(trials.cast.typeFor(playerId)).value_or(0);
    return trials.scenario || !isUnusedBuiltIn(parameters, DefinitionKind::Ship, ship);
}

Report measureReport(ReportRequest request, const std::shared_ptr<DuelCache>& duels, const JobContext& job)
{
    Report report{.request = std::move(request)};
    const auto& earlier = report.request.earlier;
    report.present = measureSide(report.request, report.request.parameters, Edges::Untouchable, duels,
                                 job.part(0, earlier ? 2 : 1));
    if (earlier)
        report.earlier = measureSide(report.request, earlier->parameters, Edges::None, duels, job.part(1, 2));
    return report;
}

} // namespace driftlab

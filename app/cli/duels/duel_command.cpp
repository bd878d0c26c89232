#include "cli/duels/duel_commands.h"

#include "analysis/duels/duel_report.h"
#include "cli/progress.h"
#include "formats/files.h"
#include "formats/preset/parameter_values.h"
#include "math/rounding.h"
#include "model/limits.h"

namespace driftlab::cli {
namespace {

struct DuelText {
    Q_DECLARE_TR_FUNCTIONS(DuelText)
};

constexpr int usualDuels = 400;
constexpr Range duelCounts{1, 1'000'000};

Json shareJson(std::optional<double> share)
{
    return share ? Json(*share) : Json();
}

Json sideJson(const Matchup& matchup, std::size_t side, const SideReport& report)
{
    Json damage = Json::object();
    for (const auto& [weapon, dealt] : report.damage)
        damage[matchup.preset().weapons[weapon].id.text()] = dealt;
    Json json{{"ship", matchup.shipOf(side).id.text()},
              {"count", matchup.sides()[side].count},
              {"hull_left", report.hullLeft},
              {"hit_rate", shareJson(report.hitRate)},
              {"in_reach_share", report.inReachShare},
              {"starved_share", report.starvedShare},
              {"shot_down_share", shareJson(report.shotDownShare)},
              {"damage", damage}};
    for (std::size_t style = 0; const double share : matchup.sides()[side].styles)
        json["styles"]
            [findParameter("pilot.style")->choices[static_cast<std::size_t>(movingStyles[style++])].keyword] =
                share;
    return json;
}

void printReport(const Console& console, const Matchup& matchup, const DuelReport& report)
{
    const DuelScore& score = report.score;
    console.printTable(
        {{DuelText::tr("score"), describe(score)},
         {DuelText::tr("duels"),
          DuelText::tr("%1 won, %2 drawn, %3 lost").arg(score.wins).arg(score.draws).arg(score.losses)},
         {DuelText::tr("median time"), DuelText::tr("%1 s").arg(cell(report.medianSeconds))},
         {}});

    std::vector<QStringList> rows{{QString()},
                                  {DuelText::tr("hull left")},
                                  {DuelText::tr("hit rate")},
                                  {DuelText::tr("time in reach")},
                                  {DuelText::tr("out of energy")},
                                  {DuelText::tr("missiles shot down")},
                                  {DuelText::tr("damage a duel")}};
    for (std::size_t side = 0; const SideReport& own : report.sides) {
        const auto shareText = [](std::optional<double> share) {
            return share ? percent(*share) : QStringLiteral("-");
        };
        QStringList damage;
        for (const auto& [weapon, dealt] : own.damage)
            damage += cell(matchup.preset().weapons[weapon].id.text()) + u' ' + cell(roundToDigits(dealt, 3));
        const QStringList column{cell(matchup.shipOf(side++).id.text()),
                                 percent(own.hullLeft),
                                 shareText(own.hitRate),
                                 percent(own.inReachShare),
                                 percent(own.starvedShare),
                                 shareText(own.shotDownShare),
                                 damage.join(QStringLiteral(", "))};
        for (qsizetype row = 0; row < column.size(); ++row)
            rows[row] += column[row];
    }
    console.printTable(rows);
}

} // namespace

ExitStatus DuelCommand::execute(const Console& console) const
{
    const auto parameters = std::make_shared<const Parameters>(preset.load().preset.parameters);
    DuelSides sides{{{shipArgument(ships[0], *parameters, "A")}, {shipArgument(ships[1], *parameters, "B")}}};
    if (counts)
        for (std::size_t side = 0; const QString& part : twoPartsOf(*counts, u',', "--counts", "N,M"))
            sides[side++].count = parseCount(part, DuelSide::counts, "--counts");
    const int seeds =
        ((count ? parseCount(QString::fromStdString(*count), duelCounts, "--duels") : usualDuels) + 1) / 2;

    std::vector<std::pair<int, QString>> wanted;
    for (const std::string& save : saves) {
        const auto [number, path] = twoPartsOf(save, u'=', "--save", "K=FILE");
        wanted.emplace_back(parseCount(number, {0, 2.0 * seeds - 1}, "--save"), path);
    }

    const DuelTerms terms = duels.terms();
    Matchup matchup(
        parameters, sides, terms.seed,
        seconds ? std::optional(parseNumber(QString::fromStdString(*seconds), limits::time, "--seconds"))
                : std::nullopt);
    Progress progress(console, parseThreads(duels.threads));
    if (terms.pilots == Pilots::Best)
        matchup = withBestStyles(matchup, OpenCache(duels).duels(), progress.job());
    for (const auto& [number, path] : wanted) {
        Scenario scenario = matchup.scenarioOf(number);
        scenario.name = DuelText::tr("Duel %1").arg(number).toStdString();
        saveFile(path, scenario);
    }

    const DuelReport report = reportOn(matchup, seeds, progress.job());
    if (console.json)
        console.print(
            {{"duels", report.score.duels()},
             {"wins", report.score.wins},
             {"losses", report.score.losses},
             {"draws", report.score.draws},
             {"score", report.score.value},
             {"interval", intervalJson(report.score.interval)},
             {"median_seconds", report.medianSeconds},
             {"time_limit", matchup.timeLimit()},
             {"sides", {sideJson(matchup, 0, report.sides[0]), sideJson(matchup, 1, report.sides[1])}}});
    else
        printReport(console, matchup, report);
    return ExitStatus::Done;
}

} // namespace driftlab::cli

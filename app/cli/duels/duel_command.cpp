#include "cli/duels/duel_commands.h"

#include "analysis/duels/practice.h"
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

Json sideJson(const Matchup& matchup, std::size_t side, const SideReport& report, const Prospects& prospects,
              Pilots pilots)
{
    Json damage = Json::object();
    for (const auto& [weapon, dealt] : report.damage)
        damage[matchup.preset().weapons[weapon].id.text()] = dealt;
    Json abilities = Json::object();
    for (const auto& [effect, share] : report.abilityShares)
        abilities[matchup.preset().effects[effect].id.text()] = share;
    Json json{{"ship", matchup.shipOf(side).id.text()},
              {"count", matchup.countOf(side)},
              {"tactic", tacticText(report.tactic).toStdString()},
              {"hull_left", report.hullLeft},
              {"hit_rate", shareJson(report.hitRate)},
              {"in_reach_share", report.inReachShare},
              {"starved_share", report.starvedShare},
              {"shot_down_share", shareJson(report.shotDownShare)},
              {"damage", damage},
              {"ram_damage", report.ramDamage},
              {"ability_share", abilities}};
    if (pilots == Pilots::Best)
        json["styles"] = {{"auto", 1}};
    if (const std::optional<DuelScore>& score = prospects.onAuto[side])
        json["score_on_auto"] = score->value;
    return json;
}

Json edgeJson(const Matchup& matchup, const std::optional<Edge>& edge)
{
    Json json{{"edge", edge ? Json(edge->value) : Json()},
              {"edge_interval", edge ? intervalJson(edge->interval) : Json()},
              {"untouchable", edge && edge->isUntouchable()}};
    if (edge && edge->cause) {
        const std::size_t winner = edge->value > 1 ? 0 : 1;
        json["cause"] = causeText(*edge->cause, cell(matchup.shipOf(winner).id.text()),
                                  cell(matchup.shipOf(1 - winner).id.text()))
                            .toStdString();
    }
    return json;
}

void printReport(const Console& console, const Matchup& matchup, const DuelReport& report,
                 const Prospects& prospects)
{
    const DuelScore& score = report.score;
    std::vector<QStringList> summary{
        {DuelText::tr("score"), describe(score)},
        {DuelText::tr("duels"), tallyText(score)},
        {DuelText::tr("median time"), DuelText::tr("%1 s").arg(cell(report.medianSeconds))}};
    if (const std::optional<Edge>& edge = prospects.edge)
        summary.push_back(
            {DuelText::tr("edge"), DuelText::tr("%1 (%2)").arg(edgeText(*edge), edgeIntervalText(*edge))});
    summary.emplace_back();
    console.printTable(summary);

    std::vector<QStringList> rows{{QString()},
                                  {DuelText::tr("hull left")},
                                  {DuelText::tr("hit rate")},
                                  {DuelText::tr("time in reach")},
                                  {DuelText::tr("out of energy")},
                                  {DuelText::tr("missiles shot down")},
                                  {DuelText::tr("damage a duel")}};
    for (std::size_t side = 0; const SideReport& own : report.sides) {
        const auto shareText = [](std::optional<double> share) {
            return share ? percentText(*share) : QStringLiteral("-");
        };
        QStringList damage;
        for (const auto& [weapon, dealt] : own.damage)
            damage += cell(matchup.preset().weapons[weapon].id.text()) + u' ' + cell(roundToDigits(dealt, 3));
        if (own.ramDamage > 0)
            damage += DuelText::tr("ramming %1").arg(cell(roundToDigits(own.ramDamage, 3)));
        const QStringList column{cell(matchup.shipOf(side++).id.text()),
                                 percentText(own.hullLeft),
                                 shareText(own.hitRate),
                                 percentText(own.inReachShare),
                                 percentText(own.starvedShare),
                                 shareText(own.shotDownShare),
                                 damage.join(QStringLiteral(", "))};
        for (qsizetype row = 0; row < column.size(); ++row)
            rows[row] += column[row];
    }
    console.printTable(rows);
    printSentences(console, storyOf(matchup, report) + prospectsText(matchup, prospects));
}

} // namespace

ExitStatus DuelCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const Parameters& parameters = loaded.preset.parameters;
    DuelSides sides{{{shipArgument(ships[0], parameters, "A")}, {shipArgument(ships[1], parameters, "B")}}};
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

    const DuelTerms terms = duels.terms(loaded.cast);
    for (DuelSide& side : sides) {
        side.isPutOnAuto = terms.pilots == Pilots::Best;
        side.skill = terms.skill;
    }
    const Matchup plain(
        parameters, sides, terms.seed,
        seconds ? std::optional(parseNumber(QString::fromStdString(*seconds), limits::time, "--seconds"))
                : std::nullopt);
    const unsigned threads = parseThreads(duels.threads);
    DuelCache cache;
    const Matchup matchup = afterPractice(plain, cache, Progress(console, threads).job());
    for (const auto& [number, path] : wanted) {
        Scenario scenario = matchup.scenarioOf(number);
        scenario.name = DuelText::tr("Duel %1").arg(number).toStdString();
        saveFile(path, scenario);
    }

    const DuelReport report = reportOn(matchup, seeds, Progress(console, threads).job());
    Prospects prospects;
    if (wantsEdge) {
        cache.keep(matchup, report.outcomes);
        prospects = prospectsOf(matchup, report.score, terms.margin, cache,
                                Progress(console, threads).job().quietly());
    }
    if (!console.json) {
        printReport(console, matchup, report, prospects);
        return ExitStatus::Done;
    }

    Json json{{"duels", report.score.duels()},
              {"wins", report.score.wins},
              {"losses", report.score.losses},
              {"draws", report.score.draws},
              {"score", report.score.value},
              {"interval", intervalJson(report.score.interval)},
              {"stalemate", report.score.isStalemate()},
              {"median_seconds", report.medianSeconds},
              {"time_limit", matchup.timeLimit()}};
    if (report.score.isStalemate())
        json["cause"] = causeText(report.score.drawCause).toStdString();
    if (wantsEdge)
        json.update(edgeJson(matchup, prospects.edge));
    for (std::size_t side = 0; side < 2; ++side)
        json["sides"].push_back(sideJson(matchup, side, report.sides[side], prospects, terms.pilots));
    console.print(json);
    return ExitStatus::Done;
}

} // namespace driftlab::cli

#include "cli/duels/duel_commands.h"

#include "cli/progress.h"
#include "formats/text/csv_file.h"
#include "text/waves/skill_text.h"

namespace driftlab::cli {
namespace {

struct MatrixText {
    Q_DECLARE_TR_FUNCTIONS(MatrixText)
};

/// Shards may count from 0 or from 1, since N of N is 0 of N.
std::vector<ShipPair> pairsOfShard(const std::vector<ShipPair>& pairs, const std::string& shard)
{
    const auto [index, count] = twoPartsOf(shard, u'/', "--shard", "I/N");
    const int shards = parseCount(count, {1, 1'000'000}, "--shard N");
    std::vector<ShipPair> own;
    for (std::size_t pair = parseCount(index, {0, static_cast<double>(shards)}, "--shard I") % shards;
         pair < pairs.size(); pair += shards)
        own.push_back(pairs[pair]);
    return own;
}

/// A matrix that has been flown, in each of the forms that it is given in.
struct MatrixAnswer {
    Json toJson(std::size_t duelsFlown) const;
    std::vector<QStringList> scoreTable() const;
    std::vector<QStringList> edgeTable() const;
    void write(CsvFile& file) const;

    std::string id(std::size_t ship) const { return lineup[ship].id.text(); }

    /// A ship is level with itself. `figure` is given each other pair's result, which is empty if it was not
    /// flown.
    template <typename Figure>
    Json gridOf(const Json& onDiagonal, Figure figure) const
    {
        Json grid = Json::array();
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            Json& line = grid.emplace_back(Json::array());
            for (std::size_t column = 0; column < matrix.size(); ++column)
                line.push_back(row == column ? onDiagonal
                                             : figure(matrix.resultOf({row, column}).value_or(PairResult{})));
        }
        return grid;
    }

    template <typename Figure>
    Json scoreGrid(double onDiagonal, Figure figure) const
    {
        return gridOf(onDiagonal, [figure](const PairResult& result) {
            return result.score ? Json(std::invoke(figure, *result.score)) : Json();
        });
    }

    Json idsOf(ShipPair pair) const { return idsOf(std::array{pair.first, pair.second}); }

    Json idsOf(std::span<const std::size_t> ships) const
    {
        Json ids = Json::array();
        for (const std::size_t ship : ships)
            ids.push_back(id(ship));
        return ids;
    }

    Lineup lineup;
    ScoreMatrix matrix;
    Findings findings; ///< of a shard, only those of single pairs
    bool hasEdges = false;
};

Json MatrixAnswer::toJson(std::size_t duelsFlown) const
{
    Json json{{"ships", Json::array()},
              {"score", scoreGrid(0.5, &DuelScore::value)},
              {"half_width", scoreGrid(0, &DuelScore::margin)},
              {"draws", scoreGrid(0, &DuelScore::drawShare)},
              {"mean_score", Json::array()},
              {"mix", findings.mix},
              {"dominated", Json::array()},
              {"cycles", Json::array()},
              {"strong_for_cost", idsOf(findings.strongForCost)},
              {"weak_for_cost", idsOf(findings.weakForCost)},
              {"flips", Json::array()},
              {"stalemates", Json::array()},
              {"left_out", Json::array()},
              {"duels_flown", duelsFlown}};
    for (std::size_t ship = 0; ship < lineup.size(); ++ship) {
        const std::optional<Estimate> mean = matrix.meanScore(ship);
        json["ships"].push_back(id(ship));
        json["mean_score"].push_back(mean ? Json(mean->value) : Json());
    }
    for (const auto [ship, by] : findings.dominated)
        json["dominated"].push_back({{"ship", id(ship)}, {"by", id(by)}});
    for (const std::vector<std::size_t>& cycle : findings.cycles)
        json["cycles"].push_back(idsOf(cycle));
    for (const auto [own, best] : findings.flips)
        json["flips"].push_back({{"own", id(own)}, {"best", id(best)}});
    for (const Stalemate& stalemate : findings.pairs.stalemates)
        json["stalemates"].push_back(idsOf(stalemate.pair));
    for (const ShipPair pair : findings.pairs.leftOut)
        json["left_out"].push_back(idsOf(pair));
    if (!hasEdges)
        return json;

    json["edge"] =
        gridOf(1, [](const PairResult& each) { return each.edge ? Json(each.edge->value) : Json(); });
    json["edge_interval"] = gridOf(intervalJson({1, 1}), [](const PairResult& each) {
        return each.edge ? intervalJson(each.edge->interval) : Json();
    });
    json["untouchable"] = Json::array();
    for (const Untouchable& untouchable : findings.pairs.untouchable)
        json["untouchable"].push_back(idsOf(untouchable.pair));
    return json;
}

std::vector<QStringList> MatrixAnswer::scoreTable() const
{
    std::vector<QStringList> rows{{QString()}};
    for (std::size_t ship = 0; ship < lineup.size(); ++ship) {
        rows.front() += cell(id(ship));
        QStringList row{cell(id(ship))};
        for (std::size_t other = 0; other < lineup.size(); ++other) {
            const std::optional<DuelScore>& score = matrix.at(ship, other);
            row += score ? percentText(score->value) +
                               QStringLiteral(" ±%1").arg(100 * score->margin(), 0, 'f', 0)
                         : QStringLiteral("-");
            if (score && score->isStalemate())
                row.back() = MatrixText::tr("stalemate");
            else if (score && score->drawShare() >= 0.005)
                row.back() += MatrixText::tr(" (%1 drawn)").arg(percentText(score->drawShare()));
        }
        if (const auto mean = matrix.meanScore(ship); mean && !findings.mix.empty())
            row += {percentText(mean->value), percentText(findings.mix[ship])};
        rows.push_back(row);
    }
    if (!findings.mix.empty())
        rows.front() += {MatrixText::tr("mean"), MatrixText::tr("pick rate")};
    return rows;
}

std::vector<QStringList> MatrixAnswer::edgeTable() const
{
    std::vector<QStringList> rows{{}, QStringList{MatrixText::tr("edge")} + idsIn(lineup)};
    for (std::size_t ship = 0; ship < lineup.size(); ++ship) {
        QStringList& row = rows.emplace_back(QStringList{cell(id(ship))});
        for (std::size_t other = 0; other < lineup.size(); ++other) {
            const std::optional<Edge> edge = matrix.resultOf({ship, other}).value_or(PairResult{}).edge;
            row += edge ? edgeText(*edge) : QStringLiteral("-");
        }
    }
    return rows;
}

void MatrixAnswer::write(CsvFile& file) const
{
    for (std::size_t ship = 0; const Json& scores : scoreGrid(0.5, &DuelScore::value)) {
        std::vector<double> row;
        for (const Json& score : scores)
            row.push_back(score.is_null() ? infinity : score.get<double>());
        file.addRow(id(ship++), row);
    }
    file.commit();
}

Json skillGapsJson(std::span<const SkillGap> gaps, const Lineup& lineup)
{
    Json list = Json::array();
    for (const SkillGap& gap : gaps)
        list.push_back({{"ship", lineup[gap.ship].id.text()},
                        {"novice", gap.amongNovices.value},
                        {"expert", gap.amongExperts.value}});
    return list;
}

} // namespace

ExitStatus MatrixCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    MatrixAnswer answer{duels.lineup(loaded.preset.parameters), ScoreMatrix(), {}, wantsEdges};
    const Lineup& lineup = answer.lineup;
    const DuelTerms terms = duels.terms(loaded.cast);
    const std::vector<ShipPair> pairs =
        shard ? pairsOfShard(allPairs(lineup.size()), *shard) : allPairs(lineup.size());
    const unsigned threads = parseThreads(duels.threads);

    OpenCache cache(duels);
    std::optional<CsvFile> file; // opened first, so that a bad path does not waste the work
    if (csv) {
        std::vector<std::string> columns{"ship"};
        for (std::size_t ship = 0; ship < lineup.size(); ++ship)
            columns.push_back(answer.id(ship));
        file.emplace(QString::fromStdString(*csv), columns);
    }

    answer.matrix = flyMatrix(lineup, pairs, terms, cache.duels(), Progress(console, threads).job(),
                              wantsEdges ? Edges::All : Edges::None);
    answer.findings = findingsOf(lineup, answer.matrix, terms);
    answer.findings.flips =
        flipsWithStyles(lineup, answer.matrix, terms, cache.duels(), Progress(console, threads).job());
    const std::vector<SkillGap> gaps =
        wantsSkillGaps ? findSkillGaps(lineup, terms, cache.duels(), Progress(console, threads).job())
                       : std::vector<SkillGap>();

    if (file)
        answer.write(*file);
    if (console.json) {
        Json json = answer.toJson(cache.duels().duelsFlown());
        if (wantsSkillGaps)
            json["skill_gaps"] = skillGapsJson(gaps, lineup);
        console.print(json);
    } else {
        console.printTable(answer.scoreTable());
        if (wantsEdges)
            console.printTable(answer.edgeTable());
        printSentences(
            console,
            findingsText(answer.findings, idsIn(lineup), pairs.size()) << MatrixText::tr(
                "Each score is the row's against the column. The model's pilots flew, not players."));
        if (wantsSkillGaps)
            printSentences(console, skillGapsText(gaps, idsIn(lineup)));
    }
    return ExitStatus::Done;
}

} // namespace driftlab::cli

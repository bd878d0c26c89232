#include "report/roster_section.h"

#include "report/html.h"
#include "text/effect_text.h"
#include "text/metric_text.h"
#include "text/verdict_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

using namespace html;

struct RosterReportText {
    Q_DECLARE_TR_FUNCTIONS(RosterReportText)
};

std::optional<std::size_t> earlierPlace(const Report& report, std::size_t ship)
{
    if (!report.earlier)
        return std::nullopt;
    const Lineup& earlier = report.earlier->lineup;
    const auto found =
        std::ranges::find(earlier.ships, earlier.preset->findShip(report.present.lineup[ship].id));
    const auto place = static_cast<std::size_t>(found - earlier.ships.begin());
    return place < report.earlier->matrix.size() ? std::optional(place) : std::nullopt;
}

QString scoreCell(const Measurement& now, const std::optional<Measurement>& before, const QString& text)
{
    const double score = now.value.value_or(0.5);
    // Blue for a win and orange for a loss, which can be told apart without colour vision.
    return QStringLiteral("<td style=\"background: rgba(%1, %2)\">%3%4</td>")
        .arg(QLatin1String(score >= 0.5 ? "32, 118, 166" : "166, 88, 34"),
             QString::number(0.15 + 1.7 * std::abs(score - 0.5), 'f', 2), text.toHtmlEscaped(),
             textIn("small", before ? shiftText(*findMetric("score"), *before, now) : QString()));
}

template <typename Score>
std::optional<Measurement> measurementOf(const std::optional<Score>& score)
{
    return score ? std::optional(Measurement{score->value, score->interval}) : std::nullopt;
}

/// In a large grid there is room only for the number of points.
QString pairCell(const Report& report, ShipPair pair, bool isLarge)
{
    const std::optional<DuelScore> score = report.present.matrix.at(pair.first, pair.second);
    if (!score)
        return textIn("td", {});
    if (score->isStalemate())
        return textIn("td", isLarge ? QStringLiteral("=") : RosterReportText::tr("stalemate"), "noise");
    const Measurement now{score->value, score->interval};
    if (isLarge)
        return scoreCell(now, std::nullopt, percentText(score->value).remove(u'%'));
    const std::optional<std::size_t> row = earlierPlace(report, pair.first);
    const std::optional<std::size_t> column = earlierPlace(report, pair.second);
    return scoreCell(now,
                     row && column && report.earlier ? measurementOf(report.earlier->matrix.at(*row, *column))
                                                     : std::nullopt,
                     measurementText(*findMetric("score"), now));
}

QString pairGrid(const Report& report, const std::vector<std::size_t>& order, const QStringList& names)
{
    const bool isLarge = order.size() > mostShipsAtAGlance;
    QStringList columns;
    QString rows;
    for (const std::size_t ship : order) {
        QString cells;
        for (const std::size_t rival : order)
            cells += pairCell(report, {ship, rival}, isLarge);
        columns += names[static_cast<qsizetype>(ship)];
        rows += rowWith(columns.back(), cells);
    }
    return textIn("p", RosterReportText::tr("Each cell is the row's score against the column.")) +
           tableWith(columns, rows, isLarge ? "matrix large" : "matrix");
}

QString rankingTable(const Report& report, const std::vector<std::size_t>& order, const QStringList& names)
{
    const Lineup& lineup = report.present.lineup;
    const ScoreMatrix& matrix = report.present.matrix;
    QString rows;
    for (const std::size_t ship : order) {
        QString cells = textIn("td", loadoutText(*lineup.preset, lineup[ship]), "noise");
        const std::optional<Measurement> mean = measurementOf(matrix.meanScore(ship));
        const std::optional<Matchups> matchups = matrix.matchupsOf(ship);
        if (mean && matchups) {
            const std::optional<std::size_t> place = earlierPlace(report, ship);
            cells +=
                scoreCell(*mean,
                          place && report.earlier ? measurementOf(report.earlier->matrix.meanScore(*place))
                                                  : std::nullopt,
                          meanScoreText(matrix, ship)) +
                textIn("td", scoreAgainstText(lineup, matrix, {ship, matchups->best})) +
                textIn("td", scoreAgainstText(lineup, matrix, {ship, matchups->worst}));
        }
        rows += rowWith(names[static_cast<qsizetype>(ship)], cells);
    }
    return tableWith({RosterReportText::tr("Loadout"), RosterReportText::tr("Mean score"),
                      RosterReportText::tr("Best matchup"), RosterReportText::tr("Worst matchup")},
                     rows, "words ranking");
}

} // namespace

QString rosterSection(const Report& report)
{
    const Lineup& lineup = report.present.lineup;
    const ScoreMatrix& matrix = report.present.matrix;
    if (lineup.size() < 2)
        return {};
    const QString title = report.request.tag.empty()
                              ? RosterReportText::tr("Who beats whom")
                              : RosterReportText::tr("Who beats whom among the ships tagged %1")
                                    .arg(keyText(report.request.tag.text()));
    if (lineup.size() > Report::mostShipsInMatrix)
        return sectionWith(title,
                           RosterReportText::tr("A report compares up to %1 ships. Give some a tag, and "
                                                "report on those.")
                               .arg(Report::mostShipsInMatrix));

    QString remark =
        RosterReportText::tr("A score is a ship's wins and half its draws, one against one, when "
                             "Driftlab's pilots fly both.");
    if (report.earlier)
        remark += u' ' + RosterReportText::tr(
                             "Arrows give the change in points, and ≈ marks one that is within the noise.");
    constexpr std::size_t mostOfAKind = 10;
    const QStringList names = namesIn(lineup);
    const std::vector<std::size_t> order = matrix.ranking();
    const Findings findings = findingsOf(lineup, matrix, report.request.terms);
    const QString allFindings = listOf(findingsText(findings, names, mostOfAKind));
    if (lineup.size() <= mostShipsAtAGlance)
        return sectionWith(title, remark,
                           allFindings +
                               (lineup.size() > 2 ? rankingTable(report, order, names) : QString()) +
                               pairGrid(report, order, names));
    return sectionWith(title, remark,
                       listOf(leadingFindingsText(findings, matrix, names)) +
                           rankingTable(report, order, names) +
                           foldedUnder(RosterReportText::tr("More findings"), allFindings) +
                           foldedUnder(RosterReportText::tr("Every pair"), pairGrid(report, order, names)));
}

} // namespace driftlab

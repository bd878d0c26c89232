#include "report/report.h"

#include "formats/text/text_file.h"
#include "report/curve_picture.h"
#include "text/differences.h"
#include "text/display_text.h"
#include "text/effect_text.h"
#include "text/metric_text.h"
#include "text/verdict_text.h"
#include "text/waves/wave_text.h"

namespace driftlab {
namespace {

struct ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)
};

/// Text is escaped here and in no other place, so a designer's words can never become markup.
QString textIn(const char* tag, const QString& text, const char* style = nullptr)
{
    const QString attribute =
        style != nullptr ? QStringLiteral(" class=\"%1\"").arg(QLatin1String(style)) : QString();
    return QStringLiteral("<%1%2>%3</%1>").arg(QLatin1String(tag), attribute, text.toHtmlEscaped());
}

QString rowWith(const QString& heading, const QString& cells)
{
    return QStringLiteral("<tr>%1%2</tr>\n").arg(textIn("th", heading), cells);
}

QString tableWith(const QStringList& columns, const QString& rows, const char* style = "figures")
{
    QString headings;
    for (const QString& column : columns)
        headings += textIn("th", column);
    return QStringLiteral("<table class=\"%1\"><thead>%2</thead>\n%3</table>")
        .arg(QLatin1String(style), rowWith({}, headings), rows);
}

QString sectionWith(const QString& title, const QString& remark, const QString& body = {})
{
    return QStringLiteral("<section>%1\n%2\n%3</section>\n")
        .arg(textIn("h2", title), textIn("p", remark), body);
}

QStringList figureColumns(const Report& report)
{
    return report.earlier
               ? QStringList{ReportText::tr("Before"), ReportText::tr("After"), ReportText::tr("Change")}
               : QStringList{ReportText::tr("Value")};
}

/// The cells under figureColumns(). `before` may be null.
QString figureCells(const MetricSpec& metric, const Measurement* before, const Measurement& after)
{
    QString now = textIn("td", measurementText(metric, after));
    if (before == nullptr)
        return now;
    const bool isNoise = shiftBetween(*before, after) == Shift::WithinNoise;
    return textIn("td", measurementText(metric, *before)) + now +
           (isNoise ? textIn("td", ReportText::tr("within the noise"), "noise")
                    : textIn("td", shiftText(metric, *before, after), "changed"));
}

QString shipName(const Report& report, const Cast& cast, const Id& part)
{
    const Parameters& preset = report.request.parameters;
    return displayName(preset.ships[preset.findShip(cast.typeFor(part)).value_or(0)]);
}

QString changesSection(const ReportRequest& request, const Parameters& earlier)
{
    constexpr std::size_t mostRows = 300;
    const auto [differences, omitted] = differencesBetween(request.parameters, earlier, mostRows);
    if (differences.empty())
        return sectionWith(ReportText::tr("What changed"), ReportText::tr("No value has changed."));
    QString rows;
    for (const Difference& difference : differences)
        rows +=
            rowWith(difference.name, textIn("td", withUnit(difference.other, difference.unit)) +
                                         textIn("td", withUnit(difference.now, difference.unit), "changed"));
    return sectionWith(ReportText::tr("What changed"),
                       omitted > 0
                           ? ReportText::tr("%1 more differences are not listed.").arg(countText(omitted))
                           : QString(),
                       tableWith({ReportText::tr("Before"), ReportText::tr("After")}, rows));
}

/// A comparison leaves out what has not changed, except in a scenario, where that is worth knowing too.
QString outcomeRows(const Report& report, bool ofScenario)
{
    QString rows;
    for (const MetricSpec& metric : metricTable()) {
        const Measurement& after = report.present.outcomes[metric.index()];
        const Measurement* before = report.earlier ? &report.earlier->outcomes[metric.index()] : nullptr;
        const auto saysSomething = [&metric](const Measurement& each) {
            return each.value && (!metric.isTally || *each.value > 0);
        };
        const bool hasChanged = before != nullptr && shiftBetween(*before, after) != Shift::None;
        if (metric.needsScenario == ofScenario &&
            (hasChanged || (saysSomething(after) && (ofScenario || before == nullptr))))
            rows += rowWith(translated(metric.label), figureCells(metric, before, after));
    }
    return rows;
}

QString outcomeSections(const Report& report)
{
    const TrialPlan& trials = report.request.trials;
    const QString ship = shipName(report, trials.cast, playerId);
    const QString rows = outcomeRows(report, false);
    QString sections =
        sectionWith(ReportText::tr("Handling and weapons"),
                    rows.isEmpty() ? ReportText::tr("No outcome of %1 has changed.").arg(ship) : ship,
                    rows.isEmpty() ? rows : tableWith(figureColumns(report), rows));
    if (!trials.scenario)
        return sections;
    const QString name = QString::fromStdString(trials.scenario->name).simplified();
    const QString flown = shipName(report, trials.cast, trials.scenario->shipType);
    const bool hasOpponent = std::ranges::count(trials.scenario->ships, Id(opponentId), &ShipSpec::type) > 0;
    const QString coasting = trials.leavesShipCoasting()
                                 ? u' ' + ReportText::tr("The ship coasts and fires by auto-aim, since the "
                                                         "scenario has no script and no pilot for it.")
                                 : QString();
    return sections +
           sectionWith(name.isEmpty() ? ReportText::tr("In the scenario") : ReportText::tr("In %1").arg(name),
                       ReportText::tr("%1, over %2 runs. A figure after ± is its 95% margin. A change that "
                                      "is within the noise may be chance.")
                               .arg(hasOpponent ? ReportText::tr("%1 against %2")
                                                      .arg(flown, shipName(report, trials.cast, opponentId))
                                                : flown,
                                    countText(trials.count)) +
                           coasting,
                       tableWith(figureColumns(report), outcomeRows(report, true)));
}

QString flightSection(const Report& report)
{
    if (!report.present.flight)
        return {};
    const FlightTrace* ghost = report.earlier && report.earlier->flight ? &*report.earlier->flight : nullptr;
    QString remark = ReportText::tr(
        "The first run, from above. The ship is blue, the hits of its shots and missiles are amber, and "
        "other ships and targets are red.");
    if (!report.present.flight->obstacles.empty())
        remark += u' ' + ReportText::tr("The grey discs are obstacles.");
    if (ghost != nullptr)
        remark += u' ' + ReportText::tr("The grey ghost flies with the values from before.");
    return sectionWith(ReportText::tr("The flight"), remark, flightPicture(*report.present.flight, ghost));
}

/// Empty for a preset with no effects and no variants.
QString equipmentSection(const Parameters& preset)
{
    QString ships;
    for (const ShipDefinition& ship : preset.ships)
        if (const QStringList lines = equipmentLines(preset, ship); !lines.isEmpty())
            ships += rowWith(displayName(ship), textIn("td", lines.join(QStringLiteral(" · "))));
    QString effects;
    for (const EffectDefinition& effect : preset.effects)
        effects += rowWith(displayName(effect), textIn("td", effectSummary(effect)));
    const auto table = [](const QString& heading, const QString& rows) {
        return rows.isEmpty() ? rows : tableWith({heading}, rows, "words");
    };
    if (ships.isEmpty() && effects.isEmpty())
        return {};
    return sectionWith(ReportText::tr("Abilities, parts and variants"),
                       ReportText::tr("Every outcome in this report is of a ship with its parts."),
                       table(ReportText::tr("What it has"), ships) +
                           table(ReportText::tr("What it does"), effects));
}

QString goalsSection(const Report& report)
{
    const std::vector<Criterion>& goals = report.request.goals;
    QString rows;
    std::size_t met = 0;
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const Criterion& goal = goals[index];
        QString name = translated(goal.metric->label);
        QString whose = shipName(report, goal.trials.cast, playerId);
        if (goal.metric->rivals == Rivals::Opponent)
            whose =
                ReportText::tr("%1 against %2").arg(whose, shipName(report, goal.trials.cast, opponentId));
        if (report.request.parameters.ships.size() > 1)
            name = ReportText::tr("%1 (%2)").arg(name, whose);
        const bool isMet = goal.isMetBy(report.present.goals[index]);
        met += isMet ? 1 : 0;
        rows += rowWith(name, textIn("td", boundsText(goal)) +
                                  figureCells(*goal.metric,
                                              report.earlier ? &report.earlier->goals[index] : nullptr,
                                              report.present.goals[index]) +
                                  (isMet ? textIn("td", ReportText::tr("✓ met"), "met")
                                         : textIn("td", ReportText::tr("✗ not met"), "unmet")));
    }
    if (goals.empty())
        return {};
    return sectionWith(
        ReportText::tr("Goals"),
        ReportText::tr("%1 of %2 are met.").arg(countText(met), countText(goals.size())),
        tableWith(QStringList{ReportText::tr("Wanted")} << figureColumns(report) << QString(), rows));
}

std::optional<DuelScore> earlierScore(const Report& report, const Id& ship, const Id& rival)
{
    if (!report.earlier)
        return std::nullopt;
    const ReportSide& side = *report.earlier;
    const auto placeOf = [&side](const Id& id) {
        const auto& ships = side.lineup.ships;
        return static_cast<std::size_t>(std::ranges::find(ships, side.lineup.preset->findShip(id)) -
                                        ships.begin());
    };
    return std::max(placeOf(ship), placeOf(rival)) < side.matrix.size()
               ? side.matrix.at(placeOf(ship), placeOf(rival))
               : std::nullopt;
}

QString matrixCell(const std::optional<DuelScore>& score, const std::optional<DuelScore>& before)
{
    if (!score)
        return textIn("td", {});
    if (score->isStalemate())
        return textIn("td", ReportText::tr("stalemate"), "noise");
    const MetricSpec& metric = *findMetric("score");
    const Measurement now{score->value, score->interval};
    const QString shift = before ? shiftText(metric, {before->value, before->interval}, now) : QString();
    // Blue for a win and orange for a loss, which can be told apart without colour vision.
    return QStringLiteral("<td style=\"background: rgba(%1, %2)\">%3%4</td>")
        .arg(QLatin1String(score->value >= 0.5 ? "32, 118, 166" : "166, 88, 34"),
             QString::number(0.15 + 1.7 * std::abs(score->value - 0.5), 'f', 2),
             measurementText(metric, now).toHtmlEscaped(), textIn("small", shift));
}

QString matrixSection(const Report& report)
{
    const Lineup& lineup = report.present.lineup;
    const QString title = ReportText::tr("Who beats whom");
    if (lineup.size() < 2)
        return {};
    if (lineup.size() > Report::mostShipsInMatrix)
        return sectionWith(title,
                           ReportText::tr("A report has the matrix only for rosters of up to %1 ships.")
                               .arg(Report::mostShipsInMatrix));
    const QStringList names = namesIn(lineup);
    QString rows;
    for (std::size_t row = 0; row < lineup.size(); ++row) {
        QString cells;
        for (std::size_t column = 0; column < lineup.size(); ++column)
            cells += matrixCell(report.present.matrix.at(row, column),
                                earlierScore(report, lineup[row].id, lineup[column].id));
        rows += rowWith(names[static_cast<qsizetype>(row)], cells);
    }
    QString remark = ReportText::tr("The row's score against the column, one against one: its wins and half "
                                    "its draws, when Driftlab's pilots fly both.");
    if (report.earlier)
        remark += u' ' + ReportText::tr(
                             "Arrows give the change in points, and ≈ marks one that is within the noise.");
    constexpr std::size_t mostOfAKind = 10;
    QString findings;
    for (const QString& sentence :
         findingsText(findingsOf(lineup, report.present.matrix, report.request.terms), names, mostOfAKind))
        findings += textIn("li", sentence);
    return sectionWith(title, remark,
                       tableWith(names, rows, "matrix") + QStringLiteral("<ul>%1</ul>").arg(findings));
}

QString wavesSection(const Report& report)
{
    const Difficulty& after = report.present.difficulty;
    if (after.curves.empty())
        return {};
    const Difficulty* before =
        report.earlier && !report.earlier->difficulty.curves.empty() ? &report.earlier->difficulty : nullptr;
    QStringList columns;
    for (const SkillCurve& curve : after.curves)
        columns += skillName(curve.skill);
    QString rows;
    for (std::size_t wave = 0; wave < after.curves.front().waves.size(); ++wave) {
        QString cells;
        for (std::size_t skill = 0; skill < after.curves.size(); ++skill) {
            const QString was = before != nullptr ? shareText(before->curves[skill].waves[wave].cleared) +
                                                        QStringLiteral(" → ")
                                                  : QString();
            cells += textIn("td", was + shareText(after.curves[skill].waves[wave].cleared));
        }
        rows += rowWith(ReportText::tr("Wave %1").arg(wave + 1),
                        cells + textIn("td", chiefDamageText(after, wave, report.request.parameters)));
    }
    QString findings;
    for (const QString& sentence : difficultyFindings(after, report.request.parameters))
        findings += textIn("li", sentence);
    QStringList remark{ReportText::tr("The share of those who reach each wave that clear it."),
                       skillCaveat()};
    if (before != nullptr)
        remark.insert(1, ReportText::tr("The dashed lines are from before."));
    return sectionWith(ReportText::tr("Difficulty curve"), remark.join(u' '),
                       curvePicture(after, before) +
                           tableWith(columns << ReportText::tr("Most damage from"), rows) +
                           QStringLiteral("<ul>%1</ul>").arg(findings));
}

} // namespace

QString reportPage(const Report& report)
{
    const ReportRequest& request = report.request;
    QString body = textIn("h1", request.name);
    if (request.earlier)
        body += textIn("p", ReportText::tr("Compared with %1").arg(request.earlier->name));
    body += textIn("p", request.notes, "notes") + u'\n';
    if (request.earlier)
        body += changesSection(request, request.earlier->parameters);
    body += outcomeSections(report) + flightSection(report) + wavesSection(report) + goalsSection(report) +
            matrixSection(report) + equipmentSection(request.parameters);
    return QStringLiteral(
               "<!DOCTYPE html>\n<html lang=\"%1\"><head><meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width\">%2\n<style>\n%3</style></head>\n"
               "<body>%4</body></html>\n")
        .arg(ReportText::tr("en", "the code of this language"), textIn("title", request.name),
             QString::fromStdString(readText(QStringLiteral(":/report/report.css"))), body);
}

} // namespace driftlab

#include "report/report.h"

#include "formats/text/text_file.h"
#include "report/curve_picture.h"
#include "report/html.h"
#include "report/roster_section.h"
#include "text/differences.h"
#include "text/display_text.h"
#include "text/effect_text.h"
#include "text/metric_text.h"
#include "text/waves/wave_text.h"

namespace driftlab {
namespace {

using namespace html;

struct ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)
};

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
    QStringList remark{ReportText::tr("The share of those who reach each wave that clear it."),
                       skillCaveat()};
    if (before != nullptr)
        remark.insert(1, ReportText::tr("The dashed lines are from before."));
    return sectionWith(ReportText::tr("Difficulty curve"), remark.join(u' '),
                       curvePicture(after, before) +
                           tableWith(columns << ReportText::tr("Most damage from"), rows) +
                           listOf(difficultyFindings(after, report.request.parameters)));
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
    body += rosterSection(report) + wavesSection(report) + goalsSection(report);
    if (request.isAboutOneShip())
        body += outcomeSections(report) + flightSection(report);
    body += equipmentSection(request.parameters);
    return QStringLiteral(
               "<!DOCTYPE html>\n<html lang=\"%1\"><head><meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width\">%2\n<style>\n%3</style></head>\n"
               "<body>%4</body></html>\n")
        .arg(ReportText::tr("en", "the code of this language"), textIn("title", request.name),
             QString::fromStdString(readText(QStringLiteral(":/report/report.css"))), body);
}

} // namespace driftlab

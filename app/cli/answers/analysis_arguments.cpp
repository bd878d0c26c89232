#include "cli/answers/analysis_arguments.h"

#include "analysis/duels/duel_cache.h"
#include "formats/files.h"
#include "formats/preset/comparison.h"
#include "formats/preset/parameter_values.h"
#include "formats/preset/references.h"
#include "formats/text/wording.h"
#include "model/limits.h"

#include <QDir>

namespace driftlab::cli {
namespace {

struct AnalysisText {
    Q_DECLARE_TR_FUNCTIONS(AnalysisText)
};

double parseWhole(const QString& text, Range valid, std::string_view name)
{
    return JsonNode(Json(parseNumber(text, valid, name)), name).wholeNumber(valid);
}

QString boundsText(Range bounds)
{
    if (bounds.low == -infinity)
        return AnalysisText::tr("at most %1").arg(cell(bounds.high));
    if (bounds.high == infinity)
        return AnalysisText::tr("at least %1").arg(cell(bounds.low));
    return AnalysisText::tr("%1 to %2").arg(cell(bounds.low), cell(bounds.high));
}

} // namespace

TrialPlan TrialArguments::load(const PresetArguments::Loaded& loaded) const
{
    TrialPlan plan{.varied = loaded.varied, .cast = loaded.cast, .duels = std::make_shared<DuelCache>()};
    if (count)
        plan.count = parseCount(QString::fromStdString(*count), TrialPlan::counts, "--trials");
    if (seed)
        plan.firstSeed = parseSeed(*seed);
    if (scenario)
        plan.scenario = std::make_shared<const Scenario>(loaded.loadScenario(*scenario));
    return plan;
}

TrialPlan TrialArguments::loadFor(const NamedMetric& metric, const PresetArguments::Loaded& loaded) const
{
    if (metric.spec->needsScenario && !scenario)
        throw Refusal(AnalysisText::tr("%1 needs a scenario. Give its file after the preset's.")
                          .arg(inQuotes(metric.spec->key)));
    TrialPlan plan = load(loaded);
    plan.cast.wave = metric.ships.wave;
    for (Id Cast::* role : {&Cast::player, &Cast::opponent})
        if (const Id& named = metric.ships.*role; !named.empty())
            plan.cast.*role =
                shipNamed(loaded.cast.typeFor(named), loaded.preset.parameters, JsonNode(Json()));
    return plan;
}

std::vector<Criterion> TrialArguments::loadCriteria(const PresetArguments::Loaded& loaded,
                                                    const std::string& presetPath) const
{
    const QString path = QString::fromStdString(presetPath);
    const TrialPlan options = load(loaded);
    ScenarioCache cache;
    std::vector<Criterion> criteria;
    for (const Goal& goal : loaded.preset.goals) {
        try {
            Criterion criterion = criterionOf(goal, loaded.preset.parameters, path, cache);
            Cast cast = goal.cast;
            for (Id Cast::* role : {&Cast::opponent, &Cast::skill})
                if ((cast.*role).empty())
                    cast.*role = loaded.cast.*role;
            criterion.trials = {criterion.trials.scenario,
                                options.count,
                                options.firstSeed,
                                options.varied,
                                cast,
                                options.duels};
            criteria.push_back(std::move(criterion));
        } catch (const Refusal& refusal) {
            throw refusal.about(QStringLiteral("goals[%1]").arg(criteria.size()))
                .about(QDir::toNativeSeparators(path));
        }
    }
    return criteria;
}

QStringList partsOf(const std::string& text, const char* option, const QString& form)
{
    const auto split = [](const QString& whole) {
        QStringList parts{whole.section(u'=', 0, 0).trimmed()};
        return whole.contains(u'=') ? parts + whole.section(u'=', 1).split(u':') : parts;
    };
    QStringList parts = split(QString::fromStdString(text));
    if (parts.size() != split(form).size())
        throw Refusal(AnalysisText::tr("expected %1, but found %2.").arg(form, inQuotes(text)))
            .about(QString::fromLatin1(option));
    return parts;
}

Key knobNamed(const QString& key, const PresetArguments::Loaded& loaded, const char* option)
{
    const Json nothing;
    const JsonNode where(nothing, option);
    Key knob = keyIn(loaded.cast.keyFor(readKey(key.trimmed().toStdString(), where)),
                     loaded.preset.parameters, where);
    if (!knob.spec().isNumeric())
        where.refuse(AnalysisText::tr("%1 is not a number. Try each of its choices with --set.")
                         .arg(inQuotes(knob.text())));
    return knob;
}

int parseCount(const QString& text, Range valid, std::string_view name)
{
    return static_cast<int>(parseWhole(text, valid, name));
}

std::uint64_t parseSeed(const std::string& text)
{
    return static_cast<std::uint64_t>(parseWhole(QString::fromStdString(text), limits::seed, "--seed"));
}

unsigned parseThreads(const std::optional<std::string>& text)
{
    return text ? parseCount(QString::fromStdString(*text), {1, 1024}, "--threads")
                : std::thread::hardware_concurrency();
}

QString describe(const Measurement& measurement)
{
    if (!measurement.value)
        return AnalysisText::tr("none: %1").arg(QCoreApplication::translate("driftlab", measurement.reason));
    if (!measurement.interval)
        return cell(*measurement.value);
    return AnalysisText::tr("%1 (95%: %2 to %3)")
        .arg(cell(*measurement.value), cell(measurement.interval->low), cell(measurement.interval->high));
}

Json goalsJson(std::span<const Criterion> criteria, std::span<const Measurement> measurements)
{
    Json goals = Json::array();
    for (const Criterion& criterion : criteria) {
        const Measurement& measurement = measurements[goals.size()];
        Json goal{{"metric", criterion.metric->keyFor(criterion.trials.cast)},
                  {"value", valueJson(measurement)},
                  {"met", criterion.isMetBy(measurement)}};
        if (const Id& skill = criterion.trials.cast.skill; !skill.empty())
            goal["skill"] = skill.text();
        if (criterion.bounds.low > -infinity)
            goal["min"] = criterion.bounds.low;
        if (criterion.bounds.high < infinity)
            goal["max"] = criterion.bounds.high;
        if (measurement.reason != nullptr)
            goal["reason"] = measurement.reason;
        goals.push_back(std::move(goal));
    }
    return goals;
}

std::vector<QStringList> goalsTable(std::span<const Criterion> criteria,
                                    std::span<const Measurement> measurements)
{
    if (criteria.empty())
        return {{AnalysisText::tr("The preset has no goals.")}};
    std::vector<QStringList> rows;
    for (const Criterion& criterion : criteria) {
        const Measurement& measurement = measurements[rows.size()];
        const Cast& cast = criterion.trials.cast;
        const std::string skill = cast.skill.empty() ? "" : " (" + cast.skill.text() + ')';
        rows.push_back({criterion.isMetBy(measurement) ? AnalysisText::tr("met") : AnalysisText::tr("FAILED"),
                        cell(criterion.metric->keyFor(cast) + skill), boundsText(criterion.bounds),
                        describe(measurement)});
    }
    return rows;
}

} // namespace driftlab::cli

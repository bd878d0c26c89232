#include "cli/waves/waves_command.h"

#include "analysis/waves/wave_search.h"
#include "cli/duels/duel_arguments.h"
#include "cli/progress.h"
#include "formats/files.h"
#include "formats/preset/parameter_values.h"
#include "formats/scenario/wave_sheet.h"
#include "formats/text/text_file.h"
#include "text/waves/wave_text.h"

#include <CLI/CLI.hpp>

namespace driftlab::cli {
namespace {

struct WavesText {
    Q_DECLARE_TR_FUNCTIONS(WavesText)
};

constexpr Range waveTrialCounts{1, 20'000}; // each trial of a wave is a whole world in memory

/// Each text is `N=SHARE`, or `FIRST-LAST=SHARE:SHARE` for a straight line.
WantedCurve wantedCurveOf(const std::vector<std::string>& texts, std::size_t waves)
{
    WantedCurve curve;
    for (const std::string& text : texts) {
        const auto [numbers, shares] = twoPartsOf(text, u'=', "--want", "WAVE=SHARE");
        const auto end = static_cast<double>(waves);
        const int first = parseCount(numbers.section(u'-', 0, 0), {1, end}, "--want");
        const int last = numbers.contains(u'-') ? parseCount(numbers.section(u'-', 1),
                                                             {static_cast<double>(first), end}, "--want")
                                                : first;
        const double from = parseNumber(shares.section(u':', 0, 0), {0, 1}, "--want");
        const double to =
            shares.contains(u':') ? parseNumber(shares.section(u':', 1), {0, 1}, "--want") : from;
        for (int wave = first; wave <= last; ++wave)
            curve[wave - 1] = std::lerp(from, to, (wave - first) / std::max(1.0, 1.0 * last - first));
    }
    return curve;
}

void addEstimate(Json& object, const char* key, const char* intervalKey,
                 const std::optional<Estimate>& estimate)
{
    object[key] = estimate ? Json(estimate->value) : Json();
    object[intervalKey] = estimate && estimate->interval ? intervalJson(*estimate->interval) : Json();
}

Json stallJson(std::optional<Stall> stall)
{
    constexpr std::array keywords{"respawning", "no_damage", "too_slow"};
    if (!stall)
        return {};
    return keywords[static_cast<std::size_t>(*stall)];
}

Json difficultyJson(const Difficulty& difficulty)
{
    Json result{{"trials", difficulty.trials},
                {"skills", Json::object()},
                {"spikes", Json::array()},
                {"dull", Json::array()}};
    for (const SkillCurve& curve : difficulty.curves) {
        Json& list = result["skills"][curve.skill.text()] = Json::array();
        for (const WaveResult& wave : curve.waves) {
            Json object{{"wave", list.size() + 1}, {"reached", wave.reached}};
            addEstimate(object, "cleared", "interval", wave.cleared);
            addEstimate(object, "hull_lost", "hull_lost_interval", wave.hullLost);
            addEstimate(object, "seconds", "seconds_interval", wave.seconds);
            object["damage_by"] = Json::object();
            for (const auto& [id, damage] : wave.damageBy)
                object["damage_by"][id] = damage;
            object["out_of_time"] = wave.outOfTime;
            object["stall"] = stallJson(wave.stall);
            list.push_back(std::move(object));
        }
    }
    for (const std::size_t wave : difficulty.spikes())
        result["spikes"].push_back(wave + 1);
    for (const auto& [first, last] : difficulty.dullStretches())
        result["dull"].push_back(Json::array({first + 1, last + 1}));
    return result;
}

void printDifficulty(const Console& console, const Difficulty& difficulty, const Parameters& preset)
{
    std::vector<QStringList> rows;
    for (const SkillCurve& curve : difficulty.curves) {
        if (!rows.empty())
            rows.emplace_back();
        rows.push_back({cell(curve.skill.text()), WavesText::tr("reached"), WavesText::tr("cleared"),
                        WavesText::tr("hull lost"), WavesText::tr("time"), WavesText::tr("most damage")});
        const Difficulty alone{{curve}};
        for (std::size_t index = 0; const WaveResult& wave : curve.waves) {
            rows.push_back({QString::number(index + 1), percentText(wave.reached), shareText(wave.cleared),
                            shareText(wave.hullLost), waveSecondsText(wave.seconds),
                            chiefDamageText(alone, index, preset)});
            ++index;
        }
    }
    console.printTable(rows);
    printSentences(console, difficultyFindings(difficulty, preset) << skillCaveat());
}

Scenario withSheetAt(const QString& path, const Scenario& scenario, const Parameters& preset)
{
    try {
        return withWaveSheet(scenario, readText(path), preset);
    } catch (const Refusal& refusal) {
        throw refusal.about(path);
    }
}

std::vector<Id> skillsNamed(const std::vector<std::string>& texts, const Parameters& preset)
{
    const Json nothing;
    const JsonNode where(nothing, "--skill");
    std::vector<Id> ids;
    for (const std::string& text : texts)
        if (const Id id = skillNamed(readId(text, where), preset, where); std::ranges::count(ids, id) == 0)
            ids.push_back(id);
    return ids.empty() ? skillIds({}) : ids;
}

} // namespace

void WavesCommand::addOptionsTo(CLI::App& parser)
{
    const auto add = [&parser](const char* name, const char* form, auto& value, const QString& help) {
        return parser.add_option(name, value, help.toStdString())->type_name(form)->allow_extra_args(false);
    };
    add("SCENARIO", "FILE", trials.scenario, WavesText::tr("A scenario with waves"))->required();
    add("--skill", "S", skills, WavesText::tr("In place of novice, average and expert; repeatable"));
    add("--sheet", "FILE.csv", sheet, WavesText::tr("Take the waves from a sheet, a row for each"));
    add("--want", "WAVE=SHARE", wanted,
        WavesText::tr(
            "Find the counts at which that share clears the wave, as in 5=0.8 or 1-10=1:0.6; repeatable"));
    parser.add_flag(
        "--write", write,
        WavesText::tr("Save the sheet's waves, or the counts found, in the scenario").toStdString());
}

ExitStatus WavesCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const Parameters& parameters = loaded.preset.parameters;
    const QString path = QString::fromStdString(trials.scenario.value_or(""));
    const std::vector<Id> ids = skillsNamed(skills, parameters);
    TrialPlan plan = trials.load(loaded);
    if (trials.count)
        plan.count = parseCount(QString::fromStdString(*trials.count), waveTrialCounts, "--trials");
    if (sheet)
        plan.scenario = std::make_shared<const Scenario>(
            withSheetAt(QString::fromStdString(*sheet), *plan.scenario, parameters));
    const std::shared_ptr<const Scenario> given = plan.scenario;
    if (given->waves.empty())
        throw Refusal(WavesText::tr(R"(the scenario has no "waves".)")).about(path);
    const WantedCurve curve = wantedCurveOf(wanted, given->waves.size());
    if (!curve.empty() && ids.size() != 1)
        throw Refusal(WavesText::tr("--want needs one --skill, to say whose curve it is."));
    if (write && curve.empty() && !sheet)
        throw Refusal(WavesText::tr("--write needs --want or --sheet, or else there is nothing to save."));

    plan.cast.skill = ids.front();
    const Difficulty difficulty = [&] {
        Progress progress(console, parseThreads(threads));
        plan.scenario = std::make_shared<const Scenario>(findCounts(parameters, plan, curve, progress.job()));
        return measureDifficulty(parameters, plan, ids, progress.job());
    }();
    if (write)
        saveFile(path, *plan.scenario);

    Json result = difficultyJson(difficulty);
    QStringList changes;
    for (const auto& [wave, share] : curve) {
        const std::uint32_t before = enemyCountOf(given->waves[wave]);
        const std::uint32_t after = enemyCountOf(plan.scenario->waves[wave]);
        result["counts"].push_back(
            {{"wave", wave + 1}, {"wanted", share}, {"before", before}, {"after", after}});
        changes += WavesText::tr("Wave %1: enemies %2 → %3, for %4 cleared where %5 is wanted.")
                       .arg(QString::number(wave + 1), QString::number(before), QString::number(after),
                            shareText(difficulty.curves.front().waves[wave].cleared), percentText(share));
    }
    if (console.json) {
        console.print(result);
        return ExitStatus::Done;
    }
    printDifficulty(console, difficulty, parameters);
    if (!changes.isEmpty())
        printSentences(console, changes);
    return ExitStatus::Done;
}

} // namespace driftlab::cli

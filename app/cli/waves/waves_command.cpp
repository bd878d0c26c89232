#include "cli/waves/wave_commands.h"

#include "analysis/waves/wave_search.h"
#include "cli/duels/duel_arguments.h"
#include "cli/progress.h"
#include "cli/result_writer.h"
#include "formats/files.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/text_file.h"
#include "links/waves/wave_link.h"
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

Json levelJson(const Level& level, const Scenario& before, const WantedCurve& curve)
{
    if (level.setting)
        return {{"key", level.setting->key.text()}, {"value", level.setting->value}};
    Json counts = Json::array();
    for (const auto& [wave, share] : curve)
        counts.push_back({{"wave", wave + 1},
                          {"wanted", share},
                          {"before", enemyCountOf(before.waves[wave])},
                          {"after", enemyCountOf(level.scenario.waves[wave])}});
    return {{"counts", counts}};
}

void printLevels(const Console& console, std::span<const Level> levels, const Parameters& preset,
                 const Scenario& before)
{
    QStringList lines;
    for (const Level& level : levels) {
        const QString changes = levelText(level, preset, before);
        lines += WavesText::tr("For %1: %2.")
                     .arg(cell(level.skill.text()),
                          changes.isEmpty() ? WavesText::tr("no change comes nearer") : changes);
    }
    printSentences(console, lines);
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
    add("--for", "KEY", knob,
        WavesText::tr("With --want, find this parameter's value in place of the counts"))
        ->needs("--want");
    parser.add_flag("--write", write,
                    WavesText::tr("Save the sheet's waves, or what was found").toStdString());
}

ExitStatus WavesCommand::execute(const Console& console) const
{
    const ResultWriter writer(preset, write && knob);
    const PresetArguments::Loaded loaded = preset.load();
    const Parameters& parameters = loaded.preset.parameters;
    const QString path = QString::fromStdString(trials.scenario.value_or(""));
    const QByteArray digest = fileDigest(path);
    const std::vector<Id> ids = skillsNamed(skills, parameters);
    TrialPlan plan = trials.load(loaded);
    if (trials.count)
        plan.count = parseCount(QString::fromStdString(*trials.count), waveTrialCounts, "--trials");
    if (sheet)
        plan.scenario = std::make_shared<const Scenario>(
            linkedToSheet(*plan.scenario, QString::fromStdString(*sheet), parameters));
    if (plan.scenario->waves.empty())
        throw Refusal(WavesText::tr(R"(the scenario has no "waves".)")).about(path);
    const WantedCurve curve = wantedCurveOf(wanted, plan.scenario->waves.size());
    const std::optional<Key> key =
        knob ? std::optional(knobNamed(QString::fromStdString(*knob), loaded, "--for")) : std::nullopt;
    if (write && !curve.empty() && ids.size() != 1)
        throw Refusal(WavesText::tr("--write needs one --skill, to say whose result to save."));
    if (write && curve.empty() && !sheet)
        throw Refusal(WavesText::tr("--write needs --want or --sheet, or else there is nothing to save."));

    std::vector<Level> levels;
    Difficulty difficulty{.trials = plan.count};
    for (const Id& skill : ids) {
        Progress progress(console, parseThreads(threads));
        TrialPlan skilled = plan;
        skilled.cast.skill = skill;
        const Level& level = levels.emplace_back(findLevel(parameters, skilled, curve, key, progress.job()));
        skilled.scenario = std::make_shared<const Scenario>(level.scenario);
        difficulty.curves.push_back(
            measureDifficulty(level.appliedTo(parameters), skilled, {&skill, 1}, progress.job())
                .curves.front());
    }
    if (const std::optional<Setting>& setting = levels.front().setting)
        writer.write({&*setting, 1}, ResultWriter::Overrides::Saved);
    if (write && (sheet || !key)) {
        if (hasChangedSince(path, digest))
            throw Refusal(WavesText::tr("it was changed during the search, so nothing was written to it."))
                .about(path);
        saveFile(path, levels.front().scenario);
    }

    if (console.json) {
        Json result = difficultyJson(difficulty);
        for (const Level& level : levels)
            if (!curve.empty())
                result["levels"][level.skill.text()] = levelJson(level, *plan.scenario, curve);
        console.print(result);
        return ExitStatus::Done;
    }
    printDifficulty(console, difficulty, parameters);
    if (!curve.empty())
        printLevels(console, levels, parameters, *plan.scenario);
    return ExitStatus::Done;
}

} // namespace driftlab::cli

#include "bench/duels/duel_race.h"
#include "bench/duels/verdicts.h"
#include "bench/editing/cell_edits.h"
#include "bench/fitting/trace_fits.h"
#include "bench/runners.h"
#include "cli/command.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

namespace driftlab::bench {
namespace {

using testing::SceneKind;

constexpr std::uint32_t headlineShots = 100'000;

/// Returns the runners with their times, and without the memory that they ran in.
std::vector<Runner> raceAt(std::uint32_t shots, int rounds)
{
    std::vector<Runner> runners;
    for (const SceneKind kind : {SceneKind::Uniform, SceneKind::Clustered, SceneKind::Mixed})
        addPollingRunners(
            runners, kind, shots,
            {.peers = shots <= headlineShots || kind != SceneKind::Clustered, // or each takes seconds a step
             .allPairs = shots <= 10'000});
    if (shots == headlineShots) {
        for (const SceneKind kind :
             {SceneKind::FastShot, SceneKind::HugeTarget, SceneKind::Spread, SceneKind::TwoTeams})
            addPollingRunners(runners, kind, shots, {.peers = false, .ticks = false});
    }
    race(runners, rounds);
    if (shots == headlineShots) {
        // A race of its own: whatever follows painting finds memory three times slower for a while.
        std::vector<Runner> painters;
        addPaintingRunners(painters, shots);

        race(painters, rounds);
        std::ranges::move(painters, std::back_inserter(runners));
    }
    for (Runner& runner : runners)
        runner.step = runner.before = runner.after = runner.upkeep = runner.age = nullptr;
    return runners;
}

/// Of times at the headline size, and of each million against it.
Json ratiosOf(const std::vector<Runner>& rows)
{
    const auto ms = [&](std::string_view scene, std::string_view method, std::size_t shots = headlineShots) {
        const auto row = std::ranges::find_if(rows, [&](const Runner& each) {
            return each.scene == scene && each.method == method && each.shots == shots;
        });
        return row == rows.end() ? std::nan("") : row->ms;
    };
    Json ratios;
    for (const Runner& row : rows) {
        const auto peer = [&](std::string_view method) { return ms(row.scene, method, row.shots); };
        if (row.method != "driftlab" || row.shots < headlineShots || std::isnan(peer("chipmunk")))
            continue;
        const std::string where = row.scene + (row.shots > headlineShots ? ", 1,000,000" : "");
        const double library = std::min(peer("chipmunk"), peer("nanoflann"));
        ratios["fastest peer / driftlab, " + where] = std::min(library, peer("textbook_grid")) / row.ms;
        ratios["fastest library / driftlab, " + where] = library / row.ms;
    }
    for (const auto& [over, under] :
         {std::pair("driftlab", "floor"), std::pair("driftlab_tick", "driftlab"),
          std::pair("driftlab_tick_armed", "driftlab_tick"), std::pair("paint_view", "paint_plain")})
        ratios[std::string(over) + " / " + under + ", uniform"] = ms("uniform", over) / ms("uniform", under);
    for (const std::string scene : {"fast_shot", "huge_target", "spread", "two_teams"})
        ratios[scene + " / uniform, driftlab"] = ms(scene, "driftlab") / ms("uniform", "driftlab");
    for (const Runner& row : rows)
        if (row.shots > headlineShots && (row.method == "driftlab" || row.method == "driftlab_tick"))
            ratios["1,000,000 / 100,000, " + row.method + ", " + row.scene] =
                row.ms / ms(row.scene, row.method);

    return ratios;
}

/// Of what the designer waits for, at ordinary sizes.
void raceTheTools(std::vector<Runner>& rows, Json& ratios)
{
    std::vector<Runner> runners;
    addReflyRunners(runners);
    addMetricRunners(runners);
    race(runners, 7);
    const double paintingMs = std::ranges::find(runners, "paint_window", &Runner::method)->ms;
    for (const Runner& row : runners) {
        if (row.method == "refly")
            ratios["real time / refly, " + row.scene] = 1000 * reflownSeconds / row.ms;
        else if (row.method == "metrics")
            ratios["metrics / paint_window, " + row.scene] = row.ms / paintingMs;
    }

    std::vector<Runner> sweeps;
    addSweepRunners(sweeps);
    race(sweeps, 3);
    ratios["sweep_1_thread / sweep_2_threads"] = pairedRatio(sweeps[0], sweeps[1]);
    std::ranges::move(runners, std::back_inserter(rows));
    std::ranges::move(sweeps, std::back_inserter(rows));
}

/// Of what grows with the size of a scene.
void raceTheCrowds(std::vector<Runner>& rows, Json& ratios)
{
    std::vector<Runner> runners;
    addCrowdRunners(runners);
    addTuningRunners(runners);
    race(runners, 11);
    for (std::size_t pair = 0; pair < runners.size(); pair += 2) {
        const Runner& small = runners[pair];
        const Runner& large = runners[pair + 1];
        ratios[large.method + " / " + small.method + ", " + small.scene] = pairedRatio(large, small);
        if (large.scene == "pilots")
            ratios["real time / 500 piloted ships"] = 1000 * crowdSeconds / large.ms;
    }
    std::ranges::move(runners, std::back_inserter(rows));
}

Json report(bool quick, std::optional<std::uint32_t> onlyShots, bool onlyTools)
{
    std::vector<std::uint32_t> sizes{1000, 10'000, headlineShots, 10 * headlineShots};
    if (quick || onlyShots)
        sizes = {onlyShots.value_or(headlineShots)};
    if (onlyTools)
        sizes.clear();
    std::vector<Runner> runners;
    for (const std::uint32_t shots : sizes)
        std::ranges::move(raceAt(shots, shots > headlineShots || (quick && onlyShots) ? 5 : 15),
                          std::back_inserter(runners));

    const bool hasHeadline = std::ranges::count(sizes, headlineShots) > 0;
    Json ratios = hasHeadline ? ratiosOf(runners) : Json::object();
    if (onlyTools || (!onlyShots && !quick)) {
        raceTheTools(runners, ratios);
        raceTheCrowds(runners, ratios);
    }

    Json result{{"rows", Json::array()}, {"ratios", ratios}};
    for (const Runner& row : runners)
        result["rows"].push_back({{"scene", row.scene},
                                  {"shots", row.shots},
                                  {"targets", row.targets},
                                  {"method", row.method},
                                  {"ms", row.ms}});
    if (hasHeadline) {
        const MemoryUse memory = measureMemory(headlineShots);
        result["memory"] = {{"bytes_per_shot", memory.bytesPerShot},
                            {"bytes_per_extra_shot_with_frames", memory.bytesPerShotWithFrames},
                            {"allocations_in_100_ticks", memory.allocations}};
    }
    return result;
}

void printTables(const cli::Console& console, const Json& result)
{
    const auto text = [](const Json& value) {
        return value.is_number_float()
                   ? QString::number(value.get<double>(), 'f', 3)
                   : QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
    };
    std::vector<QStringList> rows{{}};
    for (const Json& row : result["rows"])
        std::ranges::transform(row, std::back_inserter(rows.emplace_back()), text);
    if (rows.size() > 1) {
        for (const auto& column : result["rows"].front().items())
            rows.front() += QString::fromStdString(column.key());
        console.printTable(rows);
    }

    rows = {{}};
    for (const char* section : {"ratios", "memory"})
        if (result.contains(section))
            for (const auto& [name, value] : result[section].items())
                rows.push_back({QString::fromStdString(name), text(value)});
    console.printTable(rows);
}

} // namespace
} // namespace driftlab::bench

int main(int argc, char** argv)
try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Times Driftlab's polling beside its peers. Exits with 1 if they disagree.");
    parser.addHelpOption();
    parser.addOptions({{"quick", "Only 100,000 shots."},
                       {"shots", "Only this many shots, from 1000 to 1000000.", "N"},
                       {"tools", "Only re-flying, metrics, sweeps, tuning and crowds."},
                       {"duels", "Only duels; with --quick, no matrix of 16 ships."},
                       {"edits", "Only the edit of a cell, in a small roster and a large one."},
                       {"verdicts", "Only the tests of a verdict, on the rosters that follow."},
                       {"group", "With --verdicts, the ships on each side, from 1 to 100.", "N", "1"},
                       {"fits", "Only the fit of a short trace and of a long one."},
                       {"json", "Print one JSON object."}});
    parser.addPositionalArgument("rosters", "Presets, or seeds of random rosters; +7 has every mechanic too.",
                                 "[ROSTER...]");
    parser.process(application);

    std::optional<std::uint32_t> shots;
    if (parser.isSet("shots"))
        shots = std::clamp(parser.value("shots").toUInt(), 1000U, 1'000'000U);
    driftlab::Json result;
    if (parser.isSet("duels"))
        result = driftlab::bench::raceDuels(parser.isSet("quick"));
    else if (parser.isSet("verdicts"))
        result = driftlab::bench::judgeVerdicts(parser.positionalArguments(),
                                                std::clamp(parser.value("group").toInt(), 1, 100));
    else if (parser.isSet("fits"))
        result = driftlab::bench::raceTraceFits();
    else if (parser.isSet("edits"))
        result = driftlab::bench::raceCellEdits();
    else
        result = driftlab::bench::report(parser.isSet("quick"), shots, parser.isSet("tools"));
    const driftlab::cli::Console console{.out = &std::cout};
    if (parser.isSet("json"))
        console.print(result);
    else
        driftlab::bench::printTables(console, result);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

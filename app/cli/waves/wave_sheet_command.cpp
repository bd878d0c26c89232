#include "cli/waves/wave_commands.h"

#include "formats/files.h"
#include "links/waves/wave_link.h"

#include <CLI/CLI.hpp>

namespace driftlab::cli {
namespace {

struct WaveSheetHelp {
    Q_DECLARE_TR_FUNCTIONS(WaveSheetHelp)
};

} // namespace

void WaveSheetCommand::addOptionsTo(CLI::App& parser)
{
    parser
        .add_option("SCENARIO", scenario,
                    WaveSheetHelp::tr("A scenario whose waves are linked to a sheet").toStdString())
        ->type_name("FILE")
        ->required();
    parser.add_flag("--push", pushes,
                    WaveSheetHelp::tr("Also write the scenario's edits to the sheet").toStdString());
    parser.add_flag(
        "--overwrite", overwrites,
        WaveSheetHelp::tr("The sheet wins everywhere, or with --push the scenario does").toStdString());
}

ExitStatus WaveSheetCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const QString path = QString::fromStdString(scenario);
    const Scenario before = loaded.loadScenario(scenario);
    if (!before.waveSheet.isLinked())
        throw Refusal(
            WaveSheetHelp::tr("its waves are linked to no sheet. Link one with waves --sheet FILE --write."))
            .about(path);
    AtomicFile{path}.flush(); // so that a scenario that cannot be written is refused before the sheet changes
    const WaveExchange exchange = exchangeWaves(before, loaded.preset.parameters,
                                                pushes ? Direction::Push : Direction::Pull, overwrites);
    if (exchange.scenario != before)
        saveFile(path, exchange.scenario);

    Json conflicts = Json::array();
    for (const std::size_t wave : exchange.conflicts)
        conflicts.push_back(wave + 1);
    if (console.json)
        console.print({{"taken", exchange.taken},
                       {"written", exchange.written},
                       {"kept", exchange.kept},
                       {"conflicts", conflicts}});
    else
        console.printTable({{driftlab::describe(exchange)}});
    return conflicts.empty() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace driftlab::cli

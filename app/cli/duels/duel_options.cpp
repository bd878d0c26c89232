#include "cli/duels/duel_commands.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace driftlab::cli {
namespace {

struct DuelHelp {
    Q_DECLARE_TR_FUNCTIONS(DuelHelp)
};

template <typename Value>
CLI::Option* addValue(CLI::App& parser, const char* name, const char* form, Value& value, const QString& help)
{
    return parser.add_option(name, value, help.toStdString())->type_name(form)->allow_extra_args(false);
}

void addSwitch(CLI::App& parser, const char* name, bool& value, const QString& help)
{
    parser.add_flag(name, value, help.toStdString());
}

void addPair(CLI::App& parser, std::array<std::string, 2>& ships)
{
    addValue(parser, "A", "ID", ships[0], DuelHelp::tr("The ship whose score it is"))->required();
    addValue(parser, "B", "ID", ships[1], DuelHelp::tr("Its opponent"))->required();
}

void addShips(CLI::App& parser, DuelArguments& duels)
{
    CLI::Option* ships =
        addValue(parser, "--ships", "A,B,...", duels.ships, DuelHelp::tr("In place of all the named ships"));
    addValue(parser, "--tag", "TAG", duels.tag, DuelHelp::tr("Only the ships with this tag"))
        ->excludes(ships);
}

void addSeedAndPilots(CLI::App& parser, DuelArguments& duels)
{
    addValue(parser, "--seed", "S", duels.seed,
             DuelHelp::tr("Another number gives other duels; 1 by default"));
    addValue(parser, "--pilots", "own|best", duels.pilots,
             DuelHelp::tr("Each pilot's own style, or auto for all"));
}

void addSingleTerms(CLI::App& parser, DuelArguments& duels, const QString& marginHelp)
{
    addValue(parser, "--within", "SHARE", duels.within, marginHelp);
    addSeedAndPilots(parser, duels);
    addValue(parser, "--cache", "DIR", duels.cacheFolder,
             DuelHelp::tr("A folder that keeps duels, so that none is flown twice"));
}

void addTerms(CLI::App& parser, DuelArguments& duels, const QString& marginHelp)
{
    addSwitch(parser, "--equal-cost", duels.atEqualCost,
              DuelHelp::tr("Give each side as many ships as make their costs equal"));
    addSingleTerms(parser, duels, marginHelp);
}

} // namespace

void DuelCommand::addOptionsTo(CLI::App& parser)
{
    addPair(parser, ships);
    addValue(parser, "--counts", "N,M", counts, DuelHelp::tr("How many ships each side has"));
    addValue(parser, "--duels", "N", count,
             DuelHelp::tr("How many, rounded up to an even number; 400 by default"));
    addValue(parser, "--seconds", "T", seconds, DuelHelp::tr("The time after which a duel is a draw"));
    addValue(parser, "--save", "K=FILE", saves,
             DuelHelp::tr("Write duel K, counted from 0, as a scenario; repeatable"));
    addSwitch(parser, "--edge", wantsEdge,
              DuelHelp::tr("Also find the edge, and what else would change the result"));
    addSeedAndPilots(parser, duels);
}

void MatrixCommand::addOptionsTo(CLI::App& parser)
{
    addShips(parser, duels);
    addTerms(parser, duels, DuelHelp::tr("How exactly to know each score; 0.05 by default"));
    addSwitch(parser, "--edge", wantsEdges,
              DuelHelp::tr("Also find each pair's edge, and the untouchable pairs"));
    addSwitch(parser, "--by-skill", wantsSkillGaps,
              DuelHelp::tr("Also name the ships that are strong only among experts, or only among novices"));
    addValue(parser, "--shard", "I/N", shard, DuelHelp::tr("Fly only part I of N, to share the work out"));
    addValue(parser, "--csv", "FILE.csv", csv, DuelHelp::tr("Write the scores as a sheet"));
}

void EvenCommand::addOptionsTo(CLI::App& parser)
{
    addPair(parser, ships);
    addValue(parser, "--score", "SHARE", score, DuelHelp::tr("The score that A is to have; 0.5 by default"));
    addValue(parser, "--free", "KEY", knobs,
             DuelHelp::tr("A parameter to try, in place of the usual ones; repeatable"));
    addTerms(parser, duels, DuelHelp::tr("How exactly to know each score; 0.05 by default"));
    addSwitch(parser, "--write", write, DuelHelp::tr("Save the first change in the preset, and no --set"));
}

void PartsCommand::addOptionsTo(CLI::App& parser)
{
    addValue(parser, "--ship", "ID", ship,
             DuelHelp::tr("The ship to try the parts on, in place of each in turn"));
    addSingleTerms(parser, duels, DuelHelp::tr("How exactly to know each score; 0.05 by default"));
}

void BalanceCommand::addOptionsTo(CLI::App& parser)
{
    addValue(parser, "--knob", "KEY", knobs,
             DuelHelp::tr("Such as ship.hull, weapon.damage, or ship.cost for fair prices; repeatable"))
        ->required();
    addValue(parser, "--lock", "SHIP", locked, DuelHelp::tr("A ship that is to stay as it is; repeatable"));
    addValue(parser, "--most", "FACTOR", most,
             DuelHelp::tr("The most that any value may be multiplied or divided by"));
    addSwitch(parser, "--keep-order", keepsOrder,
              DuelHelp::tr("Keep the ships' order on each knob, so that the toughest stays so"));
    addValue(parser, "--pairs", "SHARE", pairs,
             DuelHelp::tr("The least that any ship may score against any other"));
    addShips(parser, duels);
    addTerms(parser, duels, DuelHelp::tr("How near to 0.5 each mean score must come; 0.05 by default"));
    addSwitch(parser, "--write", write,
              DuelHelp::tr("If it succeeds, save the result and any --set in the preset"));
}

} // namespace driftlab::cli

#include "cli/duels/duel_commands.h"

#include "analysis/balance/balancing.h"
#include "cli/progress.h"
#include "formats/files.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"

namespace driftlab::cli {
namespace {

struct BalanceText {
    Q_DECLARE_TR_FUNCTIONS(BalanceText)
};

const ParameterSpec& knobOfEachShip(const std::string& text, const Lineup& lineup)
{
    const Json nothing;
    const JsonNode where(nothing, "--knob");
    const Key key = readKey(text, where);
    const ParameterSpec& row = key.spec();
    if (!key.owner().empty() || !row.isNumeric() ||
        (row.scope() != Scope::Ship && row.scope() != Scope::Weapon))
        where.refuse(
            BalanceText::tr(
                "%1 is not a number that each ship has. Give one with no id before it, such as ship.hull.")
                .arg(inQuotes(text)));
    for (std::size_t ship = 0; ship < lineup.size(); ++ship)
        if (!ownKnob(lineup, ship, row))
            where.refuse(
                BalanceText::tr(
                    "%1 has no %2 of its own to scale: it is 0, missing, or of a weapon that another ship "
                    "carries too. Choose another knob, or leave the ship out with --ships.")
                    .arg(inQuotes(lineup[ship].id.text()), cell(row.key)));
    return row;
}

} // namespace

ExitStatus BalanceCommand::execute(const Console& console) const
{
    PresetArguments::Loaded loaded = preset.load();
    const Lineup lineup = duels.lineup(loaded.preset.parameters);
    if (lineup.size() < 2)
        throw Refusal(BalanceText::tr("There is only one ship, so there is nothing to balance."));
    const ParameterSpec& row = knobOfEachShip(knob, lineup);
    const Balance balance = balanceRoster(lineup, row, duels.terms(), OpenCache(duels).duels(),
                                          Progress(console, parseThreads(duels.threads)).job());

    if (write && balance.isWorthApplying) {
        applySettings(loaded.preset.parameters, balance.values);
        saveFile(QString::fromStdString(preset.path), loaded.preset);
    }
    if (!balance.isBalanced)
        *console.err << (balance.isWorthApplying
                             ? BalanceText::tr("These are the fairest prices that were found. Ships come in "
                                               "whole numbers, and some still miss the margin.")
                             : BalanceText::tr("This knob did not bring every ship within the margin. This "
                                               "is the nearest, and nothing is written."))
                            .toStdString()
                     << '\n';

    Json json{{"values", Json::object()},
              {"before", Json::object()},
              {"after", Json::object()},
              {"balanced", balance.isBalanced}};
    std::vector<QStringList> rows{{QString(), BalanceText::tr("value"), BalanceText::tr("mean score")}};
    const QString fromTo = BalanceText::tr("%1 to %2");
    for (std::size_t ship = 0; const auto& [key, value] : balance.values) {
        json["values"][key.text()] = valueJson(row, value);
        json["before"][lineup[ship].id.text()] = balance.before[ship].value;
        json["after"][lineup[ship].id.text()] = balance.after[ship].value;
        rows.push_back({cell(key.text()), fromTo.arg(cell(key.get(*lineup.preset)), cell(value)),
                        fromTo.arg(percent(balance.before[ship].value), percent(balance.after[ship].value))});
        ++ship;
    }
    if (console.json)
        console.print(json);
    else
        console.printTable(rows);
    return balance.isWorthApplying ? ExitStatus::Done : ExitStatus::No;
}

} // namespace driftlab::cli

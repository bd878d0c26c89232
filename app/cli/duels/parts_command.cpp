#include "cli/duels/duel_commands.h"

#include "cli/progress.h"

namespace driftlab::cli {
namespace {

struct PartsText {
    Q_DECLARE_TR_FUNCTIONS(PartsText)
};

Json partJson(const PartWorth& worth, const Parameters& preset)
{
    constexpr std::array bargains{"good", "fair", "poor", "unknown"};
    const std::optional<double> gain = worth.gainForPrice();
    return {{"part", preset.effects[worth.part].id.text()},
            {"ship", preset.ships[worth.ship].id.text()},
            {"fitted", worth.isFitted},
            {"cost_without", worth.costWithout},
            {"price", worth.price()},
            {"edge", worth.edge ? Json(worth.edge->value) : Json()},
            {"edge_interval", worth.edge ? intervalJson(worth.edge->interval) : Json()},
            {"untouchable", worth.edge && worth.edge->isUntouchable()},
            {"gain_for_price", gain ? Json(*gain) : Json()},
            {"bargain", bargains[static_cast<std::size_t>(worth.bargain())]}};
}

QStringList partRow(const PartWorth& worth, const Parameters& preset)
{
    const std::optional<double> gain = worth.gainForPrice();
    return {cell(preset.effects[worth.part].id.text()),
            cell(preset.ships[worth.ship].id.text()),
            worth.edge ? PartsText::tr("%1 (%2)").arg(edgeText(*worth.edge), edgeIntervalText(*worth.edge))
                       : QStringLiteral("-"),
            priceText(worth),
            gain ? roundedText(*gain, 2) : QStringLiteral("-"),
            bargainText(worth)};
}

} // namespace

ExitStatus PartsCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    Lineup lineup = Lineup::of(loaded.preset.parameters);
    const Parameters& parameters = *lineup.preset;
    if (ship)
        lineup.ships = {shipArgument(*ship, parameters, "--ship")};
    const DuelTerms terms = duels.terms(loaded.cast);
    if (partsIn(parameters).empty())
        throw Refusal(PartsText::tr(R"(The preset has no parts. A part is an effect in a ship's "parts".)"));

    const PartWorths worths = weighParts(lineup, terms, OpenCache(duels).duels(),
                                         Progress(console, parseThreads(duels.threads)).job());
    Json parts = Json::array();
    std::vector<QStringList> rows{{PartsText::tr("part"), PartsText::tr("ship"), PartsText::tr("edge"),
                                   PartsText::tr("price"), PartsText::tr("gain for price"),
                                   PartsText::tr("verdict")}};
    for (const PartWorth& worth : worths) {
        parts.push_back(partJson(worth, parameters));
        rows.push_back(partRow(worth, parameters));
    }
    if (console.json)
        console.print({{"parts", parts}});
    else
        console.printTable(rows);
    return ExitStatus::Done;
}

} // namespace driftlab::cli

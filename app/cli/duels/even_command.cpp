#include "cli/duels/duel_commands.h"

#include "cli/progress.h"
#include "cli/result_writer.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"

namespace driftlab::cli {
namespace {

struct EvenText {
    Q_DECLARE_TR_FUNCTIONS(EvenText)
};

/// The ship's place in the lineup, which it joins if need be.
std::size_t placeOf(std::uint32_t ship, Lineup& lineup)
{
    if (std::ranges::count(lineup.ships, ship) == 0)
        lineup.ships.push_back(ship);
    return std::ranges::find(lineup.ships, ship) - lineup.ships.begin();
}

Json changeJson(const EvenChange& change, const Lineup& lineup)
{
    Json effects = Json::array();
    for (const SideEffect& effect : change.effects)
        effects.push_back({{"ship", lineup[effect.pair.first].id.text()},
                           {"against", lineup[effect.pair.second].id.text()},
                           {"before", effect.before.value},
                           {"after", effect.after.value}});
    return {{"key", change.key.text()},
            {"before", valueJson(change.key.spec(), change.before)},
            {"after", valueJson(change.key.spec(), change.after)},
            {"score", change.score.value},
            {"interval", intervalJson(change.score.interval)},
            {"effects", effects}};
}

} // namespace

ExitStatus EvenCommand::execute(const Console& console) const
{
    const ResultWriter writer(preset, write);
    const PresetArguments::Loaded loaded = preset.load();
    const Parameters& parameters = loaded.preset.parameters;
    EvenRequest request{.lineup = Lineup::of(parameters),
                        .terms = duels.terms(loaded.cast),
                        .wanted = parseNumber(QString::fromStdString(score), {0, 1}, "--score")};
    request.pair = {placeOf(shipArgument(ships[0], parameters, "A"), request.lineup),
                    placeOf(shipArgument(ships[1], parameters, "B"), request.lineup)};
    if (request.pair.first == request.pair.second)
        throw Refusal(EvenText::tr("A and B are the same ship, which no change can favour."));
    for (const std::string& text : knobs) {
        const Key knob = knobNamed(QString::fromStdString(text), loaded, "--free");
        if (std::ranges::count(request.knobs, knob) > 0)
            throw Refusal(EvenText::tr("--free: %1 is given twice.").arg(inQuotes(knob.text())));
        request.knobs.push_back(knob);
    }

    const Evening evening =
        evenOut(request, OpenCache(duels).duels(), Progress(console, parseThreads(duels.threads)).job());
    const QStringList ids = idsIn(request.lineup);
    if (evening.changes.empty())
        *console.err << eveningText(evening, ids[static_cast<qsizetype>(request.pair.first)],
                                    ids[static_cast<qsizetype>(request.pair.second)])
                            .toStdString()
                     << '\n';
    else
        writer.write({{{evening.changes.front().key, evening.changes.front().after}}},
                     ResultWriter::Overrides::Dropped);

    Json changes = Json::array();
    const std::optional<DuelScore>& now = evening.before;
    std::vector<QStringList> rows{
        {EvenText::tr("now"), QString(), now ? describe(*now) : QStringLiteral("-")}};
    for (const EvenChange& change : evening.changes) {
        changes.push_back(changeJson(change, request.lineup));
        rows.push_back({cell(change.key.text()),
                        EvenText::tr("%1 to %2").arg(cell(change.before), cell(change.after)),
                        describe(change.score), effectsText(change, ids)});
    }
    if (console.json)
        console.print({{"score", now ? Json(now->value) : Json()},
                       {"interval", now ? intervalJson(now->interval) : Json()},
                       {"stalemate", now && now->isStalemate()},
                       {"changes", changes}});
    else
        console.printTable(rows);
    return evening.isThereAlready || !evening.changes.empty() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace driftlab::cli

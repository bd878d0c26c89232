#include "cli/duels/duel_arguments.h"

#include "formats/preset/parameter_values.h"
#include "formats/text/tags.h"
#include "formats/text/wording.h"

namespace driftlab::cli {
namespace {

struct DuelArgumentText {
    Q_DECLARE_TR_FUNCTIONS(DuelArgumentText)
};

constexpr auto pilotChoices = std::to_array<Choice>({{"own", ""}, {"best", ""}});

} // namespace

DuelTerms DuelArguments::terms(const Cast& cast) const
{
    DuelTerms terms{.atEqualCost = atEqualCost, .skill = cast.skill};
    if (pilots)
        terms.pilots = static_cast<Pilots>(JsonNode(Json(*pilots), "--pilots").choice(pilotChoices));
    if (seed)
        terms.seed = parseSeed(*seed);
    if (within)
        terms.margin = parseNumber(QString::fromStdString(*within), DuelTerms::margins, "--within");
    return terms;
}

Lineup DuelArguments::lineup(const Parameters& preset) const
{
    Lineup lineup = Lineup::of(preset).tagged(tagArgument(tag, preset));
    if (!ships)
        return lineup;

    lineup.ships.clear();
    for (const QString& id : QString::fromStdString(*ships).split(u',')) {
        const std::uint32_t ship = shipArgument(id.toStdString(), preset, "--ships");
        if (std::ranges::count(lineup.ships, ship) > 0)
            throw Refusal(
                DuelArgumentText::tr("--ships: %1 is given twice.").arg(inQuotes(id.toStdString())));
        lineup.ships.push_back(ship);
    }
    if (lineup.size() == 1 && lineup[0].id != playerId)
        lineup.ships.insert(lineup.ships.begin(), shipArgument(playerId, preset, "--ships"));
    return lineup;
}

std::uint32_t shipArgument(const std::string& text, const Parameters& preset, const char* option)
{
    const Json nothing;
    const JsonNode where(nothing, option);
    return preset.findShip(shipNamed(readId(text, where), preset, where)).value_or(0);
}

Id tagArgument(const std::optional<std::string>& text, const Parameters& preset)
try {
    if (!text)
        return {};
    Id tag = tagNamed(QString::fromStdString(*text), preset);
    if (shipsTagged(preset, tag).size() < 2)
        throw Refusal(DuelArgumentText::tr("only one ship has the tag %1.").arg(inQuotes(tag.text())));
    return tag;
} catch (const Refusal& refusal) {
    throw refusal.about(QStringLiteral("--tag"));
}

std::array<QString, 2> twoPartsOf(const std::string& text, QChar mark, const char* option, const char* form)
{
    const QString whole = QString::fromStdString(text);
    if (whole.section(mark, 1).isEmpty())
        throw Refusal(
            DuelArgumentText::tr("expected %1, but found %2.").arg(QString::fromLatin1(form), inQuotes(text)))
            .about(QString::fromLatin1(option));
    return {whole.section(mark, 0, 0), whole.section(mark, 1)};
}

QStringList idsIn(const Lineup& lineup)
{
    QStringList ids;
    for (std::size_t ship = 0; ship < lineup.size(); ++ship)
        ids += cell(lineup[ship].id.text());
    return ids;
}

void printSentences(const Console& console, const QStringList& sentences)
{
    *console.out << '\n' << sentences.join(u'\n').toStdString() << '\n';
}

QString describe(const DuelScore& score)
{
    return DuelArgumentText::tr("%1 (95%: %2 to %3)")
        .arg(percentText(score.value), percentText(score.interval.low), percentText(score.interval.high));
}

} // namespace driftlab::cli

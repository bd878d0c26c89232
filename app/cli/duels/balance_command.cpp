#include "cli/duels/duel_commands.h"

#include "cli/progress.h"
#include "cli/result_writer.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"

namespace driftlab::cli {
namespace {

struct BalanceText {
    Q_DECLARE_TR_FUNCTIONS(BalanceText)
};

/// By Blocker::Kind.
constexpr std::array blockerKeywords{"stalemate", "untouchable", "left_out",   "pairs", "lock",
                                     "no_knob",   "most",        "keep_order", "steps"};

BalanceKnob knobArgument(const std::string& text, const Lineup& lineup)
{
    const Json nothing;
    const JsonNode where(nothing, "--knob");
    std::optional<BalanceKnob> knob = BalanceKnob::named(text);
    if (!knob)
        if (const Key key = readKey(text, where); key.owner().empty())
            knob = BalanceKnob::named(key.spec().key);
    if (!knob)
        where.refuse(
            BalanceText::tr("%1 is not a number that each ship has. Give one with no id before it, such as "
                            "ship.hull or weapon.damage.")
                .arg(inQuotes(text)));
    if (!knob->isOfAnyIn(lineup))
        where.refuse(
            BalanceText::tr("no ship has a %1 of its own to scale: it is 0, missing, or has no effect.")
                .arg(cell(text)));
    return *knob;
}

BalanceLimits limitsOf(const BalanceCommand& command, const Lineup& lineup)
{
    BalanceLimits limits{.keepsOrder = command.keepsOrder};
    std::set<const ParameterSpec*> rows;
    for (const std::string& text : command.knobs)
        for (const ParameterSpec* row : limits.knobs.emplace_back(knobArgument(text, lineup)).rows)
            if (!rows.insert(row).second)
                throw Refusal(
                    BalanceText::tr("--knob: %1 is given twice.").arg(inQuotes(std::string(row->key))));
    for (const std::string& id : command.locked) {
        const auto found = std::ranges::find(lineup.ships, shipArgument(id, *lineup.preset, "--lock"));
        if (found == lineup.ships.end())
            throw Refusal(
                BalanceText::tr("--lock: %1 is not among the ships that are balanced.").arg(inQuotes(id)));
        limits.locked.push_back(found - lineup.ships.begin());
    }
    if (command.most)
        limits.mostFactor =
            parseNumber(QString::fromStdString(*command.most), BalanceLimits::factors, "--most");
    return limits;
}

Json balanceJson(const Balance& balance, const Lineup& lineup)
{
    Json json{{"values", Json::object()},
              {"before", Json::object()},
              {"after", Json::object()},
              {"balanced", balance.isBalanced},
              {"blocked_by", Json::array()}};
    for (const auto& [key, value] : balance.values)
        json["values"][key.text()] = valueJson(key.spec(), value);
    for (std::size_t ship = 0; ship < lineup.size(); ++ship) {
        for (const auto& [name, matrix] :
             {std::pair("before", &balance.before), std::pair("after", &balance.after)}) {
            const std::optional<Estimate> mean = matrix->meanScore(ship);
            json[name][lineup[ship].id.text()] = mean ? Json(mean->value) : Json();
        }
    }
    for (const Blocker& blocker : balance.blockedBy) {
        Json& each = json["blocked_by"].emplace_back(
            Json{{"cause", blockerKeywords[static_cast<std::size_t>(blocker.kind)]},
                 {"ships", Json::array()},
                 {"keys", Json::array()},
                 {"text", blockerText(blocker, idsIn(lineup), *lineup.preset).toStdString()}});
        for (const std::size_t ship : blocker.ships)
            each["ships"].push_back(lineup[ship].id.text());
        for (const Key& key : blocker.keys)
            each["keys"].push_back(key.text());
    }
    return json;
}

void printBalance(const Console& console, const Balance& balance, const Lineup& lineup)
{
    const QString fromTo = BalanceText::tr("%1 to %2");
    std::vector<QStringList> rows{{QString(), BalanceText::tr("value")}};
    for (const auto& [key, value] : balance.values)
        rows.push_back({cell(key.text()), fromTo.arg(cell(key.get(*lineup.preset)), cell(value))});
    rows.insert(rows.end(), {{}, {QString(), BalanceText::tr("mean score")}});
    for (std::size_t ship = 0; ship < lineup.size(); ++ship)
        rows.push_back({cell(lineup[ship].id.text()),
                        fromTo.arg(meanScoreText(balance.before, ship), meanScoreText(balance.after, ship))});
    console.printTable(rows);
}

} // namespace

ExitStatus BalanceCommand::execute(const Console& console) const
{
    const ResultWriter writer(preset, write);
    const PresetArguments::Loaded loaded = preset.load();
    const Lineup lineup = duels.lineup(loaded.preset.parameters);
    if (lineup.size() < 2)
        throw Refusal(BalanceText::tr("There is only one ship, so there is nothing to balance."));
    const BalanceRequest request{
        lineup, limitsOf(*this, lineup), duels.terms(loaded.cast),
        pairs ? parseNumber(QString::fromStdString(*pairs), BalanceRequest::pairScores, "--pairs") : 0};
    OpenCache cache(duels);
    const Balance balance =
        balanceRoster(request, cache.duels(), Progress(console, parseThreads(duels.threads)).job());

    if (balance.isWorthApplying)
        writer.write(changesIn(balance, *lineup.preset), ResultWriter::Overrides::Saved);
    if (!balance.isBalanced) {
        QStringList sentences{balanceText(balance, *lineup.preset)};
        for (const Blocker& blocker : balance.blockedBy)
            sentences += blockerText(blocker, idsIn(lineup), *lineup.preset);
        if (write && !balance.isWorthApplying)
            sentences += BalanceText::tr("Nothing is written.");
        *console.err << sentences.join(u'\n').toStdString() << '\n';
    }

    if (console.json) {
        Json json = balanceJson(balance, lineup);
        json["duels_flown"] = cache.duels().duelsFlown();
        console.print(json);
    } else {
        printBalance(console, balance, lineup);
    }
    return balance.isWorthApplying ? ExitStatus::Done : ExitStatus::No;
}

} // namespace driftlab::cli

#include "text/verdict_text.h"

#include <QCoreApplication>

#include <numeric>
#include <ranges>

namespace driftlab {
namespace {

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(VerdictText)
};

constexpr double worthTelling = 0.05; ///< a share

QString courseText(ObservedTactic::Course course)
{
    switch (course) {
    case ObservedTactic::Course::StaysPut:
        return VerdictText::tr("holds its position");
    case ObservedTactic::Course::ClosesIn:
        return VerdictText::tr("closes in");
    case ObservedTactic::Course::BacksAway:
        return VerdictText::tr("backs away");
    case ObservedTactic::Course::Circles:
        return VerdictText::tr("circles");
    case ObservedTactic::Course::Weaves:
        return VerdictText::tr("weaves from side to side");
    case ObservedTactic::Course::MakesPasses:
        return VerdictText::tr("makes passes");
    }
    return {};
}

QString stalemateSentence(const QString& first, const QString& second, DrawCause cause)
{
    return VerdictText::tr("%1 against %2 is a stalemate: %3.").arg(first, second, causeText(cause));
}

QString untouchableSentence(const QString& winner, const QString& loser, Helplessness cause)
{
    return VerdictText::tr("%1 is untouchable for %2: %3.")
        .arg(winner, loser, causeText(cause, winner, loser));
}

QString leftOutSentence(const QString& first, const QString& second)
{
    return VerdictText::tr("%1 against %2 is left out: equal cost would take over %3 ships on a side.")
        .arg(first, second, roundedText(DuelSide::counts.high));
}

/// What would even a pair.
QString edgeSentence(const Edge& edge, const QString& first, const QString& second)
{
    const auto& [leader, other] = edge.value >= 1 ? std::tie(first, second) : std::tie(second, first);
    if (edge.cause)
        return untouchableSentence(leader, other, *edge.cause);
    if (edge.interval.contains(1))
        return VerdictText::tr("Neither has a sure edge over the other.");
    return VerdictText::tr("For an even fight, %1 would need %2 times its hull, shield and recovery, with "
                           "those of %3 divided by as much.")
        .arg(other, roundedText(std::sqrt(std::max(edge.value, 1 / edge.value)), 3), leader);
}

QString damageSentence(const SideReport& side, const Parameters& preset)
{
    std::vector<std::pair<std::uint32_t, double>> weapons(side.damage.begin(), side.damage.end());
    std::erase_if(weapons, [](const auto& weapon) { return weapon.second == 0; });
    if (weapons.empty() && side.ramDamage == 0)
        return VerdictText::tr("It deals no damage.");
    std::ranges::stable_sort(weapons, std::greater(), &std::pair<std::uint32_t, double>::second);

    QStringList parts;
    for (const auto& [weapon, dealt] : weapons)
        parts +=
            VerdictText::tr("%1 with %2").arg(roundedText(dealt, 2), displayName(preset.weapons[weapon]));
    if (side.ramDamage > 0)
        parts.insert(std::ranges::count_if(
                         weapons, [&side](const auto& each) { return each.second > side.ramDamage; }),
                     VerdictText::tr("%1 by ramming").arg(roundedText(side.ramDamage, 2)));
    return side.hitRate ? VerdictText::tr("It hits with %1 of what it fires, and deals %2.")
                              .arg(percentText(*side.hitRate), shortList(parts))
                        : VerdictText::tr("It deals %1.").arg(shortList(parts));
}

QString styleText(PilotStyle style)
{
    return valueText(*findParameter("pilot.style"), static_cast<double>(style));
}

QString practiceSentence(const KeptStyle& kept)
{
    if (kept.style != PilotStyle::Auto)
        return VerdictText::tr("Its pilot keeps to the style “%1”, which did best in practice.")
            .arg(styleText(kept.style));
    return VerdictText::tr("Its pilot keeps to the tendency “%1”, which did best in practice.")
        .arg(valueText(*findParameter("pilot.tendency"), static_cast<double>(kept.tendency)));
}

QString abilitySentence(const QString& ability, double share)
{
    return share > 0 ? VerdictText::tr("%1 runs for %2 of the fight.").arg(ability, percentText(share))
                     : VerdictText::tr("It never uses %1.").arg(ability);
}

QString namesOf(std::span<const std::size_t> ships, const QStringList& names)
{
    QStringList chosen;
    for (const std::size_t ship : ships)
        chosen += names[static_cast<qsizetype>(ship)];
    return shortList(chosen);
}

QString pickRatesText(const std::vector<double>& mix, const QStringList& names)
{
    std::vector<std::size_t> ships(mix.size());
    std::iota(ships.begin(), ships.end(), 0);
    std::erase_if(ships, [&mix](std::size_t ship) { return mix[ship] < 0.005; });
    std::ranges::stable_sort(ships, std::greater(), [&mix](std::size_t ship) { return mix[ship]; });
    QStringList picks;
    for (const std::size_t ship : ships)
        picks += names[static_cast<qsizetype>(ship)] + u' ' + percentText(mix[ship]);
    return VerdictText::tr("If these scores are exact, someone who picks to win takes %1.")
        .arg(shortList(picks));
}

} // namespace

QString tacticText(const ObservedTactic& tactic)
{
    const QString course = courseText(tactic.course);
    if (!tactic.firingDistances)
        return (tactic.launchesFighters ? VerdictText::tr("%1 and sends out fighters")
                                        : VerdictText::tr("%1 and never fires"))
            .arg(course);

    const auto [near, far] = *tactic.firingDistances;
    const QString distances = near == far
                                  ? roundedText(near)
                                  : VerdictText::tr("%1 to %2").arg(roundedText(near), roundedText(far));
    if (tactic.firesFrom == ObservedTactic::Bearing::Broadside)
        return VerdictText::tr("%1 and fires broadsides from %2").arg(course, distances);
    if (tactic.firesFrom == ObservedTactic::Bearing::Astern)
        return VerdictText::tr("%1 and fires astern from %2").arg(course, distances);
    return (tactic.turnsAwayBetweenShots ? VerdictText::tr("%1 and fires from %2, turning away between shots")
                                         : VerdictText::tr("%1 and fires from %2"))
        .arg(course, distances);
}

QString causeText(DrawCause cause)
{
    switch (cause) {
    case DrawCause::BothDie:
        return VerdictText::tr("they destroy each other");
    case DrawCause::Harmless:
        return VerdictText::tr("neither has a weapon that can destroy the other");
    case DrawCause::Exhausted:
        return VerdictText::tr("both run out of ammunition or energy");
    case DrawCause::Recovery:
        return VerdictText::tr("they recover as fast as they are hurt");
    case DrawCause::TooFewHits:
        return VerdictText::tr("too few shots land before the time is up");
    }
    return {};
}

QString causeText(Helplessness cause, const QString& winner, const QString& loser)
{
    switch (cause) {
    case Helplessness::Unarmed:
        return VerdictText::tr("%1 is unarmed").arg(loser);
    case Helplessness::CannotHurt:
        return VerdictText::tr("no weapon of %1 can get through its defences").arg(loser);
    case Helplessness::OutrunAndOutranged:
        return VerdictText::tr("%1 is faster and outranges it").arg(winner);
    case Helplessness::OutOfReach:
        return VerdictText::tr("%1 hardly ever gets it in reach").arg(loser);
    case Helplessness::Misses:
        return VerdictText::tr("%1 hardly ever hits it").arg(loser);
    case Helplessness::OutHealed:
        return VerdictText::tr("%1 recovers as fast as it is hurt").arg(winner);
    case Helplessness::Outgunned:
        return VerdictText::tr("%1 has far more firepower for its enemy's toughness").arg(winner);
    }
    return {};
}

QStringList storyOf(const Matchup& matchup, const DuelReport& report)
{
    const std::array names{displayName(matchup.shipOf(0)), displayName(matchup.shipOf(1))};
    QStringList story;
    if (report.score.isStalemate())
        story += stalemateSentence(names[0], names[1], report.score.drawCause);
    if (matchup.timeLimit() == 0)
        return story;

    for (std::size_t side = 0; const SideReport& own : report.sides) {
        const std::optional<KeptStyle> kept = matchup.keptStyles()[side];
        const QString& name = names[side++];
        QStringList sentences{
            VerdictText::tr("%1 %2.", "a ship and its tactic").arg(name, tacticText(own.tactic)),
            VerdictText::tr("It has its enemy in reach for %1 of the fight.")
                .arg(percentText(own.inReachShare)),
            damageSentence(own, matchup.preset())};
        if (kept)
            sentences.insert(1, practiceSentence(*kept));
        for (const auto& [effect, share] : own.abilityShares)
            sentences += abilitySentence(displayName(matchup.preset().effects[effect]), share);
        if (own.starvedShare >= worthTelling)
            sentences +=
                VerdictText::tr("It is out of energy for %1 of the time.").arg(percentText(own.starvedShare));
        if (const double share = own.shotDownShare.value_or(0); share >= worthTelling)
            sentences += VerdictText::tr("%1 of its missiles are shot down.").arg(percentText(share));
        if (const std::optional<double> hullLeft = own.hullLeftAfterWin)
            sentences += VerdictText::tr("It wins with %1 of its hull left.").arg(percentText(*hullLeft));
        story += sentences.join(u' ');
    }
    story += VerdictText::tr("Half of the duels are over in %1 s.").arg(roundedText(report.medianSeconds, 2));
    if (report.score.drawShare() >= worthTelling && !report.score.isStalemate())
        story.back() +=
            u' ' + VerdictText::tr("%1 are draws, mostly because %2.")
                       .arg(percentText(report.score.drawShare()), causeText(report.score.drawCause));
    return story;
}

QStringList prospectsText(const Matchup& matchup, const Prospects& prospects)
{
    const std::array names{displayName(matchup.shipOf(0)), displayName(matchup.shipOf(1))};
    QStringList sentences;
    if (prospects.edge)
        sentences += edgeSentence(*prospects.edge, names[0], names[1]);
    if (prospects.edge && prospects.edge->cause == Helplessness::OutrunAndOutranged) {
        const std::size_t winner = prospects.edge->value > 1 ? 0 : 1;
        sentences += VerdictText::tr("%1 needs a top speed over %2, or a reach near %3.")
                         .arg(names[1 - winner], roundedText(matchup.shipOf(winner).ship.cruisingSpeed()),
                              roundedText(practicalReach(matchup.preset(), matchup.shipOf(winner)), 2));
    }
    for (std::size_t side = 0; side < 2; ++side)
        if (const std::optional<DuelScore>& score = prospects.onAuto[side])
            sentences += VerdictText::tr("%1 flies in the fixed style “%2”. On “%3” it would score %4.")
                             .arg(names[side], styleText(matchup.shipOf(side).pilot.style),
                                  styleText(PilotStyle::Auto), percentText(score->value));
    return sentences;
}

QStringList findingsText(const Findings& findings, const QStringList& names, std::size_t mostOfAKind)
{
    const auto name = [&names](std::size_t ship) { return names[static_cast<qsizetype>(ship)]; };
    QStringList sentences;
    const auto addSome = [&](const auto& items, auto sentence) {
        for (std::size_t index = 0; index < std::min(items.size(), mostOfAKind); ++index)
            sentences += sentence(items[index]);
        if (items.size() > mostOfAKind)
            sentences.back() +=
                u' ' + VerdictText::tr("Others like this: %1.").arg(items.size() - mostOfAKind);
    };
    addSome(findings.pairs.stalemates, [&](const Stalemate& each) {
        return stalemateSentence(name(each.pair.first), name(each.pair.second), each.cause);
    });
    addSome(findings.pairs.untouchable, [&](const Untouchable& each) {
        return untouchableSentence(name(each.pair.first), name(each.pair.second), each.cause);
    });
    addSome(findings.pairs.leftOut,
            [&](ShipPair pair) { return leftOutSentence(name(pair.first), name(pair.second)); });
    if (findings.mix.size() < 2)
        return sentences;

    addSome(findings.dominated, [&](const Domination& each) {
        return VerdictText::tr("%1 is dominated: %2 beats it, and does as well against the rest.")
            .arg(name(each.ship), name(each.by));
    });
    if (findings.dominated.empty())
        sentences += VerdictText::tr("No ship is surely dominated by another.");
    addSome(findings.cycles, [&](const std::vector<std::size_t>& cycle) {
        QStringList chain;
        std::ranges::transform(cycle, std::back_inserter(chain), name);
        return VerdictText::tr("A counter cycle, each beating the next: %1.")
            .arg((chain << name(cycle.front())).join(QStringLiteral(" → ")));
    });
    if (!findings.strongForCost.empty())
        sentences += VerdictText::tr("Strong for the cost: %1.").arg(namesOf(findings.strongForCost, names));
    if (!findings.weakForCost.empty())
        sentences += VerdictText::tr("Weak for the cost: %1.").arg(namesOf(findings.weakForCost, names));
    addSome(findings.flips, [&](ShipPair pair) {
        return VerdictText::tr("%1 beats %2 in their own styles, but loses with both on Auto.")
            .arg(name(pair.first), name(pair.second));
    });
    // The other findings allow for chance, but these rates swing with every early duel.
    if (!findings.isRough)
        sentences += pickRatesText(findings.mix, names);
    return sentences;
}

QStringList leadingFindingsText(const Findings& findings, const ScoreMatrix& matrix, const QStringList& names)
{
    if (matrix.size() <= mostShipsAtAGlance)
        return findingsText(findings, names, 2);
    const auto listOf = [&](const auto& ships) {
        QStringList items;
        for (const std::size_t ship : ships | std::views::take(3))
            items += names[static_cast<qsizetype>(ship)] + u' ' + meanScoreText(matrix, ship);
        return shortList(items);
    };
    std::vector<std::size_t> ranking = matrix.ranking();
    std::erase_if(ranking, [&matrix](std::size_t ship) { return !matrix.meanScore(ship); });
    return QStringList{VerdictText::tr("The strongest: %1.").arg(listOf(ranking)),
                       VerdictText::tr("The weakest: %1.")
                           .arg(listOf(std::vector(ranking.rbegin(), ranking.rend())))} +
           findingsText(findings, names, 1);
}

QString effectsText(const EvenChange& change, const QStringList& names)
{
    const std::vector<SideEffect>& effects = change.effects;
    if (effects.empty())
        return VerdictText::tr("It touches no other matchup.");

    QStringList moves;
    for (const SideEffect& effect : effects)
        if (effect.isSure())
            moves += VerdictText::tr("%1 against %2 from %3 to %4")
                         .arg(names[static_cast<qsizetype>(effect.pair.first)],
                              names[static_cast<qsizetype>(effect.pair.second)],
                              percentText(effect.before.value), percentText(effect.after.value));
    QString text = VerdictText::tr("No other matchup surely moves.");
    if (!moves.isEmpty())
        text = VerdictText::tr("It moves %1.").arg(moves.front());
    if (moves.size() > 1)
        text += u' ' + VerdictText::tr("Others that move: %1.").arg(moves.size() - 1);
    if (change.pairsAffected > effects.size())
        text += u' ' + VerdictText::tr("%1 of %2 were flown.").arg(effects.size()).arg(change.pairsAffected);
    return text;
}

QString eveningText(const Evening& evening, const QString& first, const QString& second)
{
    if (!evening.before)
        return leftOutSentence(first, second);
    if (evening.isThereAlready)
        return VerdictText::tr("The score is there already.");
    if (!evening.changes.empty())
        return VerdictText::tr("Any one of these is enough.");
    QStringList sentences{VerdictText::tr("No single change was found that gives this score.")};
    if (evening.before->isStalemate())
        sentences += stalemateSentence(first, second, evening.before->drawCause);
    else if (evening.edge)
        sentences += edgeSentence(*evening.edge, first, second);
    return sentences.join(u' ');
}

QString balanceText(const Balance& balance, const Parameters& preset)
{
    const bool changes = !changesIn(balance, preset).empty();
    if (balance.isBalanced)
        return changes ? VerdictText::tr("These values bring every ship within the margin.")
                       : VerdictText::tr("Every ship is within the margin already.");
    if (!changes)
        return VerdictText::tr("No balance was found, and no change came nearer than the present values.");
    return balance.isWorthApplying
               ? VerdictText::tr(
                     "These are the fairest prices that were found, though some still miss the margin.")
               : VerdictText::tr("No balance was found. These values came nearest.");
}

QString priceText(const PartWorth& worth)
{
    const QString price = (worth.price() < 0 ? u'−' : u'+') + roundedText(std::abs(worth.price()));
    if (worth.price() == 0)
        return VerdictText::tr("free");
    return worth.costWith > 0 && worth.costWithout > 0
               ? VerdictText::tr("%1 (%2)").arg(price, factorText(worth.costFactor()))
               : price;
}

QString bargainText(const PartWorth& worth)
{
    switch (worth.bargain()) {
    case PartWorth::Bargain::Good:
        return VerdictText::tr("worth its cost");
    case PartWorth::Bargain::Fair:
        return worth.price() == 0 ? VerdictText::tr("no sure gain") : VerdictText::tr("about fair");
    case PartWorth::Bargain::Poor:
        return VerdictText::tr("not worth its cost");
    case PartWorth::Bargain::Unknown:
        break;
    }
    return VerdictText::tr("a stalemate, so it has no edge");
}

QString blockerText(const Blocker& blocker, const QStringList& names, const Parameters& preset)
{
    QStringList ships;
    for (const std::size_t ship : blocker.ships)
        ships += names[static_cast<qsizetype>(ship)];
    QStringList keys;
    for (const Key& key : blocker.keys)
        keys += VerdictText::tr("“%1”").arg(fullLabel(key, preset));

    switch (blocker.kind) {
    case Blocker::Kind::Stalemate:
        return VerdictText::tr("%1 against %2 is a stalemate.").arg(ships[0], ships[1]);
    case Blocker::Kind::Untouchable:
        return VerdictText::tr("%1 is untouchable for %2.").arg(ships[0], ships[1]);
    case Blocker::Kind::LeftOut:
        return leftOutSentence(ships[0], ships[1]);
    case Blocker::Kind::Pair:
        return VerdictText::tr("%1 still scores too little against %2.").arg(ships[0], ships[1]);
    case Blocker::Kind::Lock:
        return VerdictText::tr("%1 is off balance, and is locked.").arg(ships[0]);
    case Blocker::Kind::NoKnob:
        return VerdictText::tr("%1 is off balance, and none of these knobs changes how it fares.")
            .arg(ships[0]);
    case Blocker::Kind::Most:
        return VerdictText::tr("%1 would have to change by more than is allowed.").arg(shortList(keys));
    case Blocker::Kind::Order:
        return VerdictText::tr("%1 would have to pass %2, but their order is kept.").arg(keys[0], keys[1]);
    case Blocker::Kind::Steps:
        return VerdictText::tr(
            "The scores leap past the margin, as they do when one hit more kills or one ship more "
            "joins. Another knob or a wider margin may help.");
    }
    return {};
}

} // namespace driftlab

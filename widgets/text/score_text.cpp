#include "text/score_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct ScoreText {
    Q_DECLARE_TR_FUNCTIONS(ScoreText)
};

} // namespace

QString percentText(double share)
{
    const int points = share > 0 && share < 1 ? std::clamp(qRound(100 * share), 1, 99) : qRound(100 * share);
    return ScoreText::tr("%1%").arg(points);
}

QString marginText(const DuelScore& score)
{
    if (score.value == 0 || score.value == 1)
        return ScoreText::tr("of %1").arg(score.duels());
    return QStringLiteral("±%1").arg(std::max(1, qRound(100 * score.margin())));
}

QString tallyText(const DuelScore& score)
{
    return ScoreText::tr("%1 won, %2 drawn, %3 lost").arg(score.wins).arg(score.draws).arg(score.losses);
}

QString meanScoreText(const ScoreMatrix& matrix, std::size_t ship)
{
    const std::optional<Estimate> mean = matrix.meanScore(ship);
    return mean ? percentText(mean->value) : QStringLiteral("–");
}

QString scoreAgainstText(const Lineup& lineup, const ScoreMatrix& matrix, ShipPair pair)
{
    const DuelScore score = matrix.at(pair.first, pair.second).value_or(DuelScore{});
    const QString rival = displayName(lineup[pair.second]);
    return score.isStalemate() ? ScoreText::tr("stalemate with %1").arg(rival)
                               : percentText(score.value) + u' ' + rival;
}

QString factorText(double factor)
{
    const double size = std::max(factor, 1 / factor);
    const QString figure = roundedText(size, 3);
    return (factor >= 1 || figure == u'1' ? u'×' : u'÷') + figure;
}

QString edgeText(const Edge& edge)
{
    return factorText(edge.value) + (edge.isUntouchable() ? QStringLiteral("+") : QString());
}

QString edgeIntervalText(const Edge& edge)
{
    return edge.isUntouchable()
               ? ScoreText::tr("untouchable")
               : ScoreText::tr("%1 to %2").arg(factorText(edge.interval.low), factorText(edge.interval.high));
}

QStringList namesIn(const Lineup& lineup)
{
    const QStringList all = displayNames(lineup.preset->ships);
    QStringList names;
    for (const std::uint32_t ship : lineup.ships)
        names += all[ship];
    return names;
}

QString matchupText(const Matchup& matchup)
{
    const auto sideText = [&matchup](std::size_t side) {
        const QString name = displayName(matchup.shipOf(side));
        const bool areSingle = matchup.countOf(0) == 1 && matchup.countOf(1) == 1;
        return areSingle ? name : ScoreText::tr("%1 × %2").arg(QString::number(matchup.countOf(side)), name);
    };
    return ScoreText::tr("%1 against %2").arg(sideText(0), sideText(1));
}

} // namespace driftlab

#include "analysis/balance/balancing.h"

#include "math/rounding.h"

namespace driftlab {
namespace {

constexpr double roughMargin = 0.2;

double worstErrorOf(std::span<const Estimate> meanScores)
{
    double worst = 0;
    for (const Estimate& score : meanScores)
        worst = std::max(worst, std::abs(score.value - 0.5));
    return worst;
}

class Balancer {
public:
    Balancer(const Lineup& lineup, const ParameterSpec& row, const DuelTerms& terms, DuelCache& cache,
             const JobContext& job)
        : m_lineup(&lineup), m_terms(terms), m_cache(&cache), m_job(&job)
    {
        for (std::size_t ship = 0; ship < lineup.size(); ++ship) {
            const Key key = ownKnob(lineup, ship, row).value_or(Key(row, lineup[ship].id));
            m_start.push_back({key, key.get(*lineup.preset)});
        }
        // With few opponents to average over, each score must be known better.
        m_fineMargin = terms.margin * std::min(1.0, std::sqrt(static_cast<double>(lineup.size() - 1)) / 2.5);
    }

    Balance run()
    {
        Balance balance{.values = m_start, .before = meanScores(m_start, m_terms.within(m_fineMargin))};
        if (worstErrorOf(balance.before) > 0.6 * m_terms.margin)
            balance.values = tidied(search(balance.before));
        balance.after = meanScores(balance.values, m_terms.within(m_fineMargin));
        balance.isBalanced = worstErrorOf(balance.after) <= m_terms.margin;
        return balance;
    }

private:
    struct Candidate {
        std::vector<Setting> values;
        double error = infinity;
    };

    std::vector<Estimate> meanScores(std::span<const Setting> values, const DuelTerms& terms) const
    {
        const ScoreMatrix matrix =
            flyMatrix(m_lineup->with(values), allPairs(m_lineup->size()), terms, *m_cache, m_job->quietly());
        std::vector<Estimate> scores(matrix.size());
        for (std::size_t ship = 0; ship < matrix.size(); ++ship)
            scores[ship] = matrix.meanScore(ship).value_or(Estimate{0.5});
        return scores;
    }

    std::vector<Estimate> tryValues(std::span<const Setting> values, double margin) const
    {
        return meanScores(values, m_terms.forSearch().within(margin));
    }

    /// 1 if more of the knob makes a ship stronger, -1 if weaker, and 0 if it seems to make no difference.
    double direction(std::span<const Estimate> scores) const
    {
        for (const double factor : {2.0, 8.0}) {
            // The weak get more and the strong less, and then the other way about.
            double gain = 0;
            for (const double way : {1.0, -1.0}) {
                std::vector<double> logs(scores.size());
                for (std::size_t ship = 0; ship < scores.size(); ++ship)
                    logs[ship] = std::copysign(std::log(factor), way * (0.5 - scores[ship].value));
                const std::vector<Estimate> tried = tryValues(scaledBy(logs), roughMargin);
                for (std::size_t ship = 0; ship < scores.size(); ++ship)
                    gain += std::copysign(1.0, logs[ship]) * tried[ship].value /
                            static_cast<double>(scores.size());
            }
            if (std::abs(gain) > 0.05)
                return std::copysign(1.0, gain);
        }
        return 0;
    }

    std::vector<Setting> scaledBy(std::span<const double> logs) const
    {
        const double mean = meanOf(logs).value;
        std::vector<Setting> values = m_start;
        for (std::size_t ship = 0; auto& [key, value] : values)
            value = key.spec().nearestValid(roundToDigits(value * std::exp(logs[ship++] - mean), 3));
        return values;
    }

    /// Each ship steps against its error, by a gain that grows until the error changes sign.
    Candidate search(std::vector<Estimate> scores) const
    {
        constexpr int mostRounds = 24;
        constexpr double longestStep = 1; // a factor of e
        const std::size_t ships = scores.size();
        const double way = direction(scores);
        std::vector<double> logs(ships);
        std::vector<double> gains(ships, 0.6);
        Candidate best{m_start, worstErrorOf(scores)};

        for (int round = 0; round < mostRounds && way != 0 && best.error > m_terms.margin / 2; ++round) {
            m_job->report(1 - std::pow(0.85, round + 1));
            for (std::size_t ship = 0; ship < ships; ++ship)
                logs[ship] +=
                    way * std::clamp(gains[ship] * (0.5 - scores[ship].value), -longestStep, longestStep);
            const std::vector<Setting> values = scaledBy(logs);

            // Far from a balance, rough scores show the way as well as fine ones.
            std::vector<Estimate> next = tryValues(values, roughMargin);
            for (double margin = roughMargin; margin > m_fineMargin && worstErrorOf(next) < margin;) {
                margin = std::max(margin / 2, m_fineMargin);
                next = tryValues(values, margin);
            }
            if (worstErrorOf(next) < best.error)
                best = {values, worstErrorOf(next)};
            for (std::size_t ship = 0; ship < ships; ++ship)
                gains[ship] *= (next[ship].value - 0.5) * (scores[ship].value - 0.5) > 0 ? 1.3 : 0.5;
            scores = std::move(next);
        }
        return best;
    }

    /// With two digits, if that does about as well.
    std::vector<Setting> tidied(const Candidate& best) const
    {
        std::vector<Setting> values = best.values;
        for (auto& [key, value] : values)
            value = key.spec().nearestValid(roundToDigits(value, 2));
        const bool willDo = best.values != m_start && worstErrorOf(tryValues(values, m_fineMargin)) <=
                                                          std::max(best.error, m_terms.margin / 2);
        return willDo ? values : best.values;
    }

    const Lineup* m_lineup;
    DuelTerms m_terms;
    DuelCache* m_cache;
    const JobContext* m_job;
    std::vector<Setting> m_start;
    double m_fineMargin = 0; ///< of each pair's score
};

} // namespace

std::optional<Key> ownKnob(const Lineup& lineup, std::size_t ship, const ParameterSpec& row)
{
    const Parameters& preset = *lineup.preset;
    Key key(row, lineup[ship].id);
    if (row.scope() == Scope::Weapon) {
        const auto isOfTheKind = [&](const Mount& mount) {
            return preset.weapons[mount.weapon].group() == row.group();
        };
        const auto mount = std::ranges::find_if(lineup[ship].mounts, isOfTheKind);
        if (mount == lineup[ship].mounts.end())
            return std::nullopt;
        for (std::size_t other = 0; other < lineup.size(); ++other)
            if (other != ship && std::ranges::count(lineup[other].mounts, mount->weapon, &Mount::weapon) > 0)
                return std::nullopt;
        key = Key(row, preset.weapons[mount->weapon].id);
    }
    const bool canBeScaled =
        row.isNumeric() && row.scope() != Scope::Mount && key.isIn(preset) && key.get(preset) > 0;
    return canBeScaled ? std::optional(key) : std::nullopt;
}

Balance balanceRoster(const Lineup& lineup, const ParameterSpec& row, DuelTerms terms, DuelCache& cache,
                      const JobContext& job)
{
    const bool isOfPrices = row.key == "ship.cost";
    terms.atEqualCost = terms.atEqualCost || isOfPrices;
    Balance balance = Balancer(lineup, row, terms, cache, job).run();
    balance.isWorthApplying =
        balance.isBalanced || (isOfPrices && worstErrorOf(balance.after) < worstErrorOf(balance.before));
    return balance;
}

} // namespace driftlab

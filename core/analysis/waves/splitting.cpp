#include "analysis/waves/splitting.h"

#include <numeric>

namespace driftlab {
namespace {

/// Wilson's interval, for that many independent attempts.
Estimate shareFrom(double share, double attempts)
{
    return {share, shareOf({share * attempts, attempts}).interval.value_or(Range{0, 1}).including(share)};
}

/// How many independent attempts would know a share to within `margin`.
double attemptsWorth(double share, double margin)
{
    constexpr double normal95 = 1.959964;
    return share * (1 - share) * (normal95 / margin) * (normal95 / margin);
}

/// For each family that has any values, their sum and their number.
std::vector<Score> sumsByFamily(std::span<const std::size_t> families,
                                std::span<const std::optional<double>> values)
{
    std::vector<Score> sums(families.size());
    for (std::size_t trial = 0; const std::optional<double>& value : values) {
        Score& sum = sums[families[trial++]];
        if (value)
            sum = {sum.successes + *value, sum.attempts + 1};
    }
    std::erase_if(sums, [](const Score& sum) { return sum.attempts == 0; });
    return sums;
}

/// The mean of all the values, with Student's interval from each family's departure from it.
Estimate meanOverFamilies(std::span<const Score> sums)
{
    Score total;
    for (const Score& sum : sums)
        total = {total.successes + sum.successes, total.attempts + sum.attempts};
    const double mean = total.successes / total.attempts;
    const double usualSize = total.attempts / static_cast<double>(sums.size());
    std::vector<double> departures;
    departures.reserve(sums.size());
    for (const Score& sum : sums)
        departures.push_back((sum.successes - mean * sum.attempts) / usualSize);
    if (sums.size() < 2)
        return {mean};
    const double margin = meanOf(departures).margin();
    return {mean, Range{mean - margin, mean + margin}};
}

} // namespace

Splitting::Splitting(std::size_t trials) : m_families(trials)
{
    std::iota(m_families.begin(), m_families.end(), 0);
}

std::optional<Estimate> Splitting::meanOf(std::span<const std::optional<double>> values) const
{
    const std::vector<Score> sums = sumsByFamily(m_families, values);
    return sums.empty() ? std::nullopt : std::optional(meanOverFamilies(sums));
}

Estimate Splitting::shareOf(std::span<const std::uint8_t> passed) const
{
    const std::vector<std::optional<double>> values(passed.begin(), passed.end());
    const std::vector<Score> sums = sumsByFamily(m_families, values);
    const Estimate share = meanOverFamilies(sums);
    const auto count = static_cast<double>(trials());
    if (share.margin() > 1e-12)
        return shareFrom(share.value, std::min(count, attemptsWorth(share.value, share.margin())));

    // With no spread to go by, a family may be worth no more than one trial.
    double squares = 0;
    for (const Score& sum : sums)
        squares += sum.attempts * sum.attempts;
    return shareFrom(share.value, count * count / squares);
}

std::vector<std::size_t> Splitting::split(std::span<const std::uint8_t> passed)
{
    const auto count = static_cast<double>(trials());
    std::vector<std::size_t> survivors;
    std::vector<double> shares(trials()); // what each family makes of its one first trial
    for (std::size_t trial = 0; trial < trials(); ++trial) {
        if (passed[trial] != 0) {
            survivors.push_back(trial);
            shares[m_families[trial]] += m_passedAll.value;
        }
    }
    if (survivors.empty()) {
        const double most = m_passedAll.value + m_passedAll.margin();
        m_passedAll = {0, Range{0, std::min(most, 1.0) * shareOf(passed).margin()}};
        return {};
    }
    const double share = m_passedAll.value * static_cast<double>(survivors.size()) / count;
    const double margin = driftlab::meanOf(shares).margin();
    m_passedAll = shareFrom(share, margin > 1e-12 ? attemptsWorth(share, margin) : count);

    // The copies are shared out evenly, since drawing them by lot would only add noise.
    std::vector<std::size_t> originals;
    std::vector<std::size_t> families;
    for (std::size_t trial = 0; trial < trials(); ++trial) {
        originals.push_back(survivors[trial * survivors.size() / trials()]);
        families.push_back(m_families[originals.back()]);
    }
    m_families = std::move(families);
    return originals;
}

} // namespace driftlab

#pragma once

#include "math/statistics.h"

#include <cstdint>

namespace driftlab {

/// The bookkeeping of trials that go through stages, where those that pass one are copied to fill the places
/// of those that failed. Every stage is then tried equally often, however few would reach it.
///
/// Copies share their past, so they are not independent. The trials that descend from one of the first stage
/// are a family, and the intervals come from the spread between families.
class Splitting {
public:
    explicit Splitting(std::size_t trials);

    std::size_t trials() const { return m_families.size(); }

    /// The share of unsplit trials that would pass every stage so far.
    const Estimate& passedAll() const { return m_passedAll; }

    /// The mean of a value of each trial of the present stage. Trials that have none are left out.
    std::optional<Estimate> meanOf(std::span<const std::optional<double>> values) const;

    /// The share that pass the present stage, given 1 for each trial that does and else 0.
    Estimate shareOf(std::span<const std::uint8_t> passed) const;

    /// Goes on to the next stage. Returns, for each of its trials, the trial that it is a copy of; or
    /// nothing if none passed.
    std::vector<std::size_t> split(std::span<const std::uint8_t> passed);

private:
    std::vector<std::size_t> m_families; ///< by trial
    Estimate m_passedAll{1, Range{1, 1}};
};

} // namespace driftlab

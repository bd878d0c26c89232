#pragma once

#include "analysis/fit/follower.h"
#include "analysis/search/minimiser.h"

namespace driftlab::fitting {

/// A number of a ship that a fit may change.
struct Term {
    std::string_view key;
    double ShipParameters::* field;
    double usual = 1;       ///< where a search for it starts
    bool isOptional = true; ///< it is a mechanic that a ship may lack

    bool isOn(const ShipParameters& ship) const;
    void switchTo(bool on, ShipParameters& ship) const;
};

/// How far a candidate is from one aspect of a recording, and how to bring it nearer. The nose turns the same
/// whatever the engine does, so the two are fitted one after the other.
class Objective {
public:
    enum class Aspect : std::uint8_t { Turning, Thrust };

    struct Cost {
        double value = 0;     ///< the mean squared miss
        double tolerance = 0; ///< a smaller change in it is no reason to prefer a candidate
    };

    /// The recording must outlive it.
    Objective(const Recording& recording, Aspect aspect, double mass);

    Aspect aspect() const { return m_aspect; }
    std::span<const Term> terms() const { return m_terms; }

    Cost costOf(const Candidate& candidate) const;

    /// With the best values for the terms that are on.
    Candidate refined(Candidate candidate) const;

    /// Gives each term the fewest digits that fit as well, and returns how many they have in all.
    int round(Candidate& candidate) const;

private:
    std::vector<double> missesOf(const Candidate& candidate) const;
    Range boundsOf(const Term& term, const ShipParameters& ship) const;

    const Recording* m_recording;
    Aspect m_aspect;
    std::vector<Term> m_terms;
    double m_negligible; ///< a squared miss that nobody could see
};

/// u/s that the ship reached, however briefly.
double peakSpeedOf(const Recording& recording);

} // namespace driftlab::fitting

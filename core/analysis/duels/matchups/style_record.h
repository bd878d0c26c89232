#pragma once

#include "analysis/duels/scoring.h"

namespace driftlab {

/// Gives the duels of a matchup's first so many seeds, flown with those styles. Any thread may call it.
using FlyStyles = std::function<DuelOutcomes(const KeptStyles& styles, std::size_t seeds)>;

/// How the first side of a matchup has done in practice, with each side keeping to one style or to none.
class StyleRecord {
public:
    /// The `headStart` is added to its worth, and so settles a near tie.
    StyleRecord(const KeptStyles& styles, double headStart) : m_styles(styles), m_headStart(headStart) {}

    /// Flies twice the seeds that it has, or a fixed number more once they are many.
    void flyMore(const FlyStyles& fly);

    const KeptStyles& styles() const { return m_styles; }
    std::size_t seeds() const { return static_cast<std::size_t>(m_score.duels()) / 2; }
    double score() const { return m_score.value; }

    /// From 0 to 1. It is mostly the score, but tells a near miss from a hopeless fight in fewer duels.
    double worth() const { return m_worth; }
    double variance() const { return m_variance; }

    /// By how much it may yet prove to be worth more than the `other`.
    double mayLeadBy(const StyleRecord& other) const;

    /// Whether nothing could do much better, even if it lost both duels of the next seed.
    bool isUnbeatable(double tolerance) const;

    bool runsOutTheClock() const { return 4 * m_score.unfinished > m_score.duels(); }
    bool hasNeverComeNearAWin() const { return m_leads.high < -clearMargin(); }
    bool hasNeverComeNearALoss() const { return m_leads.low > clearMargin(); }

private:
    double clearMargin() const;

    KeptStyles m_styles;
    double m_headStart;
    DuelScore m_score;
    Range m_leads{0, 0};
    double m_worth = 0;
    double m_variance = 0;
};

} // namespace driftlab

#include "analysis/duels/matchups/race.h"

#include <ranges>

namespace driftlab {
namespace {

// The fewest seeds, so that nothing rests on a lucky start...
constexpr std::size_t seedsToLead = 4;      ///< ...before answers to a style are looked for
constexpr std::size_t seedsToChallenge = 8; ///< ...of the plain matchup by then
constexpr std::size_t seedsToDecide = 16;

/// One choice of the first side's: with no answer, and then with each.
struct Entrant {
    StyleRecord& unanswered() { return records.front(); }

    /// With the best answer so far.
    StyleRecord& answered()
    {
        StyleRecord* worst = &unanswered();
        for (StyleRecord& each : records)
            if (each.seeds() > 0 && !each.runsOutTheClock() && each.worth() < worst->worth())
                worst = &each;
        return *worst;
    }

    bool isOut()
    {
        const bool isPlain = !unanswered().styles()[0];
        return !isPlain && (unanswered().runsOutTheClock() || answered().hasNeverComeNearAWin());
    }

    std::vector<StyleRecord> records;
};

class Race {
public:
    Race(const RaceEntries& entries, const FlyStyles& fly, double tolerance, const JobContext& job)
        : m_entries(&entries),
          m_fly(&fly),
          m_tolerance(tolerance),
          m_job(job.quietly()),
          m_entrants{{{StyleRecord({}, leastGain())}}}
    {
    }

    std::optional<KeptStyles> run()
    {
        while (plain().seeds() < seedsToLead || (plain().score() == 1 && !plain().isUnbeatable(m_tolerance)))
            fly(plain());
        if (plain().isUnbeatable(m_tolerance))
            return std::nullopt;

        enter(m_entries->styles);
        while (StyleRecord* next = nextToFly(leader())) {
            fly(*next);
            if (styled().size() == m_entries->styles.size() && isContested())
                enter(m_entries->laterStyles);
        }
        const StyleRecord& best = leader().answered();
        return best.score() > plain().score() + leastGain() ? std::optional(best.styles()) : std::nullopt;
    }

private:
    double leastGain() const { return m_tolerance / 2; }
    StyleRecord& plain() { return m_entrants.front().unanswered(); }
    std::span<Entrant> styled() { return std::span(m_entrants).subspan(1); }

    void fly(StyleRecord& record) const { record.flyMore(*m_fly); }

    void enter(std::span<const KeptStyle> styles)
    {
        const std::size_t first = m_entrants.size();
        for (const KeptStyle& style : styles) {
            std::vector<StyleRecord>& records = m_entrants.emplace_back().records;
            records.emplace_back(KeptStyles{style, {}}, 0);
            for (const KeptStyle& answer : m_entries->answers)
                records.emplace_back(KeptStyles{style, answer}, leastGain() / 2);
        }
        m_job.forEachIndex(styles.size(),
                           [&](std::size_t index) { fly(m_entrants[first + index].unanswered()); });
    }

    bool isContested()
    {
        return std::ranges::any_of(styled(), [](Entrant& each) { return each.unanswered().score() > 0; });
    }

    Entrant& leader()
    {
        return *std::ranges::max_element(
            m_entrants, {}, [](Entrant& each) { return each.isOut() ? -infinity : each.answered().worth(); });
    }

    /// Null if the race is decided.
    StyleRecord* nextToFly(Entrant& leader)
    {
        StyleRecord& best = leader.answered();
        if (best.seeds() < seedsToLead)
            return &best;
        if (StyleRecord* answer = likeliestUntriedAnswer(leader))
            return plain().seeds() < seedsToChallenge ? &plain() : answer;
        if (StyleRecord* rival = strongestRival(leader))
            return rival->variance() > best.variance() ? rival : &best;

        StyleRecord& newer = best.seeds() < plain().seeds() ? best : plain();
        return isContested() && newer.seeds() < seedsToDecide ? &newer : nullptr;
    }

    /// The one that has done most harm to the other styles, since it may rule this one out too.
    StyleRecord* likeliestUntriedAnswer(Entrant& entrant)
    {
        StyleRecord* likeliest = nullptr;
        double mostHarm = -infinity;
        for (std::size_t answer = 1; answer < entrant.records.size(); ++answer)
            if (StyleRecord& record = entrant.records[answer]; record.seeds() == 0)
                if (const double harm = harmOf(answer); harm > mostHarm)
                    std::tie(likeliest, mostHarm) = std::pair(&record, harm);
        return likeliest;
    }

    /// The mean worth that it has taken from the styles, and less while it has flown few seeds.
    double harmOf(std::size_t answer)
    {
        double harm = 0;
        double seeds = seedsToLead;
        for (Entrant& each : styled()) {
            const StyleRecord& record = each.records[answer];
            const double weight = record.runsOutTheClock() ? 0 : static_cast<double>(record.seeds());
            harm += weight * (each.unanswered().worth() - record.worth());
            seeds += weight;
        }
        return harm / seeds;
    }

    /// What may move the leader's worth the most: another style that raises it, or another answer that lowers
    /// it.
    StyleRecord* strongestRival(Entrant& leader)
    {
        const StyleRecord& best = leader.answered();
        StyleRecord* rival = nullptr;
        double widest = toleranceNow();
        const auto consider = [&](StyleRecord& record, double shift) {
            if (&record != &best && shift > widest)
                std::tie(rival, widest) = std::pair(&record, shift);
        };
        for (Entrant& each : m_entrants)
            if (!each.isOut() && !best.isUnbeatable(m_tolerance))
                consider(each.answered(), each.answered().mayLeadBy(best));
        for (StyleRecord& each : leader.records)
            if (!each.runsOutTheClock() && !each.hasNeverComeNearALoss())
                consider(each, best.mayLeadBy(each));
        return rival;
    }

    /// A tie among many would take ever more duels and gain nothing, so past a budget it soon grows.
    double toleranceNow() const
    {
        const double budget = 2 / (m_tolerance * m_tolerance); // seeds
        double spent = 0;
        for (const StyleRecord& each :
             m_entrants | std::views::transform(&Entrant::records) | std::views::join)
            spent += static_cast<double>(each.seeds());
        const double excess = std::max(spent / budget, 1.0);
        return m_tolerance * excess * excess * excess;
    }

    const RaceEntries* m_entries;
    const FlyStyles* m_fly;
    double m_tolerance;
    JobContext m_job;
    std::vector<Entrant> m_entrants; ///< the plain matchup first, which has no answers
};

} // namespace

std::optional<KeptStyles> raceStyles(const RaceEntries& entries, const FlyStyles& fly, double tolerance,
                                     const JobContext& job)
{
    return Race(entries, fly, tolerance, job).run();
}

} // namespace driftlab

#pragma once

#include "analysis/duels/why/findings.h"
#include "jobs/job_runner.h"

namespace driftlab {

/// Keeps a roster's matrix up to date in the background: every pair roughly, and then ever more exactly.
class MatrixFlyer {
public:
    MatrixFlyer(ThreadPool& pool, DuelCache& cache) : m_cache(&cache), m_runner(pool, Priority::Background) {}

    /// Keeps the scores between ships that have not changed, and flies the rest unless it is paused.
    void ask(Lineup lineup, const DuelTerms& terms);
    void setPaused(bool paused);

    /// Otherwise it finds only the edges of untouchable pairs.
    void setWantsEdges(bool wantsEdges);

    /// Takes in what has been flown. False if there was nothing new.
    bool collect();

    const Lineup& lineup() const { return m_lineup; }
    const DuelTerms& terms() const { return m_terms; }
    const ScoreMatrix& scores() const { return m_scores; }
    /// None until every pair is flown roughly. More come as the scores sharpen.
    const std::optional<Findings>& findings() const { return m_findings; }
    /// How many times the findings have been brought up to date.
    std::size_t conclusions() const { return m_conclusions; }
    /// Whether all that is wanted has been flown, edges too.
    bool isDone() const { return m_isDone; }
    bool isBusy() const { return m_runner.isBusy(); }

    /// From 0 to 1.
    double progress() const;

private:
    struct Conclusion {
        Findings findings;
        bool isFinal = false;
    };

    /// Results on their way from the job's threads.
    struct Inbox {
        std::mutex mutex;
        std::vector<std::pair<ShipPair, PairResult>> results;
    };

    void start();
    void takeIn();

    DuelCache* m_cache;
    Lineup m_lineup;
    DuelTerms m_terms;
    Edges m_edges = Edges::Untouchable;
    ScoreMatrix m_scores;
    std::optional<Findings> m_findings;
    std::size_t m_conclusions = 0;
    bool m_isDone = false;
    bool m_isPaused = false;
    bool m_hasNews = false;
    std::shared_ptr<Inbox> m_inbox = std::make_shared<Inbox>();
    JobRunner<Conclusion> m_runner;
};

} // namespace driftlab

#include "live/matrix_flyer.h"

#include <cmath>

namespace driftlab {
namespace {

/// One pass over the pairs.
struct MatrixPass {
    /// Practice takes more duels than a rough score does, so the first passes go without it. The very first
    /// flies a single seed, so that every cell soon has a figure.
    enum class Effort : std::uint8_t { OneSeed, Unpractised, Practised };

    /// Only a practised pass seeks edges, so one that does flies every unpractised score again.
    bool isNeededBy(const std::optional<PairResult>& known) const
    {
        return !known || (known->score && (known->score->margin() > margin || known->edgesSought < edges));
    }

    Effort effort = Effort::OneSeed;
    double margin = 1;
    Edges edges = Edges::None;
};

PairResult flyPass(MatrixPass pass, const Lineup& lineup, ShipPair pair, const DuelTerms& terms,
                   DuelCache& cache, const JobContext& job)
{
    if (pass.effort == MatrixPass::Effort::Practised)
        return flyPair(lineup, pair, terms.within(pass.margin), cache, job, pass.edges);
    const std::optional<Matchup> matchup = lineup.matchup(pair, terms);
    if (!matchup)
        return {};
    return {pass.effort == MatrixPass::Effort::OneSeed ? DuelScore::of(flySeeds(*matchup, 1, cache, job))
                                                       : scoreWithin(*matchup, pass.margin, cache, job)};
}

} // namespace

void MatrixFlyer::ask(Lineup lineup, const DuelTerms& terms)
{
    takeIn();
    ScoreMatrix kept(lineup.size());
    if (terms == m_terms) {
        const std::vector<std::optional<std::size_t>> places = m_lineup.unchangedPlacesIn(lineup);
        for (const auto& [pair, result] : m_scores.results())
            if (const auto [first, second] = std::pair(places[pair.first], places[pair.second]);
                first && second)
                kept.set({*first, *second}, result);
    }
    m_lineup = std::move(lineup);
    m_terms = terms;
    m_scores = std::move(kept);
    m_findings.reset();
    start();
}

void MatrixFlyer::setPaused(bool paused)
{
    takeIn();
    if (std::exchange(m_isPaused, paused) != paused && !m_isDone)
        start();
}

void MatrixFlyer::setWantsEdges(bool wantsEdges)
{
    takeIn();
    const Edges edges = wantsEdges ? Edges::All : Edges::Untouchable;
    if (std::exchange(m_edges, edges) != edges)
        start();
}

void MatrixFlyer::start()
{
    m_inbox = std::make_shared<Inbox>();
    m_isDone = false;
    if (m_isPaused || m_lineup.size() == 0) {
        m_runner.cancel();
        return;
    }
    m_runner.start([lineup = m_lineup, terms = m_terms, edges = m_edges, known = m_scores, inbox = m_inbox,
                    cache = m_cache](const JobContext& job, const auto& publish) {
        ScoreMatrix scores = known; // guarded by the inbox's mutex
        const auto fly = [&](MatrixPass pass) {
            std::vector<ShipPair> pairs = allPairs(lineup.size());
            std::erase_if(pairs, [&](ShipPair pair) { return !pass.isNeededBy(scores.resultOf(pair)); });
            job.forEachIndex(pairs.size(), [&](std::size_t index) {
                const ShipPair pair = pairs[index];
                const PairResult result = flyPass(pass, lineup, pair, terms, *cache, job);
                const std::scoped_lock lock(inbox->mutex);
                scores.set(pair, result);
                inbox->results.emplace_back(pair, result);
            });
        };
        using enum MatrixPass::Effort;
        for (const MatrixPass pass : {MatrixPass{OneSeed}, MatrixPass{Unpractised, 5 * terms.margin},
                                      MatrixPass{Practised, 2.5 * terms.margin}}) {
            fly(pass);
            Findings rough = findingsOf(lineup, scores, terms);
            rough.isRough = true;
            publish({rough});
        }
        fly({Practised, terms.margin, Edges::Untouchable});

        Findings findings = findingsOf(lineup, scores, terms);
        findings.flips = flipsWithStyles(lineup, scores, terms, *cache, job);
        publish({findings});
        fly({Practised, terms.margin, edges});
        publish({findings, true});
    });
}

bool MatrixFlyer::collect()
{
    takeIn();
    return std::exchange(m_hasNews, false);
}

void MatrixFlyer::takeIn()
{
    // First, so that all its results are in the inbox.
    if (std::optional<Conclusion> conclusion = m_runner.take()) {
        m_findings = std::move(conclusion->findings);
        ++m_conclusions;
        m_isDone = conclusion->isFinal;
        m_hasNews = true;
    }

    const std::scoped_lock lock(m_inbox->mutex);
    for (const auto& [pair, result] : m_inbox->results)
        m_scores.set(pair, result);
    m_hasNews = !std::exchange(m_inbox->results, {}).empty() || m_hasNews;
}

double MatrixFlyer::progress() const
{
    double done = 0;
    for (const auto& [pair, result] : m_scores.results()) {
        // The duels that a score takes go by the inverse square of its margin. An edge takes about twice as
        // many.
        const double ofScore =
            result.score ? std::min(1.0, std::pow(m_terms.margin / result.score->margin(), 2)) : 1;
        done += result.score && result.edgesSought < m_edges && m_edges == Edges::All ? ofScore / 3 : ofScore;
    }
    return m_scores.pairCount() > 0 ? done / static_cast<double>(m_scores.pairCount()) : 1;
}

} // namespace driftlab

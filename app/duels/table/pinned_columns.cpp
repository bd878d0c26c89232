#include "duels/table/pinned_columns.h"

#include <numeric>

namespace driftlab {

PinnedColumns::PinnedColumns(Session& session, const MatrixController& matrix, RosterModel& ships)
    : m_document(&session.document),
      m_matrix(&matrix),
      m_ships(&ships),
      m_runner(session.pool, Priority::Visible),
      m_flyer(session.pool, *session.duels)
{
    connect(m_document, &Document::pinChanged, this, &PinnedColumns::reconsider);
}

void PinnedColumns::poll(bool isOnShow)
{
    if (isOnShow && std::exchange(m_isDue, false))
        measure();
    if (std::optional<ColumnOutcomes> outcomes = m_runner.take())
        for (auto& [metric, values] : *outcomes)
            m_ships->showPinnedOutcomes(*metric, std::move(values));

    m_flyer.setPaused(!isOnShow || !m_pinned);
    if (!isOnShow || !m_pinned)
        return;
    const Lineup lineup = m_matrix->lineupOf(m_pinned);
    if (lineup.preset != m_flyer.lineup().preset || lineup.ships != m_flyer.lineup().ships ||
        m_matrix->terms() != m_flyer.terms())
        m_flyer.ask(lineup, m_matrix->terms());
    if (m_flyer.collect())
        m_ships->showPinnedOutcomes(*findMetric("mean_score"), meanScoresOf(m_flyer));
}

void PinnedColumns::measure()
{
    const std::optional<Pin>& pin = m_document->pin();
    m_runner.cancel();
    if (!pin && !m_pinned)
        return;
    m_pinned = pin ? std::make_shared<const Parameters>(pin->parameters) : nullptr;
    emit pinChanged(m_pinned);
    if (!m_pinned)
        return;
    m_runner.start(
        [pinned = m_pinned, columns = m_ships->columns()](const JobContext& job, const auto& publish) {
            std::vector<std::uint32_t> ships(pinned->ships.size());
            std::iota(ships.begin(), ships.end(), 0);
            publish(measureColumns(columns, *pinned, ships, job));
        });
}

} // namespace driftlab

#include "view/chart_controller.h"

#include "files/saving.h"
#include "formats/text/csv_file.h"

#include <QHBoxLayout>

namespace driftlab {
namespace {

constexpr qint64 plotIntervalMs = 70;

void writeCsv(const QString& path, const ChartSpec& spec, const Samples& samples)
{
    std::vector<std::string> columns{"time"};
    for (const Curve& curve : spec.curves)
        columns.emplace_back(curve.column);
    CsvFile file(path, columns);
    for (const Sample& sample : samples) {
        if (sample.time == 0) // the start is not a tick, and has no measurements
            continue;
        std::vector<double> row{sample.time};
        for (const Curve& curve : spec.curves)
            row.push_back(curve.value(sample));
        file.addRow(row);
    }
    file.commit();
}

} // namespace

ChartController::ChartController(Simulation& simulation, Transport& transport, const RefreshClock& clock,
                                 QWidget& strip, const Menus& menus)
    : m_simulation(&simulation),
      m_transport(&transport),
      m_row(new ChartRow),
      m_gameVelocity(new StripChart(gameVelocityChart()))
{
    auto* layout = new QHBoxLayout(&strip);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->addWidget(m_row);
    m_gameVelocity->setObjectName(QStringLiteral("game_velocity"));
    m_row->add(m_gameVelocity);
    m_row->setWanted(m_gameVelocity, false);
    m_velocity = addChart(velocityChart(), "velocity", tr("The &velocity chart, as CSV…"), *menus.copies);
    StripChart* strength = addChart(strengthChart(), "hull_and_shield",
                                    tr("The &hull and shield chart, as CSV…"), *menus.copies);
    addChart(pollingChart(), "polling", tr("The &polling chart, as CSV…"), *menus.copies);
    const auto offerStrength = [this, strength](bool offered) {
        m_row->setWanted(strength, offered);
        strength->actions().constFirst()->setEnabled(offered);
    };
    offerStrength(false);
    connect(&simulation, &Simulation::flightFrameArrived, this,
            [this, offerStrength](const std::shared_ptr<const Frame>& frame) {
                m_unplotted = frame->review;
                offerStrength(frame->fight.has_value());
            });
    connect(&clock, &RefreshClock::ticked, this, &ChartController::plotIfDue);
    m_sincePlot.start();
    m_sinceGamePlot.start();
}

StripChart* ChartController::addChart(ChartSpec spec, const char* name, const QString& exportText,
                                      QMenu& menu)
{
    auto* chart = new StripChart(std::move(spec));
    chart->setObjectName(QString::fromLatin1(name));
    QAction* action = addAction(menu, name, exportText);
    connect(action, &QAction::triggered, this, [this, chart] { exportCsv(*chart); });
    chart->addAction(action);
    connect(chart, &StripChart::scrubbed, m_transport, &Transport::seek);
    chart->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_row->add(chart);
    return chart;
}

void ChartController::showGame(GameReview review)
{
    m_row->setWanted(m_gameVelocity, review != nullptr);
    m_row->setWanted(m_velocity, review == nullptr);
    m_unplottedGame = std::move(review);
}

void ChartController::plotIfDue()
{
    if (m_unplottedGame && m_sinceGamePlot.hasExpired(plotIntervalMs)) {
        m_gameVelocity->plot(std::exchange(m_unplottedGame, nullptr)());
        m_sinceGamePlot.start();
    }
    if (!m_unplotted || (!m_sincePlot.hasExpired(plotIntervalMs) && !m_transport->isPaused()))
        return;
    for (StripChart* chart : m_row->charts())
        if (chart == m_velocity || (chart != m_gameVelocity && m_row->isWanted(chart)))
            chart->plot(m_unplotted);
    m_unplotted.reset();
    m_sincePlot.start();
}

void ChartController::exportCsv(StripChart& chart)
{
    // Taken before the dialog opens, because the flight goes on behind it.
    auto samples = m_simulation->worker().ask([](const Timeline& timeline) {
        const Range range = timeline.range();
        return timeline.branchAt(range.low).history().samplesIn(range,
                                                                std::numeric_limits<std::size_t>::max());
    });
    const auto write = [&](const QString& path) { writeCsv(path, chart.spec(), samples.get()); };
    emit announced(exportFile(chart.window(), tr("Export chart"), tr("CSV files (*.csv)"),
                              chart.objectName() + QStringLiteral(".csv"), write));
}

} // namespace driftlab

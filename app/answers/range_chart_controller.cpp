#include "answers/range_chart_controller.h"

#include "analysis/envelopes/range_trials.h"
#include "answers/subject.h"
#include "live/measurer.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace driftlab {
namespace {

constexpr int ranges = 23;
constexpr int trialsAtEachRange = 40;
constexpr std::array behaviours{Behaviour::Coast, Behaviour::Jink, Behaviour::Dodge, Behaviour::Flee};

/// With a series for each of the behaviours, out to a little past `reach`.
Plot emptyPlot(double reach)
{
    const std::vector<Measurement> none(ranges);
    Plot plot{
        .metric = findMetric("hit_rate"),
        .x = {.title = RangeChartController::tr("Range (u)"), .scale = {{0, reach > 0 ? 1.1 * reach : 1}}},
        .series = {{RangeChartController::tr("still"), theme::faint, Qt::DotLine, none},
                   {RangeChartController::tr("jink"), theme::impact, Qt::SolidLine, none},
                   {RangeChartController::tr("dodge"), theme::velocity, Qt::DashLine, none},
                   {RangeChartController::tr("flee"), theme::lock, Qt::DashDotLine, none}}};
    for (int step = 0; step < ranges; ++step)
        plot.x.values.push_back(plot.x.scale.at(step / (ranges - 1.0)));
    return plot;
}

} // namespace

RangeChartController::RangeChartController(const Document& document, ThreadPool& pool,
                                           const RefreshClock& clock, SidePanel& panel, const Menus& menus)
    : m_document(&document),
      m_view(new PlotView),
      m_subject(noteLabel()),
      m_note(noteLabel(tr("Auto-aim fires a burst from a still ship, at an opponent that starts at "
                          "rest. The shading is the 95% interval of %n trials.",
                          nullptr, trialsAtEachRange))),
      m_runner(pool, Priority::Background)
{
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->addWidget(m_subject);
    layout->addWidget(m_view);
    layout->addWidget(m_note);
    panel.addSection("range_chart", tr("Hit rate against range"), body);
    connect(addAction(*menus.analyse, "show_range_chart", tr("Chart &hit rate against range")),
            &QAction::triggered, this, [this, &panel] { panel.reveal(m_view); });
    m_subject->setObjectName(QStringLiteral("range_subject"));
    m_view->setObjectName(QStringLiteral("range_plot"));
    m_view->setMinimumHeight(18 * m_view->fontMetrics().height());
    m_view->setAccessibleName(tr("Hit rate against range"));
    m_view->showPlot(emptyPlot(0));
    connect(&clock, &RefreshClock::ticked, this, &RangeChartController::poll);
    for (const auto signal :
         {&Document::parametersChanged, &Document::editedShipChanged, &Document::chosenWeaponChanged})
        connect(&document, signal, this, &RangeChartController::follow);
    follow();
}

void RangeChartController::follow()
{
    const Parameters& preset = m_document->parameters();
    const ShipDefinition& ship = m_document->editedShip();
    const auto mount = mountOfKind(preset, ship, WeaponKind::Gun, m_document->chosenWeapon());
    if (mount) {
        const std::uint32_t gun = ship.mounts[*mount].weapon;
        m_solo = soloOf(preset, preset.findShip(ship.id).value_or(0), gun);
        m_subject->setText(tr("%1, with %2").arg(displayName(ship), displayName(preset.weapons[gun])));
    } else {
        m_solo.reset();
        m_subject->setText(tr("%1 has no gun.").arg(displayName(ship)));
    }
    m_subject->setHidden(preset.ships.size() == 1 && ship.mounts == ShipDefinition().mounts);
    m_view->setVisible(mount.has_value());
    m_note->setVisible(mount.has_value());
}

void RangeChartController::poll()
{
    if (auto plot = m_runner.take())
        m_view->showPlot(std::move(*plot));
    if (!isDue() || !m_solo)
        return;
    m_charted = m_solo;
    const double reach = glm::length(m_solo->farthestReach()) + m_solo->parameters.rules.target.radius;
    m_runner.start([solo = *m_solo, plot = emptyPlot(reach)](const JobContext& job,
                                                             const auto& publish) mutable {
        job.forEachIndex(behaviours.size() * ranges, [&](std::size_t index) {
            const std::size_t series = index / ranges;
            const std::size_t step = index % ranges;
            plot.series[series].cells[step] =
                hitRateAtRange(solo, behaviours[series], plot.x.values[step], trialsAtEachRange, job.alone());
        });
        publish(plot);
    });
}

} // namespace driftlab

#include "answers/sweep_controller.h"

#include "answers/open_subject.h"
#include "files/saving.h"
#include "formats/text/sweep_csv.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QDeadlineTimer>

#include <QVBoxLayout>

namespace driftlab {
namespace {

constexpr qint64 publishEveryMs = 40;
constexpr QSize pictureSize{640, 520}; ///< logical pixels, each of which is two by two in the file

Plot::Axis axisOf(const SweepAxis& axis, const Parameters& present)
{
    const QString unit = translated(axis.knob.spec().unit);
    const QString label = fullLabel(axis.knob, present);
    Plot::Axis shown{.title = unit.isEmpty() ? label : SweepController::tr("%1 (%2)").arg(label, unit),
                     .scale = axis.scale,
                     .present = axis.knob.get(present)};
    for (int step = 0; step < axis.count; ++step)
        shown.values.push_back(axis.valueAt(step));
    return shown;
}

/// Publishes all the cells every so often, and at the end.
void sweepInSteps(const SweepPlan& plan, const JobContext& job,
                  const std::function<void(std::vector<Measurement>)>& publish)
{
    std::mutex mutex;
    std::vector<Measurement> cells(plan.cellCount());
    QDeadlineTimer next(0);
    runSweep(plan, job, [&](std::size_t index, const Measurement& cell) {
        const std::scoped_lock lock(mutex);
        cells[index] = cell;
        if (next.hasExpired()) {
            publish(cells);
            next.setRemainingTime(publishEveryMs);
        }
    });
    publish(cells);
}

} // namespace

SweepController::SweepController(Document& document, ThreadPool& pool, std::shared_ptr<DuelCache> duels,
                                 const RefreshClock& clock, SidePanel& panel, QWidget& home,
                                 const Menus& menus)
    : m_document(&document),
      m_duels(std::move(duels)),
      m_form(new SweepForm),
      m_view(new PlotView),
      m_status(noteLabel()),
      m_runner(pool, Priority::Visible)
{
    menus.analyse->addSeparator();
    const auto add = [&](const char* name, const QString& text, const QString& shortText, auto slot) {
        QAction* action = addAction(*menus.analyse, name, text);
        action->setIconText(shortText);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    QAction* run = add("run_sweep", tr("&Run the sweep"), tr("Run"), [this, &panel] {
        start();
        panel.reveal(m_form);
    });
    m_cancel = add("cancel_sweep", tr("C&ancel the sweep"), tr("Cancel"), [this] {
        m_runner.cancel();
        refresh();
    });
    m_exports = {
        add("sweep_csv", tr("E&xport the sweep as CSV…"), tr("CSV…"), &SweepController::exportCsv),
        add("sweep_png", tr("Export the sweep as a p&icture…"), tr("PNG…"), &SweepController::exportPng)};

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->addWidget(m_form);
    layout->addLayout(rowOf(
        {buttonFor(run), buttonFor(m_cancel), nullptr, buttonFor(m_exports[0]), buttonFor(m_exports[1])}));
    layout->addWidget(m_view);
    layout->addWidget(m_status);
    panel.addSection("sweep", tr("Sweep"), body);
    m_view->setObjectName(QStringLiteral("sweep_plot"));
    m_view->setAccessibleName(tr("Sweep"));
    m_view->setCursor(Qt::PointingHandCursor);
    m_status->setObjectName(QStringLiteral("sweep_status"));

    connect(m_form, &SweepForm::finished, &home, qOverload<>(&QWidget::setFocus));
    connect(m_view, &PlotView::cellClicked, this, &SweepController::adopt);
    const auto follow = [this] {
        m_form->showPreset(m_document->sharedParameters(), subjectOf(*m_document));
        refresh();
    };
    for (const auto signal : {&Document::parametersChanged, &Document::scenarioChanged,
                              &Document::castChanged, &Document::editedShipChanged})
        connect(&document, signal, this, follow);
    connect(&clock, &RefreshClock::ticked, this, &SweepController::collect);
    follow();
}

void SweepController::start()
{
    m_document->commitPendingEdit();
    m_plan = m_form->plan();
    m_plan.trials.duels = m_duels;
    const QString ships = castText(m_plan.trials, m_plan.preset, m_plan.metric->rivals);
    m_subject = m_document->name(FileKind::Preset);
    if (!ships.isEmpty())
        m_subject = tr("%1: %2").arg(m_subject, ships);
    if (m_plan.metric->needsScenario)
        m_subject = tr("%1, in %2").arg(m_subject, m_document->name(FileKind::Scenario));
    m_cells.assign(m_plan.cellCount(), {});
    m_runner.start(
        [plan = m_plan](const JobContext& job, const auto& publish) { sweepInSteps(plan, job, publish); });
    refresh();
}

void SweepController::collect()
{
    auto cells = m_runner.take();
    if (cells)
        m_cells = std::move(*cells);
    if (cells || m_cancel->isEnabled() != isBusy())
        refresh();
}

void SweepController::refresh()
{
    m_cancel->setEnabled(isBusy());
    for (QAction* action : std::as_const(m_exports))
        action->setEnabled(m_plan.metric != nullptr);
    m_status->setText(status());
    m_view->setVisible(m_plan.metric != nullptr);
    if (m_plan.metric == nullptr)
        return;
    const Parameters& present = m_document->parameters();
    m_view->showPlot({m_plan.metric,
                      axisOf(m_plan.x, present),
                      m_plan.y ? std::optional(axisOf(*m_plan.y, present)) : std::nullopt,
                      {{.colour = theme::ship, .cells = m_cells}}});
}

QString SweepController::status() const
{
    if (m_plan.metric == nullptr)
        return {};
    const auto left = std::ranges::count(m_cells, Measurement{});
    const QString done =
        tr("%1 of %2 cells").arg(countText(m_cells.size() - left), countText(m_cells.size()));
    if (left > 0)
        return isBusy() ? done : tr("Cancelled at %1.").arg(done);

    if (m_plan.trials.cast != subjectOf(*m_document).planFor(*m_plan.metric).cast)
        return tr("This is for other ships than are chosen now. Run it again.");

    Parameters swept = m_plan.preset;
    Parameters present = m_document->parameters();
    applySettings(swept, m_plan.settingsAt(0));
    applySettings(present, m_plan.settingsAt(0));
    const bool isStale = swept != present || (m_plan.metric->needsScenario &&
                                              m_document->scenarioChangedSince(m_plan.trials.scenario));
    return isStale ? tr("Other values have changed since. Run it again.")
                   : tr("Click a cell to adopt its values.");
}

void SweepController::adopt(std::size_t cell)
{
    Parameters adopted = m_document->parameters();
    applySettings(adopted, m_plan.settingsAt(cell));
    m_document->setParameters(adopted, tr("Adopt a cell"));
}

void SweepController::exportCsv()
{
    const auto write = [this](const QString& path) { SweepCsv(path, m_plan).save(m_cells); };
    emit announced(exportFile(m_view->window(), tr("Export sweep"), tr("CSV files (*.csv)"),
                              QStringLiteral("sweep.csv"), write));
}

void SweepController::exportPng()
{
    const auto write = [this](const QString& path) {
        QImage image(pictureSize * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        QPainter painter(&image);
        const QRectF caption(0, 0, pictureSize.width(), 2 * m_view->fontMetrics().height());
        painter.fillRect(caption, theme::panel);
        painter.setFont(m_view->font());
        painter.setPen(theme::text);
        painter.drawText(
            caption, Qt::AlignCenter,
            m_view->fontMetrics().elidedText(m_subject, Qt::ElideMiddle, pictureSize.width() - 16));
        PlotPainter(m_view->plot(), QRectF({}, pictureSize).adjusted(0, caption.height(), 0, 0),
                    m_view->font())
            .paint(painter);
        painter.end();
        image.setText(QStringLiteral("Title"), m_subject);
        writePng(path, image);
    };
    emit announced(exportFile(m_view->window(), tr("Export sweep"), tr("PNG pictures (*.png)"),
                              QStringLiteral("sweep.png"), write));
}

} // namespace driftlab

#include "timeline/timeline_controller.h"

#include "files/saving.h"
#include "replay/flight_script.h"
#include "style/theme.h"
#include "text/differences.h"

#include <QFileInfo>

namespace driftlab {
TimelineController::TimelineController(Document& document, Simulation& simulation, Transport& transport,
                                       const TransportController& actions, TimelineBar& bar,
                                       QSettings& settings, const Menus& menus)
    : m_document(&document), m_simulation(&simulation), m_transport(&transport), m_bar(&bar)
{
    QMenu& menu = *menus.timeline;
    addRangeActions(menu);
    actions.addTo(bar, addMoves(menu));
    menu.setToolTipsVisible(true);

    QAction* refly = addToggle(menu, "refly", tr("While paused, &replay the flight after each change"));
    refly->setToolTip(tr("While paused, a change flies your inputs again from the start of the range.\n"
                         "Switched off, it applies from the next tick."));
    remember(*refly, settings, true);
    transport.setReflying(refly->isChecked());
    connect(refly, &QAction::toggled, &transport, &Transport::setReflying);

    QAction* accuracy = addToggle(menu, "keep_accuracy", tr("In replays, &aim as well as I did"));
    accuracy->setToolTip(tr("Re-flies each shot as far off the lead on its target as you were.\n"
                            "Switched off, shots leave along the very same angles."));
    const auto sendAimStyle = [&simulation, accuracy] {
        simulation.worker().setAimStyle(accuracy->isChecked() ? AimStyle::KeepAccuracy
                                                              : AimStyle::SameAngles);
    };
    remember(*accuracy, settings, true);
    sendAimStyle();
    connect(accuracy, &QAction::toggled, this, sendAimStyle);

    QAction* cancel = addAction(menu, "cancel_refly", tr("&Cancel"), Qt::Key_Escape);
    connect(cancel, &QAction::triggered, this, [this] {
        m_simulation->worker().cancelWork();
        if (const auto& progress = m_simulation->review().progress;
            progress && progress->task == Timeline::Progress::Task::Reflying)
            emit announced(tr("The re-fly is cancelled. The change applies from the next new tick."));
    });
    bar.addCancel(cancel);

    connect(addAction(*menus.copies, "save_flight", tr("This &flight, as a scenario…")), &QAction::triggered,
            this, &TimelineController::saveFlight);
    connect(&bar.scrubber(), &Scrubber::scrubbed, &transport, &Transport::seek);
    connect(&bar.scrubber(), &Scrubber::rangeChosen, this, [&transport](const std::optional<Range>& range) {
        if (range)
            transport.setRange(*range);
        else
            transport.clearRange();
    });
    connect(&simulation, &Simulation::flightFrameArrived, this,
            [this, cancel](const std::shared_ptr<const Frame>& frame) {
                m_bar->showReview(frame->review);
                // Esc is also the key that ends a watched case.
                cancel->setEnabled(frame->review->progress && !m_simulation->isPreviewing());
            });
}

void TimelineController::addRangeActions(QMenu& menu)
{
    connect(addAction(menu, "range_start", tr("Start the range &here"), Qt::Key_I), &QAction::triggered, this,
            [this] {
                const double end = m_simulation->review().range.high;
                m_transport->setRange(
                    Range{m_transport->cursor(), end > m_transport->cursor() ? end : infinity});
            });
    connect(addAction(menu, "range_end", tr("End the range h&ere"), Qt::Key_O), &QAction::triggered, this,
            [this] {
                const double start = m_simulation->review().range.low;
                m_transport->setRange(
                    Range{start < m_transport->cursor() ? start : 0, m_transport->cursor()});
            });
    connect(addAction(menu, "range_clear", tr("Use the &whole flight"), Qt::Key_U), &QAction::triggered, this,
            [this] { m_transport->clearRange(); });
    menu.addSeparator();
}

QAction* TimelineController::addMoves(QMenu& menu)
{
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key, auto move) {
        QAction* action = addAction(menu, name, text, key);
        connect(action, &QAction::triggered, this, move);
        return action;
    };
    add("to_start", tr("To the &start of the range"), Qt::Key_Home,
        [this] { m_transport->seek(m_simulation->review().range.low); });
    QAction* back = add("step_back", tr("Step &back"), Qt::Key_Comma, [this] { m_transport->stepBack(); });
    back->setIcon(theme::icon("step-back"));
    add("second_back", tr("Back a sec&ond"), Qt::Key_PageUp,
        [this] { m_transport->seek(m_transport->cursor() - 1); });
    add("second_on", tr("On a seco&nd"), Qt::Key_PageDown,
        [this] { m_transport->seek(m_transport->cursor() + 1); });
    add("to_end", tr("To the end of the &flight"), Qt::Key_End, [this] { m_transport->seek(infinity); });
    menu.addSeparator();
    return back;
}

QString TimelineController::notice() const
{
    if (m_transport->isFlying() || m_simulation->review().length == 0)
        return {};
    if (!m_transport->isPaused() && m_document->isWatching())
        return tr("Replaying a duel. Drag the timeline to scrub it, or thrust or fire to take over.");
    if (!m_transport->isPaused())
        return tr("Looping. Press L to stop.");
    if (m_transport->isLooping())
        return tr("The loop is paused. Press P to go on, or L to leave it.");
    return atOrBefore(m_simulation->review().length, m_transport->cursor())
               ? QString()
               : tr("In the past. L replays the flight; P flies on from here, and Undo brings the rest "
                    "back.");
}

void TimelineController::saveFlight()
{
    m_document->commitPendingEdit();
    // Taken before the dialog opens, because the flight goes on behind it.
    auto flight = m_simulation->worker().ask([](const Timeline& timeline) {
        return std::pair(scenarioOf(timeline), timeline.branchAt(timeline.length()).tuning().start());
    });
    QString caution;
    const auto write = [&](const QString& path) {
        auto [scenario, start] = flight.get();
        caution = startingValuesNote(start, m_document->parameters());
        scenario.name = QFileInfo(path).completeBaseName().toStdString();
        scenario.notes = (tr("A flight of %1 in %2.")
                              .arg(m_document->name(FileKind::Preset), m_document->name(FileKind::Scenario)) +
                          u' ' + caution)
                             .trimmed()
                             .toStdString();
        saveFile(path, scenario);
    };
    const QString saved = exportFile(m_bar->window(), tr("Save flight"), tr("Driftlab files (*.json)"),
                                     QStringLiteral("flight.json"), write);
    if (!saved.isEmpty())
        emit announced(caution.isEmpty() ? saved : saved + QStringLiteral(". ") + caution);
}

} // namespace driftlab

#include "files/report_controller.h"

#include "files/saving.h"
#include "formats/text/text_file.h"
#include "report/report.h"
#include "shell/waiting.h"
#include "style/theme.h"

#include <QDir>

namespace driftlab {
namespace {

// A report of a costly fight has fewer trials, so that it takes seconds.
constexpr double costOfAReport = 2e9;
constexpr int fewestReportTrials = 4;

ReportRequest requestFor(const Document& document, std::span<const Criterion> goals)
{
    ReportRequest request{.name = document.name(FileKind::Preset),
                          .notes = document.notes(FileKind::Preset),
                          .parameters = document.parameters(),
                          .trials = withinCost({.scenario = document.scenario(), .cast = document.cast()},
                                               document.parameters(), costOfAReport, fewestReportTrials),
                          .goals = {goals.begin(), goals.end()},
                          .tag = document.shipFilter()};
    if (const auto& pin = document.pin())
        request.earlier = {ReportController::tr("the pinned values of %1").arg(pin->name), pin->parameters};
    else if (document.savedParameters() != document.parameters())
        request.earlier = {ReportController::tr("the saved preset"), document.savedParameters()};
    return request;
}

} // namespace

ReportController::ReportController(Session& session, const GoalController& goals, QWidget& window,
                                   const Menus& menus)
    : m_session(&session),
      m_goals(&goals),
      m_window(&window),
      m_action(addAction(*menus.file, "report", tr("Write a repor&t…"), Qt::CTRL | Qt::Key_R))
{
    menus.file->addSeparator();
    m_action->setIcon(theme::icon("report"));
    m_action->setIconText(tr("Report…"));
    m_action->setToolTip(tr("One web page with your changes and what they do, to send to a colleague"));
    connect(m_action, &QAction::triggered, this, &ReportController::write);
}

void ReportController::write()
{
    m_session->document.commitPendingEdit();
    const QString path = askWhereToSave(m_window, tr("Write a report"), tr("Web pages (*.html)"),
                                        QStringLiteral("report.html"));
    if (path.isEmpty())
        return;
    const std::optional<QString> page = waitFor<QString>(
        *m_session, m_window, tr("Flying the trials and duels for the report…"),
        [request = requestFor(m_session->document, m_goals->criteria()), duels = m_session->duels](
            const JobContext& job) { return reportPage(measureReport(request, duels, job)); });
    if (!page)
        return;
    try {
        writeAtomically(path, page->toStdString());
        emit announced(tr("Saved %1. Open it in a web browser.").arg(QDir::toNativeSeparators(path)));
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The file was not saved."), refusal.message());
    }
}

} // namespace driftlab

#include "match/match_controller.h"

#include "formats/refusal.h"
#include "jobs/job_runner.h"
#include "match/match_dialog.h"
#include "traces/trace_file.h"

#include <QFileDialog>

namespace driftlab {
namespace {

/// The values that would change, and the links that would.
std::vector<MatchDialog::Change> changesBy(const TraceFit& fit, const Preset& preset,
                                           const GameNumbers& flown)
{
    const Preset fitted = withFit(preset, fit, flown);
    const std::vector<Rescaling> rescalings = rescalingsFor(preset, fit, flown);
    std::vector<MatchDialog::Change> changes;
    for (const Setting& setting : fit.values) {
        const Key& key = setting.key;
        const auto rescaling = std::ranges::find(rescalings, key, &Rescaling::parameter);
        MatchDialog::Change change{key, key.get(preset.parameters), key.get(fitted.parameters)};
        if (rescaling != rescalings.end())
            change.remark = (rescaling->isPlain ? MatchController::tr("Linked as %1 × %2")
                                                : MatchController::tr("Linked as %1 × %2, measured"))
                                .arg(roundedText(rescaling->number, 6), roundedText(rescaling->scale, 5));
        if (change.before != change.after || !change.remark.isEmpty())
            changes.push_back(change);
    }
    return changes;
}

} // namespace

MatchController::MatchController(Session& session, QWidget& window, QSettings& settings, const Menus& menus)
    : m_session(&session), m_window(&window), m_settings(&settings)
{
    connect(addAction(*menus.game, "match_my_game", tr("&Match my game…")), &QAction::triggered, this,
            &MatchController::browse);
}

void MatchController::browse()
{
    const QString folderKey = QStringLiteral("traces/folder");
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Choose a trace of your game"),
                                                      m_settings->value(folderKey).toString(),
                                                      tr("Traces (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty())
        return;
    m_settings->setValue(folderKey, QFileInfo(path).path());
    try {
        match(loadTrace(path), m_session->document.editedShip().id);
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The trace could not be read."), refusal.message());
    }
}

void MatchController::match(Trace trace, Id ship, const GameNumbers& flown)
{
    Document& document = m_session->document;
    document.commitPendingEdit();
    const Preset preset = document.preset();
    const auto place = preset.parameters.findShip(ship);
    if (!place) {
        showProblem(m_window, tr("Nothing was fitted."),
                    tr("The ship that the game was started for is gone, or has another id."));
        return;
    }
    MatchDialog dialog(displayName(preset.parameters.ships[*place]), m_window);
    JobRunner<std::optional<TraceFit>> fitter(m_session->pool, Priority::Visible);
    fitter.start([trace = std::move(trace), preset, ship = std::move(ship)](const JobContext& job,
                                                                            const auto& publish) {
        publish(fitTrace(trace, nullptr, preset.parameters, ship, job));
    });

    std::optional<TraceFit> fit;
    connect(&m_session->clock, &RefreshClock::ticked, &dialog, [&, flown] {
        auto result = fitter.take();
        if (!result)
            return;
        fit = std::move(*result);
        if (fit)
            dialog.showFit(*fit, verdictOn(*fit), changesBy(*fit, preset, flown));
        else
            dialog.showFailure(noFlightText());
    });
    if (dialog.exec() != QDialog::Accepted || !fit)
        return;
    document.setPreset(withFit(document.preset(), *fit, flown), tr("Match my game"));
    emit announced(verdictOn(*fit));
}

} // namespace driftlab

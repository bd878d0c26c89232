#pragma once

#include "jobs/job_runner.h"
#include "shell/session.h"

#include <QProgressDialog>

namespace driftlab {

/// Does `work(job)` in the background, behind a dialog with its progress. Nothing if the user cancels.
template <typename Result, typename Work>
std::optional<Result> waitFor(Session& session, QWidget* parent, const QString& text, const Work& work)
{
    JobRunner<Result> runner(session.pool, Priority::Visible);
    runner.start([work](const JobContext& job, const auto& publish) { publish(work(job)); });

    constexpr int steps = 100;
    QProgressDialog waiting(text, QCoreApplication::translate("Waiting", "Cancel"), 0, steps, parent);
    std::optional<Result> result;
    QObject::connect(&session.clock, &RefreshClock::ticked, &waiting, [&] {
        if (!result)
            result = runner.take();
        if (result || !runner.isBusy())
            waiting.accept();
        else
            waiting.setValue(
                std::min(qFloor(steps * runner.progress()), steps - 1)); // at the end it would close
    });
    waiting.exec();
    return result;
}

} // namespace driftlab

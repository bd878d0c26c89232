#include "bench/runners.h"

#include "analysis/parameter_sweep.h"
#include "library/library.h"
#include "shell/main_window.h"
#include "style/theme.h"

#include "support/scenes/scenes.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

namespace driftlab::bench {
namespace {

struct PausedWindow {
    PausedWindow()
    {
        window.sound().muteAction()->setChecked(true);
        window.resize(screen.size());
        window.show();
        session.transport.advance(500);
        do
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        while (!window.isSettled());
    }

    QTemporaryDir folder;
    QSettings settings{folder.filePath(QStringLiteral("settings.ini")), QSettings::IniFormat};
    Session session;
    MainWindow window{session, settings};
    QImage screen{1600, 900, QImage::Format_RGB32};
};

} // namespace

void addMetricRunners(std::vector<Runner>& runners)
{
    theme::apply(*qApp);
    const auto paused = std::make_shared<PausedWindow>();
    runners.push_back(
        {"crossing", 0, 0, "paint_window", [paused] { paused->window.render(&paused->screen); }});
    for (const QString& path : shippedFiles(FileKind::Preset))
        runners.push_back({QFileInfo(path).baseName().toStdString(), 0, 0, "metrics",
                           [preset = loadPreset(path).parameters] { MetricEvaluator(preset).measureAll(); }});
}

void addSweepRunners(std::vector<Runner>& runners)
{
    Scenario scenario = loadScenario(QStringLiteral(":/library/scenarios/evasive-pack.json"));
    scenario.duration = 4;
    const SweepPlan plan{.metric = findMetric("hit_rate"),
                         .trials = {std::make_shared<const Scenario>(scenario), 2},
                         .x = {Key("gun.muzzle_velocity"), {{200, 1000}}, 32},
                         .y = SweepAxis{Key("target.acceleration"), {{20, 400}}, 32}};
    for (const auto& [method, threads] : {std::pair("sweep_1_thread", 1U), std::pair("sweep_2_threads", 2U)})
        runners.push_back({"evasive-pack", 0, scenario.targetCount(), method,
                           [plan, job = JobContext{.executor = {&testing::poolOf(threads)}}] {
                               runSweep(plan, job, [](std::size_t /*cell*/, const Measurement& /*found*/) {});
                           }});
}

} // namespace driftlab::bench

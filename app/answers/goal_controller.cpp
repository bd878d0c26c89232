#include "answers/goal_controller.h"

#include "answers/open_subject.h"
#include "goals/goal_dialog.h"
#include "goals/tune_dialog.h"
#include "style/controls.h"

#include <QFileInfo>
#include <QVBoxLayout>

namespace driftlab {

GoalController::GoalController(Document& document, ThreadPool& pool, std::shared_ptr<DuelCache> duels,
                               const RefreshClock& clock, const OutcomeController& outcomes, SidePanel& panel,
                               const Menus& menus)
    : m_document(&document),
      m_duels(std::move(duels)),
      m_pool(&pool),
      m_clock(&clock),
      m_outcomes(&outcomes),
      m_panel(&panel),
      m_list(new GoalList(true)),
      m_hint(noteLabel()),
      m_runTrials(textButton("run_goal_trials", tr("Check them"))),
      m_measurer(pool)
{
    menus.analyse->addSeparator();
    QAction* add = addAction(*menus.analyse, "add_goal", tr("Add a &goal…"), Qt::CTRL | Qt::Key_G);
    add->setIconText(tr("Add…"));
    connect(add, &QAction::triggered, this, [this] { edit(m_goals.size()); });
    m_tune = addAction(*menus.analyse, "tune", tr("&Tune to meet the goals…"), Qt::CTRL | Qt::Key_T);
    m_tune->setIconText(tr("Tune…"));
    connect(m_tune, &QAction::triggered, this, &GoalController::tuneGoals);

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->addWidget(m_runTrials, 0, Qt::AlignLeft); // first, since a long list would push it out of sight
    layout->addWidget(m_list);
    layout->addLayout(rowOf({buttonFor(add), buttonFor(m_tune), nullptr}));
    layout->addWidget(m_hint);
    panel.addSection("goals", tr("Goals"), body);

    connect(m_list, &GoalList::editRequested, this, &GoalController::edit);
    connect(m_list, &GoalList::removalRequested, this, &GoalController::remove);
    connect(m_runTrials, &QToolButton::clicked, this, [this] {
        m_measurer.runHeldTrials();
        refresh();
    });
    connect(&document, &Document::goalsChanged, this, &GoalController::reload);
    connect(&document, &Document::scenarioChanged, this, &GoalController::reload);

    connect(&document, &Document::opened, this, &GoalController::readScenariosAgain);
    connect(&document, &Document::saved, this, [this](FileKind kind) {
        if (kind == FileKind::Scenario)
            readScenariosAgain();
    });
    connect(&document, &Document::parametersChanged, this, [this] {
        if (haveSameStructure(m_measurer.parameters(), m_document->parameters()))
            judge();
        else // a goal or its scenario may name a ship that has come or gone
            reload();
    });
    connect(&clock, &RefreshClock::ticked, this, [this] {
        if (m_measurer.collect())
            refresh();
    });
    reload();
}

void GoalController::reload()
{
    m_scenarios[realPath(m_document->path(FileKind::Scenario))] =
        m_document->scenario(); // with its unsaved edits
    m_goals.clear();
    for (const Goal& goal : m_document->preset().goals) {
        if (!goal.scenario.empty()) {
            const QString path = resolveReference(goal.scenario, m_document->path(FileKind::Preset));
            m_stamps.try_emplace(path, FileStamp::of(path));
        }
        GoalStatus& status = m_goals.emplace_back();
        try {
            status.criterion =
                criterionOf(goal, m_document->parameters(), m_document->path(FileKind::Preset), m_scenarios);
        } catch (const Refusal& refusal) {
            status.criterion = criterionWithoutScenario(goal);
            status.problem = refusal.message();
        }
        status.criterion.trials.duels = m_duels;
        if (!hasCast(m_document->parameters(), goal.cast))
            status.problem = tr("The preset lacks a ship that this goal names.");
        if (status.criterion.metric->needsScenario)
            status.scenarioName = QFileInfo(QString::fromStdString(goal.scenario)).completeBaseName();
    }
    judge();
}

void GoalController::checkScenarioFiles()
{
    const auto hasChanged = [](const auto& entry) { return FileStamp::of(entry.first) != entry.second; };
    if (std::ranges::any_of(m_stamps, hasChanged))
        readScenariosAgain();
}

void GoalController::readScenariosAgain()
{
    m_scenarios.clear();
    m_stamps.clear();
    reload();
}

void GoalController::judge()
{
    std::vector<Criterion> criteria;
    criteria.reserve(m_goals.size());
    for (GoalStatus& goal : m_goals) {
        const TrialPlan& plan = goal.criterion.trials;
        goal.whose = hasCast(m_document->parameters(), plan.cast)
                         ? castText(plan, m_document->parameters(), goal.criterion.metric->rivals)
                         : QString();
        criteria.push_back(goal.criterion);
    }
    m_measurer.measure(std::move(criteria), m_document->sharedParameters());
    refresh();
    emit criteriaChanged();
}

void GoalController::refresh()
{
    for (std::size_t index = 0; GoalStatus& goal : m_goals)
        goal.reading = m_measurer.readings()[index++];
    m_list->showGoals(m_goals);
    m_list->setHidden(m_goals.empty());
    m_hint->setText(m_goals.empty() ? tr("A goal keeps an outcome within bounds.")
                                    : tr("Green under a slider: where it meets the goals that it affects."));
    m_tune->setEnabled(!m_goals.empty());
    m_runTrials->setVisible(m_measurer.has(Reading::State::Held));
}

/// One past the last adds a goal.
void GoalController::edit(std::size_t index)
{
    std::vector<Goal> goals = m_document->preset().goals;
    const bool isNew = index == goals.size();
    if (isNew)
        goals.push_back({.metric = "time_to_top_speed"});
    const bool keepsScenario = !isNew && m_goals[index].criterion.trials.scenario != nullptr;

    const OpenSubject subject = subjectOf(*m_document);
    const auto ownScenario = keepsScenario ? m_goals[index].criterion.trials.scenario : subject.scenario;
    const auto castFor = [&](const MetricSpec& metric) {
        return isNew ? subject.planFor(metric).cast : goals[index].cast;
    };
    const auto present = [&](const MetricSpec& metric, const Cast& cast) {
        return metric.index() >= metricTable().size() || !cast.skill.empty() ||
                       (metric.needsScenario && ownScenario != subject.scenario)
                   ? Measurement{}
                   : m_outcomes->measurementOf(metric, cast);
    };
    const Parameters preset = m_document->parameters();
    GoalDialog dialog(goals[index], preset,
                      {keepsScenario ? m_goals[index].scenarioName : m_document->name(FileKind::Scenario),
                       hasOpponent(*ownScenario), castFor, present},
                      m_list->window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    Goal goal = dialog.goal();
    if (findMetric(goal.metric)->needsScenario)
        goal.scenario = keepsScenario ? goals[index].scenario
                                      : referenceTo(m_document->path(FileKind::Scenario),
                                                    m_document->path(FileKind::Preset));
    goals[index] = std::move(goal);
    m_document->setGoals(std::move(goals), isNew ? tr("Add goal") : tr("Change goal"));
    m_panel->reveal(m_hint);
}

void GoalController::remove(std::size_t index)
{
    std::vector<Goal> goals = m_document->preset().goals;
    goals.erase(goals.begin() + static_cast<std::ptrdiff_t>(index));
    m_document->setGoals(std::move(goals), tr("Remove goal"));
}

void GoalController::tuneGoals()
{
    m_document->commitPendingEdit();
    const Parameters preset = m_document->parameters();
    std::vector<GoalStatus> goals = m_goals;
    std::erase_if(goals,
                  [&preset](const GoalStatus& goal) { return !hasCast(preset, goal.criterion.trials.cast); });
    std::vector<Criterion> wanted;
    std::ranges::transform(goals, std::back_inserter(wanted), &GoalStatus::criterion);
    TuneDialog dialog(preset, goals, m_document->preset().linkedParameters(), m_document->editedShip().id,
                      m_list->window());
    JobRunner<Tuning> runner(*m_pool, Priority::Visible);
    std::optional<Tuning> preview;

    const auto start = [&] {
        std::vector<FreeKnob> knobs;
        for (const Key& knob : dialog.chosenKnobs())
            knobs.push_back({knob, knob.spec().slider.including(knob.get(preset))});
        preview.reset();
        dialog.showProgress(0);
        runner.start(
            [=](const JobContext& job, const auto& publish) { publish(tune(preset, knobs, wanted, job)); });
    };
    connect(&dialog, &TuneDialog::knobsChanged, &dialog, start);
    connect(m_clock, &RefreshClock::ticked, &dialog, [&] {
        if (auto tuning = runner.take()) {
            dialog.showTuning(*tuning);
            preview = std::move(tuning);
        } else if (!preview) {
            dialog.showProgress(runner.progress());
        }
    });
    start();
    if (dialog.exec() == QDialog::Accepted && preview)
        m_document->setParameters(preview->parameters, tr("Tune"));
}

} // namespace driftlab

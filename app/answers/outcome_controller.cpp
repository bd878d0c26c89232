#include "answers/outcome_controller.h"

#include "answers/knob_ranking.h"
#include "answers/open_subject.h"
#include "formats/preset/comparison.h"
#include "goals/solver_bar.h"
#include "style/controls.h"
#include "text/display_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace driftlab {

namespace {

// A solution takes a dozen measurements or more, so each of a costly fight has fewer trials than the panel's.
constexpr double costOfASolverStep = 1e8;
constexpr int fewestSolverTrials = 20;

/// A paragraph to follow a comparison, which says whose outcomes it holds. Empty for a preset of one ship.
QString subjectText(const OpenSubject& subject, const Parameters& preset, bool hasTrials)
{
    if (preset.ships.size() == 1)
        return {};
    QStringList sentences{OutcomeController::tr("Handling and weapons: %1.")
                              .arg(castText({.cast = {.player = subject.edited}}, preset))};
    if (hasTrials)
        sentences += OutcomeController::tr("In the scenario: %1.")
                         .arg(castText({.scenario = subject.scenario, .cast = subject.cast}, preset));
    return u'\n' + sentences.join(u' ') + u'\n';
}

} // namespace

OutcomeController::OutcomeController(Document& document, ThreadPool& pool, const RefreshClock& clock,
                                     SidePanel& panel, QWidget& home, QSettings& settings, const Menus& menus)
    : m_document(&document),
      m_panel(&panel),
      m_home(&home),
      m_tables{new OutcomeTable(OutcomeGroup::Handling), new OutcomeTable(OutcomeGroup::Weapons),
               new OutcomeTable(OutcomeGroup::Scenario)},
      m_trialStatus(noteLabel()),
      m_trialButton(textButton("run_trials", tr("Run"))),
      m_showAll(linkButton("all_outcomes", {})),
      m_hint(noteLabel()),
      m_solverBar(new SolverBar(m_tables.front())),
      m_present(pool),
      m_pinned(pool),
      m_solver(pool, Priority::Visible),
      m_comparer(pool, Priority::Visible)
{
    addSections();
    m_choice.starred = settings.value("outcomes/starred").toStringList();
    connect(m_showAll, &QToolButton::clicked, this, [this] {
        m_choice.showsAll = !m_choice.showsAll;
        refresh();
    });
    connect(addAction(*menus.analyse, "copy_comparison", tr("&Copy comparison"),
                      Qt::CTRL | Qt::SHIFT | Qt::Key_C),
            &QAction::triggered, this, &OutcomeController::copyComparison);

    connect(&document, &Document::parametersChanged, this, &OutcomeController::measurePresent);
    connect(&document, &Document::scenarioChanged, this, &OutcomeController::measurePresent);
    connect(&document, &Document::scenarioChanged, this, &OutcomeController::measurePinned);
    connect(&document, &Document::pinChanged, this, &OutcomeController::measurePinned);
    for (const auto signal : {&Document::castChanged, &Document::editedShipChanged}) {
        connect(&document, signal, this, [this] {
            closeSolver(); // its question was about another ship
            measurePresent();
            measurePinned();
        });
    }
    connect(&clock, &RefreshClock::ticked, this, &OutcomeController::collect);

    connect(m_trialButton, &QToolButton::clicked, this, &OutcomeController::toggleTrials);
    for (const OutcomeTable* table : m_tables) {
        connect(table, &OutcomeTable::starToggled, this,
                [this, &settings](const MetricSpec* metric, bool isStarred) {
                    m_choice.starred.removeAll(keyText(metric->key));
                    if (isStarred)
                        m_choice.starred += keyText(metric->key);
                    settings.setValue("outcomes/starred", m_choice.starred);
                    refresh();
                });
        connect(table, &OutcomeTable::outcomeTyped, this, &OutcomeController::openSolver);
        connect(table, &OutcomeTable::finished, this,
                [this] { (m_problem ? m_solverBar : m_home)->setFocus(); });
    }
    connect(m_solverBar, &SolverBar::knobChosen, this, [this](const Key& knob) { solveWith({knob}); });
    connect(m_solverBar, &SolverBar::accepted, this, &OutcomeController::applySolution);
    connect(m_solverBar, &SolverBar::rejected, this, &OutcomeController::closeSolver);
    m_solverBar->hide();
    measurePresent();
    measurePinned();
}

void OutcomeController::addSections()
{
    m_panel->addSection("outcomes", tr("Handling"), &tableOf(OutcomeGroup::Handling));
    m_panel->addSection("weapon_outcomes", tr("Weapons"), &tableOf(OutcomeGroup::Weapons));

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setSpacing(3);
    layout->addWidget(&tableOf(OutcomeGroup::Scenario));
    layout->addLayout(rowOf({m_trialStatus, m_trialButton}));
    m_panel->addSection("scenario_outcomes", tr("In this scenario"), body);
    m_panel->addRemark(m_hint);
    m_panel->addRemark(m_showAll);
}

void OutcomeController::followSliders(std::vector<Key> sliders)
{
    m_choice.sliders = std::move(sliders);
    refresh();
}

Measurement OutcomeController::measurementOf(const MetricSpec& metric, const Cast& cast) const
{
    const Cast& shown = m_present.criteria()[metric.index()].trials.cast;
    const auto isAlike = [&](const Id& type) {
        return shipFor(type, cast, m_document->parameters()) ==
               shipFor(type, shown, m_document->parameters());
    };
    const bool opponentMatters = metric.needsScenario && hasOpponent(*m_document->scenario());
    return isAlike(playerId) && (!opponentMatters || isAlike(opponentId))
               ? m_present.readings()[metric.index()].measurement
               : Measurement{};
}

void OutcomeController::measure(Measurer& measurer, const std::shared_ptr<const Parameters>& parameters)
{
    const OpenSubject subject = subjectOf(*m_document);
    std::vector<Criterion> everything;
    for (const MetricSpec& metric : metricTable())
        everything.push_back({.metric = &metric, .trials = subject.planFor(metric)});
    measurer.measure(std::move(everything), parameters);
    m_trialsWereAskedFor = false;
    refresh();
}

void OutcomeController::measurePresent()
{
    const bool hasOtherShips = !haveSameStructure(m_present.parameters(), m_document->parameters());
    measure(m_present, m_document->sharedParameters());
    if (hasOtherShips) // the knobs on offer may have gone
        closeSolver();
    else if (m_problem) // its answer was for the values as they were
        solveWith(m_answer ? std::vector{m_answer->first.knob} : knobsFor(*m_problem->metric));
}

void OutcomeController::measurePinned()
{
    if (const auto& pin = m_document->pin()) {
        measure(m_pinned, std::make_shared<const Parameters>(pin->parameters));
    } else {
        m_pinned.measure({}, std::make_shared<const Parameters>());
        refresh();
    }
}

void OutcomeController::collect()
{
    if (const bool isNew = m_present.collect(); m_pinned.collect() || isNew)
        refresh();
    showTrialStatus();
    if (const auto comparison = m_comparer.take()) {
        QGuiApplication::clipboard()->setText(comparison->markdown);
        emit announced(comparison->announcement);
    }
    if (auto answer = m_solver.take()) {
        m_solverBar->showSolution(answer->first, answer->second);
        const bool applies = std::exchange(m_appliesOnArrival, false) && answer->second.isSolved;
        m_answer = std::move(answer);
        if (applies)
            applySolution();
    } else if (m_problem && !m_answer) {
        m_solverBar->showProgress(m_solver.progress());
    }
}

void OutcomeController::refresh()
{
    const OpenSubject subject = subjectOf(*m_document);
    m_choice.isComparing = m_document->pin().has_value();
    m_showAll->setText(m_choice.showsAll ? tr("Fewer outcomes") : tr("All outcomes"));
    m_hint->setText(m_choice.showsAll ? tr("Star an outcome to keep it in the short list.")
                                      : tr("Click an outcome, and type the value that you want."));
    for (const OutcomeGroup group : {OutcomeGroup::Handling, OutcomeGroup::Weapons, OutcomeGroup::Scenario}) {
        const TrialPlan plan = subject.planFor(*metricsOf(group).front());
        const bool isInA = hasCast(m_pinned.parameters(), plan.cast);
        OutcomeTable& table = tableOf(group);
        m_panel->setSectionShown(group == OutcomeGroup::Scenario ? table.parentWidget() : &table,
                                 table.showSubject(plan, m_document->parameters(), m_choice));
        table.showReadings(m_present.readings(), isInA ? m_pinned.readings() : std::span<const Reading>());
    }
}

void OutcomeController::showTrialStatus()
{
    const QString trials = tr("%n trials of %1", nullptr, TrialPlan::usualCount)
                               .arg(m_document->name(FileKind::Scenario).left(40));
    const bool isHeld = m_present.has(Reading::State::Held);
    const bool isRunning = m_present.has(Reading::State::Pending);
    if (isHeld)
        m_trialStatus->setText(tr("%1 would take a while.").arg(trials));
    else if (isRunning)
        m_trialStatus->setText(
            tr("%1: %2%").arg(trials, QString::number(qRound(100 * m_present.trialProgress()))));
    else if (TrialPlan{m_document->scenario()}.leavesShipCoasting())
        m_trialStatus->setText(tr("From %1, in which your ship coasts and fires by auto-aim.").arg(trials));
    else
        m_trialStatus->setText(tr("From %1.").arg(trials));
    m_trialButton->setText(isHeld ? tr("Run") : tr("Cancel"));
    m_trialButton->setVisible(isHeld || (isRunning && m_trialsWereAskedFor));
}

void OutcomeController::toggleTrials()
{
    m_trialsWereAskedFor = m_present.has(Reading::State::Held);
    for (Measurer* measurer : {&m_present, &m_pinned})
        m_trialsWereAskedFor ? measurer->runHeldTrials() : measurer->holdTrials();
    refresh();
}

void OutcomeController::openSolver(const MetricSpec* metric, double wanted)
{
    const std::vector<Key> knobs = knobsFor(*metric);
    m_problem = Problem{.metric = metric, .wanted = wanted};
    m_solverBar->showQuestion(*metric, wanted, knobs, m_document->parameters());
    for (OutcomeTable* table : m_tables)
        table->showWanted(metric, wanted);
    tableOf(groupOf(*metric)).showUnder(*metric, *m_solverBar);
    m_panel->reveal(m_solverBar);
    solveWith(knobs);
    refresh();
}

std::vector<Key> OutcomeController::knobsFor(const MetricSpec& metric) const
{
    const OpenSubject subject = subjectOf(*m_document);
    return rankedKnobs(metric, subject.planFor(metric), m_document->parameters(), subject.edited);
}

/// Uses the first parameter that solves it. A metric on trials is slow, so only one is tried for that.
void OutcomeController::solveWith(std::vector<Key> knobs)
{
    if (!m_problem)
        return;
    Problem problem = *m_problem;
    problem.preset = m_document->parameters();
    problem.trials = withinCost(subjectOf(*m_document).planFor(*problem.metric), problem.preset,
                                costOfASolverStep, fewestSolverTrials);
    if (problem.metric->needsScenario)
        knobs.resize(1);
    m_answer.reset();
    m_appliesOnArrival = false;
    m_solver.start([problem, knobs](const JobContext& job, const auto& publish) mutable {
        std::optional<Answer> chosen;
        for (const Key& knob : knobs) {
            problem.knob = knob;
            const Solution solution = solve(problem, job);
            if (!chosen || solution.isSolved)
                chosen = {problem, solution};
            if (solution.isSolved)
                break;
        }
        if (chosen)
            publish(*chosen);
    });
}

void OutcomeController::applySolution()
{
    m_appliesOnArrival = !m_answer;
    if (!m_answer)
        return;
    const auto [problem, solution] = *m_answer;
    closeSolver();
    Parameters solved = m_document->parameters();
    problem.knob.set(solved, solution.value);
    m_document->setParameters(solved, tr("Solve for %1").arg(translated(problem.metric->label)));
}

void OutcomeController::closeSolver()
{
    if (!m_problem)
        return;
    m_home->setFocus();
    m_problem.reset();
    m_answer.reset();
    m_solver.cancel();
    m_solverBar->hide();
    for (OutcomeTable* table : m_tables)
        table->showWanted(nullptr);
    refresh();
}

/// Against A, or with no A against the file. Metrics on trials are included if both sides have been measured.
void OutcomeController::copyComparison()
{
    m_document->commitPendingEdit();
    const auto& pin = m_document->pin();
    MeasuredPreset before{pin ? pin->name : tr("as saved"),
                          pin ? pin->parameters : m_document->savedParameters()};
    MeasuredPreset after{m_document->name(FileKind::Preset), m_document->parameters()};
    if (pin && pin->isSwapped)
        std::swap(before.name, after.name);
    const OpenSubject subject = subjectOf(*m_document);
    std::map<std::size_t, std::pair<Measurement, Measurement>> trials; // by metric
    for (const MetricSpec& metric : metricTable()) {
        if (!pin || !metric.needsScenario || !hasCast(pin->parameters, subject.cast))
            continue;
        const Reading& was = m_pinned.readings()[metric.index()];
        const Reading& is = m_present.readings()[metric.index()];
        if (was.state == Reading::State::Fresh && is.state == Reading::State::Fresh)
            trials[metric.index()] = {was.measurement, is.measurement};
    }
    const QString announcement =
        pin ? tr("Copied the comparison with the pinned values, as a Markdown table.")
            : tr("Copied the comparison with the saved preset, as a Markdown table.");
    const QString whose = subjectText(subject, after.parameters, !trials.empty());
    m_comparer.start([=](const JobContext& job, const auto& publish) mutable {
        const TrialPlan plan{.cast = {.player = subject.edited}};
        for (MeasuredPreset* side : {&before, &after})
            side->measurements = hasCast(side->parameters, plan.cast)
                                     ? MetricEvaluator(side->parameters, plan, job).measureAll()
                                     : std::vector<Measurement>(metricTable().size());
        for (const auto& [index, measurements] : trials)
            std::tie(before.measurements[index], after.measurements[index]) = measurements;
        publish(Comparison{comparisonMarkdown(before, after) + whose, announcement});
    });
}

} // namespace driftlab

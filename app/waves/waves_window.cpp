#include "waves/waves_window.h"

#include "roster/name_box.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/waves/wave_text.h"
#include "waves/level_search.h"
#include "waves/skill_menu.h"

#include <QPushButton>
#include <QScreen>
#include <QShowEvent>
#include <QVBoxLayout>

namespace driftlab {
namespace {

/// Trials of each wave, in the rounds that refine the curve. The last gives about five points either way.
constexpr std::array trialsByRound{8, 60, 400};

QPushButton* waveButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    button->setAutoDefault(false); // Enter belongs to the table
    return button;
}

} // namespace

void WavesWindow::offer(Session& session, const Menus& menus, QWidget& parent,
                        std::function<void()> showFlight)
{
    QAction* action =
        driftlab::addAction(*menus.analyse, "waves", tr("Waves and &difficulty…"), Qt::CTRL | Qt::Key_3);
    menus.analyse->addMenu(new SkillMenu(session, parent));
    connect(action, &QAction::triggered, &parent, [&session, &parent, showFlight = std::move(showFlight)] {
        auto* window = parent.findChild<WavesWindow*>();
        if (window == nullptr) {
            window = new WavesWindow(session, parent);
            connect(window, &WavesWindow::viewWanted, &parent, showFlight);
        }
        window->show();
        window->activateWindow();
    });
}

WavesWindow::WavesWindow(Session& session, QWidget& parent)
    : QDialog(&parent),
      m_session(&session),
      m_model(session.document),
      m_table(new WaveTable(m_model)),
      m_chart(new DifficultyChart),
      m_figure(new NameBox("wave_figure", tr("What the curve shows"))),
      m_fly(waveButton("fly_from_wave", {})),
      m_draw(waveButton("draw_curve", tr("&Draw the curve you want"))),
      m_search(new LevelSearch(session)),
      m_message(plainLabel()),
      m_findings(plainLabel()),
      m_status(noteLabel()),
      m_curves(session.pool, Priority::Visible)
{
    setWindowTitle(tr("Waves and difficulty"));
    layOut();
    connectControls();
    Document& document = session.document;
    for (const auto& [action, keys] :
         {std::pair(document.undoStack().createUndoAction(this), QKeySequence::Undo),
          std::pair(document.undoStack().createRedoAction(this), QKeySequence::Redo)}) {
        action->setShortcuts(keys);
        addAction(action);
    }
    connect(&document, &Document::parametersChanged, this, &WavesWindow::reconsider);
    connect(&document, &Document::scenarioChanged, this, &WavesWindow::reconsider);
    connect(&document, &Document::castChanged, this, [this] {
        if (m_session->document.cast() != m_cast)
            reconsider();
    });
    connect(&session.clock, &RefreshClock::ticked, this, &WavesWindow::poll);
}

void WavesWindow::layOut()
{
    m_figure->showNames({tr("Share who clear each wave"), tr("Hull that each wave costs"),
                         tr("Time that each wave takes"), tr("Share who are still in the game")},
                        0);
    m_figure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_draw->setCheckable(true);
    m_message->setObjectName(QStringLiteral("wave_message"));
    m_findings->setObjectName(QStringLiteral("wave_findings"));
    setTextColour(*m_message, theme::impact);
    m_message->setWordWrap(true);
    m_findings->setWordWrap(true);
    m_findings->setAlignment(Qt::AlignTop);
    m_findings->setMinimumHeight(3 * fontMetrics().lineSpacing());

    QPushButton* more = waveButton("wave_commands", tr("&Table"));
    more->setMenu(new QMenu(more));
    more->menu()->addActions(m_table->actions());
    QPushButton* mine = waveButton("my_skill", tr("&My skill"));
    mine->setMenu(parentWidget()->findChild<SkillMenu*>());
    auto* column = new QVBoxLayout(this);
    column->addLayout(rowOf({m_fly, mine, nullptr, more}));
    column->addWidget(m_table, 1);
    column->addLayout(rowOf({m_figure, nullptr, m_draw}));
    column->addWidget(m_search);
    column->addWidget(m_chart, 1);
    for (QLabel* label : {m_message, m_findings, m_status})
        column->addWidget(label);
    resize(QSize(820, 760).boundedTo(screen()->availableSize() - QSize(16, 48))); // room for the frame
    m_table->setCurrentIndex(m_model.index(0, 1));
    m_table->setFocus();
}

void WavesWindow::connectControls()
{
    connect(&m_model, &WaveModel::reported, m_message, &QLabel::setText);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &WavesWindow::refreshControls);
    connect(m_fly, &QPushButton::clicked, this, &WavesWindow::flyFromChosenWave);
    connect(m_chart, &DifficultyChart::pointClicked, this, &WavesWindow::watchDeath);
    connect(m_chart, &DifficultyChart::wantedChanged, this,
            [this] { m_search->ask(plan(), m_chart->wanted()); });
    connect(m_figure, &QComboBox::currentIndexChanged, this,
            [this](int figure) { m_chart->setFigure(static_cast<DifficultyChart::Figure>(figure)); });
    connect(m_draw, &QPushButton::toggled, this, [this](bool isDrawing) {
        m_figure->setCurrentIndex(0);
        m_chart->setDrawing(isDrawing);
        m_search->ask(plan(), m_chart->wanted());
        refreshControls();
        m_message->setText(
            isDrawing ? tr("Drag across the chart, or click in one wave, to say what share should clear it.")
                      : QString());
    });
    connect(m_search, &LevelSearch::started, this, [this] {
        m_isDue = m_isDue || m_curves.isBusy(); // it waits, so that the search has every core
        m_curves.cancel();
    });
    connect(m_search, &LevelSearch::concluded, m_message, &QLabel::setText);
}

void WavesWindow::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (!event->spontaneous())
        reconsider();
}

void WavesWindow::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    if (event->spontaneous())
        return;
    m_curves.cancel();
    m_draw->setChecked(false);
}

TrialPlan WavesWindow::plan() const
{
    return {.scenario = m_session->document.scenario(), .cast = m_cast};
}

std::size_t WavesWindow::chosenWave() const
{
    const auto last = static_cast<int>(m_session->document.scenario()->waves.size()) - 1;
    return std::max(0, std::min(m_table->currentIndex().row(), last));
}

/// The old curve stays until the first rough one is there, so that the chart does not flicker.
void WavesWindow::reconsider()
{
    m_cast = m_session->document.cast();
    m_curves.cancel();
    m_isDue = true;
    m_isCurrent = false;
    m_message->clear();
    m_search->ask(plan(), m_chart->wanted());
    refreshControls();
}

void WavesWindow::measure()
{
    m_isDue = false;
    if (m_session->document.scenario()->waves.empty()) {
        showDifficulty({});
        return;
    }
    m_curves.start([preset = m_session->document.sharedParameters(), whole = plan()](const JobContext& job,
                                                                                     const auto& publish) {
        TrialPlan round = whole;
        for (const int trials : trialsByRound) {
            round.count = trials;
            job.report(0);
            publish(measureDifficulty(*preset, round, skillIds(*preset), job));
        }
    });
}

void WavesWindow::poll()
{
    if (m_watching && m_session->simulation.isSettled()) {
        const Range span = *m_watching;
        m_watching.reset();
        if (m_session->document.isWatching()) {
            m_session->transport.setRange(span);
            m_session->transport.seek(span.low);
            m_session->transport.setLooping(true);
        }
    }
    if (!isVisible())
        return;
    if (m_isDue && !m_search->isBusy())
        measure();
    if (std::optional<Difficulty> difficulty = m_curves.take())
        showDifficulty(std::move(*difficulty));

    QStringList status;
    if (m_isCurrent && m_difficulty.trials > 0)
        status += tr("From %1 trials of each wave.").arg(m_difficulty.trials);
    status += skillCaveat();
    if (m_curves.isBusy())
        status += tr("Flying… %1%").arg(static_cast<int>(100 * m_curves.progress()));
    m_status->setText(status.join(u' '));
    m_message->setHidden(m_message->text().isEmpty());
}

void WavesWindow::showDifficulty(Difficulty difficulty)
{
    constexpr qsizetype mostFindings = 4;
    const Parameters& preset = m_session->document.parameters();
    const std::size_t waves = m_session->document.scenario()->waves.size();
    m_difficulty = std::move(difficulty);
    m_isCurrent = true;
    m_chart->showDifficulty(m_difficulty);
    QStringList chiefs;
    for (std::size_t wave = 0; wave < waves; ++wave)
        chiefs += chiefDamageText(m_difficulty, wave, preset);
    m_model.showChiefDamage(std::move(chiefs));

    QStringList findings = difficultyFindings(m_difficulty, preset);
    if (findings.size() > mostFindings)
        findings = findings.first(mostFindings - 1)
                   << tr("And %1 more.").arg(findings.size() - mostFindings + 1);
    if (waves == 0)
        findings += tr("This scenario has no waves yet. Type a number under an enemy to make the first, or "
                       "paste a sheet.");
    else if (findings.isEmpty())
        findings += tr("No spike and no dull stretch shows. Click a point to watch a typical death.");
    m_findings->setText(findings.join(u'\n'));
}

void WavesWindow::refreshControls()
{
    const bool hasWaves = !m_session->document.scenario()->waves.empty();
    m_fly->setText(tr("&Fly from wave %1").arg(chosenWave() + 1));
    m_fly->setEnabled(hasWaves);
    m_draw->setEnabled(hasWaves || m_draw->isChecked());
    m_figure->setEnabled(!m_draw->isChecked());
    m_search->setVisible(m_draw->isChecked());
    m_chart->setChosenWave(chosenWave());
}

void WavesWindow::flyFromChosenWave()
{
    Scenario scenario = fromWave(*m_session->document.scenario(), chosenWave());
    scenario.autopilot = false;
    scenario.script.clear();
    fly(std::move(scenario));
    m_session->transport.setPaused(false);
}

/// The trial is flown from its start, since the wave depends on what the earlier ones left.
void WavesWindow::watchDeath(std::size_t curve, std::size_t wave)
{
    constexpr double aftermath = 2; // s
    if (!m_isCurrent)
        return;
    m_table->setCurrentIndex(
        m_model.index(static_cast<int>(wave), std::max(0, m_table->currentIndex().column())));
    const SkillCurve& skilled = m_difficulty.curves[curve];
    const std::optional<TypicalDeath>& death = skilled.waves[wave].death;
    if (!death) {
        m_message->setText(
            tr("No trial died in wave %1 (%2).").arg(QString::number(wave + 1), skillName(skilled.skill)));
        return;
    }
    TrialPlan watched = plan();
    watched.cast.skill = skilled.skill;
    fly(scenarioOf(*death, watched));
    const Clock clock(m_session->document.parameters().rules.world.tickRate);
    m_session->transport.advance(ticksIn(death->diedAt + aftermath, clock));
    m_watching = Range{death->waveBeganAt, death->diedAt + aftermath};
}

void WavesWindow::fly(Scenario scenario)
{
    hide(); // it would cover the view
    emit viewWanted();
    m_session->transport.setPaused(true);
    m_session->document.watchDuel(std::move(scenario), m_cast);
    parentWidget()->activateWindow();
}

} // namespace driftlab

#include "shell/main_window.h"

#include "help/help_menu.h"
#include "help/welcome_dialog.h"
#include "library/library.h"
#include "shell/language.h"
#include "shell/status_line.h"
#include "style/keyboard_focus.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "waves/waves_window.h"

#include "shell/tool_bars.h"
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace driftlab {
namespace {

constexpr QSize firstSize{1500, 860};

QString duelScenario()
{
    return QStringLiteral(":/library/scenarios/duel.json");
}

QWidget* stacked(std::initializer_list<QWidget*> widgets)
{
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return column;
}

QStringList localFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths += url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(Session& session, QSettings& settings)
    : m_settings(&settings),
      m_session(&session),
      m_document(&session.document),
      m_parts(layOut()),
      m_menus(addMenus()),
      m_transportActions(session.transport, m_menus),
      m_presetFiles(FileKind::Preset, session.document, *this, settings, m_menus),
      m_scenarioFiles(FileKind::Scenario, session.document, *this, settings, m_menus),
      m_timeline(session.document, session.simulation, session.transport, m_transportActions,
                 *m_parts.timeline, settings, m_menus),
      m_charts(session.simulation, session.transport, session.clock, *m_parts.charts, m_menus),
      m_tuning(session.document, session.simulation, *m_parts.panel, view(), m_menus),
      m_scenarioEditing(session.document, session.simulation, session.transport, view(), *m_parts.inspector,
                        m_menus),
      m_viewing(session.simulation, view(), settings, m_menus),
      m_roster(session.document, *m_parts.panel, m_menus),
      m_cast(session.document, *m_parts.panel, m_menus),
      m_looks(session.document, view(), m_menus),
      m_score(session, *m_parts.outcomesTab),
      m_pilot(session.document, session.simulation, session.transport, session.clock, view(), settings,
              m_menus),
      m_sound(session.simulation, settings, m_menus),
      m_compare(session.document, session.simulation, *m_parts.compareTab, m_menus),
      m_misses(session.simulation, session.transport, view(), *m_parts.compareTab, m_menus),
      m_outcomes(session.document, session.pool, session.clock, *m_parts.outcomesTab, view(), settings,
                 m_menus),
      m_goals(session.document, session.pool, session.duels, session.clock, m_outcomes, *m_parts.outcomesTab,
              m_menus),
      m_bands(session.document, session.pool, session.clock, m_goals, *m_parts.panel),
      m_sweep(session.document, session.pool, session.duels, session.clock, *m_parts.sweepTab, view(),
              m_menus),
      m_rangeChart(session.document, session.pool, session.clock, *m_parts.rangeTab, m_menus),
      m_envelopes(session, view(), m_viewing.switchMenu(), settings, m_menus),
      m_overlaySets(m_viewing.overlayMenu(), m_viewing.switchMenu()),
      m_reports(session, m_goals, *this, m_menus),
      m_matching(session, *this, settings, m_menus),
      m_live(session, m_matching, m_charts, *m_parts.liveBar, settings, m_menus),
      m_exports(session.document, *this, settings, m_menus),
      m_imports(session.document, *this, settings, m_menus),
      m_links(session, m_goals, *this, *m_scenarioEditing.fitAction(), settings, m_menus),
      m_diskWatch(session.document, *this),
      m_search(session.document, *m_parts.panel, *menuBar(), m_menus),
      m_titles(session.document, *this),
      m_rosterPage(new RosterWorkspace(session, settings, m_menus)),
      m_workspaces(new Workspaces(session.document, session.transport, m_menus))
{
    finishMenus();
    addWorkspaces();
    setAcceptDrops(true);

    auto* status = new StatusLine(session);
    setStatusBar(status);
    const auto relay = [status]<typename... Controllers>(Controllers&... controllers) {
        (connect(&controllers, &Controllers::announced, status, &StatusLine::announce), ...);
    };
    relay(m_presetFiles, m_scenarioFiles, m_charts, m_scenarioEditing, m_pilot, m_timeline, m_misses,
          m_outcomes, m_sweep, m_exports, m_imports, m_links, m_diskWatch, m_roster, m_viewing, m_reports,
          m_matching, *this);
    connect(m_workspaces, &QStackedWidget::currentChanged, status,
            [status](int page) { status->showFigures(page == 0); });
    connect(&m_cast, &CastController::duelWanted, this, &MainWindow::offerDuel);
    connect(m_document, &Document::statusChanged, status,
            [this, status] { status->showLinks(m_links.summary()); });
    connect(&m_live, &LiveController::started, this,
            [this] { m_workspaces->showPage(Workspaces::Page::Fly); });
    connect(&m_live, &LiveController::linkMarksChanged, m_parts.panel, &ParameterPanel::showLinks);
    const auto followSliders = [this] { m_outcomes.followSliders(m_parts.panel->unfoldedKeys()); };
    connect(m_parts.panel, &ParameterPanel::foldsChanged, this, followSliders);
    followSliders();
    connect(&m_diskWatch, &DiskWatch::checked, &m_goals, &GoalController::checkScenarioFiles);
    connect(&m_envelopes, &EnvelopeController::noticeChanged, this, &MainWindow::refreshCaptions);

    connect(&session.simulation, &Simulation::frameArrived, this, &MainWindow::refreshCaptions);
    connect(&m_pilot, &PilotController::stateChanged, this, &MainWindow::refreshCaptions);
    connect(m_scenarioEditing.editAction(), &QAction::toggled, &m_pilot, &PilotController::setSuspended);

    connect(m_scenarioEditing.editAction(), &QAction::toggled, this, &MainWindow::refreshPanels);

    ensurePolished();
    setMinimumWidth(widthWithoutSidePanel());
    setFocusProxy(&view());
    // A field commits when it loses the focus.
    connect(m_document, &Document::commitRequested, this, qOverload<>(&QWidget::setFocus));
    restoreLayout();
    if (m_document->path(FileKind::Preset).isEmpty()) {
        m_presetFiles.restore();
        m_scenarioFiles.restore();
        m_cast.restoreChoices(settings);
    } else { // the session has had a window before
        m_document->repeatStatus();
        session.simulation.requestFit();
    }
    view().setFocus();
}

MainWindow::Parts MainWindow::layOut()
{
    const Parts parts{new ParameterPanel,
                      new ArenaView,
                      new QWidget,
                      new TimelineBar,
                      new LiveBar,
                      new QTabWidget,
                      new SidePanel,
                      new SidePanel,
                      new SidePanel,
                      new SidePanel,
                      new ItemInspector,
                      new QSplitter(Qt::Horizontal),
                      new QSplitter(Qt::Vertical)};
    for (const auto& [tab, title] :
         {std::pair(parts.outcomesTab, tr("Outcomes")), std::pair(parts.compareTab, tr("Compare")),
          std::pair(parts.sweepTab, tr("Sweep")), std::pair(parts.rangeTab, tr("Range"))}) {
        parts.side->addTab(tab, title);
        connect(tab, &SidePanel::revealed, parts.side,
                [side = parts.side, front = tab] { side->setCurrentWidget(front); });
    }
    parts.side->setObjectName(QStringLiteral("side"));
    parts.side->setUsesScrollButtons(false);
    parts.side->setFocusPolicy(Qt::NoFocus);
    parts.side->tabBar()->setFocusPolicy(Qt::TabFocus);
    parts.rows->addWidget(stacked({parts.view, parts.timeline, parts.liveBar}));
    parts.rows->addWidget(parts.charts);
    parts.rows->setStretchFactor(0, 1);
    parts.rows->setCollapsible(0, false);
    parts.columns->addWidget(parts.panel);
    parts.columns->addWidget(parts.rows);
    parts.columns->addWidget(stacked({parts.side, parts.inspector}));
    parts.columns->setStretchFactor(1, 1);
    parts.columns->setChildrenCollapsible(false);
    parts.rows->setHandleWidth(1);
    parts.columns->setHandleWidth(1);
    parts.columns->setParent(this); // the controllers look for their window
    return parts;
}

Menus MainWindow::addMenus()
{
    QMenuBar& bar = *menuBar();
    const auto submenu = [this](const QString& title) { return new QMenu(title, this); };
    return {.file = bar.addMenu(tr("&File")),
            .edit = bar.addMenu(tr("&Edit")),
            .flight = bar.addMenu(tr("F&light")),
            .analyse = bar.addMenu(tr("&Analyse")),
            .game = bar.addMenu(tr("&Game")),
            .help = bar.addMenu(tr("&Help")),
            .scenarioFiles = submenu(tr("S&cenario")),
            .copies = submenu(tr("E&xport")),
            .ships = submenu(tr("S&hips and weapons")),
            .scenario = submenu(tr("S&cenario")),
            .timeline = submenu(tr("Time&line")),
            .view = submenu(tr("&View"))};
}

/// Once the features have put in their own actions.
void MainWindow::finishMenus()
{
    QMenu& file = *m_menus.file;
    QAction* save = driftlab::addAction(file, "save", tr("&Save changes"), QKeySequence::Save);
    connect(save, &QAction::triggered, this, &MainWindow::saveChanges);
    QAction* start = driftlab::addAction(file, "new_preset", tr("Ne&w preset"), QKeySequence::New);
    connect(start, &QAction::triggered, this, &MainWindow::startNewGame);
    file.insertActions(file.actions().constFirst(), {save, start});
    file.insertSeparator(start);
    m_presetFiles.chooser()->insertAction(file.findChild<QAction*>(QStringLiteral("preset/open")), start);
    m_scenarioEditing.offerNewScenario(m_scenarioFiles, m_menus);
    file.insertMenu(m_reports.action(), m_menus.scenarioFiles);
    file.insertMenu(m_reports.action(), m_menus.copies);
    connect(driftlab::addAction(file, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q), &QAction::triggered, this,
            &QWidget::close);

    m_menus.edit->addMenu(m_menus.ships);
    m_menus.edit->addMenu(m_menus.scenario);
    m_menus.edit->addSeparator();
    Language::addMenu(*m_menus.edit, *m_settings, [this] {
        m_wantsReopening = true;
        close();
    });
    m_menus.flight->addSeparator();
    m_menus.flight->addMenu(m_menus.timeline);
    m_menus.flight->addMenu(m_menus.view);
    fillHelpMenu(*m_menus.help, *this);
}

void MainWindow::addWorkspaces()
{
    QToolBar& shared = addTools(*this, tr("Tools"));
    shared.addActions(m_workspaces->switches());
    shared.addSeparator();
    m_titles.addButton(FileKind::Preset, shared, m_presetFiles.chooser());

    QToolBar& flightTools = addTools(*this, tr("Flight"));
    addFlightTools(flightTools);
    m_workspaces->addPage(m_parts.columns, view(), flightTools);
    QToolBar& rosterTools = addTools(*this, tr("Roster"));
    addRosterTools(rosterTools);
    m_workspaces->addPage(m_rosterPage, *m_rosterPage, rosterTools);
    setCentralWidget(m_workspaces);

    const auto showFlight = [this] { m_workspaces->showPage(Workspaces::Page::Fly); };
    const auto showView = [this, showFlight] {
        m_scenarioEditing.editAction()->setChecked(false);
        showFlight();
    };
    connect(&m_search, &SearchController::slidersWanted, this, showFlight);
    connect(m_rosterPage, &RosterWorkspace::viewWanted, this, showView);
    WavesWindow::offer(*m_session, m_menus, *this, showView);
    connect(m_scenarioEditing.editAction(), &QAction::triggered, this, showFlight);
    connect(&m_score, &ScoreController::pairWanted, this, [this](const Id& ship, const Id& rival) {
        m_rosterPage->showPair(ship, rival);
        m_workspaces->showPage(Workspaces::Page::Roster);
    });
}

void MainWindow::addFlightTools(QToolBar& bar)
{
    m_titles.addButton(FileKind::Scenario, bar, m_scenarioFiles.chooser());
    m_scenarioFiles.chooser()->addSeparator();
    m_scenarioFiles.chooser()->addAction(m_scenarioEditing.fitAction());
    m_cast.addTo(bar);
    QAction* leave = bar.addAction(tr("Leave this duel"), m_document, &Document::stopWatching);
    leave->setObjectName(QStringLiteral("leave_duel"));

    addStretch(bar);
    m_scenarioEditing.editAction()->setIcon(theme::icon("edit"));
    bar.addActions({m_scenarioEditing.editAction(), m_compare.pinAction()});
    const auto showWatching =
        [this, leave,
         edit = qobject_cast<QToolButton*>(bar.widgetForAction(m_scenarioEditing.editAction()))] {
            leave->setVisible(m_document->isWatching());
            leave->setText(m_document->flownScenario()->waves.empty() ? tr("Leave this duel")
                                                                      : tr("Leave this run"));
            edit->setToolButtonStyle(leave->isVisible() ? Qt::ToolButtonIconOnly
                                                        : Qt::ToolButtonTextBesideIcon); // for room
        };
    connect(m_document, &Document::watchingChanged, this, showWatching);
    showWatching();
    QToolButton* overlays = addMenuButton(bar, &m_viewing.overlayMenu(), "layers");
    overlays->setToolTip(tr("What is drawn over the fight"));
    overlays->setAccessibleName(tr("Overlays"));
    for (const QString& name : m_overlaySets.allNames()) { // it keeps the width of the longest
        overlays->setText(tr("Overlays: %1").arg(name));
        overlays->setMinimumWidth(std::max(overlays->minimumWidth(), overlays->sizeHint().width()));
    }
    const auto showSet = [this, overlays] {
        overlays->setText(tr("Overlays: %1").arg(m_overlaySets.name()));
    };
    connect(&m_overlaySets, &OverlaySets::changed, overlays, showSet);
    showSet();
    bar.addAction(m_reports.action());
    m_parts.timeline->addSwitches({m_pilot.autoAimAction(), m_viewing.followAction(), m_viewing.fitAction()});
}

void MainWindow::addRosterTools(QToolBar& bar)
{
    m_rosterPage->addTerms(bar);
    addStretch(bar);
    addMenuButton(bar, m_imports.menu(), "import")->setText(tr("Import"));
    m_links.pushAction()->setIcon(theme::icon("push"));
    bar.addActions({m_links.pushAction(), m_rosterPage->balanceAction(), m_reports.action()});
}

void MainWindow::openExample()
{
    for (const QString& path : {QStringLiteral(":/library/presets/skirmish.json"), duelScenario()})
        m_document->open(path, loadFile(path));
    m_document->setCast({"kestrel", "corvette"});
}

void MainWindow::welcome()
{
    if (m_settings->contains("preset/last") || m_settings->contains("scenario/last"))
        return;
    openExample();
    if (m_settings->contains("welcomed"))
        return;
    m_settings->setValue("welcomed", true);
    auto* dialog = new WelcomeDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &WelcomeDialog::newGameChosen, this, &MainWindow::startNewGame);
    connect(dialog, &WelcomeDialog::folderChosen, findChild<QAction*>(QStringLiteral("open_game")),
            &QAction::trigger,
            Qt::QueuedConnection); // once the dialog has gone
    dialog->show();
}

/// A scenario of the designer's own stays open.
void MainWindow::startNewGame()
{
    if (!m_presetFiles.adopt(blankPreset(), loadFile(blankPreset())))
        return;
    if (isShipped(m_document->path(FileKind::Scenario)) && !m_document->hasEdits(FileKind::Scenario))
        m_scenarioFiles.adopt(duelScenario(), loadFile(duelScenario()));
    m_workspaces->showPage(Workspaces::Page::Fly);
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(m_settings->value("layout/geometry").toByteArray()))
        resize(firstSize.boundedTo(screen()->availableSize() - QSize(16, 48))); // room for the frame
    if (!m_parts.columns->restoreState(m_settings->value("layout/columns").toByteArray()))
        m_parts.columns->setSizes({1, 1000, 1});
    if (!m_parts.rows->restoreState(m_settings->value("layout/rows").toByteArray()))
        m_parts.rows->setSizes({1000, 1});
    for (SidePanel* tab : findChildren<SidePanel*>())
        tab->setFoldedSections(m_settings->value("layout/folded").toStringList());
    m_parts.side->setCurrentIndex(m_settings->value("layout/tab").toInt());
    m_parts.panel->setFolds(m_settings->value("layout/sections", m_parts.panel->folds()).toStringList());
}

void MainWindow::saveLayout()
{
    m_settings->setValue("layout/geometry", saveGeometry());
    m_settings->setValue("layout/columns", m_parts.columns->saveState());
    m_settings->setValue("layout/rows", m_parts.rows->saveState());
    QStringList folded;
    for (const SidePanel* tab : findChildren<SidePanel*>())
        folded += tab->foldedSections();
    m_settings->setValue("layout/folded", folded);
    m_settings->setValue("layout/tab", m_parts.side->currentIndex());
    m_settings->setValue("layout/sections", m_parts.panel->folds());
    m_cast.saveChoices(*m_settings);
}

void MainWindow::refreshPanels()
{
    const bool editing = m_scenarioEditing.isEditing();
    m_parts.charts->setHidden(editing);
    m_parts.timeline->setHidden(editing);
    m_parts.side->setHidden(editing);
    const bool hasRoom = width() >= widthWithoutSidePanel() + m_parts.side->minimumSizeHint().width();
    m_parts.side->parentWidget()->setVisible(editing || hasRoom);
}

int MainWindow::widthWithoutSidePanel() const
{
    return m_parts.panel->minimumSizeHint().width() + m_parts.charts->minimumSizeHint().width() + 2;
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextInReadingOrder(*this, next);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        m_session->clock.setIdle(isMinimized());
    QMainWindow::changeEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    refreshPanels();
}

void MainWindow::refreshCaptions()
{
    const bool editing = m_scenarioEditing.isEditing();
    view().setControlsHelp(editing ? tr("click to select  ·  drag to move  ·  drag the green dot for "
                                        "velocity  ·  double-click to add a target")
                                   : m_pilot.controlsHelp());
    view().setNotice(notice());
}

QString MainWindow::notice() const
{
    if (m_scenarioEditing.isEditing())
        return tr("Editing the scenario at time 0. Press P to fly.");
    const QStringList notices{m_envelopes.isWatching() ? QString() : m_timeline.notice(),
                              m_envelopes.notice(), m_cast.notice()};
    if (QString all = notices.join(u' ').trimmed(); !all.isEmpty())
        return all;
    return m_pilot.notice();
}

void MainWindow::offerDuel()
{
    if (confirm(this, tr("This scenario has no opponent in it."),
                tr("Open the Duel scenario to fight one? Your preset stays as it is."), tr("Open Duel")))
        adopt(duelScenario(), loadFile(duelScenario()));
}

bool MainWindow::isSettled() const
{
    const auto anyIsBusy = [](const auto&... controllers) { return (controllers.isBusy() || ...); };
    return m_session->simulation.isSettled() && !anyIsBusy(m_outcomes, m_goals, m_bands, m_sweep,
                                                           m_rangeChart, m_envelopes, m_score, *m_rosterPage);
}

bool MainWindow::adopt(const QString& path, FileContents contents)
{
    FileController& files = kindOf(contents) == FileKind::Preset ? m_presetFiles : m_scenarioFiles;
    return files.adopt(path, std::move(contents));
}

/// With nothing changed it saves the preset, which makes a copy of a shipped one.
void MainWindow::saveChanges()
{
    m_document->commitPendingEdit();
    const bool scenario = m_document->isModified(FileKind::Scenario);
    if (scenario && !m_scenarioFiles.save()) // first, because the preset's goals follow it to a new file
        return;
    if (m_document->isModified(FileKind::Preset) || !scenario)
        m_presetFiles.save();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_document->commitPendingEdit();
    // The scenario is first, as in saveChanges(). A window that reopens loses nothing, and so does not ask.
    event->setAccepted(m_wantsReopening || (m_scenarioFiles.mayDiscard() && m_presetFiles.mayDiscard() &&
                                            m_presetFiles.mayDiscardPin()));
    if (!event->isAccepted())
        return;
    m_scenarioEditing.editAction()->setChecked(false); // the layout to remember is that of flying
    m_session->simulation.endPreview();
    saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] {
        for (const QString& path : paths) {
            auto contents = loadOrExplain(this, path, std::nullopt);
            if (!contents || !adopt(path, std::move(*contents)))
                return;
        }
    });
}

} // namespace driftlab

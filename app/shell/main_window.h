#pragma once

#include "answers/band_controller.h"
#include "answers/envelope_controller.h"
#include "answers/range_chart_controller.h"
#include "answers/sweep_controller.h"
#include "duels/roster_workspace.h"
#include "duels/score_controller.h"
#include "files/disk_watch.h"
#include "files/file_controller.h"
#include "files/file_titles.h"
#include "files/report_controller.h"
#include "flight/pilot_controller.h"
#include "flight/scenario_controller.h"
#include "flight/tuning_controller.h"
#include "game/export_controller.h"
#include "game/import/import_controller.h"
#include "game/link_controller.h"
#include "help/search_controller.h"
#include "match/live_controller.h"
#include "roster/cast_controller.h"
#include "roster/look_controller.h"
#include "roster/roster_controller.h"
#include "shell/session.h"
#include "shell/workspaces.h"
#include "timeline/compare_controller.h"
#include "timeline/timeline_controller.h"
#include "timeline/transport_controller.h"
#include "view/chart_controller.h"
#include "view/miss_controller.h"
#include "view/overlay_sets.h"
#include "view/sound_controller.h"
#include "view/view_controller.h"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace driftlab {

/// Lays the widgets out and connects the features. Each feature's controller owns its actions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// A new session gets the files that were open last time. The session and the settings must outlive it.
    MainWindow(Session& session, QSettings& settings);

    const EnvelopeController& envelopes() const { return m_envelopes; }
    ScenarioController& scenarioEditing() { return m_scenarioEditing; }
    SoundController& sound() { return m_sound; }
    DiskWatch& diskWatch() { return m_diskWatch; }
    ArenaView& view() const { return *m_parts.view; }

    /// Whether the simulation and all background analysis have shown their results.
    bool isSettled() const;

    /// What the view says over the flight. It may be empty.
    QString notice() const;

    /// Opens a preset or a scenario that has been read, asking first about unsaved work.
    bool adopt(const QString& path, FileContents contents);

    /// Opens a shipped fight.
    void openExample();
    /// Does that unless the designer has chosen files before. The first time, it also offers the ways in.
    void welcome();

    /// Whether it was closed only to be opened again in another language.
    bool wantsReopening() const { return m_wantsReopening; }

signals:
    void announced(const QString& message);

protected:
    bool focusNextPrevChild(bool next) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts {
        ParameterPanel* panel;
        ArenaView* view;
        QWidget* charts;
        TimelineBar* timeline;
        LiveBar* liveBar;
        QTabWidget* side;
        SidePanel* outcomesTab;
        SidePanel* compareTab;
        SidePanel* sweepTab;
        SidePanel* rangeTab;
        ItemInspector* inspector;
        QSplitter* columns;
        QSplitter* rows;
    };

    Parts layOut();
    Menus addMenus();
    void finishMenus();
    void startNewGame();
    void addWorkspaces();
    void addFlightTools(QToolBar& bar);
    void addRosterTools(QToolBar& bar);
    void restoreLayout();
    void saveLayout();
    void saveChanges();
    void offerDuel();
    void refreshPanels();
    int widthWithoutSidePanel() const;
    void refreshCaptions();

    QSettings* m_settings;
    Session* m_session;
    Document* m_document;
    Parts m_parts;
    Menus m_menus;
    TransportController m_transportActions;
    FileController m_presetFiles;
    FileController m_scenarioFiles;
    TimelineController m_timeline;
    ChartController m_charts;

    TuningController m_tuning;
    ScenarioController m_scenarioEditing;
    ViewController m_viewing;
    RosterController m_roster;
    CastController m_cast;
    LookController m_looks;
    ScoreController m_score;
    PilotController m_pilot;
    SoundController m_sound;
    CompareController m_compare;
    MissController m_misses;
    OutcomeController m_outcomes;
    GoalController m_goals;
    BandController m_bands;
    SweepController m_sweep;
    RangeChartController m_rangeChart;
    EnvelopeController m_envelopes;
    OverlaySets m_overlaySets;
    ReportController m_reports;
    MatchController m_matching;
    LiveController m_live;
    ExportController m_exports;
    ImportController m_imports;
    LinkController m_links;
    DiskWatch m_diskWatch;
    SearchController m_search;
    FileTitles m_titles;
    RosterWorkspace* m_rosterPage;
    Workspaces* m_workspaces;
    bool m_wantsReopening = false;
};

} // namespace driftlab

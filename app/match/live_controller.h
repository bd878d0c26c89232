#pragma once

#include "match/live_bar.h"
#include "match/live_flight.h"
#include "match/match_controller.h"
#include "match/running_game.h"
#include "view/chart_controller.h"

namespace driftlab {

/// Runs the designer's game in Godot, keeps its linked numbers at the sliders' values, and shows how it
/// flies.
class LiveController : public QObject {
    Q_OBJECT

public:
    LiveController(Session& session, MatchController& matching, ChartController& charts, LiveBar& bar,
                   QSettings& settings, const Menus& menus);

signals:
    void started();
    /// The document's marks, with the reason for each value that cannot act in the running game.
    void linkMarksChanged(const driftlab::LinkMarks& marks);

private:
    struct FieldStatus {
        LiveLink::FieldState state = LiveLink::FieldState::Unseen;
        double sent = 0;
    };

    void start();
    QString chooseProject();
    QString chooseGodot();
    void listenTo(RunningGame& game);
    void close();
    void sendNumbers();
    void takeRow(const TraceRow& row);
    void takeField(std::size_t field, LiveLink::FieldState state, double number);
    void takeState();
    void showStatus();
    QString stateText() const;
    LinkMarks reasonsNotLive() const;
    void fitFlight();

    Document* m_document;
    MatchController* m_matching;
    ChartController* m_charts;
    LiveBar* m_bar;
    QSettings* m_settings;
    std::unique_ptr<RunningGame> m_game;
    std::vector<FieldStatus> m_fields; ///< by the run's
    LiveFlight m_flight;
    ShipParameters m_model;
    QString m_shipName; ///< of the game's node
    bool m_hasNewRows = false;
};

} // namespace driftlab

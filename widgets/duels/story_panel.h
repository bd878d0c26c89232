#pragma once

#include "analysis/duels/why/duel_report.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace driftlab {

/// One pair's score, the reasons for it, and buttons that lead to its duels.
class StoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit StoryPanel(QWidget* parent = nullptr);

    void showStory(const Matchup& matchup, const DuelReport& report, bool canBeWatched);

    /// With none, they are still being flown.
    void showProspects(const Matchup& matchup, const std::optional<Prospects>& prospects);

    /// In place of a story.
    void showNote(const QString& note);

signals:
    void watchRequested(driftlab::DuelResult result);
    void flightRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class HealthChart;

    QLabel* m_title;
    QWidget* m_body;
    QLabel* m_score;
    QLabel* m_edge;
    QLabel* m_tally;
    QLabel* m_story;
    QLabel* m_prospects;
    HealthChart* m_chart;
    std::array<QToolButton*, 3> m_watch; ///< by DuelResult
    QToolButton* m_fly;
};

} // namespace driftlab

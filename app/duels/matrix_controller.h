#pragma once

#include "duels/cost_plot.h"
#include "duels/matrix_view.h"
#include "duels/ranking_view.h"
#include "live/matrix_flyer.h"
#include "shell/session.h"
#include "style/side_panel.h"

#include <QDeadlineTimer>

class QGridLayout;
class QLabel;
class QProgressBar;
class QToolBar;
class QToolButton;

namespace driftlab {

class NameBox;

/// Owns the question that the Roster workspace is about: which ships meet, on what terms, and which pair is
/// chosen. It shows the matrix. It flies only while it is on show.
class MatrixController : public QObject {
    Q_OBJECT

public:
    explicit MatrixController(Session& session);

    /// The matrix beside the plot of cost. Whoever lays them out owns them.
    QWidget* widget() const { return m_widget; }
    void addTerms(QToolBar& bar);

    /// The document's ships, with no preview.
    Lineup lineup() const { return lineupOf(m_document->sharedParameters()); }
    /// The ships of another preset that would meet in their place.
    Lineup lineupOf(const std::shared_ptr<const Parameters>& preset) const;
    DuelTerms terms() const;

    /// What is on show, with any preview in it.
    const MatrixFlyer& shown() const { return m_flyer; }

    std::optional<ShipPair> chosenPair() const;
    void choosePair(const Id& first, const Id& second);

    bool hasPlayer() const { return m_hasPlayer; }
    void setHasPlayer(bool hasPlayer);

    /// Shows the matrix as it would be with some changes, until the question changes.
    void setPreview(const std::vector<Setting>& changes);
    const std::vector<Setting>& preview() const { return m_preview; }

    bool isBusy() const { return m_widget->isVisible() && (m_isDue || m_isStale || m_flyer.isBusy()); }

signals:
    /// The ships, their values, the terms or the chosen pair.
    void questionChanged();

    /// After that, or after a change of preview, once shown() has it.
    void shownChanged();
    void scoresChanged();

private:
    enum View : std::uint8_t { ScoreGrid, EdgeGrid, Ranking }; ///< as m_figures lists them

    QWidget* layOut();
    void listTags();
    void listPilots();
    void reconsider();
    void poll();
    bool showsEdges() const;
    QString hint() const;
    void refresh();
    void showScores();
    void refreshPlot();

    const Document* m_document;
    MatrixView* m_view;
    RankingView* m_ranking;
    CostPlot* m_plot;
    QLabel* m_plotTitle;
    NameBox* m_tags;
    QAction* m_tagsTool = nullptr;
    std::vector<Id> m_listedTags;
    NameBox* m_figures;
    NameBox* m_numbers;
    NameBox* m_pilots;
    std::vector<Id> m_skills; ///< those that m_pilots lists after the two styles
    QLabel* m_hint;
    QLabel* m_status;
    QProgressBar* m_progress;
    QToolButton* m_pause;
    QGridLayout* m_grid;
    QWidget* m_widget;

    bool m_hasPlayer = false;
    bool m_isFigureChosen = false;
    std::vector<std::size_t> m_order; ///< places in the lineup, by strength
    std::size_t m_orderedAt = 0;      ///< the flyer's count of conclusions then
    std::pair<Id, Id> m_pair;
    std::vector<Setting> m_preview;
    bool m_isDue = true;    ///< the flyer has yet to be asked
    bool m_isStale = false; ///< the widgets have yet to show its scores
    QDeadlineTimer m_nextRefresh;
    MatrixFlyer m_flyer;
};

} // namespace driftlab

#pragma once

#include "analysis/duels/edge.h"

#include <QAbstractButton>

namespace driftlab {

/// One ship's score against another, with its edge beside it, and a bar of its wins and draws.
class ScoreCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit ScoreCard(QWidget* parent = nullptr);

    /// Its text() is the score, or empty while there is none.
    void showScore(const QString& rival, const std::optional<DuelScore>& score);

    void showEdge(const std::optional<Edge>& edge);
    const std::optional<Edge>& edge() const { return m_edge; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describe();

    QString m_rival;
    std::optional<DuelScore> m_score;
    std::optional<Edge> m_edge;
};

} // namespace driftlab

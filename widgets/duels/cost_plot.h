#pragma once

#include "analysis/duels/why/findings.h"
#include "style/hull.h"

#include <QWidget>

namespace driftlab {

/// Each ship's mean score against its cost, with the line that would be fair.
class CostPlot : public QWidget {
    Q_OBJECT

public:
    struct Point {
        QString name;
        double cost = 0;
        Estimate strength;
        Hull hull;
    };

    explicit CostPlot(QWidget* parent = nullptr);

    void showShips(std::vector<Point> points, std::optional<FairLine> fair);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plotArea() const;
    QPointF placeOf(double cost, double score) const;
    void paintAxes(QPainter& painter) const;
    void paintShips(QPainter& painter) const;

    std::vector<Point> m_points;
    std::optional<FairLine> m_fair;
    Range m_costs{0, 1}; ///< from edge to edge
    Range m_scores{0, 1};
};

} // namespace driftlab

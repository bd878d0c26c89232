#pragma once

#include "charts/curves.h"
#include "live/review.h"

#include <QChartView>

class QCategoryAxis;
class QLineSeries;
class QValueAxis;

namespace driftlab {

/// A few curves over time, with the ghost's dashed, the timeline's cursor, and their values under the mouse.
class StripChart : public QChartView {
    Q_OBJECT

public:
    explicit StripChart(ChartSpec spec, QWidget* parent = nullptr);

    const ChartSpec& spec() const { return m_spec; }

    void plot(std::shared_ptr<const Review> review);

    /// The time under the mouse and each curve's value there; empty if the mouse is not over any.
    QStringList readOut() const;
    QString caption() const;

    QSize sizeHint() const override { return {360, 116}; }

signals:
    /// The user has pressed or dragged at this time.
    void scrubbed(double time);

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLineSeries* addSeries(const Curve& curve, const QPen& pen);
    void scaleTimeAxis(Range times);
    void scaleValueAxis(Range values);
    void drawHeader(QPainter& painter) const;
    void drawCursor(QPainter& painter) const;
    void drawReadOut(QPainter& painter) const;
    double timeAt(double x) const;
    std::vector<Curve> legend() const;
    void fitHeader();
    double legendWidth() const;
    bool headerFitsOneLine() const;

    ChartSpec m_spec;
    std::shared_ptr<const Review> m_review = std::make_shared<const Review>();
    std::vector<QLineSeries*> m_series;      ///< by curve
    std::vector<QLineSeries*> m_ghostSeries; ///< by curve
    QValueAxis* m_timeAxis;
    QCategoryAxis* m_valueAxis;
    std::optional<QPointF> m_hover;
};

} // namespace driftlab

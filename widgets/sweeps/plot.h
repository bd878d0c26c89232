#pragma once

#include "analysis/metrics/metric_evaluator.h"

#include <QPainter>

namespace driftlab {

/// A metric over one quantity, as curves, or over two, as a heat map.
struct Plot {
    struct Axis {
        QString title;
        Scale scale;
        std::vector<double> values;    ///< evenly spaced along the scale, from end to end
        std::optional<double> present; ///< to be marked
    };

    /// Cells run along x first. One with neither a value nor a reason has not been measured yet.
    struct Series {
        QString name; ///< for a legend; empty if it is the only one
        QColor colour;
        Qt::PenStyle style = Qt::SolidLine;
        std::vector<Measurement> cells;
    };

    const MetricSpec* metric = nullptr; ///< null for an empty plot
    Axis x;
    std::optional<Axis> y;
    std::vector<Series> series;
};

/// Lays a plot out in a rectangle, and paints it on a screen or into an image.
class PlotPainter {
public:
    PlotPainter(const Plot& plot, const QRectF& bounds, const QFont& font);

    void paint(QPainter& painter) const;

    /// The cell under a point, or for curves the nearest along x.
    std::optional<std::size_t> cellAt(QPointF point) const;
    QRectF boxOf(std::size_t cell) const;

private:
    double xOf(double share) const;
    double yOf(double share) const;
    Scale verticalScale() const { return m_plot->y ? m_plot->y->scale : Scale{m_values}; }
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintCells(QPainter& painter) const;
    void paintColourScale(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Plot::Series& series) const;
    void paintPresent(QPainter& painter) const;

    const Plot* m_plot;
    QRectF m_bounds;
    QFont m_font;
    QFontMetricsF m_metrics;
    Range m_values; ///< of the metric, as it is shown
    QRectF m_area;  ///< inside the axes
};

} // namespace driftlab

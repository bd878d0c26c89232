#pragma once

#include "sweeps/plot.h"

#include <QWidget>

namespace driftlab {

/// Shows a plot, with the values under the mouse or the arrow keys in a tooltip.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    const Plot& plot() const { return m_plot; }
    void showPlot(Plot plot);

    /// Only for a plot that is not empty.
    PlotPainter layOut() const;

    QString readOut() const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void cellClicked(std::size_t cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QFont smallFont() const;

    Plot m_plot;
    std::optional<std::size_t> m_hovered;
};

} // namespace driftlab

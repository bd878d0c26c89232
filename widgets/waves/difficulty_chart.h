#pragma once

#include "analysis/waves/difficulty.h"
#include "analysis/waves/wave_search.h"

#include <QWidget>

namespace driftlab {

/// One figure for each wave, as a line for each skill with its interval. The wanted curve is drawn on it.
class DifficultyChart : public QWidget {
    Q_OBJECT

public:
    enum class Figure : std::uint8_t { Cleared, HullLost, Seconds, ClearedAll };

    explicit DifficultyChart(QWidget* parent = nullptr);

    void showDifficulty(Difficulty difficulty);
    void setFigure(Figure figure);
    void setChosenWave(std::size_t wave);

    /// While drawing, the mouse sets the wanted curve. The end of drawing forgets it.
    void setDrawing(bool isDrawing);
    const WantedCurve& wanted() const { return m_wanted; }

    QPointF placeOf(double wave, double value) const;

signals:
    void pointClicked(std::size_t curve, std::size_t wave);
    void wantedChanged();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::size_t waveCount() const;
    std::size_t waveAt(double x) const;
    std::optional<Estimate> figureOf(const WaveResult& wave) const;
    QRectF plotArea() const;
    QRectF bandOf(std::size_t first, std::size_t last) const;
    void rescale();
    void drawTo(QPointF point);
    void paintMarks(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter, std::size_t index) const;
    void paintWanted(QPainter& painter) const;

    Difficulty m_difficulty;
    Figure m_figure = Figure::Cleared;
    double m_top = 1; ///< of the axis
    std::size_t m_chosenWave = 0;
    bool m_isDrawing = false;
    WantedCurve m_wanted;
    QPointF m_lastDrawn;
};

} // namespace driftlab

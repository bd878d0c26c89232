#pragma once

#include "analysis/goals/band.h"

#include <QAbstractSlider>

namespace driftlab {

/// A slider over real numbers, linear or logarithmic. Shift makes its steps finer. A click leaves the
/// keyboard where it was, and the wheel is left to the panel that scrolls.
class Slider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Slider(const Key& key, QWidget* parent = nullptr);

    /// Shows a value, and moves its travel if that is near an end. Emits nothing of this class's own.
    void showValue(double value);

    const Key& key() const { return m_key; }
    Range span() const { return m_span; }
    const Band& band() const { return m_band; }
    void showBand(const Band& band);
    QPoint handleCentre() const;
    QSize sizeHint() const override { return {120, 20}; }

signals:
    /// The user has moved it, to a value of few digits.
    void moved(double value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double valueAt(int position) const;
    int positionOf(double value) const;
    void dragWith(const QMouseEvent& event);
    void paintBand(QPainter& painter) const;

    Key m_key;
    const ParameterSpec* m_spec;
    Range m_span;
    Band m_band;
    double m_value = 0;
    bool m_isFitted = false; ///< the span has been chosen for a value
    bool m_isFine = false;
    double m_pointerX = 0; ///< px, when it was last seen in this drag
    double m_dragged = 0;  ///< the position that the drag has come to, which may be past an end
};

} // namespace driftlab

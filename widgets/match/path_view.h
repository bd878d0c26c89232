#pragma once

#include "analysis/fit/trace_fit.h"

#include <QWidget>

namespace driftlab {

/// The path of a real game's ship, with the model's over it.
class PathView : public QWidget {
    Q_OBJECT

public:
    explicit PathView(QWidget* parent = nullptr);

    void showFlight(Reflight flight, bool isYDown);

    QSize sizeHint() const override { return {520, 380}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTransform toScreen(const QRectF& room) const;

    Reflight m_flight;
    bool m_isYDown = false;
};

} // namespace driftlab

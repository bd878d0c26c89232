#pragma once

#include "math/vec.h"
#include "model/trigger.h"

#include <QObject>
#include <QSet>

class QKeyEvent;

namespace driftlab {

/// The flight keys that are down. They go by their places on a US keyboard, whatever the layout. They work
/// wherever the focus is in the window, except in a control that needs them, and all count as released when
/// the keyboard goes elsewhere.
class FlightKeys : public QObject {
    Q_OBJECT

public:
    /// They work only while the `view` is on show.
    explicit FlightKeys(const QWidget& view, QObject* parent = nullptr);

    /// WASD or the arrows: x is right, y is up.
    Vec2 steering() const;

    /// Q and E: -1 is left.
    double strafe() const;

    TriggerSet triggers() const;

signals:
    void pressed();
    void changed();

    /// The keyboard and the mouse have gone elsewhere, and their releases will not arrive.
    void interrupted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takesPress(const QWidget& receiver, const QKeyEvent& event) const;
    double held(int key, int otherKey = 0) const;
    void releaseAll();

    const QWidget* m_view;
    QSet<int> m_held;
};

} // namespace driftlab

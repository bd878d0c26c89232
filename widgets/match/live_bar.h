#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace driftlab {

/// Says how the running game is, with buttons to fit its flight and to stop it.
class LiveBar : public QFrame {
    Q_OBJECT

public:
    explicit LiveBar(QWidget* parent = nullptr);

    /// Once the game has ended, the button that stopped it closes the bar.
    void showStatus(const QString& status, const QString& warning, bool hasEnded);
    void offerFit(bool offered);

signals:
    void fitWanted();
    void stopWanted();

private:
    QLabel* m_status;
    QLabel* m_warning;
    QToolButton* m_fit;
    QToolButton* m_stop;
};

} // namespace driftlab

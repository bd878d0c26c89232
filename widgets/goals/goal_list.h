#pragma once

#include "live/measurer.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace driftlab {

/// One goal as a list shows it.
struct GoalStatus {
    Criterion criterion;
    Reading reading;
    QString scenarioName; ///< if it has one
    QString problem;      ///< why it cannot be judged, if it cannot
    QString whose;        ///< its castText()

    /// Its metric, and whose that is.
    QString name() const;
};

/// Goals, each marked as met or failed.
class GoalList : public QWidget {
    Q_OBJECT

public:
    /// If it is `editable`, each goal has buttons to change and to remove it. If not, it is a preview.
    explicit GoalList(bool editable, QWidget* parent = nullptr);

    void showGoals(std::span<const GoalStatus> goals);

signals:
    void editRequested(std::size_t goal);
    void removalRequested(std::size_t goal);

private:
    struct Row {
        QLabel* mark;
        QLabel* text;
    };

    void rebuild(std::size_t count);

    bool m_editable;
    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

} // namespace driftlab

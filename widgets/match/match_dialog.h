#pragma once

#include "analysis/fit/trace_fit.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace driftlab {

class PathView;

/// Shows a fit to a trace. It can be accepted only once it shows one that matches and would change something.
class MatchDialog : public QDialog {
    Q_OBJECT

public:
    struct Change {
        Key key;
        double before = 0;
        double after = 0;
        QString remark;
    };

    MatchDialog(const QString& shipName, QWidget* parent);

    void showFit(const TraceFit& fit, const QString& verdict, std::span<const Change> changes);
    void showFailure(const QString& reason);

private:
    void listChanges(std::span<const Change> changes);

    QLabel* m_verdict;
    PathView* m_paths;
    QTableWidget* m_changes;
    QLabel* m_notes;
    QPushButton* m_apply = nullptr;
};

} // namespace driftlab

#pragma once

#include "answers/outcome_groups.h"
#include "live/measurer.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace driftlab {

class ValueField;

/// Which of the outcomes that apply are to be on show.
struct OutcomeChoice {
    bool shows(const MetricSpec& metric) const;

    bool showsAll = false;    ///< each then has a star to click
    bool isComparing = false; ///< which brings in the tallies
    std::vector<Key> sliders; ///< those in sight
    QStringList starred;      ///< keys of metrics
};

/// A group of metrics with their changes from the pinned values, each in a field where the value that is
/// wanted can be typed.
class OutcomeTable : public QWidget {
    Q_OBJECT

public:
    explicit OutcomeTable(OutcomeGroup group, QWidget* parent = nullptr);

    /// Says whose outcomes they are, and hides those that cannot apply or are not chosen. False if all are
    /// hidden by choice.
    bool showSubject(const TrialPlan& plan, const Parameters& preset, const OutcomeChoice& choice);

    /// Keeps a typed value in its field, in place of the measured one. A null `metric` ends that.
    void showWanted(const MetricSpec* metric, double wanted = 0);

    /// By place in metricTable(). `pinned` is empty if nothing is pinned.
    void showReadings(std::span<const Reading> present, std::span<const Reading> pinned);

    /// Shows a widget under a metric's row.
    void showUnder(const MetricSpec& metric, QWidget& widget);

signals:
    void starToggled(const driftlab::MetricSpec* metric, bool isStarred);
    void outcomeTyped(const driftlab::MetricSpec* metric, double wanted);

    /// The user is done with the keyboard in a field.
    void finished();

private:
    struct Row {
        const MetricSpec* metric;
        QLabel* name;
        ValueField* field;
        QLabel* shift;
        QLabel* reason;
        QToolButton* star;
        int spareLine; ///< of the grid, for showUnder()
    };

    void addRow(const MetricSpec& metric);

    OutcomeGroup m_group;
    QGridLayout* m_grid;
    QLabel* m_subject;
    std::vector<Row> m_rows;
    const MetricSpec* m_asked = nullptr;
    double m_wanted = 0;
};

} // namespace driftlab

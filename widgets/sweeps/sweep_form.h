#pragma once

#include "analysis/parameter_sweep.h"
#include "answers/subject.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace driftlab {

class KnobPicker;
class MetricPicker;
class ValueField;

/// Asks for a sweep's metric, its one or two knobs, and their ranges.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    explicit SweepForm(QWidget* parent = nullptr);

    /// Ranges that the user has not typed are suggested about these values.
    void showPreset(std::shared_ptr<const Parameters> preset, const OpenSubject& subject);
    /// It first takes in whatever is being typed.
    SweepPlan plan();

signals:
    /// The user is done with the keyboard here.
    void finished();

private:
    struct AxisEditor {
        KnobPicker* knob = nullptr;
        ValueField* low = nullptr;
        ValueField* high = nullptr;
        bool isTyped = false;
    };

    void addAxis(AxisEditor& axis, const char* name, const QString& label);
    ValueField* addField(const QString& name, const QString& label, int line, int column);
    void offerKnobs(bool keepsChoice);
    void suggestRange(AxisEditor& axis);

    std::shared_ptr<const Parameters> m_preset = std::make_shared<const Parameters>();
    OpenSubject m_subject;
    QGridLayout* m_grid;
    MetricPicker* m_metric;
    QLabel* m_whose;
    AxisEditor m_across;
    AxisEditor m_up;
    ValueField* m_steps = nullptr;
    ValueField* m_trials = nullptr;
};

} // namespace driftlab

#pragma once

#include "analysis/metrics/metric_evaluator.h"
#include "model/preset.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QFormLayout;
class QSpinBox;
class QLabel;

namespace driftlab {

class MetricPicker;
class ShipPicker;
class ValueField;

/// Edits a goal's metric, ships and bounds.
class GoalDialog : public QDialog {
    Q_OBJECT

public:
    /// What a goal is set in.
    struct Context {
        QString scenarioName;                           ///< where a goal on trials is measured
        bool hasOpponent = false;                       ///< in that scenario
        std::function<Cast(const MetricSpec&)> castFor; ///< what to offer until the user chooses a ship
        std::function<Measurement(const MetricSpec&, const Cast&)>
            present; ///< with no value if it is not known
    };

    /// The preset must outlive it.
    GoalDialog(const Goal& goal, const Parameters& preset, Context context, QWidget* parent);

    /// With no scenario.
    Goal goal() const;

    void accept() override;

private:
    Cast cast() const;
    bool asksForOpponent() const;
    void showMetric();
    void showHelp();

    const Parameters* m_preset;
    Context m_context;
    bool m_isCastChosen = false;
    QFormLayout* m_form;
    MetricPicker* m_metric;
    ShipPicker* m_ship;
    ShipPicker* m_opponent;
    QSpinBox* m_wave;
    QComboBox* m_skill;
    ValueField* m_least;
    ValueField* m_most;
    QLabel* m_help;
    QLabel* m_problem;
};

} // namespace driftlab

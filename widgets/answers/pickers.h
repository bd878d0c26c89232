#pragma once

#include "analysis/metrics/metric_table.h"
#include "parameters/choice_box.h"

#include <QStringListModel>

#include <memory>

namespace driftlab {

/// A drop-down that may be narrower than its longest item, though its list is not.
class Picker : public ChoiceBox {
public:
    explicit Picker(QWidget* parent = nullptr);

    void showPopup() override;
};

/// A drop-down of every metric.
class MetricPicker : public Picker {
public:
    explicit MetricPicker(QWidget* parent = nullptr);

    const MetricSpec& metric() const { return allMetrics()[currentIndex()]; }
    void setMetric(const MetricSpec& metric) { setCurrentIndex(static_cast<int>(metric.index())); }
};

/// Some parameters by their full labels. Any number of pickers may share it.
class KnobModel : public QStringListModel {
public:
    /// With `offersNothing`, the first item is to choose none.
    KnobModel(std::span<const Key> knobs, const Parameters& preset, bool offersNothing = false);

    std::optional<Key> knobAt(int row) const { return row < 0 ? std::nullopt : m_knobs[row]; }
    /// -1 if it is not offered.
    int rowOf(const std::optional<Key>& knob) const;

private:
    std::vector<std::optional<Key>> m_knobs;
};

/// A drop-down of some parameters.
class KnobPicker : public Picker {
public:
    using Picker::Picker;

    void setKnobs(std::shared_ptr<KnobModel> knobs);
    std::optional<Key> knob() const { return m_knobs ? m_knobs->knobAt(currentIndex()) : std::nullopt; }
    /// One that is not offered leaves the choice as it is.
    void setKnob(const std::optional<Key>& knob);

private:
    std::shared_ptr<KnobModel> m_knobs;
};

/// A drop-down of a preset's ships.
class ShipPicker : public Picker {
public:
    using Item = std::pair<Id, QString>;

    using Picker::Picker;

    /// An unused Player is among them only if it is `wanted`.
    static std::vector<Item> itemsFor(const Parameters& preset, const Id& wanted);
    /// A `chosen` ship that is not among them is added, and marked as missing.
    void setShips(std::vector<Item> ships, const Id& chosen);
    const Id& ship() const { return m_ships[currentIndex()].first; }

private:
    std::vector<Item> m_ships;
};

} // namespace driftlab

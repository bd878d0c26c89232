#pragma once

#include "model/parameters.h"
#include "model/scenario/cast.h"
#include "scenario/scenario_item.h"

#include <QCoreApplication>
#include <memory>

namespace driftlab {

/// A scenario with the preset and the cast that it is shown in.
struct StagedScenario {
    Q_DECLARE_TR_FUNCTIONS(StagedScenario)

public:
    std::shared_ptr<const Scenario> scenario = std::make_shared<const Scenario>();
    Parameters preset;
    Cast cast;

    /// The ship that flies where the scenario asks for `type`.
    const ShipDefinition& shipOfType(const Id& type) const;
    const ShipDefinition& flownShip() const { return shipOfType(scenario->shipType); }

    // As the functions for a scenario's items, but with the obstacles. An edit replaces `scenario`, or
    // changes the preset's obstacles.
    bool has(ScenarioItem item) const;
    std::vector<ScenarioItem> items() const;
    ItemValues valuesOf(ScenarioItem item) const;
    /// Returns the item, which has another number if it has gone from the scenario to the preset or back. No
    /// item is returned, and nothing changes, if there is no room for it there.
    ScenarioItem setValues(ScenarioItem item, const ItemValues& values);
    ScenarioItem add(ScenarioItem::Kind kind, const ItemValues& values);
    void remove(ScenarioItem item);

    /// Such as "Target 2" or "Ships 3–5", by the numbers that scripts use.
    QString nameOf(ScenarioItem item) const;
    /// What it is, what it does and when it appears, as in "3 × Corvette, coasts, from 15 s". Empty for a
    /// target that just coasts.
    QString describe(ScenarioItem item) const;

private:
    Scenario& copyOfScenario();
    std::vector<Obstacle>& obstaclesToEdit(bool ofPreset);
};

} // namespace driftlab

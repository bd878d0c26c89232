#include "bench/runners.h"

#include "library/library.h"
#include "replay/timeline.h"

namespace driftlab::bench {

void addReflyRunners(std::vector<Runner>& runners)
{
    for (const auto& [presetName, scenarioName] :
         {std::pair("classic-drift", "evasive-pack"), std::pair("classic-drift", "asteroid-field"),
          std::pair("harrier", "harrier")}) {
        const Parameters preset =
            loadPreset(QStringLiteral(":/library/presets/%1.json").arg(presetName)).parameters;
        const auto scenario = std::make_shared<const Scenario>(
            loadScenario(QStringLiteral(":/library/scenarios/%1.json").arg(scenarioName)));
        const auto timeline = std::make_shared<Timeline>(preset, scenario);
        const auto workspace = std::make_shared<Workspace>();
        while (timeline->length() < reflownSeconds) { // a pilot who never stops steering, aiming or firing
            const double time = timeline->length();
            timeline->fly(Input{.thrust = {std::cos(time), std::sin(time)},
                                .aim = Aim::at(40 * time),
                                .held = Trigger::Primary},
                          *workspace);
        }
        runners.push_back({scenarioName, timeline->shown().world().shots.size(), scenario->targetCount(),
                           "refly", [timeline, workspace] {
                               Parameters dragged = timeline->preset();
                               dragged.player().ship.thrust *= 1.001;
                               timeline->refly(dragged);
                               while (timeline->work(*workspace)) {
                               }
                           }});
    }
}

} // namespace driftlab::bench

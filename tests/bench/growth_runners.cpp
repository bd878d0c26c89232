#include "bench/runners.h"

#include "analysis/goals/tuner.h"
#include "control/flight.h"
#include "support/scenes/crowds.h"

namespace driftlab::bench {

void addCrowdRunners(std::vector<Runner>& runners)
{
    constexpr int settlingTicks = 200;
    for (const testing::CrowdKind kind : testing::crowdKinds) {
        for (const auto& [method, size] : {std::pair("crowd", 1.0), std::pair("crowd_x10", 10.0)}) {
            const testing::CrowdScene scene(kind, size);
            const auto workspace = std::make_shared<Workspace>();
            Flight settled(scene.preset, std::make_shared<const Scenario>(scene.scenario));
            for (int tick = 0; tick < settlingTicks; ++tick)
                settled.step(*workspace);
            const World& world = settled.world();
            runners.push_back({std::string(nameOf(kind)), world.shots.size() + world.missiles.size(),
                               world.bodies.size(), method, [settled, workspace] {
                                   Flight flight = settled;
                                   for (std::int64_t tick = ticksIn(crowdSeconds, flight.world().clock);
                                        tick > 0; --tick)
                                       flight.step(*workspace);
                               }});
        }
    }
}

void addTuningRunners(std::vector<Runner>& runners)
{
    const auto jinker = std::make_shared<const Scenario>(Scenario{
        .duration = 3, .targets = {{.position = {300, 0, 0}, .health = 1e6, .behaviour = Behaviour::Jink}}});
    std::vector<FreeKnob> knobs;
    for (const char* key : {"ship.thrust", "gun.muzzle_velocity", "gun.lifetime"})
        knobs.push_back({Key(key), findParameter(key)->slider});

    // The ship stops as quickly as it gathers speed, so the last range conflicts with the first goal.
    for (const auto& [method, stopTime] :
         {std::pair("tune", Range{0.6, 1}), std::pair("tune_conflict", Range{2, 3})}) {
        const std::vector<Criterion> goals{{findMetric("time_to_top_speed"), {0.5, 1}},
                                           {findMetric("reach_still"), {500, 600}},
                                           {findMetric("hit_rate"), {0.8, 1}, {jinker, 10}},
                                           {findMetric("stop_time"), stopTime}};
        runners.push_back({"four_goals", 0, 1, method, [knobs, goals] { tune({}, knobs, goals, {}); }});
    }
}

} // namespace driftlab::bench

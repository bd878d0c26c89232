#include "analysis/envelopes/range_trials.h"

#include "math/angles.h"
#include "model/limits.h"

#include <utility>

namespace driftlab {

Measurement hitRateAtRange(Solo solo, Behaviour behaviour, double range, int trials, const JobContext& job)
{
    // Auto-aim points the nose, so a mount that cannot fire past the nose is turned about the centre to face
    // it.
    solo.hull().mounts.resize(1);
    Mount& mount = solo.hull().mounts.front();
    if (angleOutsideArc(mount, solo.weapon(), 0) != 0) {
        const Vec2 middle = directionOf(std::exchange(mount.angle, 0));
        mount.position = {glm::dot(mount.position, middle), glm::dot(mount.position, leftOf(middle))};
    }

    // Up to five firings, but brief, so that the opponent is still about that far away for the last.
    const double tick = solo.parameters.rules.world.dt();
    const double burst = std::clamp(4.5 / solo.weapon().gun.fireRate, tick, 1.0);
    const Scenario scenario{
        .duration = burst + tick,
        .targets = {{.position = {range, 0, 0}, .health = limits::health.high, .behaviour = behaviour}},
        .script = {
            {.turn = Turn{.towardAim = true}, .aim = Aim{Aim::Mode::Lead}, .pressed = Trigger::Primary},
            {.at = burst, .released = Trigger::Primary}}};
    return MetricEvaluator(std::move(solo.parameters), {std::make_shared<const Scenario>(scenario), trials},
                           job)
        .measure(*findMetric("hit_rate"));
}

} // namespace driftlab

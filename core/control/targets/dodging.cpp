#include "control/targets/dodging.h"

#include "control/threat.h"

namespace driftlab {

Vec2 dodgeDirection(World& world, std::uint32_t target, Neighbours& neighbours)
{
    Dodge& dodge = world.targets[target].dodge;
    if (!world.clock.hasReached(dodge.until))
        return dodge.direction;
    if (!world.clock.hasReached(dodge.nextLook))
        return Vec2(0.0);

    const double now = world.clock.now();
    const double reaction = world.rules().target.reaction;
    const double earliestReaction = dodge.until + reaction;
    double nextLook = now + reaction - world.clock.dt();
    Threat threat; // the soonest that it has had time to react to
    Least soonest;

    const auto horizon = [&](const Bounds& /*bounds*/) {
        // If it has coasted too briefly to react, and already means to look again when it could, it is done.
        return !atOrBefore(earliestReaction, now) && nextLook <= earliestReaction ? -1 : soonest.score;
    };
    const auto notice = [&](const Threat& found) {
        // Both have flown straight since the later of these, so it has been on course that long.
        const double reactsAt = std::max(found.firedAt, dodge.until) + reaction;
        if (!atOrBefore(reactsAt, now)) {
            nextLook = std::min(nextLook, reactsAt);
        } else if (soonest.isBeatenBy(found.secondsAway, found.rank)) {
            threat = found;
            soonest = {found.secondsAway, found.rank};
        }
    };
    ThreatSearch(world, target, 0, horizon, notice).amongProjectiles(neighbours);

    if (threat.secondsAway == infinity) {
        dodge.nextLook = nextLook;
        return Vec2(0.0);
    }
    // A threat that barely closes is abreast only after an age; twice its time to contact is enough.
    const double seconds = std::clamp(threat.secondsUntilAbreast(), 0.0, 2 * threat.secondsAway);
    dodge = {.direction = threat.escapeDirection(), .until = now + std::max(seconds, world.clock.dt())};
    return dodge.direction;
}

} // namespace driftlab

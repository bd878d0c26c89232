#include "support/scenes/flying.h"

namespace driftlab::testing {

Events Outcome::of(EventType type) const
{
    Events matching = events;
    std::erase_if(matching, [type](const Event& event) { return event.type != type; });
    return matching;
}

double Outcome::timeOf(EventType type, std::size_t index) const
{
    const Events matching = of(type);
    return index < matching.size() ? matching[index].time : std::nan("");
}

std::vector<std::uint32_t> Outcome::targetsOf(EventType type) const
{
    std::vector<std::uint32_t> targets;
    std::ranges::transform(of(type), std::back_inserter(targets), &Event::target);
    return targets;
}

std::shared_ptr<const Scenario> shared(Scenario scenario)
{
    return std::make_shared<const Scenario>(std::move(scenario));
}

Outcome fly(const Parameters& parameters, const Scenario& scenario)
{
    Flight flight(parameters, shared(scenario));
    Workspace workspace;
    Events events;
    for (std::int64_t ticks = ticksIn(scenario.duration, flight.world().clock); ticks > 0; --ticks) {
        flight.step(workspace);
        events.insert(events.end(), workspace.events.begin(), workspace.events.end());
    }
    return {flight.world(), events};
}

std::vector<ScriptEntry> oneShot(Aim aim)
{
    return {{.aim = aim, .pressed = Trigger::Primary}, {.at = 0.001, .released = Trigger::Primary}};
}

} // namespace driftlab::testing

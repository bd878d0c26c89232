#include "model/scenario/cast.h"

#include "model/scenario/scenario.h"

namespace driftlab {

const Id& Cast::typeFor(const Id& type) const
{
    if (type == playerId && !player.empty())
        return player;
    return type == opponentId && !opponent.empty() ? opponent : type;
}

Key Cast::keyFor(const Key& key) const
{
    return key.owner() == opponentId ? key.ownedBy(typeFor(opponentId)) : key;
}

std::uint32_t Cast::playerIn(const Parameters& parameters) const
{
    return parameters.findShip(player).value_or(0);
}

Scenario withCast(Scenario scenario, const Cast& cast)
{
    replaceIds(
        scenario, [&cast](const Id& type) { return cast.typeFor(type); },
        [&cast](const Key& key) { return cast.keyFor(key); });
    if (!cast.skill.empty()) {
        scenario.skill = cast.skill;
        scenario.autopilot = scenario.autopilot || !scenario.fliesTheShip();
    }
    return scenario;
}

} // namespace driftlab

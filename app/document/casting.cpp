#include "document/casting.h"

#include "analysis/duels/matrix.h"
#include "model/editing/removal.h"

namespace driftlab {

Cast Casting::castIn(const Parameters& preset) const
{
    const auto firstPresent = [&preset](const Id& chosen, const Id& standIn) {
        for (const Id& ship : {chosen, standIn})
            if (!ship.empty() && preset.findShip(ship))
                return ship;
        return Id();
    };
    return {firstPresent(m_chosen.player, m_standIns.player),
            firstPresent(m_chosen.opponent, m_standIns.opponent)};
}

void Casting::standInForPlayer(const Parameters& preset)
{
    if (!castIn(preset).player.empty())
        return;
    const std::vector<std::uint32_t> roster = shownRosterOf(preset);
    m_standIns = {preset.ships[roster[0]].id, preset.ships[roster[1 % roster.size()]].id};
}

void Casting::rename(const Renaming& renaming)
{
    m_chosen = renaming.applyTo(m_chosen);
    m_standIns = renaming.applyTo(m_standIns);
}

Scenario withOpponentForMissingShips(Scenario scenario, const Parameters& preset)
{
    const std::set<Id> missing = missingShips(scenario, preset);
    if (missing.contains(scenario.shipType))
        scenario.shipType = opponentId;
    forEachGroup(scenario, [&missing](ShipSpec& group) {
        if (missing.contains(group.type))
            group.type = opponentId;
    });
    return scenario;
}

} // namespace driftlab

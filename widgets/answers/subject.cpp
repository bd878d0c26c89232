#include "answers/subject.h"

#include "text/display_text.h"

#include <QCoreApplication>

namespace driftlab {

TrialPlan OpenSubject::planFor(const MetricSpec& metric) const
{
    if (metric.isOfDuels())
        return {.cast = {cast.player, metric.rivals == Rivals::Opponent ? cast.opponent : Id()}};
    return metric.needsScenario ? TrialPlan{.scenario = scenario, .cast = cast}
                                : TrialPlan{.cast = {.player = edited}};
}

std::uint32_t shipFor(const Id& type, const Cast& cast, const Parameters& preset)
{
    return preset.findShip(cast.typeFor(type)).value_or(0);
}

std::uint32_t measuredShip(const TrialPlan& plan, const Parameters& preset)
{
    return shipFor(plan.scenario ? plan.scenario->shipType : Id(playerId), plan.cast, preset);
}

bool hasCast(const Parameters& preset, const Cast& cast)
{
    return preset.findShip(cast.typeFor(playerId)) && preset.findShip(cast.typeFor(opponentId));
}

bool hasOpponent(const Scenario& scenario)
{
    return std::ranges::count(scenario.ships, Id(opponentId), &ShipSpec::type) > 0;
}

std::optional<std::uint32_t> mountOfKind(const Parameters& preset, const ShipDefinition& ship,
                                         WeaponKind kind, const Id& chosen)
{
    for (std::uint32_t mount = 0; mount < ship.mounts.size(); ++mount)
        if (const WeaponDefinition& weapon = preset.weaponOf(ship.mounts[mount]);
            weapon.kind == kind && weapon.id == chosen)
            return mount;
    return preset.firstMount(ship, kind);
}

QString castText(const TrialPlan& plan, const Parameters& preset, Rivals rivals)
{
    if (preset.ships.size() == 1)
        return {};
    QString own = displayName(preset.ships[measuredShip(plan, preset)]);
    if (rivals != Rivals::Opponent && (!plan.scenario || !hasOpponent(*plan.scenario)))
        return own;
    return QCoreApplication::translate("Subject", "%1 against %2")
        .arg(own, displayName(preset.ships[shipFor(opponentId, plan.cast, preset)]));
}

} // namespace driftlab

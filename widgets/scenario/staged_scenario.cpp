#include "scenario/staged_scenario.h"

#include "answers/subject.h"
#include "text/display_text.h"

namespace driftlab {

namespace {

QString behaviourText(Behaviour behaviour)
{
    const std::array texts{QString(),
                           StagedScenario::tr("jinks"),
                           StagedScenario::tr("orbits"),
                           StagedScenario::tr("flees"),
                           StagedScenario::tr("dodges"),
                           StagedScenario::tr("weaves"),
                           StagedScenario::tr("chases")};
    static_assert(std::tuple_size_v<decltype(texts)> == behaviourChoices.size());
    return texts[static_cast<std::size_t>(behaviour)];
}

QString pilotText(const ItemValues& ship)
{
    if (ship.isPiloted)
        return {};
    return ship.hasScript ? StagedScenario::tr("scripted") : StagedScenario::tr("coasts");
}

} // namespace

const ShipDefinition& StagedScenario::shipOfType(const Id& type) const
{
    return preset.ships[shipFor(type, cast, preset)];
}

QString StagedScenario::nameOf(ScenarioItem item) const
{
    switch (item.kind) {
    case ScenarioItem::Kind::FlownShip:
        return tr("Your ship");
    case ScenarioItem::Kind::Ship: {
        const std::size_t first = firstShipOf(*scenario, item.index);
        const std::size_t count = scenario->ships[item.index].count;
        if (count == 0)
            return tr("No ships");
        return count == 1 ? tr("Ship %1").arg(first) : tr("Ships %1–%2").arg(first).arg(first + count - 1);
    }
    case ScenarioItem::Kind::Target:
        return tr("Target %1").arg(item.index);
    case ScenarioItem::Kind::Swarm:
        return tr("Swarm %1").arg(item.index);
    case ScenarioItem::Kind::Barrage:
        return tr("Barrage %1").arg(item.index);
    case ScenarioItem::Kind::None:
        break;
    }
    return tr("Whole scenario");
}

QString StagedScenario::describe(ScenarioItem item) const
{
    using Kind = ScenarioItem::Kind;
    const ItemValues values = valuesOf(*scenario, item);
    const QString count = countText(values.count);
    QStringList parts;
    if (item.isShip()) {
        constexpr qsizetype longestName = 24;
        const QString name = displayName(shipOfType(values.type)).left(longestName);
        parts += values.count == 1 ? name : tr("%1 × %2").arg(count, name);
    }
    if (item.kind == Kind::Ship)
        parts += pilotText(values);
    if (item.kind == Kind::Swarm || item.kind == Kind::Barrage)
        parts += (item.kind == Kind::Swarm ? tr("swarm of %1") : tr("barrage of %1")).arg(count);
    if (values.team > targetTeam || (item.kind == Kind::Barrage && values.team != homeTeam))
        parts += tr("team %1").arg(values.team);
    parts += behaviourText(values.spec.behaviour);
    if ((item.kind == Kind::Target || item.kind == Kind::Swarm) &&
        values.spec.damage.value_or(preset.rules.target.damage) > 0)
        parts += tr("rams");
    if (values.spec.appearsAt > 0)
        parts += tr("from %1 s").arg(roundedText(values.spec.appearsAt));
    if (values.spec.respawnAfter)
        parts += tr("respawns");
    parts.removeAll(QString());
    return parts.join(tr(", "));
}

} // namespace driftlab

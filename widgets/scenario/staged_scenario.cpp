#include "scenario/staged_scenario.h"

#include "answers/subject.h"
#include "model/limits.h"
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

Obstacle obstacleOf(const ItemValues& values)
{
    Obstacle obstacle = values.obstacle;
    obstacle.position =
        glm::clamp(planar(values.spec.position), limits::coordinate.low, limits::coordinate.high);
    obstacle.radius = limits::radius.clamp(obstacle.radius);
    return obstacle;
}

QString obstacleDescription(const ItemValues& values)
{
    QStringList parts{values.obstacle.gravity != 0 ? StagedScenario::tr("planet")
                                                   : StagedScenario::tr("rock")};
    if (values.isInEveryFight)
        parts += StagedScenario::tr("in every fight");
    return parts.join(StagedScenario::tr(", "));
}

} // namespace

bool StagedScenario::has(ScenarioItem item) const
{
    return item.kind == ScenarioItem::Kind::Obstacle
               ? item.index < preset.obstacles.size() + scenario->obstacles.size()
               : exists(*scenario, item);
}

std::vector<ScenarioItem> StagedScenario::items() const
{
    std::vector<ScenarioItem> all = itemsOf(*scenario);
    for (ScenarioItem item{ScenarioItem::Kind::Obstacle}; has(item); ++item.index)
        all.push_back(item);
    return all;
}

ItemValues StagedScenario::valuesOf(ScenarioItem item) const
{
    if (item.kind != ScenarioItem::Kind::Obstacle)
        return driftlab::valuesOf(*scenario, item);
    const bool isOfPreset = item.index < preset.obstacles.size();
    const Obstacle& obstacle =
        isOfPreset ? preset.obstacles[item.index] : scenario->obstacles[item.index - preset.obstacles.size()];
    return {
        .spec = {.position = onPlane(obstacle.position)}, .obstacle = obstacle, .isInEveryFight = isOfPreset};
}

/// Others may share the one that it had.
Scenario& StagedScenario::copyOfScenario()
{
    const auto copy = std::make_shared<Scenario>(*scenario);
    scenario = copy;
    return *copy;
}

std::vector<Obstacle>& StagedScenario::obstaclesToEdit(bool ofPreset)
{
    return ofPreset ? preset.obstacles : copyOfScenario().obstacles;
}

ScenarioItem StagedScenario::setValues(ScenarioItem item, const ItemValues& values)
{
    if (item.kind != ScenarioItem::Kind::Obstacle) {
        driftlab::setValues(copyOfScenario(), item, values);
        return item;
    }
    const bool isOfPreset = item.index < preset.obstacles.size();
    if (isOfPreset == values.isInEveryFight) {
        obstaclesToEdit(isOfPreset)[item.index - (isOfPreset ? 0 : preset.obstacles.size())] =
            obstacleOf(values);
        return item;
    }
    if ((isOfPreset ? scenario->obstacles : preset.obstacles).size() >= limits::obstacles)
        return {};
    remove(item);
    return add(item.kind, values);
}

ScenarioItem StagedScenario::add(ScenarioItem::Kind kind, const ItemValues& values)
{
    if (kind != ScenarioItem::Kind::Obstacle)
        return addItem(copyOfScenario(), kind, values);
    std::vector<Obstacle>& obstacles = obstaclesToEdit(values.isInEveryFight);
    if (obstacles.size() >= limits::obstacles)
        return {};
    obstacles.push_back(obstacleOf(values));
    return {kind, obstacles.size() - 1 + (values.isInEveryFight ? 0 : preset.obstacles.size())};
}

void StagedScenario::remove(ScenarioItem item)
{
    if (item.kind != ScenarioItem::Kind::Obstacle) {
        removeItem(copyOfScenario(), item);
        return;
    }
    const bool isOfPreset = item.index < preset.obstacles.size();
    const std::size_t place = item.index - (isOfPreset ? 0 : preset.obstacles.size());
    std::vector<Obstacle>& obstacles = obstaclesToEdit(isOfPreset);
    obstacles.erase(obstacles.begin() + static_cast<std::ptrdiff_t>(place));
}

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
    case ScenarioItem::Kind::Obstacle:
        return tr("Obstacle %1").arg(item.index);
    case ScenarioItem::Kind::None:
        break;
    }
    return tr("Whole scenario");
}

QString StagedScenario::describe(ScenarioItem item) const
{
    using Kind = ScenarioItem::Kind;
    const ItemValues values = valuesOf(item);
    if (item.kind == Kind::Obstacle)
        return obstacleDescription(values);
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
    if (values.spec.splits > 0)
        parts += tr("splits");
    if (values.spec.appearsAt > 0)
        parts += tr("from %1 s").arg(roundedText(values.spec.appearsAt));
    if (values.spec.respawnAfter)
        parts += tr("respawns");
    parts.removeAll(QString());
    return parts.join(tr(", "));
}

} // namespace driftlab

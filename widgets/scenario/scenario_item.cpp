#include "scenario/scenario_item.h"

#include "model/limits.h"

namespace driftlab {
namespace {

using Kind = ScenarioItem::Kind;

/// The number that a swarm's first member has among all targets.
std::size_t firstTargetOf(const Scenario& scenario, std::size_t swarm)
{
    std::size_t first = scenario.targets.size();
    for (const Swarm& earlier : std::span(scenario.swarms).first(swarm))
        first += earlier.count;
    return first;
}

/// A change in which `before` targets or ships, numbered from `first`, become `after` many.
struct Renumbering {
    Aim::Mode mode;
    std::size_t first;
    std::size_t before;
    std::size_t after;

    /// False if what it aimed at has gone.
    bool follow(Aim& aim) const
    {
        if (aim.mode != mode)
            return true;
        if (aim.index < first + before)
            return aim.index < first + after;
        aim.index = static_cast<std::uint32_t>(aim.index + after - before);
        return true;
    }
};

void renumberAims(Scenario& scenario, const Renumbering& change)
{
    if (change.before == change.after)
        return;
    forEachScript(scenario, [&change](Script& script) {
        for (ScriptEntry& entry : script) {
            if (entry.aim && !change.follow(*entry.aim))
                entry.aim = Aim{.mode = Aim::Mode::Lead};
            if (!change.follow(entry.series.aim)) { // its errors mean nothing without their enemy
                entry.series.aims.clear();
                entry.series.aim = InputSeries().aim;
                entry.aim = Aim{.mode = Aim::Mode::Lead};
            }
        }
    });
}

void resizeSwarm(Scenario& scenario, std::size_t index, std::size_t wanted)
{
    Swarm& swarm = scenario.swarms[index];
    const std::size_t count = std::min(wanted, limits::targets - (scenario.targetCount() - swarm.count));
    renumberAims(scenario, {Aim::Mode::Target, firstTargetOf(scenario, index), swarm.count, count});
    swarm.count = static_cast<std::uint32_t>(count);
}

void resizeGroup(Scenario& scenario, std::size_t index, std::size_t wanted)
{
    ShipSpec& group = scenario.ships[index];
    const std::size_t count = std::min(wanted, limits::ships - (scenario.shipCount() - group.count));
    renumberAims(scenario, {Aim::Mode::Ship, firstShipOf(scenario, index), group.count, count});
    group.count = static_cast<std::uint32_t>(count);
}

ShipStart shipStartOf(const ItemValues& values)
{
    return {planar(values.spec.position), planar(values.spec.velocity), values.heading};
}

void setGroup(Scenario& scenario, std::size_t index, const ItemValues& values)
{
    resizeGroup(scenario, index, values.count);
    ShipSpec& group = scenario.ships[index];
    group.type = values.type;
    group.team = values.team;
    group.start = shipStartOf(values);
    group.scatter = values.scatter;
    group.relativeTo = values.spec.relativeTo;
    group.appearsAt = values.spec.appearsAt;
    group.respawnAfter = values.spec.respawnAfter;
    if (values.isPiloted)
        group.script.reset();
    else if (!group.script)
        group.script.emplace();
}

template <typename Item>
void eraseAt(std::vector<Item>& items, std::size_t index)
{
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

std::size_t countOf(const Scenario& scenario, Kind kind)
{
    switch (kind) {
    case Kind::Ship:
        return scenario.ships.size();
    case Kind::Target:
        return scenario.targets.size();
    case Kind::Swarm:
        return scenario.swarms.size();
    case Kind::Barrage:
        return scenario.barrages.size();
    case Kind::Obstacle:
        return 0;
    case Kind::None:
    case Kind::FlownShip:
        break;
    }
    return 1;
}

} // namespace

bool exists(const Scenario& scenario, ScenarioItem item)
{
    return item.index < countOf(scenario, item.kind);
}

std::vector<ScenarioItem> itemsOf(const Scenario& scenario)
{
    std::vector<ScenarioItem> items;
    for (const Kind kind : {Kind::FlownShip, Kind::Ship, Kind::Target, Kind::Swarm, Kind::Barrage})
        for (std::size_t index = 0; index < countOf(scenario, kind); ++index)
            items.push_back({kind, index});
    return items;
}

ItemValues valuesOf(const Scenario& scenario, ScenarioItem item)
{
    switch (item.kind) {
    case Kind::FlownShip:
        return {.spec = {.position = onPlane(scenario.ship.position),
                         .velocity = onPlane(scenario.ship.velocity)},
                .heading = scenario.ship.heading,
                .type = scenario.shipType,
                .team = homeTeam,
                .isPiloted = scenario.autopilot,
                .hasScript = !scenario.script.empty()};
    case Kind::Ship: {
        const ShipSpec& group = scenario.ships[item.index];
        return {.spec = {.position = onPlane(group.start.position),
                         .velocity = onPlane(group.start.velocity),
                         .relativeTo = group.relativeTo,
                         .appearsAt = group.appearsAt,
                         .respawnAfter = group.respawnAfter},
                .heading = group.start.heading,
                .count = group.count,
                .scatter = group.scatter,
                .type = group.type,
                .team = group.team,
                .isPiloted = !group.script,
                .hasScript = group.script && !group.script->empty()};
    }
    case Kind::Target:
        return {.spec = scenario.targets[item.index]};
    case Kind::Swarm: {
        const Swarm& swarm = scenario.swarms[item.index];
        return {.spec = swarm.member, .count = swarm.count, .scatter = swarm.scatter};
    }
    case Kind::Barrage: {
        const Barrage& barrage = scenario.barrages[item.index];
        return {.spec = {.position = onPlane(barrage.position)},
                .count = barrage.count,
                .scatter = barrage.scatter,
                .team = barrage.team};
    }
    case Kind::None:
    case Kind::Obstacle:
        break;
    }
    return {.seed = scenario.seed, .duration = scenario.duration};
}

Vec3 startOf(const TargetSpec& spec, const Scenario& scenario)
{
    return spec.relativeTo == Anchor::Ship ? spec.position + onPlane(scenario.ship.position) : spec.position;
}

std::size_t firstShipOf(const Scenario& scenario, std::size_t group)
{
    std::size_t first = 1;
    for (const ShipSpec& earlier : std::span(scenario.ships).first(group))
        first += earlier.count;
    return first;
}

void setValues(Scenario& scenario, ScenarioItem item, ItemValues values)
{
    TargetSpec& spec = values.spec;
    spec.position = glm::clamp(spec.position, limits::coordinate.low, limits::coordinate.high);
    if (glm::length(spec.velocity) > limits::speed.high)
        spec.velocity = limitLength(spec.velocity, limits::speed.high - 1);
    values.scatter.size = glm::min(values.scatter.size, limits::extent.high);
    values.scatter.speed = {limits::speed.clamp(values.scatter.speed.low),
                            limits::speed.clamp(values.scatter.speed.high)};

    switch (item.kind) {
    case Kind::None:
        scenario.seed = values.seed;
        scenario.duration = values.duration;
        break;
    case Kind::FlownShip:
        scenario.ship = shipStartOf(values);
        scenario.shipType = values.type;
        scenario.autopilot = values.isPiloted;
        break;
    case Kind::Ship:
        setGroup(scenario, item.index, values);
        break;
    case Kind::Target:
        scenario.targets[item.index] = spec;
        break;
    case Kind::Swarm:
        resizeSwarm(scenario, item.index, values.count);
        scenario.swarms[item.index].member = spec;
        scenario.swarms[item.index].scatter = values.scatter;
        break;
    case Kind::Barrage:
        scenario.barrages[item.index] = {planar(spec.position), values.count, values.scatter, values.team};
        break;
    case Kind::Obstacle:
        break;
    }
}

ScenarioItem addItem(Scenario& scenario, Kind kind, const ItemValues& values)
{
    const ScenarioItem item{kind, countOf(scenario, kind)};
    const bool roomForTargets = scenario.targetCount() < limits::targets && item.index < limits::targets;
    if (kind == Kind::Ship && scenario.shipCount() < limits::ships && item.index < limits::ships) {
        scenario.ships.push_back({.count = 0});
    } else if (kind == Kind::Target && roomForTargets) {
        renumberAims(scenario, {Aim::Mode::Target, item.index, 0, 1});
        scenario.targets.emplace_back();
    } else if (kind == Kind::Swarm && roomForTargets) {
        scenario.swarms.push_back({.count = 0});
    } else if (kind == Kind::Barrage && item.index < limits::barrages) {
        scenario.barrages.emplace_back();
    } else {
        return {};
    }
    setValues(scenario, item, values);
    return item;
}

void removeItem(Scenario& scenario, ScenarioItem item)
{
    if (item.kind == Kind::Ship) {
        resizeGroup(scenario, item.index, 0);
        eraseAt(scenario.ships, item.index);
    } else if (item.kind == Kind::Target) {
        renumberAims(scenario, {Aim::Mode::Target, item.index, 1, 0});
        eraseAt(scenario.targets, item.index);
    } else if (item.kind == Kind::Swarm) {
        resizeSwarm(scenario, item.index, 0);
        eraseAt(scenario.swarms, item.index);
    } else if (item.kind == Kind::Barrage) {
        eraseAt(scenario.barrages, item.index);
    }
}

} // namespace driftlab

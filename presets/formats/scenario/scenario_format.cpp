#include "formats/scenario/scenario_format.h"

#include "formats/json/json_fields.h"
#include "formats/scenario/obstacle_format.h"
#include "formats/scenario/script_format.h"
#include "model/limits.h"

namespace driftlab {
namespace {

using namespace codec;

struct ScenarioFormat {
    Q_DECLARE_TR_FUNCTIONS(ScenarioFormat)
};

template <typename Vec>
constexpr Vector<Vec> position{limits::coordinate};
template <typename Vec>
constexpr Vector<Vec> velocity{limits::velocity, limits::speed.high};

/// One speed, or [least, greatest].
struct SpeedRange {
    static Range read(const JsonNode& node)
    {
        if (!node.json().is_array())
            return {node.number(limits::speed), node.number(limits::speed)};
        if (node.listSize() != 2)
            node.refuseType(ScenarioFormat::tr("a speed or [least, greatest]"));
        const double least = node.item(0).number(limits::speed);
        return {least, node.item(1).number({least, limits::speed.high})};
    }

    static Json write(Range speed)
    {
        return speed.width() == 0 ? Json(speed.low) : Json{speed.low, speed.high};
    }
};

constexpr std::tuple startFields{
    Field("position", &ShipStart::position, position<Vec2>, Presence::Always),
    Field("velocity", &ShipStart::velocity, velocity<Vec2>, Presence::Always),
    Field("heading", &ShipStart::heading, number(limits::angle), Presence::Always),
};

constexpr std::tuple firstShipFields{
    Field("type", &Scenario::shipType, IdText{}),
    Field("pilot", &Scenario::autopilot, Keyword{pilotChoices}),
    Flattened(&Scenario::ship, startFields),
};

/// Ship 0, whose object holds fields of the scenario itself.
struct FirstShipField {
    static void read(JsonObject& root, Scenario& scenario)
    {
        const auto node = root.take("ship");
        if (!node)
            return;
        JsonObject object(*node);
        readFields(firstShipFields, object, scenario);
        object.refuseUnknownKeys();
    }

    static void write(Json& root, const Scenario& scenario)
    {
        writeFields(firstShipFields, root["ship"], scenario);
    }
};

constexpr std::tuple targetFields{
    Field("position", &TargetSpec::position, position<Vec3>, Presence::Always),
    Field("velocity", &TargetSpec::velocity, velocity<Vec3>),
    Field("radius", &TargetSpec::radius, number(limits::radius)),
    Field("health", &TargetSpec::health, number(limits::health)),
    Field("behaviour", &TargetSpec::behaviour, Keyword{behaviourChoices}),
    Field("jink_period", &TargetSpec::jinkPeriod, number(limits::period)),
    Field("relative_to", &TargetSpec::relativeTo, Keyword{anchorChoices}),
    Field("appears_at", &TargetSpec::appearsAt, number(limits::time)),
    Field("stays_for", &TargetSpec::staysFor, number(limits::period)),
    Field("respawn_after", &TargetSpec::respawnAfter, number(limits::time)),
    Field("damage", &TargetSpec::damage, number(limits::damage)),
    Field("splits", &TargetSpec::splits, whole(limits::splits)),
    Field("split_count", &TargetSpec::splitCount, whole(limits::splitCount)),
    Field("split_speed", &TargetSpec::splitSpeed, number(limits::speed)),
};

constexpr std::tuple scatterFields{
    Field("shape", &Scatter::shape, Keyword{shapeChoices}),
    Field("size", &Scatter::size, Vector<Vec3>{limits::extent}),
    Field("speed", &Scatter::speed, SpeedRange{}),
};

constexpr std::tuple swarmFields{
    Field("count", &Swarm::count, whole({0, limits::targets}), Presence::Always),
    Flattened(&Swarm::scatter, scatterFields),
    Flattened(&Swarm::member, targetFields),
};

constexpr std::tuple barrageFields{
    Field("count", &Barrage::count, whole({0, limits::shots}), Presence::Always),
    Flattened(&Barrage::scatter, scatterFields),
    Field("position", &Barrage::position, position<Vec2>, Presence::Always),
    Field("team", &Barrage::team, whole(limits::team)),
};

constexpr std::tuple shipFields{
    Field("type", &ShipSpec::type, IdText{}, Presence::Always),
    Field("team", &ShipSpec::team, whole(limits::team), Presence::Always),
    Flattened(&ShipSpec::start, startFields),
    Field("count", &ShipSpec::count, whole({0, limits::ships})),
    Flattened(&ShipSpec::scatter, scatterFields),
    Field("relative_to", &ShipSpec::relativeTo, Keyword{anchorChoices}),
    Field("appears_at", &ShipSpec::appearsAt, number(limits::time)),
    Field("respawn_after", &ShipSpec::respawnAfter, number(limits::time)),
    Field("script", &ShipSpec::script, ScriptCodec{}),
};

constexpr std::tuple scenarioFields{
    Field("name", &Scenario::name, shortText, Presence::Always),
    Field("notes", &Scenario::notes, longText),
    Field("seed", &Scenario::seed, whole(limits::seed), Presence::Always),
    Field("duration", &Scenario::duration, number(limits::time), Presence::Always),
    FirstShipField{},
    Field("ships", &Scenario::ships, List(record<ShipSpec>(shipFields))),
    Field("targets", &Scenario::targets, List(record<TargetSpec>(targetFields))),
    Field("swarms", &Scenario::swarms, List(record<Swarm>(swarmFields))),
    Field("barrages", &Scenario::barrages, List(record<Barrage>(barrageFields))),
    Field("obstacles", &Scenario::obstacles, ObstacleList{}),
    Field("script", &Scenario::script, ScriptCodec{}),
};

void checkWhole(const Scenario& scenario)
{
    const std::size_t targets = scenario.targetCount();
    if (targets > limits::targets)
        throw Refusal(ScenarioFormat::tr("with swarms counted there are %1 targets, and the limit is %2.")
                          .arg(targets)
                          .arg(limits::targets));
    if (scenario.barrages.size() > limits::barrages)
        throw Refusal(ScenarioFormat::tr("there are %1 barrages, and the limit is %2.")
                          .arg(scenario.barrages.size())
                          .arg(limits::barrages));
    if (scenario.shipCount() > limits::ships)
        throw Refusal(ScenarioFormat::tr("with groups counted there are %1 ships, and the limit is %2.")
                          .arg(scenario.shipCount())
                          .arg(limits::ships));
    checkAims(scenario.script, scenario, QStringLiteral("script"));
    for (std::size_t index = 0; index < scenario.ships.size(); ++index)
        if (const std::optional<Script>& script = scenario.ships[index].script)
            checkAims(*script, scenario, QStringLiteral("ships[%1].script").arg(index));
}

} // namespace

Scenario readScenario(JsonObject& root)
{
    Scenario scenario;
    readFields(scenarioFields, root, scenario);
    root.refuseUnknownKeys();
    checkWhole(scenario);

    return scenario;
}

void writeScenario(Json& root, const Scenario& scenario)
{
    writeFields(scenarioFields, root, scenario);
}

} // namespace driftlab

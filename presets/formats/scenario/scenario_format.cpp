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
    Field("skill", &Scenario::skill, IdText{}),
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
    Field("skill", &ShipSpec::skill, IdText{}),
};

bool& arrivesOf(auto& spec)
{
    if constexpr (requires { spec.member; })
        return spec.member.arrives;
    else
        return spec.arrives;
}

/// A ship, a target or a swarm of a wave, which arrives by itself if it has no position.
template <typename Spec, typename Fields>
struct Arriving {
    Record<Spec, Fields> codec;

    Spec read(const JsonNode& node) const
    {
        Spec spec = codec.read(node);
        arrivesOf(spec) = !JsonObject(node).take("position");
        return spec;
    }

    Json write(Spec spec) const
    {
        Json object = codec.write(spec);
        if (!arrivesOf(spec))
            return object;
        object.erase("position");
        const Json usual = codec.write(Spec());
        for (const char* key : {"team", "velocity", "heading"})
            if (usual.contains(key) && object[key] == usual[key])
                object.erase(key);
        return object;
    }
};

template <typename Spec, typename Fields>
constexpr auto listOfArriving(Fields fields)
{
    return List(Arriving<Spec, Fields>{record<Spec>(fields)});
}

constexpr std::tuple waveFields{
    Field("name", &Wave::name, shortText),
    Field("ships", &Wave::ships, listOfArriving<ShipSpec>(shipFields)),
    Field("targets", &Wave::targets, listOfArriving<TargetSpec>(targetFields)),
    Field("swarms", &Wave::swarms, listOfArriving<Swarm>(swarmFields)),
    Field("pause", &Wave::pause, number(limits::time)),
    Field("within", &Wave::within, number(limits::time)),
    Field("parts", &Wave::parts, List(IdText{})),
    Field("repair", &Wave::repair, number({0, 1})),
    Field("time_limit", &Wave::timeLimit, number(limits::period)),
    Field("seed", &Wave::seed, whole(limits::seed)),
};

/// The waves, and the duration that a scenario with waves may leave out.
struct WavesField {
    static constexpr List list{record<Wave>(waveFields)};

    static void read(JsonObject& root, Scenario& scenario)
    {
        if (const auto node = root.take("waves")) {
            checkWaveCount(node->listSize());
            scenario.waves = list.read(*node);
        }
        if (!scenario.waves.empty() && std::isnan(scenario.duration))
            scenario.duration = Scenario::untilWavesEnd;
        else if (std::isnan(scenario.duration))
            scenario.duration = Scenario().duration;
    }

    static void write(Json& root, const Scenario& scenario)
    {
        if (!scenario.waves.empty())
            root["waves"] = list.write(scenario.waves);
        if (scenario.endsWithWaves())
            root.erase("duration");
    }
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
    WavesField{},
    Field("wave_sheet", &Scenario::waveSheet,
          record<WaveSheetLink>(std::tuple(Field("file", &WaveSheetLink::file, shortText, Presence::Required),
                                           Field("pulled", &WaveSheetLink::pulled, longText)))),
    Field("script", &Scenario::script, ScriptCodec{}),
};

void checkWaveScript(const Script& script, const Scenario& scenario, const QString& wave)
{
    checkAims(script, scenario, wave + QStringLiteral(".script"));
    if (std::ranges::any_of(script, [](const ScriptEntry& entry) { return !entry.settings.empty(); }))
        throw Refusal(ScenarioFormat::tr(R"(a script in a wave cannot "set" values.)")).about(wave);
}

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
    checkWaves(scenario);
    checkAims(scenario.script, scenario, QStringLiteral("script"));
    for (std::size_t index = 0; index < scenario.ships.size(); ++index)
        if (const std::optional<Script>& script = scenario.ships[index].script)
            checkAims(*script, scenario, QStringLiteral("ships[%1].script").arg(index));
}

} // namespace

void checkWaveCount(std::size_t count)
{
    if (count > limits::waves)
        throw Refusal(
            ScenarioFormat::tr("there are %1 waves, and the limit is %2.").arg(count).arg(limits::waves));
}

void checkWaves(const Scenario& scenario)
{
    checkWaveCount(scenario.waves.size());
    std::size_t parts = 0;
    for (std::size_t index = 0; const Wave& wave : scenario.waves) {
        const QString name = QStringLiteral("waves[%1]").arg(index++);
        std::size_t ships = scenario.shipCount();
        for (const ShipSpec& group : wave.ships) {
            ships += group.count;
            if (group.script)
                checkWaveScript(*group.script, scenario, name);
        }
        parts += wave.parts.size();
        if (ships > limits::ships || scenario.targetCount() + wave.targetCount() > limits::targets ||
            parts > limits::parts)
            throw Refusal(
                ScenarioFormat::tr("this wave goes past the limit of %1 ships, %2 targets or %3 parts.")
                    .arg(limits::ships)
                    .arg(limits::targets)
                    .arg(limits::parts))
                .about(name);
    }
}

Scenario readScenario(JsonObject& root)
{
    Scenario scenario{.duration = std::numeric_limits<double>::quiet_NaN()}; // until the waves are known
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

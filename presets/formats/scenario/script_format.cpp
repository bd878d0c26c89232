#include "formats/scenario/script_format.h"

#include "formats/json/json_fields.h"
#include "formats/preset/parameter_values.h"
#include "formats/refusal.h"
#include "model/limits.h"

namespace driftlab {

namespace {

using namespace codec;

struct ScriptFormat {
    Q_DECLARE_TR_FUNCTIONS(ScriptFormat)
};

constexpr Vector<Vec2> thrust{limits::axis};

/// The target or the ship that an aim is on, under whichever of two keys is given.
struct EnemyField {
    void read(JsonObject& object, Aim& aim) const
    {
        const auto target = object.take(targetKey);
        const auto ship = object.take(shipKey);
        if (target && ship)
            ship->refuse(ScriptFormat::tr("an aim is on a target or on a ship. Keep one."));
        if (!target && !ship)
            return;
        aim.mode = target ? Aim::Mode::Target : Aim::Mode::Ship;
        aim.index = static_cast<std::uint32_t>((target ? *target : *ship).wholeNumber({0, limits::targets}));
    }

    void write(Json& object, const Aim& aim) const
    {
        if (aim.namesAnEnemy())
            object[aim.mode == Aim::Mode::Target ? targetKey : shipKey] = aim.index;
    }

    const char* targetKey;
    const char* shipKey;
};

/// A flag under each control's key: true presses its trigger, and false releases it.
struct TriggerFields {
    static void read(JsonObject& object, ScriptEntry& entry)
    {
        forEachControl([&](Trigger trigger, const Control& control) {
            if (const auto node = object.take(control.scriptKey))
                (node->flag() ? entry.pressed : entry.released) |= trigger;
        });
    }

    static void write(Json& object, const ScriptEntry& entry)
    {
        forEachControl([&](Trigger trigger, const Control& control) {
            if ((entry.pressed | entry.released).contains(trigger))
                object[control.scriptKey] = entry.pressed.contains(trigger);
        });
    }
};

struct TurnCodec {
    static constexpr auto words = std::to_array<Choice>({{"aim", ""}});

    static Turn read(const JsonNode& node)
    {
        if (node.json().is_string())
            return {.towardAim = node.choice(words) == 0};
        return {.axis = node.number(limits::axis)};
    }

    static Json write(Turn turn) { return turn.towardAim ? Json(words[0].keyword) : Json(turn.axis); }
};

struct AimCodec {
    static constexpr auto words = std::to_array<Choice>({{"lead", ""}, {"direct", ""}, {"heading", ""}});
    static constexpr std::array wordModes{Aim::Mode::Lead, Aim::Mode::Direct, Aim::Mode::Heading};
    static constexpr auto onEnemy = record<Aim>(std::tuple{
        EnemyField{"target", "ship"},
        Field("error", &Aim::angle, number(limits::angle)),
        Field("parallel", &Aim::isParallel, Flag{}),
    });

    static Aim read(const JsonNode& node)
    {
        if (node.json().is_string())
            return {.mode = wordModes[node.choice(words)]};
        if (!node.json().is_object())
            return Aim::at(node.number(limits::angle));
        const Aim aim = onEnemy.read(node);
        if (!aim.namesAnEnemy())
            node.refuse(ScriptFormat::tr(R"(the key "target" or "ship" is missing.)"));
        return aim;
    }

    static Json write(const Aim& aim)
    {
        if (aim.mode == Aim::Mode::Angle)
            return aim.angle;
        if (aim.namesAnEnemy())
            return onEnemy.write(aim);
        return words[std::ranges::find(wordModes, aim.mode) - wordModes.begin()].keyword;
    }
};

struct SettingsCodec {
    static std::vector<Setting> read(const JsonNode& node)
    {
        std::vector<Setting> settings;
        for (const auto& [text, value] : node.members(QStringLiteral(R"({ "ship.thrust": 200 })"))) {
            const Key key = readKey(text, node);
            if (key.spec().key == "world.tick_rate")
                node.refuse(
                    ScriptFormat::tr("world.tick_rate cannot change in mid-flight. Set it in the preset."));
            settings.push_back({key, readValue(key.spec(), node.member(key.text(), value))});
        }
        return settings;
    }

    static Json write(const std::vector<Setting>& settings)
    {
        Json object = Json::object();
        for (const auto& [key, value] : settings)
            object[key.text()] = valueJson(key.spec(), value);
        return object;
    }
};

void checkEntry(const JsonNode& node, const ScriptEntry& entry)
{
    const InputSeries& series = entry.series;
    if ((entry.thrust && !series.thrusts.empty()) || (entry.turn && !series.turns.empty()) ||
        (entry.aim && !series.aims.empty()))
        node.refuse(ScriptFormat::tr("an input is given both as one value and as a list. Keep one."));
    if (series.aim.namesAnEnemy() && series.aims.empty())
        node.refuse(ScriptFormat::tr(R"("lead_on" or "lead_on_ship" goes with a list of "aims".)"));
}

constexpr std::tuple seriesFields{
    Field("rate", &InputSeries::rate, number({0.001, 1000})),
    Field("thrusts", &InputSeries::thrusts, List(thrust)),
    Field("turns", &InputSeries::turns, List(number(limits::axis))),
    Field("aims", &InputSeries::aims, List(number(limits::angle))),
    Flattened(&InputSeries::aim,
              std::tuple{EnemyField{"lead_on", "lead_on_ship"}, Field("parallel", &Aim::isParallel, Flag{})}),
};

constexpr std::tuple entryFields{
    Field("at", &ScriptEntry::at, number(limits::time), Presence::Always),
    Field("thrust", &ScriptEntry::thrust, thrust),
    Field("turn", &ScriptEntry::turn, TurnCodec{}),
    Field("aim", &ScriptEntry::aim, AimCodec{}),
    TriggerFields{},
    Field("pilot", &ScriptEntry::autopilot, Keyword{pilotChoices}),
    Field("set", &ScriptEntry::settings, SettingsCodec{}),
    Flattened(&ScriptEntry::series, seriesFields),
};

constexpr List entries(record<ScriptEntry>(entryFields, checkEntry));

} // namespace

Script ScriptCodec::read(const JsonNode& node)
{
    Script script = entries.read(node);
    std::ranges::stable_sort(script, {}, &ScriptEntry::at);
    return script;
}

Json ScriptCodec::write(const Script& script)
{
    return entries.write(script);
}

void checkAims(const Script& script, const Scenario& scenario, const QString& name)
{
    const std::size_t targets = scenario.targetCount();
    const std::size_t ships = scenario.shipCount();
    for (std::size_t index = 0; const ScriptEntry& entry : script) {
        const auto check = [&](const Aim& aim, const char* targetKey, const char* shipKey) {
            const bool isShip = aim.mode == Aim::Mode::Ship;
            if (!aim.namesAnEnemy() || aim.index < (isShip ? ships : targets))
                return;
            const QString cause =
                isShip ? ScriptFormat::tr(
                             "there is no ship %1. They are numbered from 0, and the scenario has %2.")
                       : ScriptFormat::tr(
                             "there is no target %1. They are numbered from 0, and the scenario has %2.");
            throw Refusal(cause.arg(aim.index).arg(isShip ? ships : targets))
                .about(QStringLiteral("%1[%2].%3")
                           .arg(name)
                           .arg(index)
                           .arg(QLatin1String(isShip ? shipKey : targetKey)));
        };
        check(entry.aim.value_or(Aim{}), "aim.target", "aim.ship");
        check(entry.series.aim, "lead_on", "lead_on_ship");
        ++index;
    }
}

} // namespace driftlab

#include "cli/commands.h"

#include "cli/progress.h"
#include "formats/files.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/csv_file.h"
#include "replay/state_hash.h"

#include "cli/event_stream.h"
#include "model/limits.h"
#include "replay/snapshot.h"
#include "sim/spawns/waves.h"

namespace driftlab::cli {
namespace {

const std::vector<std::string> traceColumns{"time",    "x",          "y",     "vx",       "vy",      "speed",
                                            "heading", "aim",        "shots", "missiles", "targets", "hits",
                                            "kills",   "pair_tests", "hull",  "shield",   "energy"};

void addTraceRow(CsvFile& trace, const World& world, const PollingCost& cost)
{
    const Ship& own = world.ships[ownShip];
    const ShipMotion& ship = own.motion;
    const Totals totals = world.totals();
    const auto count = [](std::uint64_t value) { return static_cast<double>(value); };
    trace.addRow(std::array{
        world.clock.now(), ship.position.x, ship.position.y, ship.velocity.x, ship.velocity.y,
        glm::length(ship.velocity), ship.heading, ship.aim, count(world.shots.size()),
        count(world.missiles.size()), count(world.livingTargets), count(totals.hits), count(totals.kills),
        count(cost.pairTests), world.healthOf(own.body), world.shieldOf(own), world.energyOf(own)});
}

/// A count for each reason. Projectiles that are still in flight have none yet.
Json missesJson(const Tally& tally, std::initializer_list<WeaponKind> weapons)
{
    Json counts = Json::object();
    for (std::size_t index = 1; index < verdictChoices.size(); ++index) {
        std::uint64_t count = 0;
        for (const WeaponKind weapon : weapons)
            count += tally.count(weapon, static_cast<Verdict>(index));
        counts[verdictChoices[index].keyword] = count;
    }
    return counts;
}

Json shipsJson(const World& world)
{
    Json list = Json::array();
    for (const Ship& ship : world.ships) {
        const Life& life = world.lives[ship.body];
        const Totals totals = world.totalsOf(ship);
        list.push_back(
            {{"type", world.definitionOf(ship).id.text()},
             {"team", ship.team},
             {"alive", world.isAlive(ship)},
             {"died_at", world.isAlive(ship) || life.generation == 0 ? Json() : Json(life.endedAt)},
             {"hull", world.healthOf(ship.body)},
             {"shield", world.shieldOf(ship)},
             {"energy", world.energyOf(ship)},
             {"position", pointJson(ship.motion.position)},
             {"velocity", pointJson(ship.motion.velocity)},
             {"heading", ship.motion.heading},
             {"shots_fired", totals.shotsFired},
             {"missiles_fired", totals.missilesFired},
             {"hits", totals.hits},
             {"kills", totals.kills},
             {"damage_dealt", totals.damage}});
    }
    return list;
}

Json summaryOf(const Snapshot& end, std::uint64_t pairTests)
{
    const World& world = end.world();
    const Tally& tally = end.analyser.tally();
    const ShipMotion& ship = world.ships[ownShip].motion;
    const Totals totals = world.totals();
    return {{"ticks", world.clock.tick()},
            {"time", world.clock.now()},
            {"ship",
             {{"position", pointJson(ship.position)},
              {"velocity", pointJson(ship.velocity)},
              {"heading", ship.heading}}},
            {"shots_fired", totals.shotsFired},
            {"missiles_fired", totals.missilesFired},
            {"hits", totals.hits},
            {"kills", totals.kills},
            {"misses", missesJson(tally, {WeaponKind::Gun, WeaponKind::Missile})},
            {"gun_misses", missesJson(tally, {WeaponKind::Gun})},
            {"missile_misses", missesJson(tally, {WeaponKind::Missile})},
            {"barrage_shots", totals.barrageShots},
            {"shots_refused", world.refused.shots},
            {"missiles_refused", world.refused.missiles},
            {"ships_refused", world.refused.ships},
            {"targets_refused", world.refused.targets},
            {"pair_tests", pairTests},
            {"state_hash", QStringLiteral("%1").arg(stateHash(world), 16, 16, QChar(u'0')).toStdString()},
            {"ships", shipsJson(world)}};
}

QString cellOf(const Json& value)
{
    if (value.is_null())
        return QStringLiteral("-");
    if (value.is_array())
        return cell(Vec2(value[0].get<double>(), value[1].get<double>()));
    if (value.is_number_float())
        return cell(value.get<double>());
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

void addRows(std::vector<QStringList>& rows, const Json& object, const QString& prefix)
{
    for (const auto& [key, value] : object.items()) {
        const QString label = prefix + QString::fromStdString(key).replace(u'_', u' ');
        if (value.is_object() && key != "misses") // the table has them by weapon
            addRows(rows, value, label + u' ');
        else if (!value.is_object() && key != "ships" && (value != 0 || !prefix.contains(u"misses")))
            rows.push_back({label, cellOf(value)});
    }
}

std::vector<QStringList> shipsTable(const Json& ships)
{
    constexpr std::array columns{"type",        "team",           "died_at", "hull",  "shield",      "energy",
                                 "shots_fired", "missiles_fired", "hits",    "kills", "damage_dealt"};
    std::vector<QStringList> rows{{}, {QStringLiteral("ship")}};
    for (const char* column : columns)
        rows.back() += QString::fromLatin1(column).replace(u'_', u' ');
    for (int number = 0; const Json& ship : ships) {
        rows.push_back({QString::number(number++)});
        for (const char* column : columns)
            rows.back() += cellOf(ship[column]);
    }
    return rows;
}

} // namespace

ExitStatus RunCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const auto start = std::make_shared<const Scenario>(withCast(loaded.loadScenario(scenario), loaded.cast));
    const double duration =
        seconds ? parseNumber(QString::fromStdString(*seconds), limits::time, "--seconds") : start->duration;
    std::optional<CsvFile> traceFile;
    if (trace)
        traceFile.emplace(QString::fromStdString(*trace), traceColumns);

    Snapshot snapshot(Flight(loaded.preset.parameters, start, loaded.varied));
    const World& world = snapshot.world();
    const std::int64_t ticks = ticksIn(duration, world.clock);
    ThreadPool pool;
    Workspace workspace({&pool});
    EventStream stream(console);
    std::uint64_t pairTests = 0;
    const auto isOver = [&] { return world.clock.tick() >= ticks || (!seconds && hasEndedWithWaves(world)); };
    for (Progress progress(console); !isOver(); progress.show(world.clock.now() / duration)) {
        snapshot.step(workspace, snapshot.flight.scriptedInput());
        pairTests += workspace.cost.pairTests;
        if (events)
            for (const Event& event : workspace.events)
                stream.print(world, event);
        if (traceFile)
            addTraceRow(*traceFile, world, workspace.cost);
    }
    if (traceFile)
        traceFile->commit();

    Json summary = summaryOf(snapshot, pairTests);
    if (!start->waves.empty())
        summary["waves"] = {{"begun", world.waves.begun},
                            {"last_cleared", world.waves.clearedAt < infinity},
                            {"out_of_time", isWaveOutOfTime(world)}};
    if (!console.json) {
        std::vector<QStringList> rows;
        addRows(rows, summary, {});
        console.printTable(rows);
        if (world.ships.size() > 1)
            console.printTable(shipsTable(summary["ships"]));
    } else if (events) {
        stream.finishWith(summary);
    } else {
        console.print(summary);
    }
    return ExitStatus::Done;
}

} // namespace driftlab::cli

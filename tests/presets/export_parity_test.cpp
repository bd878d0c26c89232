#include "analysis/fit_scenario.h"
#include "control/targets/behaviours.h"
#include "export/exported_ship.h"
#include "formats/files.h"
#include "formats/text/wording.h"
#include "library/library.h"
#include "math/angles.h"
#include "support/checks.h"
#include "support/files/engines.h"
#include "support/scenes/fighting.h"
#include "support/suites.h"

#include <QFileInfo>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// What is flown in the core and in each engine.
struct ParityCase {
    QString name;
    Parameters parameters;
    Id ship = playerId;
    Id enemy;                        ///< if there is another ship
    bool shootsMissilesDown = false; ///< with each of its point defences
};

/// Half a minute that the core has flown, and what an engine needs in order to fly it too.
class RecordedFlight {
public:
    explicit RecordedFlight(const ParityCase& flown)
    {
        World world(flown.parameters,
                    shared(fitToShip(scenarioFor(flown), flown.parameters, flown.parameters.ships.front())));
        Workspace workspace;
        std::vector<bool> isTold(world.targets.size());
        while (world.clock.now() < 30) {
            for (Ship& ship : world.ships)
                ship.input = inputFor(world, ship);
            if (world.clock.tick() == 0)
                tellShips(world);
            spawnPhase(world, workspace);
            steerPhase(world, workspace);
            steerTargets(world, workspace);
            tellNewTargets(world, isTold);
            for (const Ship& ship : world.ships)
                tellInput(ship);
            ++m_untoldTicks;
            firePhase(world, workspace);
            movePhase(world, workspace);
            for (const Event& event : workspace.events)
                note(world, event);
            distance += glm::length(world.ships.front().motion.velocity) * world.clock.dt();
            if (world.clock.tick() % 25 == 0)
                notePlaces(world);
        }
        tellTicks();
    }

    QByteArray script;
    QStringList events; ///< tick, what and who
    std::vector<Vec3>
        places;          ///< every 25 ticks: each ship, its gauges, its oldest shot and its oldest missile
    std::set<Id> worked; ///< the weapons on ship 0's mounts that hit, and the abilities that it started
    std::set<std::uint32_t> sourcesThatShotDown;
    double distance = 0; ///< u that ship 0 flew

private:
    /// Waves that appear about the ship, some on its plane and some rising from below.
    static Scenario scenarioFor(const ParityCase& flown)
    {
        Scenario scenario{.shipType = flown.ship};
        for (int wave = 0; wave < 6; ++wave)
            scenario.swarms.push_back({{.position = {0, 0, wave % 2 * 300},
                                        .velocity = {0, 0, wave % 2 * -20},
                                        .health = 2 * flown.parameters.gun().damage,
                                        .relativeTo = Anchor::Ship,
                                        .appearsAt = 5.0 * wave},
                                       3,
                                       {.size = {700, 700, 0}, .speed = {5, 50}}});
        if (!flown.enemy.empty())
            scenario.ships.push_back(
                {.type = flown.enemy, .start = {.position = {500, 130}, .heading = 170}, .script = Script{}});
        return scenario;
    }

    static Input inputFor(const World& world, const Ship& ship)
    {
        const double time = world.clock.now() + 1.5 * ship.number;
        const auto second = static_cast<int>(time);
        const std::array<Aim, 4> aims{lead, lead, Aim::at(std::round(37 * time)), Aim{}};
        Input input{
            .thrust = {second % 4 < 2 ? 1 : -1, second / 3 % 3 - 1},
            .turn = {.axis = time - second < 0.6 ? second % 2 - 0.5 : 0, .towardAim = second % 5 != 0},
            .aim = aims[second / 2 % 4],
            .held = (second % 7 != 6 ? Trigger::Primary : TriggerSet()) |
                    (second % 3 != 2 ? Trigger::Secondary : TriggerSet()) |
                    (second % 5 < 2 ? Trigger::Ability1 : TriggerSet()) |
                    (second % 4 == 3 ? Trigger::Ability2 : TriggerSet())};
        if (second % 9 == 8)
            input.thrust = {0, 0};
        // Two ships stay within reach of each other.
        const Vec2 offset =
            world.ships[world.ships.size() - 1 - ship.number].motion.position - ship.motion.position;
        if (glm::length(offset) > 350) {
            const bool byNose = world.definitionOf(ship).ship.steering == Steering::Nose;
            input.thrust = byNose ? Vec2(0, 1) : glm::sign(offset);
            input.turn = {.towardAim = true};
            input.aim = Aim::at(std::round(angleOf(offset, 0)));
        }
        return input;
    }

    void tellTicks()
    {
        if (m_untoldTicks > 0)
            script += "ticks " + QByteArray::number(std::exchange(m_untoldTicks, 0)) + '\n';
    }

    void tell(const std::string& words, std::initializer_list<double> numbers)
    {
        tellTicks();
        script += words;
        for (const double number : numbers)
            script += ' ' + QByteArray::fromStdString(numberText(number));
        script += '\n';
    }

    void tellShips(const World& world)
    {
        for (const Ship& ship : world.ships) {
            const ShipStart start = ship.number == 0 ? ShipStart{} : world.scenario->ships.front().start;
            tell("ship " + world.definitionOf(ship).id.text(),
                 {1.0 * ship.body, 1.0 * ship.team, start.position.x, start.position.y, start.heading});
        }
    }

    void tellNewTargets(const World& world, std::vector<bool>& isTold)
    {
        for (std::uint32_t index = 0; index < isTold.size(); ++index) {
            const Body& body = world.bodies[index];
            if (body.alive && !isTold[index])
                tell("target " + std::to_string(index),
                     {body.position.x, body.position.y, body.position.z, body.velocity.x, body.velocity.y,
                      body.velocity.z, body.radius, world.fullHealthOf(index), world.rules().target.damage});
            isTold[index] = isTold[index] || body.alive;
        }
    }

    void tellInput(const Ship& ship)
    {
        const Input& input = ship.input;
        if (std::exchange(m_toldInputs[ship.number], input) == input)
            return;
        const auto flag = [](bool on) { return on ? 1.0 : 0.0; };
        tell("input " + std::to_string(ship.number),
             {input.thrust.x, input.thrust.y, input.turn.axis, flag(input.turn.towardAim),
              static_cast<double>(input.aim.mode), input.aim.angle,
              flag(input.held.contains(Trigger::Primary)), flag(input.held.contains(Trigger::Secondary)),
              flag(input.held.contains(Trigger::Ability1)), flag(input.held.contains(Trigger::Ability2))});
    }

    void note(const World& world, const Event& event)
    {
        const auto add = [&](const char* what, std::uint32_t who) {
            events += QString::asprintf("%d %s %u", static_cast<int>(world.clock.tick()) - 1, what, who);
        };
        if (event.type == EventType::Hit && event.target != noBody)
            add(world.weaponOf(event.source).group(), event.target);
        else if (event.type == EventType::Kill && event.source != noSource)
            add("kill", event.target);
        else if (event.type == EventType::ShotDown)
            add("shot_down", event.by);
        else if (event.type == EventType::Ability)
            add(world.parameters->effects[event.detail].id.text().c_str(), event.by);
        if (event.type == EventType::ShotDown)
            sourcesThatShotDown.insert(event.source);
        if (event.by != world.ships.front().body)
            return;
        if (event.type == EventType::Hit || event.type == EventType::Burn)
            worked.insert(world.weaponOf(world.sources[event.source].mount).id);
        else if (event.type == EventType::Ability)
            worked.insert(world.parameters->effects[event.detail].id);
    }

    void notePlaces(const World& world)
    {
        for (const Ship& ship : world.ships) {
            if (!world.isAlive(ship))
                continue;
            places.push_back(onPlane(ship.motion.position));
            places.emplace_back(world.healthOf(ship.body), world.shieldOf(ship), world.energyOf(ship));
            const auto isItsOwn = [&](std::uint32_t source) {
                return world.sources[source].ship == ship.number;
            };
            std::optional<std::size_t> oldest;
            const auto serials = world.shots.serials();
            for (std::size_t shot = 0; shot < serials.size(); ++shot)
                if (isItsOwn(world.shots.source(shot)) && (!oldest || serials[shot] < serials[*oldest]))
                    oldest = shot;
            if (oldest)
                places.push_back(onPlane(world.shots.position(*oldest)));
            const auto missile = std::ranges::find_if(world.missiles, isItsOwn, &Missile::source);
            if (missile != world.missiles.end())
                places.push_back(missile->position);
        }
    }

    std::array<std::optional<Input>, 2> m_toldInputs; ///< by ship
    int m_untoldTicks = 0;
};

/// Hz. GDScript takes nearly all of this test's time, tick by tick, so most flights have half the default
/// rate.
constexpr double usualTickRate = 50;

/// An engine has its own random numbers, and its own obstacles, collisions and bays.
Parameters asExported(Parameters parameters)
{
    if (parameters.rules.world.tickRate == WorldParameters().tickRate)
        parameters.rules.world.tickRate = usualTickRate;
    parameters.obstacles.clear();
    parameters.rules.world.shipsCollide = false;
    for (ShipDefinition& ship : parameters.ships)
        std::erase_if(ship.mounts,
                      [&](const Mount& mount) { return parameters.weaponOf(mount).kind == WeaponKind::Bay; });
    for (WeaponDefinition& weapon : parameters.weapons)
        weapon.gun.spread = 0;
    return parameters;
}

/// Ship 0 has the mounts. Its enemy is larger than a target, outlasts the flight, and launches pairs of
/// missiles.
Roster againstAMissileBoat(std::vector<Mount> mounts)
{
    return Roster()
        .set("world.tick_rate", usualTickRate)
        .set("ship.hull", 1000)
        .set("lock_on.radius", 600)
        .set("missile.launch", Launch::Auto)
        .set("missile.guidance", Guidance::Pursuit)
        .set("missile.interval", 0.9)
        .set("missile.speed", 260)
        .set("missile.radius", 3)
        .set("missile.health", 2)
        .set("seeker:missile.guidance", Guidance::Lead)
        .set("seeker:missile.turn_rate", 500)
        .set("seeker:missile.interval", 0.7)
        .set("seeker:missile.lifetime", 2)
        .set("lance:beam.range", 200)
        .set("foe:ship.hull", 1000)
        .set("foe:ship.radius", 25)
        .set("foe:lock_on.radius", 2000)
        .mount(std::move(mounts))
        .mount({{topLevelMissile, {0, 20}, 40}, {topLevelMissile, {5, -30}, -70}}, "foe");
}

std::vector<ParityCase> automaticMountCases()
{
    std::vector<ParityCase> cases;
    const auto defence = [](std::uint32_t weapon, double left, double turnRate = 0) {
        return Mount{
            .weapon = weapon, .position = {0, left}, .turnRate = turnRate, .trigger = Trigger::PointDefence};
    };
    cases.push_back({"guns and a beam share out missiles",
                     againstAMissileBoat(
                         {defence(topLevelGun, 9, 400), defence(Roster::lance, 0), defence(topLevelGun, -7)}),
                     playerId, "foe", true});
    cases.push_back({"interceptors",
                     againstAMissileBoat({defence(Roster::seeker, 9), defence(Roster::seeker, -7)}), playerId,
                     "foe", true});
    for (int index = 0; const Choice& choice : findParameter("mounts.prefers")->choices) {
        const auto preference = static_cast<Preference>(index++);
        std::vector<Mount> mounts;
        for (const std::uint32_t weapon : {topLevelGun, Roster::lance, Roster::seeker})
            mounts.push_back(
                {.weapon = weapon, .position = {0, 60}, .trigger = Trigger::Auto, .prefers = preference});
        cases.push_back(
            {QString("mounts that prefer ") + choice.keyword, againstAMissileBoat(mounts), playerId, "foe"});
    }
    return cases;
}

std::vector<ParityCase> shippedCases()
{
    std::vector<ParityCase> cases;
    for (const QString& path : shippedFiles(FileKind::Preset)) {
        Parameters parameters = asExported(loadPreset(path).parameters);
        const auto& ships = parameters.ships;
        for (std::size_t ship = 1; ship < ships.size(); ++ship)
            cases.push_back({QString::fromStdString(ships[ship].name), parameters, ships[ship].id,
                             ships[1 + ship % (ships.size() - 1)].id});
        if (parameters.missile().launch == Launch::Off)
            parameters.missile().launch = Launch::Auto;
        cases.push_back({QFileInfo(path).baseName(), parameters});
    }
    return cases;
}

std::vector<ParityCase> rareCases()
{
    std::vector<ParityCase> cases;
    for (int law = 0; const Choice& choice : findParameter("missile.guidance")->choices)
        cases.push_back({QString(choice.keyword) + " guidance",
                         Values{.missile = {.launch = Launch::Auto, .guidance = static_cast<Guidance>(law++)},
                                .world = {.tickRate = usualTickRate}}});
    cases.push_back({"the default rate", Values{.missile = {.launch = Launch::Auto}}});

    Parameters rare = Values{
        .ship = {.limitDiagonal = true, .inputRamp = 0.3, .drag = 0.2, .dragWhen = DragWhen::Thrusting},
        .gun = {.fireRate = 10, .recoil = 3, .pellets = 6, .fan = 360},
        .lockOn = {.offset = 60, .time = 0.2, .maxLocks = 2},
        .missile = {.launch = Launch::Manual,
                    .needsLock = false,
                    .inheritVelocity = 0.5,
                    .spinUp = 0.3,
                    .guidance = Guidance::Lead,
                    .hitRule = HitRule::Step},
        .world = {.tickRate = 60, .collision = Collision::Point, .arena = ArenaKind::Walls, .width = 900},
        .polling = {.cellSize = 5}};
    cases.push_back({"what no shipped preset has", rare});

    Parameters wrapped = asExported(loadPreset(":/library/presets/skirmish.json").parameters);
    wrapped.rules.world = {.tickRate = usualTickRate,
                           .arena = ArenaKind::Wrap,
                           .width = 1100,
                           .height = 800,
                           .armourRule = ArmourRule::Percent};
    wrapped.rules.target.damage = 4;
    cases.push_back({"a fight across the seam, among mines", wrapped, "bulwark", "archer"});
    return cases;
}

/// The first ship of each is exported, and the scripts read the second from the preset, bases and all.
std::vector<ParityCase> mechanicsCases()
{
    const Parameters parameters = asExported(loadPreset(engineSources + "mechanics.json").parameters);
    return {{"parts and abilities", parameters, "veteran", "lurker"},
            {"statuses, to the death", parameters, "spitter", "brittle"},
            {"mines and fragments", parameters, "sapper", "sweeper"}};
}

/// The exported keys that came with effects.
std::vector<std::string_view> newRows()
{
    std::vector<std::string_view> rows;
    for (const ParameterGroup& group : exportedGroups()) {
        for (const ParameterSpec& spec : exportedRows(group))
            if (spec.since == 3)
                rows.push_back(spec.key);
        for (const ReferenceSpec& reference : exportedReferences(group))
            rows.push_back(reference.key);
    }
    return rows;
}

/// Puts that key of every definition back to its default, and takes it out of every effect.
void switchOffEverywhere(std::string_view row, Parameters& parameters)
{
    for (const Key& key : allKeys(parameters))
        if ((key.spec().modified != nullptr ? key.spec().modified->key : key.spec().key) == row)
            key.set(parameters, key.spec().defaultValue());
    for (WeaponDefinition& weapon : parameters.weapons)
        for (const ReferenceSpec& reference : referencesOf(weapon))
            if (reference.key == row)
                (weapon.*reference.member).reset();
}

std::vector<std::vector<Vec3>> placesOfMechanicsWithout(std::string_view row)
{
    std::vector<std::vector<Vec3>> places;
    for (ParityCase& flown : mechanicsCases()) {
        switchOffEverywhere(row, flown.parameters);
        places.push_back(RecordedFlight(flown).places);
    }
    return places;
}

const std::array caseGroups{std::pair("automatic mounts", &automaticMountCases),
                            std::pair("shipped presets", &shippedCases), std::pair("rare values", &rareCases),
                            std::pair("mechanics", &mechanicsCases)};

/// What each flight printed. A Godot takes long to start, so it flies them all in one run.
QStringList flyInEngine(std::span<const ParityCase> cases, std::span<const RecordedFlight> flights,
                        Engine engine)
{
    const Scratch shared;
    QStringList outputs;
    QByteArray folders;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Scratch own;
        const Scratch& scratch = engine == Engine::Unity ? own : shared;
        const QString folder = engine == Engine::Unity ? QString(".") : QString::number(index);
        exportPreset({.parameters = cases[index].parameters}, {engine, cases[index].ship},
                     scratch.filePath(folder));
        scratch.write(folder + "/flight.txt", flights[index].script);
        folders += folder.toLatin1() + '\n';
        if (engine == Engine::Unity)
            outputs += runWithExport("Fly", engine, scratch);
    }
    if (engine == Engine::Unity)
        return outputs;
    exportPreset({}, {engine}, shared.path());
    shared.write("flights.txt", folders);
    const QString output = runWithExport("Fly", engine, shared);
    if (!output.endsWith("done\n"))
        return {output};
    for (const QString& flight : output.split("landed\n"))
        outputs += flight + "done\n";
    return outputs;
}

} // namespace

class ExportParityTest : public QObject {
    Q_OBJECT

    static void compare(const ParityCase& flown, const RecordedFlight& flight, const QString& output)
    {
        const Parameters& parameters = flown.parameters;
        for (const Mount& mount : parameters.ships[parameters.findShip(flown.ship).value_or(0)].mounts)
            QVERIFY2(flight.worked.contains(parameters.idOf(mount)), parameters.idOf(mount).text().c_str());
        if (flown.shootsMissilesDown)
            QCOMPARE(flight.sourcesThatShotDown.size(), parameters.player().mounts.size());

        QVERIFY2(output.endsWith("done\n"), qPrintable(output.right(1500)));
        QStringList events;
        for (const QStringList& words : linesOf(output, "event"))
            events += words.join(u' ');
        for (qsizetype event = 0; event < std::max(events.size(), flight.events.size()); ++event)
            QCOMPARE(events.value(event), flight.events.value(event));

        const QList<QStringList> places = linesOf(output, "at");
        QCOMPARE(places.size(), std::ssize(flight.places));
        double worst = 0;
        for (std::size_t place = 0; const QStringList& words : places)
            worst = std::max(
                worst, glm::distance(Vec3(words[0].toDouble(), words[1].toDouble(), words[2].toDouble()),
                                     flight.places[place++]));
        qInfo("%lld events; at worst %.1e of the distance flown", events.size(), worst / flight.distance);
        QCOMPARE_LE(worst, 1e-10 * flight.distance); // one 32-bit float on the way costs 1e-8 or more
    }

private slots:
    void eachPreferenceFliesAnotherFlight()
    {
        std::set<QStringList> flights;
        const std::vector<ParityCase> cases = automaticMountCases();
        for (const ParityCase& flown : cases)
            flights.insert(RecordedFlight(flown).events);
        QCOMPARE(flights.size(), cases.size());
    }

    /// Or else an export that ignored one would pass.
    void eachNewKeyChangesAFlightOfTheMechanics()
    {
        const auto asTheyAre = placesOfMechanicsWithout({});
        QStringList idle;
        for (const std::string_view row : newRows())
            if (placesOfMechanicsWithout(row) == asTheyAre)
                idle += QString::fromLatin1(QByteArrayView(row));
        QCOMPARE(idle.join(u' '), "");
    }

    void theExportFliesAsTheCoreDoes_data()
    {
        QTest::addColumn<int>("group");
        QTest::addColumn<int>("engineIndex");
        for (int group = 0; group < std::ssize(caseGroups); ++group)
            for (int engine = 0; const Choice& choice : engineChoices)
                QTest::addRow("%s for %s", caseGroups[group].first, choice.label) << group << engine++;
    }

    void theExportFliesAsTheCoreDoes()
    {
        QFETCH(int, group);
        QFETCH(int, engineIndex);
        const auto engine = static_cast<Engine>(engineIndex);
        SKIP_WITHOUT(engine);
        const std::vector<ParityCase> cases = caseGroups[group].second();
        const std::vector<RecordedFlight> flights(cases.begin(), cases.end());
        const QStringList outputs = flyInEngine(cases, flights, engine);
        for (qsizetype index = 0; index < std::ssize(cases); ++index) {
            qInfo("%s", qPrintable(cases[index].name));
            compare(cases[index], flights[index], outputs.value(index));
        }
    }
};

TEST_SUITE(ExportParityTest)
#include "export_parity_test.moc"

#include "library/library.h"
#include "live/stepper.h"
#include "model/editing/built_ins.h"
#include "model/scenario/cast.h"
#include "support/checks.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

#include <QDir>

#include <set>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Parameters preset(const QString& name)
{
    return loadPreset(":/library/presets/" + name + ".json").parameters;
}

Scenario scenario(const QString& name)
{
    return loadScenario(":/library/scenarios/" + name + ".json");
}

/// With the ship that the window would give the player.
Scenario castFor(const Parameters& preset, Scenario scenario)
{
    return withCast(std::move(scenario), {firstShipInUse(preset).id});
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void noScenarioStaysEmpty()
    {
        // Flown by its script, as the window does before a key is pressed.
        const Parameters ships = preset("skirmish");
        for (const QString& path : QDir(":/library/scenarios").entryList()) {
            Scenario shipped = scenario(QFileInfo(path).baseName());
            shipped.barrages.clear(); // which would only make this slow
            Stepper stepper(ships, shared(shipped));
            double emptySeconds = 0;
            const double step = stepper.world().clock.dt();
            for (int tick = 0; tick * step < 60; ++tick) {
                stepper.fly();
                const bool isEmpty = std::ranges::none_of(stepper.world().bodies, [](const Body& body) {
                    return body.alive && body.team != homeTeam;
                });
                emptySeconds = isEmpty ? emptySeconds + step : 0;
                QVERIFY2(emptySeconds < 4, qPrintable(path));
            }
        }
    }

    void everyParameterIsDescribedAndItsDefaultIsOnItsSlider()
    {
        std::size_t grouped = 0;
        for (const ParameterGroup& group : parameterGroups()) {
            for (const ParameterSpec& spec : group.members()) {
                QCOMPARE(spec.index(), grouped++);
                QVERIFY(QString(spec.help).endsWith('.') && spec.accepts(spec.defaultValue()));
                QVERIFY(spec.valid.contains(spec.slider.low) && spec.valid.contains(spec.slider.high));
                QVERIFY(!spec.isNumeric() || spec.zeroLabel != nullptr ||
                        spec.slider.contains(spec.defaultValue()));
            }
        }
        QCOMPARE(grouped, parameterTable().size());
    }

    void theFirstPresetIsTheDefaults()
    {
        const Preset first = loadPreset(shippedFiles(FileKind::Preset).at(0));
        QCOMPARE(first.name, "Classic drift");
        QVERIFY(first.parameters == Parameters{});
    }

    void everyPresetFliesDifferentlyAndHitsSomething()
    {
        std::set<long> distances;
        QStringList paths = shippedFiles(FileKind::Preset);
        paths.removeIf([](const QString& path) { // a roster of named ships has no Player to fly
            return isUnusedBuiltIn(loadPreset(path).parameters, DefinitionKind::Ship, 0);
        });
        for (const QString& path : paths) {
            const Parameters parameters = loadPreset(path).parameters;
            const ShipMotion ship =
                fly(parameters, {.duration = 2, .script = {{.thrust = Vec2(0, 1)}}}).ship();
            distances.insert(std::lround(glm::length(ship.position) / 20));
            QVERIFY2(fly(parameters, scenario("crossing")).world.totals().hits > 3, qPrintable(path));
        }
        QCOMPARE(std::ssize(distances), paths.size());
        QVERIFY(paths.size() >= 5);
    }

    void everyScenarioHasEnemiesAndNotes()
    {
        const QStringList paths = shippedFiles(FileKind::Scenario);
        QVERIFY(paths.size() >= 4);
        for (const QString& path : paths) {
            const Scenario shipped = loadScenario(path);
            QVERIFY2(shipped.targetCount() + shipped.ships.size() + shipped.waves.size() > 0 &&
                         !shipped.notes.empty(),
                     qPrintable(path));
        }
    }

    void inHarrierItIsSteeringThatKills()
    {
        Scenario waves = scenario("harrier");
        const Totals steered = fly(preset("harrier"), waves).world.totals();
        QCOMPARE(steered.shotsFired, 0U);
        QVERIFY(steered.kills >= 30);
        waves.script.clear();
        QVERIFY(fly(preset("harrier"), waves).world.totals().kills < steered.kills / 3);
    }

    void theGuidanceLawsDiffer()
    {
        const Outcome outcome = fly({}, scenario("guidance-laws"));
        QCOMPARE(outcome.targetsOf(EventType::Hit), (Indices{0, 1, 2, 3}));
        const Events hits = outcome.of(EventType::Hit);
        for (std::size_t a = 0; a < hits.size(); ++a)
            for (std::size_t b = 0; b < a; ++b)
                QVERIFY(glm::distance(hits[a].position, hits[b].position) > 30);
    }

    void skirmishUsesEveryMechanic()
    {
        const Parameters skirmish = preset("skirmish");
        QCOMPARE(skirmish.ships.size(), 7U); // with the player
        std::set<std::string_view> used;
        for (const Key& key : allKeys(skirmish))
            if (key.get(skirmish) != key.spec().defaultValue())
                used.insert(key.spec().scope() == Scope::Weapon ? key.spec().name() : key.spec().key);
        for (const ParameterSpec& spec : parameterTable())
            if (spec.since == 2 && spec.scope() != Scope::Rules && spec.group() != "pilot")
                QVERIFY2(used.contains(spec.scope() == Scope::Weapon ? spec.name() : spec.key),
                         std::string(spec.key).c_str());
    }

    void gravityWellsPilotsUseEverySignatureMove()
    {
        const Parameters roster = preset("gravity-well");
        std::set<EventType> seen;
        for (const char* opponent : {"hive", "wraith", "bull", "sower", "warden"})
            for (const Event& event : fly(roster, withCast(scenario("duel"), {"warden", opponent})).events)
                seen.insert(event.type);
        for (const EventType type :
             {EventType::Ability, EventType::Status, EventType::Split, EventType::Deploy, EventType::Ram})
            QVERIFY2(seen.contains(type), QByteArray::number(static_cast<int>(type)));
    }

    void everyShipOfSkirmishUsesEveryWeaponInADuel()
    {
        const Parameters skirmish = preset("skirmish");
        for (const ShipDefinition& ship : skirmish.ships) {
            std::set<std::uint32_t> idle;
            std::ranges::transform(ship.mounts, std::inserter(idle, idle.end()), &Mount::weapon);
            idle.erase(topLevelMissile);
            for (const char* opponent : {"corvette", "kestrel", "archer"}) {
                const World world = fly(skirmish, withCast(scenario("duel"), {ship.id, opponent})).world;
                for (const Source& source : world.sourcesOf(world.ships[0]))
                    if (source.hits > 0 || source.damage > 0)
                        idle.erase(source.weapon);
            }
            QVERIFY2(idle.empty(), ship.id.text().c_str());
        }
    }

    void everyPresetFightsInEveryShippedFight()
    {
        for (const QString& path : shippedFiles(FileKind::Preset))
            for (const Parameters ships = loadPreset(path).parameters;
                 const char* name : {"duel", "two-wings", "waves"})
                QVERIFY2(!fly(ships, castFor(ships, scenario(name))).of(EventType::Kill).empty(),
                         qPrintable(path + name));
    }

    void inAsteroidsRocksKillAShipThatDoesNothing()
    {
        Scenario rocks = scenario("rocks");
        const Outcome flown = fly(preset("asteroids"), rocks);
        QCOMPARE_GT(flown.world.totals().kills, 20U);
        QCOMPARE_GT(flown.of(EventType::Split).size(), 5U);
        rocks.autopilot = false;
        rocks.duration = 600;
        QCOMPARE(fly(preset("asteroids"), rocks).of(EventType::Ram).size(), 3U);
    }

    void bulletHellIsAtFullSize()
    {
        const World world({}, shared(scenario("bullet-hell")));
        QCOMPARE(world.shots.size(), 100'000U);
        QCOMPARE(world.livingTargets, 10'000U);
    }
};

TEST_SUITE(LibraryTest)
#include "library_test.moc"

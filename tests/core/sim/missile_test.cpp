#include "math/angles.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr MissileParameters automatic{.launch = Launch::Auto};
constexpr MissileParameters single{.launch = Launch::Auto, .interval = 100};

Outcome engage(const std::vector<TargetSpec>& targets, double seconds, const MissileParameters& missile,
               const LockOnParameters& lockOn = {})
{
    return fly(Values{.lockOn = lockOn, .missile = missile}, {.duration = seconds, .targets = targets});
}

/// When one missile, of speed 500, hits.
double chase(const TargetSpec& target, Guidance guidance, double turnRate = 180)
{
    const MissileParameters missile{
        .launch = Launch::Auto, .interval = 100, .speed = 500, .guidance = guidance, .turnRate = turnRate};
    return engage({target}, 10, missile, {.radius = 5000}).timeOf(EventType::Hit);
}

bool isFinite(Vec3 v)
{
    return std::isfinite(v.x + v.y + v.z);
}

bool isSound(const World& world)
{
    const ShipMotion& ship = world.ships.front().motion;
    const ShotPool& shots = world.shots;
    bool sound = isFinite({ship.position, ship.heading}) && isFinite({ship.velocity, ship.aim});
    for (std::size_t shot = 0; shot < shots.size(); ++shot)
        sound = sound && isFinite(onPlane(shots.position(shot)));
    for (const Body& body : world.bodies)
        sound = sound && isFinite(body.position);
    for (const Missile& missile : world.missiles)
        sound = sound && isFinite(missile.position) && std::abs(glm::length(missile.direction) - 1) < 1e-9;
    return sound;
}

} // namespace

class MissileTest : public QObject {
    Q_OBJECT

private slots:
    void noLockNoMissile()
    {
        QCOMPARE(engage({{{500, 0, 0}}}, 10, automatic).world.totals().missilesFired, 0U);
        QVERIFY(engage({{{50, 0, 0}}}, 1, {}).events.empty());
    }

    void lockOnGoesByScreenPosition()
    {
        QCOMPARE(engage({{{300, 0, 0}}, {{300, 0, 1200}}}, 0.1, automatic).targetsOf(EventType::Lock),
                 Indices{1});
    }

    void nothingLocksBehindTheCameraOrOutOfRange()
    {
        QVERIFY(engage({{{10, 10, -1200}}, {{0, 0, -600}}}, 10, automatic).events.empty());
        QVERIFY(engage({{{0, 0, 501}}}, 10, automatic, {.range = 500}).events.empty());
    }

    void missilesFlyIn3D()
    {
        COMPARE_NEAR(engage({{{0, 0, 811}}}, 10, single).timeOf(EventType::Hit), 2);
        COMPARE_NEAR(engage({{{90, 120, 200}}}, 10, single).timeOf(EventType::Hit), 0.5975);
    }

    void aLockTakesItsTime()
    {
        const Outcome outcome = engage({{{100, 0, 0}}}, 1, automatic, {.time = 0.75});
        COMPARE_NEAR(outcome.timeOf(EventType::Lock), 0.75);
        COMPARE_NEAR(outcome.timeOf(EventType::Launch), 0.75);
    }

    void waitingBanksNoMissiles()
    {
        const Outcome outcome =
            engage({{.position = {520.5, 0, 0}, .velocity = {-100, 0, 0}, .health = 99}}, 5, automatic);
        QCOMPARE(outcome.world.totals().missilesFired, 2U);
        COMPARE_NEAR(outcome.timeOf(EventType::Launch, 0), 4.01);
        COMPARE_NEAR(outcome.timeOf(EventType::Launch, 1), 4.51);
    }

    void freeSlotsGoToTheNearestAndHeldOnesStay()
    {
        QCOMPARE(engage({{{110, 0, 0}}, {{0, 90, 0}}}, 0.05, automatic, {.maxLocks = 1})
                     .targetsOf(EventType::Lock),
                 Indices{1});
        const Outcome outcome = engage({{{100, 0, 0}}, {.position = {10, 0, 0}, .appearsAt = 0.5}}, 1,
                                       {.launch = Launch::Manual}, {.maxLocks = 1});
        QCOMPARE(outcome.targetsOf(EventType::Lock), Indices{0});
    }

    void theCircleSitsAlongTheAim()
    {
        const Scenario scenario{
            .duration = 0.05, .targets = {{{50, 0, 0}}, {{0, 350, 0}}}, .script = {{.aim = Aim::at(90)}}};
        QCOMPARE(
            fly(Values{.lockOn = {.offset = 300}, .missile = automatic}, scenario).targetsOf(EventType::Lock),
            Indices{1});
    }

    void aManualLaunchEndsWhenTheTargetLeaves()
    {
        const Scenario scenario{.duration = 2,
                                .targets = {{.position = {50.5, 0, 0}, .velocity = {100, 0, 0}, .health = 9}},
                                .script = {{.at = 0.3, .pressed = Trigger::Secondary}}};
        const Outcome outcome = fly(Values{.missile = {.launch = Launch::Manual}}, scenario);
        QCOMPARE(outcome.world.totals().missilesFired, 1U);
        COMPARE_NEAR(outcome.timeOf(EventType::Launch), 0.3);
        COMPARE_NEAR(outcome.timeOf(EventType::Unlock), 0.7);
    }

    void aMissileSpinsUp()
    {
        COMPARE_NEAR(engage({{{0, 0, 613}}}, 10, {.launch = Launch::Auto, .interval = 100, .spinUp = 1})
                         .timeOf(EventType::Hit),
                     2);
    }

    void missilesAreSharedOut()
    {
        const Outcome outcome = engage({{{0, 0, 900}}, {{50, 0, 900}}, {{0, 50, 900}}}, 0.35,
                                       {.launch = Launch::Auto, .interval = 0.1});
        QCOMPARE(outcome.targetsOf(EventType::Launch), (Indices{0, 1, 2, 0}));
    }

    void missilesOfADeadTargetHitNothingElse()
    {
        const Totals totals = engage({{{0, 0, 400}}, {{0, 0, 800}}}, 10,
                                     {.launch = Launch::Auto, .interval = 0.2}, {.range = 500})
                                  .world.totals();
        QCOMPARE(totals.missilesFired, 5U);
        QCOMPARE(totals.hits, 1U);
        QCOMPARE(totals.kills, 1U);
    }

    void anUnlockedMissileCarriesTheShipsVelocityIntoWhateverItMeets()
    {
        const Parameters parameters = Values{
            .missile = {.launch = Launch::Auto, .needsLock = false, .inheritVelocity = 0.5, .interval = 100}};
        const Outcome outcome =
            fly(parameters, {.ship = {.velocity = {200, 0}}, .targets = {{{900, 0, 0}}, {{511, 0, 0}}}});
        QCOMPARE(outcome.targetsOf(EventType::Hit), Indices{1});
        COMPARE_NEAR(outcome.timeOf(EventType::Hit), 1);
    }

    void purePursuitMatchesItsClosedForm()
    {
        const Parameters parameters =
            Values{.lockOn = {.radius = 5000},
                   .missile = {.launch = Launch::Auto, .interval = 100, .speed = 500, .radius = 0},
                   .world = {.tickRate = 1000}};
        const Outcome outcome =
            fly(parameters, {.duration = 4, .targets = {{{1000, 0, 0}, {0, 300, 0}, 0.5}}});
        COMPARE_WITHIN(outcome.timeOf(EventType::Hit), 1000.0 * 500 / (500 * 500 - 300 * 300), 0.006);
    }

    void leadAndProportionalGuidanceCutTheCorner()
    {
        const TargetSpec crossing{{1000, 0, 0}, {0, 300, 0}};
        COMPARE_WITHIN(chase(crossing, Guidance::Lead, 36'000), 2.4725, 0.001);
        COMPARE_WITHIN(chase(crossing, Guidance::Proportional), 2.61, 0.04);
        QVERIFY(chase(crossing, Guidance::Pursuit) > 3);
    }

    void bothHitRulesCatchTheirTarget()
    {
        COMPARE_NEAR(chase({{1012, 0, 0}, {-1000, 0, 0}, 0}, Guidance::Direct), 0.674);
        const MissileParameters step{.launch = Launch::Auto, .interval = 100, .hitRule = HitRule::Step};
        COMPARE_NEAR(engage({{{402, 0, 0}}}, 10, step, {.radius = 5000}).timeOf(EventType::Hit), 1);
    }

    void aSlowTurnCirclesANearTargetAndReachesAFarOne()
    {
        QVERIFY(std::isnan(chase({{0, 150, 0}}, Guidance::Pursuit)));
        COMPARE_WITHIN(chase({{0, 400, 0}}, Guidance::Pursuit), 1.07, 0.02);
    }

    void aTurnToExactlyBehindStartsCounterClockwise()
    {
        for (const double heading : {0.0, 37.0, 90.0, 180.0, -135.0}) {
            const Vec3 ahead = onPlane(directionOf(heading));
            COMPARE_NEAR(planar(turnToward(ahead, ahead * -300.0, 10 * radiansPerDegree)),
                         directionOf(heading + 10));
        }
    }

    void aShotBeatsAMissileInATie()
    {
        const Outcome outcome =
            fly(Values{.missile = automatic}, {.duration = 0.01, .targets = {{}}, .script = oneShot()});
        QCOMPARE(outcome.of(EventType::Hit).size(), 1U);
        QCOMPARE(outcome.world.weaponOf(outcome.of(EventType::Hit).at(0).source).kind, WeaponKind::Gun);
    }

    void noGeometryOrTuningMakesANaN()
    {
        QVERIFY(holdsFor(400, [] {
            Parameters parameters = anyParameters();
            parameters.gun().fireRate = std::min(parameters.gun().fireRate, 200.0);
            parameters.gun().pellets = std::min(parameters.gun().pellets, 5); // or one case takes minutes
            parameters.missile().interval = std::max(parameters.missile().interval, 0.01);
            Scenario scenario = anyScenario(anyMagnitude(1e-3, 1e9), anyMagnitude(1e-3, 1e7));
            scenario.duration = 20 / parameters.rules.world.tickRate;
            const Outcome outcome = fly(parameters, scenario);
            return isSound(outcome.world) && std::ranges::is_sorted(outcome.events, {}, &Event::time);
        }));
    }

    void noMissileFollowsARespawnedTarget()
    {
        int orphansSeen = 0;
        QVERIFY(holdsFor(60, [&orphansSeen] {
            const Parameters parameters =
                Values{.lockOn = {.radius = 5000},
                       .missile = {.launch = Launch::Auto,
                                   .interval = 0.05,
                                   .guidance = static_cast<Guidance>(anyInteger(0, 3)),
                                   .turnRate = 2000}};
            Flight flight(parameters, shared({.targets = {{.position = {anyPoint(200), anyNumber(50, 200)},
                                                           .velocity = {anyPoint(50), 0},
                                                           .respawnAfter = anyNumber(0, 0.05)}}}));
            Workspace workspace;
            for (int tick = 0; tick < 200; ++tick) {
                const World before = flight.world();
                flight.step(workspace);
                const auto& after = flight.world().missiles;
                for (const Missile& missile : before.missiles) {
                    if (missile.target.generation == before.lives[0].generation)
                        continue;
                    ++orphansSeen; // it must neither turn nor be spent
                    const auto now = std::ranges::find(after, missile.serial, &Missile::serial);
                    if (now == after.end() || now->direction != missile.direction)
                        return false;
                }
            }
            return true;
        }));
        QVERIFY(orphansSeen > 1000);
    }
};

TEST_SUITE(MissileTest)
#include "missile_test.moc"

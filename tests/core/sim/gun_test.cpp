#include "math/angles.h"
#include "model/limits.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Outcome shootAt(const std::vector<TargetSpec>& targets, const Parameters& parameters = {},
                Aim aim = Aim::at(0), ShipStart ship = {})
{
    return fly(parameters, {.duration = 2, .ship = ship, .targets = targets, .script = oneShot(aim)});
}

double hitTime(const Outcome& outcome)
{
    return outcome.timeOf(EventType::Hit);
}

const std::vector<TargetSpec> pebble{{.position = {102.5, 0, 0}, .radius = 1}};

} // namespace

class GunTest : public QObject {
    Q_OBJECT

private slots:
    void recoilDependsOnMassAndRespectsTheLimit()
    {
        COMPARE_NEAR(shootAt({}, Values{.ship = {.mass = 4}, .gun = {.recoil = 20}}).ship().velocity.x, -5);
        COMPARE_NEAR(shootAt({}, Values{.gun = {.recoil = 1e6}}).ship().velocity.x, -200);
    }

    void tenTenthsOfDamageKill()
    {
        const Scenario scenario{
            .duration = 5, .targets = {{.position = {100, 0, 0}}}, .script = {{.pressed = Trigger::Primary}}};
        const Totals totals = fly(Values{.gun = {.damage = 0.1}}, scenario).world.totals();
        QCOMPARE(totals.hits, 10U);
        QCOMPARE(totals.kills, 1U);
    }

    void aReloadOfATenthNeverSlips()
    {
        const Outcome outcome =
            fly(Values{.gun = {.fireRate = 10}}, {.duration = 60, .script = {{.pressed = Trigger::Primary}}});
        const Events shots = outcome.of(EventType::Shot);
        QCOMPARE(shots.size(), 600U);
        for (double index = 0; const Event& shot : shots)
            COMPARE_NEAR(shot.time, index++ / 10);
    }

    void theFireRateHoldsAtAnyTickRate()
    {
        for (const double rate : {30.0, 50.0, 60.0, 100.0, 144.0, 1000.0})
            QCOMPARE(fly(Values{.gun = {.fireRate = 20}, .world = {.tickRate = rate}},
                         {.script = {{.pressed = Trigger::Primary}}})
                         .world.totals()
                         .shotsFired,
                     200U);
    }

    void aNoseGunWaitsForTheTurn()
    {
        const Scenario scenario{
            .duration = 2,
            .targets = {{.position = {0, 211, 0}}},
            .script = {{.turn = Turn{.towardAim = true}, .aim = Aim::at(90), .pressed = Trigger::Primary}}};
        const Outcome outcome =
            fly(Values{.ship = {.steering = Steering::Nose}, .gun = {.mount = GunMount::Nose}}, scenario);
        COMPARE_NEAR(outcome.ship().heading, 90);
        COMPARE_NEAR(hitTime(outcome), 1);
    }

    void aimCanBeAnErrorFromALead()
    {
        const Outcome outcome =
            shootAt({{.position = {0, 511, 0}}, {.position = {300, 0, 0}}}, {}, {Aim::Mode::Target, 1, 90});
        COMPARE_NEAR(hitTime(outcome), 1);
        QCOMPARE(outcome.targetsOf(EventType::Hit), Indices{0});
    }

    void aimPassesOverDeepTargetsAndOtherwiseStays()
    {
        const TargetSpec deep{.position = {0, 50, 12}};
        COMPARE_NEAR(shootAt({deep, {.position = {0, -900, 0}, .health = 2}}, {}, lead).ship().aim, -90);
        COMPARE_NEAR(shootAt({deep}, {}, lead, {.heading = 30}).ship().aim, 30);
    }

    void shotsKeepTheShipsVelocity()
    {
        COMPARE_NEAR(hitTime(shootAt({{.position = {711, 0, 0}}}, {}, Aim::at(0), {.velocity = {200, 0}})),
                     1);
        const std::vector<TargetSpec> abeam{{.position = {500, 0, 0}}};
        QCOMPARE(shootAt(abeam, {}, {Aim::Mode::Direct}, {.velocity = {0, 200}}).world.totals().hits, 0U);
        COMPARE_NEAR(hitTime(shootAt(abeam, {}, lead, {.velocity = {0, 200}})), 1.067085483);
    }

    void hitsLandAtTheirExactTime()
    {
        for (const PollingMethod method : {PollingMethod::Grid, PollingMethod::AllPairs}) {
            const Parameters plain = Values{.polling = {method}};
            COMPARE_NEAR(hitTime(shootAt({{.position = {511, 0, 0}}}, plain)), 1);
            COMPARE_NEAR(hitTime(shootAt({{.position = {1000, 6, 0}}},
                                         Values{.gun = {.radius = 0}, .polling = {method}})),
                         1.984);
            COMPARE_NEAR(hitTime(shootAt({{.position = {-100.5, -164.5, 0}}}, plain, Aim::at(-135),
                                         {.position = {-0.5, -64.5}})),
                         0.260842712);
            COMPARE_NEAR(hitTime(shootAt({{.position = {1'000'101, 0, 0}, .radius = 1e6}}, plain)), 0.2);
        }
    }

    void onlyPointCollisionTunnels()
    {
        COMPARE_NEAR(hitTime(shootAt(pebble)), 0.201);
        const Parameters naive = Values{.world = {.collision = Collision::Point}};
        QCOMPARE(shootAt(pebble, naive).world.totals().hits, 0U);
        COMPARE_NEAR(hitTime(shootAt({{.position = {102.5, 0, 0}}}, naive)), 0.19);
    }

    void aShotHitsUpToTheLastInstantOfItsLife()
    {
        QCOMPARE(shootAt(pebble, Values{.gun = {.lifetime = 0.205}}).world.totals().hits, 1U);
        QCOMPARE(shootAt(pebble, Values{.gun = {.lifetime = 0.201}}).world.totals().hits, 1U);
        QCOMPARE(shootAt(pebble, Values{.gun = {.lifetime = 0.2005}}).world.totals().hits, 0U);
        COMPARE_NEAR(hitTime(shootAt({{.position = {1011, 0, 0}}})), 2);
        QVERIFY(shootAt({}).world.shots.empty());
    }

    void aVeryFastShotHitsTheNearerTarget()
    {
        const Outcome outcome = shootAt({{.position = {90'000, 0, 0}}, {.position = {50'011, 0, 0}}},
                                        Values{.gun = {.muzzleVelocity = 1e7}});
        COMPARE_NEAR(hitTime(outcome), 0.005);
        QCOMPARE(outcome.targetsOf(EventType::Hit), Indices{1});
    }

    void shotsFlyOnPastATargetThatHasDied()
    {
        const Scenario scenario{
            .duration = 1,
            .targets = {{.position = {100, 0, 0}, .health = 3}, {.position = {300, 0, 0}, .health = 100}},
            .script = {{.pressed = Trigger::Primary}, {.at = 0.015, .released = Trigger::Primary}}};
        const Outcome outcome = fly(Values{.gun = {.fireRate = 1000}}, scenario);
        QCOMPARE(outcome.world.totals().shotsFired, 11U);
        QCOMPARE(outcome.world.totals().kills, 1U);
        QCOMPARE(outcome.targetsOf(EventType::Hit), (Indices{0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1}));
    }

    void tiesGoToTheLowerTargetEvenWithinOneTick()
    {
        const Scenario scenario{.duration = 0.02,
                                .targets = {3, TargetSpec{}},
                                .script = {{.at = 0, .pressed = Trigger::Primary}}};
        const Outcome outcome = fly(Values{.gun = {.fireRate = 300}}, scenario);
        QCOMPARE(outcome.targetsOf(EventType::Kill), (Indices{0, 1, 2}));
        COMPARE_NEAR(outcome.timeOf(EventType::Kill, 2), 0.01);
    }

    void spreadFillsItsConeEvenly()
    {
        const Outcome outcome = fly(Values{.gun = {.fireRate = 2000, .spread = 10}},
                                    {.duration = 1, .script = {{.pressed = Trigger::Primary}}});
        const ShotPool& shots = outcome.world.shots;
        Range angles;
        double outerHalf = 0;
        for (std::size_t shot = 0; shot < shots.size(); ++shot) {
            const double angle = angleOf(shots.velocity(shot));
            angles = angles.including(angle);
            outerHalf += std::abs(angle) > 5 ? 1 : 0;
        }
        COMPARE_WITHIN(angles.low, -9.95, 0.05);
        COMPARE_WITHIN(angles.high, 9.95, 0.05);
        COMPARE_WITHIN(outerHalf / static_cast<double>(shots.size()), 0.5, 0.04);
    }

    void shotsPastTheLimitAreCountedAsRefused()
    {
        const Outcome outcome = fly({}, {.duration = 0.01,
                                         .barrages = {{.count = limits::shots}},
                                         .script = {{.pressed = Trigger::Primary}}});
        QCOMPARE(outcome.world.totals().shotsFired, 0U);
        QCOMPARE(outcome.world.refused.shots, 1U);
    }

    void aLedShotHitsAnyTargetWithARadius()
    {
        QVERIFY(holdsFor(300, [] {
            // Built backward from a meeting, so that a solution exists even for a target faster than the
            // shot.
            const double speed = anyMagnitude(0.1, 1e6);
            const double time = anyNumber(0.01, 3);
            const Parameters parameters = Values{.ship = {.limitSpeed = false},
                                                 .gun = {.muzzleVelocity = speed,
                                                         .inheritVelocity = anyNumber(0, 1),
                                                         .lifetime = 3.1,
                                                         .radius = 0},
                                                 .world = {.tickRate = anyNumber(10, 200)}};
            const ShipStart ship{anyPoint(1000 * speed), anyPoint(speed)};
            const Vec2 shot =
                ship.velocity * parameters.gun().inheritVelocity + directionOf(anyNumber(-180, 180)) * speed;
            const Vec2 velocity = anyPoint(2 * speed);
            const TargetSpec target{onPlane(ship.position + (shot - velocity) * time), onPlane(velocity),
                                    speed * anyMagnitude(1e-6, 0.1)};
            return hitTime(
                       fly(parameters,
                           {.duration = 3.2, .ship = ship, .targets = {target}, .script = oneShot(lead)})) <=
                   time;
        }));
    }
};

TEST_SUITE(GunTest)
#include "gun_test.moc"

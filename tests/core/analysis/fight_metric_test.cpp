#include "analysis/metrics/metric_evaluator.h"
#include "math/angles.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Measurement outcomeOf(const char* metric, const Parameters& preset, const TrialPlan& plan = {})
{
    return MetricEvaluator(preset, plan).measure(*findMetric(metric));
}

/// NaN if it has none.
double figureOf(const char* metric, const Parameters& preset, const TrialPlan& plan = {})
{
    return outcomeOf(metric, preset, plan).value.value_or(std::nan(""));
}

bool covers(const Measurement& measurement, double truth)
{
    const Range interval = measurement.interval.value_or(Range{});
    qInfo("%g to %g, about %g", interval.low, interval.high, truth);
    return interval.contains(truth) && interval.width() < 0.2 * truth;
}

/// The share of a spread of 10 degrees that a body of the default size covers at 200 u.
const double shareCovered = std::asin(11.0 / 200) / radiansPerDegree / 10;

} // namespace

class FightMetricTest : public QObject {
    Q_OBJECT

private slots:
    void theDamageRateCountsPelletsReloadsAndEveryPrimaryMount()
    {
        COMPARE_NEAR(figureOf("damage_per_second", Roster()
                                                       .set("gun.fire_rate", 8)
                                                       .set("gun.damage", 9)
                                                       .set("gun.magazine", 4)
                                                       .set("gun.reload", 2)),
                     15.157894737);
        COMPARE_NEAR(
            figureOf("damage_per_second",
                     Roster()
                         .set("gun.pellets", 3)
                         .mount({{}, {Roster::lance}, {.trigger = Trigger::Auto}, {Roster::seeker}})),
            20);
    }

    void energyLimitsSustainedDamage()
    {
        const Parameters twin = Roster()
                                    .set("gun.fire_rate", 10)
                                    .set("gun.damage", 3)
                                    .set("gun.energy", 2)
                                    .set("energy.regen", 5)
                                    .mount({{}, {}});
        COMPARE_NEAR(figureOf("damage_per_second", twin), 60);
        COMPARE_NEAR(figureOf("sustained_damage_per_second", twin), 7.5);
        COMPARE_NEAR(figureOf("sustained_damage_per_second",
                              Roster().set("gun.energy", 1).mount({{}, {Roster::lance}})),
                     5);
    }

    void sustainedDamageIsWhatALongFightDeals()
    {
        // The beam takes each tick's energy, and the better gun never saves up for a shot.
        const Parameters mixed = Roster()
                                     .set("gun.damage", 10)
                                     .set("gun.energy", 2)
                                     .set("lance:beam.energy", 20)
                                     .set("energy.capacity", 5)
                                     .set("energy.regen", 5)
                                     .mount({{}, {Roster::lance}});
        const World world = fly(mixed, {.duration = 1000,
                                        .targets = {{.position = {100, 0, 0}, .health = 1e9}},
                                        .script = firing(lead)})
                                .world;
        COMPARE_WITHIN(figureOf("sustained_damage_per_second", mixed), world.totals().damage / 1000, 0.05);
    }

    void aNamedShipTurnsRoundAndCoasts()
    {
        Roster tug = Roster()
                         .set("foe:ship.max_speed", 80)
                         .set("foe:ship.brake", 40)
                         .set("foe:ship.steering", Steering::Nose)
                         .set("foe:ship.turn_rate", 90)
                         .set("foe:ship.reverse_thrust", 0);
        const TrialPlan ofTheTug{.cast = {"foe"}};
        COMPARE_NEAR(figureOf("top_speed", tug, ofTheTug), 80);
        COMPARE_NEAR(figureOf("coast_distance", tug, ofTheTug), 79.6);
        COMPARE_NEAR(figureOf("stop_time", tug, ofTheTug), 2);
        COMPARE_NEAR(figureOf("turn_around_time", tug, ofTheTug), 2);
        COMPARE_WITHIN(figureOf("turn_around_time", tug.set("foe:ship.turn_acceleration", 180), ofTheTug),
                       2.5, 0.02);
        COMPARE_NEAR(figureOf("turn_around_time", tug), 0);
        VERIFY_CONTAINS(outcomeOf("coast_distance", tug).reason, "for ever");
        COMPARE_NEAR(figureOf("coast_distance", tug.set("ship.drag", 0.25)), 800);
    }

    void weaponMetricsAreOfTheFirstOfTheirKind()
    {
        COMPARE_WITHIN(figureOf("missile_no_escape_range", Roster()
                                                               .set("seeker:missile.lifetime", 3)
                                                               .set("lock_on.radius", 1000)
                                                               .mount({{Roster::lance}, {Roster::seeker}})),
                       611, 0.1);
        VERIFY_CONTAINS(outcomeOf("reach_still", Roster().mount({{Roster::lance}})).reason, "no gun");
    }

    void survivalMatchesItsOdds()
    {
        // Two shots, either of which would kill, land a second apart at about 0.38 s and 1.38 s.
        const ShipSpec gunner{.type = "foe",
                              .start = {{200, 0}},
                              .script = Script{{.aim = lead, .pressed = Trigger::Primary},
                                               {.at = 1.5, .released = Trigger::Primary}}};
        const TrialPlan plan{
            shared({.duration = 4, .ships = {gunner}, .script = {{.released = Trigger::Primary}}}), 1000};
        const Parameters preset =
            Roster().set("gun.fire_rate", 1).set("gun.spread", 10).set("gun.damage", 20);
        const double miss = 1 - shareCovered;
        QVERIFY(covers(outcomeOf("survival_rate", preset, plan), miss * miss));
        QVERIFY(covers(outcomeOf("survival_time", preset, plan),
                       shareCovered * (0.383 + miss * 1.383) + miss * miss * 4));
    }

    void killsAndClearingMatchTheirOdds()
    {
        // Each shot of one a second kills with the same chance, so the wait for the kill is geometric.
        const Parameters preset =
            Roster().set("gun.fire_rate", 1).set("gun.spread", 10).set("world.tick_rate", 20);
        const TrialPlan once{shared({.duration = 60, .targets = {{{200, 0, 0}}}}), 1500};
        QVERIFY(covers(outcomeOf("time_to_clear", preset, once), 0.383 + (1 - shareCovered) / shareCovered));
        const TrialPlan again{
            shared({.duration = 60, .targets = {{.position = {200, 0, 0}, .respawnAfter = 0.3}}})};
        QVERIFY(covers(outcomeOf("kills_per_minute", preset, again), 60 * shareCovered));
        VERIFY_CONTAINS(outcomeOf("time_to_clear", preset, again).reason, "no trial");
    }

    void theMissileHitRateCountsThoseStillFlying()
    {
        // Missiles fly straight along +x, and a target in a strip 110 u wide is in their way one time in
        // five.
        const Parameters preset = Roster().set("seeker:missile.needs_lock", 0).mount({{Roster::seeker}});
        const Scenario strip{
            .duration = 1,
            .swarms = {{{.position = {1000, 0, 0}, .health = 1e9}, 1, {.size = {0, 110, 0}}}},
            .script = {{.pressed = Trigger::Secondary}}};
        QVERIFY(covers(outcomeOf("missile_hit_rate", preset, {shared(strip), 2000}), 0.2));
    }

    void theKnobsOfAFightIncludeTheOpponents()
    {
        const std::vector<Key> knobs =
            findMetric("survival_time")->knobs(Roster().mount({{Roster::lance}}, "foe"));
        for (const Key& key : {Key("ship.hull"), Key("beam.damage", "lance"), Key("pilot.aim_error", "foe")})
            QCOMPARE(std::ranges::count(knobs, key), 1);
        QCOMPARE(std::ranges::count(knobs, Key("missile.speed", "seeker")), 0);
    }
};

TEST_SUITE(FightMetricTest)
#include "fight_metric_test.moc"

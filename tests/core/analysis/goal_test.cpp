#include "analysis/goals/band.h"
#include "analysis/goals/solver.h"
#include "analysis/goals/tuner.h"
#include "math/angles.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Solution solveFor(const char* knob, const char* metric, double wanted, const Parameters& preset = {},
                  const TrialPlan& trials = {})
{
    return solve({preset, Key(knob), findMetric(metric), wanted, trials}, {});
}

Criterion goal(const char* metric, double least, double most)
{
    return {findMetric(metric), {least, most}};
}

Tuning tuneWith(std::initializer_list<const char*> keys, const std::vector<Criterion>& goals,
                const Parameters& preset = {})
{
    std::vector<FreeKnob> knobs;
    for (const char* key : keys)
        knobs.push_back({Key(key), findParameter(key)->slider});
    return tune(preset, knobs, goals, {});
}

Band bandFor(const char* key, const std::vector<Criterion>& goals)
{
    return bandOf({}, Key(key), findParameter(key)->slider, goals, {});
}

const Scenario spray{
    .duration = 1.5,
    .targets = {{.position = {200, 0, 0}, .health = 1e6}},
    .script = {{.aim = lead, .pressed = Trigger::Primary, .settings = {{Key("gun.spread"), 20}}}}};

} // namespace

class GoalTest : public QObject {
    Q_OBJECT

private slots:
    void aSolutionHasFewDigits()
    {
        QCOMPARE(solveFor("ship.thrust", "time_to_top_speed", 0.8).value, 250.0);
        QCOMPARE(solveFor("ship.mass", "stop_time", 3).value, 1.5);
        QCOMPARE(solveFor("ship.thrust", "time_to_top_speed", 2).value, 100.0);
    }

    void solvingInvertsAMetricAtAnyScale()
    {
        QVERIFY(holdsFor(40, [] {
            const Parameters preset =
                Values{.ship = {.thrust = anyMagnitude(10, 1e5), .maxSpeed = anyMagnitude(0.5, 1e3)}};
            const double wanted = anyMagnitude(0.05, 20);
            const Solution solution = solveFor("ship.thrust", "time_to_top_speed", wanted, preset);
            return solution.isSolved &&
                   std::abs(preset.player().ship.maxSpeed / solution.value / wanted - 1) <= 1e-3;
        }));
    }

    void aSolutionJustShortOfAPeakIsFound()
    {
        const Solution solution = solveFor("ship.drag", "time_to_90_percent", 4);
        QVERIFY(solution.isSolved);
        COMPARE_WITHIN(solution.value, 0.4705, 0.002);
    }

    void everyPlantedSolutionIsFound()
    {
        SKIP_UNDER_SANITIZERS();
        Random random(1, Random::Stream::Spawn);
        int planted = 0;
        for (const MetricSpec& metric : metricTable()) {
            for (const Key& knob : metric.needsScenario ? std::vector<Key>() : metric.knobs({})) {
                // Drag gives most metrics a peak, where it takes over from the speed limit.
                for (int round = 0; round < (knob == Key("ship.drag") ? 40 : 3); ++round) {
                    const Parameters preset =
                        Values{.ship = {.thrust = random.uniform(50, 300),
                                        .drag = round % 3 == 1 ? 0.3 : 0,
                                        .steering = round % 3 == 2 ? Steering::Nose : Steering::Direct},
                               .missile = {.guidance = Guidance::Pursuit, .lifetime = 3},
                               .world = {.tickRate = 50}};
                    Parameters answer = preset;
                    const ParameterSpec& spec = knob.spec();
                    knob.set(answer, spec.nearestValid(
                                         spec.scaleOver(spec.slider).at(std::pow(random.uniform(0, 1), 2))));
                    const auto wanted = MetricEvaluator(answer).measure(metric).value;
                    planted += wanted ? 1 : 0;
                    QVERIFY2(!wanted || solve({preset, knob, &metric, *wanted}, {}).isSolved,
                             (std::string(metric.key) + " by " + knob.text() + " at " +
                              std::to_string(knob.get(answer)))
                                 .c_str());
                }
            }
        }
        QCOMPARE_GT(planted, 400);
    }

    void aSolutionMayLieAgainstValuesThatHaveNone()
    {
        // From a drag of 0.5 the ship never reaches its limit.
        const Solution solution = solveFor("ship.drag", "time_to_top_speed", 9);
        QVERIFY(solution.isSolved);
        COMPARE_WITHIN(-std::log(1 - 2 * solution.value) / solution.value, 9, 0.05);
        QVERIFY(solveFor("ship.drag", "time_to_top_speed", 3, Values{.ship = {.drag = 2}}).isSolved);
    }

    void aDeadZoneIsClosedWithTheLeastTurnRateThatDoesIt()
    {
        const Parameters circling = Values{.missile = {.guidance = Guidance::Pursuit}};
        const Solution solution = solveFor("missile.turn_rate", "missile_dead_zone", 0, circling);
        QCOMPARE(solution.achieved.value, 0.0);
        Parameters less = circling;
        less.missile().turnRate = 0.98 * solution.value;
        QCOMPARE_GT(MetricEvaluator(less).measure(*findMetric("missile_dead_zone")).value.value_or(0), 0);
    }

    void whereNoValueWorksTheNearestIsGiven()
    {
        const Solution solution =
            solveFor("gun.inherit_velocity", "shot_drift_angle", 50, Values{.gun = {.inheritVelocity = 0.3}});
        QVERIFY(!solution.isSolved);
        QCOMPARE(solution.value, 1.0);
        const Solution useless = solveFor("gun.damage", "top_speed", 50);
        QVERIFY(!useless.isSolved);
        QCOMPARE(useless.value, 1.0);
    }

    void theKnobOfASolveMasksTheScript()
    {
        const Solution solution =
            solveFor("gun.spread", "hit_rate", 0.5, Values{.gun = {.fireRate = 40, .lifetime = 0.42}},
                     {shared(spray), 8});
        COMPARE_WITHIN(solution.value, 6.3, 0.8); // twice the 3.15 degrees that the target covers
        QVERIFY(solution.isSolved);
    }

    void aSolutionIsReportedOnSeedsThatWereNotSearched()
    {
        // A search on the reported seeds would land within a quarter of its tolerance every time, though the
        // noise of so few trials is ten times that.
        const Parameters preset = Values{.gun = {.fireRate = 40, .lifetime = 0.42}};
        constexpr int rounds = 12;
        int lucky = 0;
        int solved = 0;
        for (int round = 0; round < rounds; ++round) {
            const TrialPlan trials{shared(spray), 6, 100 * round};
            const Solution solution = solveFor("gun.spread", "hit_rate", 0.5, preset, trials);
            Parameters answer = preset;
            Key("gun.spread").set(answer, solution.value);
            QCOMPARE(
                solution.achieved,
                MetricEvaluator(answer, trials.varying(Key("gun.spread"))).measure(*findMetric("hit_rate")));
            lucky += std::abs(solution.achieved.value.value_or(0) - 0.5) <= 0.005 ? 1 : 0;
            solved += solution.isSolved ? 1 : 0;
        }
        QCOMPARE_LT(lucky, rounds / 2);
        QCOMPARE_GE(solved, rounds - 1);
    }

    void aTunedGoalOfTrialsHoldsInTruth()
    {
        SKIP_UNDER_SANITIZERS();
        // The hit rate is the share of the spread that the target covers. Tuning to the very edge of the goal
        // on one set of seeds would miss it half the time.
        const double covered = std::asin(11.0 / 200) / radiansPerDegree;
        const Parameters preset = Values{.gun = {.fireRate = 40, .lifetime = 0.42, .spread = 12}};
        for (int round = 0; round < 6; ++round) {
            const Criterion half{findMetric("hit_rate"), {0.5, infinity}, {shared(spray), 8, 100 * round}};
            const Tuning tuning = tuneWith({"gun.spread"}, {half}, preset);
            QVERIFY((Range{0.5, 0.7}.contains(covered / Key("gun.spread").get(tuning.parameters))));
        }
    }

    void aBandIsWhereTheGoalsThatAKnobAffectsAreMet()
    {
        const std::vector goals{goal("time_to_top_speed", 0.79, 0.81), goal("stop_distance", -infinity, 80),
                                goal("damage_per_second", 100, 200)};
        const Band thrust = bandFor("ship.thrust", goals);
        QCOMPARE(thrust.stretches.size(), 1U);
        COMPARE_WITHIN(thrust.stretches[0].low, 200 / 0.81, 1);
        COMPARE_WITHIN(thrust.stretches[0].high, 200 / 0.79, 1);
        QCOMPARE(bandFor("ship.input_ramp", goals), (Band{true, {}}));
        QVERIFY(!bandFor("gun.lifetime", goals).isAffecting);
        QVERIFY(!bandFor("ship.turn_rate", goals).isAffecting); // not without nose steering
    }

    void tuningMeetsNarrowGoalsWithTwoKnobs()
    {
        const Tuning tuning =
            tuneWith({"ship.thrust", "ship.max_speed"},
                     {goal("time_to_top_speed", 0.79, 0.81), goal("stop_distance", 118, 122)});
        QVERIFY(tuning.meetsAll);
        COMPARE_WITHIN(tuning.parameters.player().ship.maxSpeed, 295, 1.5); // the nearest corner
        COMPARE_WITHIN(tuning.parameters.player().ship.thrust, 364.2, 3);
    }

    void tuningFindsTheSmallestChange()
    {
        SKIP_UNDER_SANITIZERS();
        QVERIFY(holdsFor(15, [] {
            // The time must fall by a factor, which three knobs share equally. The fourth has no part in it.
            const double most = anyNumber(0.3, 1.8);
            const Tuning tuning = tuneWith({"ship.thrust", "ship.mass", "ship.max_speed", "gun.damage"},
                                           {goal("time_to_top_speed", -infinity, most)});
            const ShipParameters& ship = tuning.parameters.player().ship;
            const Vec3 change(std::log(ship.thrust / 100), std::log(ship.mass),
                              std::log(ship.maxSpeed / 200));
            return tuning.meetsAll && tuning.parameters.gun().damage == 1 &&
                   glm::length(change) <= 1.03 * std::log(2 / most) / std::sqrt(3) + 0.003;
        }));
    }

    void tuningLeavesAPresetThatMeetsItsGoals()
    {
        QCOMPARE(tuneWith({"ship.thrust"}, {goal("stop_time", 1, 2)}).parameters, Parameters{});
    }

    void tuningFindsItsWayFromWhereThereIsNoValue()
    {
        QVERIFY(tuneWith({"ship.drag", "ship.thrust"}, {goal("time_to_top_speed", 1, 1.2)},
                         Values{.ship = {.drag = 3}})
                    .meetsAll);
        QVERIFY(tuneWith({"ship.thrust"}, {goal("time_to_top_speed", 0.7, 0.7)}).meetsAll);
    }

    void conflictingGoalsAreNamed()
    {
        const Tuning tuning = tuneWith(
            {"ship.thrust", "gun.lifetime"},
            {goal("time_to_top_speed", 0.5, 1), goal("reach_still", 500, 600), goal("stop_time", 2, 3)});
        QVERIFY(!tuning.meetsAll);
        QCOMPARE(tuning.conflict, (std::vector<std::size_t>{0, 2}));
        QCOMPARE(tuneWith({"ship.thrust"}, {goal("stop_time", 1, 2), goal("reach_still", 5, 6)}).conflict,
                 std::vector<std::size_t>{1});
    }
};

TEST_SUITE(GoalTest)
#include "goal_test.moc"

#include "replay/snapshot.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

struct ReviewedFlight {
    std::vector<ShotOutcome> outcomes;
    Snapshot end;

    /// Of the projectile that ended last.
    ShotOutcome last() const
    {
        return outcomes.empty() ? ShotOutcome{.verdict = Verdict::Unexplained} : outcomes.back();
    }
};

ReviewedFlight investigate(const Parameters& parameters, const Scenario& scenario)
{
    ReviewedFlight findings{{}, Snapshot(Flight(parameters, shared(scenario)))};
    Snapshot& moment = findings.end;
    Workspace workspace;
    while (moment.clock().tick() < ticksIn(scenario.duration, moment.clock())) {
        moment.step(workspace, moment.flight.scriptedInput());
        std::ranges::copy(moment.analyser.outcomes(), std::back_inserter(findings.outcomes));
    }
    return findings;
}

ShotOutcome outcomeOfShotAt(const TargetSpec& target, Aim aim = lead, const Parameters& parameters = {})
{
    return investigate(parameters, {.targets = {target}, .script = oneShot(aim)}).last();
}

/// One missile, launched along +x with a lock.
ReviewedFlight launchAt(const TargetSpec& target, MissileParameters missile,
                        const TargetParameters& limits = {})
{
    missile.launch = Launch::Auto;
    missile.interval = 100;
    return investigate(Values{.lockOn = {.radius = 1e5, .range = 1e5}, .missile = missile, .target = limits},
                       {.targets = {target}});
}

} // namespace

class MissTest : public QObject {
    Q_OBJECT

private slots:
    void aHitIsNoMiss()
    {
        const ShotOutcome outcome = outcomeOfShotAt({{511, 0, 0}});
        QCOMPARE(outcome.verdict, Verdict::Hit);
        COMPARE_NEAR(outcome.endedAt, 1);
    }

    void expiredShort()
    {
        const ShotOutcome outcome = outcomeOfShotAt({{1051, 0, 0}});
        QCOMPARE(outcome.verdict, Verdict::ExpiredShort);
        COMPARE_NEAR(outcome.closest.gap, 40);
        COMPARE_NEAR(outcome.closest.time, 2);
        QCOMPARE(outcomeOfShotAt({{3000, 0, 0}}, Aim::at(5)).verdict,
                 Verdict::ExpiredShort); // no aim would have helped

        const ShotOutcome missile = launchAt({{2451, 0, 0}}, {}).last();
        QCOMPARE(missile.verdict, Verdict::ExpiredShort);
        COMPARE_NEAR(missile.closest.gap, 40);
        QCOMPARE(launchAt({{2451, 0, 0}}, {.guidance = Guidance::Pursuit, .turnRate = 0}).last().verdict,
                 Verdict::ExpiredShort);
    }

    void noSolution()
    {
        QCOMPARE(outcomeOfShotAt({{100, 0, 0}, {600, 0, 0}}).verdict, Verdict::NoSolution);
        QCOMPARE(launchAt({{100, 0, 0}, {600, 0, 0}}, {}).last().verdict, Verdict::NoSolution);
    }

    void aimedOff()
    {
        const ShotOutcome outcome = outcomeOfShotAt({{400, 31, 0}}, Aim::at(0));
        QCOMPARE(outcome.verdict, Verdict::AimedOff);
        COMPARE_NEAR(outcome.closest.gap, 20);
        COMPARE_NEAR(planar(outcome.closest.projectile), Vec2(400, 0));
        COMPARE_NEAR(outcome.closest.time, 0.8);
        QCOMPARE(outcomeOfShotAt({{400, 0, 0}, {0, 100, 0}}, {.mode = Aim::Mode::Direct}).verdict,
                 Verdict::AimedOff);
    }

    void dodged()
    {
        QCOMPARE(outcomeOfShotAt({.position = {800, 0, 0}, .behaviour = Behaviour::Dodge}).verdict,
                 Verdict::Dodged);
        QCOMPARE(
            outcomeOfShotAt({.position = {800, 0, 0}, .behaviour = Behaviour::Dodge}, Aim::at(5)).verdict,
            Verdict::AimedOff);
        QCOMPARE(launchAt({.position = {900, 0, 0}, .behaviour = Behaviour::Dodge},
                          {.guidance = Guidance::Pursuit, .turnRate = 5}, {.acceleration = 400})
                     .last()
                     .verdict,
                 Verdict::Dodged);
    }

    void tunnelled()
    {
        const ShotOutcome outcome = outcomeOfShotAt(
            {{550, 0, 0}}, lead,
            Values{.gun = {.muzzleVelocity = 10'000}, .world = {.collision = Collision::Point}});
        QCOMPARE(outcome.verdict, Verdict::Tunnelled);
        COMPARE_NEAR(outcome.closest.gap, -11);
        QCOMPARE(
            launchAt({{400, 8, 0}}, {.guidance = Guidance::Pursuit, .turnRate = 0, .hitRule = HitRule::Step})
                .last()
                .verdict,
            Verdict::Tunnelled);
    }

    void turnLimited()
    {
        // Its turning circle has a radius of 255, and the target lies well inside it.
        QCOMPARE(launchAt({{0, 200, 0}}, {.guidance = Guidance::Pursuit, .turnRate = 90}).last().verdict,
                 Verdict::TurnLimited);
    }

    void targetAlreadyDead()
    {
        const std::vector<ScriptEntry> burst{{.aim = lead, .pressed = Trigger::Primary},
                                             {.at = 0.3, .released = Trigger::Primary}};
        const ReviewedFlight shots =
            investigate({}, {.targets = {{.position = {500, 0, 0}, .respawnAfter = 5}}, .script = burst});
        QCOMPARE(shots.outcomes.size(), 2U);
        QCOMPARE(shots.last().verdict, Verdict::TargetDead);

        const ReviewedFlight sameTick =
            investigate(Values{.gun = {.fireRate = 300}}, {.targets = {{{500, 0, 0}}}, .script = burst});
        QCOMPARE(sameTick.end.analyser.tally().count(WeaponKind::Gun, Verdict::TargetDead),
                 sameTick.end.world().totals().shotsFired - 1);

        QCOMPARE(launchAt({.position = {900, 0, 0}, .staysFor = 1}, {}).last().verdict, Verdict::TargetDead);
        QCOMPARE(outcomeOfShotAt({.position = {500, 0, 0}, .appearsAt = 9}, Aim::onTarget(0, 0)).verdict,
                 Verdict::TargetDead);
    }

    void aShotIsMeantForTheTargetNearestItsAim()
    {
        const Scenario pair{.targets = {{{100, 100, 0}}, {{700, 40, 0}}}, .script = oneShot()};
        QCOMPARE(investigate({}, pair).last().target, 1U);
        const ShotOutcome outcome = outcomeOfShotAt({{-400, 0, 0}}, Aim::at(0));
        QCOMPARE(outcome.verdict, Verdict::NoTarget);
        COMPARE_NEAR(planar(outcome.closest.projectile), Vec2(1000, 0));
    }

    void aHailIsCountedButNotAllFollowed()
    {
        const ReviewedFlight findings = investigate(
            Values{.gun = {.fireRate = 1e6, .lifetime = 0.05}},
            {.duration = 0.1,
             .script = {{.pressed = Trigger::Primary}, {.at = 0.02, .released = Trigger::Primary}}});
        QCOMPARE(findings.outcomes.size(), MissAnalyser::mostFollowed);
        QCOMPARE(findings.end.analyser.tally().count(WeaponKind::Gun, Verdict::Unexplained),
                 findings.end.world().totals().shotsFired - MissAnalyser::mostFollowed);
    }

    void everyProjectileThatEndsHasOneOutcome()
    {
        QVERIFY(holdsFor(150, [] {
            Parameters parameters = anyParameters();
            parameters.gun().fireRate = std::min(parameters.gun().fireRate, 200.0 / parameters.gun().pellets);
            parameters.gun().lifetime = anyNumber(0.01, 0.5);
            parameters.missile().lifetime = anyNumber(0.01, 0.5);
            const ReviewedFlight findings = investigate(parameters, anyScenario(300, 200));
            const World& world = findings.end.world();
            const auto isSound = [](const ShotOutcome& outcome) {
                return !std::isnan(outcome.closest.gap) &&
                       std::isfinite(lengthSquared(outcome.closest.projectile)) &&
                       outcome.endedAt >= outcome.firedAt;
            };
            // A shot that pierces has its outcome at its first hit, and flies on.
            const auto hasHit = [&findings](auto serial) {
                return std::ranges::any_of(findings.outcomes, [serial](const ShotOutcome& outcome) {
                    return outcome.weapon == WeaponKind::Gun && outcome.serial == serial &&
                           outcome.verdict == Verdict::Hit;
                });
            };
            const std::size_t pierced =
                parameters.gun().pierce > 0 ? std::ranges::count_if(world.shots.serials(), hasHit) : 0;
            return std::ranges::all_of(findings.outcomes, isSound) &&
                   findings.outcomes.size() + world.shots.countFrom(0) - pierced + world.missiles.size() ==
                       world.totals().shotsFired + world.totals().missilesFired;
        }));
    }
};

TEST_SUITE(MissTest)
#include "miss_test.moc"

#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

World afterOneShot(const Parameters& preset, std::vector<ShipSpec> ships = {drifter({300, 0})},
                   double seconds = 1)
{
    return fly(preset, {.duration = seconds, .ships = std::move(ships), .script = oneShot()}).world;
}

double foesHull(const Parameters& preset)
{
    return hullsOf(afterOneShot(preset))[1];
}

ShipSpec gunner(Vec2 position)
{
    return {.type = "foe", .start = {position}, .script = firingDirect};
}

Roster lancers()
{
    return Roster().set("lance:beam.damage", 8).mount({{Roster::lance}});
}

std::vector<double> afterABeam(const Parameters& preset, std::vector<ShipSpec> ships)
{
    return hullsOf(
        fly(preset, {.duration = 2, .ships = std::move(ships), .script = firing(Aim::at(0))}).world);
}

/// One missile of that health at a ship with quick point defence.
Outcome defendAgainst(double health, std::uint32_t defence = topLevelGun)
{
    return fly(Roster()
                   .set("foe:ship.hull", 1e6)
                   .set("foe:lock_on.radius", 2000)
                   .set("gun.fire_rate", 20)
                   .set("gun.muzzle_velocity", 1500)
                   .set("seeker:missile.health", health)
                   .set("seeker:missile.radius", 4)
                   .set("seeker:missile.ammo", 1)
                   .set("seeker:missile.damage", 9)
                   .set("seeker:missile.speed", 200)
                   .mount({{.weapon = defence, .trigger = Trigger::PointDefence}})
                   .mount({{.weapon = Roster::seeker, .trigger = Trigger::Auto}}, "foe"),
               {.duration = 6, .ships = {drifter({900, 0})}});
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void anEnemyShootsBack()
    {
        const Outcome outcome = fly(Roster(), {.duration = 5, .ships = {gunner({300, 0})}});
        QVERIFY(areNear(hullsOf(outcome.world), {0, 20}));
        COMPARE_NEAR(outcome.timeOf(EventType::Kill), 4.378);
        QCOMPARE(outcome.world.totalsOf(outcome.world.ships[1]).hits, 20U);
        QCOMPARE(outcome.world.totals().hits, 0U);
    }

    void shotsOutliveTheirShip()
    {
        const Outcome outcome =
            fly(Roster(), {.duration = 5, .ships = {gunner({300, 0})}, .script = firingDirect});
        COMPARE_NEAR(outcome.timeOf(EventType::Kill, 0), 4.378);
        COMPARE_NEAR(outcome.timeOf(EventType::Kill, 1), 4.378);
    }

    void aShotPassesThroughAFriend()
    {
        QVERIFY(areNear(hullsOf(afterOneShot(Roster(), {drifter({150, 0}, homeTeam), drifter({300, 0})})),
                        {20, 20, 19}));
    }

    void anEnemysShotsPassThroughTargets()
    {
        const World world =
            fly(Roster(), {.duration = 1, .ships = {gunner({300, 0})}, .targets = {{{150, 0, 0}}}}).world;
        QCOMPARE(world.livingTargets, 1U);
        QCOMPARE_LT(hullsOf(world)[0], 20);
    }

    void inATieATargetComesBeforeAShip()
    {
        const Outcome outcome = fly(
            Roster(),
            {.duration = 1, .ships = {drifter({300, 0})}, .targets = {{{300, 0, 0}}}, .script = oneShot()});
        QCOMPARE(outcome.targetsOf(EventType::Hit), Indices{0});
    }

    void aBarrageOfAnotherTeamHitsTheShipAndIsNotCounted()
    {
        const World world = fly({}, {.duration = 0.01, .barrages = {{.count = 3, .team = targetTeam}}}).world;
        QVERIFY(areNear(hullsOf(world), {17}));
        QCOMPARE(world.totals().hits + world.totals().barrageShots, 0U);
    }

    void eachShipHasItsOwnValues()
    {
        QVERIFY(areNear(hullsOf(afterOneShot(Roster().set("foe:ship.hull", 7))), {20, 6}));
    }

    void damageRunsOverFromShieldToHull()
    {
        const World world =
            afterOneShot(Roster().set("foe:shield.capacity", 5).set("gun.damage", 8).set("gun.vs_shield", 2));
        QCOMPARE(world.shieldOf(world.ships[1]), 0.0);
        COMPARE_NEAR(hullsOf(world)[1], 14.5);
    }

    void aShieldStopsWhatCannotHarmIt()
    {
        COMPARE_NEAR(foesHull(Roster().set("foe:shield.capacity", 0.1).set("gun.vs_shield", 0)), 20);
        COMPARE_NEAR(foesHull(Roster().set("gun.vs_shield", 0).set("gun.vs_hull", 3)), 17);
    }

    void aShieldWaitsThenRegains()
    {
        const World world = afterOneShot(Roster()
                                             .set("foe:shield.capacity", 10)
                                             .set("foe:shield.regen", 2)
                                             .set("foe:shield.delay", 1)
                                             .set("gun.damage", 8),
                                         {drifter({300, 0})}, 3);
        COMPARE_NEAR(world.shieldOf(world.ships[1]), 4.84);
        COMPARE_NEAR(hullsOf(world)[1], 20);
    }

    void armourFollowsTheWorldsRule()
    {
        const auto hullAfter = [](ArmourRule rule, double armour, double damage) {
            return foesHull(Roster()
                                .set("world.armour_rule", rule)
                                .set("foe:ship.armour", armour)
                                .set("gun.damage", damage));
        };
        COMPARE_NEAR(hullAfter(ArmourRule::Flat, 3, 8), 15);
        COMPARE_NEAR(hullAfter(ArmourRule::Flat, 3, 2), 20);
        COMPARE_NEAR(hullAfter(ArmourRule::Percent, 25, 8), 14);
        COMPARE_NEAR(hullAfter(ArmourRule::Percent, 250, 8), 20);
        COMPARE_NEAR(hullAfter(ArmourRule::Ratio, 24, 8), 18);
        COMPARE_NEAR(hullAfter(ArmourRule::Ratio, 1000, 10), 18.5);
        COMPARE_NEAR(hullAfter(ArmourRule::Ratio, 0, 0), 20);
    }

    void knockBackGoesByMassAndComesAfterTheMove()
    {
        const ShipMotion foe =
            afterOneShot(Roster().set("foe:ship.mass", 4).set("gun.knock_back", 60)).ships[1].motion;
        COMPARE_NEAR(foe.velocity, Vec2(15, 0));
        COMPARE_NEAR(foe.position, Vec2(306.3, 0));
    }

    void aBlastFadesWithTheGapAndSparesFriends()
    {
        const World world = afterOneShot(
            Roster().set("gun.damage", 8).set("gun.blast_radius", 100),
            {drifter({300, 0}), drifter({289, 60}), drifter({289, -111}), drifter({289, 30}, homeTeam)});
        QVERIFY(areNear(hullsOf(world), {20, 12, 16, 20, 20}));
        QCOMPARE(world.totals().hits, 1U);
    }

    void aShotThatExpiresDoesNotExplode()
    {
        COMPARE_NEAR(foesHull(Roster().set("gun.lifetime", 0.5).set("gun.blast_radius", 100)), 20);
    }

    void aBeamStopsAtTheFirstEnemyWithinItsRange()
    {
        QVERIFY(areNear(afterABeam(lancers(), {drifter({280, 0}), drifter({150, 0})}), {20, 20, 4}));
        QVERIFY(areNear(afterABeam(lancers(), {drifter({311, 0})}), {20, 20}));
    }

    void armourSeesAWholeSecondOfABeamAtAnyTickRate()
    {
        for (const double rate : {30.0, 100.0, 500.0})
            QVERIFY(areNear(afterABeam(lancers().set("foe:ship.armour", 2).set("world.tick_rate", rate),
                                       {drifter({309, 0})}),
                            {20, 8}));
    }

    void aBeamPaysForEachSecond()
    {
        QVERIFY(areNear(afterABeam(lancers().set("lance:beam.energy", 200), {drifter({100, 0})}), {20, 16}));
    }

    void twoBeamsKillTogether()
    {
        const Outcome outcome = fly(lancers().mount({{Roster::lance}}, "foe"),
                                    {.duration = 3, .ships = {gunner({200, 0})}, .script = firingDirect});
        COMPARE_NEAR(outcome.timeOf(EventType::Kill, 0), 2.49);
        COMPARE_NEAR(outcome.timeOf(EventType::Kill, 1), 2.49);
        QVERIFY(outcome.of(EventType::Hit).empty());
    }

    void aRockRamsAndIsNobodysKill()
    {
        const Outcome outcome =
            fly(Roster().set("target.damage", 7), {.duration = 3, .targets = {{{220, 0, 0}, {-100, 0, 0}}}});
        QVERIFY(areNear(hullsOf(outcome.world), {13}));
        COMPARE_NEAR(outcome.timeOf(EventType::Ram), 2);
        QCOMPARE(outcome.world.livingTargets, 0U);
        QVERIFY(outcome.of(EventType::Kill).empty());
    }

    void aShotBeatsARamInATie()
    {
        const Outcome outcome =
            fly(Roster().set("target.damage", 7), {.duration = 0.1, .targets = {{}}, .script = oneShot()});
        QVERIFY(areNear(hullsOf(outcome.world), {20}));
    }

    void pointDefenceStopsOnlyAMissileWithHealth()
    {
        for (const std::uint32_t defence : {topLevelGun, Roster::lance}) {
            const Outcome stopped = defendAgainst(2, defence);
            COMPARE_NEAR(hullsOf(stopped.world)[0], 20);
            QCOMPARE(stopped.of(EventType::ShotDown).size(), 1U);
            QVERIFY(stopped.of(EventType::Kill).empty());
        }
        const Outcome through = defendAgainst(0);
        COMPARE_NEAR(hullsOf(through.world)[0], 11);
        QVERIFY(through.of(EventType::ShotDown).empty());
    }

    void aShipAppearsAndRespawnsWhole()
    {
        ShipSpec visitor = drifter({111, 0});
        visitor.appearsAt = 1;
        visitor.respawnAfter = 2;
        const auto hullAt = [&visitor](double seconds) {
            return hullsOf(
                fly(Roster().set("gun.damage", 20), {.duration = seconds,
                                                     .ships = {visitor},
                                                     .script = {{.at = 1.5, .pressed = Trigger::Primary},
                                                                {.at = 1.51, .released = Trigger::Primary}}})
                    .world)[1];
        };
        QVERIFY(areNear({hullAt(0.9), hullAt(1.6), hullAt(3.6), hullAt(3.8)}, {0, 20, 0, 20}));
    }
};

TEST_SUITE(DamageTest)
#include "damage_test.moc"

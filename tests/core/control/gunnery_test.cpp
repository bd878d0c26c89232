#include "control/pilot/gunnery/battery.h"
#include "support/checks.h"
#include "support/scenes/dogfight.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// The player holds still, and the foe is too large to miss and too tough to kill.
Roster atAFiringRange()
{
    return againstAHulk()
        .set("pilot.style", PilotStyle::Hold)
        .set("foe:ship.hull", 1000)
        .set("foe:ship.radius", 50);
}

/// Gives the player two guns, on those triggers.
Parameters withGuns(Parameters preset, const WeaponDefinition& first, const WeaponDefinition& second,
                    Trigger secondTrigger = Trigger::Primary)
{
    const auto place = static_cast<std::uint32_t>(preset.weapons.size());
    preset.weapons.insert(preset.weapons.end(), {first, second});
    preset.ships[0].mounts = {{.weapon = place}, {.weapon = place + 1, .trigger = secondTrigger}};
    return preset;
}

std::uint64_t firedBy(const World& world, std::size_t mount)
{
    return world.sourcesOf(world.ships[0])[mount].fired;
}

} // namespace

class GunneryTest : public QObject {
    Q_OBJECT

private slots:
    void aGunThatIsOutOfReachStaysSilentOnASharedTrigger()
    {
        const Parameters preset =
            withGuns(atAFiringRange().set("energy.capacity", 20).set("energy.regen", 5),
                     {.id = "long",
                      .gun = {.muzzleVelocity = 1000, .fireRate = 1, .damage = 10},
                      .supply = {.energy = 5}},
                     {.id = "short", .gun = {.lifetime = 0.4}, .supply = {.energy = 2}});
        const World piloted =
            fly(preset, {.duration = 20, .autopilot = true, .ships = {drifter({800, 0})}}).world;
        COMPARE_WITHIN(hullsOf(piloted)[1], 805, 15);
        QCOMPARE(firedBy(piloted, 1), 0U);

        const World scripted =
            fly(preset, {.duration = 20, .ships = {drifter({800, 0})}, .script = firingDirect}).world;
        QCOMPARE_GT(firedBy(scripted, 1), 10U);
    }

    void aPopgunDoesNotStarveTheCannon()
    {
        const auto withRegen = [](double regen) {
            const Parameters preset =
                withGuns(atAFiringRange().set("energy.capacity", 20).set("energy.regen", regen),
                         {.id = "cannon", .gun = {.fireRate = 2, .damage = 5}, .supply = {.energy = 10}},
                         {.id = "popgun", .gun = {.fireRate = 10, .damage = 0.05}, .supply = {.energy = 3}},
                         Trigger::Secondary);
            return fly(preset, {.duration = 20, .autopilot = true, .ships = {drifter({400, 0})}}).world;
        };
        QCOMPARE_GE(firedBy(withRegen(20), 0), 39U);
        QCOMPARE_GE(firedBy(withRegen(60), 1), 190U); // with energy for both
    }

    void noMoreMissilesGoAtAShipThanWillKillIt()
    {
        const Parameters preset = Roster()
                                      .set("pilot.style", PilotStyle::Hold)
                                      .set("lock_on.radius", 2000)
                                      .set("seeker:missile.damage", 10)
                                      .set("seeker:missile.ammo", 8)
                                      .set("seeker:missile.interval", 0.25)
                                      .set("seeker:missile.speed", 300)
                                      .mount({{Roster::seeker}, {Roster::seeker}, {Roster::seeker}})
                                      .mount({}, "foe");
        ShipSpec late = drifter({900, 0});
        late.appearsAt = 5;
        const World world =
            fly(preset, {.duration = 15, .autopilot = true, .ships = {drifter({900, 0}), late}}).world;
        QCOMPARE(hullsOf(world), (std::vector{20.0, 0.0, 0.0}));
        QCOMPARE(world.totalsOf(world.ships[0]).missilesFired, 4U);
    }

    void theDangerousAndFrailEnemyIsShotBeforeTheNearest()
    {
        Parameters preset = atAFiringRange().set("ship.hull", 100).mount({{Roster::lance}}, "foe");
        preset.ships.push_back(
            {.id = "glass", .ship = {.radius = 50, .hull = 5}, .mounts = {{Roster::lance}}});
        ShipSpec glass = drifter({0, 700});
        glass.type = "glass";
        const World world =
            fly(preset, {.duration = 4, .autopilot = true, .ships = {drifter({450, 0}), glass}}).world;
        QCOMPARE(hullsOf(world)[2], 0);
    }

    void anEnemyThatComesIntoReachIsShotWhileTheFirstKeepsOutOfIt()
    {
        const Parameters preset = atAFiringRange().set("gun.muzzle_velocity", 1000).set("gun.lifetime", 0.5);
        const Scenario scenario{.duration = 7,
                                .autopilot = true,
                                .ships = {drifter({600, 0}), drifter({0, 800}, targetTeam, {0, -60})}};
        const std::vector<double> hulls = hullsOf(fly(preset, scenario).world);
        QCOMPARE(hulls[1], 1000);
        QCOMPARE_LT(hulls[2], 1000);
    }

    /// The enemy is just behind the muzzle, and may be on it by the time that the pilot could react.
    void onlyAFreeGunFiresBlindAtPointBlank()
    {
        const Roster roster = noseShip(atAFiringRange())
                                  .set("ship.turn_rate", 0)
                                  .set("gun.fire_rate", 10)
                                  .mount({{.position = {-45, 0}, .arc = 0}});
        const auto firedWith = [](const Parameters& preset) {
            return firedBy(
                fly(preset, {.duration = 2, .autopilot = true, .ships = {drifter({-105, 0})}}).world, 0);
        };
        QCOMPARE_GT(firedWith(roster), 10U);
        QCOMPARE(firedWith(Roster(roster).set("gun.energy", 1)), 0U);
    }

    /// Each of the pair is weaker than the single gun. The two bear together if they point ahead, but not
    /// from the sides.
    void theMainWeaponIsTheOneThatBringsMostToBear()
    {
        const auto mainWeaponWith = [](double angle) {
            Parameters armed = withGuns(atAFiringRange(), {.id = "pair", .gun = {.damage = 2}},
                                        {.id = "single", .gun = {.damage = 3}});
            std::vector<Mount>& mounts = armed.ships[0].mounts;
            mounts[0].angle = angle;
            mounts[0].arc = 90;
            mounts.push_back(mounts[0]);
            mounts.back().angle = -angle;
            const World world = fly(armed, {.duration = 0.1, .ships = {drifter({400, 0})}}).world;
            const Ship& enemy = world.ships[1];
            return armed.weapons[Armament(world, world.ships[0], {enemy.body, &enemy})[0].weapon].id.text();
        };
        QCOMPARE(mainWeaponWith(20), "pair");
        QCOMPARE(mainWeaponWith(90), "single");
    }

    void aSteadyTurnIsLed()
    {
        // It circles at 100 u/s, with a radius of 100 u.
        ShipSpec circler = drifter({400, 0}, targetTeam, {0, 100});
        circler.start.heading = 180;
        circler.script = Script{{.thrust = Vec2(0, 1), .turn = Turn{1}}};
        const Parameters preset = atAFiringRange()
                                      .set("pilot.aim_error", 0)
                                      .set("foe:ship.radius", 30)
                                      .set("foe:ship.thrust", 100)
                                      .set("foe:ship.steering", Steering::Nose)
                                      .set("foe:ship.turn_rate", 57.3);
        const World world = fly(preset, {.duration = 20, .autopilot = true, .ships = {circler}}).world;
        const Totals totals = world.totalsOf(world.ships[0]);
        QCOMPARE_GT(static_cast<double>(totals.hits), 0.8 * static_cast<double>(totals.shotsFired));
    }
};

TEST_SUITE(GunneryTest)
#include "gunnery_test.moc"

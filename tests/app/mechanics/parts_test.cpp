#include "analysis/balance/part_worth.h"
#include "library/library.h"
#include "model/editing/equipment.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/scenes/quick_roster.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// The ship has no shield, so its hull is all of its toughness, and a factor on that is the true edge.
constexpr const char* rosterWithParts = R"({"format": "driftlab-preset", "version": 3,
  "gun": {"lifetime": 0.4, "spread": 12}, "world": {"tick_rate": 20},
  "effects": {"double": {"times": {"ship.hull": 2}, "add": {"ship.cost": 5}},
              "gilding": {"add": {"ship.cost": 5}},
              "boost": {"times": {"ship.thrust": 2}, "effect": {"duration": 1}}},
  "ships": {"plain": {"ship": {"hull": 12, "cost": 10}, "pilot": {"style": "brawl"}},
            "tough": {"base": "plain", "parts": ["double"]}}})";

Equipment offeredAs(const Id& id)
{
    const std::vector<Equipment> catalogue = equipmentIn(readyMade());
    return *std::ranges::find(
        catalogue, id, [](const Equipment& each) { return readyMade().idOf(each.kind(), each.place); });
}

/// What parts are worth, and how the ready-made ones are scaled.
class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void aPartThatDoublesTheHullHasAnEdgeOfTwo()
    {
        SKIP_UNDER_SANITIZERS();
        const Scratch scratch;
        const QString path = scratch.write("parts.json", rosterWithParts);
        for (const char* ship : {"plain", "tough"}) { // the one gains it, and the other loses it
            const Json parts =
                run({"parts", path, "--ship", ship, "--within", "0.03", "--json"}).json()["parts"];
            QCOMPARE(parts.size(), 2U);
            const Json& best = parts[0];
            const Range interval{best["edge_interval"][0].get<double>(),
                                 best["edge_interval"][1].get<double>()};
            QCOMPARE(best["part"], "double");
            QCOMPARE(best["fitted"], QString(ship) == "tough");
            QVERIFY2(interval.contains(2) && interval.width() < 0.8, best.dump().c_str());
            COMPARE_NEAR(best["gain_for_price"].get<double>(), (best["edge"].get<double>() - 1) / 0.5);
            QCOMPARE(best["bargain"], "good");

            const Json& worst = parts[1];
            QVERIFY2(worst["edge_interval"][0] <= 1 && worst["edge_interval"][1] >= 1, worst.dump().c_str());
            QCOMPARE(worst["bargain"], "poor");
        }
    }

    void aPresetWithNoPartsIsRefused()
    {
        const Result result = run({"parts", quickRosterPath});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, "no parts");
    }

    void readyMadeValuesAreScaledByTheirUnits()
    {
        // Ten times as tough as the catalogue's ship, a hundredth as fast, and twice as large and as heavy.
        Parameters preset{.ships = {readyMade().player()}};
        ShipDefinition& ship = preset.ships.front();
        ship.mounts.clear();
        ship.parts.clear();
        ship.ship.hull *= 10;
        ship.ship.maxSpeed /= 100;
        ship.ship.radius *= 2;
        ship.ship.mass *= 2;
        ship.energy.regen = 0;
        for (const char* id : {"armour_plating", "blink", "afterburner", "fighter_bay", "fighter_bay"})
            equip(preset, 0, copyFromCatalogue(preset, 0, readyMade(), offeredAs(id)));

        const auto factorOn = [&preset](const char* row, const char* owner) {
            return Key(row, owner).get(preset) / Key(row, owner).get(readyMade());
        };
        COMPARE_NEAR(factorOn("add.ship.hull", "armour_plating"), 10);
        COMPARE_NEAR(factorOn("add.ship.mass", "armour_plating"), 2);
        COMPARE_NEAR(factorOn("effect.jump", "blink"), 0.01);
        COMPARE_NEAR(factorOn("effect.cooldown", "blink"), 1);
        COMPARE_NEAR(factorOn("effect.energy", "blink"), 0);
        COMPARE_NEAR(factorOn("times.ship.thrust", "afterburner"), 1);
        COMPARE_NEAR(factorOn("ship.radius", "drone"), 2);
        COMPARE_NEAR(factorOn("ship.thrust", "drone"), 0.02);
        COMPARE_NEAR(factorOn("gun.damage", "drone_gun"), 10);

        // The second bay has a fighter and a gun of its own.
        const WeaponDefinition& bay = preset.weaponOf(preset.ships.front().mounts.back());
        QCOMPARE(bay.id, Id("fighter_bay_2"));
        QCOMPARE(preset.idOf(preset.ships[bay.launchedShip.value_or(0)].mounts.at(0)), Id("drone_gun_2"));
    }
};

} // namespace

TEST_SUITE(PartsTest)
#include "parts_test.moc"

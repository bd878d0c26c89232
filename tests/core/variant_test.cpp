#include "analysis/duels/matrix.h"
#include "analysis/metrics/metric_evaluator.h"
#include "model/editing/removal.h"
#include "model/editing/renaming.h"
#include "model/variants.h"
#include "support/checks.h"
#include "support/scenes/written.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Each is listed before its base.
const QByteArray family = R"(
    "effects": {"plate": {"add": {"ship.hull": 40, "ship.cost": 3}, "times": {"gun.damage": 2}}, "acid": {}},
    "weapons": {"heavy": {"base": "light", "gun": {"damage": 9}}, "light": {"gun": {"spread": 4, "on_hit": "acid"}}},
    "ships": {"elite": {"base": "veteran", "parts": ["plate"]},
              "veteran": {"base": "dart", "ship": {"thrust": 150}},
              "dart": {"ship": {"hull": 70}, "silhouette": "fork", "mounts": [{"weapon": "light"}, {"effect": "acid"}]}})";

} // namespace

class VariantTest : public QObject {
    Q_OBJECT

private slots:
    void aBaseGivesWhatIsLeftOut()
    {
        const Parameters preset = presetOf(family);
        const ShipDefinition& elite = preset.ships[1];
        QVERIFY(elite.ship.hull == 70 && elite.ship.thrust == 150 &&
                elite.look.silhouette == Silhouette::Fork);
        QVERIFY(elite.mounts == preset.ships[3].mounts);
        QVERIFY(preset.weapons[2].gun.spread == 4 && preset.weapons[2].onHit == 1U);
    }

    void savingWritesOnlyWhatDiffersFromTheBase()
    {
        const Scratch scratch;
        Parameters preset = presetOf(family);
        preset.weapons[2].onHit.reset();
        Key("ship.hull", "veteran").set(preset, 20); // the default, but not its base's
        saveFile(scratch.filePath("p.json"), Preset{.parameters = preset});
        QVERIFY(loadPreset(scratch.filePath("p.json")).parameters == preset);
        const QString saved = QString(scratch.read("p.json")).remove(u' ').remove(u'\n');
        VERIFY_CONTAINS(saved, R"("elite":{"base":"veteran","parts":["plate"]})");
    }

    void aBasesSliderMovesItsVariantsButNeverTheirOwnValues()
    {
        Parameters preset = presetOf(family);
        for (const double thrust : {120, 150, 180})
            Key("ship.thrust", "dart").set(preset, thrust);
        Key("ship.hull", "dart").set(preset, 55);
        Key("mounts.angle", "dart", 0).set(preset, 30);
        const ShipDefinition& elite = preset.ships[1];
        QVERIFY(elite.ship.thrust == 150 && elite.ship.hull == 55 && elite.mounts[0].angle == 30);

        takeFromBase(preset, Key("ship.thrust", "veteran"));
        Key("ship.thrust", "dart").set(preset, 200);
        QCOMPARE(elite.ship.thrust, 200.0);
    }

    void aBasesNewMountReachesItsVariants()
    {
        const Parameters before = presetOf(family);
        Parameters after = before;
        after.ships[3].mounts.emplace_back();
        after.ships[3].parts = {1};
        passOnStructure(before, after);
        QCOMPARE(after.ships[1].mounts.size(), 3U);
        QVERIFY(after.ships[2].parts == Indices{1} && after.ships[1].parts == Indices{0});
    }

    void renamingOrRemovingMendsWhatNamesIt()
    {
        Preset preset{.parameters = presetOf(family)};
        Parameters& parameters = preset.parameters;
        Scenario scenario;
        QVERIFY(rename(parameters, {"dart", "arrow", "Arrow"}));
        QVERIFY(parameters.ships[2].base == "arrow");
        removeShip(preset, scenario, 2);
        QVERIFY(parameters.ships[1].base == "arrow" && parameters.ships[1].ship.thrust == 150);
        removeEffect(preset, scenario, 0);
        QVERIFY(parameters.ships[1].parts.empty() && parameters.ships[1].mounts[1].effect == 0U);
        removeEffect(preset, scenario, 0);
        QVERIFY(parameters.ships[1].mounts.size() == 1 && !parameters.weapons[3].onHit);
    }

    void metricsAndCostsSeeTheParts()
    {
        const Parameters preset = presetOf(family);
        QCOMPARE(costOf(preset, preset.ships[1]), 4.0);
        MetricEvaluator evaluator(preset, {.cast = {"elite"}});
        COMPARE_NEAR(evaluator.measure(*findMetric("damage_per_second")).value.value_or(0), 10.0);
    }

    void aFingerprintCoversAllThatFliesAndNothingElse()
    {
        const Parameters preset = presetOf(family);
        const auto printOf = [](const Parameters& values) {
            return Matchup(values, {{{1}, {0}}}, 1).fingerprint();
        };
        const auto changes = [&](const Key& key) {
            Parameters changed = preset;
            key.set(changed, key.get(preset) + 1);
            return printOf(changed) != printOf(preset);
        };
        QVERIFY(changes(Key("add.ship.hull", "plate")) && changes(Key("effect.duration", "acid")));
        QVERIFY(changes(Key("ship.mass", "dart")));
        QVERIFY(!changes(Key("add.ship.cost", "plate")) && !changes(Key("gun.damage", "heavy")));
        Parameters rocky = preset;
        rocky.obstacles.emplace_back();
        QVERIFY(printOf(rocky) != printOf(preset));
    }

    void tougheningScalesThePartsToo()
    {
        const Matchup matchup = Matchup(presetOf(family), {{{1}, {1}}}, 1).withSecondToughened(4);
        const auto hullOf = [&matchup](std::size_t side) {
            return ShipValues(matchup.preset(), matchup.shipOf(side)).definition().ship.hull;
        };
        COMPARE_NEAR(hullOf(0), 55.0);
        COMPARE_NEAR(hullOf(1), 220.0);
    }

    void aDiffNamesWhatWasFittedOrPlaced()
    {
        const Parameters before = presetOf(family);
        Parameters after = before;
        after.ships[1].parts.push_back(0);
        after.weapons[3].onHit.reset();
        after.obstacles.emplace_back();
        Key("times.ship.mass", "acid").set(after, 2);
        std::vector<std::string> keys;
        std::ranges::transform(structureChanges(before, after), std::back_inserter(keys),
                               &StructureChange::key);
        QVERIFY(keys == (std::vector<std::string>{"elite:parts", "light:gun.on_hit", "obstacles.0"}));
        QVERIFY(differingKeys(before, after) == KeySet{Key("times.ship.mass", "acid")});
    }
};

TEST_SUITE(VariantTest)
#include "variant_test.moc"

#include "duels/matrix_view.h"
#include "duels/ranking_view.h"
#include "model/editing/built_ins.h"
#include "parameters/value_field.h"
#include "support/command.h"
#include "support/scenes/quick_roster.h"
#include "support/suites.h"
#include "support/window_test.h"
#include "table/roster_table.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

using namespace driftlab;
using namespace driftlab::testing;

/// Tags, the ranking, and what a roster of named ships leaves out of sight.
class LargeRosterTest : public WindowTest {
    Q_OBJECT

    static constexpr int shipCount = 14;

    /// Each has more hull than the one before. The first three are small.
    static Preset ladder()
    {
        Preset preset = quickRoster();
        SharedList<ShipDefinition>& ships = preset.parameters.ships;
        ShipDefinition ship = ships[1];
        ships = {ships.front()};
        for (int step = 0; step < shipCount; ++step) {
            ship.id = Id(("s" + std::to_string(step)).c_str());
            ship.ship.hull = 2 + step * (step + 1) / 4.0;
            ship.tags = {step < 3 ? "small" : "large"};
            ships.push_back(ship);
        }
        return preset;
    }

    void openRoster(const Preset& preset)
    {
        open(preset);
        press(Qt::Key_2, Qt::ControlModifier);
        settle();
    }

    QAbstractItemModel& ships() const { return *child<RosterTable>("ship_table").model(); }

    QModelIndex cellOf(int row, const char* column) const
    {
        return ships().index(
            row, 1 + static_cast<int>(child<RosterTable>("ship_table").columnNames().indexOf(column)));
    }

private slots:
    void manyShipsAreRankedAndATagNarrowsThem()
    {
        openRoster(ladder());
        const RankingView& ranking = child<RankingView>();
        QVERIFY(ranking.isVisible() && !child<MatrixView>().isVisible());
        QCOMPARE(ranking.model()->index(0, 0).data(), "s13");
        QCOMPARE(ships().rowCount(), shipCount);
        QVERIFY(
            std::ranges::any_of(child<QWidget>("findings").findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text().contains("The strongest: s13");
            }));

        document().setShipFilter("small");
        settle();
        QCOMPARE(ships().rowCount(), 3);
        QVERIFY(child<MatrixView>().isVisible());
        QCOMPARE(child<MatrixView>().model()->rowCount(), 3);
        QCOMPARE(child<QComboBox>("ship_filter").currentText(), "small");
    }

    void tagsAreTypedIntoTheTableAndSaved()
    {
        openRoster(quickRoster());
        QCOMPARE(cellOf(0, "loadout").data(), "Gun, Missile");
        QVERIFY(ships().setData(cellOf(0, "tags"), "Tier 1, pirates,"));
        QCOMPARE(cellOf(0, "tags").data(), "Tier 1, pirates");
        saveFile(scratch().filePath("tagged.json"), document().preset());
        QVERIFY(loadPreset(scratch().filePath("tagged.json")) == document().preset());
        document().undoStack().undo();
        QVERIFY(document().parameters() == quickRoster().parameters);
    }

    void theTableShowsWhatAPinnedValueWas()
    {
        openRoster(quickRoster());
        trigger("pin");
        document().setParameter({Key("ship.hull", "light"), 6}, Document::Gesture::Single);
        settle();
        VERIFY_CONTAINS(cellOf(0, "ship.hull").data(Qt::ToolTipRole).toString(), "Pinned: 4");
        VERIFY_CONTAINS(cellOf(0, "mean_score").data(Qt::ToolTipRole).toString(), "Pinned: ");
        QVERIFY(!cellOf(1, "ship.hull").data(Qt::ToolTipRole).toString().contains("Pinned"));
    }

    void aLargeReportLeadsWithItsFindingsAndOmitsThePlayer()
    {
        saveFile(scratch().filePath("ladder.json"), ladder());
        const auto page = [this](const QStringList& options) {
            run(QStringList{"report", scratch().filePath("ladder.json"), "--out",
                            scratch().filePath("r.html")} +
                options);
            return QString::fromUtf8(scratch().read("r.html"));
        };
        const QString whole = page({});
        VERIFY_CONTAINS(whole.section("<table", 0, 0), "The strongest: s13");
        VERIFY_CONTAINS(whole.section("<details>", -1), "matrix large");
        QVERIFY(!whole.contains("Player"));
        const QString small = page({"--tag", "small"});
        QVERIFY(small.contains("<th>s2</th>") && !small.contains("<th>s3</th>"));
        VERIFY_CONTAINS(run({"matrix", scratch().filePath("ladder.json"), "--tag", "huge"}).err, "large");
    }

    void thePlayerIsOutOfSightUntilItIsUsed()
    {
        open(quickRoster());
        QVERIFY(document().flownShip().id == "light" && document().opponent().id == "medium");
        trigger("edit_player");
        enter(field("ship.thrust"), "150");
        QVERIFY(!isUnusedBuiltIn(document().parameters(), DefinitionKind::Ship, 0));
        answerNextMessage(QMessageBox::Ok);
        trigger("delete_ship");
        QVERIFY(document().parameters() == quickRoster().parameters);
        QVERIFY(document().editedShip().id == "light");
    }

    void aFirstLaunchOffersANewGameWithNoBuiltIns()
    {
        window().welcome();
        child<QPushButton>("welcome_new_game").click();
        QVERIFY(document().flownShip().id == "fighter" && document().opponent().id == "enemy");
        QCOMPARE(unusedBuiltIns(document().parameters(), DefinitionKind::Weapon).size(), 2U);
        QCOMPARE_GT(advance(1000).totals.hits, 0U);
        relaunch();
        window().welcome();
        QVERIFY(window().findChild<QPushButton*>("welcome_new_game") == nullptr);
    }
};

TEST_SUITE(LargeRosterTest)
#include "large_roster_test.moc"

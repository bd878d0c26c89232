#include "support/suites.h"
#include "support/window_test.h"
#include "waves/waves_window.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>

using namespace driftlab;
using namespace driftlab::testing;

class WavesWindowTest : public WindowTest {
    Q_OBJECT

private:
    WavesWindow& openWaves()
    {
        open(loadPreset(":/library/presets/campaign.json"));
        open(Scenario{});
        trigger("waves");
        return child<WavesWindow>();
    }

    void paste(const QString& text) const
    {
        QGuiApplication::clipboard()->setText(text);
        child<QAction>("paste_waves").trigger();
    }

    const std::vector<Wave>& waves() const { return document().scenario()->waves; }

private slots:
    void wavesAreTypedCopiedAndUndone()
    {
        openWaves();
        QAbstractItemModel& table = *child<WaveTable>().model();
        QVERIFY(table.setData(table.index(0, 1), "3"));
        QVERIFY(table.setData(table.index(1, 4), "Rapid fire"));
        QVERIFY(!table.setData(table.index(1, 2), "many"));
        VERIFY_CONTAINS(child<QLabel>("wave_message").text(), "Wave 2, Raider: expected a number");
        QCOMPARE(waves().size(), 2U);

        child<WaveTable>().selectAll();
        child<QAction>("copy_waves").trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "wave\tname\tdart\traider\ttug\tparts\trepair\tpause\n"
                                                       "1\t\t3\t\t\t\t\t2\n2\t\t\t\t\trapid_fire\t\t2\n");
        child<WaveTable>().clearSelection();
        child<WaveTable>().setCurrentIndex(table.index(1, 1));
        paste("4\t1\r\n5\t2\r\n");
        QCOMPARE(enemyCountOf(waves()[2]), 7U);
        document().undoStack().undo();
        QCOMPARE(table.rowCount(), 3);

        child<QPushButton>("fly_from_wave").click();
        QVERIFY(document().flownScenario()->waves.size() == 1 && waves().size() == 2);
        QVERIFY(document().flownScenario()->waves[0].parts == std::vector<Id>{"rapid_fire"});
    }

    void enterGoesOnToTheNextWave()
    {
        openWaves();
        auto& table = child<WaveTable>();
        table.setCurrentIndex(table.model()->index(0, 1));
        for (int row = 1; row <= 2; ++row) {
            QTest::keyClick(&table, static_cast<char>('0' + row));
            QTest::keyClick(table.indexWidget(table.currentIndex()), Qt::Key_Return);
            QTRY_COMPARE(table.currentIndex().row(), row);
        }
        QCOMPARE(enemyCountOf(waves().at(1)), 2U);
    }

    void aSpikeIsMarkedWatchedAndDrawnAway()
    {
        SKIP_UNDER_SANITIZERS();
        WavesWindow& dialog = openWaves();
        paste("Dart\tRaider\tRepair\n2\t\t\n\t12\t100%\n2\t\t100%\n");
        QTRY_VERIFY_WITH_TIMEOUT(child<QLabel>("wave_findings").text().contains("Wave 2 is a spike"), 60'000);

        auto& chart = child<DifficultyChart>();
        const WaveResult spike = dialog.difficulty().curves[0].waves[1];
        QTest::mouseClick(&chart, Qt::LeftButton, {},
                          chart.placeOf(1, spike.cleared.value_or(Estimate{}).value).toPoint());
        QVERIFY(document().isWatching() && document().flownScenario()->skill == "novice");
        QTRY_VERIFY_WITH_TIMEOUT(session().transport.isLooping(), 60'000);
        QCOMPARE_GE(session().transport.cursor(), spike.death.value_or(TypicalDeath{}).waveBeganAt - 0.1);

        trigger("waves");
        child<QPushButton>("draw_curve").click();
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.placeOf(1, 0.9).toPoint());
        child<QPushButton>("find_level").click();
        QTRY_VERIFY_WITH_TIMEOUT(enemyCountOf(waves()[1]) < 12, 60'000);
        QCOMPARE(enemyCountOf(waves()[0]), 2U);
        dialog.close();
    }
};

TEST_SUITE(WavesWindowTest)
#include "waves_window_test.moc"

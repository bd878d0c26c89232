#include "support/suites.h"
#include "support/window_test.h"
#include "table/roster_table.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Lines from a spreadsheet that have names but no titles.
class PastingTest : public QObject {
    Q_OBJECT

public:
    static auto startApplication(int& argc, char** argv) { return WindowTest::startApplication(argc, argv); }

private slots:
    void linesGoToTheRowsThatTheyName_data()
    {
        QTest::addColumn<int>("column"); // of the first ship's cell that is selected
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("on a name") << 0 << "Tug\t7\nKite\t8\n" << "tug:ship.cost=7 kite:ship.cost=8";
        QTest::newRow("on a value") << 3 << "tug \t7\n" << "tug:ship.hull=7";
        QTest::newRow("whole rows") << 3 << "Tug\t7\t\t9\n" << "tug:ship.cost=7 tug:ship.hull=9";
        QTest::newRow("with no selection") << -1 << "Tug\t7\n" << "tug:ship.cost=7";
        QTest::newRow("by id") << 0 << "s3\t7\n" << "s3:ship.cost=7";
        QTest::newRow("a style that is also a name") << 2 << "Kite\t7\n"
                                                     << "kite:pilot.style=2 kite:ship.hull=7";
        QTest::newRow("an unknown name") << 0 << "Tug\t7\nGhost\t8\n"
                                         << "Nothing has changed, because the table has no row “Ghost”.";
        QTest::newRow("too many cells") << 0 << "Tug\t1\tkite\t3\t4\n"
                                        << "Nothing has changed, because the table has no column for “4”.";
    }

    void linesGoToTheRowsThatTheyName()
    {
        QFETCH(const int, column);
        QFETCH(const QString, text);
        const auto preset = std::make_shared<Parameters>();
        preset->ships.insert(preset->ships.end(), {{"kite", "Kite"}, {"tug", "Tug"}, {"s3", "Wren"}});
        RosterTable table(RosterRows::Ships);
        table.roster().showColumns({"ship.cost", "pilot.style", "ship.hull"});
        table.roster().showPreset(preset, preset);
        table.setCurrentIndex(table.model()->index(0, column));

        QStringList said;
        connect(&table.roster(), &RosterModel::refused, this,
                [&said](const QString& reason) { said += reason; });
        connect(&table.roster(), &RosterModel::edited, this, [&said](const TableEdit& edit) {
            for (const auto& [key, value] : edit.settings)
                said += QString::fromStdString(key.text()) + u'=' + shown(value);
        });
        table.paste(text);
        QTEST(said.join(u' '), "expected");
    }
};

TEST_SUITE(PastingTest)
#include "pasting_test.moc"

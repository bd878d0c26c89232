#include "cli/result_writer.h"
#include "formats/files.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;
using cli::ResultWriter;

class ResultWriterTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const std::vector<Setting> m_found{{Key("ship.hull", "kite"), 35}};

    QString save(const QByteArray& kite, const QByteArray& id = "kite") const
    {
        return m_scratch.write("p.json",
                               presetText(R"("ships": {")" + id + R"(": {"ship": {)" + kite + "}}}"));
    }

    double saved(const char* row) const
    {
        return Key(row, "kite").get(loadPreset(m_scratch.filePath("p.json")).parameters);
    }

private slots:
    void whatWasSavedDuringTheSearchSurvives()
    {
        for (const auto& [overrides, drag] : {std::pair(ResultWriter::Overrides::Dropped, 0.0),
                                              std::pair(ResultWriter::Overrides::Saved, 2.0)}) {
            const ResultWriter writer({save(R"("hull": 30)").toStdString(), {"kite:ship.drag=2"}}, true);
            save(R"("hull": 30, "mass": 7)");
            writer.write(m_found, overrides);
            QCOMPARE(saved("ship.hull"), 35);
            QCOMPARE(saved("ship.mass"), 7);
            QCOMPARE(saved("ship.drag"), drag);
        }
    }

    void aChangeToTheSameValueIsRefusedWithWhatWasFound()
    {
        for (const char* id : {"kite", "renamed"}) {
            const ResultWriter writer({save(R"("hull": 30)").toStdString()}, true);
            save(R"("hull": 31)", id);
            const QByteArray edited = m_scratch.read("p.json");
            QString message;
            try {
                writer.write(m_found, ResultWriter::Overrides::Dropped);
            } catch (const Refusal& refusal) {
                message = refusal.message();
            }
            VERIFY_CONTAINS(message, "--set kite:ship.hull=35");
            QCOMPARE(m_scratch.read("p.json"), edited);
        }
    }

    void aPresetThatCannotBeWrittenIsRefusedBeforeTheSearch()
    {
        const cli::PresetArguments shipped{":/library/presets/arcade.json"};
        QVERIFY_THROWS_EXCEPTION(Refusal, ResultWriter(shipped, true));
        QVERIFY_THROWS_NO_EXCEPTION(
            ResultWriter(shipped, false).write(m_found, ResultWriter::Overrides::Saved));
    }
};

TEST_SUITE(ResultWriterTest)
#include "result_writer_test.moc"

#include "formats/files.h"
#include "formats/text/text_file.h"
#include "support/checks.h"
#include "support/files/scratch.h"
#include "support/suites.h"
#include "support/values.h"

#include <QStringEncoder>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QString refusalOf(const QByteArray& bytes, std::optional<FileKind> expected = std::nullopt)
{
    const Scratch scratch;
    try {
        loadFile(scratch.write("mine.json", bytes), expected);
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return "accepted";
}

void refused(const char* name, const QByteArray& bytes, const QStringList& words)
{
    QTest::newRow(name) << bytes << words;
}

QByteArray ship(const QByteArray& members)
{
    return presetText(R"("ship": {)" + members + "}");
}

QByteArray target(const QByteArray& members)
{
    return scenarioText(R"("targets": [{}, {)" + members + "}]");
}

QByteArray entry(const QByteArray& members)
{
    return scenarioText(R"("script": [{)" + members + "}]");
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void aPresetReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean =
            presetText("\"name\": \"迎撃機\",\n\"ship\": {\"thrust\": 1.5e2, \"steering\": \"nose\"}");
        QTest::newRow("clean") << clean;
        QTest::newRow("byte-order mark and CRLF")
            << "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n") + "\r\n";
        QTest::newRow("CR") << QByteArray(clean).replace("\n", "\r");
        QTest::newRow("upper case") << clean.toUpper();
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QTest::newRow(QStringEncoder::nameForEncoding(encoding)) << QByteArray(
                QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
    }

    void aPresetReadsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        const Preset expected{.name = "迎撃機",
                              .parameters = Values{.ship = {.thrust = 150, .steering = Steering::Nose}}};
        QVERIFY(loadPreset(Scratch().write("p.json", bytes)) == expected);
    }

    void onlyTheHeaderIsRequired()
    {
        QVERIFY(loadPreset(Scratch().write("p.json", presetText())) == Preset{});
        QVERIFY(loadScenario(Scratch().write("s.json", scenarioText())) == Scenario{});
    }

    void entriesApplyInOrderOfTime()
    {
        const Scenario scenario = loadScenario(Scratch().write(
            "s.json",
            scenarioText(R"("script": [{"at": 2, "aim": 1}, {"aim": "LEAD"}, {"at": 2, "aim": 3}])")));
        QVERIFY(scenario.script.at(0).aim == Aim{Aim::Mode::Lead});
        QVERIFY(scenario.script.at(2).aim == Aim::at(3));
    }

    void aRefusalNamesTheFileThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("words");
        refused("misspelt key", ship(R"("trust": 150)"), {"ship: ", "\"trust\"", "\"thrust\"?"});
        refused("swapped letters", ship(R"("msas": 2)"), {"\"mass\"?"});
        refused("key that is near none", presetText(R"("remarks": "")"),
                {R"("remarks". The keys here are)", "\"notes\""});
        refused("metric that is near none", presetText(R"("goals": [{"metric": "fun", "min": 1}])"),
                {R"(unknown metric "fun".)"});
        refused("key outside its group", presetText(R"("muzzle_velocity": 1)"),
                {R"("muzzle_velocity", inside "gun")"});
        refused("zero mass", ship(R"("mass": 0)"), {"ship.mass", "0.000001"});
        refused("negative speed", ship(R"("max_speed": -5)"), {"ship.max_speed", "-5 is out of range"});
        refused("quoted decimal comma", ship(R"("mass": "1,5")"), {"ship.mass", "without quotes"});
        refused("bare decimal comma", ship(R"("mass": 1,5)"), {"line 2", "with a point"});
        refused("float suffix", ship(R"("mass": 0.5f)"), {"line 2", "no unit or suffix"});
        refused("no leading zero", ship(R"("mass": .5)"), {"line 2, column 18", "0.5"});
        refused("overflow", ship(R"("mass": 1e999)"), {"too large"});
        refused("null", ship(R"("mass": null)"), {"ship.mass", "a number", "null"});
        refused("Python's True", ship(R"("limit_speed": True)"), {"lower case"});
        refused("number for a flag", ship(R"("limit_speed": 1)"), {"true or false"});
        refused("unknown keyword", ship(R"("steering": "tail")"), {R"("direct", "nose")", "tail"});
        refused("fraction of a lock", presetText(R"("lock_on": {"max_locks": 2.5})"), {"max_locks", "whole"});
        refused("repeated key", ship(R"("thrust": 1, "Thrust": 2)"), {"ship", "\"Thrust\" is given twice"});
        refused("missing comma", ship("\"thrust\": 1\n\"mass\": 2"),
                {"line 3, column 1", "comma is missing"});
        refused("missing comma, CR", ship("\"thrust\": 1\r\n\r\"mass\": 2"), {"line 4, column 1"});
        refused("trailing comma", ship(R"("thrust": 1,)"), {"remove the comma"});
        refused("comment", presetText("// faster\n\"ship\": {}"), {"line 2", "\"notes\""});
        refused("curly quotes", presetText("“name”: 1"), {"straight double quotes"});
        refused("backslash", presetText(R"("notes": "C:\games")"), {"backslash"});
        refused("merge conflict", presetText("<<<<<<< HEAD\n"), {"merge conflict"});
        refused("Markdown fence", "```json\n" + presetText() + "\n```", {"line 1", "Markdown fence"});
        refused("Python's NaN", ship(R"("mass": NaN)"), {"finite"});
        refused("cut short", ship("").chopped(1), {"ends too early"});
        refused("empty", " \n", {"empty"});
        refused("Latin-1", presetText("\"name\": \"caf\xe9\""), {"UTF-8"});
        refused("text after a zero byte", presetText() + '\0' + "more", {"UTF-8"});
        refused("a list", "[]", {"an object"});
        refused("someone else's JSON", R"({"name": "x"})", {"not a Driftlab file"});
        refused("newer", R"({"novelty": 1, "format": "driftlab-preset", "version": 99})",
                {"newer version (99)"});
        refused("unknown metric", presetText(R"("goals": [{"metric": "topspeed", "min": 1}])"),
                {"goals[0].metric", "top_speed"});
        refused("deep nesting", presetText("\"notes\": " + QByteArray(100'000, '[')), {"notes", "32"});
        refused("far away", target(R"("position": [0, 2e9])"), {"targets[1].position[1]", "1000000000"});
        refused("too fast", target(R"("velocity": [9e6, 9e6])"), {"targets[1].velocity", "10000000"});
        refused("short vector", target(R"("position": [1])"), {"[x, y]"});
        refused("American spelling", target(R"("behavior": "jink")"), {"\"behaviour\"?"});
        refused("deep ship", scenarioText(R"("ship": {"position": [0, 0, 5]})"), {"z must be 0"});
        refused("long run", scenarioText(R"("duration": 86401)"), {"duration", "86400"});
        refused("overdriven thrust", entry(R"("thrust": [2, 0])"), {"script[0].thrust[0]", "-1 to 1"});
        refused("scripted tick rate", entry(R"("set": {"world.tick_rate": 50})"), {"world.tick_rate"});
        refused("misspelt setting", entry(R"("set": {"gun.firerate": 50})"), {"gun.fire_rate"});
        refused("aim at nobody", entry(R"("aim": {"target": 0})"), {"no target 0"});
        refused("many targets", scenarioText("\"targets\": [" + QByteArray("{},").repeated(200'000) + "{}]"),
                {"targets", "200000"});
        refused("large swarms", scenarioText(R"("swarms": [{"count": 150000}, {"count": 50001}])"),
                {"200001", "200000"});
        QByteArray keys;
        for (int key = 0; key < 50'000; ++key)
            keys += "\"k" + QByteArray::number(key) + "\": 0, ";
        refused("many keys", ship(keys + "\"mass\": 1"), {"128 keys"});
    }

    void aRefusalNamesTheFileThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, words);
        const QString message = refusalOf(bytes);
        for (const QString& word : words << "mine.json: ")
            VERIFY_CONTAINS(message, word);
    }

    void theWrongKindOfFileIsRefused()
    {
        VERIFY_CONTAINS(refusalOf(scenarioText(), FileKind::Preset), "this is a scenario");
        VERIFY_CONTAINS(refusalOf(presetText(), FileKind::Scenario), "this is a preset");
    }

    /// A game's folder has thousands, and all are kept.
    void aSmallFileReservesLittleMemory()
    {
        const Scratch scratch;
        QCOMPARE_LT(readBytes(scratch.write("small.txt", "small")).capacity(), 1000);
    }

    void anOversizedOrAbsentFileIsRefused()
    {
        VERIFY_CONTAINS(refusalOf(presetText().leftJustified(greatestFileSize + 1)), "64 MiB");
        QVERIFY_THROWS_EXCEPTION(Refusal, loadFile(Scratch().filePath("absent.json")));
        QVERIFY_THROWS_EXCEPTION(Refusal, loadFile(QDir::tempPath()));
    }
};

TEST_SUITE(ReadingTest)
#include "reading_test.moc"

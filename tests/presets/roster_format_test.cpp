#include "formats/files.h"
#include "formats/text/names.h"
#include "support/checks.h"
#include "support/files/scratch.h"
#include "support/properties.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

QString refusalFor(const QByteArray& bytes)
{
    const Scratch scratch;
    try {
        loadFile(scratch.write("mine.json", bytes));
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return "accepted";
}

/// That many members or items, each `pattern` with its number for %1.
QByteArray many(int count, const QString& pattern)
{
    QStringList members;
    for (int index = 0; index < count; ++index)
        members += pattern.contains("%1") ? pattern.arg(index) : pattern;
    return members.join(u',').toUtf8();
}

Parameters readBack(const Parameters& parameters)
{
    const Scratch scratch;
    saveFile(scratch.filePath("p.json"), Preset{.parameters = parameters});
    return loadPreset(scratch.filePath("p.json")).parameters;
}

Parameters rosterOf(const QByteArray& members)
{
    const Scratch scratch;
    return loadPreset(scratch.write("p.json", presetText(members))).parameters;
}

} // namespace

class RosterFormatTest : public QObject {
    Q_OBJECT

private slots:
    void aBadRosterIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("words");
        const auto row = [](const char* name, const QByteArray& text, const QStringList& words) {
            QTest::newRow(name) << text << words;
        };
        row("missing weapon",
            presetText(R"("weapons": {"flak": {"gun": {}}}, "mounts": [{"weapon": "flack"}])"),
            {"mounts[0].weapon", R"("flack")", R"("flak"?)"});
        row("ship on a mount", presetText(R"("ships": {"tug": {"mounts": [{"weapon": "tug"}]}})"),
            {"ships.tug.mounts[0]", "is a ship"});
        row("ring of bases", presetText(R"("ships": {"kite": {"base": "tug"}, "tug": {"base": "kite"}})"),
            {"ships.kite", "base", "ring"});
        row("its own base", presetText(R"("weapons": {"pea": {"base": "pea"}})"), {"weapons.pea", "ring"});
        row("base of another kind", presetText(R"("weapons": {"ray": {"base": "gun", "beam": {}}})"),
            {"weapons.ray.beam", R"("gun")"});
        row("missing base", presetText(R"("ships": {"tug": {"base": "barge"}})"),
            {"ships.tug.base", "barge"});
        row("ring of splits", presetText(R"("weapons": {"flak": {"gun": {"splits_into": "flak"}}})"),
            {"flak:gun.splits_into", "ring"});
        row("split into no gun", presetText(R"("gun": {"splits_into": "missile"})"),
            {"splits_into", "not a gun"});
        row("effect on a choice", presetText(R"("effects": {"odd": {"times": {"ship.steering": 2}}})"),
            {"effects.odd.times", "ship.steering", "not a number"});
        row("effect on the world", presetText(R"("effects": {"odd": {"add": {"world.width": 2}}})"),
            {"world.width"});
        row("misspelled effect key", presetText(R"("effects": {"odd": {"add": {"ship.hul": 2}}})"),
            {R"("ship.hull"?)"});
        row("missing part", presetText(R"("effects": {"plate": {}}, "parts": ["plat"])"),
            {"parts[0]", R"("plate"?)"});
        row("weapon as a status", presetText(R"("gun": {"on_hit": "missile"})"),
            {"gun.on_hit", "is a weapon"});
        row("weapon and effect",
            presetText(R"("effects": {"e": {}}, "mounts": [{"weapon": "gun", "effect": "e"}])"),
            {"mounts[0]", "not both"});
        row("too many obstacles", scenarioText(R"("obstacles": [)" + many(10'001, "{}") + "]"),
            {"obstacles", "10000"});
        row("mount with no weapon", presetText(R"("mounts": [{}])"), {R"("weapon" is missing)"});
        row("id in another case", presetText(R"("weapons": {"Wasp": {"gun": {}}}, "ships": {"wasp": {}})"),
            {R"("wasp" is taken by "Wasp")"});
        row("id in another case of another script", presetText(R"("ships": {"Оса": {}, "ОСА": {}})"),
            {"is taken"});
        row("id composed in two ways", presetText(R"("ships": {"\u00e9": {}, "e\u0301": {}})"), {"is taken"});
        row("reserved id", presetText(R"("ships": {"Opponent": {}})"), {"reserved"});
        row("id with a space", presetText(R"("ships": {"big one": {}})"), {R"("big one" is not an id)"});
        row("empty id", presetText(R"("ships": {"": {}})"), {"is not an id"});
        row("long id", presetText(R"("ships": {")" + QByteArray(65, 'a') + R"(": {}})"), {"64"});
        row("two kinds", presetText(R"("weapons": {"odd": {"gun": {}, "beam": {}}})"),
            {"weapons.odd", "exactly one"});
        row("no kind", presetText(R"("weapons": {"odd": {}})"), {"weapons.odd", "exactly one"});
        row("launch of a named missile", presetText(R"("weapons": {"m": {"missile": {"launch": "auto"}}})"),
            {"trigger"});
        row("gun inside a ship", presetText(R"("ships": {"tug": {"gun": {}}})"),
            {"ships.tug", R"(in "weapons")"});
        row("world inside a ship", presetText(R"("ships": {"tug": {"world": {}}})"),
            {R"(unknown key "world")"});
        row("ships as a list", presetText(R"("ships": [{}])"), {"expected an object"});
        row("too many ships", presetText(R"("ships": {)" + many(1001, R"("s%1": {})") + '}'),
            {"ships", "1000"});
        row("too many weapons", presetText(R"("weapons": {)" + many(1001, R"("w%1": {"gun": {}})") + '}'),
            {"weapons", "1000"});
        row("too many mounts", presetText(R"("mounts": [)" + many(65, R"({"weapon": "gun"})") + ']'),
            {"65", "64"});
        row("goal on a missing ship", presetText(R"("goals": [{"metric": "tug:top_speed", "min": 1}])"),
            {"goals[0]", R"("tug")"});
        row("link to a missing mount",
            presetText(R"("links": [{"parameter": "mounts.2.arc", "file": "a", "field": "b"}])"),
            {"links[0]", "it has 2"});
        row("too many ships in a scenario", scenarioText(R"("ships": [{"count": 5000}, {"count": 5000}])"),
            {"10001", "10000"});
        row("too long a list of ships", scenarioText(R"("ships": [)" + many(10'001, "{}") + ']'), {"10000"});
        row("aim at a missing ship",
            scenarioText(R"("ships": [{"script": [{"at": 0, "aim": {"ship": 2}}]}])"),
            {"ships[0].script[0].aim.ship", "no ship 2"});
        row("aim at both", scenarioText(R"("script": [{"at": 0, "aim": {"ship": 0, "target": 0}}])"),
            {"Keep one"});
        row("rule with an owner", scenarioText(R"("script": [{"at": 0, "set": {"tug:world.width": 9}}])"),
            {"belongs to no ship"});
    }

    void aBadRosterIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, words);
        for (const QString& word : words)
            VERIFY_CONTAINS(refusalFor(text), word);
    }

    void aRosterAtItsLimitsReadsBack()
    {
        const Parameters full = rosterOf(R"("weapons": {)" + many(1000, R"("w%1": {"beam": {}})") +
                                         R"(}, "ships": {)" + many(1000, R"("s%1": {})") +
                                         R"(}, "mounts": [)" + many(64, R"({"weapon": "w%1"})") + ']');
        QCOMPARE(full.ships.size(), 1001U);
        QVERIFY(readBack(full) == full);
    }

    void anyRosterReadsBack()
    {
        QVERIFY(holdsFor(40, [] {
            const Parameters roster = anyRoster();
            return readBack(roster) == roster;
        }));
    }

    void anyScenarioWithShipsReadsBack()
    {
        QVERIFY(holdsFor(30, [] {
            Scenario scenario = anyScenario(1000, 100);
            addAnyShips(scenario, anyRoster(), 1000, 100);
            const Scratch scratch;
            saveFile(scratch.filePath("s.json"), scenario);
            return loadScenario(scratch.filePath("s.json")) == scenario;
        }));
    }

    void whatANamedShipLeavesOutIsTheDefaultAndNotThePlayers()
    {
        const Parameters roster = rosterOf(
            R"("ship": {"thrust": 7}, "gun": {"damage": 9}, "ships": {"tug": {}}, "weapons": {"pea": {"gun": {}}})");
        QVERIFY(roster.ships.at(1) == ShipDefinition{.id = "tug"});
        QVERIFY(roster.weapons.at(2) == WeaponDefinition{.id = "pea"});
    }

    void aNamedShipIsSavedOnlyWhereItDiffersOneValueALine()
    {
        const Scratch scratch;
        saveFile(scratch.filePath("p.json"),
                 Preset{.parameters = rosterOf(R"("ships": {"Тягач": {"ship": {"hull": 7, "mass": 1}}})")});
        VERIFY_CONTAINS(
            scratch.read("p.json"),
            "  \"ships\": {\n    \"Тягач\": {\n      \"ship\": {\n        \"hull\": 7\n      }\n    }\n  }");
    }

    void everyKeyReadsBackFromItsText()
    {
        const Parameters roster = rosterOf(
            R"("ships": {"Tug": {"mounts": [{"weapon": "LANCE"}]}}, "weapons": {"lance": {"beam": {}}},
               "effects": {"Plate": {"add": {"ship.hull": 1}, "times": {"gun.damage": 2}}})");
        const Json nothing;
        const JsonNode where(nothing);
        for (const Key& key : allKeys(roster))
            QCOMPARE(keyIn(readKey(QString::fromStdString(key.text()).toUpper().toStdString(), where), roster,
                           where)
                         .text(),
                     key.text());
        QCOMPARE(readKey("player:ship.hull", where).text(), "ship.hull");
        QCOMPARE(keyIn(readKey("opponent:mounts.0.arc", where), roster, where).text(), "Tug:mounts.0.arc");
    }
};

TEST_SUITE(RosterFormatTest)
#include "roster_format_test.moc"

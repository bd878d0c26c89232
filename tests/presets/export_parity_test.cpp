#include "export/exported_ship.h"
#include "support/checks.h"
#include "support/parity/recorded_flight.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// The exported keys that came with effects.
std::vector<std::string_view> newRows()
{
    std::vector<std::string_view> rows;
    for (const ParameterGroup& group : exportedGroups()) {
        for (const ParameterSpec& spec : exportedRows(group))
            if (spec.since == 3)
                rows.push_back(spec.key);
        for (const ReferenceSpec& reference : exportedReferences(group))
            rows.push_back(reference.key);
    }
    return rows;
}

/// Puts that key of every definition back to its default, and takes it out of every effect.
void switchOffEverywhere(std::string_view row, Parameters& parameters)
{
    for (const Key& key : allKeys(parameters))
        if ((key.spec().modified != nullptr ? key.spec().modified->key : key.spec().key) == row)
            key.set(parameters, key.spec().defaultValue());
    for (WeaponDefinition& weapon : parameters.weapons)
        for (const ReferenceSpec& reference : referencesOf(weapon))
            if (reference.key == row)
                (weapon.*reference.member).reset();
}

std::vector<std::vector<Vec3>> placesOfMechanicsWithout(std::string_view row)
{
    std::vector<std::vector<Vec3>> places;
    for (ParityCase& flown : mechanicsCases()) {
        switchOffEverywhere(row, flown.parameters);
        places.push_back(RecordedFlight(flown).places);
    }
    return places;
}

const std::array caseGroups{std::pair("automatic mounts", &automaticMountCases),
                            std::pair("shipped presets", &shippedCases), std::pair("rare values", &rareCases),
                            std::pair("mechanics", &mechanicsCases)};

/// What each flight printed. A Godot takes long to start, so it flies them all in one run.
QStringList flyInEngine(std::span<const ParityCase> cases, std::span<const RecordedFlight> flights,
                        Engine engine)
{
    const Scratch shared;
    QStringList outputs;
    QByteArray folders;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Scratch own;
        const Scratch& scratch = engine == Engine::Unity ? own : shared;
        const QString folder = engine == Engine::Unity ? QString(".") : QString::number(index);
        exportPreset({.parameters = cases[index].parameters}, {engine, cases[index].ship},
                     scratch.filePath(folder));
        scratch.write(folder + "/flight.txt", flights[index].script);
        folders += folder.toLatin1() + '\n';
        if (engine == Engine::Unity)
            outputs += runWithExport("Fly", engine, scratch);
    }
    if (engine == Engine::Unity)
        return outputs;
    exportPreset({}, {engine}, shared.path());
    shared.write("flights.txt", folders);
    const QString output = runWithExport("Fly", engine, shared);
    if (!output.endsWith("done\n"))
        return {output};
    for (const QString& flight : output.split("landed\n"))
        outputs += flight + "done\n";
    return outputs;
}

} // namespace

class ExportParityTest : public QObject {
    Q_OBJECT

    static void compare(const ParityCase& flown, const RecordedFlight& flight, const QString& output)
    {
        const Parameters& parameters = flown.parameters;
        for (const Mount& mount : parameters.ships[parameters.findShip(flown.ship).value_or(0)].mounts)
            QVERIFY2(flight.worked.contains(parameters.idOf(mount)), parameters.idOf(mount).text().c_str());
        if (flown.shootsMissilesDown)
            QCOMPARE(flight.sourcesThatShotDown.size(), parameters.player().mounts.size());

        QVERIFY2(output.endsWith("done\n"), qPrintable(output.right(1500)));
        QStringList events;
        for (const QStringList& words : linesOf(output, "event"))
            events += words.join(u' ');
        for (qsizetype event = 0; event < std::max(events.size(), flight.events.size()); ++event)
            QCOMPARE(events.value(event), flight.events.value(event));

        const QList<QStringList> places = linesOf(output, "at");
        QCOMPARE(places.size(), std::ssize(flight.places));
        double worst = 0;
        for (std::size_t place = 0; const QStringList& words : places)
            worst = std::max(
                worst, glm::distance(Vec3(words[0].toDouble(), words[1].toDouble(), words[2].toDouble()),
                                     flight.places[place++]));
        qInfo("%lld events; at worst %.1e of the distance flown", events.size(), worst / flight.distance);
        QCOMPARE_LE(worst, 1e-10 * flight.distance); // one 32-bit float on the way costs 1e-8 or more
    }

private slots:
    void eachPreferenceFliesAnotherFlight()
    {
        std::set<QStringList> flights;
        const std::vector<ParityCase> cases = automaticMountCases();
        for (const ParityCase& flown : cases)
            flights.insert(RecordedFlight(flown).events);
        QCOMPARE(flights.size(), cases.size());
    }

    /// Or else an export that ignored one would pass.
    void eachNewKeyChangesAFlightOfTheMechanics()
    {
        const auto asTheyAre = placesOfMechanicsWithout({});
        QStringList idle;
        for (const std::string_view row : newRows())
            if (placesOfMechanicsWithout(row) == asTheyAre)
                idle += QString::fromLatin1(QByteArrayView(row));
        QCOMPARE(idle.join(u' '), "");
    }

    void theExportFliesAsTheCoreDoes_data()
    {
        QTest::addColumn<int>("group");
        QTest::addColumn<int>("engineIndex");
        for (int group = 0; group < std::ssize(caseGroups); ++group)
            for (int engine = 0; const Choice& choice : engineChoices)
                QTest::addRow("%s for %s", caseGroups[group].first, choice.label) << group << engine++;
    }

    void theExportFliesAsTheCoreDoes()
    {
        QFETCH(int, group);
        QFETCH(int, engineIndex);
        const auto engine = static_cast<Engine>(engineIndex);
        SKIP_WITHOUT(engine);
        const std::vector<ParityCase> cases = caseGroups[group].second();
        const std::vector<RecordedFlight> flights(cases.begin(), cases.end());
        const QStringList outputs = flyInEngine(cases, flights, engine);
        for (qsizetype index = 0; index < std::ssize(cases); ++index) {
            qInfo("%s", qPrintable(cases[index].name));
            compare(cases[index], flights[index], outputs.value(index));
        }
    }
};

TEST_SUITE(ExportParityTest)
#include "export_parity_test.moc"

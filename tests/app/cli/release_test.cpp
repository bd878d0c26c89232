#include "support/command.h"
#include "support/files/scratch.h"
#include "support/suites.h"

#include "formats/text/text_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTest>

#include <filesystem>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QDir releasesFolder(DRIFTLAB_TESTS_FOLDER "/releases");

QStringList argumentsOf(const Json& record)
{
    QStringList arguments;
    for (const Json& argument : record["call"])
        arguments += QString::fromStdString(argument.get<std::string>());
    return arguments << "--json";
}

/// Where `now` lacks something that `recorded` has, or empty. Objects may gain keys, and lists of
/// parameters, choices and files may gain items. "*" stands for wording, for what depends on the pilots'
/// skill, for a cost, and for a result that has been corrected.
std::string firstBreak(const Json& recorded, const Json& now, const std::string& path = {})
{
    std::string found = path + " was " + recorded.dump() + " and is " + now.dump().substr(0, 200);
    if (recorded == "*")
        return now.is_null() ? found : "";
    if (recorded.is_number() && now.is_number()) {
        const auto was = recorded.get<double>();
        return std::abs(now.get<double>() - was) <= 1e-9 * std::max(1.0, std::abs(was)) ? "" : found;
    }
    if (recorded.is_primitive() || recorded.type() != now.type())
        return recorded == now ? "" : found;

    const bool mayGrow = path.ends_with("parameters") || path.ends_with("choices") || path == "/files";
    if (recorded.is_array() && !mayGrow && recorded.size() != now.size())
        return found;
    for (const auto& member : recorded.items()) {
        const std::string inner = path + '/' + member.key();
        const auto holds = [&](const Json& item) { return firstBreak(member.value(), item, inner).empty(); };
        std::string broken;
        if (recorded.is_object())
            broken = now.contains(member.key()) ? firstBreak(member.value(), now[member.key()], inner)
                                                : inner + " is gone";
        else if (!mayGrow)
            broken = firstBreak(member.value(), now[std::stoul(member.key())], inner);
        else if (std::ranges::none_of(now, holds))
            broken = member.value().dump() + " is gone or has changed";
        if (!broken.empty())
            return broken;
    }
    return {};
}

/// Results that were wrong when they were recorded, because they ignored mounts, triggers or the lock circle,
/// and what each is now.
void correct(Json& command)
{
    static const Json corrections = Json::parse(R"({
        "presets/dogfighter.json": {"missile_no_escape_range": 480},
        "presets/harrier.json": {"missile_no_escape_range": 150},
        "presets/skirmish.json --ship archer": {"reach_still": 278, "reach_chasing": 278, "reach_fleeing": 278,
            "dodge_range": 289, "sustained_damage_per_second": 13.2, "missile_no_escape_range": 674.78,
            "missile_dead_zone": 121.98}
    })");
    const QString call = argumentsOf(command).join(u' ');
    for (const auto& correction : corrections.items())
        if (call.startsWith("metrics " + QString::fromStdString(correction.key())))
            command["output"]["metrics"].update(correction.value());

    // Better pilots already give this pair the recorded score, which would leave no change to check the keys
    // of.
    if (call.startsWith("even presets/skirmish.json kestrel corvette --score 0.85"))
        command["call"][5] = "0.5";
}

/// A count of each type, and a digest of every event's time, type, weapon and target.
Json digestOf(const Json& events)
{
    Json counts = Json::object();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Json& event : events) {
        const auto type = event["type"].get<std::string>();
        counts[type] = counts.value(type, 0) + 1;
        hash.addData(QString::asprintf("%.6f %s %s %d\n", event["time"].get<double>(), type.c_str(),
                                       event.value("weapon", "").c_str(), event.value("target", -1))
                         .toLatin1());
    }
    return {{"counts", counts}, {"sha256", hash.result().toHex().toStdString()}};
}

} // namespace

/// Repeats what was recorded with each released build, in tests/releases.
class ReleaseTest : public QObject {
    Q_OBJECT

    static void addReleases()
    {
        QTest::addColumn<QString>("folder");
        for (const QString& name : releasesFolder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << releasesFolder.filePath(name);
    }

private slots:
    void cleanup() { QDir::setCurrent(QDir::tempPath()); }

    void shippedFilesFlyAsTheyDid_data() { addReleases(); }
    void shippedFilesFlyAsTheyDid()
    {
        QFETCH(QString, folder);
        QDir::setCurrent(folder + "/files");
        for (Json flight : Json::parse(readText(folder + "/flights.json"))) {
            // Release 2's hashes held the last bits of the C library's sines, which differ between
            // processors.
            if (QDir(folder).dirName() == "2")
                flight["end"]["state_hash"] = "*";
            Json now = run(argumentsOf(flight)).json();
            const std::string broken =
                firstBreak(flight["end"], now) + firstBreak(flight["events"], digestOf(now["events"]));
            QVERIFY2(broken.empty(), (flight["call"].dump() + broken).c_str());
        }
    }

    void commandsAnswerAsTheyDid_data() { addReleases(); }
    void commandsAnswerAsTheyDid()
    {
        QFETCH(QString, folder);
        const Scratch scratch;
        std::filesystem::copy(QDir(folder + "/files").filesystemPath(), QDir(scratch.path()).filesystemPath(),
                              std::filesystem::copy_options::recursive);
        QDir::setCurrent(scratch.path());
        for (Json command : Json::parse(readText(folder + "/commands.json"))) {
            correct(command);
            const Result result = run(argumentsOf(command));
            QCOMPARE(Json(result.status), command["status"]);
            const std::string broken = firstBreak(command["output"], result.json());
            QVERIFY2(broken.empty(), (command["call"].dump() + broken).c_str());
        }
    }

    void aChangedOrMissingValueIsNoticed()
    {
        const Json recorded{{"ship", {{"position", {1, 2}}}}};
        QVERIFY(firstBreak(recorded, {{"ship", {{"position", {1, 2}}, {"hull", 3}}}}).empty());
        QVERIFY(!firstBreak(recorded, {{"ship", {{"position", {1, 2.001}}}}}).empty());
        QVERIFY(!firstBreak(recorded, {{"ship", {{"position", {1, 2, 0}}}}}).empty());
        QVERIFY(!firstBreak(recorded, {{"ship", {{"place", {1, 2}}}}}).empty());
    }
};

TEST_SUITE(ReleaseTest)
#include "release_test.moc"

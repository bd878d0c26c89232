#include "formats/files.h"
#include "formats/text/text_file.h"
#include "support/checks.h"
#include "support/files/scratch.h"
#include "support/properties.h"
#include "support/suites.h"
#include "support/values.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <csignal>

#ifdef Q_OS_UNIX
#include <ranges>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace driftlab;
using namespace driftlab::testing;

namespace {

template <typename Contents>
bool readsBack(const Contents& contents)
{
    const Scratch scratch;
    saveFile(scratch.filePath("f.json"), contents);
    return std::get<Contents>(loadFile(scratch.filePath("f.json"))) == contents;
}

QByteArrayList savedLines(const Preset& preset)
{
    const Scratch scratch;
    saveFile(scratch.filePath("p.json"), preset);
    return scratch.read("p.json").split('\n');
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void anyPresetReadsBackExactly()
    {
        QVERIFY(holdsFor(
            50, [] { return readsBack(Preset{"a \"b\" \\ %1 迎", "one\ntwo\t", anyParameters()}); }));
    }

    void anyScenarioReadsBackExactly()
    {
        QVERIFY(holdsFor(50, [] {
            Scenario scenario = anyScenario(anyMagnitude(1e-3, 1e9), anyMagnitude(1e-3, 1e7));
            scenario.script.push_back({.at = 1,
                                       .aim = Aim{},
                                       .series = {60, {anyPoint(1)}, {anyNumber(-1, 1)}},
                                       .settings = {{Key("gun.mount"), 1}}});
            return readsBack(scenario);
        }));
    }

    void goalsAndLinksAreKept()
    {
        QVERIFY(
            readsBack(Preset{.goals = {{"time_to_top_speed", 0.6, 0.9},
                                       {.metric = "hit_rate", .min = 0.5, .scenario = "duel.json"}},
                             .links = {{Key("ship.thrust"), "../Ship.prefab", "a/b", 2, true, true, 420}}}));
    }

    void aSeriesHoldsAnHourOfAimingWithinTheLimit()
    {
        constexpr int minutes = 2;
        Scenario scenario{.script = {{}}};
        Random random;
        for (int tick = 0; tick < minutes * 6000; ++tick)
            scenario.script[0].series.aims.push_back(random.uniform(-180, 180));
        const Scratch scratch;
        saveFile(scratch.filePath("s.json"), scenario);
        QVERIFY(loadScenario(scratch.filePath("s.json")) == scenario);
        QVERIFY(scratch.read("s.json").size() * (60 / minutes) < greatestFileSize / 4);
    }

    void oneSliderChangesOneLine()
    {
        const QByteArrayList before = savedLines({});
        for (const ParameterSpec& spec : parameterTable() | std::views::filter(isTopLevel)) {
            Preset preset;
            const double other = spec.isNumeric() ? spec.valid.high : 1;
            Key(spec).set(preset.parameters, other == spec.defaultValue() ? 0 : other);
            const QByteArrayList after = savedLines(preset);
            QCOMPARE(after.size(), before.size());
            QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                        std::not_equal_to()),
                     1);
        }
    }

    void numbersTakeTheirShortestDigits()
    {
        const QByteArrayList lines = savedLines(
            {.parameters = Values{.ship = {.thrust = 100'000, .mass = 0.1 + 0.2, .maxSpeed = 0.004}}});
        for (const char* line : {R"(    "thrust": 100000,)", R"(    "mass": 0.30000000000000004,)",
                                 R"(    "max_speed": 0.004,)"})
            QVERIFY2(lines.contains(line), line);
    }

    void whatCannotBeReadBackIsNotWritten()
    {
        const Scratch scratch;
        QVERIFY_THROWS_EXCEPTION(Refusal, saveFile(scratch.write("p.json", "old"),
                                                   Preset{.parameters = Values{.ship = {.mass = 0}}}));
        QCOMPARE(scratch.read("p.json"), "old");
        QVERIFY_THROWS_EXCEPTION(Refusal, saveFile(scratch.filePath("gone/p.json"), Preset{}));
    }

    void aWriteThatFailsPartWayKeepsTheOldFile()
    {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        const QString path = scratch.write("p.json", "old");
        bool refused = false;
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto restore = qScopeGuard([&usual] { setrlimit(RLIMIT_FSIZE, &usual); });
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit tight{100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            try {
                saveFile(path, Preset{});
            } catch (const Refusal&) {
                refused = true;
            }
        }
        QVERIFY(refused);
        QCOMPARE(scratch.read("p.json"), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"p.json"});
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

#ifdef Q_OS_UNIX
    void aSaveKeepsTheFilesGroup()
    {
        const Scratch scratch;
        const QString path = scratch.write("p.json", presetText());
        const uint usual = QFileInfo(path).groupId();
        // Root may give a file to any group, and anybody else to one of their own.
        std::vector<gid_t> groups(static_cast<std::size_t>(getgroups(0, nullptr)));
        QVERIFY(getgroups(static_cast<int>(groups.size()), groups.data()) >= 0);
        groups.push_back(usual + 1);
        const auto other = std::ranges::find_if(groups, [&](gid_t group) {
            return group != usual && chown(qPrintable(path), static_cast<uid_t>(-1), group) == 0;
        });
        if (other == groups.end())
            QSKIP("this user has only one group");
        saveFile(path, Preset{.name = "Saved"});
        QCOMPARE(QFileInfo(path).groupId(), *other);
    }
#endif
};

TEST_SUITE(WritingTest)
#include "writing_test.moc"

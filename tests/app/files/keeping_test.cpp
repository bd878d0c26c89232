#include "files/recovery_controller.h"
#include "formats/json/file_header.h"
#include "formats/json/json.h"
#include "formats/text/text_file.h"
#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "support/suites.h"
#include "support/values.h"
#include "support/window_test.h"

#include <QAbstractButton>
#include <QProcess>
#include <QTabWidget>
#include <QThread>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

#ifdef __SANITIZE_THREAD__
constexpr const char* whyNoVictim =
    "ThreadSanitizer takes a program with threads for the child that QProcess starts";
#else
constexpr const char* whyNoVictim = nullptr;
#endif

class Victim {
public:
    explicit Victim(const QStringList& arguments)
    {
        m_process.start(DRIFTLAB_VICTIM, arguments);
        if (!m_process.waitForReadyRead(120'000))
            qFatal("the victim does not start: %s. %s", qPrintable(m_process.errorString()),
                   m_process.readAllStandardError().constData());
    }

    ~Victim()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    QProcess m_process;
};

} // namespace

/// Nothing is lost to a crash, or to another program's changes.
class KeepingTest : public WindowTest {
    Q_OBJECT

    QString root() const { return scratch().filePath("recovery"); }
    QString presetPath() const { return scratch().filePath("preset.json"); }
    double thrust() const { return document().parameters().player().ship.thrust; }
    qsizetype copiesOnDisk(const QString& name) const
    {
        return std::ranges::count_if(
            QDir(root()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot),
            [&name](const QFileInfo& folder) { return QDir(folder.filePath()).exists(name); });
    }

    void changeOnDisk(const QByteArray& text)
    {
        scratch().write("preset.json", text);
        window().diskWatch().check();
    }

    /// Leaves the present work as a killed window would, and starts again.
    void beKilled(const QString& lastCopy)
    {
        {
            const RecoveryController neverFinished(document(), session().pool, root());
            document().repeatStatus();
            QTRY_COMPARE_WITH_TIMEOUT(copiesOnDisk(lastCopy), 1, 60'000);
        }
        relaunch();
    }

    QString leftBehind(const QString& name) const
    {
        return "recovery/" + QDir(root()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).constFirst() + '/' +
               name;
    }

    void offerRecovery(QMessageBox::StandardButton answer)
    {
        RecoveryController recovery(document(), session().pool, root());
        answerNextMessage(answer);
        recovery.offerAbandonedWork(window());
        recovery.finish();
    }

    void relaunchWithSettingsOf(const QDir& release)
    {
        destroyWindow();
        settings().sync(); // or what the last window set would be laid over the file
        scratch().write("settings.ini", readBytes(release.filePath("settings.ini")));
        settings().sync();
        relaunch();
    }

    void recoverFolderOf(const QDir& release)
    {
        QVERIFY(QDir().mkpath(root() + "/window"));
        for (const QFileInfo& file : QDir(release.filePath("recovery/window")).entryInfoList(QDir::Files))
            scratch().write("recovery/window/" + file.fileName(), readBytes(file.filePath()));
        offerRecovery(QMessageBox::Ok);
    }

    /// The sliders end with a thrust of 11, and A with the newer 22.
    void editPinEditAndSwap()
    {
        open(Preset{});
        enter(field("ship.thrust"), "11");
        press(Qt::Key_K);
        enter(field("ship.thrust"), "22");
        press(Qt::Key_B);
    }

private slots:
    void unsavedWorkComesBackAsOneUndoStepEach()
    {
        open(Preset{});
        DocumentContents left;
        {
            const RecoveryController neverFinished(document(), session().pool, root());
            dragSlider("ship.thrust", 35);
            trigger("add_target");
            QTRY_COMPARE_WITH_TIMEOUT(copiesOnDisk("scenario.json"), 1, 60'000);
            left = {document().preset(), document().scenario()};
        }
        relaunch();
        RecoveryController recovery(document(), session().pool, root());
        answerNextMessage(QMessageBox::Ok);
        QVERIFY(!recovery.offerAbandonedWork(window()));
        QVERIFY(document().preset() == left.preset && *document().scenario() == *left.scenario);
        QCOMPARE(document().path(FileKind::Preset), presetPath());
        QCOMPARE(document().undoStack().count(), 2);
        QCOMPARE(copiesOnDisk("preset.json"), 1); // its own, in place of the old one

        trigger("preset/save");
        QCOMPARE(copiesOnDisk("preset.json"), 0);
        recovery.finish();
        QVERIFY(QDir(root()).isEmpty());
    }

    void eachKilledWindowIsOfferedAndALivingOneIsNot()
    {
        if (whyNoVictim != nullptr)
            QSKIP(whyNoVictim);
        const Victim living({"keep", root(), scratch().filePath("living.json")});
        {
            const Victim first({"keep", root(), scratch().filePath("gone/killed.json")});
            const Victim second({"keep", root(), scratch().filePath("gone/killed.json")});
            QVERIFY(RecoveryFolder::claimAbandoned(root()).empty());
        }
        RecoveryController recovery(document(), session().pool, root());
        answerNextMessage(QMessageBox::Ok);
        QVERIFY(recovery.offerAbandonedWork(window()));
        VERIFY_CONTAINS(lastMessage(), "Victim (killed.json)");
        QCOMPARE(thrust(), 321.0);
        QCOMPARE(document().scenario()->duration, 77.0);
        QVERIFY(document().isModified(FileKind::Preset));

        answerNextMessage(QMessageBox::Cancel);
        QVERIFY(!recovery.offerAbandonedWork(window()));
        QCOMPARE(copiesOnDisk("preset.json"), 3);
        answerNextMessage(QMessageBox::Discard);
        QVERIFY(!recovery.offerAbandonedWork(window()));
        QCOMPARE(copiesOnDisk("preset.json"), 2);
    }

    void theFilesOfEachReleaseOpenWhole()
    {
        const QFileInfoList versions =
            QDir(DRIFTLAB_TESTS_FOLDER "/formats").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(versions.size(), formatVersion);
        for (const QFileInfo& version : versions) {
            const QDir folder(version.filePath());
            for (const char* name : {"preset.json", "scenario.json"}) {
                std::visit([&](const auto& file) { saveFile(scratch().filePath(name), file); },
                           loadFile(scratch().write(name, readBytes(folder.filePath(name)))));
                const Json savedAgain = parseJson(readText(scratch().filePath(name))).flatten();
                const Json released = parseJson(readText(folder.filePath(name))).flatten();
                for (const auto& [place, value] : released.items())
                    QVERIFY2(place == "/version" || savedAgain.value(place, Json()) == value, place.c_str());
            }
        }
    }

    void theFirstReleasesSettingsAndRecoveryFolderOpen()
    {
        const QDir release(DRIFTLAB_TESTS_FOLDER "/formats/1");
        relaunchWithSettingsOf(release);
        QCOMPARE(document().name(FileKind::Preset), "Freighter");
        QVERIFY(window().sound().muteAction()->isChecked() && child<QAction>("language/ja").isChecked());
        QVERIFY(child<QAction>("auto_aim").isChecked() && slider("lock_on.radius").isVisible());
        QCOMPARE(child<QTabWidget>("side").currentIndex(), 2);

        recoverFolderOf(release);
        QCOMPARE(thrust(), 321.0);
        QCOMPARE(document().path(FileKind::Preset), ":/library/presets/arcade.json");
    }

    void theSecondVersionsSettingsAndRecoveryFolderOpen()
    {
        const QDir release(DRIFTLAB_TESTS_FOLDER "/formats/2");
        relaunchWithSettingsOf(release);
        QVERIFY(document().cast() == Cast("kestrel", "wasp"));
        QVERIFY(slider("scattergun:gun.damage").isVisible() && slider("kestrel:mounts.0.arc").isVisible());
        QVERIFY(!child<QAbstractButton>("weapon/cannon").isChecked());

        recoverFolderOf(release);
        QCOMPARE(Key("ship.thrust", "dart").get(document().parameters()), 321.0);
        QVERIFY(document().scenario()->ships.at(0).type == "dart");
        trigger("swap");
        QCOMPARE(Key("ship.mass", "barge").get(document().parameters()), 9.0);
        QVERIFY(document().preset().goals.empty());
        trigger("swap");
        QCOMPARE(document().preset().goals.size(), 1U);
    }

    void goalsOnShipsThatWereSwappedIntoAAreRecovered()
    {
        Preset preset{.goals = {{.metric = "top_speed", .min = 1, .cast = {"dart"}}}};
        preset.parameters.ships.push_back({.id = "dart"});
        open(preset);
        enter(field("ship.thrust"), "11");
        document().setPin(Pin{"plain", {}});
        press(Qt::Key_B);
        beKilled("pinned.json");
        offerRecovery(QMessageBox::Ok);
        QVERIFY(document().preset().goals.empty());
        trigger("swap");
        QVERIFY(thrust() == 11 && document().preset().goals == preset.goals);
    }

    void aKillDuringSavingLeavesAWholeFile()
    {
        if (whyNoVictim != nullptr)
            QSKIP(whyNoVictim);
        for (const unsigned long delay : {0, 1, 2, 3, 5, 8, 13}) {
            {
                const Victim saver({"save", scratch().filePath("s.json")});
                QThread::msleep(delay);
            }
            QCOMPARE(loadScenario(scratch().filePath("s.json")).targets.size(), 500U);
        }
    }

    void aFileThatChangesOnDiskIsReloaded()
    {
        open(Preset{});
        scratch().write("preset.json", presetText(R"("ship": {"thrust": 7})"));
        QTRY_COMPARE_WITH_TIMEOUT(frame().parameters->player().ship.thrust, 7.0, 60'000);
        QVERIFY(!window().isWindowModified());

        open(Scenario{});
        scratch().write("scenario.json", scenarioText(R"("duration": 123)"));
        window().diskWatch().check();
        QCOMPARE(document().scenario()->duration, 123.0);
    }

    void unsavedEditsAreAskedAboutFirst()
    {
        open(Preset{});
        dragSlider("ship.thrust", 35);
        const double tuned = thrust();
        answerNextMessage(QMessageBox::Cancel);
        changeOnDisk(presetText(R"("ship": {"thrust": 7})"));
        VERIFY_CONTAINS(lastMessage(), "preset.json has changed on disk");
        QCOMPARE(thrust(), tuned);

        answerNextMessage(QMessageBox::Ok);
        changeOnDisk(presetText(R"("ship": {"thrust": 88})"));
        QCOMPARE(thrust(), 88.0);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(thrust(), tuned);
    }

    void aFileThatIsDamagedOrGoneLeavesTheWorkUnsaved()
    {
        open(Preset{.parameters = Values{.ship = {.thrust = 7}}});
        changeOnDisk("<<<<<<< HEAD");
        QVERIFY(thrust() == 7 && window().isWindowModified());
        changeOnDisk(presetText(R"("ship": {"thrust": 88})"));
        QVERIFY(thrust() == 88 && !window().isWindowModified());

        QVERIFY(QFile::remove(presetPath()));
        window().diskWatch().check();
        answerNextMessage(QMessageBox::Save);
        QVERIFY(window().close());
        QCOMPARE(loadPreset(presetPath()).parameters.player().ship.thrust, 88.0);
    }

    void closingAsksAboutValuesSwappedIntoA()
    {
        editPinEditAndSwap();
        trigger("save");
        answerNextMessage(QMessageBox::Cancel);
        QVERIFY(!window().close());
        VERIFY_CONTAINS(lastMessage(), "are pinned, and they are not saved");

        answerNextMessage(QMessageBox::Save);
        chooseInNextFileDialog(scratch().filePath("a.json"));
        QVERIFY(window().close());
        QCOMPARE(loadPreset(presetPath()).parameters.player().ship.thrust, 11.0);
        QCOMPARE(loadPreset(scratch().filePath("a.json")).parameters.player().ship.thrust, 22.0);
    }

    void onlyWorkThatIsNowhereElseMakesAUnsaved()
    {
        editPinEditAndSwap();
        QVERIFY(document().hasUnsavedPin());
        press(Qt::Key_B);
        QVERIFY(!document().hasUnsavedPin());
        press(Qt::Key_B);
        enter(field("ship.thrust"), "33");
        press(Qt::Key_B);
        QVERIFY(document().hasUnsavedPin());
    }

    void aPinEndsWithItsPresetAndItsUnsavedValuesAreOfferedFirst()
    {
        editPinEditAndSwap();
        trigger("save");
        const auto openFile = [this](const QString& path,
                                     std::optional<QMessageBox::StandardButton> answer = {}) {
            chooseInNextFileDialog(path);
            if (answer)
                answerNextMessage(*answer);
            trigger("preset/open");
        };
        openFile(presetPath());
        QVERIFY(document().hasUnsavedPin());

        const QString other = scratch().write("other.json", presetText(R"("ship": {"thrust": 7})"));
        openFile(other, QMessageBox::Cancel);
        VERIFY_CONTAINS(lastMessage(), "are pinned, and they are not saved");
        QVERIFY(thrust() == 11 && document().hasUnsavedPin());
        openFile(other, QMessageBox::Discard);
        QVERIFY(thrust() == 7 && !document().pin());

        trigger("pin");
        openFile(presetPath());
        QVERIFY(thrust() == 11 && !document().pin());
    }

    void valuesSwappedIntoAAreRecovered()
    {
        editPinEditAndSwap();
        beKilled("pinned.json");
        offerRecovery(QMessageBox::Ok);
        QCOMPARE(thrust(), 11.0);
        QVERIFY(document().hasUnsavedPin());
        trigger("swap");
        QCOMPARE(thrust(), 22.0);
    }

    void recoveringOverAChangedFileWarnsTwice_data()
    {
        QTest::addColumn<bool>("hasDigest");
        QTest::newRow("by its digest") << true;
        QTest::newRow("by its time, as the first release left it") << false;
    }

    void recoveringOverAChangedFileWarnsTwice()
    {
        QFETCH(const bool, hasDigest);
        open(Preset{});
        enter(field("ship.thrust"), "11");
        beKilled("preset.json.sha256");
        QVERIFY(hasDigest || QFile::remove(scratch().filePath(leftBehind("preset.json.sha256"))));
        offerRecovery(QMessageBox::Cancel);
        QVERIFY(!lastMessage().contains("has changed"));

        QFile file(scratch().write("preset.json", presetText(R"("ship": {"mass": 7})")));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(hasDigest ? -1 : 1),
                                 QFile::FileModificationTime));
        offerRecovery(QMessageBox::Ok);
        VERIFY_CONTAINS(lastMessage(), "has changed since");
        window().diskWatch().check();
        onNextDialog<QMessageBox>([](QMessageBox& box) { QTest::keyClick(&box, Qt::Key_Return); });
        trigger("save");
        QCOMPARE(loadPreset(presetPath()).parameters.player().ship.mass, 7.0);
        answerNextMessage(QMessageBox::Ok);
        trigger("save");
        QCOMPARE(loadPreset(presetPath()).parameters.player().ship.thrust, 11.0);
    }

    void aSaveAsksAboutAChangeThatHasNotBeenPolledYet()
    {
        open(Scenario{});
        window().diskWatch().findChild<QTimer*>()->stop(); // or a poll might ask its own question
        document().setScenario({.duration = 5}, "Edit");
        scratch().write("scenario.json", scenarioText(R"("duration": 123)"));
        answerNextMessage(QMessageBox::Cancel);
        child<QAction>("scenario/save").trigger();
        VERIFY_CONTAINS(lastMessage(), "Saving over it loses that change");
        QCOMPARE(loadScenario(scratch().filePath("scenario.json")).duration, 123.0);
    }

    void aDamagedCopyIsOfferedOnceAndHidesNothingReadable()
    {
        enter(field("ship.thrust"), "11");
        document().setScenario({.duration = 5}, "Edit");
        beKilled("scenario.json");
        scratch().write(leftBehind("preset.json"), "{ half a fi");
        QVERIFY(QFile::remove(scratch().filePath(leftBehind("scenario.json.origin"))));
        offerRecovery(QMessageBox::Ok);
        VERIFY_CONTAINS(lastMessage(), "damaged");
        QCOMPARE(document().scenario()->duration, 5.0);
        QVERIFY(RecoveryFolder::claimAbandoned(root()).empty());
        QCOMPARE(scratch().read(leftBehind("preset.json")), "{ half a fi");
    }

    void aDamagedCopyCanBeDiscarded()
    {
        QVERIFY(QDir().mkpath(root() + "/window"));
        scratch().write("recovery/window/preset.json", "");
        offerRecovery(QMessageBox::Discard);
        QVERIFY(QDir(root()).isEmpty());
    }
};

TEST_SUITE(KeepingTest)
#include "keeping_test.moc"

#include "shell/launch.h"

#include "files/recovery_controller.h"
#include "files/saving.h"
#include "formats/preset/parameter_values.h"
#include "model/limits.h"
#include "shell/language.h"
#include "shell/main_window.h"
#include "style/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <iostream>

namespace driftlab {
namespace {

constexpr int badInput = 2;

struct LaunchText {
    Q_DECLARE_TR_FUNCTIONS(LaunchText)
};

void waitUntilSettled(const MainWindow& window)
{
    do
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    while (!window.isSettled());
}

/// Reads and leaves no settings, so that the picture depends on its arguments alone.
void saveScreenshot(const QStringList& files, const QString& path, double seconds, QSize size)
{
    const QTemporaryDir folder;
    QSettings settings(folder.filePath(QStringLiteral("settings.ini")), QSettings::IniFormat);
    const Language language(settings);
    Session session;
    MainWindow window(session, settings);
    if (files.isEmpty())
        window.openExample();
    for (const QString& file : files)
        window.adopt(file, loadFile(file));
    window.sound().muteAction()->setChecked(true);
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(size);
    window.show();
    waitUntilSettled(window);
    session.transport.advance(ticksIn(seconds, window.view().frame()->clock));
    waitUntilSettled(window);
    QCoreApplication::processEvents(); // lets the charts lay themselves out

    writePng(path, window.grab().toImage());
}

void openFiles(MainWindow& window, const QStringList& files)
{
    if (files.isEmpty())
        window.welcome();
    for (const QString& file : files)
        if (auto contents = loadOrExplain(&window, file, std::nullopt))
            window.adopt(file, std::move(*contents));
}

/// Until the user quits. Each change of language makes a new window on the same session.
void runSession(const QStringList& files)
{
    QSettings settings;
    Session session;
    RecoveryController recovery(session.document, session.pool,
                                QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                    QStringLiteral("/recovery"));
    for (bool isFirst = true, reopens = true; reopens; isFirst = false) {
        const Language language(settings);
        MainWindow window(session, settings);
        QObject::connect(&recovery, &RecoveryController::announced, &window, &MainWindow::announced);
        window.show();
        if (isFirst) {
            openFiles(window, files);
            if (recovery.offerAbandonedWork(window))
                QProcess::startDetached(QCoreApplication::applicationFilePath(), {});
            session.transport.setPaused(false);
        }
        QApplication::exec();
        reopens = window.wantsReopening();
    }
    recovery.finish();
}

QSize parseSize(const QString& text)
{
    const auto side = [&text](int index) {
        return static_cast<int>(
            parseNumber(text.section(u'x', index, index == 0 ? 0 : -1), {400, 8000}, "--size"));
    };
    return {side(0), side(1)};
}

} // namespace

int launch(QApplication& application, const QStringList& arguments)
{
    QApplication::setOrganizationName(QStringLiteral("Driftlab"));
    QApplication::setApplicationName(QStringLiteral("Driftlab"));
    QApplication::setApplicationVersion(QStringLiteral(DRIFTLAB_VERSION));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/driftlab.png")));
    QApplication::setDesktopFileName(QStringLiteral("driftlab"));
    theme::apply(application);

    QCommandLineParser parser;
    parser.setApplicationDescription(LaunchText::tr("A tuning sandbox for top-down space combat."));
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    const QCommandLineOption screenshot(QStringLiteral("screenshot"),
                                        LaunchText::tr("Save a picture of the window, and exit."),
                                        QStringLiteral("FILE.png"));
    const QCommandLineOption at(QStringLiteral("at"),
                                LaunchText::tr("Play the scenario this far before the picture."),
                                QStringLiteral("SECONDS"), QStringLiteral("0"));
    const QCommandLineOption size(QStringLiteral("size"), LaunchText::tr("The picture's size."),
                                  QStringLiteral("WIDTHxHEIGHT"), QStringLiteral("1600x900"));
    parser.addOptions({screenshot, at, size});
    parser.addPositionalArgument(QStringLiteral("PRESET"), LaunchText::tr("A preset to open."),
                                 QStringLiteral("[PRESET]"));
    parser.addPositionalArgument(QStringLiteral("SCENARIO"), LaunchText::tr("A scenario to open."),
                                 QStringLiteral("[SCENARIO]"));

    try {
        if (!parser.parse(arguments))
            throw Refusal(parser.errorText());
        if (parser.isSet(help) || parser.isSet(QStringLiteral("help-all")))
            parser.showHelp();
        if (parser.isSet(version))
            parser.showVersion();
        const QStringList files = parser.positionalArguments();
        if (files.size() > 2)
            throw Refusal(LaunchText::tr("Give at most one preset and one scenario."));
        if (!parser.isSet(screenshot) && (parser.isSet(at) || parser.isSet(size)))
            throw Refusal(LaunchText::tr("--at and --size go with --screenshot."));
        if (!parser.isSet(screenshot)) {
            runSession(files);
            return 0;
        }
        saveScreenshot(files, parser.value(screenshot), parseNumber(parser.value(at), limits::time, "--at"),
                       parseSize(parser.value(size)));
        return 0;
    } catch (const Refusal& refusal) {
        std::cerr << refusal.what() << '\n';
#ifdef Q_OS_WIN // where a program with a window has no standard error, unless a script gives it one
        if (_fileno(stderr) < 0)
            showProblem(nullptr, LaunchText::tr("Driftlab could not start."), refusal.message());
#endif
        return badInput;
    }
}

} // namespace driftlab

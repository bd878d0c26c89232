#include "match/running_game.h"

#include "formats/refusal.h"

using namespace std::chrono_literals;

namespace driftlab {
namespace {

constexpr auto longestStart = 30s;
constexpr auto longestSilence = 2s;
constexpr qsizetype keptErrors = 600; ///< bytes

} // namespace

RunningGame::RunningGame(LiveRun run, QString godot)
    : m_run(std::move(run)), m_godot(std::move(godot)), m_project(m_run.project), m_link(m_run.fields.size())
{
    if (!m_folder.isValid() || m_link.port() == 0)
        throw Refusal(tr("Driftlab could not make a temporary folder, or open a local connection."));
    m_script = writeLiveScripts(m_run, m_folder.path());

    m_process.setStandardOutputFile(QProcess::nullDevice());
    connect(&m_process, &QProcess::readyReadStandardError, this,
            [this] { m_errors = (m_errors + m_process.readAllStandardError()).right(keptErrors); });
    connect(&m_process, &QProcess::finished, this, &RunningGame::takeExit, Qt::QueuedConnection);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error != QProcess::FailedToStart)
                return;
            m_errors = m_process.errorString().toUtf8();
            end(State::NotStarted);
        },
        Qt::QueuedConnection);

    m_silence.setSingleShot(true);
    connect(&m_silence, &QTimer::timeout, this, [this] { enter(State::Hung); });
    connect(&m_link, &LiveLink::greeted, this, [this] { m_hasGreeted = true; });
    connect(&m_link, &LiveLink::shipReported, this, [this] {
        m_silence.start(longestSilence);
        enter(State::Running);
    });
    connect(&m_link, &LiveLink::broken, this, [this] { end(State::Dropped); });

    if (!needsImport(m_project)) {
        launch();
        return;
    }
    m_project = m_folder.filePath(QStringLiteral("project"));
    copyProject(m_run.project, m_project);
    m_state = State::Importing;
    m_process.start(m_godot, {QStringLiteral("--headless"), QStringLiteral("--path"), m_project,
                              QStringLiteral("--import")});
}

RunningGame::~RunningGame()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

QString RunningGame::lastErrors() const
{
    return QString::fromUtf8(m_errors.size() < keptErrors ? m_errors
                                                          : m_errors.mid(m_errors.indexOf('\n') + 1))
        .trimmed();
}

void RunningGame::launch()
{
    // Other users of the machine can read a command line, but not an environment.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("DRIFTLAB_PORT"), QString::number(m_link.port()));
    environment.insert(QStringLiteral("DRIFTLAB_TOKEN"), QString::fromLatin1(m_link.token()));
    m_process.setProcessEnvironment(environment);
    m_errors.clear();
    m_process.start(m_godot, {QStringLiteral("--path"), m_project, QStringLiteral("--script"), m_script});
    m_silence.start(longestStart);
    enter(State::Starting);
}

void RunningGame::takeExit(int code, QProcess::ExitStatus status)
{
    if (m_state == State::Importing)
        launch(); // if the import has failed, the game says why
    else if (!m_hasGreeted)
        end(State::NotStarted);
    else
        end(status == QProcess::NormalExit && code == 0 ? State::Quit : State::Crashed);
}

void RunningGame::enter(State state)
{
    if (!hasEnded() && std::exchange(m_state, state) != state)
        emit stateChanged();
}

void RunningGame::end(State state)
{
    m_silence.stop();
    m_process.kill();
    enter(state);
}

} // namespace driftlab

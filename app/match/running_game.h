#pragma once

#include "match/live_link.h"
#include "traces/live_run.h"

#include <QProcess>
#include <QTemporaryDir>

namespace driftlab {

/// The designer's Godot project in a process of its own, with the live link in it. Destroying it ends the
/// game.
class RunningGame : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Importing,
        Starting,
        Running,
        Hung,
        Quit,
        Crashed,
        NotStarted,
        Dropped
    };

    /// `godot` is the program. Throws Refusal.
    RunningGame(LiveRun run, QString godot);
    ~RunningGame() override;

    const LiveRun& run() const { return m_run; }
    LiveLink& link() { return m_link; }
    State state() const { return m_state; }
    bool hasEnded() const { return m_state >= State::Quit; }

    /// The last lines that Godot wrote to its standard error.
    QString lastErrors() const;

    void stop() { end(State::Quit); }

signals:
    void stateChanged();

private:
    void launch();
    void takeExit(int code, QProcess::ExitStatus status);
    void enter(State state);
    void end(State state);

    LiveRun m_run;
    QString m_godot;
    QTemporaryDir m_folder;
    QString m_script;
    QString m_project; ///< the designer's, or a copy of it
    LiveLink m_link;
    QProcess m_process;
    QTimer m_silence;
    QByteArray m_errors;
    State m_state = State::Starting;
    bool m_hasGreeted = false;
};

} // namespace driftlab

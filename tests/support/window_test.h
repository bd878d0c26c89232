#pragma once

#include "shell/main_window.h"
#include "support/checks.h"
#include "support/files/scratch.h"

#include <QMessageBox>

namespace driftlab {
class Slider;
class ValueField;
} // namespace driftlab

namespace driftlab::testing {

/// A base for tests that work a whole window, of 1366 x 720, through real mouse and key events.
/// Each test starts paused at time 0, on a first launch.
class WindowTest : public QObject {
    Q_OBJECT

public:
    static std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv);

protected:
    /// Closes the window without asking, and opens another on the same settings.
    void relaunch();
    /// Opens another window on the same session, as a change of language does.
    void reopenWindow();
    void destroyWindow();

    MainWindow& window() const { return *m_window; }
    ArenaView& view() const { return m_window->view(); }
    Session& session() const { return *m_session; }
    Document& document() const { return m_session->document; }
    const Scratch& scratch() const { return *m_scratch; }
    QSettings& settings() const { return *m_settings; }

    /// Opens a preset or a scenario as if from a file.
    void open(FileContents contents);

    /// The frame on show, once the worker has obeyed everything.
    const Frame& frame() const;
    const Frame& advance(int ticks) const;

    /// Waits for the background analysis too.
    void settle() const;

    /// The label in the view that starts with `text`, after a fresh paint.
    std::optional<Label> label(const QString& text) const;

    template <typename Child>
    Child& child(const QString& name = {}, const QObject* parent = nullptr) const
    {
        auto* found = (parent != nullptr ? parent : m_window.get())->findChild<Child*>(name);
        if (found == nullptr)
            qFatal("there is no %s", qPrintable(name));
        return *found;
    }

    void trigger(const QString& action) const;
    /// Types into the search, and takes the first thing that it finds.
    void search(const QString& words);
    void showAllOutcomes() const;
    Slider& slider(const QString& key) const;
    ValueField& field(const QString& key) const;

    // Events enter at the native window, so that Qt routes them as it would a user's.
    QWindow* native() const { return m_window->windowHandle(); }
    QPoint inWindow(const QWidget& widget, QPointF point) const;
    void moveMouse(const QWidget& widget, QPointF point) const;
    void click(const QWidget& widget) const;
    void drag(const QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton) const;
    void dragSlider(const QString& key, int pixels) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;
    void enter(const QWidget& editor, const QString& text) const;

    template <typename Dialog>
    void onNextDialog(const std::function<void(Dialog&)>& answer)
    {
        awaitDialog(Dialog::staticMetaObject,
                    [answer](QWidget& dialog) { answer(static_cast<Dialog&>(dialog)); });
    }

    /// Answers the next message box, and keeps its text for lastMessage().
    void answerNextMessage(QMessageBox::StandardButton answer);
    void chooseInNextFileDialog(const QString& path);
    QString lastMessage() const { return m_lastMessage; }

private slots:
    void init();
    void cleanup();

private:
    void awaitDialog(const QMetaObject& kind, const std::function<void(QWidget&)>& answer);

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<QSettings> m_settings;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
    QString m_lastMessage;
    int m_dialogsAwaited = 0;
};

} // namespace driftlab::testing

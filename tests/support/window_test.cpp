#include "support/window_test.h"

#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "search/search_dialog.h"
#include "style/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QListView>
#include <QStandardPaths>

namespace driftlab::testing {

std::unique_ptr<QCoreApplication> WindowTest::startApplication(int& argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // or SDL starts a desktop bus, and libdbus leaks
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    return std::make_unique<QApplication>(argc, argv);
}

void WindowTest::init()
{
    QLocale::setDefault(QLocale::English);
    theme::apply(*qApp);
    m_scratch = std::make_unique<Scratch>();
    m_settings = std::make_unique<QSettings>(m_scratch->filePath("settings.ini"), QSettings::IniFormat);
    m_lastMessage.clear();
    relaunch();
    m_window->resize(1366, 720);
    frame();
}

void WindowTest::cleanup()
{
    destroyWindow();
    m_settings.reset();
    QCOMPARE(std::exchange(m_dialogsAwaited, 0), 0);
}

void WindowTest::destroyWindow()
{
    m_window.reset();
    m_session.reset();
}

void WindowTest::relaunch()
{
    destroyWindow();
    m_session = std::make_unique<Session>();
    reopenWindow();
}

void WindowTest::reopenWindow()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(*m_session, *m_settings);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void WindowTest::open(FileContents contents)
{
    const QString path =
        m_scratch->filePath(std::holds_alternative<Preset>(contents) ? "preset.json" : "scenario.json");
    std::visit([&path](const auto& file) { saveFile(path, file); }, contents);
    document().open(path, std::move(contents));
    frame();
}

const Frame& WindowTest::frame() const
{
    if (!QTest::qWaitFor([this] { return m_session->simulation.isSettled(); }, 120'000))
        qFatal("the worker does not answer");
    return *view().frame();
}

const Frame& WindowTest::advance(int ticks) const
{
    m_session->transport.advance(ticks);
    return frame();
}

std::optional<Label> WindowTest::label(const QString& text) const
{
    frame();
    view().repaint();
    for (const Label& drawn : view().picture().labels())
        if (drawn.text.startsWith(text))
            return drawn;
    return std::nullopt;
}

void WindowTest::trigger(const QString& action) const
{
    child<QAction>(action).trigger();
    QCoreApplication::processEvents();
}

void WindowTest::search(const QString& words)
{
    m_window->activateWindow(); // as a window manager would after a menu
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    onNextDialog<SearchDialog>([this, words](SearchDialog& dialog) {
        auto& box = child<QLineEdit>({}, &dialog);
        QTest::keyClicks(&box, words);
        QTest::keyClick(&box, Qt::Key_Return);
    });
    press(Qt::Key_F, Qt::ControlModifier);
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    QTest::qWait(1); // the panel scrolls once it is laid out
}

void WindowTest::showAllOutcomes() const
{
    child<QAbstractButton>("all_outcomes").click();
    QCoreApplication::processEvents();
}

Slider& WindowTest::slider(const QString& key) const
{
    return child<Slider>({}, &child<QWidget>(key));
}

ValueField& WindowTest::field(const QString& key) const
{
    return child<ValueField>({}, &child<QWidget>(key));
}

QPoint WindowTest::inWindow(const QWidget& widget, QPointF point) const
{
    return widget.mapTo(m_window.get(), point.toPoint());
}

void WindowTest::moveMouse(const QWidget& widget, QPointF point) const
{
    QTest::mouseMove(native(), inWindow(widget, point));
}

void WindowTest::click(const QWidget& widget) const
{
    QCoreApplication::processEvents(); // a pending layout may move it
    QTest::mouseClick(native(), Qt::LeftButton, {}, inWindow(widget, widget.rect().center()));
}

void WindowTest::drag(const QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button) const
{
    constexpr int steps = 4;
    moveMouse(widget, from);
    QTest::mousePress(native(), button, {}, inWindow(widget, from));
    for (int step = 1; step <= steps; ++step)
        moveMouse(widget, from + (to - from) * step / steps);
    QTest::mouseRelease(native(), button, {}, inWindow(widget, to));
}

void WindowTest::dragSlider(const QString& key, int pixels) const
{
    const QPoint handle = slider(key).handleCentre();
    drag(slider(key), handle, handle + QPoint(pixels, 0));
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(native(), key, modifiers);
}

void WindowTest::type(const QString& text) const
{
    for (const char character : text.toLatin1())
        QTest::keyClick(native(), character);
}

void WindowTest::enter(const QWidget& editor, const QString& text) const
{
    click(editor);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
}

void WindowTest::awaitDialog(const QMetaObject& kind, const std::function<void(QWidget&)>& answer)
{
    ++m_dialogsAwaited;
    auto* watch = new QTimer(m_window.get());
    watch->callOnTimeout(this, [this, watch, &kind, answer] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (kind.cast(dialog) == nullptr)
            return;
        watch->stop();
        --m_dialogsAwaited;
        answer(*dialog);
        m_window->activateWindow(); // as a window manager would
    });
    watch->start(5);
}

void WindowTest::settle() const
{
    if (!QTest::qWaitFor([this] { return m_window->isSettled(); }, 120'000))
        qFatal("the analysis does not end");
}

void WindowTest::answerNextMessage(QMessageBox::StandardButton answer)
{
    onNextDialog<QMessageBox>([this, answer](QMessageBox& box) {
        m_lastMessage = box.textFormat() == Qt::PlainText ? box.text() : "not plain text";
        QTest::mouseClick(box.button(answer), Qt::LeftButton);
    });
}

void WindowTest::chooseInNextFileDialog(const QString& path)
{
    onNextDialog<QFileDialog>([this, path](QFileDialog& dialog) {
        auto& name = child<QLineEdit>("fileNameEdit", &dialog);
        // A suggested file that exists is selected, and would be chosen over the typed one.
        child<QListView>("listView", &dialog).clearSelection();
        name.setText(path);
        QTest::keyClick(&name, Qt::Key_Return);
    });
}

} // namespace driftlab::testing

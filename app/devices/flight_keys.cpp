#include "devices/flight_keys.h"

#include "devices/key_names.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>

namespace driftlab {
namespace {

bool isOneOf(int key, std::initializer_list<int> keys)
{
    return std::ranges::find(keys, key) != keys.end();
}

/// Qt numbers a letter's key as ASCII numbers its capital.
bool isFlightLetter(int key)
{
    const auto isOnKey = [key](const Control& control) { return control.key == key; };
    return isOneOf(key, {Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E}) ||
           (key != Qt::Key_Space && !TriggerSet::where(isOnKey).empty());
}

/// The letter that a US keyboard has in the place of the event's key, or else a full stop.
char usLetterOf(const QKeyEvent& event)
{
#if defined(Q_OS_MACOS)
    constexpr std::string_view letters = "ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM";
    const quint32 place = event.nativeVirtualKey();
#else
    constexpr std::string_view letters = "QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
#if defined(Q_OS_WIN)
    constexpr quint32 scanCodeOfQ = 16;
#else
    constexpr quint32 scanCodeOfQ = 24; // in X11 and Wayland alike
#endif
    const quint32 place = event.nativeScanCode() - scanCodeOfQ;
#endif
    return place < letters.size() ? letters[place] : '.';
}

/// Flight letters go by their place on a US keyboard. Where another layout has one in another place, that key
/// is Qt::Key_unknown.
int flightKeyOf(const QKeyEvent& event)
{
    // An event that a program has made has no place.
    if (event.nativeScanCode() == 0 && event.nativeVirtualKey() == 0 && event.nativeModifiers() == 0)
        return event.key();
    if (const char letter = usLetterOf(event); isFlightLetter(letter))
        return letter;
    return isFlightLetter(event.key()) ? Qt::Key_unknown : event.key();
}

template <typename... Kinds>
bool isA(const QObject* object)
{
    return ((qobject_cast<const Kinds*>(object) != nullptr) || ...);
}

} // namespace

FlightKeys::FlightKeys(const QWidget& view, QObject* parent) : QObject(parent), m_view(&view)
{
    QCoreApplication::instance()->installEventFilter(this);
    connect(QGuiApplication::inputMethod(), &QInputMethod::localeChanged, this, forgetLayout);
}

Vec2 FlightKeys::steering() const
{
    return {held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left),
            held(Qt::Key_W, Qt::Key_Up) - held(Qt::Key_S, Qt::Key_Down)};
}

double FlightKeys::strafe() const
{
    return held(Qt::Key_E) - held(Qt::Key_Q);
}

TriggerSet FlightKeys::triggers() const
{
    return TriggerSet::where([this](const Control& control) { return m_held.contains(control.key); });
}

double FlightKeys::held(int key, int otherKey) const
{
    return m_held.contains(key) || m_held.contains(otherKey) ? 1 : 0;
}

bool FlightKeys::takesPress(const QWidget& receiver, const QKeyEvent& event) const
{
    if (receiver.window() != m_view->window() || !m_view->isVisible() ||
        isA<QLineEdit, QMenuBar>(&receiver) ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (isFlightLetter(flightKeyOf(event)))
        return true;
    // These controls get the focus only by Tab, from someone who means to work them by keyboard.
    return isOneOf(event.key(), {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Space}) &&
           receiver.focusPolicy() != Qt::TabFocus &&
           !isA<QAbstractSlider, QAbstractButton, QComboBox>(&receiver);
}

bool FlightKeys::eventFilter(QObject* watched, QEvent* event)
{
    const auto* receiver = qobject_cast<const QWidget*>(watched);
    if (receiver == nullptr)
        return false;
    const QEvent::Type type = event->type();
    // Not every platform tells of a new layout, but one is mostly chosen in another window.
    if (type == QEvent::KeyboardLayoutChange ||
        (type == QEvent::WindowActivate && receiver == m_view->window()))
        forgetLayout();
    if ((type == QEvent::WindowDeactivate && receiver == m_view->window()) ||
        (type == QEvent::Show && isA<QMenu>(receiver)) ||
        (type == QEvent::FocusIn && isA<QLineEdit>(receiver)))
        releaseAll();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;

    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    if (type == QEvent::ShortcutOverride) { // on a French keyboard, W's place has the Z of "Fit everything"
        const bool isTaken = takesPress(*receiver, *key);
        if (isTaken)
            event->accept();
        return isTaken;
    }
    if (key->isAutoRepeat() && m_held.contains(flightKeyOf(*key)))
        return true;
    if (type == QEvent::KeyRelease) {
        if (!m_held.remove(flightKeyOf(*key)))
            return false;
    } else if (takesPress(*receiver, *key)) {
        m_held.insert(flightKeyOf(*key));
        emit pressed();
    } else {
        return false;
    }
    emit changed();
    return true;
}

void FlightKeys::releaseAll()
{
    m_held.clear();
    emit interrupted();
    emit changed();
}

} // namespace driftlab

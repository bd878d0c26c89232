#include "devices/key_names.h"

#include "devices/sdl_subsystem.h"

#include <QGuiApplication>
#include <SDL.h>

namespace driftlab {
namespace {

/// What the layout has in the places of A to Z. Qt cannot tell, but SDL can. A keyboard for another script
/// has the Latin letters printed on it too, so those stay.
QString readLayout()
{
    QString letters = QStringLiteral("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    // On macOS, SDL would take over the application's menus.
    const std::map<QString, const char*> drivers{
        {"xcb", "x11"}, {"wayland", "wayland"}, {"windows", "windows"}};
    const auto driver = drivers.find(QGuiApplication::platformName());
    if (driver == drivers.end())
        return letters;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, driver->second);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    const SdlSubsystem video(SDL_INIT_VIDEO);
    for (int place = 0; video.isRunning() && place < letters.size(); ++place)
        if (const SDL_Keycode key = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(SDL_SCANCODE_A + place));
            key > ' ' && key <= 0xff)
            letters[place] = QChar(key).toUpper();
    return letters;
}

QString& knownLayout()
{
    static QString letters;
    return letters;
}

} // namespace

QString inPresentLayout(QString usLetters)
{
    if (knownLayout().isEmpty())
        knownLayout() = readLayout();
    for (QChar& letter : usLetters)
        if (letter >= u'A' && letter <= u'Z')
            letter = knownLayout()[letter.unicode() - u'A'];
    return usLetters;
}

QString keyNameOf(const Control& control)
{
    return control.key == ' ' ? QCoreApplication::translate("KeyNames", "Space")
                              : inPresentLayout(QString(QLatin1Char(control.key)));
}

void forgetLayout()
{
    knownLayout().clear();
}

} // namespace driftlab

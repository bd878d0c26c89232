#include "export/trigger_lines.h"

#include "export/spelling.h"

#include <map>

using namespace Qt::StringLiterals;

namespace driftlab {
namespace {

/// How one engine, or a README, names the things that hold a trigger.
struct DeviceSpelling {
    QString space;
    QString letter; ///< %1 is the letter
    bool isLowerCase = false;
    QString mouse;
    QString leftTrigger; ///< empty if the engine cannot read it
    QString rightTrigger;
    QString button; ///< %1 is one of `buttons`
    std::array<const char*, 4> buttons{"0", "1", "2", "3"};

    QStringList keysOf(const Control& control) const
    {
        const QChar capital = QLatin1Char(control.key);
        return {control.isOnMouse ? mouse : QString(),
                control.key == ' ' ? space : letter.arg(isLowerCase ? capital.toLower() : capital)};
    }

    QStringList buttonsOf(const Control& control) const
    {
        const QString& trigger = control.padTrigger == PadTrigger::Left ? leftTrigger : rightTrigger;
        return {control.padTrigger == PadTrigger::None ? QString() : trigger,
                button.arg(ascii(buttons[static_cast<std::size_t>(control.padButton)]))};
    }
};

QString anyOf(QStringList terms, const QString& separator)
{
    terms.removeAll(QString());
    return terms.join(separator);
}

/// What stands for each placeholder.
std::map<QString, QString> wordsFor(const TriggerSpec& row, const Control& control)
{
    const DeviceSpelling godot{.space = u"Godot.is_key_held(KEY_SPACE)"_s,
                               .letter = u"Godot.is_key_held(KEY_%1)"_s,
                               .mouse = u"Godot.is_mouse_held()"_s,
                               .leftTrigger = u"_is_pulled(pad, Godot.LEFT_TRIGGER)"_s,
                               .rightTrigger = u"_is_pulled(pad, Godot.RIGHT_TRIGGER)"_s,
                               .button = u"_is_pressed(pad, %1)"_s};
    const DeviceSpelling inputSystem{.space = uR"(Held(Keys, "space"))"_s,
                                     .letter = uR"(Held(Keys, "%1"))"_s,
                                     .isLowerCase = true,
                                     .mouse = uR"(Held(Mouse, "leftButton"))"_s,
                                     .leftTrigger = uR"(Held(Pad, "leftTrigger"))"_s,
                                     .rightTrigger = uR"(Held(Pad, "rightTrigger"))"_s,
                                     .button = uR"(Held(Pad, "button%1"))"_s,
                                     .buttons = {"South", "East", "West", "North"}};
    const DeviceSpelling inputManager{.space = u"Input.GetKey(KeyCode.Space)"_s,
                                      .letter = u"Input.GetKey(KeyCode.%1)"_s,
                                      .mouse = u"Input.GetMouseButton(0)"_s,
                                      .button = u"Input.GetKey(KeyCode.JoystickButton%1)"_s};
    const DeviceSpelling readme{.space = u"Space"_s,
                                .letter = u"%1"_s,
                                .mouse = u"Click"_s,
                                .leftTrigger = u"Left trigger"_s,
                                .rightTrigger = u"Right trigger"_s,
                                .button = u"%1"_s,
                                .buttons = {"A", "B", "X", "Y"}};
    const auto heldIn = [&control](const DeviceSpelling& engine, const QString& separator) {
        return anyOf(engine.keysOf(control) + engine.buttonsOf(control), separator);
    };
    return {{u"{{name}}"_s, snakeCase(control.scriptKey)},
            {u"{{Name}}"_s, pascalCase(control.scriptKey)},
            {u"{{trigger}}"_s, snakeCase(row.choice.keyword)},
            {u"{{Trigger}}"_s, pascalCase(row.choice.keyword)},
            {u"{{bit}}"_s, QString::number(1U << static_cast<unsigned>(row.trigger))},
            {u"{{held in Godot}}"_s, heldIn(godot, u" or "_s)},
            {u"{{held in the Input System}}"_s, heldIn(inputSystem, u" || "_s)},
            {u"{{held in the Input Manager}}"_s, heldIn(inputManager, u" || "_s)},
            {u"{{description}}"_s, ascii(control.description)},
            {u"{{keys}}"_s, anyOf(readme.keysOf(control), u" or "_s)},
            {u"{{buttons}}"_s, anyOf(readme.buttonsOf(control), u" or "_s)}};
}

} // namespace

QString withTriggers(QString text, std::span<const TriggerSpec> triggers)
{
    QStringList names;
    std::vector<std::map<QString, QString>> controls;
    for (const TriggerSpec& row : triggers) {
        names += pascalCase(row.choice.keyword);
        if (row.control)
            controls.push_back(wordsFor(row, *row.control));
    }

    QStringList lines;
    for (const QString& line : text.replace(u"{{all triggers}}"_s, names.join(u", "_s)).split(u'\n')) {
        if (!line.contains(u"{{")) {
            lines += line;
            continue;
        }
        for (const auto& words : controls) {
            lines += line;
            for (const auto& [placeholder, word] : words)
                lines.back().replace(placeholder, word);
        }
    }
    return lines.join(u'\n');
}

} // namespace driftlab

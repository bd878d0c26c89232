#include "shell/language.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace driftlab {
namespace {

struct Translation {
    const char* code;
    const char* ownName;
};

constexpr std::array translations{Translation{"en", "English"}, Translation{"ja", "日本語"}};
constexpr const char* languageKey = "language";

QString firstAvailable(const QStringList& preferences)
{
    for (const QString& preference : preferences)
        for (const Translation& translation : translations)
            if (QString code = QString::fromLatin1(translation.code); preference.section(u'-', 0, 0) == code)
                return code;
    return QString::fromLatin1(translations.front().code);
}

} // namespace

Language::Language(const QSettings& settings, const QStringList& systemLanguages)
{
    const QString code =
        firstAvailable(QStringList{settings.value(languageKey).toString()} + systemLanguages);
    if (!m_ours.load(QStringLiteral(":/i18n/driftlab_") + code)) // English needs none
        return;
    QCoreApplication::installTranslator(&m_ours);
    if (m_qts.load(QStringLiteral(":/i18n/qtbase_") + code))
        QCoreApplication::installTranslator(&m_qts);
}

void Language::addMenu(QMenu& parent, QSettings& settings, const std::function<void()>& chosen)
{
    QMenu* menu = parent.addMenu(tr("&Language"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& code, const QString& text) {
        QAction* action = group->addAction(menu->addAction(text));
        action->setObjectName(QStringLiteral("language/") + code);
        action->setCheckable(true);
        action->setChecked(settings.value(languageKey).toString() == code);
        QObject::connect(action, &QAction::triggered, menu, [&settings, code, chosen] {
            if (settings.value(languageKey).toString() == code)
                return;
            settings.setValue(languageKey, code);
            chosen();
        });
    };
    add({}, tr("As the system"));
    for (const Translation& translation : translations)
        add(QString::fromLatin1(translation.code), QString::fromUtf8(translation.ownName));
}

} // namespace driftlab

#include "shell/actions.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QMessageBox>
#include <QRegularExpression>

namespace driftlab {

QAction* addAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut)
{
    QAction* action = menu.addAction(text);
    action->setObjectName(QString::fromLatin1(name));
    action->setShortcut(shortcut);
    action->setIconText(withoutMnemonic(text));
    action->setToolTip(
        shortcut.isEmpty()
            ? action->iconText()
            : QStringLiteral("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    return action;
}

QAction* addToggle(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut)
{
    QAction* toggle = addAction(menu, name, text, shortcut);
    toggle->setCheckable(true);
    toggle->setAutoRepeat(false);
    return toggle;
}

void remember(QAction& toggle, QSettings& settings, bool initially)
{
    const QString key = QStringLiteral("toggles/") + toggle.objectName();
    toggle.setChecked(settings.value(key, initially).toBool());
    QObject::connect(&toggle, &QAction::toggled, &settings,
                     [&settings, key](bool on) { settings.setValue(key, on); });
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mark(QStringLiteral(R"(\(&\w\)|&(.))")); // Japanese adds it in brackets
    return text.replace(mark, QStringLiteral("\\1"));
}

QString menuText(const QString& text, int mostCharacters)
{
    QString shown = text.simplified();
    if (shown.size() > mostCharacters)
        shown = shown.left(mostCharacters / 2) + u'…' + shown.right(mostCharacters / 2 - 1);
    return shown.replace(u'&', QStringLiteral("&&"));
}

namespace {

bool askToGoAhead(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
                  const QString& no, QMessageBox::StandardButton onEnter)
{
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(),
                    question + QStringLiteral("\n\n") + detail, QMessageBox::Ok | QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(onEnter);
    box.button(QMessageBox::Ok)->setText(yes);
    if (!no.isEmpty())
        box.button(QMessageBox::Cancel)->setText(no);
    return box.exec() == QMessageBox::Ok;
}

} // namespace

bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
             const QString& no)
{
    return askToGoAhead(parent, question, detail, yes, no, QMessageBox::Ok);
}

bool confirmLoss(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
                 const QString& no)
{
    return askToGoAhead(parent, question, detail, yes, no, QMessageBox::Cancel);
}

void showProblem(QWidget* parent, const QString& heading, const QString& detail)
{
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(),
                    heading + QStringLiteral("\n\n") + detail, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace driftlab

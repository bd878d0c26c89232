#pragma once

#include <QAction>
#include <QMenu>
#include <QSettings>

namespace driftlab {

/// The window's menus, for the features to put their actions in.
struct Menus {
    QMenu* file = nullptr;
    QMenu* edit = nullptr;
    QMenu* flight = nullptr;
    QMenu* analyse = nullptr;
    QMenu* game = nullptr;
    QMenu* help = nullptr;

    // Within those.
    QMenu* scenarioFiles = nullptr;
    QMenu* copies = nullptr; ///< what can be saved of the flight
    QMenu* ships = nullptr;
    QMenu* scenario = nullptr;
    QMenu* timeline = nullptr;
    QMenu* view = nullptr;
};

/// `name` is the action's object name.
QAction* addAction(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut = {});
QAction* addToggle(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut = {});

/// Sets a toggle from the settings, where it is kept under its object name from now on.
void remember(QAction& toggle, QSettings& settings, bool initially);

QString withoutMnemonic(QString text);

/// A user's text, cut to a length that suits a menu or a button, with no ampersand taken for a mnemonic.
QString menuText(const QString& text, int mostCharacters = 60);

/// Asks in plain text. `yes` is the label of the button that goes ahead, and `no` of the other, if not
/// "Cancel".
bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
             const QString& no = {});

/// As confirm(), for an action that cannot be undone: Enter cancels it.
bool confirmLoss(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
                 const QString& no = {});
/// Says what went wrong, in plain text.
void showProblem(QWidget* parent, const QString& heading, const QString& detail);

} // namespace driftlab

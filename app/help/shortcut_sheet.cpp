#include "help/shortcut_sheet.h"

#include "devices/key_names.h"
#include "text/display_text.h"

#include "shell/actions.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace driftlab {
namespace {

QTreeWidgetItem* addHeading(QTreeWidget& tree, const QString& title)
{
    auto* heading = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setBold(true);
    heading->setFont(0, bold);
    return heading;
}

void addRows(QTreeWidgetItem& heading, std::initializer_list<QStringList> rows)
{
    for (const QStringList& row : rows)
        heading.addChild(new QTreeWidgetItem(row));
}

/// Its shortcuts, or else the way to it through its menu.
QString keysFor(const QAction& action, const QString& menuKey)
{
    QStringList keys;
    for (const QKeySequence& shortcut : action.shortcuts())
        if (shortcut[0].key() <= Qt::Key_F12) // Qt adds keys that few keyboards have, as F14 for Undo
            keys += shortcut.toString(QKeySequence::NativeText);
    if (!keys.isEmpty())
        return keys.join(ShortcutSheet::tr(" or "));
    const QKeySequence mnemonic = QKeySequence::mnemonic(action.text());
    return ShortcutSheet::tr("%1, then %2")
        .arg(menuKey, mnemonic.isEmpty() ? ShortcutSheet::tr("the arrows")
                                         : QKeySequence(mnemonic[0].key()).toString());
}

/// A submenu is one row, followed by those of its actions that have a shortcut.
void addMenuRows(QTreeWidgetItem& heading, const QMenu& menu, const QString& menuKey, bool onlyShortcuts)
{
    for (const QAction* action : menu.actions()) {
        if (!action->isSeparator() && (!onlyShortcuts || !action->shortcut().isEmpty()))
            addRows(heading, {{withoutMnemonic(action->text()), keysFor(*action, menuKey)}});
        if (const QMenu* submenu = QMenu::menuInAction(action))
            addMenuRows(heading, *submenu, menuKey, true);
    }
}

} // namespace

ShortcutSheet::ShortcutSheet(const QMenuBar& menus, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Keyboard shortcuts"));
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(windowTitle());
    tree->setStyleSheet(QStringLiteral("QTreeView::item { padding: 2px 0; }"));
    tree->setHeaderLabels({tr("Action"), tr("Keys")});
    QTreeWidgetItem& flying = *addHeading(*tree, tr("Flying"));
    addRows(flying,
            {{tr("Thrust"), tr("%1 or the arrows").arg(inPresentLayout(QStringLiteral("W A S D")))},
             {tr("Turn and strafe a nose-steered ship"),
              tr("%1 and %2")
                  .arg(inPresentLayout(QStringLiteral("A D")), inPresentLayout(QStringLiteral("Q E")))}});
    forEachControl([&flying](Trigger /*trigger*/, const Control& control) {
        addRows(flying, {{translated(control.description), keyNameOf(control)}});
    });
    addRows(
        *addHeading(*tree, tr("Controls")),
        {{tr("Go to the next or previous control"), tr("Tab or Shift+Tab")},
         {tr("Move a slider, or move about a sweep"), tr("The arrows")},
         {tr("Take a typed number, or adopt a sweep's cell"), QStringLiteral("Enter")},
         {tr("Copy a table's cells"), QKeySequence(QKeySequence::Copy).toString(QKeySequence::NativeText)},
         {tr("Paste into a table"), QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText)},
         {tr("Give up typing, or stop watching a case"), QStringLiteral("Esc")}});
    for (const QAction* title : menus.actions())
        addMenuRows(*addHeading(*tree, withoutMnemonic(title->text())), *QMenu::menuInAction(title),
                    QKeySequence::mnemonic(title->text()).toString(QKeySequence::NativeText), false);
    tree->expandAll();
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    resize(620, 600);
}

} // namespace driftlab

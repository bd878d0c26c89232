#include "help/help_menu.h"

#include "help/manual_window.h"
#include "help/shortcut_sheet.h"
#include "shell/actions.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace driftlab {
namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
};

void showManual(QMainWindow& window, const QString& page)
{
    auto* manual = window.findChild<ManualWindow*>();
    (manual != nullptr ? manual : new ManualWindow(&window))->showPage(page);
}

} // namespace

void fillHelpMenu(QMenu& menu, QMainWindow& window)
{
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key, auto act) {
        QObject::connect(addAction(menu, name, text, key), &QAction::triggered, &window, act);
    };
    add("manual", HelpMenu::tr("&Manual"), Qt::Key_F1,
        [&window] { showManual(window, QStringLiteral("README.md")); });
    add("tutorial", HelpMenu::tr("&Tutorial"), {},
        [&window] { showManual(window, QStringLiteral("tutorial.md")); });
    add("glossary", HelpMenu::tr("&Glossary"), {},
        [&window] { showManual(window, QStringLiteral("glossary.md")); });
    add("shortcuts", HelpMenu::tr("&Keyboard shortcuts"), Qt::SHIFT | Qt::Key_F1,
        [&window] { ShortcutSheet(*window.menuBar(), &window).exec(); });
    menu.addSeparator();
    add("about", HelpMenu::tr("&About Driftlab"), {}, [&window] {
        QMessageBox::about(
            &window, HelpMenu::tr("About Driftlab"),
            HelpMenu::tr("Driftlab %1\nA tuning sandbox for top-down space combat.\n\nIt uses "
                         "Qt Charts and GLPK, which are under the GNU GPL, version 3. The folder “licences” "
                         "that came with it has the notices of every library.")
                .arg(QCoreApplication::applicationVersion()));
    });
    add("about_qt", HelpMenu::tr("About &Qt"), {}, [&window] { QMessageBox::aboutQt(&window); });
}

} // namespace driftlab

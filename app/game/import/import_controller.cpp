#include "game/import/import_controller.h"

#include "formats/preset/references.h"
#include "game/import/import_dialog.h"

#include <QFileDialog>

namespace driftlab {

ImportController::ImportController(Document& document, QWidget& window, QSettings& settings,
                                   const Menus& menus)
    : m_document(&document),
      m_window(&window),
      m_settings(&settings),
      m_menu(menus.game->addMenu(tr("&Import")))
{
    m_menu->setObjectName(QStringLiteral("import"));
    menus.game->insertSeparator(m_menu->menuAction());
    const auto offer = [this](const char* name, const QString& text, bool isOfWeapons, bool isOfAFolder) {
        connect(addAction(*m_menu, name, text), &QAction::triggered, this,
                [=, this] { browse(isOfWeapons, isOfAFolder); });
    };
    offer("import_weapons", tr("&Weapons from files…"), true, false);
    offer("import_ships", tr("&Ships from files…"), false, false);
    offer("import_weapon_folder", tr("Weapons from a &folder…"), true, true);
    offer("import_ship_folder", tr("Ships from a f&older…"), false, true);
    m_again = m_menu->addMenu(tr("&Again"));
    m_again->setObjectName(QStringLiteral("import_again"));
    connect(m_menu, &QMenu::aboutToShow, this, &ImportController::listEarlierImports);
}

void ImportController::listEarlierImports()
{
    m_again->clear();
    for (const Import& import : m_document->preset().imports) {
        if (import.files.empty() || !import.recipe.empty())
            continue;
        const QString text = (import.isOfWeapons ? tr("Weapons from %1") : tr("Ships from %1"))
                                 .arg(placeText(import.files.front(), {}));
        m_again->addAction(menuText(text), this, [this, import] { run(import); });
    }
    m_again->setEnabled(!m_again->isEmpty());
}

void ImportController::browse(bool isOfWeapons, bool isOfAFolder)
{
    const QString folderKey = QStringLiteral("links/folder");
    const QString title = isOfWeapons ? tr("Import weapons") : tr("Import ships");
    const QString start = m_settings->value(folderKey).toString();
    const QStringList paths =
        isOfAFolder ? QStringList{QFileDialog::getExistingDirectory(m_window, title, start)}
                    : QFileDialog::getOpenFileNames(
                          m_window, title, start,
                          tr("Game files (%1);;All files (*)").arg(gameFilePatterns().join(u' ')));
    if (paths.value(0).isEmpty())
        return;
    m_settings->setValue(folderKey, QFileInfo(paths.front()).path());
    Import import{.isOfWeapons = isOfWeapons};
    for (const QString& path : paths)
        import.files.push_back(referenceTo(path, m_document->path(FileKind::Preset)));
    run(import);
}

void ImportController::run(const Import& import)
{
    m_document->commitPendingEdit();
    ImportDialog dialog(import, m_document->preset(), m_document->path(FileKind::Preset), m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Imported& imported = dialog.imported();
    m_document->setPreset(imported.preset, tr("Import"));
    emit announced(tr("Imported: %1 rows, of which %2 are new.")
                       .arg(imported.rows.size())
                       .arg(std::ranges::count(imported.rows, true, &ImportedRow::isNew)));
}

} // namespace driftlab

#include "game/folder/folder_controller.h"

#include "analysis/duels/matrix.h"
#include "formats/preset/references.h"
#include "game/folder/folder_dialog.h"
#include "import/finding/field_meanings.h"
#include "library/library.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QTimer>

namespace driftlab {

FolderController::FolderController(Session& session, QWidget& window, QAction& fit, QSettings& settings,
                                   const Menus& menus)
    : m_session(&session),
      m_document(&session.document),
      m_window(&window),
      m_fit(&fit),
      m_settings(&settings)
{
    QMenu& menu = *menus.game;
    QAction* first = menu.actions().value(0);
    QAction* open = addAction(menu, "open_game", tr("&Open a game's folder…"));
    QAction* again = addAction(menu, "open_game_again", tr("Read t&he game's folder again…"));
    menu.insertActions(first, {open, again});
    menu.insertSeparator(first);
    if (auto* imports =
            menu.findChild<QMenu*>(QStringLiteral("import"))) // which is also a button of the Roster
        imports->insertAction(imports->actions().value(0), open);
    connect(open, &QAction::triggered, this, &FolderController::browse);
    connect(again, &QAction::triggered, this, [this] { openFolder(importedFolder()); });
    connect(m_document, &Document::statusChanged, again,
            [this, again] { again->setEnabled(!importedFolder().isEmpty()); });
    window.installEventFilter(this);
}

QString FolderController::importedFolder() const
{
    for (const Import& import : m_document->preset().imports)
        if (!import.recipe.empty() && !import.files.empty())
            return resolveReference(import.files.front(), m_document->path(FileKind::Preset));
    return {};
}

bool FolderController::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    if (path.isEmpty() || !QFileInfo(path).isDir())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // Later, so that the dialog does not hold up the program that the folder came from.
    QTimer::singleShot(0, this, [this, path] { openFolder(QDir::cleanPath(path)); });
    return true;
}

void FolderController::browse()
{
    const QString folder = QFileDialog::getExistingDirectory(
        m_window, tr("Open a game's folder"), m_settings->value(QStringLiteral("links/folder")).toString());
    if (!folder.isEmpty())
        openFolder(folder);
}

/// An example that has not been touched makes way for the game. The designer's own preset takes the game in.
void FolderController::openFolder(const QString& folder)
{
    m_settings->setValue(QStringLiteral("links/folder"), folder);
    m_document->commitPendingEdit();
    const QString home = m_document->path(FileKind::Preset);
    const bool startsAfresh = isShipped(home) && !m_document->hasEdits(FileKind::Preset);
    const bool isFirst = importedFolder().isEmpty();
    FolderDialog dialog(
        folder, startsAfresh ? Preset{.name = QDir(folder).dirName().toStdString()} : m_document->preset(),
        home, *m_session, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;

    const ImportedGame& imported = dialog.imported();
    m_document->setPreset(imported.preset, tr("Import"));
    std::vector<Id> ships;
    QStringList warnings;
    for (const ImportedRow& row : imported.rows) {
        if (imported.preset.parameters.findShip(row.id))
            ships.push_back(row.id);
        for (const QString& warning : row.warnings)
            warnings += keyText(row.id.text()) + QStringLiteral(": ") + warning;
    }
    QStringList gone;
    for (const Id& id : imported.gone)
        gone += keyText(id.text());
    if (!gone.isEmpty())
        warnings += tr("These have no row any more, and stay in the preset: %1.").arg(shortList(gone));
    if (isFirst && !ships.empty()) {
        std::ranges::stable_partition(ships, [](const Id& ship) { return nameHas(ship.text(), "player"); });
        m_document->setCast({ships.front(), ships.back()});
        if (isShipped(m_document->path(FileKind::Scenario)) && !m_document->hasEdits(FileKind::Scenario))
            m_fit->trigger();
    }
    const bool hasPairs = shownRosterOf(m_document->parameters()).size() > 1;
    m_window->findChild<QAction*>(hasPairs ? QStringLiteral("show_roster") : QStringLiteral("show_fly"))
        ->trigger();
    emit announced(tr("Imported. Ships: %1. Weapons and parts: %2.")
                       .arg(ships.size())
                       .arg(imported.rows.size() - ships.size()));
    if (!warnings.isEmpty())
        showProblem(m_window, tr("The game was imported, with warnings."),
                    warnings.mid(0, 5).join(QStringLiteral("\n\n")));
}

} // namespace driftlab

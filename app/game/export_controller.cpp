#include "game/export_controller.h"

#include "formats/text/names.h"

#include <QFileDialog>
#include <QUrl>

namespace driftlab {

ExportController::ExportController(Document& document, QWidget& window, QSettings& settings,
                                   const Menus& menus)
    : m_document(&document), m_window(&window), m_settings(&settings)
{
    for (std::size_t index = 0; const Choice& choice : engineChoices)
        connect(addAction(*menus.game, choice.keyword, tr("Export for %1…").arg(QLatin1String(choice.label))),
                &QAction::triggered, this,
                [this, engine = static_cast<Engine>(index++)] { browse(engine, false); });
    QMenu& demos = *menus.game->addMenu(tr("Export a playable &demo"));
    connect(addAction(demos, "godot4_demo", tr("As a Godot &4 project…")), &QAction::triggered, this,
            [this] { browse(Engine::Godot4, true); });
    connect(addAction(demos, "godot3_demo", tr("As a Godot &3 project…")), &QAction::triggered, this,
            [this] { browse(Engine::Godot3, true); });
    m_exportsOnSave = addToggle(*menus.game, "export_on_save", tr("Export &again on save"));
    remember(*m_exportsOnSave, settings, false);
    connect(&document, &Document::saved, this, &ExportController::exportOnSave);
}

QString ExportController::settingsKey(const char* name) const
{
    return QStringLiteral("exports/%1/%2")
        .arg(QString::fromLatin1(QUrl::toPercentEncoding(m_document->path(FileKind::Preset))),
             QLatin1String(name));
}

void ExportController::browse(Engine engine, bool isDemo)
{
    m_document->commitPendingEdit();
    const ShipDefinition ship = m_document->editedShip();
    const QString folder = QFileDialog::getExistingDirectory(
        m_window, tr("Choose a folder to export %1 to").arg(displayName(ship)),
        m_settings->value(settingsKey("folder")).toString());
    if (!folder.isEmpty())
        exportTo({engine, ship.id, isDemo}, folder);
}

void ExportController::exportTo(const ExportOptions& options, const QString& folder)
{
    const auto ship = m_document->parameters().findShip(options.ship);
    try {
        if (!ship)
            throw Refusal(tr("The ship that was exported before, %1, is gone or has another id. Export it "
                             "again from the Game menu.")
                              .arg(QString::fromStdString(options.ship.text())));
        exportPreset(m_document->preset(), options, folder);
    } catch (const Refusal& refusal) {
        showProblem(m_window, tr("The preset was not exported."), refusal.message());
        return;
    }
    m_settings->setValue(
        settingsKey("engine"),
        QString::fromLatin1(engineChoices[static_cast<std::size_t>(options.engine)].keyword));
    m_settings->setValue(settingsKey("ship"), QString::fromStdString(options.ship.text()));
    m_settings->setValue(settingsKey("demo"), options.isDemo);
    m_settings->setValue(settingsKey("folder"), folder);
    const QString message =
        (options.isDemo ? tr("Exported %1 to %2. Open project.godot there, and press Play.")
                        : tr("Exported %1 to %2. Its README.md says how to wire the scripts up."))
            .arg(displayName(m_document->parameters().ships[*ship]), QDir::toNativeSeparators(folder)) +
        u' ' + leftOutOfExport(m_document->parameters());
    emit announced(message.trimmed());
}

void ExportController::exportOnSave(FileKind kind)
{
    if (kind != FileKind::Preset || !m_exportsOnSave->isChecked())
        return;
    const QString keyword = m_settings->value(settingsKey("engine")).toString();
    const auto* const choice = std::ranges::find_if(
        engineChoices, [&](const Choice& each) { return keyword == QLatin1String(each.keyword); });
    if (choice == engineChoices.end()) {
        emit announced(tr("Saved. Export this preset once, so that later saves know where to."));
        return;
    }
    exportTo({static_cast<Engine>(choice - engineChoices.begin()),
              idOf(m_settings->value(settingsKey("ship"), QLatin1String(playerId)).toString()),
              m_settings->value(settingsKey("demo")).toBool()},
             m_settings->value(settingsKey("folder")).toString());
}

} // namespace driftlab

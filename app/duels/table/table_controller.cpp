#include "duels/table/table_controller.h"

#include "formats/text/tags.h"
#include "parameters/panel_outline.h"
#include "style/controls.h"
#include "style/theme.h"

#include <QHBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace driftlab {

TableController::TableController(Session& session, MatrixController& matrix, QSettings& settings,
                                 const Menus& menus)
    : m_document(&session.document),
      m_matrix(&matrix),
      m_tabs(new QTabWidget),
      m_ships(new RosterTable(RosterRows::Ships)),
      m_weapons(new RosterTable(RosterRows::Weapons)),
      m_effects(new RosterTable(RosterRows::Effects)),
      m_runner(session.pool, Priority::Visible),
      m_pinned(session, matrix, m_ships->roster())
{
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    addTable(*m_ships, "ship_table", tr("Ships"), settings);
    addTable(*m_weapons, "weapon_table", tr("Weapons"), settings);
    addTable(*m_effects, "effect_table", tr("Effects"), settings);
    addButtons(*menus.ships->actions().constFirst());

    connect(&m_ships->roster(), &RosterModel::playerTicked, &matrix, &MatrixController::setHasPlayer);
    connect(&matrix, &MatrixController::scoresChanged, this, &TableController::showMeanScores);
    connect(&session.clock, &RefreshClock::ticked, this, &TableController::poll);
    connect(m_document, &Document::shipFilterChanged, this, [this] { m_isDue = true; });
    connect(m_document, &Document::saved, this, [this] { m_isDue = true; });
    connect(m_document, &Document::parametersChanged, this, [this] {
        m_isDue = true;
        poll(); // at once, since the next edit may be made from what the table shows
    });
}

QWidget* TableController::widget() const
{
    return m_tabs;
}

bool TableController::isBusy() const
{
    return m_tabs->isVisible() && (m_isDue || m_runner.isBusy() || m_pinned.isBusy());
}

RosterTable& TableController::front() const
{
    return *std::array{m_ships, m_weapons, m_effects}[m_tabs->currentIndex()];
}

void TableController::addTable(RosterTable& table, const char* name, const QString& title,
                               QSettings& settings)
{
    table.setObjectName(QString::fromLatin1(name));
    table.setAccessibleName(title);
    m_tabs->addTab(&table, title);

    const QString key = QStringLiteral("columns/") + table.objectName();
    table.roster().showColumns(settings.value(key, usualColumns(table.roster().rows())).toStringList());
    connect(&table, &RosterTable::columnsChanged, this, [this, &table, &settings, key] {
        settings.setValue(key, table.columnNames());
        m_runner.cancel();
        m_measured.reset();
        m_pinned.reconsider();
        m_isDue = true;
    });
    connect(m_document, &Document::linksChanged, this,
            [this, &table] { table.roster().showLinks(m_document->linkMarks()); });
    table.roster().showLinks(m_document->linkMarks());
    connect(&table, &RosterTable::opened, this, &TableController::open);
    connect(&table.roster(), &RosterModel::edited, this, &TableController::take);
    connect(&m_pinned, &PinnedColumns::pinChanged, &table.roster(), &RosterModel::showPinned);
    // Later, because an editor commits again when the message takes its focus.
    connect(
        &table.roster(), &RosterModel::refused, this,
        [this](const QString& reason) {
            showProblem(m_tabs->window(), tr("The table cannot take this."), reason);
        },
        Qt::QueuedConnection);
}

void TableController::take(const TableEdit& edit)
try {
    if (edit.tags.empty()) {
        m_document->setValues(edit.settings, Document::Gesture::Single, edit.description);
        return;
    }
    Parameters after = m_document->parameters();
    applySettings(after, edit.settings);
    for (const auto& [ship, text] : edit.tags)
        after.ships[ship].tags = tagsIn(text);
    m_document->setParameters(after, edit.description);
} catch (const Refusal& refusal) {
    emit m_ships->roster().refused(tr("Nothing has changed, because %1").arg(refusal.message()));
}

void TableController::addButtons(QAction& newShip)
{
    QToolButton* add = textButton("table_new_ship", tr("New ship…"));
    connect(add, &QToolButton::clicked, &newShip, &QAction::trigger);
    QToolButton* scale = textButton("table_scale", tr("Scale…"));
    connect(scale, &QToolButton::clicked, this, [this] { front().askToScale(); });
    QToolButton* columns = textButton("table_columns", tr("Columns"));
    columns->setIcon(theme::icon("down"));
    columns->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(columns, &QToolButton::clicked, this, [this, columns] {
        QMenu menu(columns);
        front().offerColumns(menu);
        menu.exec(columns->mapToGlobal(columns->rect().bottomLeft()));
    });

    auto* corner = new QWidget;
    corner->setLayout(rowOf({add, scale, columns}));
    corner->layout()->setContentsMargins(0, 2, 8, 2);
    m_tabs->setCornerWidget(corner);
}

/// A weapon's or an effect's sliders are with the first ship that has it.
void TableController::open(const Id& id)
{
    const Parameters& preset = m_document->parameters();
    const DefinitionKind kind = preset.kindOf(id).value_or(DefinitionKind::Ship);
    if (kind == DefinitionKind::Ship) {
        emit shipOpened(id);
        return;
    }
    const Gear gear{kind, preset.find(kind, id).value_or(0)};
    const auto ship = std::ranges::find_if(preset.ships, [&](const ShipDefinition& each) {
        return std::ranges::count(gearOn(preset, each), gear) > 0;
    });
    if (ship != preset.ships.end())
        emit shipOpened(ship->id);
}

void TableController::poll()
{
    if (const std::optional<Measured> measured = m_runner.take()) {
        m_measured = measured->preset;
        for (const auto& [metric, values] : measured->outcomes)
            m_ships->roster().showOutcomes(*metric, values);
    }
    m_pinned.poll(m_tabs->isVisible());
    if (!m_tabs->isVisible() || !std::exchange(m_isDue, false))
        return;
    const std::shared_ptr<const Parameters> present = m_document->sharedParameters();
    m_tabs->setTabVisible(m_tabs->indexOf(m_effects), !present->effects.empty());
    for (const RosterTable* table : {m_ships, m_weapons, m_effects}) {
        table->roster().showPreset(present, m_document->sharedSavedParameters());
        table->roster().showTag(m_document->shipFilter());
    }
    measure(present);
}

void TableController::measure(std::shared_ptr<const Parameters> present)
{
    m_runner.start([present = std::move(present), before = m_measured,
                    columns = m_ships->roster().columns()](const JobContext& job, const auto& publish) {
        const Parameters nothing{.ships = {}};
        publish(Measured{present,
                         measureColumns(columns, *present,
                                        changedRows(RosterRows::Ships, before ? *before : nothing, *present),
                                        job)});
    });
}

void TableController::showMeanScores()
{
    m_ships->roster().replaceOutcomes(*findMetric("mean_score"), meanScoresOf(m_matrix->shown()));
    m_ships->roster().showPlayerTick(m_matrix->hasPlayer());
}

} // namespace driftlab

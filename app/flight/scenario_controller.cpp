#include "flight/scenario_controller.h"

#include "analysis/fit_scenario.h"
#include "files/file_controller.h"
#include "library/library.h"
#include "math/rounding.h"
#include "scenario/formation_dialog.h"

#include <QMenu>

namespace driftlab {

using Kind = ScenarioItem::Kind;

namespace {

/// Its place among a frame's bodies, if it is one target or ship. Only the frame can tell where the ships
/// begin, since the pieces of targets that split stand before them.
std::optional<std::uint32_t> bodyOf(const Scenario& scenario, ScenarioItem item, const Frame* frame)
{
    if (item.kind == Kind::Ship && scenario.ships[item.index].count > 0 && frame != nullptr)
        return static_cast<std::uint32_t>(frame->targets().size() + firstShipOf(scenario, item.index));
    return item.kind == Kind::Target ? std::optional(static_cast<std::uint32_t>(item.index)) : std::nullopt;
}

} // namespace

ScenarioController::ScenarioController(Document& document, Simulation& simulation, Transport& transport,
                                       ArenaView& view, ItemInspector& inspector, const Menus& menus)
    : m_document(&document),
      m_simulation(&simulation),
      m_transport(&transport),
      m_view(&view),
      m_inspector(&inspector),
      m_fit(addAction(*menus.scenario, "fit_to_preset", tr("Fit scenario to &preset"))),
      m_edit(addToggle(*menus.scenario, "edit_scenario", tr("&Edit scenario"), Qt::CTRL | Qt::Key_E))
{
    connect(m_fit, &QAction::triggered, this, &ScenarioController::fit);
    connect(m_edit, &QAction::toggled, this, &ScenarioController::setEditing);

    const auto addAdder = [&](const char* name, const QString& text, Kind kind,
                              const QKeySequence& key = {}) {
        QAction* action = addAction(*menus.scenario, name, text, key);
        connect(action, &QAction::triggered, this, [this, kind] { addInView(kind); });
        return action;
    };
    QAction* addShip =
        addAdder("place_ship", tr("Add s&hip to scenario"), Kind::Ship, Qt::SHIFT | Qt::Key_Insert);
    addShip->setIconText(tr("Add ship"));
    inspector.addButtons({addShip, addAdder("add_target", tr("Add &target"), Kind::Target, Qt::Key_Insert),
                          addAdder("add_swarm", tr("Add &swarm"), Kind::Swarm),
                          addAdder("add_barrage", tr("Add &barrage"), Kind::Barrage),
                          addAdder("add_obstacle", tr("Add obsta&cle"), Kind::Obstacle)});
    m_formation = addAction(*menus.scenario, "formation", tr("Make a f&ormation…"));
    m_formation->setIconText(tr("Formation…"));
    m_formation->setToolTip(tr("Makes a line, a wedge or a ring of the selected ship or target"));
    connect(m_formation, &QAction::triggered, this, &ScenarioController::makeFormation);
    m_remove = addAction(*menus.scenario, "delete", tr("&Delete"));
    m_remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    connect(m_remove, &QAction::triggered, this, &ScenarioController::removeSelection);
    inspector.addButtons({m_formation, m_remove});
    inspector.hide();

    connect(&m_tool, &ScenarioTool::selectionChanged, this, &ScenarioController::refresh);
    connect(&m_tool, &ScenarioTool::dragged, this,
            [this](const ItemValues& values) { change(values, Document::Gesture::Drag); });
    connect(&m_tool, &ScenarioTool::dragFinished, &document, &Document::endGesture);
    connect(&m_tool, &ScenarioTool::newTargetRequested, this,
            [this](const ItemValues& values) { add(Kind::Target, values); });
    connect(&inspector, &ItemInspector::itemChosen, &m_tool, &ScenarioTool::select);
    connect(&inspector, &ItemInspector::edited, this, [this](const ItemValues& values) {
        change(values, Document::Gesture::Single);
        refresh(); // a clamped value may leave the document unchanged, and so emit nothing
    });
    connect(&inspector, &ItemInspector::finished, &view, qOverload<>(&QWidget::setFocus));
    connect(&document, &Document::statusChanged, this, &ScenarioController::refresh);

    connect(&simulation, &Simulation::frameArrived, this, [this](const std::shared_ptr<const Frame>& frame) {
        if (std::exchange(m_shownTargets, frame->targets().size()) != frame->targets().size() && isEditing())
            m_simulation->setFocusTarget(bodyOf(*m_document->scenario(), m_tool.selection(), frame.get()));
    });
    connect(&document, &Document::castChanged, this, &ScenarioController::refresh);
    connect(&document, &Document::parametersChanged, this, [this] {
        if (isEditing() && m_simulation->isPreviewing())
            previewStart();
    });

    // Any use of the transport leaves the editor, and decides for itself whether time runs.
    connect(&transport, &Transport::commanded, this, [this] {
        if (m_isOpen) {
            m_resumesAfter = false;
            m_edit->setChecked(false);
        }
    });
}

ScenarioController::~ScenarioController()
{
    m_view->setTool(nullptr);
}

void ScenarioController::offerNewScenario(FileController& files, const Menus& menus)
{
    auto* action = new QAction(tr("Ne&w scenario"), menus.scenarioFiles);
    action->setObjectName(QStringLiteral("new_scenario"));
    action->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    auto* open = menus.scenarioFiles->findChild<QAction*>(QStringLiteral("scenario/open"));
    for (QMenu* menu : {menus.scenarioFiles, files.chooser()})
        menu->insertAction(open, action);
    connect(action, &QAction::triggered, this, [this, &files] {
        const QString path = blankScenario();
        if (!files.adopt(path, loadFile(path)))
            return;
        m_tool.select({});
        m_edit->setChecked(true);
    });
}

StagedScenario ScenarioController::staged() const
{
    return {m_document->scenario(), m_document->parameters(), m_document->cast()};
}

void ScenarioController::setEditing(bool editing)
{
    m_view->setFocus();
    if (editing) {
        m_document->stopWatching();
        m_resumesAfter = !m_transport->isPaused();
        m_flightScale = m_view->camera().scale();
        m_transport->setPaused(true);
        previewStart();
    } else {
        m_simulation->endPreview();
    }
    m_isOpen = editing;
    if (!editing && m_resumesAfter)
        m_transport->setPaused(false);
    refresh();
    m_view->setTool(editing ? &m_tool : nullptr);
    m_inspector->setVisible(editing);
    // Once the view has its new size.
    QTimer::singleShot(0, this, [this] {
        if (isEditing())
            m_view->fit(m_tool.extent());
        else
            m_view->zoom(m_flightScale / m_view->camera().scale());
    });
}

/// The first edit restarts the flight, which ends the preview and shows time 0 in its turn.
void ScenarioController::previewStart()
{
    m_simulation->startPreview(m_document->parameters(), m_document->castScenario());
}

void ScenarioController::refresh()
{
    if (isEditing()) {
        const StagedScenario stage = staged();
        m_tool.showScenario(stage);
        m_inspector->showItem(stage, m_tool.selection());
    }
    const ScenarioItem item = isEditing() ? m_tool.selection() : ScenarioItem{};
    m_remove->setEnabled(item.kind != Kind::None && item.kind != Kind::FlownShip);
    m_formation->setEnabled(canLead(item));
    m_simulation->setFocusTarget(bodyOf(*m_document->scenario(), item, m_view->frame().get()));
    m_view->update();
}

/// The preset's obstacles are edited here too.
void ScenarioController::commit(const StagedScenario& stage, const QString& description,
                                Document::Gesture gesture)
{
    Preset preset = m_document->preset();
    preset.parameters.obstacles = stage.preset.obstacles;
    m_document->setPresetAndScenario(std::move(preset), *stage.scenario, description, gesture);
}

void ScenarioController::change(const ItemValues& values, Document::Gesture gesture)
{
    StagedScenario stage = staged();
    const ScenarioItem item = stage.setValues(m_tool.selection(), values);
    if (item.kind != m_tool.selection().kind) {
        emit announced(
            tr("A preset and a scenario each hold at most %1 obstacles.").arg(countText(limits::obstacles)));
        return;
    }
    commit(stage, values.isInEveryFight ? tr("Edit an obstacle") : tr("Edit scenario"), gesture);
    m_tool.select(item);
}

void ScenarioController::add(Kind kind, const ItemValues& values)
{
    StagedScenario stage = staged();
    const ScenarioItem item = stage.add(kind, values);
    if (item.kind == Kind::None) {
        emit announced(tr("The scenario holds as many of these as it can."));
        return;
    }
    commit(stage, tr("Add to scenario"), Document::Gesture::Single);
    m_tool.select(item);
}

void ScenarioController::addInView(Kind kind)
{
    m_edit->setChecked(true);
    // Clear of the ship at the centre, and a step on from the last one so that several do not pile up.
    constexpr std::size_t places = 6;
    const Scenario& scenario = *m_document->scenario();
    const auto step = static_cast<double>(
        (scenario.ships.size() + scenario.targets.size() + scenario.swarms.size() + scenario.barrages.size() +
         scenario.obstacles.size() + m_document->parameters().obstacles.size()) %
        places);
    const QPointF place(m_view->width() * 0.68, m_view->height() * (0.3 + 0.08 * step));
    add(kind, m_tool.valuesForNew(kind, place, m_view->camera()));
}

void ScenarioController::makeFormation()
{
    m_document->commitPendingEdit();
    const ScenarioItem leader = m_tool.selection();
    const std::shared_ptr<const Scenario> before = m_document->scenario();

    // Room to see and pick each, and for a ring, the size that surrounds ship 0.
    constexpr double leastPixelsApart = 40;
    const double spacing =
        roundToDigits(std::max(4 * m_tool.radiusOf(leader), leastPixelsApart / m_view->camera().scale()), 1);
    const double away =
        glm::distance(planar(startOf(valuesOf(*before, leader).spec, *before)), before->ship.position);
    FormationDialog dialog({.spacing = spacing, .radius = away > 0 ? roundToDigits(away, 3) : 2 * spacing},
                           m_view->window());
    const auto preview = [&] {
        m_tool.showFollowers(followersOf(*before, leader, dialog.formation()));
        m_view->reveal(m_tool.extent());
        m_view->update();
    };
    connect(&dialog, &FormationDialog::changed, &dialog, preview);
    preview();
    // Over the inspector, so that the outlines can be seen.
    dialog.move(m_inspector->mapToGlobal(QPoint(m_inspector->width() - dialog.sizeHint().width(), 0)));
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    m_tool.showFollowers({});
    m_view->update();
    if (!isAccepted || m_document->scenario() != before) // it may have been read from its file again
        return;

    Scenario scenario = *before;
    if (!addFormation(scenario, leader, dialog.formation())) {
        emit announced(tr("The scenario cannot hold so many more of these."));
        return;
    }
    m_document->setScenario(std::move(scenario), tr("Make a formation"));
    m_view->fit(m_tool.extent());
}

void ScenarioController::removeSelection()
{
    StagedScenario stage = staged();
    stage.remove(m_tool.selection());
    m_tool.select({});
    commit(stage, tr("Delete from scenario"), Document::Gesture::Single);
}

void ScenarioController::fit()
{
    const StagedScenario stage = staged();
    Scenario fitted = fitToShip(*stage.scenario, stage.preset, stage.flownShip());
    if (fitted == *m_document->scenario()) {
        emit announced(tr("The scenario suits this preset already."));
        return;
    }
    m_document->setScenario(std::move(fitted), tr("Fit scenario to preset"));
    m_transport->restartAndFit();
}

} // namespace driftlab

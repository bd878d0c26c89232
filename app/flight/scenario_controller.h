#pragma once

#include "arena/arena_view.h"
#include "scenario/item_inspector.h"
#include "scenario/scenario_tool.h"
#include "shell/actions.h"
#include "timeline/transport.h"

namespace driftlab {

class FileController;

/// Scenario editing. The view shows time 0, and the recorded flight is kept until something is edited.
class ScenarioController : public QObject {
    Q_OBJECT

public:
    ScenarioController(Document& document, Simulation& simulation, Transport& transport, ArenaView& view,
                       ItemInspector& inspector, const Menus& menus);
    ~ScenarioController() override;

    /// Adds "New scenario" to the menus of `files`, which must outlive it.
    void offerNewScenario(FileController& files, const Menus& menus);

    QAction* editAction() const { return m_edit; }
    QAction* fitAction() const { return m_fit; }
    bool isEditing() const { return m_edit->isChecked(); }
    const ScenarioTool& tool() const { return m_tool; }

signals:
    void announced(const QString& message);

private:
    void setEditing(bool editing);
    StagedScenario staged() const;

    void previewStart();
    void refresh();
    void commit(const StagedScenario& stage, const QString& description, Document::Gesture gesture);
    void change(const ItemValues& values, Document::Gesture gesture);
    void add(ScenarioItem::Kind kind, const ItemValues& values);
    void addInView(ScenarioItem::Kind kind);
    void makeFormation();
    void removeSelection();
    void fit();

    Document* m_document;
    Simulation* m_simulation;
    Transport* m_transport;
    ArenaView* m_view;
    ItemInspector* m_inspector;
    ScenarioTool m_tool;
    QAction* m_fit;
    QAction* m_edit;
    QAction* m_formation = nullptr;
    QAction* m_remove = nullptr;
    std::size_t m_shownTargets = 0; ///< in the last frame
    bool m_isOpen = false; ///< set once the editor has paused the flight, so that this does not close it
    bool m_resumesAfter = false; ///< time was running when the editor was opened
    double m_flightScale = 1;    ///< px/u, to go back to
};

} // namespace driftlab

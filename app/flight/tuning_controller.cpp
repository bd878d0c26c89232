#include "flight/tuning_controller.h"

#include "model/variants.h"

namespace driftlab {

TuningController::TuningController(Document& document, Simulation& simulation, ParameterPanel& panel,
                                   QWidget& home, const Menus& menus)
{
    QAction* undo = document.undoStack().createUndoAction(this, tr("&Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = document.undoStack().createRedoAction(this, tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menus.edit->addActions({undo, redo});
    menus.edit->addSeparator();

    connect(&panel, &ParameterPanel::edited, this,
            [&document](const std::vector<Setting>& settings, bool dragging) {
                document.setValues(settings, dragging ? Document::Gesture::Drag : Document::Gesture::Single);
            });
    connect(&panel, &ParameterPanel::finished, this, [&document, &home] {
        home.setFocus();
        document.endGesture();
    });
    connect(&panel, &ParameterPanel::baseValueRequested, this, [&document](const Key& key) {
        Parameters after = document.parameters();
        takeFromBase(after, key);
        document.setParameters(after, tr("Use the base's %1").arg(labelOf(key.spec())));
    });
    const auto showValues = [&document, &panel] {
        panel.showValues(document.sharedParameters(), document.sharedSavedParameters(),
                         document.editedShip().id);
    };
    connect(&document, &Document::statusChanged, this, showValues);
    connect(&document, &Document::editedShipChanged, this, showValues);
    connect(&document, &Document::linksChanged, this,
            [&document, &panel] { panel.showLinks(document.linkMarks()); });
    panel.showLinks(document.linkMarks());
    connect(&simulation, &Simulation::flightFrameArrived, this,
            [&panel](const std::shared_ptr<const Frame>& frame) {
                panel.showInFlight(frame->parameters, frame->overridden);
            });
}

} // namespace driftlab

#pragma once

#include "arena/arena_view.h"
#include "flight/simulation.h"
#include "shell/actions.h"

namespace driftlab {

/// The camera's actions and the overlays' switches.
class ViewController : public QObject {
    Q_OBJECT

public:
    ViewController(Simulation& simulation, ArenaView& view, QSettings& settings, const Menus& menus);

    QAction* followAction() const { return m_follow; }
    QAction* fitAction() const { return m_fit; }
    /// The sets, which OverlaySets fills in, and within it the switches one by one.
    QMenu& overlayMenu() const { return *m_overlayMenu; }
    QMenu& switchMenu() const { return *m_switchMenu; }

signals:
    void announced(const QString& message);

private:
    QAction* addOverlay(Overlay overlay, const char* name, const QString& text, QSettings& settings);
    void showOverlay(Overlay overlay, bool shown);
    void savePicture();

    Simulation* m_simulation;
    ArenaView* m_view;
    QAction* m_follow;
    QAction* m_fit;
    QMenu* m_overlayMenu = nullptr;
    QMenu* m_switchMenu = nullptr;
    Overlays m_overlays;
};

} // namespace driftlab

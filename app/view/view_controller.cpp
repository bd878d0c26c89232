#include "view/view_controller.h"

#include "files/saving.h"
#include "style/theme.h"

namespace driftlab {
namespace {

constexpr double zoomStep = 1.4;

} // namespace

ViewController::ViewController(Simulation& simulation, ArenaView& view, QSettings& settings,
                               const Menus& menus)
    : m_simulation(&simulation),
      m_view(&view),
      m_follow(addToggle(*menus.view, "follow", tr("&Follow the ship"), Qt::Key_C)),
      m_fit(addAction(*menus.view, "fit", tr("Fit &everything"), Qt::Key_Z))
{
    m_follow->setIcon(theme::icon("follow"));
    m_follow->setChecked(true);
    m_fit->setShortcuts({Qt::Key_Z, Qt::Key_0}); // on a French keyboard, Z is a flight key
    m_fit->setIcon(theme::icon("fit"));
    connect(m_follow, &QAction::toggled, &view, &ArenaView::setFollowing);
    connect(&view, &ArenaView::followingChanged, m_follow, &QAction::setChecked);
    connect(m_fit, &QAction::triggered, &view, &ArenaView::fitEverything);
    connect(addAction(*menus.view, "fit_ship", tr("Zoom to the &ship"), Qt::SHIFT | Qt::Key_Z),
            &QAction::triggered, &view, &ArenaView::fitSurroundings);
    QAction* zoomIn = addAction(*menus.view, "zoom_in", tr("Zoom &in"));
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    connect(zoomIn, &QAction::triggered, &view, [&view] { view.zoom(zoomStep); });
    connect(addAction(*menus.view, "zoom_out", tr("Zoom &out"), Qt::Key_Minus), &QAction::triggered, &view,
            [&view] { view.zoom(1 / zoomStep); });
    QMenu& panMenu = *menus.view->addMenu(tr("&Pan"));
    const auto addPan = [&](const char* name, const QString& text, Qt::Key key, QPointF direction) {
        connect(addAction(panMenu, name, text, Qt::CTRL | key), &QAction::triggered, &view,
                [&view, direction] { view.pan(direction * view.height() / 8); });
    };
    addPan("pan_left", tr("Pan &left"), Qt::Key_Left, {-1, 0});
    addPan("pan_right", tr("Pan &right"), Qt::Key_Right, {1, 0});
    addPan("pan_up", tr("Pan &up"), Qt::Key_Up, {0, -1});
    addPan("pan_down", tr("Pan &down"), Qt::Key_Down, {0, 1});
    connect(&simulation, &Simulation::frameArrived, &view, &ArenaView::showFrame);
    connect(&simulation, &Simulation::fitDue, &view, &ArenaView::fitSurroundings);

    menus.view->addSeparator();
    m_overlayMenu = menus.view->addMenu(tr("O&verlays"));
    m_switchMenu = m_overlayMenu->addMenu(tr("&One by one"));
    addOverlay(Overlay::ImpactPoint, "impact_point", tr("&Impact point"), settings);
    addOverlay(Overlay::AimPoint, "aim_point", tr("Point to &aim at"), settings);
    addOverlay(Overlay::SecondSolution, "second_solution", tr("&Second solution"), settings);
    addOverlay(Overlay::Verdict, "verdict", tr("Cannot be caught, &out of reach"), settings);
    m_switchMenu->addSeparator();
    addOverlay(Overlay::ShotPath, "shot_path", tr("&Path of a shot fired now"), settings);
    addOverlay(Overlay::GunReach, "gun_reach", tr("Weapon &reach and arc"), settings);
    addOverlay(Overlay::ShotImpacts, "shot_impacts", tr("Impacts of shots in &flight"), settings);
    m_switchMenu->addSeparator();
    addOverlay(Overlay::LockCircle, "lock_circle", tr("&Lock circle and brackets"), settings);
    addOverlay(Overlay::MissileIntercepts, "missile_intercepts", tr("&Missile intercepts"), settings);
    m_switchMenu->addSeparator();
    addOverlay(Overlay::CoastingPath, "coasting_path", tr("&Coasting path"), settings);
    addOverlay(Overlay::Velocities, "velocities", tr("&Velocity arrows"), settings);
    addOverlay(Overlay::Trails, "trails", tr("&Trails"), settings);
    addOverlay(Overlay::ShotOutcomes, "fates", tr("Past hits a&nd misses"), settings);
    addOverlay(Overlay::Ghost, "ghost", tr("Th&e ghost"), settings);
    addOverlay(Overlay::GridCells, "grid_cells", tr("Occupied &grid cells"), settings);
    QAction* help = addOverlay(Overlay::Controls, "controls", tr("Controls &help"), settings);
    m_switchMenu->removeAction(help); // it is in no set
    m_overlayMenu->addAction(help);

    connect(addAction(*menus.copies, "save_picture", tr("The vie&w, as a picture…")), &QAction::triggered,
            this, &ViewController::savePicture);
}

void ViewController::savePicture()
{
    const QImage picture = m_view->snapshot(); // now, since the flight goes on behind the dialog
    emit announced(exportFile(m_view->window(), tr("Save the view"), tr("PNG pictures (*.png)"),
                              QStringLiteral("view.png"),
                              [&picture](const QString& path) { writePng(path, picture); }));
}

QAction* ViewController::addOverlay(Overlay overlay, const char* name, const QString& text,
                                    QSettings& settings)
{
    QAction* toggle = addToggle(*m_switchMenu, name, text);
    connect(toggle, &QAction::toggled, this, [this, overlay](bool shown) { showOverlay(overlay, shown); });
    remember(*toggle, settings, defaultOverlays.testFlag(overlay));
    showOverlay(overlay, toggle->isChecked());
    return toggle;
}

void ViewController::showOverlay(Overlay overlay, bool shown)
{
    m_view->setOverlays(m_overlays.setFlag(overlay, shown));
    if (overlay == Overlay::GridCells)
        m_simulation->setCellsWanted(shown);
}

} // namespace driftlab

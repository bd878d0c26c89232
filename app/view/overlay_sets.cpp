#include "view/overlay_sets.h"

#include <QActionGroup>

namespace driftlab {

OverlaySets::OverlaySets(QMenu& menu, QMenu& switches) : m_switches(&switches), m_sets(new QActionGroup(this))
{
    m_sets->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    menu.setToolTipsVisible(true);
    QAction* const end = menu.insertSeparator(menu.actions().constFirst());
    const auto add = [&](const char* name, const QString& text, const QString& help, const char* members) {
        QAction* set = m_sets->addAction(addToggle(menu, name, text));
        menu.insertAction(end, set);
        set->setToolTip(help);
        set->setData(QString::fromLatin1(members).split(u' ')
                     << QStringLiteral("trails") << QStringLiteral("ghost"));
        connect(set, &QAction::triggered, this, [this, set] {
            for (QAction* each : m_switches->actions())
                each->setChecked(set->data().toStringList().contains(each->objectName()));
            recognise();
        });
    };
    add("overlays/aim", tr("&Aim"),
        tr("Where to aim, where shots and missiles will hit, and where they missed"),
        "impact_point aim_point second_solution verdict shot_path lock_circle missile_intercepts velocities "
        "fates");
    add("overlays/motion", tr("&Motion"), tr("Velocities, and where the ship and its shots will drift to"),
        "coasting_path velocities shot_path shot_impacts");
    add("overlays/guns", tr("&Guns"), tr("How far the gun reaches, and where its shots cannot be dodged"),
        "gun_reach true_reach dodge_zone verdict");
    add("overlays/missiles", tr("M&issiles"),
        tr("Where a missile cannot be escaped, and where it cannot turn in time"),
        "lock_circle missile_intercepts no_escape_zone dead_zone");
    add("overlays/polling", tr("&Polling"), tr("The grid cells in which hits are looked for"), "grid_cells");
    add("overlays/clean", tr("&Clean"), tr("Only the fight"), "trails");

    for (const QAction* each : switches.actions())
        connect(each, &QAction::toggled, this, &OverlaySets::recognise);
    recognise();
}

QString OverlaySets::name() const
{
    return m_sets->checkedAction() != nullptr ? m_sets->checkedAction()->iconText() : allNames().constLast();
}

QStringList OverlaySets::allNames() const
{
    QStringList names;
    for (const QAction* set : m_sets->actions())
        names += set->iconText();
    return names << tr("Mixed");
}

void OverlaySets::recognise()
{
    for (QAction* set : m_sets->actions()) {
        const QStringList members = set->data().toStringList();
        set->setChecked(std::ranges::all_of(m_switches->actions(), [&members](const QAction* each) {
            return each->isChecked() == members.contains(each->objectName());
        }));
    }
    emit changed();
}

} // namespace driftlab

#include "roster/roster_controller.h"

#include "model/editing/new_definitions.h"
#include "model/limits.h"
#include "roster/mount_editor.h"
#include "roster/name_dialog.h"
#include "roster/uses_text.h"
#include "text/display_text.h"

namespace driftlab {

RosterController::RosterController(Document& document, ParameterPanel& panel, const Menus& menus)
    : m_document(&document), m_panel(&panel)
{
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        QAction* action = addAction(*menus.ships, name, text);
        connect(action, &QAction::triggered, &document, &Document::commitPendingEdit);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    add("new_ship", tr("&New ship…"), [this] { addShip(); });
    add("duplicate_ship", tr("D&uplicate this ship…"), [this] { duplicateShip(); });
    QAction* renaming = add("rename_ship", tr("&Rename this ship…"), [this] { renameShip(); });
    QAction* deleting = add("delete_ship", tr("&Delete this ship…"), [this] { deleteShip(); });
    menus.ships->addSeparator();
    add("new_gun", tr("New &gun…"), [this] { addWeapon(WeaponKind::Gun); });
    add("new_missile", tr("New &missile…"), [this] { addWeapon(WeaponKind::Missile); });
    add("new_beam", tr("New &beam…"), [this] { addWeapon(WeaponKind::Beam); });
    menus.ships->addSeparator();

    const auto enable = [this, renaming, deleting] {
        renaming->setEnabled(editedPlace() != 0);
        deleting->setEnabled(editedPlace() != 0);
    };
    connect(&document, &Document::editedShipChanged, this, enable);
    enable();
    connect(&document, &Document::pinChanged, this, &RosterController::announceOrphans);

    connect(&panel, &ParameterPanel::weaponMenuRequested, this, &RosterController::showWeaponMenu);
    const MountEditor* mounts = &panel.mountEditor();
    connect(mounts, &MountEditor::addRequested, this, &RosterController::mountWeapon);
    connect(mounts, &MountEditor::newWeaponRequested, this, &RosterController::addWeapon);
    connect(mounts, &MountEditor::weaponChangeRequested, this, &RosterController::changeWeapon);
    connect(mounts, &MountEditor::mirrorRequested, this, &RosterController::mirrorMount);
    connect(mounts, &MountEditor::removeRequested, this, &RosterController::unmount);
}

std::uint32_t RosterController::editedPlace() const
{
    return parameters().findShip(m_document->editedShip().id).value_or(0);
}

QString RosterController::editedName() const
{
    return displayName(m_document->editedShip()).left(80);
}

QString RosterController::nameForCopy(const QString& name) const
{
    for (int number = 2;; ++number) {
        QString candidate = QStringLiteral("%1 %2").arg(name.left(40), QString::number(number));
        if (const Id id = idForName(candidate); !parameters().findShip(id) && !parameters().findWeapon(id))
            return candidate;
    }
}

bool RosterController::hasRoomForShip() const
{
    const bool hasRoom = parameters().ships.size() - Parameters().ships.size() < limits::definitions;
    if (!hasRoom)
        showProblem(window(), tr("No ship was added."),
                    tr("A preset holds at most %1 named ships.").arg(countText(limits::definitions)));
    return hasRoom;
}

bool RosterController::hasRoomForWeapon() const
{
    const bool hasRoom = parameters().weapons.size() - Parameters().weapons.size() < limits::definitions;
    if (!hasRoom)
        showProblem(window(), tr("No weapon was added."),
                    tr("A preset holds at most %1 named weapons.").arg(countText(limits::definitions)));
    return hasRoom;
}

bool RosterController::hasRoomForMount() const
{
    const bool hasRoom = m_document->editedShip().mounts.size() < limits::mounts;
    if (!hasRoom)
        showProblem(window(), tr("No mount was added."),
                    tr("A ship has at most %1 mounts.").arg(countText(limits::mounts)));
    return hasRoom;
}

void RosterController::addShip()
{
    NameDialog dialog(tr("New ship"), {}, parameters(), {}, window());
    if (hasRoomForShip() && dialog.exec() == QDialog::Accepted)
        adoptShip(newShip(parameters(), dialog.id(), dialog.name()), tr("Add a ship"));
}

void RosterController::duplicateShip()
{
    NameDialog dialog(tr("Duplicate the ship"), nameForCopy(editedName()), parameters(), {}, window());
    if (!hasRoomForShip() || dialog.exec() != QDialog::Accepted)
        return;
    ShipDefinition copy = m_document->editedShip();
    copy.id = dialog.id();
    copy.name = dialog.name();
    adoptShip(std::move(copy), tr("Duplicate a ship"));
}

void RosterController::adoptShip(ShipDefinition ship, const QString& description)
{
    Parameters after = parameters();
    after.ships.push_back(std::move(ship));
    m_document->setParameters(after, description);
    m_document->setEditedShip(after.ships.back().id);
}

void RosterController::renameShip()
{
    const ShipDefinition ship = m_document->editedShip();
    NameDialog dialog(tr("Rename the ship"), displayName(ship), parameters(), ship.id, window());
    if (dialog.exec() == QDialog::Accepted)
        m_document->rename({ship.id, dialog.id(), dialog.name()}, tr("Rename a ship"));
}

/// Tries the removal on copies, so that the question can say just what it does.
template <typename Removal>
void RosterController::remove(const QString& question, const QString& description, bool alwaysAsks,
                              Removal removal)
{
    m_document->commitPendingEdit();
    Preset preset = m_document->preset();
    Scenario scenario = *m_document->scenario();
    const QStringList uses = describeUses(removal(preset, scenario), parameters());
    const QString detail =
        uses.isEmpty() ? tr("Nothing in the preset or the open scenario uses it.") : uses.join(u'\n');
    if ((uses.isEmpty() && !alwaysAsks) || confirm(window(), question, detail, tr("Delete")))
        m_document->setPresetAndScenario(std::move(preset), std::move(scenario), description);
}

void RosterController::deleteShip()
{
    remove(
        tr("Delete the ship “%1”?").arg(editedName()), tr("Delete a ship"), true,
        [this](Preset& preset, Scenario& scenario) { return removeShip(preset, scenario, editedPlace()); });
}

void RosterController::showWeaponMenu(const Id& weapon, QPoint position)
{
    m_document->commitPendingEdit();
    auto* menu = new QMenu(window());
    menu->setObjectName(QStringLiteral("weapon_menu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto clicked = parameters().findWeapon(weapon);
    const bool isNamed = clicked && parameters().weapons[*clicked].isNamed();
    const auto add = [&](const char* name, const QString& text,
                         void (RosterController::*act)(std::uint32_t)) {
        QAction* action = addAction(*menu, name, text);
        // Queued, so that the menu is gone before a dialog opens.
        connect(
            action, &QAction::triggered, this,
            [this, weapon, act] {
                if (const auto place = parameters().findWeapon(weapon))
                    (this->*act)(*place);
            },
            Qt::QueuedConnection);
        return action;
    };
    add("mount_weapon", tr("&Mount it on %1").arg(menuText(editedName())), &RosterController::mountWeapon);
    add("duplicate_weapon", tr("D&uplicate…"), &RosterController::duplicateWeapon);
    add("rename_weapon", tr("&Rename…"), &RosterController::renameWeapon)->setEnabled(isNamed);
    add("delete_weapon", tr("&Delete…"), &RosterController::deleteWeapon)->setEnabled(isNamed);
    menu->popup(position);
}

void RosterController::addWeapon(WeaponKind kind)
{
    const QStringList titles{tr("New gun"), tr("New missile"), tr("New beam")};
    NameDialog dialog(titles[static_cast<qsizetype>(kind)], {}, parameters(), {}, window());
    if (m_document->editedShip().mounts.size() < limits::mounts)
        dialog.offer(tr("Mount it on %1").arg(menuText(editedName())));
    if (!hasRoomForWeapon() || dialog.exec() != QDialog::Accepted)
        return;
    Parameters after = parameters();
    if (dialog.isOptionTaken())
        addMount(after.ships[editedPlace()], static_cast<std::uint32_t>(after.weapons.size()));
    after.weapons.push_back(newWeapon(kind, dialog.id(), dialog.name()));
    m_document->setParameters(after, tr("Add a weapon"));
    if (dialog.isOptionTaken())
        selectLastMount();
    m_panel->revealWeapon(dialog.id());
}

void RosterController::duplicateWeapon(std::uint32_t weapon)
{
    NameDialog dialog(tr("Duplicate the weapon"), nameForCopy(displayName(parameters().weapons[weapon])),
                      parameters(), {}, window());
    if (std::ranges::count(m_document->editedShip().mounts, weapon, &Mount::weapon) > 0)
        dialog.offer(tr("Give %1 the copy in place of the original").arg(menuText(editedName())));
    if (!hasRoomForWeapon() || dialog.exec() != QDialog::Accepted)
        return;
    Parameters after = parameters();
    for (Mount& mount : after.ships[editedPlace()].mounts)
        if (dialog.isOptionTaken() && mount.weapon == weapon)
            mount.weapon = static_cast<std::uint32_t>(after.weapons.size());
    after.weapons.push_back(copyOf(after.weapons[weapon], dialog.id(), dialog.name()));
    m_document->setParameters(after, tr("Duplicate a weapon"));
    m_panel->revealWeapon(dialog.id());
}

void RosterController::renameWeapon(std::uint32_t weapon)
{
    const WeaponDefinition before = parameters().weapons[weapon];
    NameDialog dialog(tr("Rename the weapon"), displayName(before), parameters(), before.id, window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_document->rename({before.id, dialog.id(), dialog.name()}, tr("Rename a weapon"));
    m_panel->revealWeapon(dialog.id());
}

void RosterController::deleteWeapon(std::uint32_t weapon)
{
    remove(tr("Delete the weapon “%1”?").arg(displayName(parameters().weapons[weapon]).left(80)),
           tr("Delete a weapon"), true,
           [weapon](Preset& preset, Scenario& scenario) { return removeWeapon(preset, scenario, weapon); });
}

void RosterController::mountWeapon(std::uint32_t weapon)
{
    if (!hasRoomForMount())
        return;
    Parameters after = parameters();
    addMount(after.ships[editedPlace()], weapon);
    m_document->setParameters(after, tr("Add a mount"));
    selectLastMount();
}

void RosterController::changeWeapon(const std::vector<std::uint32_t>& mounts, std::uint32_t weapon)
{
    Parameters after = parameters();
    for (const std::uint32_t mount : mounts)
        after.ships[editedPlace()].mounts[mount].weapon = weapon;
    m_document->setParameters(after, tr("Change a mount's weapon"));
}

void RosterController::mirrorMount(std::uint32_t mount)
{
    m_document->commitPendingEdit();
    if (!hasRoomForMount())
        return;
    Parameters after = parameters();
    addMirrorImage(after.ships[editedPlace()], mount);
    m_document->setParameters(after, tr("Mirror a mount"));
}

void RosterController::unmount(std::uint32_t mount)
{
    remove(tr("Delete this mount?"), tr("Remove a mount"), false,
           [this, mount](Preset& preset, Scenario& scenario) {
               return removeMount(preset, scenario, editedPlace(), mount);
           });
}

void RosterController::selectLastMount()
{
    m_panel->mountEditor().select(static_cast<std::uint32_t>(m_document->editedShip().mounts.size() - 1));
}

void RosterController::announceOrphans()
{
    if (const auto& pin = m_document->pin(); pin && pin->orphans.size() > 0)
        emit announced(tr("Goals and links on ships, weapons or mounts that only the pinned preset has: %1. "
                          "They come back "
                          "when you swap again.")
                           .arg(countText(pin->orphans.size())));
}

} // namespace driftlab

#include "roster/roster_controller.h"

#include "model/editing/built_ins.h"
#include "model/editing/new_definitions.h"
#include "model/limits.h"
#include "model/variants.h"
#include "roster/mount_editor.h"
#include "roster/name_dialog.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

namespace driftlab {

RosterController::RosterController(Document& document, ParameterPanel& panel, const Menus& menus)
    : m_document(&document),
      m_panel(&panel),
      m_edits(document, panel),
      m_equipment(m_edits, addActions(*menus.ships)),
      m_variants(m_edits, m_equipment, *menus.ships)
{
    menus.ships->addSeparator();
    addLinks();
    connect(&document, &Document::pinChanged, this, &RosterController::announceOrphans);

    connect(&panel, &ParameterPanel::menuRequested, this, &RosterController::showWeaponMenu);
    const MountEditor* mounts = &panel.mountEditor();
    connect(mounts, &MountEditor::addRequested, this, &RosterController::mountWeapon);
    connect(mounts, &MountEditor::newWeaponRequested, this, &RosterController::addWeapon);
    connect(mounts, &MountEditor::weaponChangeRequested, this, &RosterController::changeWeapon);
    connect(mounts, &MountEditor::mirrorRequested, this, &RosterController::mirrorMount);
    connect(mounts, &MountEditor::removeRequested, this, &RosterController::unmount);
}

/// Returns the menu.
QMenu& RosterController::addActions(QMenu& menu)
{
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        QAction* action = addAction(menu, name, text);
        connect(action, &QAction::triggered, m_document, &Document::commitPendingEdit);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    add("new_ship", tr("&New ship…"), [this] { addShip(); });
    add("duplicate_ship", tr("D&uplicate this ship…"), [this] { duplicateShip(); });
    QAction* renaming = add("rename_ship", tr("&Rename this ship…"), [this] { renameShip(); });
    QAction* deleting = add("delete_ship", tr("&Delete this ship…"), [this] { deleteShip(); });
    menu.addSeparator();
    add("new_gun", tr("New &gun…"), [this] { addWeapon(WeaponKind::Gun); });
    add("new_missile", tr("New &missile…"), [this] { addWeapon(WeaponKind::Missile); });
    add("new_beam", tr("New &beam…"), [this] { addWeapon(WeaponKind::Beam); });
    add("new_bay", tr("Ne&w bay…"), [this] { addWeapon(WeaponKind::Bay); });
    menu.addSeparator();

    const auto enable = [this, renaming, deleting] {
        renaming->setEnabled(m_edits.editedPlace() != 0);
        deleting->setEnabled(m_edits.editedPlace() != 0 || canSparePlayer(parameters()));
    };
    connect(m_document, &Document::editedShipChanged, this, enable);
    connect(m_document, &Document::rosterChanged, this, enable);
    enable();
    return menu;
}

/// Under the ship's card. A preset of one plain ship has no use for them yet, and finds them in the card's
/// menu.
void RosterController::addLinks()
{
    const auto below = [](const QWidget* button) { return button->mapToGlobal(button->rect().bottomLeft()); };
    const auto opener = [&](const char* name, const QString& text, QMenu& menu) {
        QToolButton* button = linkButton(name, text);
        connect(button, &QToolButton::clicked, &menu, [=, &menu] { menu.popup(below(button)); });
        return button;
    };
    QToolButton* base = linkButton("variant_of", {});
    base->setAccessibleName(tr("What this variant takes from its base"));
    base->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setTextColour(*base, theme::lock);
    connect(base, &QToolButton::clicked, this, [=, this] { m_variants.showBaseMenu(below(base)); });

    auto* links = new QWidget;
    auto* layout = new QVBoxLayout(links);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(rowOf({opener("add_ability", tr("+ Ability"), m_equipment.abilityMenu()), nullptr,
                             opener("add_part", tr("+ Part"), m_equipment.partMenu()), nullptr,
                             opener("make_variant", tr("Make a variant"), m_variants.menu())}));
    layout->addWidget(base);
    const auto refresh = [this, links, base] {
        const Id& id = m_document->editedShip().base;
        const std::optional<std::uint32_t> place = id.empty() ? std::nullopt : parameters().findShip(id);
        base->setHidden(!place);
        if (place)
            base->setText(
                tr("◆ A variant of %1 ▾").arg(menuText(displayName(parameters().ships[*place]), 18)));
        links->setHidden(parameters().ships.size() == 1 && parameters().effects.empty());
    };
    m_panel->addHeader(links);
    connect(m_document, &Document::rosterChanged, links, refresh);
    connect(m_document, &Document::editedShipChanged, links, refresh);
    refresh();
}

void RosterController::addShip()
{
    NameDialog dialog(tr("New ship"), {}, parameters(), {}, window());
    if (m_edits.hasRoomFor(DefinitionKind::Ship) && dialog.exec() == QDialog::Accepted)
        adoptShip(newShipForRoster(parameters(), dialog.id(), dialog.name()), tr("Add a ship"));
}

void RosterController::duplicateShip()
{
    NameDialog dialog(tr("Duplicate the ship"), m_edits.nameForCopy(m_edits.editedName()), parameters(), {},
                      window());
    if (!m_edits.hasRoomFor(DefinitionKind::Ship) || dialog.exec() != QDialog::Accepted)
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

void RosterController::deleteShip()
{
    m_edits.remove(tr("Delete the ship “%1”?").arg(m_edits.editedName()), tr("Delete a ship"), true,
                   [this](Preset& preset, Scenario& scenario) {
                       return removeShip(preset, scenario, m_edits.editedPlace());
                   });
    // A deleted Player is only reset, so the view has to be moved off it.
    if (m_edits.editedPlace() != 0 || !isUnusedBuiltIn(parameters(), DefinitionKind::Ship, 0))
        return;
    const Id named = firstShipInUse(parameters()).id;
    if (m_document->flownShip().id == playerId)
        m_document->setCast({named, m_document->cast().opponent});
    m_document->setEditedShip(m_document->flownShip().id);
}

void RosterController::showWeaponMenu(const Id& weapon, QPoint position)
{
    const std::optional<std::uint32_t> found = parameters().findWeapon(weapon);
    if (!found)
        return;
    const std::uint32_t place = *found;
    const bool isNamed = parameters().weapons[place].isNamed();
    QMenu& menu = m_edits.makeMenu("weapon_menu");
    const auto add = [&](const char* name, const QString& text, std::function<void()> act) {
        return m_edits.offer(menu, QLatin1String(name), text, std::move(act));
    };
    add("mount_weapon", tr("&Mount it on %1").arg(menuText(m_edits.editedName())),
        [=, this] { mountWeapon(place); });
    add("duplicate_weapon", tr("D&uplicate…"), [=, this] { duplicateWeapon(place, false); });
    add("weapon_variant", tr("Make a &variant…"), [=, this] { duplicateWeapon(place, true); });
    add("rename_weapon", tr("&Rename…"), [=, this] { renameWeapon(place); })->setEnabled(isNamed);
    add("delete_weapon", tr("&Delete…"), [=, this] { deleteWeapon(place); });
    menu.popup(position);
}

void RosterController::addWeapon(WeaponKind kind)
{
    const QStringList titles{tr("New gun"), tr("New missile"), tr("New beam"), tr("New bay")};
    NameDialog dialog(titles[static_cast<qsizetype>(kind)], {}, parameters(), {}, window());
    if (m_document->editedShip().mounts.size() < limits::mounts)
        dialog.offer(tr("Mount it on %1").arg(menuText(m_edits.editedName())));
    if (!m_edits.hasRoomFor(DefinitionKind::Weapon) || dialog.exec() != QDialog::Accepted)
        return;
    Parameters after = parameters();
    if (dialog.isOptionTaken())
        addMount(after.ships[m_edits.editedPlace()], static_cast<std::uint32_t>(after.weapons.size()));
    after.weapons.push_back(newWeapon(kind, dialog.id(), dialog.name()));
    m_document->setParameters(after, tr("Add a weapon"));
    if (dialog.isOptionTaken())
        selectLastMount();
    m_panel->reveal(dialog.id());
}

void RosterController::duplicateWeapon(std::uint32_t weapon, bool asVariant)
{
    NameDialog dialog(asVariant ? tr("Make a variant") : tr("Duplicate the weapon"),
                      m_edits.nameForCopy(displayName(parameters().weapons[weapon])), parameters(), {},
                      window());
    if (std::ranges::count(m_document->editedShip().mounts, weapon, &Mount::weapon) > 0)
        dialog.offer(tr("Give %1 the copy in place of the original").arg(menuText(m_edits.editedName())));
    if (!m_edits.hasRoomFor(DefinitionKind::Weapon) || dialog.exec() != QDialog::Accepted)
        return;
    Parameters after = parameters();
    for (Mount& mount : after.ships[m_edits.editedPlace()].mounts)
        if (dialog.isOptionTaken() && mount.weapon == weapon)
            mount.weapon = static_cast<std::uint32_t>(after.weapons.size());
    after.weapons.push_back(asVariant ? variantOf(after.weapons[weapon], dialog.id(), dialog.name())
                                      : copyOf(after.weapons[weapon], dialog.id(), dialog.name()));
    m_document->setParameters(after, asVariant ? dialog.windowTitle() : tr("Duplicate a weapon"));
    m_panel->reveal(dialog.id());
}

void RosterController::renameWeapon(std::uint32_t weapon)
{
    const WeaponDefinition before = parameters().weapons[weapon];
    NameDialog dialog(tr("Rename the weapon"), displayName(before), parameters(), before.id, window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_document->rename({before.id, dialog.id(), dialog.name()}, tr("Rename a weapon"));
    m_panel->reveal(dialog.id());
}

void RosterController::deleteWeapon(std::uint32_t weapon)
{
    m_edits.remove(tr("Delete the weapon “%1”?").arg(displayName(parameters().weapons[weapon]).left(80)),
                   tr("Delete a weapon"), true, [weapon](Preset& preset, Scenario& scenario) {
                       return removeWeapon(preset, scenario, weapon);
                   });
}

void RosterController::mountWeapon(std::uint32_t weapon)
{
    Parameters after = parameters();
    addMount(after.ships[m_edits.editedPlace()], weapon);
    if (m_edits.apply(std::move(after), tr("Add a mount")))
        selectLastMount();
}

void RosterController::changeWeapon(const std::vector<std::uint32_t>& mounts, std::uint32_t weapon)
{
    Parameters after = parameters();
    for (const std::uint32_t mount : mounts)
        after.ships[m_edits.editedPlace()].mounts[mount].weapon = weapon;
    m_document->setParameters(after, tr("Change a mount's weapon"));
}

void RosterController::mirrorMount(std::uint32_t mount)
{
    m_document->commitPendingEdit();
    Parameters after = parameters();
    addMirrorImage(after.ships[m_edits.editedPlace()], mount);
    m_edits.apply(std::move(after), tr("Mirror a mount"));
}

void RosterController::unmount(std::uint32_t mount)
{
    m_edits.remove(tr("Delete this mount?"), tr("Remove a mount"), false,
                   [this, mount](Preset& preset, Scenario& scenario) {
                       return removeMount(preset, scenario, m_edits.editedPlace(), mount);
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

#pragma once

#include "roster/variant_controller.h"
#include "shell/actions.h"

namespace driftlab {

/// Adds, duplicates, renames and deletes the preset's ships, weapons and mounts. It holds the controllers
/// that do so for effects and variants.
class RosterController : public QObject {
    Q_OBJECT

public:
    RosterController(Document& document, ParameterPanel& panel, const Menus& menus);

signals:
    void announced(const QString& message);

private:
    const Parameters& parameters() const { return m_document->parameters(); }
    QWidget* window() const { return m_panel->window(); }
    QMenu& addActions(QMenu& menu);
    void addLinks();

    void addShip();
    void duplicateShip();
    void renameShip();
    void deleteShip();
    void adoptShip(ShipDefinition ship, const QString& description);

    void showWeaponMenu(const Id& weapon, QPoint position);
    void addWeapon(WeaponKind kind);
    void duplicateWeapon(std::uint32_t weapon, bool asVariant);
    void renameWeapon(std::uint32_t weapon);
    void deleteWeapon(std::uint32_t weapon);

    void mountWeapon(std::uint32_t weapon);
    void changeWeapon(const std::vector<std::uint32_t>& mounts, std::uint32_t weapon);
    void mirrorMount(std::uint32_t mount);
    void unmount(std::uint32_t mount);
    void selectLastMount();

    void announceOrphans();

    Document* m_document;
    ParameterPanel* m_panel;
    RosterEdits m_edits;
    EquipmentController m_equipment;
    VariantController m_variants;
};

} // namespace driftlab

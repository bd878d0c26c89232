#pragma once

#include "roster/equipment_controller.h"

namespace driftlab {

/// Makes variants of the edited ship, and takes a variant back to its base.
class VariantController : public QObject {
    Q_OBJECT

public:
    /// Adds its submenu to `menu`.
    VariantController(const RosterEdits& edits, const EquipmentController& equipment, QMenu& menu);

    QMenu& menu() const { return *m_menu; }
    /// What can be done with the edited ship as a variant. The position is on the screen.
    void showBaseMenu(QPoint position) const;

private:
    void listVariants();
    void makeVariant(const std::optional<Equipment>& offered) const;
    void changeVariant(const QString& description,
                       const std::function<void(Parameters&, ShipDefinition&)>& change) const;
    void takeMounts(std::uint32_t base) const;

    RosterEdits m_edits;
    const EquipmentController* m_equipment;
    QMenu* m_menu;
};

} // namespace driftlab

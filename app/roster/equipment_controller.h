#pragma once

#include "model/editing/equipment.h"
#include "roster/roster_edits.h"

namespace driftlab {

/// Gives the edited ship abilities and parts, says what its weapons name, and edits, renames and deletes
/// effects.
class EquipmentController : public QObject {
    Q_OBJECT

public:
    /// Adds its two submenus to `menu`.
    EquipmentController(const RosterEdits& edits, QMenu& menu);

    QMenu& abilityMenu() const { return *m_abilities; }
    QMenu& partMenu() const { return *m_parts; }

    /// Lists the catalogue's entries of one use. `choose` is given the one that is picked.
    void offerReadyMade(QMenu& menu, Equipment::Use use,
                        const std::function<void(const Equipment&)>& choose) const;

private:
    const Parameters& parameters() const { return m_edits.parameters(); }

    void listAbilities();
    void listParts();
    void offerNewEffects(QMenu& menu, Equipment::Use use);
    void offerPresetEffects(QMenu& menu, Equipment::Use use);
    void fit(Parameters after, const Equipment& equipment) const;
    void fitReadyMade(const Equipment& offered) const;
    /// `attach` puts it to use, given the preset that has it and its place there.
    void makeEffect(Equipment::Use use, const std::function<void(Parameters&, std::uint32_t)>& attach) const;

    void showEffectMenu(const Id& effect, QPoint position) const;
    void takeOff(std::uint32_t effect) const;
    void duplicateEffect(std::uint32_t effect) const;
    void renameEffect(std::uint32_t effect) const;
    void deleteEffect(std::uint32_t effect) const;
    void addModifier(const Id& effect) const;
    void removeModifier(const Key& key) const;

    void showReferenceMenu(const Id& weapon, const ReferenceSpec* reference, QPoint position) const;
    void setReference(Parameters after, std::uint32_t weapon, const ReferenceSpec& reference,
                      std::optional<std::uint32_t> named) const;

    RosterEdits m_edits;
    QMenu* m_abilities;
    QMenu* m_parts;
};

} // namespace driftlab

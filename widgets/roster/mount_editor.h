#pragma once

#include "model/table/key.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace driftlab {

class HullView;
class NameBox;

/// A ship's mounts on a picture of its hull, with the controls that add, arm, mirror and remove them.
class MountEditor : public QWidget {
    Q_OBJECT

public:
    explicit MountEditor(QWidget* parent = nullptr);

    /// The parameters must last until the next call.
    void showShip(const Parameters& parameters, const ShipDefinition& ship);

    /// Nothing for a ship with no mounts.
    std::optional<std::uint32_t> selectedMount() const;
    void select(std::uint32_t mount);

    /// Changes to the selected mount, and those that keep its mirror image so.
    std::vector<Setting> withMirrorImage(std::vector<Setting> settings) const;

signals:
    void selectionChanged();
    void edited(const std::vector<driftlab::Setting>& settings, bool dragging);
    void finished();

    // A weapon is given by its place among the preset's.
    void addRequested(std::uint32_t weapon);
    void newWeaponRequested(driftlab::WeaponKind kind);
    void weaponChangeRequested(const std::vector<std::uint32_t>& mounts, std::uint32_t weapon);
    void mirrorRequested(std::uint32_t mount);
    void removeRequested(std::uint32_t mount);

private:
    void refresh();
    void add(int index);
    std::optional<std::uint32_t> pairedMount() const;

    HullView* m_view;
    NameBox* m_mounts;
    NameBox* m_add;
    NameBox* m_weapon;
    QToolButton* m_mirror;
    QCheckBox* m_keepMirrored;
    QToolButton* m_remove;
    QLabel* m_weaponLabel;
    const Parameters* m_parameters = nullptr;
    const ShipDefinition* m_ship = nullptr;
    std::uint32_t m_selected = 0;
};

} // namespace driftlab

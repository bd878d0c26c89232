#include "roster/mount_editor.h"

#include "model/editing/built_ins.h"
#include "model/editing/new_definitions.h"
#include "roster/hull_view.h"
#include "roster/name_box.h"
#include "style/controls.h"

#include <QVBoxLayout>

namespace driftlab {

MountEditor::MountEditor(QWidget* parent)
    : QWidget(parent),
      m_view(new HullView),
      m_mounts(new NameBox("selected_mount", tr("Selected mount"))),
      m_add(new NameBox("add_mount", tr("Add a weapon on a new mount"))),
      m_weapon(new NameBox("mounted_weapon", tr("Weapon"))),
      m_mirror(textButton("mirror_mount", tr("Mirror"))),
      m_keepMirrored(new QCheckBox(tr("Keep mirrored"))),
      m_remove(textButton("remove_mount", tr("Remove"))),
      m_weaponLabel(plainLabel(tr("Weapon")))
{
    m_add->setPlaceholderText(tr("+ Weapon"));
    m_add->setToolTip(m_add->accessibleName());
    m_mirror->setToolTip(tr("Add the same mount on the other side"));
    m_keepMirrored->setObjectName(QStringLiteral("keep_mirrored"));
    m_keepMirrored->setToolTip(tr("A change to this mount changes its mirror image too"));
    m_keepMirrored->setFocusPolicy(Qt::TabFocus);
    m_keepMirrored->setChecked(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 0, 2);
    layout->setSpacing(4);
    layout->addWidget(m_view);
    layout->addLayout(rowOf({m_mounts, m_add}));
    layout->addLayout(rowOf({m_mirror, m_keepMirrored, nullptr, m_remove}));
    layout->addLayout(rowOf({m_weaponLabel, m_weapon}));

    connect(m_view, &HullView::selected, this, &MountEditor::select);
    connect(m_view, &HullView::edited, this, &MountEditor::edited);
    connect(m_view, &HullView::finished, this, &MountEditor::finished);
    connect(m_mounts, &NameBox::activated, this,
            [this](int mount) { select(static_cast<std::uint32_t>(mount)); });
    connect(m_add, &NameBox::activated, this, &MountEditor::add);
    connect(m_weapon, &NameBox::activated, this, [this](int weapon) {
        std::vector mounts{m_selected};
        if (const auto image = pairedMount())
            mounts.push_back(*image);
        emit weaponChangeRequested(mounts, static_cast<std::uint32_t>(weapon));
    });
    connect(m_mirror, &QToolButton::clicked, this, [this] {
        m_keepMirrored->setChecked(true);
        emit mirrorRequested(m_selected);
    });
    connect(m_remove, &QToolButton::clicked, this, [this] { emit removeRequested(m_selected); });
}

void MountEditor::showShip(const Parameters& parameters, const ShipDefinition& ship)
{
    m_parameters = &parameters;
    m_ship = &ship;
    refresh();
}

std::optional<std::uint32_t> MountEditor::selectedMount() const
{
    return m_ship != nullptr && m_selected < m_ship->mounts.size() ? std::optional(m_selected) : std::nullopt;
}

void MountEditor::select(std::uint32_t mount)
{
    if (std::exchange(m_selected, mount) == mount)
        return;
    m_keepMirrored->setChecked(true);
    refresh();
    emit selectionChanged();
}

std::optional<std::uint32_t> MountEditor::pairedMount() const
{
    return selectedMount() && !m_ship->mounts[m_selected].effect && m_keepMirrored->isChecked()
               ? findMirrorImage(*m_ship, m_selected)
               : std::nullopt;
}

std::vector<Setting> MountEditor::withMirrorImage(std::vector<Setting> settings) const
{
    if (const auto image = pairedMount())
        for (const Setting& setting : std::vector(settings))
            settings.push_back(mirrored(setting, *image));
    return settings;
}

/// The list has a new weapon of each kind, and then the preset's.
void MountEditor::add(int index)
{
    m_add->setCurrentIndex(-1);
    if (const auto place = static_cast<std::uint32_t>(index); place < weaponKinds.size())
        emit newWeaponRequested(static_cast<WeaponKind>(place));
    else
        emit addRequested(place - static_cast<std::uint32_t>(weaponKinds.size()));
}

void MountEditor::refresh()
{
    const std::vector<Mount>& mounts = m_ship->mounts;
    const bool hasMounts = !mounts.empty();
    m_selected = hasMounts ? std::min(m_selected, static_cast<std::uint32_t>(mounts.size() - 1)) : 0;
    m_view->showShip(*m_parameters, *m_ship, m_selected);

    const QStringList weapons = displayNames(m_parameters->weapons);
    QStringList mountNames;
    for (const Mount& mount : mounts)
        mountNames += tr("%1: %2").arg(QString::number(mountNames.size() + 1),
                                       mount.effect ? displayName(m_parameters->effects[*mount.effect])
                                                    : weapons[mount.weapon]);
    m_mounts->showNames(mountNames, static_cast<int>(m_selected));
    m_add->showNames(
        QStringList{tr("New gun…"), tr("New missile…"), tr("New beam…"), tr("New bay…")} + weapons, -1);
    const bool isWeapon = hasMounts && !mounts[m_selected].effect;
    m_weapon->showNames(weapons, isWeapon ? static_cast<int>(mounts[m_selected].weapon) : -1);
    const std::vector<std::uint32_t> unused = unusedBuiltIns(*m_parameters, DefinitionKind::Weapon);
    m_add->leaveOut(unused, static_cast<int>(weaponKinds.size()));
    m_weapon->leaveOut(unused);

    for (QWidget* control : QWidgetList{m_mounts, m_remove})
        control->setVisible(hasMounts);
    for (QWidget* control : QWidgetList{m_weaponLabel, m_weapon})
        control->setVisible(isWeapon);
    const bool hasImage = isWeapon && findMirrorImage(*m_ship, m_selected);
    m_mirror->setVisible(isWeapon && !hasImage);
    m_keepMirrored->setVisible(hasImage);
}

} // namespace driftlab

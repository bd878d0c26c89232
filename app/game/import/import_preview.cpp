#include "game/import/import_preview.h"

#include "roster/name_box.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QHeaderView>

namespace driftlab {
namespace {

constexpr int remarkColumn = 6;

QStringList outcomesOf(const ShipDefinition& ship, const Parameters& preset)
{
    const ShipParameters& own = ship.ship;
    std::map<std::uint32_t, int> counts;
    for (const Mount& mount : ship.mounts)
        ++counts[mount.weapon];
    QStringList weapons;
    for (const auto& [weapon, count] : counts)
        weapons += (count > 1 ? QStringLiteral("%1 × ").arg(count) : QString()) +
                   displayName(preset.weapons[weapon]);
    return {roundedText(own.cruisingSpeed()),
            own.thrust > 0 ? roundedText(own.cruisingSpeed() * own.mass / own.thrust, 2) : QString(),
            roundedText(own.turnRate), roundedText(own.hull + ship.shield.capacity),
            weapons.join(QStringLiteral(", "))};
}

QStringList outcomesOf(const WeaponDefinition& weapon)
{
    return {roundedText(weapon.damage()), roundedText(weapon.firingRate()), roundedText(weapon.damageRate()),
            roundedText(weapon.range(), 4),
            translated(weaponKinds[static_cast<std::size_t>(weapon.kind)].label)};
}

QString remarkOn(const ImportedRow& row)
{
    if (!row.warnings.isEmpty() || row.isNew)
        return row.warnings.join(u' ');
    QStringList kept;
    for (const std::string& key : row.kept) {
        const ParameterSpec* spec = findParameter(key.substr(key.find(':') + 1));
        kept += spec != nullptr ? fullLabel(Key(*spec)) : ImportPreview::tr("Mounts");
    }
    return kept.isEmpty() ? ImportPreview::tr("In the preset already")
                          : ImportPreview::tr("Keeps your changes: %1").arg(shortList(kept));
}

} // namespace

ImportPreview::ImportPreview(QWidget* parent) : QTableWidget(0, remarkColumn + 1, parent)
{
    setAccessibleName(tr("What will be imported"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setStretchLastSection(true);
    for (int column = 0; const int digits : {24, 14, 16, 14, 15, 28})
        setColumnWidth(column++, fontMetrics().horizontalAdvance(u'0') * digits);
    connect(this, &QTableWidget::itemChanged, this, &ImportPreview::ticksChanged);
}

void ImportPreview::showRows(const ImportSource& source, bool areWeapons, const std::vector<bool>& ticks)
{
    const QSignalBlocker blocker(this);
    m_areWeapons = areWeapons;
    setHorizontalHeaderLabels(
        areWeapons ? QStringList{tr("Row"), tr("Damage"), tr("Firings a second"), tr("Damage rate"),
                                 tr("Reach"), tr("Kind"), tr("Remarks")}
                   : QStringList{tr("Row"), tr("Top speed"), tr("Seconds to that"), tr("Turn, °/s"),
                                 tr("Hull and shield"), tr("Weapons"), tr("Remarks")});
    setRowCount(static_cast<int>(source.rows.size()));
    for (int row = 0; const SourceRow& each : source.rows) {
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column, new QTableWidgetItem);
        item(row, 0)->setText(QString::fromStdString(labelOf(each.record)).simplified());
        item(row, 0)->setCheckState(ticks[row] ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
}

void ImportPreview::showOutcomes(const Imported& imported)
{
    const QSignalBlocker blocker(this);
    for (int row = 0; row < rowCount(); ++row)
        for (int column = 1; column < columnCount(); ++column)
            item(row, column)->setText({});

    const Parameters& preset = imported.preset.parameters;
    for (const ImportedRow& each : imported.rows) {
        QStringList texts = m_areWeapons
                                ? outcomesOf(preset.weapons[preset.findWeapon(each.id).value_or(0)])
                                : outcomesOf(preset.ships[preset.findShip(each.id).value_or(0)], preset);
        texts += remarkOn(each);
        const auto row = static_cast<int>(each.row);
        for (int column = 1; const QString& text : texts) {
            item(row, column)->setText(text);
            item(row, column++)->setToolTip(plainToolTip(text));
        }
        item(row, remarkColumn)->setForeground(each.warnings.isEmpty() ? theme::faint : theme::impact);
    }
}

std::vector<bool> ImportPreview::ticks() const
{
    std::vector<bool> ticks(rowCount());
    for (int row = 0; row < rowCount(); ++row)
        ticks[row] = item(row, 0)->checkState() == Qt::Checked;
    return ticks;
}

} // namespace driftlab

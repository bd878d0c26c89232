#include "game/folder/roster_tree.h"

#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QHeaderView>

namespace driftlab {
namespace {

constexpr int memberRole = Qt::UserRole;

void setTexts(QTreeWidgetItem& item, const QStringList& texts)
{
    for (int column = 0; const QString& text : texts) {
        item.setText(column, text);
        item.setToolTip(column++, plainToolTip(text));
    }
}

QString fileNameOf(const std::string& path)
{
    return QString::fromStdString(path).section(u'/', -1);
}

QString originOf(const FoundValue& value)
{
    if (value.isStandIn)
        return GameRosterTree::tr("no file: a stand-in");
    if (value.line == 0)
        return fileNameOf(value.file);
    return GameRosterTree::tr("%1, line %2").arg(fileNameOf(value.file), QString::number(value.line));
}

} // namespace

GameRosterTree::GameRosterTree(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("What will be imported"));
    setHeaderLabels({tr("Ship"), tr("Weapons and values"), tr("From")});
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    setColumnWidth(0, fontMetrics().horizontalAdvance(u'0') * 27);
    setColumnWidth(2, fontMetrics().horizontalAdvance(u'0') * 26);
    connect(this, &QTreeWidget::itemExpanded, this, &GameRosterTree::fill);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item->data(0, Qt::CheckStateRole).isValid()) {
            m_ticks[item->data(0, memberRole).toULongLong()] = item->checkState(0) == Qt::Checked;
            emit ticksChanged();
        }
    });
}

QTreeWidgetItem* GameRosterTree::itemFor(std::size_t member) const
{
    const Found& found = m_roster->members[member];
    const QString kind =
        isWeapon(found.role)
            ? translated(weaponKinds[static_cast<std::size_t>(weaponKindOf(found.role))].label)
            : tr("Part");
    auto* item = new QTreeWidgetItem;
    setTexts(*item, {QString::fromStdString(found.name).simplified(),
                     found.role == Role::Ship ? m_roster->loadoutOf(member) : kind,
                     fileNameOf(found.thing->file->path.toStdString())});
    item->setToolTip(2, plainToolTip(found.thing->file->path));
    item->setForeground(2, theme::faint);
    item->setData(0, memberRole, static_cast<qulonglong>(member));
    item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return item;
}

void GameRosterTree::showRoster(std::shared_ptr<const GameRoster> roster, std::vector<bool> ticks)
{
    m_roster = std::move(roster);
    m_ticks = std::move(ticks);
    clear();
    auto* equipment = new QTreeWidgetItem({tr("All weapons and parts")});
    QList<QTreeWidgetItem*> ships;
    for (std::size_t member = 0; member < m_ticks.size(); ++member) {
        QTreeWidgetItem* item = itemFor(member);
        item->setCheckState(0, m_ticks[member] ? Qt::Checked : Qt::Unchecked);
        if (m_roster->members[member].role == Role::Ship)
            ships += item;
        else
            equipment->addChild(item);
    }
    std::ranges::stable_partition(
        ships, [](const QTreeWidgetItem* ship) { return ship->checkState(0) == Qt::Checked; });
    addTopLevelItems(ships << equipment);
    equipment->setHidden(equipment->childCount() == 0);
}

void GameRosterTree::fill(QTreeWidgetItem* item)
{
    if (item->childCount() > 0 || !item->data(0, memberRole).isValid())
        return;
    const std::size_t member = item->data(0, memberRole).toULongLong();
    const Found& found = m_roster->members[member];
    std::set<std::size_t> carried(found.parts.begin(), found.parts.end());
    for (const FoundMount& mount : found.mounts)
        carried.insert(mount.weapon);
    for (const std::size_t each : carried)
        item->addChild(itemFor(each));
    for (const FoundValue& value : m_roster->designs[member].values) {
        if (!value.isStandIn && (value.file.empty() || (value.line == 0 && value.value == 0)))
            continue;
        auto* row = new QTreeWidgetItem;
        setTexts(*row, {fullLabel(value.key), valueText(value.key.spec(), value.value), originOf(value)});
        row->setForeground(2, value.isStandIn ? theme::impact : theme::faint);
        if (!value.isStandIn)
            row->setToolTip(
                2, plainToolTip(QString::fromStdString(value.file + '\n' + value.formula).trimmed()));
        item->addChild(row);
    }
}

void GameRosterTree::filter(const QString& text)
{
    for (int row = 0; row < topLevelItemCount() - 1; ++row) {
        QTreeWidgetItem* ship = topLevelItem(row);
        ship->setHidden(!(ship->text(0) + u' ' + ship->text(1) + u' ' + ship->text(2))
                             .contains(text.trimmed(), Qt::CaseInsensitive));
    }
}

void GameRosterTree::tickShips(bool isTicked)
{
    for (int row = 0; row < topLevelItemCount() - 1; ++row) {
        if (QTreeWidgetItem* ship = topLevelItem(row); !ship->isHidden()) {
            const QSignalBlocker blocker(this);
            ship->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
            m_ticks[ship->data(0, memberRole).toULongLong()] = isTicked;
        }
    }
    emit ticksChanged();
}

} // namespace driftlab

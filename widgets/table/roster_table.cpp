#include "table/roster_table.h"

#include "style/theme.h"
#include "text/display_text.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

#include <numeric>
#include <set>

namespace driftlab {
namespace {

class ListedRows : public QSortFilterProxyModel {
public:
    explicit ListedRows(RosterModel* roster) : QSortFilterProxyModel(roster), m_roster(roster) {}

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        return m_roster->isListed(row);
    }

private:
    const RosterModel* m_roster;
};

/// Paints a bar behind each number, its pinned value before it and a corner on a linked one, and edits a
/// choice with a drop-down.
class RosterDelegate : public QStyledItemDelegate {
public:
    RosterDelegate(RosterModel* roster, const QSortFilterProxyModel* sorted)
        : QStyledItemDelegate(roster), m_roster(roster), m_sorted(sorted)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override
    {
        QRectF bar = option.rect.adjusted(6, 3, -3, -3);
        bar.setLeft(bar.right() - bar.width() * cell.data(RosterModel::shareRole).toDouble());
        painter->fillRect(
            bar, theme::faded(cell.flags().testFlag(Qt::ItemIsEditable) ? theme::ship : theme::faint, 0.14));
        QStyleOptionViewItem inset = option;
        inset.rect.adjust(cell.column() > 0 ? 3 : 0, 0, -3, 0); // so that words stand apart from a number
        QStyledItemDelegate::paint(painter, inset, cell);
        if (const QVariant pinned = cell.data(RosterModel::pinnedRole); pinned.isValid()) {
            const QRect room = option.rect.adjusted(
                4, 0, -11 - option.fontMetrics.horizontalAdvance(cell.data().toString()), 0);
            painter->setPen(theme::faint);
            painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                              option.fontMetrics.elidedText(pinned.toString() + QStringLiteral(" ▸"),
                                                            Qt::ElideRight, room.width()));
        }
        if (cell.data(RosterModel::linkedRole).toBool()) {
            const QPoint corner = option.rect.topRight() + QPoint(1, 3);
            QPainterPath mark;
            mark.addPolygon(QPolygon{corner, corner + QPoint(-5, 0), corner + QPoint(0, 5)});
            painter->fillPath(mark, theme::ship);
        }
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& cell) const override
    {
        const ParameterSpec& spec = m_roster->keyAt(m_sorted->mapToSource(cell)).value_or(Key()).spec();
        if (spec.isNumeric())
            return QStyledItemDelegate::createEditor(parent, option, cell);
        auto* box = new QComboBox(parent);
        for (std::size_t choice = 0; choice < std::max<std::size_t>(spec.choices.size(), 2); ++choice)
            box->addItem(valueText(spec, static_cast<double>(choice)));
        return box;
    }

    /// Only once, since outcomes that arrive later would wipe out what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& cell) const override
    {
        if (editor->property("filled").toBool())
            return;
        editor->setProperty("filled", true);
        QStyledItemDelegate::setEditorData(editor, cell);
    }

private:
    const RosterModel* m_roster;
    const QSortFilterProxyModel* m_sorted;
};

/// So that a spreadsheet takes it for text, and not for a formula or a quoted cell.
QString asSheetText(const QString& name)
{
    return QStringLiteral("=+-@\"'").contains(name.front()) ? u'\'' + name : name;
}

/// A spreadsheet may have kept the apostrophe or dropped it, and may have put the cell in quotes.
bool isSheetTextOf(const QString& cell, const QString& name)
{
    const QStringList forms{name, asSheetText(name)};
    const QString text = cell.trimmed();
    const bool isQuoted = text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"');
    return forms.contains(text, Qt::CaseInsensitive) ||
           (isQuoted &&
            forms.contains(text.mid(1, text.size() - 2).replace(QStringLiteral("\"\""), QStringLiteral("\"")),
                           Qt::CaseInsensitive));
}

int placeAmong(const QStringList& names, const QString& cell)
{
    const auto found =
        std::ranges::find_if(names, [&cell](const QString& name) { return isSheetTextOf(cell, name); });
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

} // namespace

RosterTable::RosterTable(RosterRows rows, QWidget* parent)
    : QTableView(parent), m_roster(new RosterModel(rows, this)), m_sorted(new ListedRows(m_roster))
{
    m_sorted->setSourceModel(m_roster);
    m_sorted->setSortRole(RosterModel::sortRole);
    m_sorted->setSortLocaleAware(true);
    m_sorted->setDynamicSortFilter(false); // a row must not leave from under the cursor as it is edited
    setModel(m_sorted);
    setItemDelegate(new RosterDelegate(m_roster, m_sorted));
    setShowGrid(false);
    setFrameShape(NoFrame);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setHighlightSections(false);
    setSortingEnabled(true);
    connect(m_sorted, &QAbstractItemModel::modelReset, this, &RosterTable::fitColumns);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == 0)
            emit opened(m_roster->idAt(m_sorted->mapToSource(cell).row()));
    });

    setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto offer = [this](const QString& text, const QKeySequence& keys, auto act) {
        addAction(text, keys, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    offer(tr("&Copy"), QKeySequence::Copy, [this] { QGuiApplication::clipboard()->setText(copied()); });
    offer(tr("&Paste"), QKeySequence::Paste, [this] { paste(QGuiApplication::clipboard()->text()); });
    offer(tr("&Scale…"), {}, &RosterTable::askToScale);
}

/// Each is wide enough for its title, and they share out the room that is left. Words get more of that than
/// numbers.
void RosterTable::fitColumns()
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    std::vector<int> widths{14 * digit};
    std::vector<int> shares{2};
    for (const RosterColumn& column : m_roster->columns()) {
        const bool isWords = column.words != nullptr;
        const double greatest = std::clamp(m_roster->greatestIn(widths.size() - 1), 1e4, 1e12);
        const int numberDigits = 1 + static_cast<int>(std::log10(greatest));
        const int digits = isWords ? 10 : 2 + numberDigits * (m_roster->hasPin() ? 2 : 1);
        widths.push_back(std::max(digits * digit, fontMetrics().horizontalAdvance(column.title) + 2 * digit));
        shares.push_back(isWords ? (column.isOfTags() ? 2 : 16) : 1);
    }
    const int spare = std::max(0, viewport()->width() - std::reduce(widths.begin(), widths.end())) /
                      std::reduce(shares.begin(), shares.end());
    for (std::size_t column = 0; column < widths.size(); ++column)
        setColumnWidth(static_cast<int>(column),
                       widths[column] + shares[column] * std::min(spare, 8 * digit));
}

void RosterTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

QStringList RosterTable::columnNames() const
{
    QStringList names;
    std::ranges::transform(m_roster->columns(), std::back_inserter(names), &RosterColumn::name);
    return names;
}

QStringList RosterTable::titles() const
{
    QStringList titles;
    for (int column = 0; column < m_roster->columnCount(); ++column)
        titles += m_roster->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    return titles;
}

void RosterTable::offerColumns(QMenu& menu)
{
    std::map<QString, QMenu*> groups;
    for (const RosterColumn& column : rosterColumns(m_roster->rows())) {
        QMenu*& group = groups[column.group];
        if (group == nullptr)
            group = menu.addMenu(column.group);
        QAction* tick = group->addAction(column.title, this, [this, name = column.name] {
            QStringList names = columnNames();
            if (!names.removeOne(name))
                names += name;
            m_roster->showColumns(names);
            emit columnsChanged();
        });
        tick->setObjectName(column.name);
        tick->setCheckable(true);
        tick->setChecked(columnNames().contains(column.name));
    }
}

/// In reading order.
QModelIndexList RosterTable::selectedCells() const
{
    QModelIndexList cells = selectedIndexes();
    std::ranges::sort(cells, std::less());
    return cells;
}

QString RosterTable::copied() const
{
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& cell : selectedCells()) {
        rows.insert(cell.row());
        columns.insert(cell.column());
    }
    const auto lineOf = [&columns](const auto& textAt) {
        QStringList texts;
        std::ranges::transform(columns, std::back_inserter(texts), textAt);
        return texts.join(u'\t') + u'\n';
    };
    QString text =
        columns.contains(0) ? lineOf([all = titles()](int column) { return all[column]; }) : QString();
    for (const int row : rows) {
        text += lineOf([this, row](int column) {
            const QString cell = m_sorted->index(row, column).data(Qt::EditRole).toString();
            const bool isWords = column == 0 || m_roster->columns()[column - 1].words != nullptr;
            return isWords && !cell.isEmpty() ? asSheetText(cell) : cell;
        });
    }
    return text;
}

void RosterTable::paste(const QString& text)
{
    static const QRegularExpression lineEnd(QStringLiteral("\r\n?|\n"));
    Cells cells;
    for (const QString& line : text.split(lineEnd))
        cells += line.split(u'\t');
    while (cells.size() > 1 && cells.back().join(QString()).trimmed().isEmpty())
        cells.removeLast();
    if (isSheetTextOf(cells.front().front(), titles().front())) {
        pasteByName(cells.front().sliced(1), cells.sliced(1));
        return;
    }
    const QModelIndexList selected = selectedCells();
    if (const QModelIndex corner = selected.value(0); startWithNames(cells, corner)) {
        const bool areWholeRows = cells.front().size() >= m_roster->columnCount();
        pasteByName(titles().sliced(areWholeRows ? 1 : std::max(corner.column(), 1)), cells);
        return;
    }

    std::vector<RosterModel::Entry> entries;
    if (cells.size() == 1 && cells.front().size() == 1) {
        for (const QModelIndex& cell : selected)
            entries.emplace_back(m_sorted->mapToSource(cell), cells.front().front());
        cells.clear();
    }
    for (int row = 0; row < cells.size() && !selected.isEmpty(); ++row) {
        for (int column = 0; column < cells[row].size(); ++column) {
            const QModelIndex cell =
                m_sorted->index(selected.front().row() + row, selected.front().column() + column);
            if (!cell.isValid()) {
                emit m_roster->refused(
                    tr("Nothing has changed, because what was copied runs past the edge of the table."));
                return;
            }
            entries.emplace_back(m_sorted->mapToSource(cell), cells[row][column]);
        }
    }
    m_roster->enter(entries, tr("Paste"));
}

/// By its name, or else by its id. -1 if there is none.
int RosterTable::rowNamed(const QString& cell) const
{
    const int named = placeAmong(m_roster->names(), cell);
    for (int row = 0; row < m_roster->rowCount() && named < 0; ++row)
        if (isSheetTextOf(cell, QString::fromStdString(m_roster->idAt(row).text())))
            return row;
    return named;
}

/// Whether the first cell of each line is a name. A ship may be called "Kite", which is also a pilot's style,
/// so away from the column of names it is one only if it is no value for the cell at the `corner`.
bool RosterTable::startWithNames(const Cells& lines, const QModelIndex& corner) const
{
    return std::ranges::any_of(lines, [&](const QStringList& line) {
        if (line.size() < 2 || line.front().trimmed().isEmpty())
            return false;
        return corner.column() <= 0 || (!m_roster->accepts(m_sorted->mapToSource(corner), line.front()) &&
                                        rowNamed(line.front()) >= 0);
    });
}

/// Each line is a name, and then a cell for each of the `heads`.
void RosterTable::pasteByName(const QStringList& heads, const Cells& lines)
{
    const auto refuse = [this](const QString& reason, const QString& text) {
        emit m_roster->refused(reason.arg(text.simplified().left(40)));
    };
    const QStringList shown = titles();
    std::vector<RosterModel::Entry> entries;
    for (const QStringList& line : lines) {
        const int row = rowNamed(line.front());
        for (qsizetype place = 1; place < line.size(); ++place) {
            if (line[place].trimmed().isEmpty())
                continue;
            const int column = placeAmong(shown, heads.value(place - 1));
            if (row < 0)
                refuse(tr("Nothing has changed, because the table has no row “%1”."), line.front());
            else if (place > heads.size())
                refuse(tr("Nothing has changed, because the table has no column for “%1”."), line[place]);
            else if (column < 0)
                refuse(tr("Nothing has changed, because the table shows no column “%1”."), heads[place - 1]);
            if (row < 0 || column < 0)
                return;
            entries.emplace_back(m_roster->index(row, column), line[place]);
        }
    }
    m_roster->enter(entries, tr("Paste"));
}

void RosterTable::askToScale()
{
    if (selectedIndexes().isEmpty()) {
        emit m_roster->refused(tr("Select the cells to scale first."));
        return;
    }
    bool isAccepted = false;
    const double percent = QInputDialog::getDouble(
        this, tr("Scale"), tr("Make the selected values this many percent of what they are:"), 110, 0, 1e6, 1,
        &isAccepted);
    QModelIndexList cells;
    for (const QModelIndex& cell : selectedCells())
        cells += m_sorted->mapToSource(cell);
    if (isAccepted)
        m_roster->scale(cells, percent / 100);
}

} // namespace driftlab

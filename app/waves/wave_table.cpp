#include "waves/wave_table.h"

#include "shell/actions.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>

namespace driftlab {

WaveTable::WaveTable(WaveModel& waves) : m_waves(&waves)
{
    setObjectName(QStringLiteral("wave_table"));
    setAccessibleName(tr("Waves"));
    setModel(&waves);
    setSelectionMode(ContiguousSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setWordWrap(false);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance(u'0') * 9);
    horizontalHeader()->setMaximumSectionSize(fontMetrics().horizontalAdvance(u'0') * 30);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);

    addCommand("copy_waves", tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    addCommand("paste_waves", tr("&Paste"), QKeySequence::Paste, [this] {
        const QItemSelection selection = selectionModel()->selection();
        m_waves->paste(QGuiApplication::clipboard()->text(),
                       selection.isEmpty() ? currentIndex() : QModelIndex(selection.front().topLeft()));
    });
    addCommand("clear_wave_cells", tr("C&lear cells"), QKeySequence::Delete,
               [this] { m_waves->clear(selectedIndexes()); });
    addCommand("duplicate_wave", tr("D&uplicate wave"), Qt::CTRL | Qt::Key_D,
               [this] { m_waves->duplicateWave(currentIndex().row()); });
    addCommand("delete_waves", tr("&Delete waves"), Qt::CTRL | Qt::Key_Minus, [this] {
        std::set<int> rows;
        for (const QModelIndex& cell : selectedIndexes())
            rows.insert(cell.row());
        m_waves->removeWaves(rows);
    });
    addCommand("import_waves", tr("&Import a sheet…"), {}, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Import waves"), {}, tr("Sheets (*.csv *.tsv *.txt)"));
        if (!path.isEmpty())
            m_waves->importSheet(path, questionFor(Direction::Pull));
    });
    const QList<QAction*> ofALink{
        addCommand("pull_waves", tr("Pull f&rom the sheet"), {},
                   [this] { m_waves->exchange(Direction::Pull, questionFor(Direction::Pull)); }),
        addCommand("push_waves", tr("Push &to the sheet"), {},
                   [this] { m_waves->exchange(Direction::Push, questionFor(Direction::Push)); }),
        addCommand("unlink_waves", tr("U&nlink the sheet"), {}, [this] { m_waves->unlink(); })};
    const auto offerLink = [this, ofALink] {
        for (QAction* action : ofALink)
            action->setEnabled(m_waves->isLinked());
    };
    connect(&waves, &WaveModel::dataChanged, this, offerLink);
    offerLink();
}

/// Enter goes on to the next wave.
void WaveTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache)
        setCurrentIndex(moveCursor(MoveDown, Qt::NoModifier));
}

std::function<bool(const QString&)> WaveTable::questionFor(Direction direction)
{
    return [this, direction](const QString& reason) {
        return direction == Direction::Pull
                   ? confirmLoss(this, reason, tr("Taking the whole sheet replaces your edits."),
                                 tr("Take the sheet"))
                   : confirmLoss(this, reason, tr("Writing the whole table loses the changes in the sheet."),
                                 tr("Write the table"));
    };
}

QAction* WaveTable::addCommand(const char* name, const QString& text, const QKeySequence& keys,
                               const std::function<void()>& command)
{
    QAction* action = addAction(text, keys);
    action->setObjectName(QLatin1String(name));
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, command);
    return action;
}

/// With all or nothing selected, it is the whole sheet with its headings.
void WaveTable::copy() const
{
    const QItemSelectionRange range = selectionModel()->selection().value(0);
    if (!range.isValid() ||
        (range.width() == m_waves->columnCount() && range.height() + 1 >= m_waves->rowCount()))
        QGuiApplication::clipboard()->setText(m_waves->sheetText());
    else
        QGuiApplication::clipboard()->setText(m_waves->cellsText(range));
}

} // namespace driftlab

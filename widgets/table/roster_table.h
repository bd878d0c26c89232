#pragma once

#include "table/roster_model.h"

#include <QTableView>

class QMenu;
class QSortFilterProxyModel;

namespace driftlab {

/// A table of ships or of weapons that works like a spreadsheet.
class RosterTable : public QTableView {
    Q_OBJECT

public:
    explicit RosterTable(RosterRows rows, QWidget* parent = nullptr);

    RosterModel& roster() const { return *m_roster; }
    QStringList columnNames() const;

    /// Fills a menu with a tick for each column that can be shown.
    void offerColumns(QMenu& menu);

    /// The selection as tab-separated lines. Whole rows have a line of titles above them.
    QString copied() const;

    /// Lines that start with names go to the rows of those names, and with a line of titles also to the
    /// columns of those titles. Other cells go from the top left of the selection, and a single value fills
    /// it.
    void paste(const QString& text);

    void askToScale();

signals:
    void columnsChanged();
    void opened(const driftlab::Id& id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Cells = QList<QStringList>;

    QModelIndexList selectedCells() const;
    QStringList titles() const;
    int rowNamed(const QString& cell) const;
    bool startWithNames(const Cells& lines, const QModelIndex& corner) const;
    void pasteByName(const QStringList& heads, const Cells& lines);
    void fitColumns();

    RosterModel* m_roster;
    QSortFilterProxyModel* m_sorted;
};

} // namespace driftlab

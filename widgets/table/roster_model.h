#pragma once

#include "table/roster_columns.h"
#include "text/display_text.h"

#include <QAbstractTableModel>

#include <map>
#include <memory>

namespace driftlab {

/// What is typed or pasted into a table in one go.
struct TableEdit {
    std::vector<Setting> settings;
    std::map<std::uint32_t, QString> tags; ///< by ship, as they were typed
    QString description;
};

/// A preset's ships, weapons or effects as rows. The first column has their names. It changes nothing itself:
/// an edit is a signal, and comes back through showPreset().
class RosterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The number behind a cell, or for a name its text.
    static constexpr int sortRole = Qt::UserRole;

    /// Its share of the greatest number in its column.
    static constexpr int shareRole = Qt::UserRole + 1;

    /// Whether its value is linked to one of the game's files.
    static constexpr int linkedRole = Qt::UserRole + 2;

    /// The text of its pinned value, if that is another.
    static constexpr int pinnedRole = Qt::UserRole + 3;

    /// A cell's new text.
    using Entry = std::pair<QModelIndex, QString>;

    /// Of one metric, by ship.
    using Outcomes = std::map<Id, std::optional<double>>;

    RosterModel(RosterRows rows, QObject* parent);

    RosterRows rows() const { return m_rows; }
    const std::vector<RosterColumn>& columns() const { return m_columns; }
    const QStringList& names() const { return m_names; }
    const Id& idAt(int row) const;
    std::optional<Key> keyAt(const QModelIndex& cell) const;
    /// Whether the text is a value that the cell could have.
    bool accepts(const QModelIndex& cell, const QString& text) const;

    /// Values that differ from the `saved` ones are marked.
    void showPreset(std::shared_ptr<const Parameters> present, std::shared_ptr<const Parameters> saved);
    /// Null for no pin.
    void showPinned(std::shared_ptr<const Parameters> pinned);
    bool hasPin() const { return m_pinned != nullptr; }
    /// Of the listed rows, in one of columns().
    double greatestIn(std::size_t column) const;
    /// Lists only the ships that have the tag, or what those carry. An empty one lists all that are in use.
    void showTag(const Id& tag);
    bool isListed(int row) const { return m_isListed[row]; }
    void showLinks(LinkMarks links);
    void showColumns(const QStringList& names);
    /// Other ships keep the outcome that they have.
    void showOutcomes(const MetricSpec& metric, const Outcomes& values);
    /// Other ships have none.
    void replaceOutcomes(const MetricSpec& metric, Outcomes values);
    void showPinnedOutcomes(const MetricSpec& metric, Outcomes values);
    void showPlayerTick(bool ticked);

    // Each is one edit, or else is refused whole. Cells that cannot be edited are passed over.
    void enter(std::span<const Entry> entries, const QString& description);
    void scale(const QModelIndexList& cells, double factor);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;

signals:
    void edited(const driftlab::TableEdit& edit);
    void refused(const QString& reason);
    void playerTicked(bool ticked);

private:
    const RosterColumn& columnOf(const QModelIndex& cell) const { return m_columns[cell.column() - 1]; }
    bool hasTick(const QModelIndex& cell) const;
    QVariant nameData(const QModelIndex& cell, int role) const;
    QString textOf(const QModelIndex& cell, double value, bool isExact) const;
    QColor colourOf(const QModelIndex& cell) const;
    bool isVariant(int row) const;
    QString toolTipOf(const QModelIndex& cell) const;
    bool isOfTags(const QModelIndex& cell) const { return cell.column() > 0 && columnOf(cell).isOfTags(); }
    QVariant pinnedText(const QModelIndex& cell) const;
    QString figureOf(const QModelIndex& cell, double value) const;
    std::vector<bool> listedRowsOf(const Parameters& preset) const;
    std::optional<double> outcomeAt(const MetricSpec& metric, int row);
    void refreshOutcomes(const MetricSpec& metric);
    void workOutAll();
    void workOut(std::uint32_t row);
    void refreshCells();

    RosterRows m_rows;
    std::vector<RosterColumn> m_columns;
    std::vector<std::vector<std::optional<double>>> m_values; ///< by column, without the names, and row
    mutable std::map<std::size_t, double> m_greatest;         ///< by column; found only when it is asked for
    std::shared_ptr<const Parameters> m_preset = std::make_shared<const Parameters>();
    std::shared_ptr<const Parameters> m_saved = m_preset;
    std::shared_ptr<const Parameters> m_pinned;
    QStringList m_names;
    Id m_tag;
    std::vector<bool> m_isListed; ///< by row
    LinkMarks m_links;
    std::map<const MetricSpec*, Outcomes> m_outcomes;
    std::map<const MetricSpec*, Outcomes> m_pinnedOutcomes;
    bool m_isPlayerTicked = false;
};

} // namespace driftlab

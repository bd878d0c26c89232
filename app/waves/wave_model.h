#pragma once

#include "document/document.h"
#include "formats/scenario/wave_sheet.h"
#include "links/waves/wave_link.h"

#include <QAbstractTableModel>
#include <QItemSelectionRange>

namespace driftlab {

/// The open scenario's waves as a table. Typing in the empty last row adds one. Each edit is one undo step.
class WaveModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit WaveModel(Document& document);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// For the last column, by wave.
    void showChiefDamage(QStringList texts);

    QString sheetText() const { return waveSheetText(m_scenario->waves, m_columns); }
    QString cellsText(const QItemSelectionRange& range) const;

    /// A sheet with headings replaces the waves. Bare cells go in from `corner` on.
    void paste(const QString& text, const QModelIndex& corner);
    void clear(const QModelIndexList& cells);
    void duplicateWave(int row);
    void removeWaves(const std::set<int>& rows);

    /// Takes the waves from a sheet, and links them to it. From the one that is linked already, it is a pull.
    void importSheet(const QString& path, const std::function<bool(const QString&)>& mayOverwrite);
    /// `mayOverwrite` is asked, with the reason, if both sides have changed a wave.
    void exchange(Direction direction, const std::function<bool(const QString&)>& mayOverwrite);
    void unlink();
    bool isLinked() const { return m_scenario->waveSheet.isLinked(); }

signals:
    /// Why an edit was not made, or what came of a pull or a push.
    void reported(const QString& message);

private:
    bool isEditable(int column) const { return column < std::ssize(m_columns); }
    void setCell(std::vector<Wave>& waves, int row, int column, const QString& text) const;
    bool editWaves(const QString& description, const std::function<void(std::vector<Wave>&)>& change);
    bool editScenario(const QString& description, const std::function<Scenario()>& make);
    void reload();

    Document* m_document;
    std::shared_ptr<const Scenario> m_scenario;
    std::vector<WaveColumn> m_columns;
    QStringList m_chiefDamage;
};

} // namespace driftlab

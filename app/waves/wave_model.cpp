#include "waves/wave_model.h"

#include "formats/preset/references.h"
#include "style/controls.h"
#include "style/theme.h"

namespace driftlab {

WaveModel::WaveModel(Document& document)
    : m_document(&document),
      m_scenario(document.scenario()),
      m_columns(waveColumns(m_scenario->waves, document.parameters()))
{
    connect(&document, &Document::scenarioChanged, this, &WaveModel::reload);
    connect(&document, &Document::rosterChanged, this, &WaveModel::reload);
}

/// Rows come and go at the end, so that the cursor stays where the designer is typing.
void WaveModel::reload()
{
    const std::shared_ptr<const Scenario> scenario = m_document->scenario();
    std::vector<WaveColumn> columns = waveColumns(scenario->waves, m_document->parameters());
    const int before = rowCount();
    const int after = static_cast<int>(scenario->waves.size()) + 1;
    if (columns != m_columns) {
        beginResetModel();
        m_columns = std::move(columns);
        m_scenario = scenario;
        endResetModel();
    } else if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_scenario = scenario;
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_scenario = scenario;
        endRemoveRows();
    }
    m_scenario = scenario;
    emit dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Vertical, 0, after - 1);
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

int WaveModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_scenario->waves.size()) + 1;
}

int WaveModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size()) + 1;
}

QVariant WaveModel::data(const QModelIndex& index, int role) const
{
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole;
    if (!isEditable(index.column())) {
        if (role == Qt::ForegroundRole)
            return theme::faint;
        return isText ? m_chiefDamage.value(index.row()) : QVariant();
    }
    const WaveColumn& column = m_columns[index.column()];
    if (role == Qt::TextAlignmentRole && column.kind != WaveColumn::Kind::Name &&
        column.kind != WaveColumn::Kind::Parts)
        return static_cast<int>(Qt::AlignCenter);
    if (!isText)
        return {};
    return index.row() < std::ssize(m_scenario->waves) ? column.textOf(m_scenario->waves[index.row()])
                                                       : QString();
}

QVariant WaveModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical) {
        const QString label = section + 1 < rowCount() ? QString::number(section + 1) : QStringLiteral("+");
        return role == Qt::DisplayRole ? label : QVariant();
    }
    if (!isEditable(section))
        return role == Qt::DisplayRole ? tr("Most damage from") : QVariant();
    const WaveColumn& column = m_columns[section];
    const Parameters& preset = m_document->parameters();
    const auto ship = std::ranges::find(preset.ships, column.ship, &ShipDefinition::id);
    const std::array<std::pair<QString, QString>, 5> byKind{{
        {tr("Name"), tr("For your own use.")},
        {ship != preset.ships.end() ? displayName(*ship) : column.heading(),
         tr("How many of this ship come.")},
        {tr("Upgrades"),
         tr("Parts that your ship gains before the wave, by name or id, with commas between.")},
        {tr("Repair"), tr("The share of its hull that your ship regains before the wave, such as 50%.")},
        {tr("Pause"), tr("Seconds between clearing the wave before and the start of this one.")},
    }};
    const auto& [title, help] = byKind[static_cast<std::size_t>(column.kind)];
    if (role == Qt::ToolTipRole)
        return plainToolTip(help);
    return role == Qt::DisplayRole ? title : QVariant();
}

Qt::ItemFlags WaveModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) |
           (isEditable(index.column()) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool WaveModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    return value == data(index, Qt::EditRole) || editWaves(tr("Change wave"), [&](std::vector<Wave>& waves) {
               setCell(waves, index.row(), index.column(), value.toString());
           });
}

void WaveModel::showChiefDamage(QStringList texts)
{
    m_chiefDamage = std::move(texts);
    emit dataChanged(index(0, columnCount() - 1), index(rowCount() - 1, columnCount() - 1));
}

QString WaveModel::cellsText(const QItemSelectionRange& range) const
{
    QString text;
    for (int row = range.top(); row <= range.bottom() && row + 1 < rowCount(); ++row) {
        QStringList cells;
        for (int column = range.left(); column <= range.right() && isEditable(column); ++column)
            cells += keptFromFormula(m_columns[column].textOf(m_scenario->waves[row]));
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

void WaveModel::setCell(std::vector<Wave>& waves, int row, int column, const QString& text) const
{
    waves.resize(std::max<std::size_t>(waves.size(), row + 1));
    try {
        m_columns[column].set(waves[row], text, m_document->parameters());
    } catch (const Refusal& refusal) {
        throw refusal.about(tr("Wave %1, %2")
                                .arg(QString::number(row + 1),
                                     headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
    }
}

void WaveModel::paste(const QString& text, const QModelIndex& corner)
{
    const Parameters& preset = m_document->parameters();
    if (hasWaveHeadings(text, preset)) {
        editScenario(tr("Paste waves"),
                     [&] { return withWaveSheet(*m_document->scenario(), text.toStdString(), preset); });
        return;
    }
    QStringList lines = text.split(u'\n');
    if (lines.back().isEmpty())
        lines.removeLast();
    editWaves(tr("Paste waves"), [&](std::vector<Wave>& waves) {
        for (int row = std::max(corner.row(), 0);
             const QString& line : lines.first(std::min<qsizetype>(lines.size(), limits::waves + 1))) {
            for (int column = std::max(corner.column(), 0); const QString& cell : line.split(u'\t')) {
                if (!isEditable(column))
                    throw Refusal(tr("The pasted cells go beyond the table's last column."));
                setCell(waves, row, column++, cell);
            }
            ++row;
        }
    });
}

void WaveModel::importSheet(const QString& path, const std::function<bool(const QString&)>& mayOverwrite)
{
    if (realPath(path).toStdString() == m_scenario->waveSheet.file)
        exchange(Direction::Pull, mayOverwrite);
    else
        editScenario(tr("Import waves"),
                     [&] { return linkedToSheet(*m_document->scenario(), path, m_document->parameters()); });
}

void WaveModel::exchange(Direction direction, const std::function<bool(const QString&)>& mayOverwrite)
{
    WaveExchange done;
    const auto make = [&] {
        done = exchangeWaves(*m_document->scenario(), m_document->parameters(), direction, false);
        if (!done.conflicts.empty() && mayOverwrite(describe(done)))
            done = exchangeWaves(*m_document->scenario(), m_document->parameters(), direction, true);
        return done.scenario;
    };
    if (editScenario(direction == Direction::Pull ? tr("Pull waves") : tr("Push waves"), make))
        emit reported(describe(done));
}

void WaveModel::unlink()
{
    editScenario(tr("Unlink waves"), [this] {
        Scenario scenario = *m_document->scenario();
        scenario.waveSheet = {};
        return scenario;
    });
}

void WaveModel::clear(const QModelIndexList& cells)
{
    editWaves(tr("Change wave"), [&](std::vector<Wave>& waves) {
        for (const QModelIndex& cell : cells)
            if (isEditable(cell.column()) && cell.row() < std::ssize(waves))
                setCell(waves, cell.row(), cell.column(), {});
    });
}

void WaveModel::duplicateWave(int row)
{
    editWaves(tr("Duplicate wave"), [row](std::vector<Wave>& waves) {
        if (row >= 0 && row < std::ssize(waves))
            waves.insert(waves.begin() + row, Wave(waves[row]));
    });
}

void WaveModel::removeWaves(const std::set<int>& rows)
{
    editWaves(tr("Delete waves"), [&rows](std::vector<Wave>& waves) {
        for (int erased = 0; const int row : rows)
            if (row - erased < std::ssize(waves))
                waves.erase(waves.begin() + (row - erased++));
    });
}

bool WaveModel::editWaves(const QString& description, const std::function<void(std::vector<Wave>&)>& change)
{
    return editScenario(description, [&] {
        std::vector<Wave> waves = m_document->scenario()->waves;
        change(waves);
        return withWaves(*m_document->scenario(), std::move(waves));
    });
}

bool WaveModel::editScenario(const QString& description, const std::function<Scenario()>& make)
{
    try {
        m_document->setScenario(make(), description);
        return true;
    } catch (const Refusal& refusal) {
        emit reported(refusal.message());
        return false;
    }
}

} // namespace driftlab

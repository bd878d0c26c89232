#include "table/roster_model.h"

#include "analysis/duels/matrix.h"
#include "math/rounding.h"
#include "model/editing/built_ins.h"
#include "model/editing/dependencies.h"
#include "model/variants.h"
#include "parameters/value_field.h"
#include "roster/name_box.h"
#include "style/controls.h"
#include "style/hull.h"
#include "style/theme.h"
#include "text/effect_text.h"
#include "text/metric_text.h"

namespace driftlab {
namespace {

/// A choice or a flag is typed as its label, or as its word in a file.
ValueField::Parsed parseValue(const ParameterSpec& spec, const QString& text)
{
    if (spec.isNumeric())
        return ValueField::parse(
            text, {.valid = spec.valid,
                   .unit = translated(spec.unit),
                   .whole = spec.kind() == ParameterKind::Integer,
                   .zeroLabel = spec.zeroLabel != nullptr ? translated(spec.zeroLabel) : QString()});
    constexpr std::array flagWords{"false", "true"};
    const bool isFlag = spec.kind() == ParameterKind::Flag;
    QStringList labels;
    for (std::size_t option = 0; option < (isFlag ? flagWords.size() : spec.choices.size()); ++option) {
        labels += valueText(spec, static_cast<double>(option));
        if (QStringList{labels.back(), keyText(isFlag ? flagWords[option] : spec.choices[option].keyword)}
                .contains(text.trimmed(), Qt::CaseInsensitive))
            return {static_cast<double>(option)};
    }
    return {.problem = RosterModel::tr("It must be one of %1.").arg(labels.join(QStringLiteral(", ")))};
}

} // namespace

RosterModel::RosterModel(RosterRows rows, QObject* parent) : QAbstractTableModel(parent), m_rows(rows) {}

const Id& RosterModel::idAt(int row) const
{
    return m_preset->idOf(kindOf(m_rows), row);
}

std::optional<Key> RosterModel::keyAt(const QModelIndex& cell) const
{
    return cell.column() > 0 ? columnOf(cell).keyAt(*m_preset, cell.row()) : std::nullopt;
}

bool RosterModel::accepts(const QModelIndex& cell, const QString& text) const
{
    const std::optional<Key> key = keyAt(cell);
    return key && parseValue(key->spec(), text).value;
}

void RosterModel::showPreset(std::shared_ptr<const Parameters> present,
                             std::shared_ptr<const Parameters> saved)
{
    const Parameters& preset = *present;
    const auto namesFor = [this](const auto& shown, const auto& next) {
        const auto isNamedAlike = [](const auto& a, const auto& b) {
            return a.id.text() == b.id.text() && a.name == b.name;
        };
        return !m_names.isEmpty() && areAllAlike(shown, next, isNamedAlike) ? m_names : displayNames(next);
    };
    QStringList names;
    if (m_rows == RosterRows::Ships)
        names = namesFor(m_preset->ships, preset.ships);
    else if (m_rows == RosterRows::Weapons)
        names = namesFor(m_preset->weapons, preset.weapons);
    else
        names = namesFor(m_preset->effects, preset.effects);
    const std::vector<std::uint32_t> changed = changedRows(m_rows, *m_preset, preset);
    std::vector<bool> isListed = listedRowsOf(preset);
    const bool hasOtherRows = names != m_names || isListed != m_isListed;
    if (hasOtherRows)
        beginResetModel();
    m_names = names;
    m_isListed = std::move(isListed);
    m_preset = std::move(present);
    m_saved = std::move(saved);
    if (hasOtherRows) {
        workOutAll();
        endResetModel();
    } else {
        for (const std::uint32_t row : changed)
            workOut(row);
    }
    refreshCells();
}

std::vector<bool> RosterModel::listedRowsOf(const Parameters& preset) const
{
    const DefinitionKind kind = kindOf(m_rows);
    const std::array counts{preset.ships.size(), preset.weapons.size(), preset.effects.size()};
    std::vector<bool> isListed(counts[static_cast<std::size_t>(kind)], m_tag.empty());
    if (!m_tag.empty()) {
        const std::vector<std::uint32_t> ships = shipsTagged(preset, m_tag);
        const Dependencies carried(preset, ships);
        for (const std::uint32_t place : kind == DefinitionKind::Ship ? ships : carried.of(kind))
            isListed[place] = true;
    }
    for (const std::uint32_t place : unusedBuiltIns(preset, kind))
        isListed[place] = false;
    return isListed;
}

void RosterModel::showTag(const Id& tag)
{
    if (std::exchange(m_tag, tag) != tag)
        showPreset(m_preset, m_saved);
}

void RosterModel::showPinned(std::shared_ptr<const Parameters> pinned)
{
    beginResetModel(); // the columns need another width
    m_pinned = std::move(pinned);
    m_pinnedOutcomes.clear();
    endResetModel();
}

void RosterModel::showPinnedOutcomes(const MetricSpec& metric, Outcomes values)
{
    m_pinnedOutcomes[&metric] = std::move(values);
    refreshCells();
}

void RosterModel::showLinks(LinkMarks links)
{
    m_links = std::move(links);
    refreshCells();
}

void RosterModel::showColumns(const QStringList& names)
{
    const std::vector<RosterColumn> all = rosterColumns(m_rows);
    beginResetModel();
    m_columns.clear();
    for (const QString& name : names)
        if (const auto column = std::ranges::find(all, name, &RosterColumn::name); column != all.end())
            m_columns.push_back(*column);
    workOutAll();
    endResetModel();
    refreshCells();
}

void RosterModel::showOutcomes(const MetricSpec& metric, const Outcomes& values)
{
    Outcomes& known = m_outcomes[&metric];
    bool isAnyNew = false;
    for (const auto& [ship, value] : values)
        isAnyNew = std::exchange(known[ship], value) != value || isAnyNew;
    if (isAnyNew)
        refreshOutcomes(metric);
}

void RosterModel::replaceOutcomes(const MetricSpec& metric, Outcomes values)
{
    if (m_outcomes[&metric] == values)
        return;
    m_outcomes[&metric] = std::move(values);
    refreshOutcomes(metric);
}

std::optional<double> RosterModel::outcomeAt(const MetricSpec& metric, int row)
{
    const Outcomes& known = m_outcomes[&metric];
    const auto outcome = known.find(idAt(row));
    return outcome != known.end() ? outcome->second : std::nullopt;
}

void RosterModel::refreshOutcomes(const MetricSpec& metric)
{
    const auto column = std::ranges::find(m_columns, &metric, &RosterColumn::metric);
    for (int row = 0; row < rowCount() && column != m_columns.end(); ++row)
        m_values[column - m_columns.begin()][row] = outcomeAt(metric, row);
    refreshCells();
}

void RosterModel::showPlayerTick(bool ticked)
{
    if (std::exchange(m_isPlayerTicked, ticked) != ticked)
        refreshCells();
}

void RosterModel::workOutAll()
{
    m_greatest.clear();
    m_values.assign(m_columns.size(), std::vector<std::optional<double>>(m_names.size()));
    for (int row = 0; row < rowCount(); ++row)
        workOut(row);
}

void RosterModel::workOut(std::uint32_t row)
{
    for (std::size_t place = 0; const RosterColumn& column : m_columns) {
        std::optional<double>& value = m_values[place++][row];
        if (column.formula != nullptr)
            value = column.formula(*m_preset, row);
        else if (column.metric != nullptr)
            value = outcomeAt(*column.metric, static_cast<int>(row));
        else
            value = column.flownValueAt(*m_preset, row);
    }
}

double RosterModel::greatestIn(std::size_t column) const
{
    const auto [greatest, isNew] = m_greatest.try_emplace(column, 0);
    for (std::size_t row = 0; isNew && row < m_values[column].size(); ++row)
        greatest->second =
            std::max(greatest->second, m_isListed[row] ? m_values[column][row].value_or(0) : 0);
    return greatest->second;
}

/// Any cell's bar may have changed, since it goes by the greatest number in its column.
void RosterModel::refreshCells()
{
    m_greatest.clear();
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void RosterModel::enter(std::span<const Entry> entries, const QString& description)
{
    TableEdit edit{.description = description};
    for (const auto& [cell, text] : entries) {
        if (isOfTags(cell))
            edit.tags[cell.row()] = text;
        const std::optional<Key> key = keyAt(cell);
        if (!key || text.trimmed().isEmpty())
            continue;
        const ValueField::Parsed parsed = parseValue(key->spec(), text);
        if (!parsed.value) {
            emit refused(tr("Nothing has changed, because “%1” will not do for %2. %3")
                             .arg(text.simplified().left(30), fullLabel(*key, *m_preset), parsed.problem));
            return;
        }
        edit.settings.push_back({*key, *parsed.value});
    }
    if (edit.settings.empty() && edit.tags.empty())
        emit refused(tr("Nothing has changed, because no value fell on a cell that can be edited."));
    else
        emit edited(edit);
}

void RosterModel::scale(const QModelIndexList& cells, double factor)
{
    std::vector<Entry> entries;
    for (const QModelIndex& cell : cells) {
        if (const auto key = keyAt(cell); key && key->spec().isNumeric()) {
            const double scaled = key->get(*m_preset) * factor;
            entries.emplace_back(cell, exactText(key->spec().kind() == ParameterKind::Integer
                                                     ? std::round(scaled)
                                                     : roundToDigits(scaled, 12)));
        }
    }
    enter(entries, tr("Scale"));
}

int RosterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_names.size());
}

int RosterModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size()) + 1;
}

/// A Player that is in the roster in any case has none.
bool RosterModel::hasTick(const QModelIndex& cell) const
{
    return m_rows == RosterRows::Ships && cell.row() == 0 && cell.column() == 0 &&
           rosterOf(*m_preset).front() != 0;
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& cell) const
{
    return QAbstractTableModel::flags(cell)
        .setFlag(Qt::ItemIsEditable, keyAt(cell).has_value() || isOfTags(cell))
        .setFlag(Qt::ItemIsUserCheckable, hasTick(cell));
}

QString RosterModel::textOf(const QModelIndex& cell, double value, bool isExact) const
{
    if (const std::optional<Key> key = keyAt(cell)) {
        if (!key->spec().isNumeric())
            return valueText(key->spec(), value);
        const double own = columnOf(cell).ownValueAt(*m_preset, cell.row()).value_or(value);
        if (isExact)
            return exactText(own);
        return own == value ? roundedText(own, 5)
                            : tr("%1 → %2").arg(roundedText(own, 5), roundedText(value, 5));
    }
    return figureOf(cell, value);
}

QString RosterModel::figureOf(const QModelIndex& cell, double value) const
{
    if (const std::optional<Key> key = keyAt(cell))
        return key->spec().isNumeric() ? roundedText(value, 5) : valueText(key->spec(), value);
    const MetricSpec* metric = columnOf(cell).metric;
    if (metric != nullptr && metric->isShare())
        return QString::number(qRound(100 * value)) + shownUnit(*metric);
    return roundedText(value, value >= 1000 ? 4 : 3);
}

QVariant RosterModel::pinnedText(const QModelIndex& cell) const
{
    const RosterColumn& column = columnOf(cell);
    const std::optional<std::uint32_t> row =
        m_pinned ? m_pinned->find(kindOf(m_rows), idAt(cell.row())) : std::nullopt;
    const std::optional<double> present = m_values[cell.column() - 1][cell.row()];
    if (!row || !present)
        return {};
    std::optional<double> pinned =
        column.formula != nullptr ? column.formula(*m_pinned, *row) : column.flownValueAt(*m_pinned, *row);
    if (const auto outcomes = m_pinnedOutcomes.find(column.metric);
        outcomes != m_pinnedOutcomes.end() && outcomes->second.contains(idAt(cell.row())))
        pinned = outcomes->second.at(idAt(cell.row()));
    return pinned && figureOf(cell, *pinned) != figureOf(cell, *present) ? figureOf(cell, *pinned)
                                                                         : QVariant();
}

QColor RosterModel::colourOf(const QModelIndex& cell) const
{
    const std::optional<Key> key = keyAt(cell);
    if (!key || (key->spec().condition.holds != nullptr && !key->hasEffect(*m_preset)))
        return theme::faint;
    const std::optional<Place> saved = key->placeIn(*m_saved);
    if (saved && key->spec().field.get(*m_saved, *saved) != columnOf(cell).ownValueAt(*m_preset, cell.row()))
        return theme::impact;
    return isVariant(cell.row()) && differsFromBase(*key, *m_preset) ? theme::lock : theme::text;
}

bool RosterModel::isVariant(int row) const
{
    if (m_rows == RosterRows::Ships)
        return !m_preset->ships[row].base.empty();
    return m_rows == RosterRows::Weapons && !m_preset->weapons[row].base.empty();
}

QString RosterModel::toolTipOf(const QModelIndex& cell) const
{
    QStringList lines;
    const std::optional<Key> key = keyAt(cell);
    if (cell.column() == 0)
        lines += hasTick(cell) ? tr("Tick the player to have it in the matrix.") : m_names[cell.row()];
    if (cell.column() == 0 && m_rows == RosterRows::Effects)
        lines += effectSummary(m_preset->effects[cell.row()]);
    if (cell.column() > 0 && columnOf(cell).words != nullptr)
        lines += columnOf(cell).words(*m_preset, cell.row());
    if (const QVariant pinned = cell.column() > 0 ? pinnedText(cell) : QVariant(); pinned.isValid())
        lines += tr("Pinned: %1").arg(pinned.toString());
    if (key && m_links.contains(*key))
        lines += tr("Linked to %1").arg(m_links.at(*key));
    if (key && isVariant(cell.row()))
        lines +=
            (differsFromBase(*key, *m_preset) ? tr("It overrides the value of %1.") : tr("It follows %1."))
                .arg(baseNameOf(*key, *m_preset));
    if (m_rows == RosterRows::Ships && (key || cell.column() == 0))
        lines += key ? flownLines(*key, *m_preset, m_preset->ships[cell.row()])
                     : equipmentLines(*m_preset, m_preset->ships[cell.row()]);
    return plainToolTip(lines.join(u'\n'));
}

QVariant RosterModel::nameData(const QModelIndex& cell, int role) const
{
    if (role == Qt::DisplayRole || role == Qt::EditRole || role == sortRole)
        return m_names[cell.row()];
    if (role == Qt::DecorationRole && m_rows == RosterRows::Ships)
        return Hull::of(*m_preset, cell.row()).icon();
    if (role == Qt::CheckStateRole && hasTick(cell))
        return m_isPlayerTicked ? Qt::Checked : Qt::Unchecked;
    return {};
}

QVariant RosterModel::data(const QModelIndex& cell, int role) const
{
    if (role == Qt::ToolTipRole)
        return toolTipOf(cell);
    if (cell.column() == 0)
        return nameData(cell, role);
    if (const auto words = columnOf(cell).words) {
        if (role == Qt::ForegroundRole)
            return isOfTags(cell) ? theme::text : theme::faint;
        return role == Qt::DisplayRole || role == Qt::EditRole || role == sortRole
                   ? words(*m_preset, cell.row())
                   : QVariant();
    }
    const std::optional<double> value = m_values[cell.column() - 1][cell.row()];
    if (!value)
        return {};
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textOf(cell, *value, role == Qt::EditRole);
    case Qt::ForegroundRole:
        return colourOf(cell);
    case Qt::TextAlignmentRole:
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    case linkedRole:
        if (const auto key = keyAt(cell); key && m_links.contains(*key))
            return true;
        return {};
    case pinnedRole:
        return pinnedText(cell);
    case sortRole:
        return *value;
    case shareRole:
        if (const auto key = keyAt(cell); *value > 0 && (!key || key->spec().isNumeric()))
            return std::min(1.0, *value / greatestIn(cell.column() - 1));
        return {};
    default:
        return {};
    }
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::DisplayRole)
        return section == 0 ? tr("Name") : m_columns[section - 1].title;
    if (role == Qt::TextAlignmentRole)
        return ((section == 0 || m_columns[section - 1].words != nullptr ? Qt::AlignLeft : Qt::AlignRight) |
                Qt::AlignVCenter)
            .toInt();
    return role == Qt::ToolTipRole && section > 0 ? plainToolTip(m_columns[section - 1].help) : QVariant();
}

bool RosterModel::setData(const QModelIndex& cell, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole)
        emit playerTicked(value.toInt() == Qt::Checked);
    else if (!value.toString().isEmpty() || isOfTags(cell))
        enter({{{cell, value.toString()}}}, tr("Change %1").arg(columnOf(cell).title));
    return true;
}

} // namespace driftlab

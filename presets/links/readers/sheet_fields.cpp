#include "links/readers/sheet.h"

#include "formats/text/wording.h"

#include <QCoreApplication>

#include <set>
#include <span>
#include <tuple>

namespace driftlab {
namespace {

std::string_view cellText(const SheetRow& row, std::size_t column)
{
    return column < row.size() ? row[column].text : std::string_view();
}

struct SheetColumn {
    std::string name;     ///< in lower case
    bool isUnique = true; ///< and filled in every row
    bool hasText = false;
    bool hasFraction = false;
    std::size_t numbers = 0;
};

std::vector<SheetColumn> surveyColumns(const Sheet& sheet)
{
    std::vector<SheetColumn> columns;
    for (const SheetCell& name : sheet.header)
        columns.push_back({lowerCase(name.text), !name.text.empty()});
    std::vector<std::set<std::string_view>> seen(columns.size());
    for (const SheetRow& row : sheet.rows) {
        for (std::size_t index = 0; index < std::min(row.size(), columns.size()); ++index) {
            SheetColumn& column = columns[index];
            const std::string_view text = row[index].text;
            const auto number = readNumberLiteral(text, sheet.decimalMark.value_or('.'), true);
            column.hasText = column.hasText || (!number && !text.empty());
            column.hasFraction = column.hasFraction || (number && !number->isInteger);
            column.numbers += number ? 1 : 0;
            if (!text.empty() && (!number || column.name == "id" || column.name == "key"))
                seen[index].insert(text);
        }
    }
    for (std::size_t index = 0; index < columns.size(); ++index)
        columns[index].isUnique = columns[index].isUnique && seen[index].size() == sheet.rows.size();
    return columns;
}

/// An id, or else a name, or else other text; one that tells all rows apart before one that does not.
/// Past the last if there is none.
std::size_t keyColumnOf(std::span<const SheetColumn> columns)
{
    const auto merit = [](const SheetColumn& column) {
        const bool isId = column.name == "id" || column.name == "key";
        const bool canName = !column.name.empty() && (isId || column.hasText);
        return std::tuple(canName, canName && column.isUnique && (isId || column.name == "name"),
                          isId || column.name == "name", column.isUnique, isId);
    };
    const auto best = std::ranges::max_element(columns, {}, merit);
    return best != columns.end() && std::get<0>(merit(*best)) ? best - columns.begin() : columns.size();
}

/// The column called "name". Where the key is a mere number, the first that has a text of its own for each
/// row will do.
std::size_t nameColumnOf(std::span<const SheetColumn> columns, std::size_t keyColumn)
{
    const auto named = std::ranges::find(columns, "name", &SheetColumn::name);
    if (named != columns.end() || keyColumn >= columns.size() || columns[keyColumn].hasText)
        return named - columns.begin();
    return std::ranges::find_if(columns,
                                [](const SheetColumn& column) { return column.hasText && column.isUnique; }) -
           columns.begin();
}

bool isTotal(const SheetRow& row)
{
    constexpr auto words = std::to_array<std::string_view>(
        {"total", "totals", "grand total", "sum", "average", "mean", "合計", "平均"});
    const auto first = std::ranges::find_if(row, [](const SheetCell& cell) { return !cell.text.empty(); });
    return first != row.end() &&
           std::ranges::count(words, lowerCase(first->text.substr(0, first->text.find(':')))) > 0;
}

class SheetWalk {
public:
    SheetWalk(std::string_view text, const Sheet& sheet, std::string_view address,
              const std::string& encoding)
        : m_text(text),
          m_sheet(&sheet),
          m_columns(surveyColumns(sheet)),
          m_keyColumn(keyColumnFor(address, encoding)),
          m_nameColumn(nameColumnOf(m_columns, m_keyColumn))
    {
    }

    GameReading run()
    {
        std::size_t numbers = 0;
        for (std::size_t column = 0; column < m_columns.size(); ++column)
            numbers += holdsValues(column) ? m_columns[column].numbers : 0;
        checkFieldCount(numbers);
        m_reading.fields.reserve(numbers);

        for (const SheetRow& row : m_sheet->rows) {
            m_reading.records.push_back(recordOf(row));
            addGroup(m_reading, {.record = m_reading.records.size() - 1, .isItem = true});
            for (std::size_t column = 0; column < std::min(row.size(), m_columns.size()); ++column)
                if (holdsValues(column))
                    readCell(row[column], column);
        }
        for (const SheetRow& row : m_sheet->overlongRows) {
            m_reading.records.push_back(recordOf(row));
            note(m_reading.records.back().doubt = doubtAbout(row));
        }
        return std::move(m_reading);
    }

private:
    bool holdsValues(std::size_t column) const
    {
        return column != m_keyColumn && !m_columns[column].name.empty() && m_columns[column].name != "id";
    }

    std::size_t keyColumnFor(std::string_view address, const std::string& encoding) const
    {
        const QString loose = looseAddress(address, encoding);
        const auto isUsed = [&](const SheetCell& name) {
            return loose.startsWith(looseAddress(addressPart(name.text) + '=', encoding));
        };
        return address.empty() ? keyColumnOf(m_columns)
                               : std::ranges::find_if(m_sheet->header, isUsed) - m_sheet->header.begin();
    }

    /// With no column to tell rows apart they all share one address, which serves a sheet of one row.
    GameRecord recordOf(const SheetRow& row) const
    {
        GameRecord record{
            .name = std::string(m_nameColumn < m_columns.size() ? cellText(row, m_nameColumn) : "")};
        if (m_keyColumn < m_columns.size()) {
            record.id = cellText(row, m_keyColumn);
            record.address = addressPart(m_sheet->header[m_keyColumn].text)
                                 .append("=")
                                 .append(addressPart(record.id))
                                 .append("/");
        }
        return record;
    }

    void readCell(const SheetCell& cell, std::size_t column)
    {
        const GameRecord& record = m_reading.records.back();
        const std::string heading(m_sheet->header[column].text);
        GamePlace place{.address = record.address + addressPart(heading),
                        .name = heading,
                        .owner = labelOf(record),
                        .path = heading,
                        .record = m_reading.records.size() - 1,
                        .group = m_reading.groups.size() - 1,
                        .line = cell.line};
        const auto number = readNumberLiteral(cell.text, m_sheet->decimalMark.value_or('.'), true);
        if (!number) {
            if (!cell.text.empty() && 2 * m_columns[column].numbers >= m_sheet->rows.size() &&
                column != m_nameColumn)
                note(QCoreApplication::translate("SheetText", "line %1: %2 under %3 is no number.")
                         .arg(QString::number(cell.line), inQuotes(cell.text), inQuotes(heading)));
            addText(m_reading, std::move(place), cell.text);
            return;
        }
        GameField& field = addField(m_reading, std::move(place), m_text, cell.text, *number);
        field.style.decimalMark = m_sheet->decimalMark.value_or(0);
        field.wholeness = m_columns[column].hasFraction ? Wholeness::Unknown : Wholeness::SeemsInteger;
        field.quotesItsMark = !cell.isQuoted && field.style.decimalMark == m_sheet->separator;
    }

    void note(const QString& text)
    {
        constexpr qsizetype mostNotes = 20;
        if (m_reading.notes.size() < mostNotes)
            m_reading.notes += text;
    }

    std::string_view m_text;
    const Sheet* m_sheet;
    std::vector<SheetColumn> m_columns;
    std::size_t m_keyColumn;
    std::size_t m_nameColumn;
    GameReading m_reading;
};

} // namespace

GameReading readCsv(std::string_view text, const SheetLayout& given, std::string_view address)
{
    Sheet sheet = readSheet(text, given);
    // A link that was made to a total goes on finding it.
    while (address.empty() && sheet.rows.size() > 1 && isTotal(sheet.rows.back()))
        sheet.rows.pop_back();
    return SheetWalk(text, sheet, address, given.encoding).run();
}

} // namespace driftlab

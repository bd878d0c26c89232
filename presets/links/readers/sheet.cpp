#include "links/readers/sheet.h"

#include <QCoreApplication>
#include <csv.h>

#include <array>
#include <functional>
#include <memory>
#include <set>
#include <span>
#include <utility>

namespace driftlab {
namespace {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)
};

constexpr std::size_t mostSheetCells = 4'000'000;
constexpr std::size_t rowsToJudgeBy = 200;

std::string_view withoutSpaces(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::ptrdiff_t filledCells(const SheetRow& row)
{
    return std::ranges::count_if(row, [](const SheetCell& cell) { return !cell.text.empty(); });
}

/// A remark that is alone in its row may stand in any column.
bool isRemark(const SheetRow& row)
{
    const auto isMarked = [](const SheetCell& cell) {
        return cell.text.starts_with('#') || cell.text.starts_with("//");
    };
    const auto filled = filledCells(row);
    return filled == 0 || isMarked(row.front()) || (filled == 1 && std::ranges::any_of(row, isMarked));
}

/// Has libcsv cut the text into cells. It tells no places, so it is fed up to one possible end of a cell at a
/// time.
class SheetCutter {
public:
    SheetCutter(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    /// Empty rows are among them, so that rows have the numbers that a spreadsheet shows. It stops
    /// early after `mostRows`, or after more than `mostFilledRows` that are neither empty nor comments.
    std::vector<SheetRow> cut(std::size_t mostRows, std::size_t mostFilledRows = mostSheetCells)
    {
        const auto hasRoom = [&] { return m_rows.size() <= mostRows && m_filledRows <= mostFilledRows; };
        csv_parser parser{};
        csv_init(&parser, CSV_REPALL_NL);
        const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanUp(&parser, csv_free);
        csv_set_delim(&parser, m_separator);
        const auto endCell = [](void* /*text*/, std::size_t /*size*/, void* self) {
            static_cast<SheetCutter*>(self)->m_cellHasEnded = true;
        };
        const auto endRow = [](int /*mark*/, void* self) {
            static_cast<SheetCutter*>(self)->m_rowHasEnded = true;
        };

        const std::array marks{m_separator, '\r', '\n'};
        for (std::size_t at = 0; at < m_text.size() && hasRoom();) {
            const std::size_t end =
                std::min(m_text.find_first_of({marks.data(), marks.size()}, at), m_text.size());
            const std::string_view piece = m_text.substr(at, end + 1 - at);
            csv_parse(&parser, std::to_address(piece.begin()), piece.size(), endCell, endRow, this);
            at = end + (m_text.substr(end).starts_with("\r\n") ? 2 : 1);
            takeWhatEnded(end, at);
            m_line += end < m_text.size() && m_text[end] != m_separator ? 1 : 0;
        }
        csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
        if (hasRoom() && csv_fini(&parser, endCell, endRow, this) != 0)
            throw Refusal(SheetText::tr("line %1: a quote is never closed.").arg(m_cellLine));
        takeWhatEnded(m_text.size(), m_text.size());
        return std::move(m_rows);
    }

private:
    void takeWhatEnded(std::size_t end, std::size_t next)
    {
        if (!m_cellHasEnded && !m_rowHasEnded)
            return;
        if (++m_cellCount > mostSheetCells)
            throw Refusal(SheetText::tr("it has more than the limit of %1 cells.").arg(mostSheetCells));
        if (std::exchange(m_cellHasEnded, false)) {
            const std::string_view raw = withoutSpaces(m_text.substr(m_cellStart, end - m_cellStart));
            const bool isQuoted = raw.size() >= 2 && raw.front() == '"' && raw.back() == '"';
            m_rows.back().push_back(
                {isQuoted ? withoutSpaces(raw.substr(1, raw.size() - 2)) : raw, m_cellLine, isQuoted});
        }
        m_cellStart = std::min(next, m_text.size());
        m_cellLine = m_line + (m_rowHasEnded ? 1 : 0);
        if (std::exchange(m_rowHasEnded, false)) {
            m_filledRows += isRemark(m_rows.back()) ? 0 : 1;
            m_rows.emplace_back();
        }
    }

    std::string_view m_text;
    char m_separator;
    std::vector<SheetRow> m_rows{1};
    std::size_t m_cellStart = 0;
    std::size_t m_cellCount = 0;
    std::size_t m_filledRows = 0;
    int m_line = 1;
    int m_cellLine = 1;
    bool m_cellHasEnded = false;
    bool m_rowHasEnded = false;
};

bool isNumberEitherWay(const SheetCell& cell)
{
    return readNumberLiteral(cell.text, '.', true) || readNumberLiteral(cell.text, ',', true);
}

bool repeatsAName(const SheetRow& row)
{
    std::set<std::string_view> names;
    return std::ranges::any_of(
        row, [&](const SheetCell& cell) { return !cell.text.empty() && !names.insert(cell.text).second; });
}

/// The rows that could be the header: the fullest that have no numbers, above the first full row that has
/// some. A row of types or units repeats itself, and loses to one that does not.
std::vector<std::size_t> headerCandidates(std::span<const SheetRow> rows)
{
    std::vector<std::size_t> candidates;
    std::pair<std::ptrdiff_t, bool> best{2, false};
    for (std::size_t index = 0; index < std::min(rows.size(), rowsToJudgeBy); ++index) {
        const SheetRow& row = rows[index];
        if (std::ranges::any_of(row, isNumberEitherWay)) {
            if (!candidates.empty() && !isRemark(row) &&
                2 * filledCells(row) > std::min<std::ptrdiff_t>(best.first, 4))
                return candidates;
        } else if (const std::pair rank(filledCells(row), !repeatsAName(row)); rank >= best) {
            if (rank > best)
                candidates.clear();
            best = rank;
            candidates.push_back(index);
        }
    }
    return {};
}

/// How many numbers stand under a header, among the first rows.
std::size_t numbersWith(std::string_view text, char separator, std::optional<int> headerRow)
{
    std::vector<SheetRow> rows;
    try {
        rows = SheetCutter(text, separator).cut(rowsToJudgeBy + headerRow.value_or(0));
    } catch (const Refusal&) {
        return 0;
    }
    const auto candidates = headerRow ? std::vector<std::size_t>{static_cast<std::size_t>(*headerRow - 1)}
                                      : headerCandidates(rows);
    if (candidates.empty() || candidates.front() >= rows.size() || rows[candidates.front()].size() < 2)
        return 0;
    const std::size_t width = rows[candidates.front()].size();
    std::size_t numbers = 0;
    for (const SheetRow& row : std::span(rows).subspan(candidates.front() + 1))
        numbers +=
            std::ranges::count_if(std::span(row).first(std::min(row.size(), width)), isNumberEitherWay);
    return numbers;
}

char findSeparator(std::string_view text, std::optional<int> headerRow)
{
    if (text.starts_with("sep=") && text.size() > 4 &&
        sheetSeparators.find(text[4]) != std::string_view::npos)
        return text[4]; // as Excel is told
    std::vector<std::pair<std::size_t, char>> scores;
    for (const char separator : sheetSeparators)
        scores.emplace_back(numbersWith(text, separator, headerRow), separator);
    std::ranges::stable_sort(scores, std::greater(), &std::pair<std::size_t, char>::first);
    if (scores[0].first > 0 && scores[0].first == scores[1].first)
        throw AmbiguousSheet(
            SheetText::tr("its cells could be separated in more than one way. Say which separator it has."));
    return scores[0].second;
}

std::size_t findHeader(std::span<const SheetRow> rows)
{
    const std::vector<std::size_t> candidates = headerCandidates(rows);
    if (candidates.empty())
        throw AmbiguousSheet(
            SheetText::tr("no row of names was found above a row of numbers. Say which is its header row."));
    if (candidates.size() > 1)
        throw AmbiguousSheet(
            SheetText::tr("rows %1 and %2 could both be its header. Say which is its header row.")
                .arg(candidates[0] + 1)
                .arg(candidates[1] + 1));
    return candidates.front();
}

/// By the cells that are a number with only one of the marks. 1.500 is a number with either.
std::optional<char> findDecimalMark(const Sheet& sheet)
{
    std::set<char> shown;
    const SheetCell* doubtful = nullptr;
    for (const SheetRow& row : sheet.rows) {
        for (const SheetCell& cell : row) {
            if (cell.text.find_first_of(decimalMarks) == std::string_view::npos)
                continue;
            const bool withPoint = readNumberLiteral(cell.text, '.', true).has_value();
            const bool withComma = readNumberLiteral(cell.text, ',', true).has_value();
            if (withPoint != withComma)
                shown.insert(withPoint ? '.' : ',');
            else if (withPoint && (sheet.separator != ',' || cell.text.find(',') != std::string_view::npos))
                doubtful = &cell;
        }
    }
    if (shown.size() > 1)
        throw AmbiguousSheet(
            SheetText::tr("it has decimals with a point and with a comma. Say which decimal mark it has."));
    if (shown.size() == 1)
        return *shown.begin();
    if (doubtful != nullptr)
        throw AmbiguousSheet(
            SheetText::tr("line %1: %2 could be a fraction or thousands. Say which decimal mark it has.")
                .arg(doubtful->line)
                .arg(QString::fromUtf8(QByteArrayView(doubtful->text))));
    return sheet.separator == ',' ? std::optional('.') : std::nullopt;
}

} // namespace

QString doubtAbout(const SheetRow& row)
{
    return SheetText::tr("line %1 has numbers beyond its header's columns. A decimal comma "
                         "needs quotes where commas separate the cells.")
        .arg(row.front().line);
}

std::size_t countCsvRows(std::string_view text, const SheetLayout& given, std::size_t most)
{
    const char separator = given.separator ? *given.separator : findSeparator(text, given.headerRow);
    return std::ranges::count_if(SheetCutter(text, separator).cut(mostSheetCells, most),
                                 std::not_fn(isRemark));
}

Sheet readSheet(std::string_view text, const SheetLayout& given)
{
    Sheet sheet{.separator = given.separator ? *given.separator : findSeparator(text, given.headerRow)};
    sheet.rows = SheetCutter(text, sheet.separator).cut(mostSheetCells);
    const std::size_t header = given.headerRow ? *given.headerRow - 1 : findHeader(sheet.rows);
    if (header >= sheet.rows.size())
        throw AmbiguousSheet(SheetText::tr("it has no row %1. Say which is its header row.").arg(header + 1));
    sheet.header = sheet.rows[header];
    sheet.rows.erase(sheet.rows.begin(), sheet.rows.begin() + static_cast<std::ptrdiff_t>(header) + 1);
    std::erase_if(sheet.rows, isRemark);

    const auto overlong = std::ranges::stable_partition(sheet.rows, [&sheet](const SheetRow& row) {
        return std::ranges::none_of(std::span(row).subspan(std::min(row.size(), sheet.header.size())),
                                    isNumberEitherWay);
    });
    sheet.overlongRows.assign(overlong.begin(), overlong.end());
    sheet.rows.erase(overlong.begin(), overlong.end());
    if (sheet.rows.empty() && !sheet.overlongRows.empty())
        throw Refusal(doubtAbout(sheet.overlongRows.front()));
    sheet.decimalMark = given.decimalMark ? given.decimalMark : findDecimalMark(sheet);
    return sheet;
}

} // namespace driftlab

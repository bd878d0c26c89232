#include "links/waves/wave_cells.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

/// Makes a new text from an old one, from its start to its end.
class SheetRewriter {
public:
    SheetRewriter(std::string_view text, const WaveSheet& sheet) : m_text(text), m_sheet(&sheet) {}

    void changeRow(const SheetRow& row, const Wave& before, const Wave& after)
    {
        std::size_t cells = row.size();
        for (std::size_t place = 0; place < m_sheet->columns.size(); ++place) {
            const std::optional<WaveColumn>& column = m_sheet->columns[place];
            if (!column || column->textOf(before) == column->textOf(after))
                continue;
            if (place < row.size()) {
                copyTo(startOf(row[place]));
                m_copied = endOf(row[place]);
            } else { // the row ends before that column
                copyTo(endOf(row.back()));
                m_result.append(place + 1 - std::exchange(cells, place + 1), m_sheet->sheet.separator);
            }
            m_result += cellFor(*column, after);
        }
    }

    void removeRow(const SheetRow& row)
    {
        copyTo(m_text.find_last_of("\r\n", startOf(row.front()) - 1) + 1 - lineEnd().size());
        m_copied = endOfLine(row);
    }

    /// After the last wave, and so above any row of totals. A first column that numbers the waves goes on
    /// counting.
    void addRow(const Wave& wave, std::size_t number)
    {
        const std::vector<SheetRow>& rows = m_sheet->sheet.rows;
        const bool isNumbered = rows.back().front().text == std::to_string(rows.size());
        copyTo(endOfLine(rows.back()));
        m_result += lineEnd();
        for (std::size_t place = 0; const std::optional<WaveColumn>& column : m_sheet->columns) {
            if (place++ > 0)
                m_result += m_sheet->sheet.separator;
            if (column)
                m_result += cellFor(*column, wave);
            else if (place == 1 && isNumbered)
                m_result += std::to_string(number);
        }
    }

    std::string finish()
    {
        copyTo(m_text.size());
        return std::move(m_result);
    }

private:
    // With its quotes.
    std::size_t startOf(const SheetCell& cell) const
    {
        const auto start = static_cast<std::size_t>(cell.text.data() - m_text.data());
        return cell.isQuoted ? m_text.rfind('"', start - 1) : start;
    }
    std::size_t endOf(const SheetCell& cell) const
    {
        const std::size_t end = static_cast<std::size_t>(cell.text.data() - m_text.data()) + cell.text.size();
        return cell.isQuoted ? m_text.find('"', end) + 1 : end;
    }

    std::size_t endOfLine(const SheetRow& row) const
    {
        return std::min(m_text.find_first_of("\r\n", endOf(row.back())), m_text.size());
    }

    std::string_view lineEnd() const
    {
        const std::string_view rest = m_text.substr(endOfLine(m_sheet->sheet.header));
        return rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
    }

    std::string cellFor(const WaveColumn& column, const Wave& wave) const
    {
        QString text = keptFromFormula(column.textOf(wave));
        const bool isNumber =
            column.kind == WaveColumn::Kind::Repair || column.kind == WaveColumn::Kind::Pause;
        if (isNumber && m_sheet->sheet.decimalMark == ',')
            text.replace(u'.', u',');
        if (text.contains(u'"') || text.startsWith(u'#') ||
            text.contains(QLatin1Char(m_sheet->sheet.separator)))
            text = u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
        return text.toStdString();
    }

    void copyTo(std::size_t end)
    {
        if (end > m_copied)
            m_result += m_text.substr(m_copied, end - m_copied);
        m_copied = std::max(m_copied, end);
    }

    std::string_view m_text;
    const WaveSheet* m_sheet;
    std::string m_result;
    std::size_t m_copied = 0; ///< how much of the old text has been dealt with
};

} // namespace

std::string withWavesWritten(std::string_view text, const WaveSheet& sheet, std::span<const Wave> before,
                             std::span<const Wave> after, const Parameters& preset)
{
    SheetRewriter rewriter(text, sheet);
    for (std::size_t row = 0; row < std::max(before.size(), after.size()); ++row) {
        if (row >= before.size())
            rewriter.addRow(after[row], row + 1);
        else if (row >= after.size())
            rewriter.removeRow(sheet.sheet.rows[row]);
        else
            rewriter.changeRow(sheet.sheet.rows[row], before[row], after[row]);
    }
    std::string written = rewriter.finish();
    if (WaveSheet(written, preset).sheet.rows.size() != after.size())
        throw Refusal(QCoreApplication::translate(
            "WaveCells",
            "nothing was written, because a wave would be an empty row or a remark in this sheet."));
    return written;
}

} // namespace driftlab

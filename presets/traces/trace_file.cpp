#include "traces/trace_file.h"

#include "formats/text/text_file.h"
#include "formats/text/wording.h"
#include "links/readers/sheet.h"

#include <QDir>
#include <QRegularExpression>

namespace driftlab {
namespace {

/// Finds the columns by their names, and reads rows by them.
class TraceColumns {
    Q_DECLARE_TR_FUNCTIONS(TraceColumns)

public:
    explicit TraceColumns(const Sheet& sheet)
        : m_header(sheet.header), m_decimalMark(sheet.decimalMark.value_or('.'))
    {
        m_time = find("time") && !find("t") ? required("time") : required("t");
        m_x = required("x");
        m_y = required("y");
        m_namesTheTurn = !find("thrust_x") || (find("thrust") && find("turn"));
        m_rotation = m_namesTheTurn ? required("rotation") : find("rotation");
        m_along = required(m_namesTheTurn ? "thrust" : "thrust_y");
        m_across = required(m_namesTheTurn ? "turn" : "thrust_x");
        m_strafe = find("strafe");
    }

    bool namesTheTurn() const { return m_namesTheTurn; }

    /// Nothing if it has no place.
    std::optional<TraceRow> read(const SheetRow& row) const
    {
        static const QRegularExpression noPlace(QStringLiteral("^-?(|nan|inf|null|<null>)$"),
                                                QRegularExpression::CaseInsensitiveOption);
        if (noPlace.match(QString::fromUtf8(QByteArrayView(textIn(row, m_x)))).hasMatch())
            return std::nullopt;
        return TraceRow{.time = numberIn(row, m_time),
                        .position = {numberIn(row, m_x), numberIn(row, m_y)},
                        .rotation = m_rotation ? numberIn(row, *m_rotation) : 0,
                        .stick = {axisIn(row, m_across), axisIn(row, m_along)},
                        .strafe = m_strafe ? axisIn(row, *m_strafe) : 0};
    }

    bool isWhole(const SheetRow& row) const
    {
        return row.size() >= m_header.size() && !row.back().text.empty();
    }

private:
    /// "Thrust X" and "thrust_x" are one name, and so are "t (s)" and "t".
    static QString plainName(std::string_view name)
    {
        static const QRegularExpression decoration(QStringLiteral(R"([(\[].*|[-_\s])"));
        return QString::fromUtf8(QByteArrayView(name))
            .normalized(QString::NormalizationForm_KC)
            .toLower()
            .remove(decoration);
    }

    static std::string_view textIn(const SheetRow& row, std::size_t column)
    {
        return column < row.size() ? row[column].text : std::string_view();
    }

    std::optional<std::size_t> find(std::string_view name) const
    {
        std::optional<std::size_t> found;
        for (std::size_t column = 0; column < m_header.size(); ++column)
            if (plainName(m_header[column].text) == plainName(name) && std::exchange(found, column))
                throw Refusal(tr("it has two columns named %1.").arg(inQuotes(name)));
        return found;
    }

    std::size_t required(std::string_view name) const
    {
        if (const auto column = find(name))
            return *column;
        throw Refusal(
            tr("it has no column %1. A trace has t, x, y and rotation, and then thrust and turn, or "
               "thrust_x and thrust_y.")
                .arg(inQuotes(name)));
    }

    double numberIn(const SheetRow& row, std::size_t column) const
    {
        constexpr double greatest = 1e12;
        const auto number = readNumberLiteral(textIn(row, column), m_decimalMark, true);
        if (!number || std::abs(number->value) > greatest)
            refuseLine(row.front().line,
                       tr("%1 is %2, where a number is needed.")
                           .arg(inQuotes(m_header[column].text), inQuotes(textIn(row, column))));
        return number->value;
    }

    double axisIn(const SheetRow& row, std::size_t column) const
    {
        const std::string word = lowerCase(textIn(row, column));
        if (word == "true" || word == "false") // a game may log a key as it holds it
            return word == "true" ? 1 : 0;
        const double axis = numberIn(row, column);
        if (std::abs(axis) > 1.001)
            refuseLine(row.front().line, tr("%1 is %2, but an input goes from -1 to 1.")
                                             .arg(inQuotes(m_header[column].text), inQuotes(word)));
        return std::clamp(axis, -1.0, 1.0);
    }

    SheetRow m_header;
    char m_decimalMark;
    bool m_namesTheTurn = false;
    std::size_t m_time = 0;
    std::size_t m_x = 0;
    std::size_t m_y = 0;
    std::size_t m_across = 0;
    std::size_t m_along = 0;
    std::optional<std::size_t> m_rotation;
    std::optional<std::size_t> m_strafe;
};

void checkPaceOf(const Trace& trace)
{
    constexpr Range secondsARow{1e-4, 0.2};
    constexpr std::ptrdiff_t fewestSteps = 10;
    std::ptrdiff_t plausible = 0;
    for (std::size_t row = 1; row < trace.rows.size(); ++row)
        plausible += secondsARow.contains(trace.rows[row].time - trace.rows[row - 1].time) ? 1 : 0;
    if (std::ssize(trace.rows) <= fewestSteps)
        throw Refusal(TraceColumns::tr("it has too few rows. Record about half a minute of flight."));
    if (3 * plausible < std::ssize(trace.rows))
        throw Refusal(
            TraceColumns::tr("its rows are not a tick apart. Write t in seconds, with a row for each tick."));
}

/// Games write three decimals as often as not, and never set thousands apart, so 1.500 is no puzzle here.
Sheet sheetOfTrace(std::string_view text)
{
    try {
        return readSheet(text, {});
    } catch (const AmbiguousSheet&) {
        return readSheet(text, {.decimalMark = std::ranges::count(text, '.') > 0 ? '.' : ','});
    }
}

Trace readTrace(std::string_view text)
{
    if (countCsvRows(text, {}, mostTraceRows + 1) > mostTraceRows + 1)
        throw Refusal(TraceColumns::tr("it has more than the limit of %1 rows.").arg(mostTraceRows));
    const Sheet sheet = sheetOfTrace(text);
    if (!sheet.overlongRows.empty())
        throw Refusal(doubtAbout(sheet.overlongRows.front()));
    const TraceColumns columns(sheet);
    Trace trace{.namesTheTurn = columns.namesTheTurn()};
    for (const SheetRow& cells : sheet.rows) {
        if (&cells == &sheet.rows.back() && !text.ends_with('\n') && !columns.isWhole(cells))
            break; // the game was closed in the middle of a line
        const std::optional<TraceRow> row = columns.read(cells);
        if (row && !trace.rows.empty() && row->time < trace.rows.back().time)
            refuseLine(cells.front().line,
                       TraceColumns::tr("t goes back. A trace is one flight, in order of time."));
        if (row)
            trace.rows.push_back(*row);
    }
    checkPaceOf(trace);
    return trace;
}

} // namespace

Trace loadTrace(const QString& path)
{
    try {
        const QByteArray bytes = readBytes(path);
        // With no byte-order mark it is not decoded, since its names and numbers are ASCII in any encoding.
        return readTrace(QStringConverter::encodingForData(bytes) ? EncodedText::fromBytes(bytes).text
                                                                  : bytes.toStdString());
    } catch (const Refusal& refusal) {
        throw refusal.about(QDir::toNativeSeparators(path));
    }
}

} // namespace driftlab

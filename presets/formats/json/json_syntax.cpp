#include "formats/json/json_syntax.h"

#include <QCoreApplication>

#include <algorithm>

namespace driftlab {
namespace {

constexpr std::string_view whitespace = " \t\r\n";

/// The text on either side of the place where parsing stopped.
class ErrorSite {
    Q_DECLARE_TR_FUNCTIONS(JsonSyntax)

public:
    ErrorSite(const SyntaxError& error, std::string_view text)
        : m_report(error.report.substr(0, error.report.find("; last read")))
    {
        // The library stops after a whole string or number that it did not expect; point at its start.
        const bool wholeToken = reports("unexpected string literal") || reports("unexpected number literal");
        const std::size_t back = wholeToken ? error.lastToken.size() : 1;
        const std::size_t offset = std::min(error.bytesRead - std::min(back, error.bytesRead), text.size());
        m_before = text.substr(0, offset);
        m_after = text.substr(offset);
    }

    QString place() const
    {
        qsizetype line = 1;
        qsizetype column = 1;
        for (char previous = 0; const char byte : m_before) {
            if (byte == '\r' || byte == '\n') {
                line += byte == '\n' && previous == '\r' ? 0 : 1;
                column = 1;
            } else if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80U) { // not a UTF-8 continuation
                ++column;
            }
            previous = byte;
        }
        return tr("line %1, column %2").arg(line).arg(column);
    }

    QString cause() const
    {
        if (m_after.empty())
            return tr("the file ends too early. A closing bracket or quote is missing.");
        if (reports("invalid string: control character"))
            return tr(
                "a quote is not closed, or text holds a line break or tab. Write those as \\n and \\t.");
        if (reports("invalid string"))
            return tr("a backslash in text must be doubled. Paths may use / instead.");
        if (startsWithAny({"/", "#"}))
            return tr("comments are not allowed, because saving would lose them. Put remarks in \"notes\".");
        if (startsWithAny({"```"}))
            return tr("remove the Markdown fence (```) around the JSON.");
        if (startsWithAny({"NaN", "Inf", "inf"}))
            return tr("a number must be finite.");
        if (startsWithAny({"<<<<<<<", "=======", ">>>>>>>"}))
            return tr("the file holds a merge conflict. Resolve it first.");
        if (startsWithAny({"'", "“", "”", "‘", "’"}))
            return tr("keys and text need straight double quotes (\").");
        if (startsWithAny({"\u00a0", "\u3000", "\u200b", "\ufeff"}))
            return tr("there is an invisible character here. Replace it with a plain space.");
        if (startsWithAny({"}", "]"}) && followsComma())
            return tr("remove the comma before this bracket.");
        if (reports("unexpected number literal; expected string") && followsComma())
            return tr("write decimals with a point, as in 1.5, and no separator for thousands.");
        if (reports("number overflow"))
            return tr("this number is too large.");
        if (reports("invalid number") || startsWithAny({".", "+"}) || isInsideNumber())
            return tr("write numbers like 0.5, -12 or 1e6, with no unit or suffix.");
        return punctuationCause();
    }

private:
    QString punctuationCause() const
    {
        if (reports("expected end of input"))
            return tr("there is more text after the closing bracket.");
        if (reports("object separator"))
            return tr("a colon is missing after the key.");
        if (reports("invalid literal"))
            return tr("keys and words need double quotes. Only true and false, in lower case, go without.");
        if (startsWithAny({"}", "]", ",", ":"}))
            return tr("a value is missing, or the brackets do not match.");
        if (reports("expected '}'") || reports("expected ']'"))
            return tr("a comma is missing before this.");
        return tr("a key in double quotes was expected here.");
    }

    bool reports(std::string_view words) const { return m_report.find(words) != std::string_view::npos; }

    bool startsWithAny(std::initializer_list<std::string_view> starts) const
    {
        return std::ranges::any_of(starts,
                                   [this](std::string_view start) { return m_after.starts_with(start); });
    }

    bool followsComma() const
    {
        const std::size_t last = m_before.find_last_not_of(whitespace);
        return last != std::string_view::npos && m_before[last] == ',';
    }

    /// As in "007", or "0.5f" pasted from code, where the library reads one letter on in hope of "false".
    bool isInsideNumber() const
    {
        const std::size_t last = m_before.find_last_not_of("fF");
        const bool followsDigit =
            last != std::string_view::npos && m_before[last] >= '0' && m_before[last] <= '9';
        return followsDigit && (reports("invalid literal") || reports("unexpected number"));
    }

    std::string_view m_report;
    std::string_view m_before;
    std::string_view m_after;
};

} // namespace

QString explain(const SyntaxError& error, std::string_view text)
{
    if (text.find_first_not_of(whitespace) == std::string_view::npos)
        return ErrorSite::tr("the file is empty.");
    const ErrorSite site(error, text);
    return site.place() + QStringLiteral(": ") + site.cause();
}

} // namespace driftlab

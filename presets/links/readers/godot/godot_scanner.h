#pragma once

#include <QCoreApplication>

#include <string_view>
#include <vector>

namespace driftlab {

struct GodotText {
    Q_DECLARE_TR_FUNCTIONS(GodotText)
};

/// A value as its file has it.
struct GodotValue {
    std::string_view text;
    int line = 1;
    bool isShared = false; ///< several properties of an embedded scene have these very characters

    /// What stands between the commas of a list, a dictionary or a call such as `Vector2(3, 4)`.
    std::vector<GodotValue> items() const;
};

/// Cuts the text at marks that stand outside every string and bracket. It throws a Refusal if one of those is
/// not closed.
class GodotScanner {
public:
    static constexpr std::string_view blanks = " \t\r\n";

    explicit GodotScanner(std::string_view text, int line = 1) : m_text(text), m_line(line) {}

    int line() const { return m_line; }

    /// Passes blanks and comments, and gives the character after them, or 0 at the end.
    char peek();

    /// False if that is not the very next character.
    bool take(char expected);

    /// Up to one of the `marks` or the end, and leaves the mark.
    std::string_view upTo(std::string_view marks);

private:
    void step() { m_line += m_text[m_at++] == '\n' ? 1 : 0; }
    void passString();

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line;
};

std::string_view withoutBlanks(std::string_view text);
std::string_view withoutQuotes(std::string_view text);

} // namespace driftlab

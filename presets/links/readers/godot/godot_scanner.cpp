#include "links/readers/godot/godot_scanner.h"

#include "links/readers/game_field.h"

namespace driftlab {

std::string_view withoutBlanks(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(GodotScanner::blanks), text.size()));
    return text.substr(0, text.find_last_not_of(GodotScanner::blanks) + 1);
}

std::string_view withoutQuotes(std::string_view text)
{
    return text.size() >= 2 && text.front() == '"' && text.back() == '"' ? text.substr(1, text.size() - 2)
                                                                         : text;
}

char GodotScanner::peek()
{
    for (; m_at < m_text.size(); step()) {
        if (m_text[m_at] == ';')
            m_at = std::min(m_text.find('\n', m_at), m_text.size()) - 1;
        else if (blanks.find(m_text[m_at]) == std::string_view::npos)
            return m_text[m_at];
    }
    return 0;
}

bool GodotScanner::take(char expected)
{
    const bool found = m_at < m_text.size() && m_text[m_at] == expected;
    if (found)
        step();
    return found;
}

std::string_view GodotScanner::upTo(std::string_view marks)
{
    const std::size_t start = m_at;
    const int startLine = m_line;
    std::size_t depth = 0;
    for (; m_at < m_text.size(); step()) {
        const char character = m_text[m_at];
        if (depth == 0 && marks.find(character) != std::string_view::npos)
            break;
        if (character == '"')
            passString();
        else if (character == '(' || character == '[' || character == '{')
            ++depth;
        else if ((character == ')' || character == ']' || character == '}') && depth-- == 0)
            refuseLine(m_line, GodotText::tr("a bracket closes that was never opened."));
        if (depth > deepestGameFile)
            refuseNesting(m_line);
    }
    if (depth > 0)
        refuseLine(startLine, GodotText::tr("a bracket is never closed."));
    return withoutBlanks(m_text.substr(start, m_at - start));
}

/// Stops on the closing quote.
void GodotScanner::passString()
{
    const int startLine = m_line;
    for (step(); m_at < m_text.size() && m_text[m_at] != '"'; step())
        if (m_text[m_at] == '\\' && m_at + 1 < m_text.size())
            step();
    if (m_at == m_text.size())
        refuseLine(startLine, GodotText::tr("a string is never closed."));
}

std::vector<GodotValue> GodotValue::items() const
{
    std::vector<GodotValue> items;
    const std::size_t opening = text.find_first_of("([{");
    if (opening == std::string_view::npos)
        return items;
    for (GodotScanner scanner(text.substr(opening + 1), line); scanner.peek() != 0;) {
        checkFieldCount(items.size());
        const int start = scanner.line();
        if (const std::string_view item = scanner.upTo(",)]}"); !item.empty())
            items.push_back({item, start, isShared});
        if (!scanner.take(','))
            break;
    }
    return items;
}

} // namespace driftlab

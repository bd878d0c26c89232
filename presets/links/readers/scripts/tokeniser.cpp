#include "links/readers/scripts/tokeniser.h"

#include "links/readers/game_field.h"

#include <QCoreApplication>

#include <utility>

namespace driftlab {
namespace {

struct TokenText {
    Q_DECLARE_TR_FUNCTIONS(TokenText)
};

constexpr std::size_t mostTokens = 5'000'000;

bool isDigitAt(std::string_view text, std::size_t at)
{
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// In bytes, or 0. No-break spaces come with pasted code, and wide ones from a Japanese keyboard.
std::size_t lengthOfBlank(std::string_view text)
{
    for (const std::string_view blank : {" ", "\t", "\r", "\n", "\xC2\xA0", "\xE3\x80\x80"})
        if (text.starts_with(blank))
            return blank.size();
    return 0;
}

/// Anything else beyond ASCII counts as a letter.
bool isWordCharacter(char character)
{
    const auto code = static_cast<unsigned char>(character);
    return code >= 0x80 || code == '_' || (code >= '0' && code <= '9') ||
           ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z');
}

bool startsANumber(std::string_view text)
{
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    return isDigitAt(text, text.starts_with('.') ? 1 : 0);
}

} // namespace

bool Token::is(std::initializer_list<std::string_view> options) const
{
    return kind != Kind::String && std::ranges::find(options, text) != options.end();
}

Tokeniser::Tokeniser(std::string_view text, ScriptLanguage language)
    : m_rest(text), m_language(language), m_next(scan())
{
}

Token Tokeniser::take()
{
    if (m_next.opens() && ++m_depth > deepestGameFile)
        refuseNesting(m_next.line);
    if (m_next.closes() && m_depth-- == 0)
        refuseLine(m_next.line, TokenText::tr("a bracket closes that was never opened."));
    if (++m_count > mostTokens)
        throw Refusal(TokenText::tr("it has more than the limit of %1 words and marks.").arg(mostTokens));
    const Token taken = std::exchange(m_next, scan());
    if (isAtEnd() && m_depth > 0)
        refuseLine(m_line, TokenText::tr("a bracket is never closed."));
    return taken;
}

bool Tokeniser::take(std::initializer_list<std::string_view> options)
{
    const bool isThere = m_next.is(options);
    if (isThere)
        take();
    return isThere;
}

void Tokeniser::skip()
{
    const bool hasBlocks = m_language == ScriptLanguage::Lua;
    const std::size_t depth = m_depth;
    int blocks = 0;
    do {
        const Token token = take();
        blocks += hasBlocks && token.is({"function", "if", "do", "repeat"}) ? 1 : 0;
        blocks -= hasBlocks && token.is({"end", "until"}) ? 1 : 0;
    } while (!isAtEnd() && (m_depth > depth || blocks > 0));
}

std::string_view Tokeniser::pass(std::size_t length)
{
    const std::string_view passed = m_rest.substr(0, length);
    m_rest.remove_prefix(passed.size());
    m_line += static_cast<int>(std::ranges::count(passed, '\n'));
    return passed;
}

/// Returns what lies from `start` up to `end`.
std::string_view Tokeniser::passUpTo(std::string_view end, std::size_t start, bool hasEscapes)
{
    // In these two, a plain string ends with its line. So a stray byte of Shift-JIS cannot swallow what
    // follows.
    const bool isOfOneLine = hasEscapes && end.size() == 1 &&
                             (m_language == ScriptLanguage::CSharp || m_language == ScriptLanguage::Jsonc);
    for (std::size_t at = start; at < m_rest.size(); at += hasEscapes && m_rest[at] == '\\' ? 2 : 1)
        if (m_rest.substr(at).starts_with(end) || (isOfOneLine && m_rest[at] == '\n'))
            return pass(at + end.size()).substr(start, at - start);
    refuseLine(m_line, TokenText::tr("a string or a comment is never closed."));
}

/// The length of a bracket such as Lua's [[ or [==[, or else 0.
std::size_t Tokeniser::longBracketAt(std::size_t offset) const
{
    if (m_language != ScriptLanguage::Lua || !m_rest.substr(offset).starts_with('['))
        return 0;
    const std::size_t second = m_rest.find_first_not_of('=', offset + 1);
    return second != std::string_view::npos && m_rest[second] == '[' ? second + 1 - offset : 0;
}

bool Tokeniser::passComment()
{
    using enum ScriptLanguage;
    const bool isLikeC = m_language == CSharp || m_language == Jsonc;
    const bool isLuas = m_language == Lua && m_rest.starts_with("--");
    if (isLikeC && m_rest.starts_with("/*"))
        passUpTo("*/", 2, false);
    else if (const std::size_t bracket = isLuas ? longBracketAt(2) : 0; bracket > 0)
        passUpTo(']' + std::string(bracket - 2, '=') + ']', 2 + bracket, false);
    else if (m_language == CSharp && m_rest.starts_with('#'))
        passDirective();
    else if (isLuas || (isLikeC && m_rest.starts_with("//")) ||
             (m_language != Lua && m_rest.starts_with('#')))
        pass(m_rest.find('\n'));
    else
        return false;
    return true;
}

/// Only one branch of an `#if` is compiled. So if one leaves brackets open or closes some, the others must
/// not do so again, and are passed over.
void Tokeniser::passDirective()
{
    std::size_t skippedIfs = 0;
    do {
        const std::size_t end = m_rest.find('\n', 1);
        const QByteArray line = QByteArrayView(pass(end)).toByteArray().simplified().replace("# ", "#");
        const bool isElse = line.startsWith("#else") || line.startsWith("#elif");
        if (line.startsWith("#if")) {
            m_depthsAtIf.push_back(m_depth);
            skippedIfs += skippedIfs > 0 ? 1 : 0;
        } else if (line.startsWith("#endif") && !m_depthsAtIf.empty()) {
            m_depthsAtIf.pop_back();
            skippedIfs -= skippedIfs > 0 ? 1 : 0;
        } else if (isElse && skippedIfs == 0 && !m_depthsAtIf.empty() && m_depthsAtIf.back() != m_depth) {
            skippedIfs = 1;
        }
        if (m_depthsAtIf.size() > deepestGameFile)
            refuseNesting(m_line);
    } while (skippedIfs > 0 && !m_rest.empty());
}

/// C#'s `$"a {b} c"`, whose holes hold code, with strings of its own. False if none starts here.
bool Tokeniser::passInterpolatedString()
{
    const bool isVerbatim = m_rest.starts_with("$@\"") || m_rest.starts_with("@$\"");
    if (!isVerbatim && (!m_rest.starts_with("$\"") || m_rest.starts_with(R"($""")")))
        return false;
    const std::string_view escape = isVerbatim ? R"("")" : "\\";
    for (pass(isVerbatim ? 3 : 2); !m_rest.empty() && (isVerbatim || !m_rest.starts_with('\n'));) {
        const std::string_view passed = pass(m_rest.starts_with(escape) || m_rest.starts_with("{{") ? 2 : 1);
        if (passed == "\"")
            return true;
        if (passed == "{")
            passHole();
    }
    return true; // it ends with its line, as a plain string does
}

/// Up to the hole's closing brace, or to the colon before its format, which is text again.
void Tokeniser::passHole()
{
    if (++m_holes > deepestGameFile)
        refuseNesting(m_line);
    for (int brackets = 0; !m_rest.empty();) {
        if (Token inner; scanString(inner))
            continue;
        const Token mark{.kind = Token::Kind::Mark, .text = pass(1)};
        if (brackets == 0 && mark.is({"}", ":"}))
            break;
        brackets += static_cast<int>(mark.opens()) - static_cast<int>(mark.closes());
    }
    --m_holes;
}

bool Tokeniser::scanString(Token& token)
{
    if (m_language == ScriptLanguage::CSharp && passInterpolatedString())
        return true;
    const bool hasTriples = m_language == ScriptLanguage::GdScript || m_language == ScriptLanguage::CSharp;
    if (const std::size_t bracket = longBracketAt(0); bracket > 0) {
        token.text = passUpTo(']' + std::string(bracket - 2, '=') + ']', bracket, false);
    } else if (hasTriples && (m_rest.starts_with(R"(""")") || m_rest.starts_with("'''"))) {
        token.text = passUpTo(m_rest.substr(0, 3), 3, m_language == ScriptLanguage::GdScript);
    } else if (m_language == ScriptLanguage::CSharp && m_rest.starts_with("@\"")) {
        token.text = passUpTo("\"", 2, false);
        while (m_rest.starts_with('"')) // a doubled quote
            passUpTo("\"", 1, false);
    } else if (m_rest.starts_with('"') || m_rest.starts_with('\'')) {
        token.text = passUpTo(m_rest.substr(0, 1), 1, true);
    } else {
        return false;
    }
    return true;
}

std::size_t Tokeniser::lengthOfWord(bool isNumber) const
{
    const auto goesOn = [&](std::size_t at) {
        const bool isExponentsSign =
            (m_rest[at] == '-' || m_rest[at] == '+') && (m_rest[at - 1] == 'e' || m_rest[at - 1] == 'E');
        return (isWordCharacter(m_rest[at]) && lengthOfBlank(m_rest.substr(at)) == 0) ||
               (isNumber && (m_rest[at] == '.' || isExponentsSign));
    };
    std::size_t length = 1;
    while (length < m_rest.size() && goesOn(length))
        ++length;
    return length;
}

Token Tokeniser::scan()
{
    while (!m_rest.empty()) {
        if (m_rest.starts_with("\\\n") || m_rest.starts_with("\\\r\n")) { // the line goes on
            pass(m_rest.find('\n') + 1);
        } else if (const std::size_t blank = lengthOfBlank(m_rest); blank > 0) {
            const bool endsLine = pass(blank) == "\n";
            m_indent = endsLine ? 0 : m_indent + (m_indent >= 0 ? 1 : 0);
        } else if (!passComment()) {
            break;
        }
    }
    Token token{.line = m_line, .indent = std::exchange(m_indent, -1)};
    if (m_rest.empty())
        return token;
    if (scanString(token)) {
        token.kind = Token::Kind::String;
    } else if (const bool isNumber = startsANumber(m_rest); isNumber || isWordCharacter(m_rest.front())) {
        token.kind = isNumber ? Token::Kind::Number : Token::Kind::Name;
        token.text = pass(lengthOfWord(isNumber));
    } else {
        token.kind = Token::Kind::Mark;
        token.text = pass(1);
    }
    return token;
}

} // namespace driftlab

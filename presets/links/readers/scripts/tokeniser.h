#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace driftlab {

enum class ScriptLanguage : std::uint8_t { GdScript, CSharp, Lua, Jsonc };

struct Token {
    enum class Kind : std::uint8_t { End, Name, Number, String, Mark };

    /// Whether it is one of these names or marks.
    bool is(std::initializer_list<std::string_view> options) const;
    bool opens() const { return is({"(", "[", "{"}); }
    bool closes() const { return is({")", "]", "}"}); }

    Kind kind = Kind::End;
    std::string_view
        text; ///< a string's is without its quotes, a number's has any sign, and a mark is one character
    int line = 1;
    int indent = -1; ///< the blanks before it, if it starts its line
};

/// Cuts a script into tokens, and passes over its comments. It knows only enough of each language to find
/// literals. It throws a Refusal for a string, comment or bracket that is not closed, and past the limits.
class Tokeniser {
public:
    Tokeniser(std::string_view text, ScriptLanguage language);

    ScriptLanguage language() const { return m_language; }
    const Token& peek() const { return m_next; }
    bool isAtEnd() const { return m_next.kind == Token::Kind::End; }

    /// How many brackets are open before the next token.
    std::size_t depth() const { return m_depth; }

    Token take();

    /// False, and takes nothing, if the next is not one of these.
    bool take(std::initializer_list<std::string_view> options);

    /// Takes the next token, and if that opens a bracket or one of Lua's blocks, all up to its end.
    void skip();

private:
    Token scan();
    bool passComment();
    void passDirective();
    bool scanString(Token& token);
    bool passInterpolatedString();
    void passHole();
    std::size_t lengthOfWord(bool isNumber) const;
    std::size_t longBracketAt(std::size_t offset) const;
    std::string_view passUpTo(std::string_view end, std::size_t start, bool hasEscapes);
    std::string_view pass(std::size_t length);

    std::string_view m_rest;
    ScriptLanguage m_language;
    int m_line = 1;
    int m_indent = 0; ///< -1 once the line has had a token
    std::size_t m_depth = 0;
    std::size_t m_count = 0;
    std::size_t m_holes = 0;               ///< open in interpolated strings
    std::vector<std::size_t> m_depthsAtIf; ///< at each open `#if` of C#
    Token m_next;
};

} // namespace driftlab

#include "links/readers/scripts/script_values.h"

#include <QCoreApplication>

#include <span>

namespace driftlab {
namespace {

/// A declaration in a script, and what it is nested in.
GamePlace declared(const std::string& scope, std::string_view name, int line)
{
    const std::string path = dotted(scope, std::string(name));
    GamePlace place{
        .address = addressPart(path), .name = std::string(name), .owner = scope, .path = path, .line = line};
    checkRoomFor(place);
    return place;
}

/// Adds the value that comes next. Returns its fields if it is one number or a vector.
std::span<GameField> addDeclaration(GameReading& reading, Tokeniser& tokens, const GamePlace& place,
                                    std::string_view text)
{
    const bool isAVector = startsAVector(tokens.peek());
    const ValueNode value = isAVector ? readVector(tokens) : readScriptValue(tokens);
    const std::size_t before = reading.fields.size();
    addScriptValue(reading, value, place, text);
    const std::span<GameField> added = std::span(reading.fields).subspan(before);
    for (GameField& part : added)
        part.wholeness = isAVector ? Wholeness::Unknown : part.wholeness;
    return isAVector || value.kind == ValueNode::Kind::Scalar ? added : std::span<GameField>();
}

class GdScriptWalk {
public:
    explicit GdScriptWalk(std::string_view text) : m_text(text), m_tokens(text, ScriptLanguage::GdScript) {}

    GameReading run()
    {
        while (!m_tokens.isAtEnd()) {
            const Token first = m_tokens.peek();
            while (!m_blocks.empty() && m_blocks.back().indent >= first.indent)
                m_blocks.pop_back();
            if (m_blocks.empty() || !m_blocks.back().scope.empty())
                readStatement(first.indent);
            if (m_tokens.peek().text.data() == first.text.data())
                m_tokens.skip();
            while (goesOn())
                m_tokens.skip();
        }
        return std::move(m_reading);
    }

private:
    /// A statement, and all that is indented under it.
    struct Block {
        int indent = 0;
        std::string scope; ///< empty unless it is a class
    };

    bool goesOn() const { return !m_tokens.isAtEnd() && m_tokens.peek().indent < 0; }

    void readStatement(int indent)
    {
        const std::string scope = m_blocks.empty() ? std::string() : m_blocks.back().scope;
        if (m_blocks.size() == deepestGameFile)
            refuseNesting(m_tokens.peek().line);
        m_blocks.push_back({indent});
        if (m_tokens.take({"class"})) {
            m_blocks.back().scope = dotted(scope, std::string(m_tokens.take().text.substr(0, 200)));
            return;
        }
        do { // past annotations, and words such as export and static
            if (m_tokens.take({"var", "const"}))
                readVariable(scope);
            else if (m_tokens.peek().is({"func"}))
                return;
            else
                m_tokens.skip();
        } while (goesOn());
    }

    void readVariable(const std::string& scope)
    {
        const Token name = m_tokens.take();
        std::string_view type;
        if (m_tokens.take({":"}))
            for (type = m_tokens.peek().text; goesOn() && !m_tokens.peek().is({"="});)
                m_tokens.skip();
        if (!m_tokens.take({"="}))
            return;
        for (GameField& field :
             addDeclaration(m_reading, m_tokens, declared(scope, name.text, name.line), m_text))
            if (type == "int" || type == "float")
                field.wholeness = type == "int" ? Wholeness::IsInteger : Wholeness::Unknown;
    }

    std::string_view m_text;
    Tokeniser m_tokens;
    std::vector<Block> m_blocks;
    GameReading m_reading;
};

class CSharpWalk {
public:
    explicit CSharpWalk(std::string_view text) : m_text(text), m_tokens(text, ScriptLanguage::CSharp) {}

    GameReading run()
    {
        while (!m_tokens.isAtEnd())
            readMember({});
        return std::move(m_reading);
    }

private:
    /// Up to a semicolon, or to the end of a block that no initial value follows.
    void readMember(const std::string& scope)
    {
        Token type;
        Token name;
        bool hasValue = false;
        while (!m_tokens.isAtEnd() && !m_tokens.take({";"})) {
            const Token next = m_tokens.peek();
            if (next.is({"}"}) && m_tokens.depth() > 0)
                return;
            if (!hasValue && next.is({"class", "struct", "record", "namespace"})) {
                readBody(scope);
                return;
            }
            if (m_tokens.take({"="})) {
                hasValue = true;
                m_tokens.take({">"});
                readInitialValue(scope, type, name);
                continue;
            }
            m_tokens.skip();
            if (next.is({"{"}) && !m_tokens.peek().is({"="}))
                return;
            if (next.kind == Token::Kind::Name && !hasValue)
                type = name;
            if (!next.is({"{"}))
                name = next;
        }
    }

    void readBody(const std::string& outer)
    {
        const bool isNamespace = m_tokens.take().is({"namespace"});
        m_tokens.take({"class", "struct"});
        const std::string scope =
            isNamespace ? outer : dotted(outer, std::string(m_tokens.peek().text.substr(0, 200)));
        while (!m_tokens.isAtEnd() && !m_tokens.peek().is({"{", ";", "}"}))
            m_tokens.skip();
        if (!m_tokens.take({"{"}))
            return;
        while (!m_tokens.take({"}"}) && !m_tokens.isAtEnd())
            readMember(scope);
    }

    void readInitialValue(const std::string& scope, const Token& type, const Token& name)
    {
        const bool isAVector = m_tokens.take({"new"});
        const bool isPlain =
            isAVector ? startsAVector(m_tokens.peek()) : m_tokens.peek().kind == Token::Kind::Number;
        if (name.kind != Token::Kind::Name || scope.empty() || !isPlain)
            return;
        GamePlace place = declared(scope, name.text, name.line);
        place.type = scope;
        place.path = place.name;
        const bool isFractional = type.is({"float", "double", "decimal", "Single", "Double"});
        for (GameField& field : addDeclaration(m_reading, m_tokens, place, m_text)) {
            if (field.wholeness == Wholeness::SeemsInteger)
                field.wholeness = isFractional ? Wholeness::Unknown : Wholeness::IsInteger;
            const bool hasSuffix = m_text.substr(field.offset + field.length, 1).find_first_of("fFdDmM") == 0;
            if (!hasSuffix && (isAVector || type.is({"float", "Single", "decimal"})))
                field.fractionSuffix = type.is({"decimal"}) ? 'm' : 'f';
        }
    }

    std::string_view m_text;
    Tokeniser m_tokens;
    GameReading m_reading;
};

/// A name to the left of Lua's `=`, such as `ship.speed`. Nothing for one with an index, such as `ships[1]`.
std::optional<GamePlace> readLuaVariable(Tokeniser& tokens)
{
    std::string scope;
    bool isIndexed = false;
    Token name = tokens.take();
    while (tokens.peek().is({".", "["})) {
        if (tokens.take({"."})) {
            scope = declared(scope, name.text, name.line).path;
            name = tokens.take();
        } else {
            isIndexed = true;
            tokens.skip();
        }
    }
    if (tokens.take({"<"}) && tokens.take({"const", "close"}))
        tokens.take({">"});
    return isIndexed ? std::nullopt : std::optional(declared(scope, name.text, name.line));
}

/// Several names take their values in order, as in `a, b = 1, 2`. It takes only the names if no `=` follows.
void readLuaAssignment(GameReading& reading, Tokeniser& tokens, std::string_view text)
{
    constexpr std::size_t mostVariables = 200; // Lua's own limit
    std::vector variables{readLuaVariable(tokens)};
    while (variables.size() < mostVariables && tokens.take({","}) && tokens.peek().kind == Token::Kind::Name)
        variables.push_back(readLuaVariable(tokens));
    if (!tokens.take({"="}))
        return;
    for (const std::optional<GamePlace>& variable : variables) {
        if (variable)
            addDeclaration(reading, tokens, *variable, text);
        else
            readScriptValue(tokens);
        if (&variable == &variables.back())
            return;
        while (!tokens.isAtEnd() && tokens.peek().indent < 0 && !tokens.peek().is({",", ";"}))
            tokens.skip(); // the rest of an expression
        if (!tokens.take({","}))
            return;
    }
}

} // namespace

GameReading readGdScript(std::string_view text)
{
    return GdScriptWalk(text).run();
}

GameReading readCSharp(std::string_view text)
{
    return CSharpWalk(text).run();
}

GameReading readLua(std::string_view text)
{
    GameReading reading;
    for (Tokeniser tokens(text, ScriptLanguage::Lua); !tokens.isAtEnd();) {
        if (tokens.take({"return"})) {
            if (tokens.peek().is({"{"}))
                addDeclaration(reading, tokens, {}, text);
            continue;
        }
        const Token next = tokens.peek();
        if (next.kind == Token::Kind::Name && !next.is({"function", "if", "do", "repeat", "for", "while"})) {
            readLuaAssignment(reading, tokens, text);
            continue;
        }
        while (next.is({"for", "while"}) && !tokens.isAtEnd() && !tokens.peek().is({"do"}))
            tokens.skip();
        tokens.skip();
    }
    return reading;
}

GameReading readJson(std::string_view text)
{
    Tokeniser tokens(text, ScriptLanguage::Jsonc);
    ValueNode root = readScriptValue(tokens);
    if (root.kind == ValueNode::Kind::Scalar || !tokens.isAtEnd())
        refuseLine(tokens.peek().line, QCoreApplication::translate(
                                           "TokenText", "JSON is one object or one list, and this is not."));
    unquoteNumbersIfUsual(root);
    return readingOfData(root, text);
}

std::size_t countJsonItems(std::string_view text, std::size_t most)
{
    std::array<std::size_t, deepestGameFile + 1> counts{}; // in each bracket that is open
    std::size_t greatest = 0;
    for (Tokeniser tokens(text, ScriptLanguage::Jsonc); !tokens.isAtEnd() && greatest <= most;) {
        const std::size_t depth = tokens.depth();
        const Token token = tokens.take();
        if (token.is({"{"}))
            greatest = std::max(greatest, ++counts[depth]);
        if (token.opens())
            counts[depth + 1] = 0;
    }
    return greatest;
}

} // namespace driftlab

#include "links/readers/scripts/script_values.h"

#include "formats/text/wording.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <span>

namespace driftlab {
namespace {

/// Whether the token makes an expression of the literal before it.
bool continuesExpression(const Token& token, ScriptLanguage language)
{
    if (language == ScriptLanguage::GdScript && token.indent >= 0 && token.kind == Token::Kind::Name)
        return false;
    return token.is({"+", "-", "*", "/", "%", "^", ".", "<", ">", "=", "!", "~", "&", "|", "?", "and", "or",
                     "as"}) ||
           (language == ScriptLanguage::GdScript && token.is({"if"})) ||
           (token.kind == Token::Kind::Number && token.text.starts_with('-'));
}

/// JSON often spells all but ASCII with escapes.
std::string unescaped(std::string_view text)
{
    if (text.find('\\') == std::string_view::npos)
        return std::string(text);
    const QJsonDocument list = QJsonDocument::fromJson("[\"" + QByteArrayView(text).toByteArray() + "\"]");
    return list.isArray() ? list.array().at(0).toString().toStdString() : std::string(text);
}

ValueNode scalarOf(const Token& token, const Tokeniser& tokens)
{
    const bool isCode = token.kind == Token::Kind::Name && !token.is({"NaN", "Infinity"});
    if (isCode || continuesExpression(tokens.peek(), tokens.language()))
        return {};
    return {.text = unescaped(token.text),
            .source = token.kind == Token::Kind::Number ? token.text : std::string_view(),
            .quoted = token.kind == Token::Kind::String ? token.text : std::string_view(),
            .line = token.line};
}

bool isLiteralOrName(const Token& token)
{
    return token.kind != Token::Kind::Mark && token.kind != Token::Kind::End && !token.is({"function"});
}

/// A value, or a key and its value.
ValueNode readEntry(Tokeniser& tokens)
{
    const bool isLua = tokens.language() == ScriptLanguage::Lua;
    std::string key;
    if (isLua && tokens.peek().is({"["})) {
        const ValueNode bracketed = readScriptValue(tokens);
        key = bracketed.children.empty() ? std::string() : bracketed.children.front().text;
        tokens.take({"="});
    } else if (isLiteralOrName(tokens.peek())) {
        const Token first = tokens.take();
        if (!tokens.take({"="}) && (isLua || !tokens.take({":"})))
            return scalarOf(first, tokens);
        key = unescaped(first.text);
    }
    ValueNode value = readScriptValue(tokens);
    value.key = key;
    return value;
}

ValueNode readContainer(Tokeniser& tokens)
{
    ValueNode container{.kind = ValueNode::Kind::List, .line = tokens.take().line};
    while (!tokens.peek().closes()) {
        container.children.push_back(readEntry(tokens));
        if (!container.children.back().key.empty())
            container.kind = ValueNode::Kind::Map;
        while (!tokens.peek().closes() && !tokens.take({",", ";"})) {
            if (tokens.language() == ScriptLanguage::Jsonc)
                refuseLine(tokens.peek().line, QCoreApplication::translate(
                                                   "TokenText", "a comma is missing, or this is not JSON."));
            tokens.skip();
        }
    }
    tokens.take();
    return container;
}

/// A list of tables, or a table of several that are alike.
bool holdsRecords(const ValueNode& node)
{
    const auto isMap = [](const ValueNode& child) {
        return child.kind == ValueNode::Kind::Map && !child.children.empty();
    };
    if (node.children.empty() || !std::ranges::all_of(node.children, isMap))
        return false;
    const auto isLikeTheFirst = [&first = node.children.front()](const ValueNode& child) {
        constexpr std::size_t mostCompared = 20;
        const auto keys = std::span(child.children).first(std::min(child.children.size(), mostCompared));
        const auto firstKeys =
            std::span(first.children).first(std::min(first.children.size(), 5 * mostCompared));
        const auto isShared = [&](const ValueNode& each) {
            return std::ranges::count(firstKeys, each.key, &ValueNode::key) > 0;
        };
        return child.member(first.children.front().key) != nullptr ||
               2 * std::ranges::count_if(keys, isShared) > std::ssize(keys) ||
               std::ranges::find_first_of(keys, parentKeys, {}, &ValueNode::key) != keys.end();
    };
    return node.kind == ValueNode::Kind::List ||
           (node.children.size() > 1 && std::ranges::all_of(node.children, isLikeTheFirst));
}

void addScalar(GameReading& reading, const ValueNode& value, GamePlace place, std::string_view text)
{
    place.line = value.line;
    const std::string_view literal =
        value.source.substr(0, value.source.find_last_not_of("fFdDmMlLuU") + 1); // C#'s suffixes
    std::optional<NumberLiteral> number = readNumberLiteral(literal, '.', true);
    if (!number) {
        if (reading.notes.isEmpty() && value.source.empty() &&
            std::ranges::count(itemKeys, place.name) == 0 && readNumberLiteral(value.text))
            reading.notes += QCoreApplication::translate(
                                 "TokenText", "line %1: %2 is in quotes, so it is text and cannot be linked.")
                                 .arg(QString::number(value.line), inQuotes(value.text));
        addText(reading, std::move(place), value.text);
        return;
    }
    if (literal == value.source)
        keepPoint(*number);
    addField(reading, std::move(place), text, literal, *number);
}

GamePlace placeOfChild(const ValueNode& child, std::size_t index, GamePlace place)
{
    if (child.key.empty()) {
        place.address += child.stepAt(index);
        return place;
    }
    place.address.append(place.address.empty() ? "" : "/").append(addressPart(child.key));
    if (place.record == 0)
        place.owner = place.path.empty() ? place.owner : place.path;
    place.name = child.key;
    place.path = dotted(place.path, child.key);
    return place;
}

} // namespace

ValueNode readScriptValue(Tokeniser& tokens)
{
    if (tokens.peek().is({"{", "["}))
        return readContainer(tokens);
    if (!isLiteralOrName(tokens.peek()))
        return {};
    const Token token = tokens.take();
    return scalarOf(token, tokens);
}

bool startsAVector(const Token& token)
{
    return token.is({"Vector2", "Vector3"});
}

ValueNode readVector(Tokeniser& tokens)
{
    constexpr std::string_view axes = "xyz";
    tokens.take();
    if (!tokens.peek().is({"("}))
        return {};
    ValueNode vector = readContainer(tokens);
    const auto isANumber = [](const ValueNode& part) { return part.key.empty() && !part.source.empty(); };
    if (vector.children.size() > axes.size() || !std::ranges::all_of(vector.children, isANumber) ||
        continuesExpression(tokens.peek(), tokens.language()) ||
        tokens.peek().is({"{"})) // C# may go on to set its parts
        return {};
    vector.kind = ValueNode::Kind::Map;
    for (std::size_t axis = 0; ValueNode& part : vector.children)
        part.key = axes[axis++];
    return vector;
}

void addScriptValue(GameReading& reading, const ValueNode& value, GamePlace place, std::string_view text)
{
    if (value.kind == ValueNode::Kind::Scalar) {
        addScalar(reading, value, std::move(place), text);
        return;
    }
    checkRoomFor(place);
    const bool isItem = place.address.ends_with(']');
    if (isItem || (value.kind == ValueNode::Kind::Map && !place.address.empty()))
        place.group = addGroup(
            reading, {.name = place.name, .parent = place.group, .record = place.record, .isItem = isItem});
    const bool startsRecords = place.record == 0 && holdsRecords(value);
    for (std::size_t index = 0; const ValueNode& child : value.children) {
        GamePlace inner = placeOfChild(child, index++, place);
        if (startsRecords) {
            const std::string id =
                child.key.empty() ? child.textOf(child.member("id") != nullptr ? "id" : "key") : child.key;
            inner.record = reading.records.size();
            inner.owner = labelOf(reading.records.emplace_back(
                GameRecord{id, child.textOf("name"), place.name, inner.address}));
            inner.path.clear();
        }
        if (child.source.empty() || std::ranges::count(itemKeys, child.key) == 0)
            addScriptValue(reading, child, std::move(inner), text);
        else // a number that names something
            addText(reading, std::move(inner), child.text);
    }
}

GameReading readingOfData(const ValueNode& root, std::string_view text)
{
    GameReading reading;
    addScriptValue(reading, root, {}, text);
    for (GameField& field : reading.fields)
        field.wholeness = Wholeness::Unknown;
    return reading;
}

} // namespace driftlab

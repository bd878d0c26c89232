#include "links/readers/scripts/script_values.h"

#include <span>
#include <utility>

// The readers of the two kinds of file that go line by line: INI, and indented text.
namespace driftlab {
namespace {

constexpr std::string_view lineBlanks = " \t\r";

std::string_view trimmedLine(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(lineBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(lineBlanks) + 1);
}

template <typename Visit>
void forEachLine(std::string_view text, Visit visit)
{
    std::size_t filled = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (const std::string_view content = trimmedLine(line);
            !content.empty() && !content.starts_with('#')) {
            checkFieldCount(++filled);
            visit(line, number);
        }
    }
}

/// INI has no types, so a number is one with or without quotes.
ValueNode iniValue(std::string_view key, std::string_view value, int line)
{
    const bool isQuoted = value.starts_with('"');
    value = isQuoted ? value.substr(1, value.find('"', 1) - 1)
                     : trimmedLine(value.substr(0, value.find_first_of(";#")));
    return {.key = std::string(key), .text = std::string(value), .source = value, .line = line};
}

/// Quotes or backticks hold a word with blanks in it. A number is one with or without them.
std::vector<ValueNode> wordsOfLine(std::string_view line, int number)
{
    constexpr std::size_t mostWords = 16;
    std::vector<ValueNode> words;
    for (line = trimmedLine(line); !line.empty() && !line.starts_with('#') && words.size() < mostWords;
         line = trimmedLine(line)) {
        const bool isQuoted = line.starts_with('"') || line.starts_with('`');
        const std::string_view word = isQuoted ? line.substr(1, line.find(line.front(), 1) - 1)
                                               : line.substr(0, line.find_first_of(lineBlanks));
        words.push_back({.text = std::string(word), .source = word, .line = number});
        line.remove_prefix(std::min(word.size() + (isQuoted ? 2 : 0), line.size()));
    }
    return words;
}

/// A line of indented text, with the values of those under it.
struct OpenLine {
    std::size_t indent = 0;
    std::vector<ValueNode> words;
    std::vector<ValueNode> members;
};

/// `ship "Bastion"` has the id Bastion. `ship "Bastion" "Heavy"` has the id Heavy, and Bastion as its base.
ValueNode definitionOf(OpenLine line)
{
    ValueNode node{.kind = ValueNode::Kind::Map, .key = line.words.front().text};
    for (const auto& [key, word] : {std::pair("id", line.words.size() > 2 ? 2U : 1U), std::pair("base", 1U)})
        if (line.words.size() > node.children.size() + 1)
            node.children.push_back(
                {.key = key, .text = line.words[word].text, .line = line.words[word].line});
    std::ranges::move(line.members, std::back_inserter(node.children));
    gatherRepeatedKeys(node);
    return node;
}

/// A word alone is its own value, so that it is there to be found. Several values are a list.
ValueNode memberOf(OpenLine line)
{
    const std::string key = line.words.front().text;
    ValueNode own{.text = key, .line = line.words.front().line};
    line.words.erase(line.words.begin());
    const bool hasValue = !line.words.empty();
    if (line.words.size() == 1)
        own = std::move(line.words.front());
    else if (hasValue)
        own = {.kind = ValueNode::Kind::List, .children = std::move(line.words)};
    own.key = key;
    if (line.members.empty())
        return own;
    if (hasValue)
        line.members.insert(line.members.begin(), std::move(own));
    ValueNode node{.kind = ValueNode::Kind::Map, .key = key, .children = std::move(line.members)};
    gatherRepeatedKeys(node);
    return node;
}

/// Makes a list of one of each member of that kind, so that a second line with its key changes no address.
void listLoneMembers(std::span<ValueNode> members, ValueNode::Kind kind)
{
    for (ValueNode& member : members) {
        if (member.kind == kind && !member.children.empty() &&
            (kind == ValueNode::Kind::Map ||
             std::ranges::count(member.children, ValueNode::Kind::Scalar, &ValueNode::kind) ==
                 std::ssize(member.children))) {
            ValueNode item = std::exchange(member, {.kind = ValueNode::Kind::List});
            member.key = std::exchange(item.key, {});
            member.children.push_back(std::move(item));
        }
    }
}

} // namespace

GameReading readIni(std::string_view text)
{
    ValueNode root{.kind = ValueNode::Kind::Map};
    ValueNode* section = &root;
    forEachLine(text, [&](std::string_view line, int number) {
        line = trimmedLine(line);
        const std::size_t equals = line.find('=');
        if (line.starts_with('[') && line.find(']') != std::string_view::npos && line.find(']') > 1)
            section = &root.children.emplace_back(ValueNode{
                .kind = ValueNode::Kind::Map, .key = std::string(line.substr(1, line.find(']') - 1))});
        else if (!line.starts_with(';') && equals != std::string_view::npos && equals > 0)
            section->children.push_back(
                iniValue(trimmedLine(line.substr(0, equals)), trimmedLine(line.substr(equals + 1)), number));
    });
    return readingOfData(root, text);
}

GameReading readIndented(std::string_view text)
{
    ValueNode root{.kind = ValueNode::Kind::Map};
    std::vector<OpenLine> open;
    const auto closeFrom = [&](std::size_t indent) {
        while (!open.empty() && open.back().indent >= indent) {
            OpenLine line = std::move(open.back());
            open.pop_back();
            if (!open.empty() || line.members.empty()) {
                (open.empty() ? root.children : open.back().members).push_back(memberOf(std::move(line)));
            } else {
                root.children.push_back(definitionOf(std::move(line)));
                listLoneMembers(root.children.back().children, ValueNode::Kind::List);
            }
        }
    };
    forEachLine(text, [&](std::string_view line, int number) {
        const std::size_t indent = line.find_first_not_of(lineBlanks);
        closeFrom(indent);
        if (open.size() == deepestGameFile)
            refuseNesting(number);
        open.push_back({indent, wordsOfLine(line, number)});
    });
    closeFrom(0);
    gatherRepeatedKeys(root);
    listLoneMembers(root.children, ValueNode::Kind::Map);
    return readingOfData(root, text);
}

} // namespace driftlab

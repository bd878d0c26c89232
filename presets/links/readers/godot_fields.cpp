#include "links/readers/game_field.h"

#include "links/readers/value_tree.h"

#include <QCoreApplication>

#include <map>

namespace driftlab {
namespace {

struct GodotText {
    Q_DECLARE_TR_FUNCTIONS(GodotText)
};

constexpr std::string_view blanks = " \t\r\n";

std::string_view withoutBlanks(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view withoutQuotes(std::string_view text)
{
    return text.size() >= 2 && text.front() == '"' && text.back() == '"' ? text.substr(1, text.size() - 2)
                                                                         : text;
}

/// Cuts the text at marks that stand outside every string and bracket.
class GodotScanner {
public:
    explicit GodotScanner(std::string_view text, int line = 1) : m_text(text), m_line(line) {}

    int line() const { return m_line; }

    /// Passes blanks and comments, and gives the character after them, or 0 at the end.
    char peek()
    {
        for (; m_at < m_text.size(); step()) {
            if (m_text[m_at] == ';')
                m_at = std::min(m_text.find('\n', m_at), m_text.size()) - 1;
            else if (blanks.find(m_text[m_at]) == std::string_view::npos)
                return m_text[m_at];
        }
        return 0;
    }

    /// False if that is not the very next character.
    bool take(char expected)
    {
        const bool found = m_at < m_text.size() && m_text[m_at] == expected;
        if (found)
            step();
        return found;
    }

    /// Up to one of the `marks` or the end, and leaves the mark.
    std::string_view upTo(std::string_view marks)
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

private:
    void step() { m_line += m_text[m_at++] == '\n' ? 1 : 0; }

    /// Stops on the closing quote.
    void passString()
    {
        const int startLine = m_line;
        for (step(); m_at < m_text.size() && m_text[m_at] != '"'; step())
            if (m_text[m_at] == '\\' && m_at + 1 < m_text.size())
                step();
        if (m_at == m_text.size())
            refuseLine(startLine, GodotText::tr("a string is never closed."));
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line;
};

/// A heading such as [node name="Sloop" parent="."].
struct GodotHeading {
    GodotHeading(std::string_view text, int line)
    {
        GodotScanner scanner(text, line);
        kind = scanner.upTo(blanks);
        while (scanner.peek() != 0) {
            const std::string_view key = scanner.upTo("=");
            scanner.take('=');
            scanner.peek();
            attributes[key] = scanner.upTo(blanks);
        }
    }

    std::string operator[](std::string_view key) const
    {
        return attributes.contains(key) ? std::string(withoutQuotes(attributes.at(key)).substr(0, 1000))
                                        : std::string();
    }

    std::string_view kind;
    std::map<std::string_view, std::string_view> attributes;
};

/// A node or a resource.
struct GodotSection {
    std::string path; ///< what its fields' addresses start with
    std::string owner;
    std::string type;
    std::string id; ///< of a sub-resource, which Godot changes as it pleases
};

GodotSection sectionOf(const GodotHeading& heading)
{
    if (heading.kind == "resource")
        return {"resource", "resource"};
    if (heading.kind == "sub_resource")
        return {std::string("SubResource(").append(heading["id"]).append(")"), heading["type"],
                heading["type"], heading["id"]};
    if (heading.kind != "node")
        return {};
    if (!heading.attributes.contains("parent")) // the root, which may be renamed freely
        return {".", heading["name"], heading["type"]};
    const std::string path =
        heading["parent"] == "." ? heading["name"] : heading["parent"].append("/").append(heading["name"]);
    return {path, path, heading["type"]};
}

/// The ids in each `call`, such as "SubResource(", that the value has.
std::vector<std::string> idsIn(std::string_view value, std::string_view call)
{
    std::vector<std::string> ids;
    for (std::size_t at = value.find(call); at != std::string_view::npos; at = value.find(call, at)) {
        const std::size_t start = at + call.size();
        at = value.find(')', start);
        ids.emplace_back(withoutQuotes(withoutBlanks(value.substr(start, at - start))));
    }
    return ids;
}

/// Collects the numbers, and names each sub-resource after the first property that holds it.
class GodotWalk {
public:
    explicit GodotWalk(std::string_view text) : m_text(text), m_scanner(text) {}

    GameReading run()
    {
        if (m_scanner.peek() != '[' || m_text.find("[gd_") == std::string_view::npos)
            throw Refusal(GodotText::tr(
                R"(it does not start with "[gd_scene" or "[gd_resource", as a Godot file in text form does.)"));
        while (const char next = m_scanner.peek())
            next == '[' ? readHeading() : readProperty();

        for (std::size_t index = 0; GameField& field : m_reading.fields) {
            const GodotSection& section = m_sections[m_sectionOfField[index++]];
            const std::string path = pathOf(section, 0);
            if (path != section.path)
                field.formerAddress = section.path + ':' + field.name;
            field.address = path + ':' + field.name;
            field.path = dotted(nestingOf(path), field.name);
        }
        return std::move(m_reading);
    }

private:
    void readHeading()
    {
        const int line = m_scanner.line();
        m_scanner.take('[');
        const GodotHeading heading(m_scanner.upTo("]"), line);
        if (!m_scanner.take(']'))
            refuseLine(line, GodotText::tr("a bracket is never closed."));
        m_sections.push_back(sectionOf(heading));
        const GodotSection& section = m_sections.back();
        if (heading.kind.starts_with("gd_")) {
            m_reading.godotFormat = QByteArray::fromStdString(heading["format"]).toInt();
            m_reading.groups.front() = {.type = heading["type"], .id = heading["uid"]};
        } else if (heading.kind == "ext_resource") {
            m_otherFiles[heading["id"]] = {heading["path"], heading["uid"]};
        } else if (!section.path.empty()) {
            addGroup(m_reading, {heading["name"], section.type, section.path});
        }
        addReferences("instance", heading["instance"], line);
    }

    /// Its address is that of its section.
    GamePlace placeOf(const std::string& name, int line) const
    {
        return {.address = m_sections.back().path.substr(0, 1000),
                .name = name.substr(0, 200),
                .group = m_reading.groups.size() - 1,
                .line = line};
    }

    void addReferences(const std::string& name, std::string_view value, int line)
    {
        if (value.starts_with("Array[")) // the type of its items may be a script, which is not one of them
            value.remove_prefix(std::min(value.find(']'), value.size()));
        for (const std::string& id : idsIn(value, "ExtResource("))
            addReference(m_reading, {placeOf(name, line), m_otherFiles[id].first, m_otherFiles[id].second});
        for (const std::string& id : idsIn(value, "SubResource("))
            addReference(m_reading,
                         {placeOf(name, line), {}, {}, std::string("SubResource(").append(id).append(")")});
    }

    void readProperty()
    {
        const int line = m_scanner.line();
        const std::string key(withoutQuotes(m_scanner.upTo("=\n")));
        if (!m_scanner.take('='))
            refuseLine(line, GodotText::tr(R"(expected "name = value". Is this a merge conflict?)"));
        const std::string_view value = m_scanner.upTo("\n;");

        constexpr std::size_t longestStep = 200;
        constexpr std::string_view holder = "SubResource(";
        for (int index = 0; const std::string& id : idsIn(value, holder))
            m_holders.try_emplace(id, m_sections.size() - 1,
                                  key.substr(0, longestStep) +
                                      (value.starts_with(holder) ? "" : '[' + std::to_string(index++) + ']'));

        const GodotSection& section = m_sections.back();
        if (section.path.empty())
            return;
        std::optional<NumberLiteral> number = readNumberLiteral(value);
        if (!number && value.find("Resource(") != std::string_view::npos && !value.starts_with('"'))
            addReferences(key, value, line);
        else if (!number)
            addText(m_reading, placeOf(key, line),
                    withoutQuotes(value.substr(value.starts_with('&') ? 1 : 0)));
        if (!number)
            return;
        keepPoint(*number);
        addField(m_reading,
                 {.address = key,
                  .name = key,
                  .owner = section.owner,
                  .type = section.type.substr(0, longestStep),
                  .group = m_reading.groups.size() - 1,
                  .line = line},
                 m_text, value, *number);
        m_sectionOfField.push_back(m_sections.size() - 1);
    }

    std::string pathOf(const GodotSection& section, std::size_t depth) const
    {
        const auto holder = m_holders.find(section.id);
        if (section.id.empty() || holder == m_holders.end() || depth == 4)
            return section.path.substr(0, 1000);
        return pathOf(m_sections[holder->second.first], depth + 1).append(":").append(holder->second.second);
    }

    /// A section's path without the root, and with dots.
    static std::string nestingOf(std::string path)
    {
        const std::size_t rootEnd = std::min(path.find(':'), path.size());
        if (const std::string root = path.substr(0, rootEnd); root == "." || root == "resource")
            path.erase(0, rootEnd + 1);
        std::ranges::replace_if(path, [](char mark) { return mark == ':' || mark == '/'; }, '.');
        return path;
    }

    std::string_view m_text;
    GodotScanner m_scanner;
    std::vector<GodotSection> m_sections{GodotSection{}};
    std::map<std::string, std::pair<std::size_t, std::string>>
        m_holders; ///< section and key, by sub-resource
    std::map<std::string, std::pair<std::string, std::string>> m_otherFiles; ///< path and uid, by id
    GameReading m_reading;
    std::vector<std::size_t> m_sectionOfField;
};

} // namespace

GameReading readGodot(std::string_view text)
{
    return GodotWalk(text).run();
}

} // namespace driftlab

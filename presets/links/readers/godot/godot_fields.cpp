#include "links/readers/game_field.h"

#include "links/readers/godot/godot_bundle.h"
#include "links/readers/stored_angles.h"
#include "links/readers/value_tree.h"

#include <map>

namespace driftlab {
namespace {

/// A heading such as [node name="Sloop" parent="."].
struct GodotHeading {
    GodotHeading(std::string_view text, int line)
    {
        GodotScanner scanner(text, line);
        kind = scanner.upTo(GodotScanner::blanks);
        while (scanner.peek() != 0) {
            const std::string_view key = scanner.upTo("=");
            scanner.take('=');
            scanner.peek();
            attributes[key] = scanner.upTo(GodotScanner::blanks);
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

bool holdsATransform(const GodotValue& value)
{
    return value.text.starts_with("Transform3D(") || value.text.starts_with("Transform(");
}

/// The parts of a vector, or of a transform's origin, each with the path by which Godot names it.
std::vector<std::pair<std::string, GodotValue>> axesOf(const GodotValue& value)
{
    constexpr std::size_t sizeOfABasis = 9;
    const bool isATransform = holdsATransform(value);
    if (!isATransform && !value.text.starts_with("Vector2(") && !value.text.starts_with("Vector3("))
        return {};
    const std::vector<GodotValue> items = value.items();
    std::vector<std::pair<std::string, GodotValue>> axes;
    for (std::size_t index = isATransform ? sizeOfABasis : 0; const char* axis : {"x", "y", "z"})
        if (index < items.size())
            axes.emplace_back(std::string(isATransform ? ":origin:" : ":") + axis, items[index++]);
    return axes;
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
    static constexpr std::size_t longestStep = 200;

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
        const GodotValue value{m_scanner.upTo("\n;"), line};
        if (key == "_bundled" && m_sections.back().type == "PackedScene")
            addEmbeddedScene(value);
        else
            addProperty(key, value);
    }

    /// Each of its nodes is a group within that of its sub-resource.
    void addEmbeddedScene(const GodotValue& bundle)
    {
        const GodotSection scene = m_sections.back();
        const std::size_t group = m_reading.groups.size() - 1;
        for (const BundledNode& node : bundledNodesOf(bundle)) {
            m_sections.push_back({scene.path + '/' + node.path, node.name, node.type});
            addGroup(m_reading, {node.name, node.type, node.path, group});
            addReferences("instance", node.instance.text, node.instance.line);
            for (const auto& [key, value] : node.properties)
                addProperty(key, value);
        }
    }

    void addProperty(const std::string& key, const GodotValue& value)
    {
        const std::string_view text = value.text;
        constexpr std::string_view holder = "SubResource(";
        for (int index = 0; const std::string& id : idsIn(text, holder))
            m_holders.try_emplace(id, m_sections.size() - 1,
                                  key.substr(0, longestStep) +
                                      (text.starts_with(holder) ? "" : '[' + std::to_string(index++) + ']'));
        if (m_sections.back().path.empty() || addNumber(key, value) != nullptr)
            return;
        if (text.find("Resource(") != std::string_view::npos && !text.starts_with('"'))
            addReferences(key, text, value.line);
        else
            addText(m_reading, placeOf(key, value.line),
                    withoutQuotes(text.substr(text.starts_with('&') ? 1 : 0)));
        for (const auto& [path, part] : axesOf(value)) {
            if (GameField* field = addNumber(key + path, part))
                field->wholeness = Wholeness::Unknown; // it is a float, with a point only where it needs one
            else
                addText(m_reading, placeOf(key + path, part.line), part.text);
        }
        if (holdsATransform(value) && !value.isShared)
            addAngleOf(key, value);
    }

    void addAngleOf(const std::string& key, const GodotValue& transform)
    {
        GamePlace place = placeOf(key, transform.line);
        place.address.append(":").append(place.name);
        place.owner = m_sections.back().owner;
        std::vector<std::string_view> numbers;
        std::ranges::transform(transform.items(), std::back_inserter(numbers), &GodotValue::text);
        addBasisAngle(m_reading, std::move(place), m_text, numbers);
    }

    /// Null if it is no number, or is shared, so that a push to it would change another property.
    GameField* addNumber(const std::string& key, const GodotValue& value)
    {
        std::optional<NumberLiteral> number = readNumberLiteral(value.text);
        if (!number || value.isShared)
            return nullptr;
        keepPoint(*number);
        m_sectionOfField.push_back(m_sections.size() - 1);
        return &addField(m_reading,
                         {.address = key,
                          .name = key,
                          .owner = m_sections.back().owner,
                          .type = m_sections.back().type.substr(0, longestStep),
                          .group = m_reading.groups.size() - 1,
                          .line = value.line},
                         m_text, value.text, *number);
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

#include "links/readers/game_field.h"

#include "links/readers/data/yaml_tree.h"
#include "links/readers/stored_angles.h"

#include <QCoreApplication>

#include <array>
#include <map>

namespace driftlab {
namespace {

struct UnityText {
    Q_DECLARE_TR_FUNCTIONS(UnityText)
};

/// Numbers that are the editor's own book-keeping.
constexpr auto housekeepingKeys = std::to_array<std::string_view>(
    {"m_ObjectHideFlags", "m_EditorHideFlags", "serializedVersion", "m_Enabled", "m_IsActive", "m_Layer",
     "m_Name", "m_StaticEditorFlags", "m_NavMeshLayer", "m_RootOrder", "m_SortingLayerID", "rid"});

/// One object of the file: a component, a game object or a prefab instance.
struct UnityObject {
    std::string id;
    ValueNode node; ///< its key is its class
};

std::optional<UnityObject> parseObject(std::string_view header, std::string_view body, int firstLine)
{
    std::vector<ValueNode> documents = parseYaml(body, firstLine, YamlAliases::Refused);
    ValueNode root = documents.empty() ? ValueNode() : std::move(documents.front());
    if (root.children.empty())
        return std::nullopt;
    const std::string_view id = header.substr(std::min(header.find('&'), header.size()));
    return UnityObject{std::string(id.substr(0, id.find_first_of(" \r\n"))),
                       std::move(root.children.front())};
}

/// The 114 of "--- !u!114 &1".
int classNumberIn(std::string_view header)
{
    const std::string_view rest = header.substr(header.rfind('!') + 1);
    return QByteArrayView(rest.substr(0, rest.find(' '))).toInt();
}

/// Each is parsed alone and without its header, whose tag and word "stripped" are not YAML that the library
/// takes.
template <typename Visit>
void forEachObject(std::string_view text, const UnityFilter& isWanted, Visit visit)
{
    int line = 1;
    for (std::size_t start = text.starts_with("--- ") ? 0 : text.find("\n--- "), counted = 0;
         start != std::string_view::npos;) {
        const std::size_t bodyStart = std::min(text.find('\n', start + 1), text.size() - 1) + 1;
        const std::size_t next = text.find("\n--- ", bodyStart - 1);
        line += static_cast<int>(std::count(text.begin() + counted, text.begin() + bodyStart, '\n'));
        counted = bodyStart;
        const std::string_view body =
            text.substr(bodyStart, next == std::string_view::npos ? next : next + 1 - bodyStart);
        const std::string_view header = text.substr(start, bodyStart - start);
        if (!isWanted || isWanted(classNumberIn(header), body))
            if (const auto object = parseObject(header, body, line))
                visit(*object);
        start = next;
    }
}

/// Unity writes a list of integers as one run of eight hexadecimal digits for each.
bool couldBeIntegerList(std::string_view text)
{
    return text.size() % 8 == 0 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Its own, or for a prefab instance the one that it overrides.
std::string nameOf(const ValueNode& object)
{
    const ValueNode* modification = object.member("m_Modification");
    if (const ValueNode* overrides =
            modification == nullptr ? nullptr : modification->member("m_Modifications"))
        for (const ValueNode& item : overrides->children)
            if (item.textOf("propertyPath") == "m_Name")
                return item.textOf("value");
    return object.textOf("m_Name");
}

class UnityWalk {
public:
    explicit UnityWalk(std::string_view text) : m_text(text) {}

    void visit(const UnityObject& object)
    {
        const std::string name = nameOf(object.node);
        if (object.node.key == "GameObject")
            m_gameObjects[object.id] = name;
        const std::size_t first = m_reading.fields.size();
        const std::string type = object.node.key.substr(0, 200);
        const std::size_t group =
            addGroup(m_reading, {name.substr(0, 200), type, object.id.substr(object.id.empty() ? 0 : 1)});
        walkMembers(object.node, {.address = addressPart(object.node.key) + addressPart(object.id),
                                  .owner = name.empty() ? object.node.key : name,
                                  .type = type,
                                  .group = group});
        m_components.push_back({first, m_reading.fields.size(),
                                std::string("&").append(object.node.textOf("m_GameObject", "fileID"))});
    }

    /// A component may come before its game object, so its fields get that one's name last.
    GameReading finish()
    {
        for (const Component& component : m_components)
            if (const auto named = m_gameObjects.find(component.gameObject); named != m_gameObjects.end())
                for (std::size_t field = component.first; field < component.last; ++field)
                    m_reading.fields[field].owner.insert(0, named->second.substr(0, 200) + ": ");
        addQuaternionAngles(m_reading);
        return std::move(m_reading);
    }

private:
    struct Component {
        std::size_t first;
        std::size_t last;
        std::string gameObject;
    };

    void takeScalar(const ValueNode& node, GamePlace place)
    {
        const std::optional<NumberLiteral> number = readNumberLiteral(node.source);
        if (couldBeIntegerList(node.source) && (!number || !number->isInteger)) {
            addText(m_reading, std::move(place), node.source);
            return;
        }
        if (!number)
            return;
        // A float that is whole is written with no point, so that says nothing.
        addField(m_reading, std::move(place), m_text, node.source, *number).wholeness =
            couldBeIntegerList(node.source) ? Wholeness::MayBeAList : Wholeness::Unknown;
    }

    void walk(const ValueNode& node, GamePlace place)
    {
        if (node.kind == ValueNode::Kind::Scalar) {
            place.line = node.line;
            takeScalar(node, std::move(place));
        } else if (const ValueNode* target = node.member("fileID")) {
            place.line = target->line;
            addReference(m_reading, {std::move(place), {}, node.textOf("guid"), target->text});
        } else {
            if (node.kind == ValueNode::Kind::Map && node.member("propertyPath") == nullptr)
                place.group = addGroup(m_reading, {.name = place.name.substr(0, 200),
                                                   .parent = place.group,
                                                   .isItem = place.address.ends_with(']')});
            walkMembers(node, place);
        }
    }

    void walkMembers(const ValueNode& node, const GamePlace& place)
    {
        for (std::size_t index = 0; const ValueNode& child : node.children) {
            if (isHousekeeping(child.key))
                continue;
            GamePlace inner = place;
            if (!child.textOf("propertyPath").empty() && child.member("value") != nullptr) {
                walkOverride(child, std::move(inner));
            } else if (node.kind == ValueNode::Kind::List) {
                inner.address += child.stepAt(index);
                walk(child, std::move(inner));
            } else if (std::ranges::count(itemKeys, child.key) == 0) {
                inner.address.append("/").append(addressPart(child.key));
                inner.name = child.key;
                inner.path = dotted(place.path, child.key);
                walk(child, std::move(inner));
            }
            ++index;
        }
    }

    /// A prefab instance's change to one property of its source. Its group has the id of what it changes.
    void walkOverride(const ValueNode& item, GamePlace place)
    {
        const std::string property = item.textOf("propertyPath");
        if (isHousekeeping(property))
            return;
        const std::string target = item.textOf("target", "fileID");
        place.address.append("[").append(addressPart(target)).append("]/").append(addressPart(property));
        place.name = place.path = property;
        place.group =
            addGroup(m_reading,
                     {.name = property.substr(0, 200), .id = target, .parent = place.group, .isItem = true});
        const ValueNode* value = item.member("value");
        const ValueNode* reference = item.member("objectReference");
        walk(reference != nullptr && value->text.empty() ? *reference : *value, std::move(place));
    }

    static bool isHousekeeping(const std::string& key)
    {
        return std::ranges::count(housekeepingKeys, key) > 0;
    }

    std::string_view m_text;
    GameReading m_reading;
    std::map<std::string, std::string> m_gameObjects; ///< names by id
    std::vector<Component> m_components;
};

} // namespace

GameReading readUnity(std::string_view text)
{
    return readUnityObjects(text, {});
}

GameReading readUnityObjects(std::string_view text, const UnityFilter& isWanted)
{
    if (!text.starts_with("--- ") && text.find("\n--- ") == std::string_view::npos)
        throw Refusal(UnityText::tr(
            R"(it has no Unity object in it, each of which starts with a line such as "--- !u!114 &1".)"));
    UnityWalk walk(text);
    forEachObject(text, isWanted, [&walk](const UnityObject& object) { walk.visit(object); });
    return walk.finish();
}

} // namespace driftlab

#include "import/folder/game_node.h"

#include "import/folder/scripts/game_script.h"

#include <deque>
#include <set>

namespace driftlab {
namespace {

bool isPunctuation(char character)
{
    const auto code = static_cast<unsigned char>(character);
    return code < 0x80 && std::isalnum(code) == 0;
}

} // namespace

NodePose NodePose::operator*(const NodePose& inner) const
{
    const Vec2 along(std::cos(angle), std::sin(angle));
    const auto turned = [&](Vec2 vector) {
        return scale * (vector.x * along + vector.y * Vec2(-along.y, along.x));
    };
    NodePose pose{position + turned(inner.position),
                  angle + inner.angle,
                  scale * inner.scale,
                  fields,
                  turns,
                  inner.isAMiddle};
    pose.turns.insert(pose.turns.end(), inner.turns.begin(), inner.turns.end());
    for (const auto& [file, field, direction] : inner.fields)
        pose.fields.push_back({file, field, turned(direction)});
    return pose;
}

void NodePose::addField(const GameValue* value, Vec2 direction)
{
    if (value != nullptr && value->field != nullptr)
        fields.push_back({value->file, value->field, direction});
}

void NodePose::addTurn(const FolderFile* file, const GameField* field, double degreesPerUnit)
{
    if (field != nullptr)
        turns.push_back({field->name, file, field->line, field->value, field, degreesPerUnit});
}

const GameValue* GameNode::value(std::string_view wanted) const
{
    const auto found = std::ranges::find(values, wanted, &GameValue::name);
    return found == values.end() ? nullptr : &*found;
}

const GameNode* GameNode::child(std::string_view wanted) const
{
    const auto found = std::ranges::find(children, wanted, &GameNode::name);
    return found == children.end() ? nullptr : &*found;
}

double GameNode::numberOf(std::string_view wanted, double otherwise) const
{
    const GameValue* found = value(wanted);
    return found == nullptr ? otherwise : found->number.value_or(otherwise);
}

void GameNode::setValues(std::span<const GameValue> given)
{
    std::set<std::string_view> names;
    for (const GameValue& each : given)
        names.insert(each.name);
    std::erase_if(values, [&names](const GameValue& old) { return names.contains(old.name); });
    values.insert(values.end(), given.begin(), given.end());
}

std::size_t GameNode::size() const
{
    std::size_t count = 1 + values.size();
    for (const GameNode& each : children)
        count += each.size();
    return count;
}

void GameNode::forEachNode(const std::function<void(const GameNode&)>& visit) const
{
    for (std::deque<const GameNode*> waiting{this}; !waiting.empty(); waiting.pop_front()) {
        visit(*waiting.front());
        for (const GameNode& each : waiting.front()->children)
            waiting.push_back(&each);
    }
}

std::vector<GameNode> nodesOf(const FolderFile& file)
{
    const GameReading& reading = *file.reading;
    std::vector<GameNode> nodes;
    nodes.reserve(reading.groups.size());
    for (const GameGroup& group : reading.groups)
        nodes.push_back({std::string(declaredName(group.name)), group.type, group.id, group.isItem});
    const auto add = [&](const GamePlace& place) -> GameValue& {
        return nodes[place.group].values.emplace_back(GameValue{declaredName(place.name), &file, place.line});
    };
    for (const GameField& field : reading.fields) {
        GameValue& value = add(field);
        value.number = field.value;
        value.field = &field;
    }
    for (const GameText& text : reading.texts)
        add(text).text = text.text;
    for (const GameReference& reference : reading.references)
        add(reference).reference = &reference;
    return nodes;
}

std::vector<GameNode> nestedNodesOf(const FolderFile& file,
                                    const std::function<bool(const GameGroup&)>& standsAlone)
{
    std::vector<GameNode> nodes = nodesOf(file);
    for (std::size_t place = nodes.size(); place-- > 0;) {
        std::ranges::reverse(nodes[place].children); // which came last first
        if (const GameGroup& group = file.reading->groups[place]; place > 0 && !standsAlone(group))
            nodes[group.parent].children.push_back(std::move(nodes[place]));
    }
    return nodes;
}

std::string_view declaredName(std::string_view name)
{
    return name.starts_with('<') ? name.substr(1, name.find('>') - 1) : name;
}

bool isSameName(std::string_view a, std::string_view b)
{
    for (;; a.remove_prefix(1), b.remove_prefix(1)) {
        for (std::string_view* name : {&a, &b})
            while (!name->empty() && isPunctuation(name->front()))
                name->remove_prefix(1);
        if (a.empty() || b.empty())
            return a.empty() && b.empty();
        if (std::tolower(static_cast<unsigned char>(a.front())) !=
            std::tolower(static_cast<unsigned char>(b.front())))
            return false;
    }
}

std::string_view labelOf(const GameNode& node)
{
    return node.script != nullptr ? node.script->name() : node.name;
}

} // namespace driftlab

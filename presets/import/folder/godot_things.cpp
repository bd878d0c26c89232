#include "import/folder/game.h"

#include "import/folder/scripts/code_pattern.h"
#include "import/folder/vector_speeds.h"
#include "links/godot/godot_project.h"
#include "links/readers/stored_angles.h"
#include "math/angles.h"

#include <glm/common.hpp>

namespace driftlab {
namespace {

/// Those of a text such as "Vector2(50, 0)".
std::vector<double> numbersIn(const GameValue* value)
{
    constexpr qsizetype mostNumbers = 2000;
    std::vector<double> numbers;
    if (value != nullptr)
        for (const QByteArray& part : QByteArrayView(value->text.substr(value->text.find('(') + 1))
                                          .toByteArray()
                                          .replace(')', "")
                                          .split(',')
                                          .mid(0, mostNumbers))
            numbers.push_back(part.trimmed().toDouble());
    return numbers;
}

/// Godot's y points down. A 3D node is seen from above, with its nose, which is -z, up.
NodePose godotPoseOf(const GameNode& node)
{
    constexpr std::size_t sizeOfATransform = 12;
    const std::vector<double> matrix = numbersIn(node.value("transform"));
    const bool isFlat = matrix.size() != sizeOfATransform;
    const char* across = isFlat ? "position:x" : "transform:origin:x";
    const char* down = isFlat ? "position:y" : "transform:origin:z";
    NodePose pose{{node.numberOf(across), -node.numberOf(down)},
                  isFlat ? -node.numberOf("rotation") : std::atan2(matrix[2], matrix[0]),
                  isFlat ? std::abs(node.numberOf("scale:x", 1))
                         : std::hypot(matrix[0], matrix[3], matrix[6])};
    pose.addField(node.value(across), {1, 0});
    pose.addField(node.value(down), {0, -1});
    if (const GameValue* rotation = node.value("rotation"); isFlat && rotation != nullptr)
        pose.addTurn(rotation->file, rotation->field, -1 / radiansPerDegree);
    if (const GameValue* origin = node.value(across);
        !isFlat && origin != nullptr && origin->field != nullptr) {
        const std::string& address = origin->field->address;
        const GameField* angle =
            storedAngleAt(address.substr(0, address.rfind(":origin")), *origin->file->reading);
        pose.addTurn(origin->file, angle, 1);
        pose.angle = angle != nullptr ? angle->value * radiansPerDegree : pose.angle;
    }
    return pose;
}

/// A circle's own radius, or else that of a circle as wide as the shape is on average.
std::optional<GameValue> godotRadiusOf(const GameNode& node)
{
    constexpr std::string_view name = "collider radius";
    const GameNode* shape = node.child("shape");
    if (const GameValue* radius = shape == nullptr ? nullptr : shape->value("radius"))
        return GameValue{name, radius->file, radius->line, radius->number, radius->field};
    if (const GameValue* size =
            shape == nullptr ? nullptr : shape->value(shape->value("size") != nullptr ? "size" : "extents")) {
        const Vec2 sides = {shape->numberOf(std::string(size->name) + ":x"),
                            shape->numberOf(std::string(size->name) + ":y")};
        return GameValue{name, size->file, size->line, (sides.x + sides.y) / (size->name == "size" ? 4 : 2)};
    }
    const GameValue* polygon = node.type.starts_with("Collision") ? node.value("polygon") : nullptr;
    const std::vector<double> corners = numbersIn(polygon);
    if (polygon == nullptr || corners.size() < 2)
        return std::nullopt;
    Vec2 low(corners[0], corners[1]);
    Vec2 high = low;
    for (std::size_t index = 0; index + 1 < corners.size(); index += 2) {
        low = glm::min(low, Vec2(corners[index], corners[index + 1]));
        high = glm::max(high, Vec2(corners[index], corners[index + 1]));
    }
    return GameValue{name, polygon->file, polygon->line, (high.x - low.x + high.y - low.y) / 4};
}

/// A ray's node is as long as the vector that it is cast to.
std::optional<GameValue> godotRayLengthOf(const GameNode& node)
{
    constexpr std::string_view name = "beam length";
    for (const std::string vector : {"target_position", "cast_to"}) {
        std::optional<GameValue> length;
        for (const char* axis : {":x", ":y", ":z"}) {
            const GameValue* part = node.value(vector + axis);
            const double number = part == nullptr ? 0 : part->number.value_or(0);
            if (number != 0 && length)
                length =
                    GameValue{name, part->file, part->line, std::hypot(length->number.value_or(0), number)};
            else if (number != 0)
                length =
                    GameValue{name, part->file, part->line, number, part->field, number < 0 ? -1.0 : 1.0};
        }
        if (length)
            return length;
    }
    return std::nullopt;
}

/// Gives a script that fires a ray the length of the one that it is on or above, unless it sets that itself.
void addRayLength(GameNode& node)
{
    const auto isARay = [](const GameNode& each) { return each.type.starts_with("RayCast"); };
    const auto child = std::ranges::find_if(node.children, isARay);
    if (node.script->rayFire() == RayFire::Never || (!isARay(node) && child == node.children.end()) ||
        std::ranges::count(node.values, "beam range", &GameValue::usedAs) > 0)
        return;
    if (std::optional<GameValue> length = godotRayLengthOf(isARay(node) ? node : *child)) {
        length->isDefault = true;
        node.values.push_back(*length);
    }
}

/// A scene leaves out a timer's time while that is 1 s. That counts if the script above sets no timer.
void addTimerDefaults(GameNode& node, const FolderFile& file)
{
    static const QRegularExpression sets = codePattern(R"(wait_?time|\. start \( [^)])");
    for (GameNode& child : node.children)
        if (child.type == "Timer" && child.script == nullptr && child.value("wait_time") == nullptr &&
            !node.script->code().contains(sets))
            child.values.push_back({.name = "wait_time", .file = &file, .number = 1, .isDefault = true});
}

/// An object that a script makes at the start, as a gun of a plain class, counts as a child would. Its own
/// objects do not, since they could make it in turn.
void addHeldObjects(GameNode& node)
{
    constexpr const char* type = "RefCounted";
    const std::size_t mostChildren = node.children.size() + 16;
    for (const auto& [field, script] : node.script->helpers())
        if (node.type != type && !field.empty() && node.children.size() < mostChildren &&
            node.child(field) == nullptr)
            node.children.push_back({.name = field, .type = type, .script = script});
}

/// A number that several properties of an embedded scene share is read as a text, since it cannot be linked.
GameNode withSharedNumbers(GameNode section)
{
    for (GameValue& value : section.values)
        if (const std::optional<NumberLiteral> number = readNumberLiteral(value.text))
            value.number = number->value;
    return section;
}

class GodotBuilder {
public:
    GodotBuilder(const FolderFile& file, Game& game) : m_file(&file), m_game(&game) {}

    GameThing run()
    {
        const std::vector<GameGroup>& groups = m_file->reading->groups;
        GameThing thing;
        std::map<std::string, GameThing> embedded; // by the id of its sub-resource
        for (std::size_t place = 0; GameNode& section : nodesOf(*m_file)) {
            const std::size_t holder = groups[place++].parent;
            takeSubResources(section);
            if (holder != 0)
                addSection(withSharedNumbers(std::move(section)), embedded[groups[holder].id]);
            else if (section.id.starts_with("SubResource("))
                m_subResources[section.id] = std::move(section);
            else
                addSection(std::move(section), thing);
        }
        for (auto& [id, scene] : embedded) {
            finish(scene.root, 1);
            m_game->embed(std::move(scene), *m_file, id);
        }
        finish(thing.root, 1);
        return thing;
    }

private:
    void addSection(GameNode section, GameThing& thing)
    {
        if (section.id == "resource" || section.id == ".") {
            thing.isScene = section.id == ".";
            section.type = thing.isScene ? section.type : m_file->reading->groups.front().type;
            apply(std::move(section), thing.root);
        } else if (GameNode* node =
                       thing.isScene && !section.id.empty() ? nodeAt(section.id, thing.root) : nullptr) {
            apply(std::move(section), *node);
        }
    }

    /// Each becomes a child with the name of the property that holds it.
    void takeSubResources(GameNode& section)
    {
        for (const GameValue& value : section.values) {
            const auto held = value.reference == nullptr ? m_subResources.end()
                                                         : m_subResources.find(value.reference->target);
            if (held != m_subResources.end() && m_game->hasRoomFor(held->second, *m_file) &&
                depthOf(held->second) < deepestGameFile)
                section.children.emplace_back(held->second).name = value.name;
        }
    }

    static std::size_t depthOf(const GameNode& node)
    {
        std::size_t depth = 0;
        for (const GameNode& child : node.children)
            depth = std::max(depth, depthOf(child));
        return depth + 1;
    }

    /// It adds the nodes of the path that are not there yet. Null if the path is too long.
    static GameNode* nodeAt(const std::string& path, GameNode& root)
    {
        const QByteArrayList steps = QByteArray::fromStdString(path).split('/');
        if (std::cmp_greater(steps.size(), deepestGameFile))
            return nullptr;
        GameNode* node = &root;
        for (const QByteArray& step : steps) {
            const std::string name = step.toStdString();
            const auto found =
                std::ranges::find(node->children.rbegin(), node->children.rend(), name, &GameNode::name);
            node = found != node->children.rend() ? &*found : &node->children.emplace_back(GameNode{name});
        }
        return node;
    }

    /// A section makes its node, or changes one that an instance has brought.
    void apply(GameNode section, GameNode& node)
    {
        if (const GameValue* instance = section.value("instance");
            instance != nullptr && instance->reference != nullptr) {
            if (std::optional<GameNode> copy = m_game->instanceOf(*instance))
                node = std::move(*copy);
            if (m_game->fileOf(*instance) == nullptr && section.id == "." &&
                instance->reference->file.ends_with(".tscn"))
                m_game->noteProblem(*m_file, missingParentText(*instance, instance->reference->file));
            if (node.source != nullptr)
                std::erase_if(section.values,
                              [](const GameValue& value) { return value.name == "instance"; });
        }
        node.name = section.name;
        node.type = section.type.empty() ? node.type : section.type;
        node.setValues(section.values);
        for (const GameValue& value : section.values)
            std::erase_if(node.children, [&value](const GameNode& old) {
                return old.name == value.name && old.id.starts_with("SubResource(");
            });
        std::ranges::move(section.children, std::back_inserter(node.children));
    }

    void finish(GameNode& node, double outerScale) const
    {
        std::erase_if(node.values, std::mem_fn(&GameValue::isDefault));
        if (const GameValue* script = node.value("script"))
            node.script = m_game->scriptOf(*script);
        if (node.script != nullptr) {
            node.script->addDefaultsTo(node);
            addHeldObjects(node);
        }
        node.pose = godotPoseOf(node);
        if (node.type.starts_with("RigidBody"))
            addBodyDefaults(node);
        if (std::optional<GameValue> radius = godotRadiusOf(node)) {
            radius->factor = outerScale * node.pose.scale;
            radius->isDefault = true;
            node.values.push_back(*radius);
        }
        addVectorSpeeds(node);
        for (GameNode& child : node.children)
            finish(child, outerScale * node.pose.scale);
        if (node.script != nullptr) {
            addRayLength(node);
            addTimerDefaults(node, *m_file);
        }
    }

    /// A body with no damp of its own has its project's. Godot 3 says so with a damp of -1.
    void addBodyDefaults(GameNode& body) const
    {
        if (body.value("mass") == nullptr)
            body.values.push_back({.name = "mass", .file = m_file, .number = 1, .isDefault = true});
        if (body.numberOf("linear_damp", -1) >= 0)
            return;
        GameValue damp{.name = "linear_damp", .file = m_file, .number = godotsDefaultDamp, .isDefault = true};
        const FolderFile* project = m_game->folder().projectOf(*m_file);
        if (body.numberOf("linear_damp_mode") != 0) {
            damp.number = 0;
        } else if (project != nullptr && project->reading != nullptr) {
            const GameFields& settings = project->reading->fields;
            const auto set = std::ranges::find(
                settings, body.type.ends_with("2D") ? "2d/default_linear_damp" : "3d/default_linear_damp",
                &GameField::name);
            if (set != settings.end())
                damp = {.name = damp.name,
                        .file = project,
                        .line = set->line,
                        .number = set->value,
                        .field = &*set,
                        .isDefault = true};
        }
        body.setValues({&damp, 1});
    }

    const FolderFile* m_file;
    Game* m_game;
    std::map<std::string, GameNode> m_subResources;
};

} // namespace

GameThing buildGodotThing(const FolderFile& file, Game& game)
{
    return GodotBuilder(file, game).run();
}

} // namespace driftlab

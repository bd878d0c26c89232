#include "import/folder/game.h"

#include "import/folder/vector_speeds.h"
#include "links/readers/stored_angles.h"
#include "model/limits.h"

#include <QtEndian>

// A game object is a node whose children are its components, and then the game objects under it.
namespace driftlab {
namespace {

/// The engine's own components have dozens of properties, which each instance would copy. These are of use.
void dropUnusedProperties(GameNode& component)
{
    constexpr auto used = std::to_array<std::string_view>(
        {"m_Mass", "m_Drag", "m_LinearDrag", "m_LinearDamping", "m_Radius", "m_Size", "m_Points", "m_Sprite",
         "m_LocalPosition", "m_LocalRotation", "m_LocalScale", "orthographic", "orthographic size"});
    const auto isUnused = [&used](const auto& property) {
        return std::ranges::count(used, property.name) == 0;
    };
    std::erase_if(component.values, isUnused);
    std::erase_if(component.children, isUnused);
}

std::string targetOf(const GameNode& node, std::string_view name)
{
    const GameValue* value = node.value(name);
    return value != nullptr && value->reference != nullptr ? value->reference->target : std::string();
}

/// The id that an object of a prefab has in a file that holds an instance of that.
std::string idWithin(const std::string& instance, const std::string& id)
{
    const qint64 mixed = QByteArrayView(instance).toLongLong() ^ QByteArrayView(id).toLongLong();
    return std::to_string(mixed & std::numeric_limits<qint64>::max());
}

template <typename Visit>
void changeEachNode(GameNode& node, Visit visit)
{
    visit(node);
    for (GameNode& child : node.children)
        changeEachNode(child, visit);
}

/// The item of that name and number, which is added if the list is shorter. Null past any real list.
template <typename Item>
Item* itemAt(std::vector<Item>& items, const Item& blank, qsizetype index)
{
    constexpr qsizetype longestList = 1000;
    if (index < 0 || index > longestList)
        return nullptr;
    for (Item& item : items)
        if (item.name == blank.name && index-- == 0)
            return &item;
    items.insert(items.end(), static_cast<std::size_t>(index) + 1, blank);
    return &items.back();
}

template <typename Item>
void cutList(std::vector<Item>& items, std::string_view name, double size)
{
    std::erase_if(items, [&](const Item& item) { return item.name == name && size-- <= 0; });
}

/// `value` is named by a path such as `guns.Array.data[1].damage` or `guns.Array.size`.
void applyOverride(GameNode& component, GameValue value, std::string_view path)
{
    constexpr std::string_view item = ".Array.data[";
    GameNode* node = &component;
    for (std::size_t depth = 0; node != nullptr && depth < deepestGameFile; ++depth) {
        const std::string_view step = path.substr(0, path.find('.'));
        const std::string_view name = declaredName(step);
        path.remove_prefix(step.size());
        if (path == ".Array.size") {
            cutList(node->values, name, value.number.value_or(0));
            cutList(node->children, name, value.number.value_or(0));
            return;
        }
        const bool isItem = path.starts_with(item);
        const qsizetype index =
            isItem ? QByteArrayView(path.substr(item.size(), path.find(']') - item.size())).toInt() : 0;
        path.remove_prefix(isItem ? std::min(path.find(']'), path.size() - 1) + 1 : 0);
        if (path.empty()) {
            value.name = name;
            if (GameValue* old = itemAt(node->values, GameValue{name, value.file}, index))
                *old = value;
            return;
        }
        node = itemAt(node->children, GameNode{.name = std::string(name), .isItem = isItem}, index);
        path.remove_prefix(1);
    }
}

/// Unity writes a list of enums as eight hexadecimal digits for each, with the lowest byte first.
void unpackWeaponEnums(GameNode& component)
{
    constexpr std::size_t digits = 8;
    for (const GameValue& value : std::exchange(component.values, {})) {
        std::string_view run =
            value.field != nullptr && value.field->wholeness == Wholeness::MayBeAList
                ? value.file->content->text().substr(value.field->offset, value.field->length)
                : value.text;
        if (run.empty() || component.script->weaponEnumOf(value.name).empty()) {
            component.values.push_back(value);
            continue;
        }
        for (run = run.substr(0, digits * limits::mounts); run.size() >= digits; run.remove_prefix(digits))
            component.values.push_back({value.name, value.file, value.line,
                                        qbswap(QByteArrayView(run.substr(0, digits)).toUInt(nullptr, 16))});
    }
}

double partOf(const GameNode& node, std::string_view vector, std::string_view part, double otherwise = 0)
{
    const GameNode* found = node.child(vector);
    return found == nullptr ? otherwise : found->numberOf(part, otherwise);
}

/// An instance may override only some numbers of a rotation, and then no one place holds it.
void addUnityTurn(NodePose& pose, const GameNode& rotation, bool isFlat)
{
    const GameValue* sine = rotation.value(isFlat ? "z" : "y");
    const auto standsWithIt = [sine](const GameValue& part) {
        const auto holderOf = [](const GameField* field) {
            return std::string_view(field->address).substr(0, field->address.size() - 1);
        };
        return part.field != nullptr && part.file == sine->file &&
               holderOf(part.field) == holderOf(sine->field);
    };
    if (sine != nullptr && sine->field != nullptr && std::ranges::all_of(rotation.values, standsWithIt))
        pose.addTurn(sine->file, storedAngleAt(sine->field->address, *sine->file->reading), isFlat ? 1 : -1);
}

/// A 3D object is seen from above, with its nose, which is z, up.
NodePose unityPoseOf(const GameNode& transform, bool isFlat)
{
    const double sine =
        isFlat ? partOf(transform, "m_LocalRotation", "z") : -partOf(transform, "m_LocalRotation", "y");
    NodePose pose{
        {partOf(transform, "m_LocalPosition", "x"), partOf(transform, "m_LocalPosition", isFlat ? "y" : "z")},
        2 * std::atan2(sine, partOf(transform, "m_LocalRotation", "w", 1)),
        std::abs(partOf(transform, "m_LocalScale", "x", 1))};
    if (const GameNode* position = transform.child("m_LocalPosition")) {
        pose.addField(position->value("x"), {1, 0});
        pose.addField(position->value(isFlat ? "y" : "z"), {0, 1});
    }
    if (const GameNode* rotation = transform.child("m_LocalRotation"))
        addUnityTurn(pose, *rotation, isFlat);
    return pose;
}

/// A circle's own radius, or else that of a circle as wide as the shape is on average.
std::optional<GameValue> unityRadiusOf(const GameNode& collider, bool isFlat)
{
    constexpr std::string_view name = "collider radius";
    if (const GameValue* radius = collider.value("m_Radius"))
        return GameValue{name, radius->file, radius->line, radius->number, radius->field};
    const GameNode* size = collider.child("m_Size");
    if (const GameValue* width = size == nullptr ? nullptr : size->value("x"))
        return GameValue{name, width->file, width->line,
                         (size->numberOf("x") + size->numberOf(isFlat ? "y" : "z")) / 4};
    const GameNode* points = collider.child("m_Points");
    if (points == nullptr || points->children.empty() || points->children.front().values.empty())
        return std::nullopt;
    double sides = 0;
    for (const std::string_view axis : {"x", "y"}) {
        const auto along = [axis](const GameNode& point) { return point.numberOf(axis); };
        const auto [low, high] = std::ranges::minmax_element(points->children, {}, along);
        sides += along(*high) - along(*low);
    }
    const GameValue& first = points->children.front().values.front();
    return GameValue{name, first.file, first.line, sides / 4};
}

std::string_view fullNameOf(const GameValue& value)
{
    if (value.field != nullptr)
        return value.field->name;
    return value.reference != nullptr ? std::string_view(value.reference->name) : value.name;
}

/// What stands for an instance of a file that cannot be read, such as a model. Only its place is known.
GameNode unreadInstance(const GameValue& source, const GameNode* changes)
{
    GameNode transform{.name = "Transform", .type = "Transform"};
    for (const GameNode& change : changes == nullptr ? std::span<const GameNode>() : changes->children)
        if (transform.id.empty() && !change.values.empty() &&
            fullNameOf(change.values.front()).starts_with("m_LocalPosition"))
            transform.id = change.id;
    return {.type = "GameObject", .values = {source}, .children = {transform}};
}

/// A prefab keeps its `speed` after the script has renamed that `_speed`, and Unity no longer loads it.
void dropFormerSpellings(GameNode& node)
{
    const auto isMentioned =
        [&node](const GameValue& value) { // in a text too, as FormerlySerializedAs has it
            const QString name = QString::fromUtf8(QByteArrayView(value.name));
            const QString code = node.script->code();
            return code.contains(u' ' + name + u' ') || code.contains(u'"' + name + u'"');
        };
    std::set<std::string_view> former;
    for (const GameValue& declared : node.values)
        if (declared.isDefault && declared.field != nullptr)
            for (const GameValue& saved : node.values)
                if (!saved.isDefault && saved.number && isSameName(saved.name, declared.name) &&
                    !isMentioned(saved))
                    former.insert(saved.name);
    std::erase_if(node.values, [&former](const GameValue& value) { return former.contains(value.name); });
}

class UnityBuilder {
public:
    UnityBuilder(const FolderFile& file, Game& game) : m_file(&file), m_game(&game) {}

    GameThing run()
    {
        std::vector<GameNode> nodes =
            nestedNodesOf(*m_file, [](const GameGroup& group) { return group.parent == 0; });
        GameThing thing;
        for (std::size_t place = 1; place < nodes.size(); ++place)
            if (m_file->reading->groups[place].parent == 0)
                sort(std::move(nodes[place]), thing.root);
        thing.isScene = !m_objects.empty();
        if (thing.isScene) {
            std::vector<GameNode> roots = takeObjectsUnder("0", 0);
            const bool isPrefab = roots.size() == 1 && !m_file->path.endsWith(QLatin1String(".unity"));
            thing.root = isPrefab ? std::move(roots.front()) : GameNode{.children = std::move(roots)};
        }
        bool isFlat = true;
        thing.root.forEachNode([&isFlat](const GameNode& node) {
            isFlat = isFlat && node.type != "Rigidbody" && !node.type.ends_with("Collider");
        });
        finish(thing.root, 1, isFlat);
        return thing;
    }

private:
    /// Files it under what it belongs to. What belongs to nothing is an asset's.
    void sort(GameNode object, GameNode& asset)
    {
        const std::string instance = targetOf(object, "m_PrefabInstance");
        const std::string owner = targetOf(object, "m_GameObject");
        if (const GameValue* source = object.value("m_SourcePrefab")) {
            addInstance(object, *source);
        } else if (!instance.empty() && instance != "0") { // it only stands for an object of that instance
            m_standsFor.emplace(idWithin(instance, targetOf(object, "m_CorrespondingSourceObject")),
                                object.id);
            m_partsOf.emplace(instance, object.id);
        } else if (object.type == "GameObject") {
            m_objects[object.id] = {object.name, object.type, object.id};
        } else if (!owner.empty() && owner != "0") {
            if (object.type == "Transform")
                m_under.emplace(targetOf(object, "m_Father"), owner);
            object.name = object.type;
            if (object.type != "MonoBehaviour")
                dropUnusedProperties(object);
            m_components.emplace(owner, std::move(object));
        } else if (object.type == "MonoBehaviour" && asset.type.empty()) {
            asset = std::move(object);
        }
    }

    void addInstance(const GameNode& object, const GameValue& source)
    {
        const GameNode* changes = object.child("m_Modification");
        std::optional<GameNode> copy = m_game->instanceOf(source);
        GameNode instance = copy ? std::move(*copy) : unreadInstance(source, changes);
        if (changes == nullptr)
            return;
        std::map<std::string, GameNode*> byId;
        changeEachNode(instance, [&byId](GameNode& each) { byId.emplace(each.id, &each); });
        for (const GameNode& change : changes->children) {
            if (const auto target = byId.find(change.id); !change.id.empty() && target != byId.end() &&
                                                          !change.values.empty() &&
                                                          target->second->type != "GameObject")
                applyOverride(*target->second, change.values.front(), fullNameOf(change.values.front()));
        }
        std::set<std::string> removed;
        for (const GameValue& value : changes->values)
            if (value.name.starts_with("m_Removed") && value.reference != nullptr)
                removed.insert(value.reference->target);
        changeEachNode(instance, [&](GameNode& node) {
            std::erase_if(node.children,
                          [&removed](const GameNode& child) { return removed.contains(child.id); });
            node.id = node.id.empty() ? node.id : idWithin(object.id, node.id);
        });
        instance.name = object.name.empty() ? instance.name : object.name;
        instance.id = copy ? instance.id : object.id;
        m_objects[object.id] = std::move(instance);
        m_under.emplace(targetOf(*changes, "m_TransformParent"), object.id);
    }

    std::vector<GameNode> takeObjectsUnder(const std::string& transform, std::size_t depth)
    {
        std::vector<GameNode> objects;
        for (auto [entry, end] = m_under.equal_range(transform); entry != end && depth < deepestGameFile;
             ++entry) {
            if (auto object = m_objects.extract(entry->second)) {
                assemble(object.mapped(), depth + 1);
                objects.push_back(std::move(object.mapped()));
            }
        }
        return objects;
    }

    /// Gives the object, and those that an instance has brought under it, what this file adds to them.
    void assemble(GameNode& object, std::size_t depth)
    {
        for (GameNode& child : object.children)
            if (child.type == "GameObject")
                assemble(child, depth + 1);
        std::vector<std::string> ids{localIdOf(object)};
        // An instance that cannot be read takes all that is added to any part of it.
        for (auto [entry, end] = m_partsOf.equal_range(object.id); entry != end; ++entry)
            ids.push_back(entry->second);
        for (const std::string& id : ids)
            for (auto [entry, end] = m_components.equal_range(id); entry != end;
                 entry = m_components.erase(entry))
                object.children.push_back(std::move(entry->second));
        if (const GameNode* transform = object.child("Transform"))
            ids.push_back(localIdOf(*transform));
        for (const std::string& id : ids)
            std::ranges::move(takeObjectsUnder(id, depth), std::back_inserter(object.children));
    }

    std::string localIdOf(const GameNode& node) const
    {
        return m_standsFor.contains(node.id) ? m_standsFor.at(node.id) : node.id;
    }

    void finish(GameNode& node, double outerScale, bool isFlat) const
    {
        std::erase_if(node.values, std::mem_fn(&GameValue::isDefault));
        if (const GameValue* script = node.value("m_Script"))
            node.script = m_game->scriptOf(*script);
        if (node.script != nullptr) {
            // A prefab keeps a field's old value until it is next saved.
            std::erase_if(node.values, [&node](const GameValue& value) {
                return node.script->isUnserialised(value.name);
            });
            unpackWeaponEnums(node);
            node.script->addDefaultsTo(node);
            dropFormerSpellings(node);
        }
        addVectorSpeeds(node);
        if (const GameNode* transform = node.child("Transform"))
            node.pose = unityPoseOf(*transform, isFlat);
        if (std::optional<GameValue> radius = node.type.find("Collider") == std::string::npos
                                                  ? std::nullopt
                                                  : unityRadiusOf(node, isFlat)) {
            radius->factor = outerScale;
            radius->isDefault = true;
            node.values.push_back(*radius);
        }
        for (GameNode& child : node.children)
            finish(child, outerScale * node.pose.scale, isFlat);
    }

    const FolderFile* m_file;
    Game* m_game;
    std::map<std::string, GameNode> m_objects;         ///< game objects and instances, by id
    std::multimap<std::string, GameNode> m_components; ///< by the id of their game object
    std::multimap<std::string, std::string> m_under; ///< ids of objects, by that of their parent's transform
    std::map<std::string, std::string> m_standsFor;  ///< this file's own ids for objects of its instances
    std::multimap<std::string, std::string> m_partsOf; ///< those same ids, by that of their instance
};

} // namespace

GameThing buildUnityThing(const FolderFile& file, Game& game)
{
    return UnityBuilder(file, game).run();
}

} // namespace driftlab

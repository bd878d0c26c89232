#include "import/folder/game.h"

#include "formats/text/wording.h"
#include "links/field_names.h"
#include "links/readers/value_tree.h"

namespace driftlab {
namespace {

/// Keys by which a loadout in a file of its own names the ship that it is for.
constexpr auto hullKeys = std::to_array<std::string_view>({"hullId", "hull", "shipId", "ship", "chassis"});
constexpr auto idKeys = std::to_array<std::string_view>({"id", "variantId", "skinHullId", "defName", "key"});
constexpr auto nameKeys = std::to_array<std::string_view>({"name", "displayName", "label"});

bool isOneOf(std::string_view name, std::span<const std::string_view> keys)
{
    return std::ranges::any_of(keys, [name](std::string_view key) { return isSameName(key, name); });
}

/// Of the first key that it has.
std::string textUnder(const GameNode& node, std::span<const std::string_view> keys)
{
    for (const std::string_view key : keys)
        for (const GameValue& value : node.values)
            if (!value.text.empty() && isSameName(value.name, key))
                return std::string(value.text);
    return {};
}

bool isOwnAlone(const GameValue& value)
{
    return isOneOf(value.name, idKeys) || isOneOf(value.name, nameKeys) || isSameName(value.name, "abstract");
}

/// Whether it has a number that might be a ship's or a weapon's. Much else in a game has parents too.
bool holdsKnownNumbers(const GameNode& node)
{
    const auto isKnown = [](const GameValue& value) {
        return value.number && meaningOf(wordsWithoutUnit(value.name)).parameter != nullptr;
    };
    return std::ranges::any_of(node.values, isKnown) || std::ranges::any_of(node.children, holdsKnownNumbers);
}

class DataBuilder {
public:
    DataBuilder(std::deque<GameThing>& things, Game& game) : m_things(&things), m_game(&game) {}

    void add(const FolderFile& file)
    {
        const GameReading& reading = *file.reading;
        const auto startsRecord = [&reading](const GameGroup& group) {
            return group.record != reading.groups[group.parent].record;
        };
        const GameFileKind kind = file.content->kind();
        const GameThing* whole =
            kind == GameFileKind::GdScript || kind == GameFileKind::Sheet ? nullptr : addWhole(file);
        std::vector<GameNode> nodes = nestedNodesOf(file, startsRecord);
        for (std::size_t place = 1; place < nodes.size(); ++place) {
            const GameGroup& group = reading.groups[place];
            const GameRecord& record = reading.records[group.record];
            const std::string id = record.id.empty() ? textUnder(nodes[place], idKeys) : record.id;
            const std::string name = record.name.empty() ? textUnder(nodes[place], nameKeys) : record.name;
            if (startsRecord(group) && !(id + name).empty())
                addThing({id.empty() ? name : id, name, record.list, &file, std::move(nodes[place]), nullptr,
                          whole});
        }
    }

    void finish(const JobContext& job)
    {
        for (GameThing& thing : *m_things)
            joinToItsRow(thing);
        for (GameThing& thing : *m_things) {
            job.throwIfCancelled();
            if (thing.file != nullptr)
                inherit(thing, 0);
        }
    }

private:
    GameThing& addThing(GameThing given)
    {
        GameThing& thing = m_things->emplace_back(std::move(given));
        thing.name = thing.name.empty() ? thing.id : thing.name;
        thing.list = thing.list.empty() ? QFileInfo(thing.file->path).fileName().toStdString() : thing.list;
        thing.isData = true;
        thing.root.isItem = false;
        thing.isAbstract =
            lowerCase(textUnder(thing.root, std::array<std::string_view, 1>{"abstract"})) == "true";
        for (const QString& name : std::set{foldedName(thing.id), foldedName(thing.name)})
            m_byName.emplace(name, &thing);
        return thing;
    }

    /// Null for a file that is only a list of things. One that is wrapped in a single key, as XML is in its
    /// root, is what is under that.
    const GameThing* addWhole(const FolderFile& file)
    {
        const std::vector<GameGroup>& groups = file.reading->groups;
        const auto isOutsideRecords = [](const GameField& field) { return field.record == 0; };
        const auto isOwnText = [](const GameText& text) { return text.record == 0; };
        if (groups.size() > 1 && std::ranges::none_of(file.reading->fields, isOutsideRecords) &&
            std::ranges::none_of(file.reading->texts, isOwnText))
            return nullptr;
        GameNode root =
            std::move(nestedNodesOf(file, [](const GameGroup& /*group*/) { return false; }).front());
        if (root.values.empty() && root.children.size() == 1)
            root = GameNode(std::move(root.children.front()));
        const std::string name = textUnder(root, nameKeys);
        const bool isKeyed = !root.name.empty() && file.content->kind() != GameFileKind::Xml;
        std::string id = textUnder(root, idKeys);
        if (id.empty())
            id = isKeyed ? root.name : file.stem();
        return &addThing({id, name, root.name, &file, root});
    }

    /// A file of its own with the id of a sheet's row holds more about that row, such as its slots. It then
    /// has no file, and is no thing any more.
    void joinToItsRow(GameThing& thing)
    {
        if (thing.file->content->isSheet() || thing.whole != nullptr)
            return;
        const std::string hull = textUnder(thing.root, hullKeys);
        const std::string id = textUnder(thing.root, idKeys).empty() && !hull.empty() ? hull : thing.id;
        const QString folder = QFileInfo(thing.file->path).path();
        bool isJoined = false;
        for (auto [entry, end] = m_byName.equal_range(foldedName(id)); entry != end; ++entry) {
            GameThing& row = *entry->second;
            if (row.file != nullptr && row.file->content->isSheet() && row.id == id &&
                QFileInfo(row.file->path).path() == folder) {
                takeFrom(thing.root, row.root);
                isJoined = true;
            }
        }
        if (isJoined)
            thing.file = nullptr;
    }

    /// Of several with that name, the one in the same list.
    GameThing* parentNamed(std::string_view name, const GameThing& child) const
    {
        GameThing* best = nullptr;
        for (auto [entry, end] = m_byName.equal_range(foldedName(name)); entry != end; ++entry)
            if (GameThing* each = entry->second;
                each->file != nullptr && each != &child &&
                (best == nullptr || (best->list != child.list && each->list == child.list)))
                best = each;
        return best;
    }

    /// The first parent counts before the second.
    void inherit(GameThing& thing, std::size_t depth)
    {
        if (!m_begun.insert(&thing).second)
            return;
        for (const GameValue& value : std::vector(thing.root.values)) {
            const bool isLoadout = isOneOf(value.name, hullKeys) && value.text != thing.id;
            const std::string name = value.number ? numberText(*value.number) : std::string(value.text);
            if (!isOneOf(value.name, parentKeys) && (!isLoadout || value.number))
                continue;
            GameThing* parent = parentNamed(name, thing);
            if (parent == nullptr && !isLoadout && !value.number && holdsKnownNumbers(thing.root))
                m_game->noteProblem(*thing.file, missingParentText(value, name));
            if (parent == nullptr)
                continue;
            if (depth < deepestGameFile)
                inherit(*parent, depth + 1);
            if (!m_done.contains(parent)) {
                m_game->noteRing(*thing.file, value.line);
            } else if (m_game->hasRoomFor(parent->root, *thing.file)) {
                takeFrom(parent->root, thing.root);
                if (thing.parent == nullptr)
                    std::tie(thing.parent, thing.isLoadout) = std::pair(parent, isLoadout);
            }
        }
        m_done.insert(&thing);
    }

    /// A table whose keys are things, such as {"laser": 2}. Like a list, it is inherited only as a whole.
    bool countsThings(const GameNode& table) const
    {
        return std::ranges::any_of(table.values, [this](const GameValue& value) {
            const auto named = m_byName.find(foldedName(value.name));
            return named != m_byName.end() &&
                   (named->second->id == value.name || named->second->name == value.name);
        });
    }

    /// Gives the child what it lacks.
    void takeFrom(const GameNode& parent, GameNode& child) const
    {
        std::set<std::string> own;
        for (const GameValue& value : child.values)
            own.emplace(value.name);
        for (const GameNode& table : child.children)
            own.insert(table.name);
        for (const GameValue& value : parent.values)
            if (!own.contains(std::string(value.name)) && !isOwnAlone(value))
                child.values.push_back(value);
        for (const GameNode& table : parent.children) {
            if (!own.contains(table.name))
                child.children.push_back(table);
            else if (const auto same = std::ranges::find(child.children, table.name, &GameNode::name);
                     !table.isItem && same != child.children.end() && !countsThings(*same))
                takeFrom(table, *same);
        }
    }

    std::deque<GameThing>* m_things;
    Game* m_game;
    std::multimap<QString, GameThing*> m_byName;
    std::set<const GameThing*> m_begun;
    std::set<const GameThing*> m_done; ///< that have what they inherit
};

} // namespace

void buildDataThings(std::deque<GameThing>& things, Game& game, const JobContext& job)
{
    constexpr std::array notData{GameFileKind::Unity, GameFileKind::Godot, GameFileKind::CSharp};
    DataBuilder builder(things, game);
    for (const auto& [path, file] : game.folder().files()) {
        job.throwIfCancelled();
        if (file.reading != nullptr && std::ranges::count(notData, file.content->kind()) == 0 &&
            !path.endsWith(QLatin1String(".godot")))
            builder.add(file);
    }
    builder.finish(job);
}

} // namespace driftlab

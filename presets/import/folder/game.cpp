#include "import/folder/game.h"

#include "formats/text/wording.h"

namespace driftlab {
namespace {

struct GameThingText {
    Q_DECLARE_TR_FUNCTIONS(GameThingText)
};

bool isOfKind(const FolderFile& file, GameFileKind one, GameFileKind other)
{
    return file.reading != nullptr && (file.content->kind() == one || file.content->kind() == other);
}

bool isOfAnEngine(const FolderFile& file)
{
    return isOfKind(file, GameFileKind::Unity, GameFileKind::Godot);
}

} // namespace

QString missingParentText(const GameValue& reference, std::string_view name)
{
    return GameThingText::tr("line %1: it inherits from %2, which is not in the folder.")
        .arg(QString::number(reference.line), inQuotes(name));
}

QString foldedName(std::string_view name)
{
    return QString::fromUtf8(QByteArrayView(name)).toCaseFolded();
}

Game::Game(GameFolder folder, const JobContext& job) : m_folder(std::move(folder))
{
    addScripts(job);
    for (const auto& [path, file] : m_folder.files()) {
        job.throwIfCancelled();
        if (!file.problem.isEmpty())
            noteProblem(file, file.problem);
        else if (isOfAnEngine(file))
            m_things.push_back(build(file));
    }
    buildDataThings(m_dataThings, *this, job);
    for (GameThing& thing : m_dataThings) {
        if (thing.file == nullptr)
            continue;
        m_things.push_back(&thing);
        for (const QString& name : std::set{foldedName(thing.id), foldedName(thing.name)})
            m_byName.emplace(name, &thing);
    }
}

void Game::addScripts(const JobContext& job)
{
    GameScript::Classes classes;
    for (const auto& [path, file] : m_folder.files()) {
        job.throwIfCancelled();
        if (isOfKind(file, GameFileKind::GdScript, GameFileKind::CSharp)) {
            const GameScript& script = m_scripts.try_emplace(&file, file).first->second;
            classes.emplace(script.name(), &script);
        }
    }
    GameScript::Spawns spawns;
    for (const auto& [path, file] : m_folder.files()) {
        const auto script = m_scripts.find(&file);
        if (script == m_scripts.end())
            continue;
        const std::string& name = script->second.baseName();
        const GameScript* base =
            classes.contains(name) ? classes.at(name) : scriptOf({.file = &file, .text = name});
        // A script may well be called after the engine's class that it extends.
        if (base != &script->second && !script->second.setBase(base))
            noteRing(file, 1);
        spawns.merge(script->second.spawns());
    }
    classes.merge(autoloads());
    for (auto& [file, script] : m_scripts) {
        job.throwIfCancelled();
        script.adopt(spawns);
        script.borrowFrom(classes);
        script.findHelpers(classes, [this](const GameValue& load) { return scriptOf(load); });
    }
}

/// A Godot project lists them as `Rules="*res://rules.gd"`.
GameScript::Classes Game::autoloads() const
{
    GameScript::Classes found;
    for (const auto& [path, file] : m_folder.files())
        if (file.reading != nullptr && path.endsWith(QLatin1String("project.godot")))
            for (const GameText& text : file.reading->texts)
                if (text.text.starts_with('*'))
                    if (const GameScript* script =
                            scriptOf({.file = &file, .text = std::string_view(text.text).substr(1)}))
                        found.emplace(text.name, script);
    return found;
}

const GameThing* Game::build(const FolderFile& file)
{
    if (const auto built = m_engineThings.find(&file); built != m_engineThings.end())
        return &built->second;
    if (m_underWay.size() == deepestGameFile || !m_underWay.insert(&file).second)
        return nullptr;
    GameThing thing = file.content->kind() == GameFileKind::Unity ? buildUnityThing(file, *this)
                                                                  : buildGodotThing(file, *this);
    m_underWay.erase(&file);
    thing.id = thing.name = file.stem();
    thing.list = QFileInfo(file.path).fileName().toStdString();
    thing.file = &file;
    thing.parent = thing.root.source;
    return &(m_engineThings[&file] = std::move(thing));
}

std::optional<GameNode> Game::instanceOf(const GameValue& value)
{
    const FolderFile* file = fileOf(value);
    if (file == nullptr || !isOfAnEngine(*file))
        return std::nullopt;
    const GameThing* thing = build(*file);
    if (thing == nullptr)
        noteRing(*value.file, value.line);
    if (thing == nullptr || !hasRoomFor(thing->root, *value.file))
        return std::nullopt;
    GameNode instance = thing->root;
    instance.source = thing;
    return instance;
}

void Game::embed(GameThing scene, const FolderFile& file, const std::string& id)
{
    scene.id = scene.name = scene.root.name;
    scene.file = &file;
    scene.parent = scene.root.source;
    m_embeddedScenes[{&file, id}] = std::move(scene);
}

bool Game::hasRoomFor(const GameNode& copy, const FolderFile& file)
{
    constexpr std::size_t mostCopied = 2'000'000;
    if (m_copied > mostCopied)
        return false;
    m_copied += copy.size();
    if (m_copied > mostCopied)
        noteProblem(file, GameThingText::tr(
                              "from here on, instances and parents are left out, since they add up to more "
                              "than the limit of %1 values.")
                              .arg(mostCopied));
    return m_copied <= mostCopied;
}

void Game::noteProblem(const FolderFile& file, const QString& message)
{
    if (m_problems.empty() || m_problems.back().file != &file || m_problems.back().message != message)
        m_problems.push_back({&file, message});
}

void Game::noteRing(const FolderFile& file, int line)
{
    noteProblem(
        file, GameThingText::tr("line %1: this leads back to itself in a ring, and is left out.").arg(line));
}

std::vector<const GameThing*> Game::named(std::string_view name) const
{
    constexpr std::size_t mostNamesakes = 20;
    std::vector<const GameThing*> found;
    for (auto [entry, end] = m_byName.equal_range(foldedName(name));
         entry != end && found.size() < mostNamesakes; ++entry)
        found.push_back(entry->second);
    std::ranges::stable_partition(found, [name](const GameThing* thing) { return thing->id == name; });
    return found;
}

const FolderFile* Game::fileOf(const GameValue& value) const
{
    if (value.reference != nullptr)
        return m_folder.find(value.reference->file, value.reference->uid, *value.file);
    const bool isPath = value.text.starts_with("uid://") || value.text.find('.') != std::string_view::npos;
    return isPath ? m_folder.find(value.text, {}, *value.file) : nullptr;
}

const GameThing* Game::thingOf(const GameValue& value) const
{
    if (value.reference != nullptr && !m_embeddedScenes.empty())
        if (const auto scene = m_embeddedScenes.find({value.file, value.reference->target});
            scene != m_embeddedScenes.end())
            return &scene->second;
    const auto found = m_engineThings.find(fileOf(value));
    return found == m_engineThings.end() ? nullptr : &found->second;
}

const GameScript* Game::scriptOf(const GameValue& value) const
{
    const auto found = m_scripts.find(fileOf(value));
    return found == m_scripts.end() ? nullptr : &found->second;
}

} // namespace driftlab

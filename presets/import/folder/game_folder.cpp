#include "import/folder/game_folder.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace driftlab {
namespace {

struct FolderText {
    Q_DECLARE_TR_FUNCTIONS(FolderText)
};

constexpr std::size_t mostFolderFiles = 1'000'000;

/// Hidden folders, such as `.godot` and `.git`, are not even listed.
bool isCache(const QFileInfo& folder)
{
    static const QStringList anywhere = QStringLiteral("node_modules __pycache__ PackageCache").split(u' ');
    static const QStringList besideAssets =
        QStringLiteral("Library Temp Logs obj Build Builds UserSettings ProjectSettings Packages")
            .split(u' ');
    const bool isBuiltGame =
        folder.suffix() == u"app" ||
        (folder.fileName().endsWith(u"_Data") && QDir(folder.filePath()).exists(QStringLiteral("Managed")));
    return isBuiltGame || anywhere.contains(folder.fileName()) ||
           (besideAssets.contains(folder.fileName(), Qt::CaseInsensitive) &&
            folder.dir().exists(QStringLiteral("Assets")));
}

/// Pictures, shaders, sounds, engines' notes on those, and backups. They are not even opened.
bool holdsNoValues(const QString& path)
{
    static const QRegularExpression ending(
        QStringLiteral(
            R"((\.(png|jpe?g|webp|gif|bmp|tga|psd|svg|exr|dds|ogg|wav|mp3|flac|fbx|obj|gl[bt]f?|blend|ttf|otf|)"
            R"(dll|so|meta|import|uid|mat|shader(sub)?graph|anim|controller|csproj|bak|old|orig|tmp)|[~$])$)"),
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

/// A pattern fits the end of a path, and its `*` fits anything.
QRegularExpression pathExpression(const QStringList& patterns)
{
    QStringList options;
    for (const QString& pattern : patterns)
        options += QRegularExpression::escape(pattern).replace(QLatin1String("\\*"), QLatin1String(".*"));
    return QRegularExpression(patterns.isEmpty() ? QString()
                                                 : QStringLiteral("(^|/)(%1)$").arg(options.join(u'|')),
                              QRegularExpression::CaseInsensitiveOption);
}

/// Without NULs, so that ASCII reads as itself in UTF-16 too.
QByteArray startOfFile(const QString& path, qint64 bytes)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(bytes).replace('\0', "") : QByteArray();
}

/// Objects, transforms, cameras, bodies, colliders, sprites, prefab instances, and the game's own scripts.
bool isGameplay(int unityClass, std::string_view object)
{
    constexpr int scripted = 114;
    constexpr std::array classes{1, 4, 20, 50, 54, 58, 60, 61, 64, 65, 70, 135, 136, 212, 1001};
    if (unityClass != scripted)
        return std::ranges::count(classes, unityClass) > 0;
    // Text, buttons and fonts are most of what else there is. A script that is merely missing may be a
    // ship's.
    constexpr auto marks =
        std::to_array<std::string_view>({"m_RaycastTarget:", "m_Navigation:", "m_FaceInfo:", "m_fontInfo:"});
    return std::ranges::none_of(
        marks, [object](std::string_view mark) { return object.find(mark) != std::string_view::npos; });
}

} // namespace

GameFolder::GameFolder(const QString& path, const JobContext& job)
    : m_root(QFileInfo(path).absoluteFilePath())
{
    if (!QFileInfo(path).isDir())
        throw Refusal(FolderText::tr("there is no such folder.")).about(QDir::toNativeSeparators(path));
    list({}, job);
    for (const auto& [within, file] : m_files)
        m_byFoldedPath.insert(within.toCaseFolded(), &file);
}

void GameFolder::list(const QString& folder, const JobContext& job)
{
    job.throwIfCancelled();
    QStringList inner;
    for (QDirIterator entries(m_root.filePath(folder),
                              QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot | QDir::NoSymLinks);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString path = folder + entry.fileName();
        if (entry.isFile())
            m_files[path].path = path;
        else if (entry.isDir() && !entry.isJunction() && !isCache(entry))
            inner += path + u'/';
        if (m_files.size() > mostFolderFiles)
            throw Refusal(
                FolderText::tr("it holds more than the limit of %1 files. Choose the game's own folder.")
                    .arg(mostFolderFiles))
                .about(QDir::toNativeSeparators(m_root.path()));
    }
    for (const QString& each : inner)
        list(each, job);
}

bool GameFolder::holds(const QString& pattern, const QByteArray& text) const
{
    constexpr qint64 enough = 20'000; // bytes
    const QRegularExpression fits = pathExpression({pattern});
    return std::ranges::any_of(m_files, [&](const auto& entry) {
        return entry.first.contains(fits) && startOfFile(absolutePathOf(entry.second), enough).contains(text);
    });
}

/// Each engine keeps a file's id in a small file beside it.
void GameFolder::readUids(const JobContext& job)
{
    static const QRegularExpression note(
        QStringLiteral(R"(^(.*\.(?:cs|gd|prefab|asset|png))\.(?:meta|uid|import)$)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression uid(QStringLiteral(R"((?<=guid: )\w+|uid://\w+)"));
    constexpr qint64 enough = 400; // bytes
    for (const auto& [path, file] : m_files) {
        job.throwIfCancelled();
        if (const FolderFile* described = at(note.match(path).captured(1)))
            m_byUid.emplace(uid.match(QString::fromUtf8(startOfFile(absolutePathOf(file), enough)))
                                .captured()
                                .toStdString(),
                            described);
    }
}

void GameFolder::readFile(FolderFile& file) const
{
    const QString path = absolutePathOf(file);
    const bool isProse = path.endsWith(QLatin1String(".txt"), Qt::CaseInsensitive);
    const std::optional<GameFileKind> kind = kindOfGameFile(path);
    try {
        if (!kind)
            return;
        file.content = std::make_unique<GameFile>(path);
        if (file.content->text().substr(0, 100).find("\"driftlab-") != std::string_view::npos)
            return; // a preset, which may well be kept with its game
        // Such a file reads as one with no values, and defaults would silently take their place.
        if ((kind == GameFileKind::GdScript || kind == GameFileKind::CSharp ||
             path.endsWith(u"project.godot")) &&
            file.content->text().empty())
            throw Refusal(FolderText::tr("it is empty."));
        file.content->setUnityFilter(isGameplay);
        file.reading = &file.content->read();
    } catch (const Refusal& refusal) {
        if (!isProse || kind != GameFileKind::Sheet)
            file.problem = refusal.message().remove(QDir::toNativeSeparators(path) + QStringLiteral(": "));
    }
}

void GameFolder::read(const QStringList& patterns, const JobContext& job)
{
    readUids(job);
    const QRegularExpression fits = pathExpression(patterns);
    std::vector<FolderFile*> wanted;
    for (auto& [path, file] : m_files)
        if (!holdsNoValues(path) && path.contains(fits))
            wanted.push_back(&file);
    job.forEachIndex(wanted.size(), [&](std::size_t index) { readFile(*wanted[index]); });
    for (const FolderFile* file : wanted)
        if (file->reading != nullptr)
            m_byUid.emplace(file->reading->groups.front().id, file);
    m_byUid.erase("");
}

const FolderFile* GameFolder::at(const QString& path) const
{
    const auto found = m_files.find(path);
    return found == m_files.end() ? m_byFoldedPath.value(path.toCaseFolded()) : &found->second;
}

std::set<const FolderFile*> GameFolder::builtLevels() const
{
    constexpr qint64 mostBytes = 1 << 20;
    static const QRegularExpression ticked(QStringLiteral(R"(enabled: 1\s++path: ([^\r\n]++))"));
    std::set<QString> projects;
    for (const auto& [path, file] : m_files)
        if (const qsizetype assets = path.indexOf(u"Assets/"); assets >= 0 && path.endsWith(u".unity"))
            projects.insert(path.first(assets));
    std::set<const FolderFile*> levels;
    for (const QString& project : projects) {
        const QFileInfo info(
            m_root.filePath(project + QLatin1String("ProjectSettings/EditorBuildSettings.asset")));
        QFile settings(info.filePath());
        if (!info.isFile() || info.isSymLink() || QFileInfo(info.path()).isSymLink() ||
            !settings.open(QIODevice::ReadOnly))
            continue;
        const QString text = QString::fromUtf8(settings.read(mostBytes));
        for (const QRegularExpressionMatch& match : ticked.globalMatch(text))
            if (const FolderFile* level = at(project + match.captured(1)))
                levels.insert(level);
    }
    return levels;
}

const FolderFile* GameFolder::projectOf(const FolderFile& file) const
{
    for (QString folder = file.path; !folder.isEmpty();) {
        folder = folder.section(u'/', 0, -2);
        if (const FolderFile* project =
                at((folder.isEmpty() ? folder : folder + u'/') + QLatin1String("project.godot")))
            return project;
    }
    return nullptr;
}

const FolderFile* GameFolder::find(std::string_view path, std::string_view uid, const FolderFile& from) const
{
    if (const auto known = m_byUid.find(uid.empty() ? path : uid); known != m_byUid.end())
        return known->second;
    if (path.empty())
        return nullptr;
    constexpr std::string_view godotsRoot = "res://";
    const bool isFromTheRoot = path.starts_with(godotsRoot);
    QString rest = QString::fromUtf8(QByteArrayView(path.substr(isFromTheRoot ? godotsRoot.size() : 0)));
    const FolderFile* beside = isFromTheRoot ? projectOf(from) : &from;
    if (beside != nullptr)
        if (const FolderFile* found = at(QDir::cleanPath(QFileInfo(beside->path).path() + u'/' + rest));
            found != nullptr || isFromTheRoot)
            return found;
    // The folder may be a part of the game that the path starts from.
    while (!rest.isEmpty() && at(rest) == nullptr)
        rest = rest.section(u'/', 1);
    return at(rest);
}

} // namespace driftlab

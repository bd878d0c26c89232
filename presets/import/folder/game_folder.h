#pragma once

#include "jobs/job_context.h"
#include "links/game_file.h"

#include <QDir>

#include <set>

namespace driftlab {

/// A file in a game's folder. It may be a picture, or anything else that is not read.
struct FolderFile {
    std::string stem() const { return QFileInfo(path).completeBaseName().toStdString(); }

    QString path; ///< within the folder
    std::unique_ptr<GameFile> content;
    const GameReading* reading = nullptr; ///< null unless it has been read
    QString problem;                      ///< why it could not be
};

/// The files in and under a folder. It passes over engines' caches, backups and symbolic links, and writes
/// nothing.
class GameFolder {
public:
    /// Only lists them. Throws Refusal and TickCancelled.
    GameFolder(const QString& path, const JobContext& job);

    /// Reads those that fit one of the patterns, or all if there are none. Throws TickCancelled.
    void read(const QStringList& patterns, const JobContext& job);

    /// In the order of their paths.
    const std::map<QString, FolderFile>& files() const { return m_files; }
    QString absolutePathOf(const FolderFile& file) const { return m_root.filePath(file.path); }

    /// Whether a file that fits the pattern holds the text.
    bool holds(const QString& pattern, const QByteArray& text) const;

    /// The file that `from` means by a path or an engine's id. Null if that is not in the folder.
    const FolderFile* find(std::string_view path, std::string_view uid, const FolderFile& from) const;

    /// The `project.godot` that the file is under. Null if there is none.
    const FolderFile* projectOf(const FolderFile& file) const;

    /// The scenes that are ticked in the build settings of its Unity projects.
    std::set<const FolderFile*> builtLevels() const;

private:
    void list(const QString& folder, const JobContext& job);
    void readUids(const JobContext& job);
    void readFile(FolderFile& file) const;
    const FolderFile* at(const QString& path) const;

    QDir m_root;
    std::map<QString, FolderFile> m_files;
    std::map<std::string, const FolderFile*, std::less<>> m_byUid;
    QHash<QString, const FolderFile*>
        m_byFoldedPath; ///< since a game made on Windows may spell a path in any case
};

} // namespace driftlab

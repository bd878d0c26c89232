#pragma once

#include "import/folder/scripts/game_script.h"

#include <set>

namespace driftlab {

/// What is wrong with one file, or with a reference in it.
struct FileProblem {
    const FolderFile* file = nullptr;
    QString message;
};

/// Everything that a folder's files describe, with inheritance and defaults worked in.
class Game {
public:
    /// The folder must have been read. Throws TickCancelled.
    Game(GameFolder folder, const JobContext& job);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    const GameFolder& folder() const { return m_folder; }
    /// In the order of their files.
    const std::vector<const GameThing*>& things() const { return m_things; }
    const std::map<const FolderFile*, GameScript>& scripts() const { return m_scripts; }
    const std::vector<FileProblem>& problems() const { return m_problems; }

    /// The things of data files that have this id or name, in any letter case. Those with the very id are
    /// first.
    std::vector<const GameThing*> named(std::string_view name) const;

    // What a reference points to, or a text that is a path. Null if there is no such thing.
    const FolderFile* fileOf(const GameValue& value) const;
    const GameThing* thingOf(const GameValue& value) const;
    const GameScript* scriptOf(const GameValue& value) const;

    // For those who build the things.

    /// A copy of the scene or prefab that `value` points to, which is built first if need be. Nothing if it
    /// is missing, closes a ring, or would make the game too large.
    std::optional<GameNode> instanceOf(const GameValue& value);
    /// Keeps a scene that is in a sub-resource of the file, for the references to that. It is not among
    /// things().
    void embed(GameThing scene, const FolderFile& file, const std::string& id);
    /// False, and a problem, once copies of things add up to far more than any game has.
    bool hasRoomFor(const GameNode& copy, const FolderFile& file);
    void noteProblem(const FolderFile& file, const QString& message);
    void noteRing(const FolderFile& file, int line);

private:
    void addScripts(const JobContext& job);
    GameScript::Classes autoloads() const;
    const GameThing* build(const FolderFile& file);

    GameFolder m_folder;
    std::map<const FolderFile*, GameScript> m_scripts;
    std::map<const FolderFile*, GameThing> m_engineThings;
    std::map<std::pair<const FolderFile*, std::string>, GameThing> m_embeddedScenes;
    std::set<const FolderFile*> m_underWay;
    std::deque<GameThing> m_dataThings;
    std::multimap<QString, GameThing*> m_byName;
    std::vector<const GameThing*> m_things;
    std::vector<FileProblem> m_problems;
    std::size_t m_copied = 0; ///< nodes and values
};

// Each makes the thing of one file.
GameThing buildGodotThing(const FolderFile& file, Game& game);
GameThing buildUnityThing(const FolderFile& file, Game& game);

/// One for each row or item of the data files and scripts, and one for each data file that is more than a
/// list. Each has what it inherits.
void buildDataThings(std::deque<GameThing>& things, Game& game, const JobContext& job);

QString missingParentText(const GameValue& reference, std::string_view name);

/// What Game::named() goes by.
QString foldedName(std::string_view name);

} // namespace driftlab

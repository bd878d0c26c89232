#pragma once

#include "links/merge.h"

// Values going between a preset and the files that it links to. Everything here throws Refusal, and then has
// changed nothing. A link whose field is missing is passed over with a warning, unless all are.
namespace driftlab {

struct ValueChange {
    Key parameter;
    std::string file; ///< as the link names it
    std::string row;
    double before = 0;
    double after = 0;
};

/// Reads each file once, however many links name it and however they spell its path.
class GameFiles {
public:
    explicit GameFiles(QString presetPath) : m_presetPath(std::move(presetPath)) {}

    /// `reference` is relative to the preset.
    GameFile& named(const std::string& reference);

private:
    QString m_presetPath;
    std::map<QString, GameFile> m_files; ///< by real path
    std::map<std::string, GameFile*> m_byReference;
};

struct Pull {
    Preset preset;
    std::vector<ValueChange> changes; ///< of parameters
    std::vector<ValueChange> kept;    ///< unpushed edits, each with the value that its file would give
    QStringList warnings;
};

struct PullOptions {
    bool overwrites = false;    ///< unpushed edits too
    std::optional<KeySet> only; ///< the parameters whose files are read, if not all
};

/// A value that has been edited since its last pull or push stays as it is.
Pull pull(Preset preset, const QString& presetPath, const PullOptions& options = {});

/// A number that has changed both in the preset and in its file since they were last the same.
struct Conflict {
    ValueChange change; ///< from what the file holds now
    QString description;
};

/// A push that has been worked out, and not yet written.
struct Push {
    /// Refuses if there is a conflict, or if a file has changed since.
    void write() const;
    QString conflictText() const;

    std::vector<Link> links;          ///< as they are to be kept once it is written
    std::vector<ValueChange> changes; ///< of the files' numbers
    std::vector<Conflict> conflicts;  ///< that are not settled
    std::vector<Setting> taken; ///< for the preset, since files have won conflicts or links share a number
    QStringList warnings;
    KeySet unlinked; ///< edited since an import gave them from the game's code or geometry, or as stand-ins
    bool isIncomplete = false; ///< a changed value has no field to go to
    std::map<QString, std::string> files;
    std::map<QString, QByteArray> filesAsRead;
};

/// Cut short if there are many.
QString listOfKeys(const KeySet& keys);

/// A number that has changed only in its file is left as it is.
Push planPush(const Preset& preset, const QString& presetPath, const std::map<Key, Winner>& settled = {});

} // namespace driftlab

#pragma once

#include "import/import_source.h"

namespace driftlab {

/// What became of one row.
struct ImportedRow {
    std::size_t row = 0; ///< its place in the source
    Id id;
    bool isNew = false;
    QStringList warnings;
    std::vector<std::string> kept; ///< the keys of edits that stay in place of what the row says
};

struct Imported {
    Preset preset;
    std::vector<ImportedRow> rows;
    std::vector<Id> gone; ///< linked to these files, which no longer have their rows. They stay in the preset
    std::vector<std::string> unmapped; ///< paths of fields
    QStringList warnings;              ///< besides those of the rows
};

/// The preset's earlier import of any of the same files, which has the mapping to use again. Null if there is
/// none.
const Import* earlierImport(const Preset& preset, const Import& import, const QString& presetPath);

/// By row: all but those that an earlier import left out, and those whose ship or weapon has been deleted.
std::vector<bool> usualRows(const Preset& preset, const QString& presetPath, const Import& import,
                            const ImportSource& source);

struct ImportChoices {
    std::vector<bool> wanted; ///< by row
    bool overwrites = false;  ///< the rows win over unpushed edits and changed mounts
};

/// Makes a linked ship or weapon of each row that has none yet, and keeps the mapping in the preset. One that
/// is there already is merged with its row: it takes what has changed there, and keeps its own edits. Throws
/// Refusal.
Imported importRows(Preset preset, const QString& presetPath, const Import& import,
                    const ImportSource& source, const ImportChoices& choices);

} // namespace driftlab

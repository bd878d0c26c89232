#pragma once

#include "links/suggestions.h"

namespace driftlab {

struct RowDesign;

/// A row, an item of a list or a whole file, which is to become one ship or weapon.
struct SourceRow {
    /// By its path or its name, in any letter case. Null if it has none.
    const GameField* field(const std::string& name) const;

    /// What tells it from the other rows of its file: its id, or else its name, or else its address.
    const std::string& key() const;

    std::string file; ///< as the preset is to name it
    GameRecord record;
    bool isWholeFile = false;
    GameFileKind kind = GameFileKind::Sheet;
    GameFields fields;
    std::vector<GameText> texts;
    std::shared_ptr<const RowDesign> design; ///< in a whole game, whose recipe has been applied already
};

/// A field that some of the rows have.
struct SourceColumn {
    GameField sample; ///< the first row's; its address is its path
    std::optional<Suggestion> suggestion;
};

/// Far more than a preset can hold, since the designer may choose among them.
inline constexpr std::size_t mostImportRows = 20'000;

/// What some files offer to an import.
struct ImportSource {
    /// Reads the import's files, and the game files in its folders. Throws Refusal.
    static ImportSource of(const Import& import, const QString& presetPath);

    /// The sure suggestions that suit ships, or weapons: the first for each parameter.
    std::vector<Link> sureMap(bool isOfWeapons) const;

    /// The fields that could list a ship's weapons: those with text first.
    std::vector<std::string> mountFields() const;

    /// The one that seems to. Empty if none does.
    std::string likelyMounts() const;

    // Whether some row has a field of this name, as the designer gave it.
    bool hasColumn(const std::string& name) const;
    bool hasMountField(const std::string& name) const;

    std::vector<SourceRow> rows;
    std::vector<SourceColumn> columns;
    std::vector<std::string> textNames; ///< paths of the values that are no numbers
    QStringList notes;
};

/// Whether `name`, as the designer gave it, means the value at this path.
bool namesPath(const std::string& name, const std::string& path);

/// Whether the import makes use of the value at this path.
bool isMapped(const Import& import, const std::string& path);

} // namespace driftlab

#pragma once

#include "import/game/audit.h"
#include "import/importer.h"

// A whole game's folder, in three steps: reading it, working out its roster, and merging that into a preset.
// Everything here throws Refusal, and what takes a job throws TickCancelled too.
namespace driftlab {

/// A folder that has been read.
struct OpenGame {
    QString folder;
    std::shared_ptr<const Game> game;
    ImportRecipe recipe;
};

/// The recipe is the one that is given, or else the preset's for this folder, or else the shipped one that
/// knows the folder. With none of those it goes by the game's structure.
OpenGame openGame(const QString& folder, const std::optional<ImportRecipe>& given, const Preset& preset,
                  const QString& presetPath, const JobContext& job);

/// The preset's import of the ships of that folder, or of its equipment. Null if there is none.
const Import* earlierImportOf(const QString& folder, bool isOfWeapons, const Preset& preset,
                              const QString& presetPath);

/// What a recipe makes of a game.
struct GameRoster {
    /// The names by which a formula can mean the numbers of one member, each with its value.
    std::vector<std::pair<std::string, double>> fieldsOf(std::size_t member) const;

    /// The names of a ship's texts and tables, any of which might list its weapons.
    std::vector<std::string> listsOf(std::size_t member) const;
    /// What a formula would give one member. Nothing if it lacks a field.
    std::optional<double> valueBy(const std::string& formula, std::size_t member) const;
    /// A ship's weapons, as in "2 × Laser, Flak".
    QString loadoutOf(std::size_t member) const;

    OpenGame open; ///< its recipe has what has been inferred
    FoundRoster members;
    std::vector<RowDesign> designs; ///< by member
    std::vector<Doubt> audit;
    std::shared_ptr<const std::deque<GameThing>> refitted; ///< as in FoundInGame
};

GameRoster rosterOf(OpenGame open, const JobContext& job);

/// By member: all but those that an earlier import left out, and those that have been deleted.
std::vector<bool> usualMembers(const Preset& preset, const QString& presetPath, const GameRoster& roster);

struct ImportedGame {
    Preset preset;
    std::vector<ImportedRow> rows; ///< whose `row` is a place among the members
    std::vector<Id> gone;
};

/// As importRows(). `choices` are by member.
ImportedGame importGame(Preset preset, const QString& presetPath, const GameRoster& roster,
                        const ImportChoices& choices);

} // namespace driftlab

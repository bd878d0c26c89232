#pragma once

#include "cli/answers/analysis_arguments.h"
#include "links/readers/game_field.h"

namespace CLI {
class App;
}

// Each command is its arguments and one function, which may throw Refusal.
namespace driftlab::cli {

/// The answers for a sheet that could be read in several ways.
struct SheetArguments {
    void addOptionsTo(CLI::App& parser);
    SheetLayout load() const;

    std::optional<std::string> separator;
    std::optional<std::string> decimalMark;
    std::optional<std::string> headerRow;
    std::optional<std::string> encoding;
};

struct FieldsCommand {
    std::string file;
    std::optional<std::string> row;
    SheetArguments sheet;

    ExitStatus execute(const Console& console) const;
};

struct LinkCommand {
    PresetArguments preset;
    std::string parameter;
    std::string file;
    std::string field;
    std::string scale = "1";
    bool reciprocal = false;
    bool perMass = false;
    bool timesSpeed = false;
    std::optional<std::string> offset;
    SheetArguments sheet;

    ExitStatus execute(const Console& console) const;
};

struct PullCommand {
    PresetArguments preset;
    bool overwrites = false;

    ExitStatus execute(const Console& console) const;
};

struct PushCommand {
    PresetArguments preset;
    bool dryRun = false;
    bool tidies = false;
    std::vector<std::string> ours;
    std::vector<std::string> theirs;

    ExitStatus execute(const Console& console) const;
};

struct ImportCommand {
    PresetArguments preset;
    std::vector<std::string> files;
    std::optional<std::string> kind;
    std::optional<std::string> recipe;
    std::optional<std::string> savedRecipe;
    std::vector<std::string> map;
    std::optional<std::string> rows;
    bool overwrites = false;
    SheetArguments sheet;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

/// An import with no `--as`.
ExitStatus importFolder(const ImportCommand& command, const Console& console);

/// The preset as its file has it. Any `--set` is only checked.
Preset loadAsSaved(const PresetArguments& arguments);

/// A game's text on one line, whatever it holds.
QString textCell(const std::string& text);

/// Writes them to the standard error, and returns them as a list.
Json warnOf(const QStringList& warnings, const Console& console);

/// Says that these unpushed edits have stayed, and how to replace them.
QString keptWarning(const std::vector<std::string>& keys);

/// Adds how to answer, where the answer is an option.
template <typename Work>
auto asking(Work work)
{
    try {
        return work();
    } catch (const AmbiguousSheet& doubt) {
        throw Refusal(doubt.message() +
                      QStringLiteral(" (--separator, --decimal-mark, --header-row, --encoding)"));
    }
}

} // namespace driftlab::cli

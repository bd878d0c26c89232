#pragma once

#include "cli/answers/analysis_arguments.h"

namespace CLI { // NOLINT(readability-identifier-naming): the library's own
class App;
} // namespace CLI

namespace driftlab::cli {

struct WavesCommand {
    PresetArguments preset;
    TrialArguments trials;
    std::vector<std::string> skills;
    std::optional<std::string> sheet;
    std::vector<std::string> wanted;
    std::optional<std::string> knob;
    std::optional<std::string> threads;
    bool write = false;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

/// Pulls a scenario's waves from their sheet, or pushes them to it.
struct WaveSheetCommand {
    PresetArguments preset;
    std::string scenario;
    bool pushes = false;
    bool overwrites = false;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

struct SkillCommand {
    PresetArguments preset;
    std::vector<std::string> flights;
    std::optional<std::string> savedAs;
    std::optional<std::string> threads;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

} // namespace driftlab::cli

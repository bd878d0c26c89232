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
    std::optional<std::string> threads;
    bool write = false;

    void addOptionsTo(CLI::App& parser);
    ExitStatus execute(const Console& console) const;
};

} // namespace driftlab::cli

#pragma once

#include "cli/command.h"

namespace driftlab::cli {

struct FitCommand {
    PresetArguments preset;
    std::string trace;
    std::optional<std::string> check;
    bool write = false;

    /// May throw Refusal.
    ExitStatus execute(const Console& console) const;
};

} // namespace driftlab::cli

#pragma once

#include "cli/command.h"

namespace driftlab::cli {

/// Saves what a long search has found in its preset, which may have been edited while the search ran.
/// Everything here throws Refusal.
class ResultWriter {
public:
    /// Whether the values of `--set` are saved with the result.
    enum class Overrides : std::uint8_t { Saved, Dropped };

    /// Make it before the search, so that a preset that cannot be written is refused at once. Without
    /// `isWanted`, which is `--write`, it does nothing.
    ResultWriter(PresetArguments arguments, bool isWanted);

    /// Reads the preset again, and changes only these values. If one of them has been changed or removed
    /// meanwhile, it writes nothing, and its refusal lists what was found.
    void write(std::span<const Setting> found, Overrides overrides) const;

private:
    PresetArguments m_arguments;
    std::optional<Parameters> m_atStart; ///< as the file had them
};

} // namespace driftlab::cli

#pragma once

#include "formats/scenario/wave_sheet.h"

namespace driftlab {

/// The `text` of a sheet that holds the waves `before`, with the cells and rows changed that make it hold
/// those `after`. Throws Refusal if it would not read back as those.
std::string withWavesWritten(std::string_view text, const WaveSheet& sheet, std::span<const Wave> before,
                             std::span<const Wave> after, const Parameters& preset);

} // namespace driftlab

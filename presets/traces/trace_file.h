#pragma once

#include "analysis/fit/trace.h"

#include <QString>

namespace driftlab {

inline constexpr std::size_t mostTraceRows = 100'000;

/// Reads a trace as any sheet is read. A row with no place, as a game may write while its ship is dead, is
/// left out. Throws a Refusal that names the file.
Trace loadTrace(const QString& path);

} // namespace driftlab

#pragma once

namespace driftlab {

/// A hash of the core's source code, which the build makes. Builds that share it fly every duel alike.
const char* sourceDigest();

} // namespace driftlab

#pragma once

#include "formats/files.h"
#include "formats/json/json_node.h"

// The two keys that every file starts with.
namespace driftlab {

/// Rises with any release that adds a key. tests/formats keeps files of each version.
constexpr int formatVersion = 3;

/// Takes `format` and `version`, and refuses another kind of file or a newer version. Call it before reading
/// any other key, so that a newer file is not blamed for its new keys.
FileKind readHeader(JsonObject& root, std::optional<FileKind> expected);

Json headerJson(FileKind kind);

} // namespace driftlab

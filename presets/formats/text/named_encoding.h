#pragma once

#include <QString>

#include <optional>

namespace driftlab {

/// Decodes text in an encoding such as "windows-1252" or "Shift-JIS". Nothing if it has no such name.
std::optional<QString> decodedAs(const std::string& encoding, QByteArrayView bytes);

} // namespace driftlab

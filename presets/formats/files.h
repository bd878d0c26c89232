#pragma once

#include "formats/refusal.h"
#include "model/preset.h"
#include "model/scenario/scenario.h"

#include <array>
#include <variant>

// Presets and scenarios, to and from disk. Everything here throws a Refusal that names the file.
namespace driftlab {

enum class FileKind : std::uint8_t { Preset, Scenario };

using FileContents = std::variant<Preset, Scenario>;

inline constexpr std::array fileKinds{FileKind::Preset, FileKind::Scenario};

inline FileKind kindOf(const FileContents& contents)
{
    return std::holds_alternative<Preset>(contents) ? FileKind::Preset : FileKind::Scenario;
}

/// Whichever the file is, unless a kind is `expected`.
FileContents loadFile(const QString& path, std::optional<FileKind> expected = std::nullopt);
Preset loadPreset(const QString& path);
Scenario loadScenario(const QString& path);
/// Also refuses a scenario that names a ship or a value which the preset lacks.
Scenario loadScenarioFor(const QString& path, const Parameters& parameters);

/// Atomic, and only once the text has been read back.
void saveFile(const QString& path, const Preset& preset);
void saveFile(const QString& path, const Scenario& scenario);

} // namespace driftlab

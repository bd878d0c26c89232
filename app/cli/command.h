#pragma once

#include "formats/json/json.h"
#include "math/vec.h"
#include "model/preset.h"
#include "model/scenario/scenario.h"

#include <QStringList>

#include <ostream>

namespace driftlab::cli {

enum class ExitStatus : std::uint8_t { Done = 0, No = 1, BadInput = 2 };

/// Where a command writes, and in which form.
struct Console {
    std::ostream* out = nullptr;
    std::ostream* err = nullptr;
    bool showsProgress = false; ///< `err` is a terminal
    bool json = false;

    void print(const Json& object) const;

    /// Pads the columns to one width each. The last may run on.
    void printTable(const std::vector<QStringList>& rows) const;
};

/// A preset's path and the options that go with it.
struct PresetArguments {
    struct Loaded {
        Preset preset;
        KeySet varied;
        Cast cast;

        /// Refuses one that names what the preset lacks.
        Scenario loadScenario(const std::string& scenarioPath) const;
    };

    /// Throws Refusal.
    Loaded load() const;

    std::string path;
    std::vector<std::string> settings;
    std::optional<std::string> ship;
    std::optional<std::string> opponent;
    std::optional<std::string> skill;
};

/// Six significant digits, for tables.
QString cell(double value);
QString cell(Vec2 point);
QString cell(std::string_view key);

Json pointJson(Vec2 point);

} // namespace driftlab::cli

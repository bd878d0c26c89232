#pragma once

#include "analysis/goals/criterion.h"
#include "cli/command.h"
#include "formats/text/names.h"

// What the commands that measure have in common. Everything that reads throws Refusal.
namespace driftlab::cli {

/// A scenario's path, and the options for its trials.
struct TrialArguments {
    /// With no scenario in it if none was given.
    TrialPlan load(const PresetArguments::Loaded& loaded) const;

    /// For the ship that `metric` names, if it names one. Refuses to go without the scenario that it needs.
    TrialPlan loadFor(const NamedMetric& metric, const PresetArguments::Loaded& loaded) const;

    /// The preset's goals, each with the scenario that it names.
    std::vector<Criterion> loadCriteria(const PresetArguments::Loaded& loaded,
                                        const std::string& presetPath) const;

    std::optional<std::string> scenario;
    std::optional<std::string> count;
    std::optional<std::string> seed;
};

/// An option's value, cut at "=" and then at each ":". `form` shows how it should look, and has as many
/// parts.
QStringList partsOf(const std::string& text, const char* option, const QString& form);

/// A parameter that is a number.
Key knobNamed(const QString& key, const PresetArguments::Loaded& loaded, const char* option);

int parseCount(const QString& text, Range valid, std::string_view name);
std::uint64_t parseSeed(const std::string& text);

/// With no text, one for each core.
unsigned parseThreads(const std::optional<std::string>& text);

/// The value with its interval, or else why there is none.
QString describe(const Measurement& measurement);

Json goalsJson(std::span<const Criterion> criteria, std::span<const Measurement> measurements);
std::vector<QStringList> goalsTable(std::span<const Criterion> criteria,
                                    std::span<const Measurement> measurements);

} // namespace driftlab::cli

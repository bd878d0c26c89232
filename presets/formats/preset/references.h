#pragma once

#include "analysis/goals/criterion.h"
#include "model/preset.h"

#include <QString>

#include <map>
#include <span>

// The other files that a preset names. Their paths are relative to the preset's real folder, whatever
// symbolic link it was opened through.
namespace driftlab {

/// An absolute path with symbolic links followed as far as it exists, so that each file has one name.
QString realPath(const QString& path);
/// The absolute path of a file that the preset at `presetPath` names.
QString resolveReference(const std::string& reference, const QString& presetPath);

/// As resolveReference(), for thousands of links that name a few files.
class ResolvedPaths {
public:
    explicit ResolvedPaths(QString presetPath) : m_presetPath(std::move(presetPath)) {}

    const QString& operator[](const std::string& reference)
    {
        const auto [known, isNew] = m_paths.try_emplace(reference);
        if (isNew)
            known->second = resolveReference(reference, m_presetPath);
        return known->second;
    }

private:
    QString m_presetPath;
    std::map<std::string, QString> m_paths;
};

/// How the preset at `presetPath` is to name a file. A shipped preset has no folder, so its paths stay
/// absolute.
std::string referenceTo(const QString& path, const QString& presetPath);

/// Keeps a preset's goals and links on the same files when it is saved elsewhere.
Preset relocated(Preset preset, const QString& fromPath, const QString& toPath);

/// Puts the goals that name the scenario at `fromPath` on the one at `toPath`.
void followScenario(std::span<Goal> goals, const QString& presetPath, const QString& fromPath,
                    const QString& toPath);

/// Scenarios that have been read, by realPath().
using ScenarioCache = std::map<QString, std::shared_ptr<const Scenario>>;

Criterion criterionWithoutScenario(const Goal& goal);

/// Reads the goal's scenario, if it needs one that is not in the cache yet. It must fit the preset. Throws
/// Refusal.
Criterion criterionOf(const Goal& goal, const Parameters& parameters, const QString& presetPath,
                      ScenarioCache& cache);

} // namespace driftlab

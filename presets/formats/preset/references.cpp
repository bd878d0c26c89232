#include "formats/preset/references.h"

#include "formats/text/names.h"
#include "formats/text/wording.h"
#include "library/library.h"

#include <QCoreApplication>
#include <QDir>

#include <filesystem>

namespace driftlab {

namespace {

QDir realFolderOf(const QString& path)
{
    return QFileInfo(realPath(path)).absoluteDir();
}

} // namespace

QString realPath(const QString& path)
{
    if (isShipped(path) || path.isEmpty())
        return path;
    const QFileInfo file(path);
    std::error_code error;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(file.filesystemAbsoluteFilePath(), error);
    return error ? file.absoluteFilePath() : QFileInfo(real).absoluteFilePath();
}

QString resolveReference(const std::string& reference, const QString& presetPath)
{
    // A backslash is how Windows users type a path, and is in no file name that a team could share.
    const QString path = QString::fromStdString(reference).replace(u'\\', u'/');
    return QDir::cleanPath(realFolderOf(presetPath).absoluteFilePath(path));
}

std::string referenceTo(const QString& path, const QString& presetPath)
{
    if (isShipped(path) || isShipped(presetPath))
        return path.toStdString();
    // The path as the user sees it is kept if it works, because a team may share its symbolic links.
    std::string asSeen = QFileInfo(presetPath).absoluteDir().relativeFilePath(path).toStdString();
    if (realPath(resolveReference(asSeen, presetPath)) == realPath(path))
        return asSeen;
    return realFolderOf(presetPath).relativeFilePath(realPath(path)).toStdString();
}

Preset relocated(Preset preset, const QString& fromPath, const QString& toPath)
{
    std::map<std::string, std::string> known{{"", ""}}; // thousands of links name a few files
    const auto relocate = [&](std::string& reference) {
        const auto [moved, isNew] = known.try_emplace(reference);
        if (isNew)
            moved->second = referenceTo(resolveReference(reference, fromPath), toPath);
        reference = moved->second;
    };
    if (realFolderOf(fromPath).path() == realFolderOf(toPath).path())
        return preset;
    for (Goal& goal : preset.goals)
        relocate(goal.scenario);
    for (Link& link : preset.links) {
        relocate(link.file);
        std::ranges::for_each(link.inputs, relocate, &LinkInput::file);
    }
    for (Import& import : preset.imports) {
        std::ranges::for_each(import.files, relocate);
        std::ranges::for_each(import.rows, relocate, &KnownRow::file);
    }
    return preset;
}

void followScenario(std::span<Goal> goals, const QString& presetPath, const QString& fromPath,
                    const QString& toPath)
{
    for (Goal& goal : goals)
        if (!goal.scenario.empty() &&
            realPath(resolveReference(goal.scenario, presetPath)) == realPath(fromPath))
            goal.scenario = referenceTo(toPath, presetPath);
}

Criterion criterionWithoutScenario(const Goal& goal)
{
    return {findMetric(goal.metric),
            {goal.min.value_or(-infinity), goal.max.value_or(infinity)},
            {.cast = goal.cast}};
}

Criterion criterionOf(const Goal& goal, const Parameters& parameters, const QString& presetPath,
                      ScenarioCache& cache)
{
    Criterion criterion = criterionWithoutScenario(goal);
    if (!criterion.metric->needsScenario)
        return criterion;
    if (goal.scenario.empty())
        throw Refusal(
            QCoreApplication::translate(
                "References",
                R"(the goal on %1 needs a "scenario": the path of a scenario file, from the preset's folder.)")
                .arg(inQuotes(goal.metric)));
    const QString path = realPath(resolveReference(goal.scenario, presetPath));
    if (!cache.contains(path))
        cache.emplace(path, std::make_shared<const Scenario>(loadScenario(path)));
    criterion.trials.scenario = cache.at(path);
    try {
        checkFits(*criterion.trials.scenario, parameters);
    } catch (const Refusal& refusal) {
        throw refusal.about(QDir::toNativeSeparators(path));
    }
    return criterion;
}

} // namespace driftlab

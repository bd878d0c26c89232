#include "formats/files.h"

#include "formats/json/file_header.h"
#include "formats/preset/preset_format.h"
#include "formats/preset/references.h"
#include "formats/scenario/scenario_format.h"
#include "formats/text/names.h"
#include "formats/text/text_file.h"

#include <QDir>

namespace driftlab {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

FileContents parseFile(std::string_view text, std::optional<FileKind> expected)
{
    const Json document = parseJson(text);
    const JsonNode node(document);
    JsonObject root(node);
    if (readHeader(root, expected) == FileKind::Preset)
        return readPreset(root);
    return readScenario(root);
}

void saveDocument(const QString& path, const Json& document, Layout layout)
{
    const std::string text = layOutJson(document, layout);
    try {
        if (std::ssize(text) > greatestFileSize)
            throw Refusal(Files::tr("it would be larger than the limit of 64 MiB."));
        parseFile(text, std::nullopt);
    } catch (const Refusal& refusal) {
        throw refusal.about(Files::tr("it was not saved, because it could not be opened again"))
            .about(QDir::toNativeSeparators(path));
    }
    writeAtomically(path, text);
}

} // namespace

FileContents loadFile(const QString& path, std::optional<FileKind> expected)
{
    try {
        FileContents contents = parseFile(readText(path), expected);
        if (auto* scenario = std::get_if<Scenario>(&contents);
            scenario != nullptr && scenario->waveSheet.isLinked())
            scenario->waveSheet.file = resolveReference(scenario->waveSheet.file, path).toStdString();
        return contents;
    } catch (const Refusal& refusal) {
        throw refusal.about(QDir::toNativeSeparators(path));
    }
}

Preset loadPreset(const QString& path)
{
    return std::get<Preset>(loadFile(path, FileKind::Preset));
}

Scenario loadScenario(const QString& path)
{
    return std::get<Scenario>(loadFile(path, FileKind::Scenario));
}

Scenario loadScenarioFor(const QString& path, const Parameters& parameters)
{
    Scenario scenario = loadScenario(path);
    try {
        checkFits(scenario, parameters);
    } catch (const Refusal& refusal) {
        throw refusal.about(QDir::toNativeSeparators(path));
    }
    return scenario;
}

void saveFile(const QString& path, const Preset& preset)
{
    Json document = headerJson(FileKind::Preset);
    writePreset(document, preset);
    saveDocument(path, document, Layout::OneValueALine);
}

void saveFile(const QString& path, const Scenario& scenario)
{
    Json document = headerJson(FileKind::Scenario);
    writeScenario(document, scenario);
    if (scenario.waveSheet.isLinked())
        document["wave_sheet"]["file"] = referenceTo(QString::fromStdString(scenario.waveSheet.file), path);
    saveDocument(path, document, Layout::TwoLevels);
}

} // namespace driftlab

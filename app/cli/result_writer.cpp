#include "cli/result_writer.h"

#include "formats/files.h"
#include "formats/text/text_file.h"
#include "formats/text/wording.h"

#include <QDir>

namespace driftlab::cli {
namespace {

struct ResultText {
    Q_DECLARE_TR_FUNCTIONS(ResultText)
};

QString asOptions(std::span<const Setting> settings)
{
    QStringList options;
    for (const auto& [key, value] : settings)
        options += QStringLiteral("--set ") + cell(key.text() + '=' + numberText(value));
    return options.join(u' ');
}

} // namespace

ResultWriter::ResultWriter(PresetArguments arguments, bool isWanted) : m_arguments(std::move(arguments))
{
    if (!isWanted)
        return;
    const QString path = QString::fromStdString(m_arguments.path);
    m_atStart = loadPreset(path).parameters;
    AtomicFile{path}.flush(); // never committed, so it only tries
}

void ResultWriter::write(std::span<const Setting> found, Overrides overrides) const
try {
    if (!m_atStart)
        return;
    const QString path = QString::fromStdString(m_arguments.path);
    const Preset saved = loadPreset(path);
    auto [result, written, cast] =
        overrides == Overrides::Saved ? m_arguments.load() : PresetArguments::Loaded{saved};
    applySettings(result.parameters, found);
    for (const Setting& setting : found)
        written.insert(setting.key);

    for (const Key& key : written) {
        const double now = key.get(saved.parameters);
        if (!key.isIn(saved.parameters) || (now != key.get(*m_atStart) && now != key.get(result.parameters)))
            throw Refusal(ResultText::tr("%1 was changed there during the search.").arg(inQuotes(key.text())))
                .about(QDir::toNativeSeparators(path));
    }
    saveFile(path, result);
} catch (const Refusal& refusal) {
    throw Refusal(ResultText::tr("%1 Nothing was written. The search found: %2")
                      .arg(refusal.message(), asOptions(found)));
}

} // namespace driftlab::cli

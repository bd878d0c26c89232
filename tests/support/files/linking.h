#pragma once

#include "links/exchange.h"
#include "links/suggestions.h"
#include "support/checks.h"
#include "support/files/scratch.h"

namespace driftlab::testing {

inline QByteArray sample(const QString& name)
{
    return readBytes(DRIFTLAB_TESTS_FOLDER "/samples/" + name);
}

/// "name=value>parameter" for each field, or else the refusal.
inline QString reading(const QString& name, const QByteArray& bytes, const SheetLayout& layout = {})
{
    const Scratch scratch;
    QStringList fields;
    try {
        GameFile file(scratch.write(name, bytes));
        const GameReading& found = file.read(layout);
        const auto suggestions = suggestLinks(found, file.kind());
        for (const GameField& field : found.fields) {
            const std::optional<Suggestion>& suggestion = suggestions[fields.size()];
            fields +=
                QString::fromStdString(field.name) + u'=' + shown(field.value) +
                (suggestion
                     ? u'>' + QString::fromStdString(std::string(suggestion->link.parameter.spec().name()))
                     : "");
        }
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return fields.join(u' ');
}

/// A preset beside one game file, with its thrust, or the link's own parameter, linked to a field of that and
/// pulled.
struct Linked {
    Linked(QString fileName, const QByteArray& bytes, Link link) : name(std::move(fileName))
    {
        scratch.write(name, bytes);

        link.file = name.toStdString();
        preset.links = {link};
        preset = pull(preset, home).preset;
    }

    /// The file's bytes afterward, or else the refusal.
    QByteArray push(double value)
    {
        preset.links.back().parameter.set(preset.parameters, value);
        try {
            const Push planned = planPush(preset, home);
            planned.write();
            preset.links = planned.links;
            warnings = planned.warnings;
        } catch (const Refusal& refusal) {
            return refusal.what();
        }
        return scratch.read(name);
    }

    Scratch scratch;
    QString home = scratch.filePath("preset.json");
    QString name;
    Preset preset;
    QStringList warnings;
};

inline QByteArray replaced(QByteArray bytes, const char* from, const char* to)
{
    return bytes.replace(from, to);
}

} // namespace driftlab::testing

#include "cli/links/link_commands.h"

#include "formats/files.h"
#include "formats/preset/parameter_values.h"
#include "formats/preset/references.h"
#include "formats/text/wording.h"
#include "import/importer.h"
#include "import/renamed_fields.h"

#include <QFileInfo>

namespace driftlab::cli {
namespace {

struct ImportCommandText {
    Q_DECLARE_TR_FUNCTIONS(ImportCommandText)
};

/// What is sure of the field, such as that it is a delay, goes for the mapping too. A scale is never guessed.
Link mappingOf(const std::string& field, const QString& target, const ImportSource& source, bool isOfWeapons)
{
    const Json nothing;
    const JsonNode where(nothing, "--map");
    const Key key = readKey(target.section(u'*', 0, 0).trimmed().toStdString(), where);
    const Scope scope = key.spec().scope();
    if (!key.owner().empty() || !key.spec().isNumeric() ||
        (scope != Scope::Weapon && (isOfWeapons || scope != Scope::Ship)))
        where.refuse(
            ImportCommandText::tr(
                "%1 is not a number of what is being imported. Give one with no id before it, such as %2.")
                .arg(inQuotes(key.text()), QLatin1String(isOfWeapons ? "gun.damage" : "ship.hull")));

    const auto column = std::ranges::find_if(
        source.columns, [&field](const SourceColumn& each) { return namesPath(field, each.sample.path); });
    if (column == source.columns.end()) {
        std::vector<std::string_view> paths;
        paths.reserve(source.columns.size());
        for (const SourceColumn& each : source.columns)
            paths.push_back(each.sample.path);
        where.refuse(ImportCommandText::tr("no row has a number called %1.").arg(inQuotes(field)) +
                     suggestion(field, paths));
    }
    const Suggestion known = column->suggestion.value_or(Suggestion{.isSure = false});
    Link mapping = known.isSure && known.link.parameter == key ? known.link : Link{key};
    mapping.field = field;
    mapping.scale = target.contains(u'*') ? parseNumber(target.section(u'*', 1), {-1e15, 1e15}, "--map") : 1;
    if (mapping.scale == 0)
        where.refuse(ImportCommandText::tr("a scale cannot be 0."));
    return mapping;
}

void applyMap(Import& import, const std::string& text, const ImportSource& source)
{
    const QString whole = QString::fromStdString(text);
    const QString target = whole.section(u'=', -1).trimmed();
    const std::string field = whole.section(u'=', 0, -2).trimmed().toStdString();
    if (field.empty())
        throw Refusal(
            ImportCommandText::tr("--map: expected FIELD=KEY[*SCALE], but found %1.").arg(inQuotes(text)));
    if (target.compare(QStringLiteral("mounts"), Qt::CaseInsensitive) == 0 && !import.isOfWeapons) {
        if (!source.hasMountField(field))
            throw Refusal(ImportCommandText::tr("--map: no row has a field called %1.").arg(inQuotes(field)));
        import.mounts = field;
        return;
    }
    const bool isReciprocal = field.starts_with("1/");
    Link mapping = mappingOf(field.substr(isReciprocal ? 2 : 0), target, source, import.isOfWeapons);
    mapping.reciprocal = mapping.reciprocal || isReciprocal;
    std::erase_if(import.map, [&mapping](const Link& old) { return old.parameter == mapping.parameter; });
    import.map.push_back(mapping);
}

/// By place in the source.
std::vector<bool> rowsNamed(const std::string& given, const ImportSource& source)
{
    std::vector<bool> wanted(source.rows.size());
    for (const QString& name : QString::fromStdString(given).split(u',', Qt::SkipEmptyParts)) {
        bool isFound = false;
        for (std::size_t place = 0; const SourceRow& row : source.rows) {
            const QStringList names{QString::fromStdString(row.record.id),
                                    QString::fromStdString(row.record.name)};
            if (names.contains(name.trimmed(), Qt::CaseInsensitive))
                wanted[place] = isFound = true;
            ++place;
        }
        if (!isFound)
            throw Refusal(
                ImportCommandText::tr("--rows: there is no row %1.").arg(inQuotes(name.toStdString())));
    }
    return wanted;
}

void printImported(const Console& console, const Imported& imported, const Import& import,
                   const std::vector<std::string>& leftOut)
{
    const Parameters& parameters = imported.preset.parameters;
    QStringList warnings = imported.warnings;
    Json made = Json::array();
    std::vector<QStringList> rows;
    std::vector<std::string> kept;
    for (const ImportedRow& row : imported.rows) {
        const std::string& name = import.isOfWeapons
                                      ? parameters.weapons[parameters.findWeapon(row.id).value_or(0)].name
                                      : parameters.ships[parameters.findShip(row.id).value_or(0)].name;
        made.push_back({{"id", row.id.text()}, {"name", name}, {"new", row.isNew}});
        rows.push_back({row.isNew ? ImportCommandText::tr("new") : ImportCommandText::tr("kept"),
                        cell(row.id.text()), textCell(name)});
        for (const QString& warning : row.warnings)
            warnings += cell(row.id.text()) + QStringLiteral(": ") + warning;
        kept.insert(kept.end(), row.kept.begin(), row.kept.end());
    }
    if (!kept.empty())
        warnings += keptWarning(kept);
    for (const std::string& key : leftOut)
        rows.push_back({ImportCommandText::tr("left out"), textCell(key),
                        ImportCommandText::tr("As before. Name it in --rows to import it.")});
    Json gone = Json::array();
    for (const Id& id : imported.gone) {
        gone.push_back(id.text());
        rows.push_back({ImportCommandText::tr("gone"), cell(id.text()),
                        ImportCommandText::tr("Its row is no longer there. It stays in the preset.")});
    }
    for (const std::string& field : imported.unmapped)
        rows.push_back({ImportCommandText::tr("unmapped"), textCell(field)});

    const Json warned = warnOf(warnings, console);
    if (console.json)
        console.print({{import.isOfWeapons ? "weapons" : "ships", made},
                       {"gone", gone},
                       {"left_out", leftOut},
                       {"kept", kept},
                       {"unmapped", imported.unmapped},
                       {"warnings", warned}});
    else
        console.printTable(rows);
}

} // namespace

ExitStatus ImportCommand::execute(const Console& console) const
{
    if (!kind)
        return importFolder(*this, console);
    constexpr auto kinds = std::to_array<Choice>({{"ships", ""}, {"weapons", ""}});
    const QString path = QString::fromStdString(preset.path);
    const Preset before = loadAsSaved(preset);

    Import asked{.isOfWeapons = JsonNode(Json(*kind), "--as").choice(kinds) == 1, .sheet = sheet.load()};
    for (const std::string& file : files)
        asked.files.push_back(referenceTo(QFileInfo(QString::fromStdString(file)).absoluteFilePath(), path));
    const Import* earlier = earlierImport(before, asked, path);
    Import import = earlier != nullptr ? *earlier : asked;
    import.files = asked.files;
    if (asked.sheet != SheetLayout())
        import.sheet = asked.sheet;

    const ImportSource source = asking([&] { return ImportSource::of(import, path); });
    if (earlier == nullptr && map.empty()) {
        import.map = source.sureMap(import.isOfWeapons);
        import.mounts = import.isOfWeapons ? "" : source.likelyMounts();
    }
    for (const std::string& text : map)
        applyMap(import, text, source);

    const QStringList renamed = followRenamedFields(import, source, before);
    const ImportChoices choices{rows ? rowsNamed(*rows, source) : usualRows(before, path, import, source),
                                overwrites};
    Imported imported = importRows(before, path, import, source, choices);
    imported.warnings += renamed;
    if (imported.preset != before)
        saveFile(path, imported.preset);
    std::vector<std::string> leftOut;
    for (std::size_t place = 0; place < source.rows.size() && !rows; ++place)
        if (!choices.wanted[place])
            leftOut.push_back(source.rows[place].key());
    printImported(console, imported, import, leftOut);
    return ExitStatus::Done;
}

} // namespace driftlab::cli

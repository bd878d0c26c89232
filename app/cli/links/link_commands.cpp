#include "cli/links/link_commands.h"

#include "cli/progress.h"
#include "formats/files.h"
#include "formats/preset/parameter_values.h"
#include "formats/preset/references.h"
#include "formats/text/wording.h"
#include "links/exchange.h"
#include "links/suggestions.h"
#include "links/tidying.h"

#include <QFileInfo>

#include <set>

namespace driftlab::cli {
namespace {

struct LinkText {
    Q_DECLARE_TR_FUNCTIONS(LinkText)
};

/// The label of the row or object that `row` names: by all of it, or by the name or the id in it.
std::string ownerNamed(GameFields fields, const std::string& row)
{
    const QString wanted = QString::fromStdString(row).trimmed();
    const auto isNamed = [&wanted](const GameField& field) {
        const QString owner = QString::fromStdString(field.owner);
        return owner.compare(wanted, Qt::CaseInsensitive) == 0 ||
               owner.startsWith(wanted + QStringLiteral(" ("), Qt::CaseInsensitive) ||
               owner.endsWith(QStringLiteral(" (%1)").arg(wanted), Qt::CaseInsensitive);
    };
    std::erase_if(fields, std::not_fn(isNamed));
    std::set<QString> owners;
    for (const GameField& field : fields)
        owners.insert(inQuotes(field.owner));
    if (owners.empty())
        throw Refusal(LinkText::tr("--row: there is no row %1 with numbers in it.").arg(inQuotes(row)));
    if (owners.size() > 1)
        throw Refusal(LinkText::tr("--row: %1 fits several rows, such as %2 and %3. Give its id.")
                          .arg(inQuotes(row), *owners.begin(), *owners.rbegin()));
    return fields.front().owner;
}

void printChanges(const Console& console, std::span<const ValueChange> changes,
                  const QStringList& warnings = {})
{
    Json list = Json::array();
    std::vector<QStringList> rows;
    for (const auto& [parameter, file, row, before, after] : changes) {
        list.push_back({{"parameter", parameter.text()},
                        {"file", file},
                        {"row", row},
                        {"before", before},
                        {"after", after}});
        rows.push_back({cell(parameter.text()), textCell(file), textCell(row),
                        cell(numberText(before)) + QStringLiteral(" -> ") + cell(numberText(after))});
    }
    const Json warned = warnOf(warnings, console);
    if (console.json)
        console.print({{"changes", list}, {"warnings", warned}});
    else
        console.printTable(rows.empty() ? std::vector<QStringList>{{LinkText::tr("Nothing differs.")}}
                                        : rows);
}

PresetArguments::Loaded loadLinked(const PresetArguments& arguments)
{
    PresetArguments::Loaded loaded = arguments.load();
    if (loaded.preset.links.empty())
        throw Refusal(LinkText::tr("it has no links. Make one with \"link\"."))
            .about(QString::fromStdString(arguments.path));
    return loaded;
}

/// Saves the preset without what --set changed, and only if it differs from its file.
void keep(const PresetArguments& arguments, Preset preset, const KeySet& overridden)
{
    const QString path = QString::fromStdString(arguments.path);
    const Preset saved = loadPreset(path);
    // From the file's own values, so that a mount whose weapon was set is as it was too.
    KeySet changed = differingKeys(saved.parameters, preset.parameters);
    const KeySet linked = preset.linkedParameters();
    std::erase_if(changed, [&](const Key& key) {
        return overridden.contains(key) || (!linked.contains(key) && key.spec().key != "ship.drag_law");
    });
    const std::vector<Setting> pulled = settingsOf(preset.parameters, changed);
    preset.parameters = saved.parameters;
    applySettings(preset.parameters, pulled);
    if (preset != saved)
        saveFile(path, preset);
}

QString optionsFor(const Link& link)
{
    QString options = QLatin1String(link.reciprocal ? " --reciprocal" : "") +
                      QLatin1String(link.perMass ? " --per-mass" : "") +
                      QLatin1String(link.timesSpeed ? " --times-speed" : "");
    if (link.scale != 1)
        options += QStringLiteral(" --scale ") + cell(link.scale);
    return link.offset == 0 ? options : options + QStringLiteral(" --offset ") + cell(link.offset);
}

/// A physics body's drag brings its engine's law along, and what the engine adds to it.
void followEngine(Link& link, GameFile& file, Parameters& parameters, bool hasOwnOffset)
{
    const GameField& field = file.fieldOf(link);
    const std::optional<DragLaw> law = dragLawOf(field);
    if (link.parameter.spec().key != "ship.drag" || !law)
        return;
    Key("ship.drag_law", link.parameter.owner()).set(parameters, static_cast<double>(*law));
    const GameReading& reading = file.read(link.sheet, link.field);
    if (const auto suggestion = suggestLinks(reading, file.kind())[&field - reading.fields.data()];
        suggestion && !hasOwnOffset)
        link.offset = suggestion->link.offset;
}

} // namespace

QString textCell(const std::string& text)
{
    QString shown = QString::fromStdString(text).simplified();
    return shown.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
}

Json warnOf(const QStringList& warnings, const Console& console)
{
    Json list = Json::array();
    for (const QString& warning : warnings) {
        *console.err << LinkText::tr("Warning: %1").arg(warning).toStdString() << '\n';
        list.push_back(warning.toStdString());
    }
    return list;
}

SheetLayout SheetArguments::load() const
{
    SheetLayout layout;
    if (separator)
        layout.separator = readMark(JsonNode(Json(*separator), "--separator"), sheetSeparators);
    if (decimalMark)
        layout.decimalMark = readMark(JsonNode(Json(*decimalMark), "--decimal-mark"), decimalMarks);
    if (headerRow)
        layout.headerRow = parseCount(QString::fromStdString(*headerRow), headerRows, "--header-row");
    layout.encoding = encoding.value_or("");
    return layout;
}

ExitStatus FieldsCommand::execute(const Console& console) const
{
    GameFile game(QString::fromStdString(file));
    const GameReading& reading = *asking([&] { return &game.read(sheet.load()); });
    const std::vector<std::optional<Suggestion>> suggestions = suggestLinks(reading, game.kind());
    const std::string owner = row ? ownerNamed(reading.fields, *row) : "";

    Json list = Json::array();
    std::vector<QStringList> rows{
        {LinkText::tr("line"), LinkText::tr("value"), LinkText::tr("suggests"), LinkText::tr("address")}};
    for (std::size_t index = 0; const GameField& field : reading.fields) {
        const std::optional<Suggestion>& suggestion = suggestions[index++];
        if (row && field.owner != owner)
            continue;
        const Suggestion suggested = suggestion.value_or(Suggestion{.isSure = false});
        const std::string key = suggestion ? suggested.link.parameter.text() : "";
        if (console.json)
            list.push_back({{"address", field.address},
                            {"name", field.name},
                            {"value", field.value},
                            {"line", field.line},
                            {"suggests", key.empty() ? Json() : Json(key)},
                            {"sure", suggested.isSure},
                            {"scale", suggested.link.scale},
                            {"reciprocal", suggested.link.reciprocal},
                            {"per_mass", suggested.link.perMass},
                            {"times_speed", suggested.link.timesSpeed},
                            {"offset", suggested.link.offset},
                            {"owner", field.owner}});
        else
            rows.push_back({QString::number(field.line), cell(numberText(field.value)),
                            cell(key) + optionsFor(suggested.link) +
                                QLatin1String(suggestion && !suggested.isSure ? " ?" : ""),
                            textCell(field.address)});
    }
    QStringList notes = reading.notes;
    if (reading.needsEncoding)
        notes +=
            LinkText::tr("Its text is not UTF-8. The numbers are right; to show the names, give --encoding.");
    const Json warnings = warnOf(notes, console);
    if (console.json)
        console.print({{"fields", std::move(list)}, {"warnings", warnings}});
    else
        console.printTable(rows);
    return ExitStatus::Done;
}

ExitStatus LinkCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded given = preset.load();
    auto [loaded, varied, cast] = given;
    const QString path = QFileInfo(QString::fromStdString(file)).absoluteFilePath();
    Link link{.parameter = knobNamed(QString::fromStdString(parameter), given, "--parameter"),
              .file = referenceTo(path, QString::fromStdString(preset.path)),
              .field = field,
              .scale = parseNumber(QString::fromStdString(scale), {-1e15, 1e15}, "--scale"),
              .reciprocal = reciprocal,
              .perMass = perMass,
              .sheet = sheet.load(),
              .timesSpeed = timesSpeed,
              .offset = offset ? parseNumber(QString::fromStdString(*offset), {-1e15, 1e15}, "--offset") : 0};
    if (link.scale == 0)
        throw Refusal(LinkText::tr("--scale cannot be 0."));
    if (perMass && link.parameter.spec().key == "ship.mass")
        throw Refusal(LinkText::tr("--per-mass cannot go with the mass itself."));
    if (timesSpeed && link.parameter.spec().name() != "lifetime")
        throw Refusal(LinkText::tr("--times-speed goes only with a lifetime."));
    GameFile game(path);
    const GameField found = asking([&] { return game.fieldOf(link); });
    const double value = found.value;
    link.pulled = value;
    link.row = found.owner;
    followEngine(link, game, loaded.parameters, offset.has_value());
    std::erase_if(loaded.links, [&link](const Link& old) { return old.parameter == link.parameter; });
    loaded.links.push_back(link);
    keep(preset, loaded, varied);

    if (console.json)
        console.print({{"parameter", link.parameter.text()},
                       {"file", link.file},
                       {"field", link.field},
                       {"scale", link.scale},
                       {"reciprocal", link.reciprocal},
                       {"per_mass", link.perMass},
                       {"times_speed", link.timesSpeed},
                       {"offset", link.offset},
                       {"row", link.row},
                       {"pulled", value}});
    else
        console.printTable(
            {{LinkText::tr(
                  "%1 is linked to %2 in %3, which holds %4. Pull to take that value, or push to replace it.")
                  .arg(cell(link.parameter.text()), textCell(link.field), textCell(link.file),
                       cell(numberText(value)))}});
    return ExitStatus::Done;
}

ExitStatus PullCommand::execute(const Console& console) const
{
    auto [loaded, varied, cast] = loadLinked(preset);
    const Pull pulled =
        asking([this, &linked = loaded] { return pull(linked, QString::fromStdString(preset.path)); });
    for (const Link& link : loaded.links)
        varied.erase(link.parameter);
    keep(preset, pulled.preset, varied);
    printChanges(console, pulled.changes, pulled.warnings);
    return ExitStatus::Done;
}

ExitStatus PushCommand::execute(const Console& console) const
{
    PresetArguments::Loaded loaded = loadLinked(preset);
    Parameters& parameters = loaded.preset.parameters;
    const QString path = QString::fromStdString(preset.path);
    std::map<Key, Winner> settled;
    for (const std::string& key : ours)
        settled[knobNamed(QString::fromStdString(key), loaded, "--ours")] = Winner::Preset;
    for (const std::string& key : theirs)
        settled[knobNamed(QString::fromStdString(key), loaded, "--theirs")] = Winner::File;
    if (tidies)
        applySettings(parameters,
                      tidyValues(loaded.preset, TrialArguments().loadCriteria(loaded, preset.path),
                                 Progress(console).job()));

    Push push = asking([&] { return planPush(loaded.preset, path, settled); });
    if (!push.conflicts.empty())
        throw Refusal(push.conflictText() + u' ' +
                      LinkText::tr("Settle each with --ours KEY, which writes the preset's value, or "
                                   "--theirs KEY, which takes the file's."));
    if (!tidies && std::ranges::any_of(loaded.preset.links,
                                       [&](const Link& link) { return isUntidy(link, parameters); }))
        push.warnings += LinkText::tr(
            "Some numbers have many digits. With --tidy they are rounded as far as the goals allow.");
    if (!dryRun && (!push.changes.empty() || !push.taken.empty())) {
        AtomicFile{path}.flush(); // a preset that could not then be saved would lose track of the files
        push.write();
        loaded.preset.links = push.links;
        applySettings(parameters, push.taken);
        keep(preset, loaded.preset, loaded.varied);
    }
    printChanges(console, push.changes, push.warnings);
    return push.isIncomplete ? ExitStatus::BadInput : ExitStatus::Done;
}

} // namespace driftlab::cli

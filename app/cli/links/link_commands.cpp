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

Json changesJson(std::span<const ValueChange> changes)
{
    Json list = Json::array();
    for (const auto& [parameter, file, row, before, after] : changes)
        list.push_back({{"parameter", parameter.text()},
                        {"file", file},
                        {"row", row},
                        {"before", before},
                        {"after", after}});
    return list;
}

void printChanges(const Console& console, std::span<const ValueChange> changes)
{
    std::vector<QStringList> rows;
    for (const auto& [parameter, file, row, before, after] : changes)
        rows.push_back({cell(parameter.text()), textCell(file), textCell(row),
                        cell(numberText(before)) + QStringLiteral(" -> ") + cell(numberText(after))});
    console.printTable(rows.empty() ? std::vector<QStringList>{{LinkText::tr("Nothing differs.")}} : rows);
}

void checkHasLinks(const Preset& preset, const PresetArguments& arguments)
{
    if (preset.links.empty())
        throw Refusal(LinkText::tr("it has no links. Make one with \"link\"."))
            .about(QString::fromStdString(arguments.path));
}

/// With tidy values. Finding those can take long, so the preset is read again afterward.
PresetArguments::Loaded loadTidied(const PresetArguments& arguments, const Console& console)
{
    const PresetArguments::Loaded first = arguments.load();
    const std::vector<Setting> tidied = tidyValues(
        first.preset, TrialArguments().loadCriteria(first, arguments.path), Progress(console).job());
    PresetArguments::Loaded loaded = arguments.load();
    for (const auto& [key, value] : tidied)
        if (key.get(loaded.preset.parameters) == key.get(first.preset.parameters))
            key.set(loaded.preset.parameters, value);
    return loaded;
}

/// `saved` as it is to be after a push from `pushed`: with each value that the files now hold, and with no
/// other
/// `--set`. The next push would otherwise take the difference for an edit, and undo this one.
Preset afterPush(Preset saved, Parameters pushed, const Push& push)
{
    applySettings(pushed, push.taken);
    saved.links = push.links;
    std::vector<std::optional<FileNumber>> numbers(saved.links.size());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        if (const Link& link = saved.links[index]; link.pulled && !needsPush(link, pushed)) {
            link.parameter.set(saved.parameters, link.parameter.get(pushed));
            numbers[index] = {*link.pulled};
        }
    }
    mergeLinks(saved, numbers, {.overwrites = true}); // for a thrust that rested on a mass which is not saved
    return saved;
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
void followEngine(Link& link, const GameField& field, Parameters& parameters, bool hasOwnOffset)
{
    const std::optional<DragLaw> law = dragLawOf(field);
    if (link.parameter.spec().key != "ship.drag" || !law)
        return;
    Key("ship.drag_law", link.parameter.owner()).set(parameters, static_cast<double>(*law));
    link.defaultDamp = field.defaultDamp;
    if (!hasOwnOffset)
        link.offset = field.defaultDamp.value_or(0);
}

} // namespace

Preset loadAsSaved(const PresetArguments& arguments)
{
    Preset preset = arguments.load().preset;
    return arguments.settings.empty() ? preset : loadPreset(QString::fromStdString(arguments.path));
}

QString keptWarning(const std::vector<std::string>& keys)
{
    constexpr std::size_t mostNamed = 10;
    QStringList names;
    for (const std::string& key : std::span(keys).first(std::min(keys.size(), mostNamed)))
        names += cell(key);
    if (keys.size() > mostNamed)
        names += QStringLiteral("…");
    return LinkText::tr(
               "Your edits that the files lack were kept: %1. With --overwrite the files replace them.")
        .arg(names.join(QStringLiteral(", ")));
}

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
    Preset linked = loadPreset(QString::fromStdString(preset.path));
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
    link.valueWhenLinked = link.parameter.get(linked.parameters);
    followEngine(link, found, linked.parameters, offset.has_value());
    std::erase_if(linked.links, [&link](const Link& old) { return old.parameter == link.parameter; });
    linked.links.push_back(link);
    saveFile(QString::fromStdString(preset.path), linked);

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
    const QString path = QString::fromStdString(preset.path);
    const Preset saved = loadAsSaved(preset);
    checkHasLinks(saved, preset);
    Pull pulled = asking([&] { return pull(saved, path, {.overwrites = overwrites}); });
    if (pulled.preset != saved)
        saveFile(path, pulled.preset);

    std::vector<std::string> kept;
    kept.reserve(pulled.kept.size());
    for (const ValueChange& edit : pulled.kept)
        kept.push_back(edit.parameter.text());
    if (!kept.empty())
        pulled.warnings += keptWarning(kept);
    const Json warnings = warnOf(pulled.warnings, console);
    if (console.json)
        console.print({{"changes", changesJson(pulled.changes)}, {"kept", kept}, {"warnings", warnings}});
    else if (kept.empty() || !pulled.changes.empty())
        printChanges(console, pulled.changes);
    return ExitStatus::Done;
}

ExitStatus PushCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = tidies ? loadTidied(preset, console) : preset.load();
    checkHasLinks(loaded.preset, preset);
    const Parameters& parameters = loaded.preset.parameters;
    const QString path = QString::fromStdString(preset.path);
    std::map<Key, Winner> settled;
    for (const std::string& key : ours)
        settled[knobNamed(QString::fromStdString(key), loaded, "--ours")] = Winner::Preset;
    for (const std::string& key : theirs)
        settled[knobNamed(QString::fromStdString(key), loaded, "--theirs")] = Winner::File;

    Push push = asking([&] { return planPush(loaded.preset, path, settled); });
    if (!push.conflicts.empty())
        throw Refusal(push.conflictText() + u' ' +
                      LinkText::tr("Settle each with --ours KEY, which writes the preset's value, or "
                                   "--theirs KEY, which takes the file's."));
    if (!tidies && std::ranges::any_of(loaded.preset.links,
                                       [&](const Link& link) { return isUntidy(link, parameters); }))
        push.warnings += LinkText::tr(
            "Some numbers have many digits. With --tidy they are rounded as far as the goals allow.");
    if (!push.unlinked.empty())
        push.warnings +=
            LinkText::tr("The game has no field to write these to, so change them there by hand: %1.")
                .arg(listOfKeys(push.unlinked));
    if (!dryRun) {
        const Preset saved = loadPreset(path);
        const Preset after = afterPush(saved, parameters, push);
        if (after != saved)
            AtomicFile{path}.flush(); // a preset that could not then be saved would lose track of the files
        push.write();
        if (after != saved)
            saveFile(path, after);
    }
    const Json warnings = warnOf(push.warnings, console);
    if (console.json)
        console.print({{"changes", changesJson(push.changes)}, {"warnings", warnings}});
    else
        printChanges(console, push.changes);
    return push.isIncomplete ? ExitStatus::BadInput : ExitStatus::Done;
}

} // namespace driftlab::cli

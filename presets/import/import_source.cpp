#include "import/import_source.h"

#include "formats/preset/references.h"
#include "links/field_names.h"

#include <QDir>

#include <set>

namespace driftlab {
namespace {

struct SourceText {
    Q_DECLARE_TR_FUNCTIONS(SourceText)
};

/// A folder stands for the files in it that hold one thing each.
QStringList filesIn(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList files;
    const QStringList patterns = QStringLiteral("*.prefab *.asset *.tres *.tscn *.json").split(u' ');
    for (const QFileInfo& file : QDir(path).entryInfoList(patterns, QDir::Files, QDir::Name))
        files += file.filePath();
    if (files.isEmpty())
        throw Refusal(SourceText::tr("this folder has no prefab, resource or JSON file in it."))
            .about(QDir::toNativeSeparators(path));
    checkRowCount(files.size(), mostImportRows);
    return files;
}

/// The list that is called after what is imported, or else the one with the most numbers. Nothing means that
/// the file is one thing, as it is when that has numbers of its own that are known, and the list is merely a
/// part of it.
std::optional<std::string> listToImport(const GameReading& reading,
                                        std::span<const std::optional<Suggestion>> suggestions,
                                        bool isOfWeapons)
{
    const QStringList names =
        (isOfWeapons ? QStringLiteral("weapons guns") : QStringLiteral("ships hulls")).split(u' ');
    std::map<std::string, std::size_t> sizes;
    bool hasOwnValues = false;
    for (std::size_t index = 0; const GameField& field : reading.fields) {
        hasOwnValues = (suggestions[index++] && field.record == 0) || hasOwnValues;
        if (field.record > 0)
            ++sizes[reading.records[field.record].list];
    }
    for (const auto& [list, size] : sizes)
        if (names.contains(wordsOf(list).section(u' ', -1)))
            return list;
    if (sizes.empty() || hasOwnValues)
        return std::nullopt;
    return std::ranges::max_element(sizes, {}, [](const auto& entry) { return entry.second; })->first;
}

GameRecord recordOfWhole(const GameFile& file, const GameReading& reading)
{
    const std::string stem = QFileInfo(file.path()).completeBaseName().toStdString();
    const auto named = std::ranges::find(reading.texts, "name", &GameText::path);
    return {.id = stem, .name = named != reading.texts.end() ? named->text : stem};
}

class SourceReader {
public:
    explicit SourceReader(const Import& import) : m_import(&import) {}

    void add(const QString& path, const std::string& reference)
    {
        GameFile file(path, mostImportRows);
        const GameReading& reading = file.read(m_import->sheet);
        const auto isGarbled = [](const GameRecord& record) {
            return labelOf(record).find("\uFFFD") != std::string::npos;
        };
        if (reading.needsEncoding && std::ranges::any_of(reading.records, isGarbled))
            throw AmbiguousSheet(Refusal(SourceText::tr("its names are not UTF-8. Say which encoding it has, "
                                                        "such as windows-1252 or Shift-JIS."))
                                     .about(QDir::toNativeSeparators(path))
                                     .message());
        m_source.notes += reading.notes;

        const std::vector<std::optional<Suggestion>> suggestions = suggestLinks(reading, file.kind());
        const std::optional<std::string> list = listToImport(reading, suggestions, m_import->isOfWeapons);
        std::vector<SourceRow> rows(list ? reading.records.size() : 1);
        for (std::size_t record = 0; record < rows.size(); ++record)
            rows[record] = {reference, list ? reading.records[record] : recordOfWhole(file, reading), !list,
                            file.kind()};
        const auto rowOf = [&](const GamePlace& place) -> SourceRow* {
            if (!list)
                return &rows.front();
            return place.record > 0 && reading.records[place.record].list == *list ? &rows[place.record]
                                                                                   : nullptr;
        };

        for (std::size_t index = 0; const GameField& field : reading.fields)
            addField(rowOf(field), field, suggestions[index++]);
        for (const GameText& text : reading.texts)
            addText(rowOf(text), text);
        for (SourceRow& row : rows)
            if (!row.fields.empty() || !row.record.doubt.isEmpty())
                m_source.rows.push_back(std::move(row));
        checkRowCount(m_source.rows.size(), mostImportRows);
    }

    ImportSource take() { return std::move(m_source); }

private:
    void addField(SourceRow* row, const GameField& field, const std::optional<Suggestion>& suggestion)
    {
        if (row == nullptr || isDecoration(field))
            return;
        row->fields.push_back(field);
        const auto [place, isNew] = m_columnPlaces.try_emplace(field.path, m_source.columns.size());
        if (isNew)
            m_source.columns.emplace_back(SourceColumn{field}).sample.address = field.path;
        if (std::optional<Suggestion>& known = m_source.columns[place->second].suggestion; !known)
            known = suggestion;
    }

    void addText(SourceRow* row, const GameText& text)
    {
        if (row == nullptr || text.path.empty())
            return;
        row->texts.push_back(text);
        if (m_textNames.insert(text.path).second)
            m_source.textNames.push_back(text.path);
    }

    const Import* m_import;
    ImportSource m_source;
    std::map<std::string, std::size_t> m_columnPlaces;
    std::set<std::string> m_textNames;
};

} // namespace

bool namesPath(const std::string& name, const std::string& path)
{
    const QString wanted = QString::fromStdString(name).trimmed();
    const QString whole = QString::fromStdString(path);
    return whole.compare(wanted, Qt::CaseInsensitive) == 0 ||
           whole.endsWith(u'.' + wanted, Qt::CaseInsensitive);
}

bool isMapped(const Import& import, const std::string& path)
{
    return namesPath(import.mounts, path) || path.starts_with(import.mounts + '.') ||
           std::ranges::any_of(import.map,
                               [&path](const Link& mapping) { return namesPath(mapping.field, path); });
}

const std::string& SourceRow::key() const
{
    if (!record.id.empty())
        return record.id;
    return record.name.empty() ? record.address : record.name;
}

const GameField* SourceRow::field(const std::string& name) const
{
    auto found = std::ranges::find(fields, name, &GameField::path);
    if (found == fields.end())
        found = std::ranges::find_if(fields,
                                     [&name](const GameField& each) { return namesPath(name, each.path); });
    return found == fields.end() ? nullptr : &*found;
}

ImportSource ImportSource::of(const Import& import, const QString& presetPath)
{
    SourceReader reader(import);
    std::set<QString> seen{realPath(presetPath)};
    for (const std::string& reference : import.files)
        for (const QString& path : filesIn(resolveReference(reference, presetPath)))
            if (seen.insert(realPath(path)).second)
                reader.add(path, referenceTo(path, presetPath));
    ImportSource source = reader.take();
    if (source.rows.empty())
        throw Refusal(
            QStringList({SourceText::tr("There is no row, item or file with numbers in it to import."),
                         source.notes.value(0)})
                .join(u' ')
                .trimmed());
    return source;
}

std::vector<Link> ImportSource::sureMap(bool isOfWeapons) const
{
    std::vector<Link> map;
    for (const auto& [sample, suggestion] : columns) {
        if (!suggestion || !suggestion->isSure ||
            (isOfWeapons && suggestion->link.parameter.spec().scope() != Scope::Weapon) ||
            std::ranges::count(map, suggestion->link.parameter, &Link::parameter) > 0)
            continue;
        map.push_back(suggestion->link);
        map.back().field = sample.path;
    }
    return map;
}

std::vector<std::string> ImportSource::mountFields() const
{
    std::vector<std::string> fields;
    std::set<std::string> seen;
    const auto offer = [&](const std::string& path) {
        for (const std::string& name : {path.substr(0, path.rfind('.')), path})
            if (seen.insert(name).second)
                fields.push_back(name);
    };
    std::ranges::for_each(textNames, offer);
    for (const SourceColumn& column : columns)
        offer(column.sample.path);
    return fields;
}

bool ImportSource::hasColumn(const std::string& name) const
{
    return std::ranges::any_of(
        columns, [&name](const SourceColumn& each) { return namesPath(name, each.sample.path); });
}

bool ImportSource::hasMountField(const std::string& name) const
{
    return !name.empty() && std::ranges::any_of(mountFields(), [&name](const std::string& path) {
        return namesPath(name, path);
    });
}

std::string ImportSource::likelyMounts() const
{
    const QStringList names =
        QStringLiteral("weapons weapon guns mounts hardpoints loadout armament").split(u' ');
    for (const std::string& path : textNames)
        for (const std::string& name : {path, path.substr(0, path.rfind('.'))})
            if (names.contains(wordsOf(name)))
                return name;
    return {};
}

} // namespace driftlab

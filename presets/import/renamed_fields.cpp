#include "import/renamed_fields.h"

#include "formats/text/wording.h"
#include "import/row_matching.h"

namespace driftlab {
namespace {

struct RenamedText {
    Q_DECLARE_TR_FUNCTIONS(RenamedText)
};

/// Sorted.
std::vector<double> lastPulledBy(const Link& mapping, const ImportSource& source, const Preset& preset)
{
    std::set<std::string_view> files;
    for (const SourceRow& row : source.rows)
        files.insert(row.file);
    std::vector<double> numbers;
    for (const Link& link : preset.links)
        if (link.pulled && &link.parameter.spec() == &mapping.parameter.spec() && files.contains(link.file))
            numbers.push_back(*link.pulled);
    std::ranges::sort(numbers);
    return numbers;
}

/// The fields that the last import did not see, by path, each with its sorted numbers.
std::map<std::string, std::vector<double>> newFields(const Import& import, const ImportSource& source)
{
    std::set<QString> unmapped;
    for (const std::string& path : import.unmapped)
        unmapped.insert(QString::fromStdString(path).toCaseFolded());
    std::map<std::string, std::vector<double>> fields;
    for (const SourceColumn& column : source.columns)
        if (const std::string& path = column.sample.path;
            !isMapped(import, path) && !unmapped.contains(QString::fromStdString(path).toCaseFolded()))
            fields[path];
    for (const SourceRow& row : source.rows)
        for (const GameField& field : row.fields)
            if (const auto found = fields.find(field.path); found != fields.end())
                found->second.push_back(field.value);
    for (auto& [path, numbers] : fields)
        std::ranges::sort(numbers);
    return fields;
}

bool meansTheSame(const SourceColumn& column, const Link& mapping)
{
    if (!column.suggestion || !column.suggestion->isSure)
        return false;
    Link suggested = column.suggestion->link;
    suggested.field = mapping.field;
    return suggested == mapping;
}

/// Empty if there is none, or several.
std::string successorOf(const Link& mapping, const Import& import, const ImportSource& source,
                        const Preset& preset)
{
    const std::map<std::string, std::vector<double>> fields = newFields(import, source);
    const std::vector<double> pulled = lastPulledBy(mapping, source, preset);
    std::vector<std::string> found;
    for (const auto& [path, numbers] : fields)
        if (2 * numbersInCommon(pulled, numbers) > pulled.size())
            found.push_back(path);
    if (found.size() == 1)
        return found.front();

    found.clear();
    for (const SourceColumn& column : source.columns)
        if (fields.contains(column.sample.path) && meansTheSame(column, mapping))
            found.push_back(column.sample.path);
    return found.size() == 1 ? found.front() : std::string();
}

QString warningAbout(const std::string& former, const std::string& successor)
{
    if (successor.empty())
        return RenamedText::tr(
                   "No row has %1 any more, so what it gave stays as it is. If it has a new name, "
                   "map that.")
            .arg(inQuotes(former));
    return RenamedText::tr("No row has %1 any more, so %2 is read in its place.")
        .arg(inQuotes(former), inQuotes(successor));
}

} // namespace

QStringList followRenamedFields(Import& import, const ImportSource& source, const Preset& preset)
{
    QStringList warnings;
    for (const Link& mapping : import.map) {
        if (source.hasColumn(mapping.field))
            continue;
        const std::string former = mapping.field;
        const std::string successor = successorOf(mapping, import, source, preset);
        warnings += warningAbout(former, successor);
        for (Link& each : import.map)
            if (each.field == former && !successor.empty())
                each.field = successor;
    }
    if (!import.mounts.empty() && !source.hasMountField(import.mounts)) {
        const std::string successor = source.likelyMounts();
        warnings += warningAbout(import.mounts, successor);
        if (!successor.empty())
            import.mounts = successor;
    }
    return warnings;
}

} // namespace driftlab

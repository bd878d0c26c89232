#include "cli/links/link_commands.h"

#include "cli/progress.h"
#include "formats/files.h"
#include "formats/text/names.h"
#include "formats/text/wording.h"
#include "import/game/game_import.h"

namespace driftlab::cli {
namespace {

struct FolderCommandText {
    Q_DECLARE_TR_FUNCTIONS(FolderCommandText)
};

/// FORMULA=KEY takes the place of the recipe's formulas for that key, and FIELD=mounts names a list of
/// weapons.
void applyAnswer(ImportRecipe& recipe, const std::string& text)
try {
    const QString whole = QString::fromStdString(text);
    const std::string formula = whole.section(u'=', 0, -2).trimmed().toStdString();
    const std::string key = lowerCase(whole.section(u'=', -1).trimmed().toStdString());
    const ParameterSpec* spec = findParameter(key);
    if (formula.empty() || (spec == nullptr && key != "mounts"))
        throw Refusal(FolderCommandText::tr("expected FORMULA=KEY, as in \"hp * 2=ship.hull\", but found %1.")
                          .arg(inQuotes(text)));
    if (spec == nullptr)
        recipe.carries.push_back(formula);
    else
        recipe.prefer(*spec, formula);
} catch (const Refusal& refusal) {
    throw refusal.about(QStringLiteral("--map"));
}

/// The ships that are named, and all the weapons and parts that are `usual`.
std::vector<bool> membersNamed(const std::string& given, const GameRoster& roster, std::vector<bool> usual)
{
    for (std::size_t member = 0; member < usual.size(); ++member)
        usual[member] = usual[member] && roster.members[member].role != Role::Ship;
    for (const QString& name : QString::fromStdString(given).split(u',', Qt::SkipEmptyParts)) {
        const auto isNamed = [text = name.toStdString()](const Found& each) {
            return isSameName(each.id, text) || isSameName(each.name, text);
        };
        if (std::ranges::none_of(roster.members, isNamed))
            throw Refusal(
                FolderCommandText::tr("--rows: there is no row %1.").arg(inQuotes(name.toStdString())));
        for (std::size_t member = 0; member < usual.size(); ++member)
            usual[member] = usual[member] || isNamed(roster.members[member]);
    }
    return usual;
}

const char* kindOfMember(const Found& member)
{
    return member.role == Role::Ship ? "ship" : member.role == Role::Part ? "part" : "weapon";
}

Json originsOf(const RowDesign& design)
{
    Json origins = Json::array();
    for (const FoundValue& value : design.values) {
        if (value.file.empty())
            continue;
        const std::string key = value.key.ownedBy("owner").text();
        origins.push_back({{"key", key.substr(key.find(':') + 1)},
                           {"value", value.value},
                           {"file", value.file},
                           {"line", value.line},
                           {"formula", value.formula}});
    }
    return origins;
}

class FolderReport {
public:
    FolderReport(const GameRoster& roster, const ImportedGame& imported)
        : m_roster(&roster), m_imported(&imported)
    {
        for (const ImportedRow& row : imported.rows) {
            m_ids[row.row] = row.id.text();
            for (const QString& warning : row.warnings)
                m_warnings += cell(row.id.text()) + QStringLiteral(": ") + warning;
            m_kept.insert(m_kept.end(), row.kept.begin(), row.kept.end());
        }
        if (!m_kept.empty())
            m_warnings += keptWarning(m_kept);
    }

    void print(const Console& console) const
    {
        const Json warnings = warnOf(m_warnings, console);
        if (console.json) {
            console.print(json(warnings));
            return;
        }
        console.printTable(members());
        if (const std::vector<QStringList> lines = auditLines(); !lines.empty()) {
            *console.out << '\n';
            console.printTable(lines);
        }
    }

private:
    bool isShown(const Doubt& doubt) const { return !doubt.member || m_ids.contains(*doubt.member); }

    Json json(const Json& warnings) const
    {
        Json all{{"recipe", m_roster->open.recipe.name}};
        for (const char* list : {"ships", "weapons", "parts", "audit", "gone", "left_out"})
            all[list] = Json::array();
        for (const ImportedRow& row : m_imported->rows) {
            const Found& member = m_roster->members[row.row];
            all[kindOfMember(member) + std::string("s")].push_back(
                {{"id", row.id.text()},
                 {"name", member.name},
                 {"new", row.isNew},
                 {"origins", originsOf(m_roster->designs[row.row])}});
        }
        for (const Doubt& doubt : m_roster->audit)
            if (isShown(doubt))
                all["audit"].push_back(
                    {{doubt.member ? kindOfMember(m_roster->members[*doubt.member]) : "file",
                      doubt.member ? m_ids.at(*doubt.member) : doubt.key},
                     {"key", doubt.member ? doubt.key : ""},
                     {"kind", doubtKinds[static_cast<std::size_t>(doubt.kind)].keyword},
                     {"message", doubt.message.toStdString()}});
        for (const Id& id : m_imported->gone)
            all["gone"].push_back(id.text());
        for (std::size_t member = 0; member < m_roster->members.size(); ++member)
            if (!m_ids.contains(member))
                all["left_out"].push_back(m_roster->members[member].id);
        all["kept"] = m_kept;
        all["warnings"] = warnings;
        return all;
    }

    std::vector<QStringList> members() const
    {
        std::vector<QStringList> rows;
        for (const ImportedRow& row : m_imported->rows) {
            const Found& member = m_roster->members[row.row];
            rows.push_back({row.isNew ? FolderCommandText::tr("new") : FolderCommandText::tr("kept"),
                            QLatin1String(roleChoices[static_cast<std::size_t>(member.role)].keyword),
                            cell(row.id.text()), textCell(m_roster->loadoutOf(row.row).toStdString())});
        }
        for (const Id& id : m_imported->gone)
            rows.push_back({FolderCommandText::tr("gone"),
                            {},
                            cell(id.text()),
                            FolderCommandText::tr("Its row is no longer there. It stays in the preset.")});
        if (const std::size_t count = m_roster->members.size() - m_ids.size(); count > 0)
            rows.push_back({FolderCommandText::tr("left out"),
                            {},
                            QString::number(count),
                            FolderCommandText::tr("Name one in --rows to import it.")});
        return rows;
    }

    /// One for all the doubts of a kind about one key.
    std::vector<QStringList> auditLines() const
    {
        std::vector<QStringList> rows;
        for (const std::vector<const Doubt*>& alike :
             gatherAlike(m_roster->audit, [this](const Doubt& doubt) { return isShown(doubt); })) {
            const Doubt& first = *alike.front();
            QString who = first.member ? cell(m_ids.at(*first.member)) : QString();
            if (alike.size() > 1)
                who = FolderCommandText::tr("%1 and %2 more").arg(who, QString::number(alike.size() - 1));
            rows.push_back({QLatin1String(doubtKinds[static_cast<std::size_t>(first.kind)].keyword), who,
                            first.member ? textCell(first.key) : QString(),
                            textCell(first.message.toStdString())});
        }
        return rows;
    }

    const GameRoster* m_roster;
    const ImportedGame* m_imported;
    std::map<std::size_t, std::string> m_ids; ///< of the members that were imported
    std::vector<std::string> m_kept;
    QStringList m_warnings;
};

} // namespace

ExitStatus importFolder(const ImportCommand& command, const Console& console)
{
    const QString folder = QString::fromStdString(command.files.front());
    if (command.files.size() > 1 || QFileInfo(folder).isFile() || command.sheet.load() != SheetLayout())
        throw Refusal(FolderCommandText::tr(
            "Give one game's folder, or say with --as whether these files hold ships or weapons."));
    const QString path = QString::fromStdString(command.preset.path);
    const bool isNew = !QFileInfo::exists(path);
    const Preset before =
        isNew ? Preset{.name = QFileInfo(QDir(folder).absolutePath()).fileName().toStdString()}
              : loadAsSaved(command.preset);

    Progress progress(console);
    OpenGame open = openGame(
        folder,
        command.recipe ? std::optional(loadRecipe(QString::fromStdString(*command.recipe))) : std::nullopt,
        before, path, progress.job());
    for (const std::string& text : command.map)
        applyAnswer(open.recipe, text);
    const GameRoster roster = rosterOf(std::move(open), progress.job());
    ImportChoices choices{usualMembers(before, path, roster), command.overwrites};
    if (command.rows)
        choices.wanted = membersNamed(*command.rows, roster, choices.wanted);
    const ImportedGame imported = importGame(before, path, roster, choices);

    if (command.savedRecipe)
        writeAtomically(QString::fromStdString(*command.savedRecipe), recipeText(roster.open.recipe));
    if (isNew || imported.preset != before)
        saveFile(path, imported.preset);
    FolderReport(roster, imported).print(console);
    return ExitStatus::Done;
}

} // namespace driftlab::cli

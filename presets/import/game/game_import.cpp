#include "import/game/game_import.h"

#include "formats/json/json.h"
#include "formats/preset/references.h"
#include "import/finding/starting_weapons.h"
#include "import/game/designs.h"
#include "import/game/ship_shape.h"
#include "import/recipe/field_candidates.h"
#include "import/recipe/inference.h"

namespace driftlab {
namespace {

Import blankImportOf(const QString& folder, bool isOfWeapons, const QString& presetPath)
{
    const std::string reference = referenceTo(folder, presetPath);
    return {.files = {reference.empty() ? "." : reference}, .isOfWeapons = isOfWeapons, .recipe = "{}"};
}

ImportRecipe recipeFor(const GameFolder& folder)
{
    for (const ImportRecipe& recipe : shippedRecipes())
        if (folder.holds(QString::fromStdString(recipe.knownByFile),
                         QByteArray::fromStdString(recipe.knownByText)))
            return recipe;
    return {};
}

/// The ships, or all the other members, as the rows of an import. A base comes before its variants.
class GameRows {
public:
    GameRows(const GameRoster& roster, bool isOfWeapons, QString presetPath)
        : m_roster(&roster), m_presetPath(std::move(presetPath))
    {
        for (std::size_t member = 0; member < roster.members.size(); ++member)
            if ((roster.members[member].role != Role::Ship) == isOfWeapons)
                add(member);
    }

    ImportSource source;
    std::vector<std::size_t> members; ///< by row

private:
    void add(std::size_t member)
    {
        if (!m_added.insert(member).second)
            return;
        const Found& found = m_roster->members[member];
        if (found.base)
            add(*found.base);
        auto design = std::make_shared<RowDesign>(m_roster->designs[member]);
        SourceRow row{.file = reference(found.thing->file->path.toStdString()),
                      .record = {.id = found.id, .name = found.name, .address = found.id},
                      .design = design};
        for (FoundValue& value : design->values) {
            if (!value.link)
                continue;
            Link& link = *value.link;
            link.file = reference(link.file);
            for (LinkInput& input : link.inputs)
                input.file = reference(input.file);
            if (link.file == row.file && !value.isInherited && found.isWholeThing)
                row.fields.push_back(*value.field);
        }
        source.rows.push_back(std::move(row));
        members.push_back(member);
    }

    const std::string& reference(const std::string& path)
    {
        const auto [known, isNew] = m_references.try_emplace(path);
        if (isNew)
            known->second =
                referenceTo(QDir(m_roster->open.folder).filePath(QString::fromStdString(path)), m_presetPath);
        return known->second;
    }

    const GameRoster* m_roster;
    QString m_presetPath;
    std::set<std::size_t> m_added;
    std::map<std::string, std::string> m_references;
};

/// They are for the whole preset, so only a first import sets them.
void setWorld(Parameters& parameters, const GameRoster& roster)
{
    for (const RecipeRule& rule : roster.open.recipe.rules) {
        for (const auto& [spec, formulas] :
             rule.makes == Role::World ? rule.values : std::vector<RecipeValue>()) {
            const std::string formula = formulas.empty() ? std::string() : formulas.front();
            const GameNode nothing;
            const std::optional<BoundFormula> bound =
                FieldFormula(formula).bind({roster.open.game.get(), {&nothing}});
            if (const std::optional<double> value = bound ? bound->value : valueOfKeyword(*spec, formula);
                value && spec->accepts(*value))
                Key(*spec).set(parameters, *value);
        }
    }
}

} // namespace

const Import* earlierImportOf(const QString& folder, bool isOfWeapons, const Preset& preset,
                              const QString& presetPath)
{
    return earlierImport(preset, blankImportOf(folder, isOfWeapons, presetPath), presetPath);
}

OpenGame openGame(const QString& folder, const std::optional<ImportRecipe>& given, const Preset& preset,
                  const QString& presetPath, const JobContext& job)
{
    OpenGame open{QDir::cleanPath(QFileInfo(folder).absoluteFilePath())};
    GameFolder files(open.folder, job);
    const Import* earlier = earlierImportOf(open.folder, false, preset, presetPath);
    try {
        open.recipe = given ? *given : earlier != nullptr ? parseRecipe(earlier->recipe) : recipeFor(files);
    } catch (const Refusal& refusal) {
        throw refusal.about(QCoreApplication::translate("GameImportText", "the preset's recipe"));
    }
    QStringList patterns;
    std::ranges::transform(open.recipe.files, std::back_inserter(patterns), &QString::fromStdString);
    files.read(patterns, job);
    open.game = std::make_shared<const Game>(std::move(files), job);
    return open;
}

GameRoster rosterOf(OpenGame open, const JobContext& job)
{
    GameRoster roster{std::move(open)};
    const Game& game = *roster.open.game;
    ImportRecipe& recipe = roster.open.recipe;
    FoundInGame found = recipe.goesByStructure() ? findByStructure(game, recipe, job)
                                                 : FoundInGame{findByRules(game, recipe, job)};
    roster.members = std::move(found.roster);
    roster.refitted = std::move(found.refitted);
    checkRowCount(roster.members.size(), mostImportRows);
    giveLoadouts(roster.members, recipe.loadouts);
    if (recipe.goesByStructure()) {
        giveStartingWeapons(roster.members, game);
        inferFormulas(recipe, roster.members, game);
    }
    settleFacings(roster.members, recipe);
    roster.designs = designsOf(roster.members, recipe, game, job);
    roster.audit = auditOf(roster.members, roster.designs, found.passedOver, recipe, game);
    return roster;
}

std::vector<std::pair<std::string, double>> GameRoster::fieldsOf(std::size_t member) const
{
    std::vector<std::pair<std::string, double>> fields;
    std::set<std::string> seen;
    for (const auto& [name, value] : namedValuesOf(members[member].view))
        if (seen.insert(name).second)
            fields.emplace_back(name, value->number.value_or(0));
    return fields;
}

std::vector<std::string> GameRoster::listsOf(std::size_t member) const
{
    std::set<std::string> names;
    members[member].view.forEachNode([&names](const GameNode& node) {
        if (node.type.empty() && !node.name.empty())
            names.insert(node.name);
        for (const GameValue& value : node.values)
            if (!value.text.empty() && node.type.empty())
                names.emplace(value.name);
    });
    return {names.begin(), names.end()};
}

std::optional<double> GameRoster::valueBy(const std::string& formula, std::size_t member) const
{
    const FieldFormula parsed(formula);
    const std::optional<BoundFormula> bound =
        parsed.bind({open.game.get(), {&members[member].view}, members[member].carried});
    return bound ? std::optional(bound->value * factorFor(parsed, designs[member])) : std::nullopt;
}

QString GameRoster::loadoutOf(std::size_t member) const
{
    const std::vector<FoundMount>& mounts = members[member].mounts;
    QStringList weapons;
    std::set<std::size_t> listed;
    for (const FoundMount& mount : mounts) {
        const auto count = std::ranges::count(mounts, mount.weapon, &FoundMount::weapon);
        if (listed.insert(mount.weapon).second)
            weapons += (count > 1 ? QStringLiteral("%1 × ").arg(count) : QString()) +
                       QString::fromStdString(members[mount.weapon].name).simplified();
    }
    return weapons.join(QStringLiteral(", "));
}

std::vector<bool> usualMembers(const Preset& preset, const QString& presetPath, const GameRoster& roster)
{
    std::vector<bool> wanted(roster.members.size());
    for (const bool isOfWeapons : {true, false}) {
        const GameRows rows(roster, isOfWeapons, presetPath);
        const std::vector<bool> usual = usualRows(
            preset, presetPath, blankImportOf(roster.open.folder, isOfWeapons, presetPath), rows.source);
        for (std::size_t row = 0; row < usual.size(); ++row)
            wanted[rows.members[row]] = usual[row];
    }
    return wanted;
}

ImportedGame importGame(Preset preset, const QString& presetPath, const GameRoster& roster,
                        const ImportChoices& choices)
{
    if (roster.members.empty()) {
        const QString cause = QCoreApplication::translate(
            "GameImportText", "no ship or weapon was found in it. A ship needs health and a speed or a "
                              "weapon, in a file that Driftlab reads.");
        throw Refusal(roster.audit.empty() ? cause : cause + u' ' + roster.audit.front().message)
            .about(QDir::toNativeSeparators(roster.open.folder));
    }
    if (earlierImportOf(roster.open.folder, false, preset, presetPath) == nullptr)
        setWorld(preset.parameters, roster);
    ImportedGame result{std::move(preset)};
    for (const bool isOfWeapons : {true, false}) {
        const GameRows rows(roster, isOfWeapons, presetPath);
        Import import = blankImportOf(roster.open.folder, isOfWeapons, presetPath);
        if (!isOfWeapons)
            import.recipe = parseJson(recipeText(roster.open.recipe)).dump();
        ImportChoices byRow{.overwrites = choices.overwrites};
        for (const std::size_t member : rows.members)
            byRow.wanted.push_back(choices.wanted[member]);
        Imported imported = importRows(std::move(result.preset), presetPath, import, rows.source, byRow);
        for (ImportedRow& row : imported.rows) {
            row.row = rows.members[row.row];
            result.rows.push_back(std::move(row));
        }
        result.gone.insert(result.gone.end(), imported.gone.begin(), imported.gone.end());
        result.preset = std::move(imported.preset);
    }
    return result;
}

} // namespace driftlab

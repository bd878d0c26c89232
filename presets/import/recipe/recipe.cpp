#include "import/recipe/recipe.h"

#include "formats/json/json_fields.h"
#include "formats/text/text_file.h"
#include "formats/text/wording.h"
#include "import/recipe/field_formula.h"

#include <QDir>

namespace driftlab {
namespace {

using namespace codec;

struct RecipeText {
    Q_DECLARE_TR_FUNCTIONS(RecipeText)
};

constexpr const char* recipeFormat = "driftlab-recipe";
constexpr int recipeVersion = 1;

/// {"ship.hull": "hp"}, where a list stands for several formulas, and a number for itself.
struct RecipeValues {
    static std::string formulaIn(const JsonNode& node, const ParameterSpec& spec)
    {
        const std::string formula =
            node.json().is_number() || node.json().is_boolean() ? node.json().dump() : shortText.read(node);
        if (const QString problem = problemWithRecipeFormula(spec, formula); !problem.isEmpty())
            node.refuse(problem);
        return formula;
    }

    static std::vector<RecipeValue> read(const JsonNode& node)
    {
        std::vector<RecipeValue> values;
        for (const auto& [key, given] : node.members(QStringLiteral(R"({"ship.hull": "hp"})"))) {
            const JsonNode member = node.member(key, given);
            const ParameterSpec* spec = findParameter(lowerCase(key));
            if (spec == nullptr)
                member.refuse(RecipeText::tr("there is no such parameter."));
            RecipeValue& value = values.emplace_back(RecipeValue{spec});
            for (std::size_t index = 0; index < (given.is_array() ? given.size() : 1); ++index)
                value.formulas.push_back(formulaIn(given.is_array() ? member.item(index) : member, *spec));
        }
        return values;
    }

    static Json write(const std::vector<RecipeValue>& values)
    {
        Json object = Json::object();
        for (const auto& [spec, formulas] : values)
            object[std::string(spec->key)] = formulas.size() == 1 ? Json(formulas.front()) : Json(formulas);
        return object;
    }
};

void checkRule(const JsonNode& node, const RecipeRule& rule)
{
    for (const RecipeValue& value : rule.values)
        if (roleOf(*value.spec) != rule.makes)
            node.refuse(
                RecipeText::tr("%1 is not a value of what this rule makes.").arg(inQuotes(value.spec->key)));
    if (const QString problem = rule.where.empty() ? QString() : FieldFormula(rule.where).problem();
        !problem.isEmpty())
        node.refuse(QStringLiteral("where: ") + problem);
}

constexpr std::tuple ruleFields{
    Field("makes", &RecipeRule::makes, Keyword{roleChoices}, Presence::Required),
    Field("from", &RecipeRule::from, shortText),
    Field("where", &RecipeRule::where, shortText),
    Field("values", &RecipeRule::values, RecipeValues{}),
};

constexpr std::tuple thingFields{
    Field("file", &RecipeThing::file, longText, Presence::Required),
    Field("id", &RecipeThing::id, longText, Presence::Required),
};

constexpr std::tuple loadoutFields{
    Field("ship", &RecipeLoadout::ship, shortText, Presence::Required),
    Field("weapons", &RecipeLoadout::weapons, List(shortText), Presence::Required),
};

constexpr std::tuple facingFields{
    Field("ship", &RecipeFacing::ship, shortText, Presence::Required),
    Field("nose", &RecipeFacing::nose, Keyword{headingChoices}, Presence::Required),
    Field("ahead", &RecipeFacing::ahead, number({-360, 360}), Presence::Required),
};

constexpr std::tuple recipeFields{
    Field("name", &ImportRecipe::name, shortText),
    Field("notes", &ImportRecipe::notes, longText),
    Field("known_by_file", &ImportRecipe::knownByFile, shortText),
    Field("known_by_text", &ImportRecipe::knownByText, shortText),
    Field("files", &ImportRecipe::files, List(shortText)),
    Field("carries", &ImportRecipe::carries, List(shortText)),
    Field("rules", &ImportRecipe::rules, List(record<RecipeRule>(ruleFields, checkRule))),
    Field("ships", &ImportRecipe::ships, List(record<RecipeThing>(thingFields))),
    Field("not_ships", &ImportRecipe::notShips, List(record<RecipeThing>(thingFields))),
    Field("loadouts", &ImportRecipe::loadouts, List(record<RecipeLoadout>(loadoutFields))),
    Field("facings", &ImportRecipe::facings, List(record<RecipeFacing>(facingFields))),
    Field("guesses", &ImportRecipe::guesses, List(shortText)),
    Field("ignored", &ImportRecipe::ignored, List(shortText)),
};

} // namespace

std::optional<Role> roleOf(const ParameterSpec& spec)
{
    if (spec.modified != nullptr)
        return Role::Part;
    if (spec.scope() == Scope::Ship || spec.scope() == Scope::Mount)
        return spec.scope() == Scope::Ship ? Role::Ship : Role::Mount;
    const auto* const role = std::ranges::find(roleChoices, spec.group(), &Choice::keyword);
    if (role == roleChoices.end() || spec.key == "missile.launch")
        return std::nullopt;
    return static_cast<Role>(role - roleChoices.begin());
}

bool ImportRecipe::goesByStructure() const
{
    return std::ranges::none_of(
        rules, [](const RecipeRule& rule) { return rule.makes == Role::Ship && !rule.from.empty(); });
}

RecipeRule& ImportRecipe::generalRule(Role role)
{
    const auto last = std::ranges::find(rules.rbegin(), rules.rend(), role, &RecipeRule::makes);
    return last != rules.rend() ? *last : rules.emplace_back(RecipeRule{role});
}

void ImportRecipe::answer(const ParameterSpec& spec, const std::string& formula, const std::string& former)
{
    const std::optional<Role> role = roleOf(spec);
    if (const QString problem = problemWithRecipeFormula(spec, formula); !problem.isEmpty())
        throw Refusal(problem);
    if (!role)
        throw Refusal(RecipeText::tr("a recipe cannot give %1.").arg(inQuotes(spec.key)));
    std::vector<RecipeValue>& general = generalRule(*role).values;
    if (std::ranges::count(general, &spec, &RecipeValue::spec) == 0)
        general.push_back({&spec});
    for (RecipeRule& rule : rules) {
        const auto value = std::ranges::find(rule.values, &spec, &RecipeValue::spec);
        if (value == rule.values.end())
            continue;
        std::ranges::replace(value->formulas, former, formula);
        if (former.empty() && std::ranges::count(value->formulas, formula) == 0)
            value->formulas.push_back(formula);
    }
    std::erase(guesses, former);
    // Or else the next import would take it for a new field, and map it again.
    for (const std::string& field : FieldFormula(former).fields())
        if (std::ranges::count(FieldFormula(formula).fields(), field) + std::ranges::count(ignored, field) ==
            0)
            ignored.push_back(field);
}

void ImportRecipe::prefer(const ParameterSpec& spec, const std::string& formula)
{
    answer(spec, formula);
    for (RecipeRule& rule : rules)
        for (RecipeValue& value : rule.values)
            if (value.spec == &spec)
                std::ranges::stable_partition(
                    value.formulas, [&formula](const std::string& each) { return each == formula; });
}

void ImportRecipe::sayWhetherShip(const RecipeThing& thing, bool isShip)
{
    std::erase(ships, thing);
    std::erase(notShips, thing);
    (isShip ? ships : notShips).push_back(thing);
}

std::optional<double> valueOfKeyword(const ParameterSpec& spec, const std::string& keyword)
{
    if (spec.kind() == ParameterKind::Flag && (keyword == "true" || keyword == "false"))
        return keyword == "true" ? 1 : 0;
    const auto choice = std::ranges::find(spec.choices, lowerCase(keyword), &Choice::keyword);
    return choice == spec.choices.end() ? std::nullopt
                                        : std::optional(static_cast<double>(choice - spec.choices.begin()));
}

QString problemWithRecipeFormula(const ParameterSpec& spec, const std::string& formula)
{
    if (!spec.isNumeric())
        return valueOfKeyword(spec, formula)
                   ? QString()
                   : RecipeText::tr("%1 is not one of its choices.").arg(inQuotes(formula));
    const FieldFormula parsed(formula);
    if (parsed.isPerMass() && (spec.scope() != Scope::Ship || spec.key == "ship.mass"))
        return RecipeText::tr("@mass goes only with a ship's other values.");
    if (parsed.isOverSpeed() && spec.key != "gun.lifetime" && spec.key != "missile.lifetime")
        return RecipeText::tr("@speed goes only with a lifetime.");
    return parsed.problem();
}

ImportRecipe parseRecipe(std::string_view text)
{
    const Json document = parseJson(text);
    const JsonNode node(document);
    JsonObject root(node);
    if (const auto format = root.take("format"); format && shortText.read(*format) != recipeFormat)
        format->refuse(RecipeText::tr("this is not a recipe."));
    if (const auto version = root.take("version"))
        version->wholeNumber({1, recipeVersion});
    ImportRecipe recipe;
    readFields(recipeFields, root, recipe);
    root.refuseUnknownKeys();
    return recipe;
}

std::string recipeText(const ImportRecipe& recipe)
{
    Json document{{"format", recipeFormat}, {"version", recipeVersion}};
    writeFields(recipeFields, document, recipe);
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::vector<ImportRecipe> shippedRecipes()
{
    std::vector<ImportRecipe> recipes;
    for (const QFileInfo& file :
         QDir(QStringLiteral(":/library/recipes")).entryInfoList(QDir::Files, QDir::Name))
        recipes.push_back(parseRecipe(readText(file.filePath())));
    return recipes;
}

ImportRecipe loadRecipe(const QString& nameOrPath)
try {
    if (QFileInfo(nameOrPath).isFile())
        return parseRecipe(readText(nameOrPath));
    QStringList names{QStringLiteral("structure")};
    if (isSameName(nameOrPath.toStdString(), "structure"))
        return {};
    for (const ImportRecipe& recipe : shippedRecipes()) {
        if (isSameName(nameOrPath.toStdString(), recipe.name))
            return recipe;
        names += QString::fromStdString(recipe.name).toLower().replace(u' ', u'-');
    }
    throw Refusal(
        RecipeText::tr("there is no such file, and it is none of %1.").arg(names.join(QStringLiteral(", "))));
} catch (const Refusal& refusal) {
    throw refusal.about(QDir::toNativeSeparators(nameOrPath));
}

} // namespace driftlab

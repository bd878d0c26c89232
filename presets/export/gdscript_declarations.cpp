#include "export/declarations.h"
#include "export/spelling.h"

namespace driftlab {
namespace {

QString gdscriptText(const std::string& text)
{
    return stringLiteral(QString::fromStdString(text), false);
}

QString gdscriptValue(const ParameterSpec& spec, double value)
{
    return spec.kind() == ParameterKind::Choice
               ? pascalCase(spec.key) + u'.' + ascii(keywordOf(spec, value)).toUpper()
               : plainLiteral(spec, value);
}

QString gdscriptVariable(const ParameterSpec& spec, double value, Engine engine)
{
    QString declaration = QStringLiteral("export var ") + snakeCase(spec.key);
    if (spec.kind() == ParameterKind::Choice && engine == Engine::Godot3)
        declaration = QStringLiteral("export(%1) var %2").arg(pascalCase(spec.key), snakeCase(spec.key));
    else if (spec.kind() == ParameterKind::Choice)
        declaration += QStringLiteral(": ") + pascalCase(spec.key);
    return QStringLiteral("# %1\n%2 = %3\n").arg(helpOf(spec), declaration, gdscriptValue(spec, value));
}

QString gdscriptEntry(std::string_view key, const QString& value)
{
    return QStringLiteral("\t\"%1\": %2,\n").arg(snakeCase(key), value);
}

QString gdscriptMounts(const ExportedShip& ship)
{
    QString mounts = QStringLiteral(
        "# Each is so far forward and to the left of the centre. An arc below 0 follows from the weapon.\n"
        "export var mounts = [\n");
    for (const Mount& mount : ship.mounts())
        mounts += QStringLiteral("\t{\"weapon\": %1, \"effect\": %9, \"forward\": %2, \"left\": %3, "
                                 "\"angle\": %4, \"arc\": %5, "
                                 "\"turn_rate\": %6, \"trigger\": \"%7\", \"prefers\": \"%8\"},\n")
                      .arg(stringLiteral(ship.weaponId(mount.weapon), false), numberLiteral(mount.position.x),
                           numberLiteral(mount.position.y), numberLiteral(mount.angle),
                           numberLiteral(mount.arc.value_or(-1)), numberLiteral(mount.turnRate),
                           ascii(ship.triggerOf(mount)), ascii(ExportedShip::preferenceOf(mount)),
                           stringLiteral(ship.effectId(mount.effect), false));
    return mounts + QStringLiteral("]\n");
}

QString gdscriptWeapons(const ExportedShip& ship)
{
    QString weapons = QStringLiteral("# The named weapons that it carries, by id.\nexport var weapons = {\n");
    for (const std::uint32_t weapon : ship.namedWeapons()) {
        const std::string_view kind = ship.weapon(weapon).group();
        weapons += QStringLiteral("\t%1: {\n\t\t\"kind\": \"%2\",\n")
                       .arg(stringLiteral(ship.weaponId(weapon), false), ascii(kind));
        for (const ParameterSpec& spec : parameterTable())
            if (spec.group() == kind)
                weapons += u'\t' + gdscriptEntry(spec.key, gdscriptValue(spec, ship.valueOf(spec, weapon)));
        for (const ReferenceSpec& reference : referencesOf(ship.weapon(weapon)))
            weapons +=
                u'\t' + gdscriptEntry(reference.key, stringLiteral(ship.namedBy(reference, weapon), false));
        weapons += QStringLiteral("\t},\n");
    }
    return weapons + QStringLiteral("}\n");
}

QString gdscriptModifiers(const EffectDefinition& effect, bool multiplying)
{
    QStringList entries;
    for (const auto& [spec, value] : effect.modifiers)
        if (spec->multiplies() == multiplying && isChangeable(*spec->modified))
            entries += QStringLiteral("\"%1\": %2").arg(snakeCase(spec->modified->key), numberLiteral(value));
    return u'{' + entries.join(QStringLiteral(", ")) + u'}';
}

QString gdscriptEffects(const ExportedShip& ship)
{
    QStringList parts;
    for (const std::uint32_t part : ship.definition().parts)
        parts += stringLiteral(ship.effectId(part), false);
    QString text = QStringLiteral("# The ids of the effects that always act on it. Your game may add more.\n"
                                  "export var ship_parts = [%1]\n\n"
                                  "# Every effect of the preset, by id.\nexport var preset_effects = {\n")
                       .arg(parts.join(QStringLiteral(", ")));
    const Parameters& parameters = ship.preset().parameters;
    for (std::uint32_t place = 0; const EffectDefinition& effect : parameters.effects) {
        text += QStringLiteral("\t%1: {\n").arg(stringLiteral(ship.effectId(place++), false));
        for (const Key& key : keysOf(effect))
            if (key.spec().modified == nullptr)
                text += u'\t' + gdscriptEntry(key.spec().key, gdscriptValue(key.spec(), key.get(parameters)));
        text += QStringLiteral("\t\t\"add\": %1,\n\t\t\"times\": %2,\n\t},\n")
                    .arg(gdscriptModifiers(effect, false), gdscriptModifiers(effect, true));
    }
    return text + QStringLiteral("}\n");
}

/// What the rows of the table add to each part of the script.
struct GdscriptTables {
    void add(const ParameterSpec& spec, const ExportedShip& ship, Engine engine)
    {
        const bool isChoice = spec.kind() == ParameterKind::Choice;
        if (isTopLevel(spec))
            variables += gdscriptVariable(spec, ship.valueOf(spec), engine);
        defaults +=
            gdscriptEntry(spec.key, isChoice ? stringLiteral(ascii(keywordOf(spec, spec.defaultValue())))
                                             : plainLiteral(spec, spec.defaultValue()));
        if (isChangeable(spec))
            ranges += gdscriptEntry(spec.key,
                                    QStringLiteral("[%1, %2]")
                                        .arg(numberLiteral(spec.valid.low), numberLiteral(spec.valid.high)));
        if (!isChoice)
            return;
        enumerations += QStringLiteral("enum %1 { %2 }\n")
                            .arg(pascalCase(spec.key),
                                 choicesOf(spec, [](const char* word) { return ascii(word).toUpper(); }));
        choices += gdscriptEntry(spec.key, pascalCase(spec.key));
        enumerationsByName += gdscriptEntry(pascalCase(spec.key).toStdString(), pascalCase(spec.key));
    }

    void add(const ReferenceSpec& reference, const ExportedShip& ship, bool hasVariable)
    {
        if (hasVariable)
            variables += QStringLiteral("# %1\nexport var %2 = %3\n")
                             .arg(QString::fromUtf8(reference.help), snakeCase(reference.key),
                                  stringLiteral(ship.namedBy(reference), false));
        defaults += gdscriptEntry(reference.key, stringLiteral({}));
    }

    QString enumerations;
    QString enumerationsByName;
    QString variables;
    QString choices;
    QString defaults;
    QString ranges;
};

} // namespace

QString gdscriptDeclarations(const ExportedShip& ship, Engine engine)
{
    GdscriptTables tables;
    QStringList groups;
    QStringList shipGroups;
    for (const ParameterGroup& group : exportedGroups()) {
        const bool hasVariables = isTopLevel(group.members().front());
        for (const ParameterSpec& spec : exportedRows(group))
            tables.add(spec, ship, engine);
        for (const ReferenceSpec& reference : exportedReferences(group))
            tables.add(reference, ship, hasVariables);
        if (hasVariables) {
            groups += stringLiteral(ascii(group.key));
            tables.variables += u'\n';
        }
        if (group.scope() == Scope::Ship)
            shipGroups += stringLiteral(ascii(group.key));
    }
    const QString comma = QStringLiteral(", ");
    return QStringLiteral(
               "const PRESET_NAME = %1\nconst PRESET_NOTES = %2\nconst SHIP_ID = %3\n\n%4\n%5%6\n%7\n%8\n")
               .arg(gdscriptText(ship.preset().name), gdscriptText(ship.preset().notes),
                    gdscriptText(ship.definition().id.text()), tables.enumerations, tables.variables,
                    gdscriptMounts(ship), gdscriptWeapons(ship), gdscriptEffects(ship)) +
           QStringLiteral(
               "const GROUPS = [%1]\nconst SHIP_GROUPS = [%2]\n\nconst CHOICES = {\n%3}\n\nconst "
               "ENUMERATIONS = {\n%7}\n\n"
               "# What a preset file means by leaving a value out.\nconst DEFAULTS = {\n%4}\n\n"
               "# The least and the most that effects can make of each number.\nconst RANGES = {\n%5}\n\n"
               "# Every ship, weapon and effect of the preset.\nconst PRESET_JSON = [\n\t%6,\n]\n")
               .arg(groups.join(comma), shipGroups.join(comma), tables.choices, tables.defaults,
                    tables.ranges, ship.presetLiterals().join(QStringLiteral(",\n\t")),
                    tables.enumerationsByName);
}

} // namespace driftlab

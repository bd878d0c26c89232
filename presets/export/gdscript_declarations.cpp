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

QString gdscriptEntry(const ParameterSpec& spec, const QString& value)
{
    return QStringLiteral("\t\"%1\": %2,\n").arg(snakeCase(spec.key), value);
}

QString gdscriptMounts(const ExportedShip& ship)
{
    QString mounts = QStringLiteral(
        "# Each is so far forward and to the left of the centre. An arc below 0 follows from the weapon.\n"
        "export var mounts = [\n");
    for (const Mount& mount : ship.definition().mounts)
        mounts +=
            QStringLiteral("\t{\"weapon\": %1, \"forward\": %2, \"left\": %3, \"angle\": %4, \"arc\": %5, "
                           "\"turn_rate\": %6, \"trigger\": \"%7\", \"prefers\": \"%8\"},\n")
                .arg(stringLiteral(ship.weaponId(mount.weapon), false), numberLiteral(mount.position.x),
                     numberLiteral(mount.position.y), numberLiteral(mount.angle),
                     numberLiteral(mount.arc.value_or(-1)), numberLiteral(mount.turnRate),
                     ascii(ship.triggerOf(mount)), ascii(ExportedShip::preferenceOf(mount)));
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
                weapons += u'\t' + gdscriptEntry(spec, gdscriptValue(spec, ship.valueOf(spec, weapon)));
        weapons += QStringLiteral("\t},\n");
    }
    return weapons + QStringLiteral("}\n");
}

} // namespace

QString gdscriptDeclarations(const ExportedShip& ship, Engine engine)
{
    QString enumerations;
    QString choices;
    QString defaults;
    QString variables;
    QStringList groups;
    QStringList shipGroups;
    for (const ParameterGroup& group : exportedGroups()) {
        for (const ParameterSpec& spec : exportedRows(group)) {
            const bool isChoice = spec.kind() == ParameterKind::Choice;
            if (isTopLevel(spec))
                variables += gdscriptVariable(spec, ship.valueOf(spec), engine);
            defaults +=
                gdscriptEntry(spec, isChoice ? stringLiteral(ascii(keywordOf(spec, spec.defaultValue())))
                                             : plainLiteral(spec, spec.defaultValue()));
            if (!isChoice)
                continue;
            enumerations += QStringLiteral("enum %1 { %2 }\n")
                                .arg(pascalCase(spec.key),
                                     choicesOf(spec, [](const char* word) { return ascii(word).toUpper(); }));
            choices += gdscriptEntry(spec, pascalCase(spec.key));
        }
        if (isTopLevel(group.members().front())) {
            groups += stringLiteral(ascii(group.key));
            variables += u'\n';
        }
        if (group.scope() == Scope::Ship)
            shipGroups += stringLiteral(ascii(group.key));
    }
    const QString comma = QStringLiteral(", ");
    return QStringLiteral(
               "const PRESET_NAME = %1\nconst PRESET_NOTES = %2\nconst SHIP_ID = %3\n\n%4\n%5%6\n%7\n")
               .arg(gdscriptText(ship.preset().name), gdscriptText(ship.preset().notes),
                    gdscriptText(ship.definition().id.text()), enumerations, variables, gdscriptMounts(ship),
                    gdscriptWeapons(ship)) +
           QStringLiteral("const GROUPS = [%1]\nconst SHIP_GROUPS = [%2]\n\nconst CHOICES = {\n%3}\n\n"
                          "# What a preset file means by leaving a value out.\nconst DEFAULTS = {\n%4}\n\n"
                          "# Every ship and weapon of the preset.\nconst PRESET_JSON = [\n\t%5,\n]\n")
               .arg(groups.join(comma), shipGroups.join(comma), choices, defaults,
                    ship.presetLiterals().join(QStringLiteral(",\n\t")));
}

} // namespace driftlab

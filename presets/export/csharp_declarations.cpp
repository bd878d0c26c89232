#include "export/declarations.h"
#include "export/spelling.h"

namespace driftlab {
namespace {

constexpr auto tuningClass =
    R"(    /// <summary>One ship's values. Distances are in the preset's units, and times in seconds.</summary>
    [Serializable]
    public partial class Tuning
    {
        public const string PresetName = %1;
        public const string PresetNotes = %2;
        public const string ShipId = %3;

%4
        static readonly string[] Groups = { %5 };
        static readonly string[] ShipGroups = { %6 };

        // What a preset file means by leaving a value out.
        const string Defaults = @"{
            %7 }";

        // Every ship and weapon of the preset.
        static readonly string PresetJson = string.Concat(new[]
        {
            %8
        });
    }

)";

QString csharpValue(const ParameterSpec& spec, double value)
{
    return spec.kind() == ParameterKind::Choice
               ? pascalCase(spec.key) + u'.' + pascalCase(keywordOf(spec, value))
               : plainLiteral(spec, value);
}

QString csharpField(const ParameterSpec& spec, double value)
{
    constexpr std::array plainTypes{"double", "int", "bool"}; // by ParameterKind
    const QString type = spec.kind() == ParameterKind::Choice
                             ? pascalCase(spec.key)
                             : ascii(plainTypes[static_cast<std::size_t>(spec.kind())]);
    return QStringLiteral("        [Tooltip(%1)]\n        public %2 %3 = %4;\n")
        .arg(stringLiteral(helpOf(spec)), type, camelCase(spec.name()), csharpValue(spec, value));
}

/// A group's defaults as JSON, inside a verbatim string.
QString csharpDefaults(const ParameterGroup& group)
{
    QStringList members;
    for (const ParameterSpec& spec : exportedRows(group))
        members +=
            QStringLiteral("\"%1\": %2")
                .arg(ascii(spec.name()), spec.kind() == ParameterKind::Choice
                                             ? u'"' + ascii(keywordOf(spec, spec.defaultValue())) + u'"'
                                             : plainLiteral(spec, spec.defaultValue()));
    return QStringLiteral("\"%1\": {\n                %2 }")
        .arg(ascii(group.key), members.join(QStringLiteral(",\n                ")))
        .replace(u'"', QStringLiteral("\"\""));
}

QString csharpList(const QString& type, const QString& name, const QStringList& items)
{
    QString list = QStringLiteral("\n        public List<%1> %2 = new List<%1>\n        {\n").arg(type, name);
    for (const QString& item : items)
        list += QStringLiteral("            new %1\n            {\n                %2,\n            },\n")
                    .arg(type, item);
    return list + QStringLiteral("        };\n");
}

QString csharpMounts(const ExportedShip& ship)
{
    QStringList mounts;
    for (const Mount& mount : ship.definition().mounts)
        mounts +=
            QStringLiteral("weapon = %1, forward = %2, left = %3, angle = %4, arc = %5, turnRate = %6,\n"
                           "                trigger = MountTrigger.%7, prefers = MountPreference.%8")
                .arg(stringLiteral(ship.weaponId(mount.weapon)), numberLiteral(mount.position.x),
                     numberLiteral(mount.position.y), numberLiteral(mount.angle),
                     numberLiteral(mount.arc.value_or(-1)), numberLiteral(mount.turnRate),
                     pascalCase(ship.triggerOf(mount)), pascalCase(ExportedShip::preferenceOf(mount)));
    return csharpList(QStringLiteral("MountTuning"), QStringLiteral("mounts"), mounts);
}

/// The named weapons of one kind.
QString csharpWeapons(const ExportedShip& ship, const ParameterGroup& kind)
{
    QStringList weapons;
    for (const std::uint32_t weapon : ship.namedWeapons()) {
        if (ship.weapon(weapon).group() != kind.key)
            continue;
        QStringList members{QStringLiteral("id = ") + stringLiteral(ship.weaponId(weapon))};
        for (const ParameterSpec& spec : exportedRows(kind))
            members += camelCase(spec.name()) + QStringLiteral(" = ") +
                       csharpValue(spec, ship.valueOf(spec, weapon));
        weapons += members.join(QStringLiteral(",\n                "));
    }
    return csharpList(QStringLiteral("Named") + pascalCase(kind.key), ascii(kind.key) + u's', weapons);
}

} // namespace

QString csharpDeclarations(const ExportedShip& ship)
{
    QString enumerations;
    QString classes;
    QString members;
    QString lists = csharpMounts(ship);
    QStringList groups;
    QStringList shipGroups;
    QStringList defaults;
    for (const ParameterGroup& group : exportedGroups()) {
        const QString type = pascalCase(group.key) + QStringLiteral("Tuning");
        QStringList fields;
        for (const ParameterSpec& spec : exportedRows(group)) {
            fields += csharpField(spec, ship.valueOf(spec));
            if (spec.kind() == ParameterKind::Choice)
                enumerations += QStringLiteral("    public enum %1 { %2 }\n")
                                    .arg(pascalCase(spec.key), choicesOf(spec, pascalCase));
        }
        classes += QStringLiteral("\n    [Serializable]\n    public class %1\n    {\n%2    }\n")
                       .arg(type, fields.join(u'\n'));
        defaults += csharpDefaults(group);
        if (isTopLevel(group.members().front())) {
            members += QStringLiteral("        public %1 %2 = new %1();\n").arg(type, camelCase(group.key));
            groups += stringLiteral(ascii(group.key));
        }
        if (group.scope() == Scope::Ship)
            shipGroups += stringLiteral(ascii(group.key));
        if (group.scope() == Scope::Weapon)
            lists += csharpWeapons(ship, group);
    }
    const QString comma = QStringLiteral(", ");
    const QString nextLine = QStringLiteral(",\n            ");
    return QString::fromLatin1(tuningClass)
               .arg(stringLiteral(QString::fromStdString(ship.preset().name)),
                    stringLiteral(QString::fromStdString(ship.preset().notes)),
                    stringLiteral(QString::fromStdString(ship.definition().id.text())), members + lists,
                    groups.join(comma), shipGroups.join(comma), defaults.join(nextLine),
                    ship.presetLiterals().join(nextLine)) +
           enumerations + classes;
}

} // namespace driftlab

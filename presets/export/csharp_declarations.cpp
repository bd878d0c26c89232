#include "export/declarations.h"
#include "export/spelling.h"

namespace driftlab {
namespace {

constexpr auto tuningClass =
    R"(    /// <summary>One ship's own values, before its parts. Distances are in the preset's units, and times in seconds.</summary>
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

        // Every ship, weapon and effect of the preset.
        static readonly string PresetJson = string.Concat(new[]
        {
            %8
        });

        void TakeGroups(Tuning own, NetChanges changes)
        {
%9        }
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
    for (const ReferenceSpec& reference : exportedReferences(group))
        members += QStringLiteral("\"%1\": \"\"").arg(ascii(reference.name()));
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
    for (const Mount& mount : ship.mounts())
        mounts += QStringLiteral(
                      "weapon = %1, forward = %2, left = %3, angle = %4, arc = %5, turnRate = %6,\n"
                      "                trigger = MountTrigger.%7, prefers = MountPreference.%8, effect = %9")
                      .arg(stringLiteral(ship.weaponId(mount.weapon)), numberLiteral(mount.position.x),
                           numberLiteral(mount.position.y), numberLiteral(mount.angle),
                           numberLiteral(mount.arc.value_or(-1)), numberLiteral(mount.turnRate),
                           pascalCase(ship.triggerOf(mount)), pascalCase(ExportedShip::preferenceOf(mount)),
                           stringLiteral(ship.effectId(mount.effect)));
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
        for (const ReferenceSpec& reference : exportedReferences(kind))
            members += camelCase(reference.name()) + QStringLiteral(" = ") +
                       stringLiteral(ship.namedBy(reference, weapon));
        weapons += members.join(QStringLiteral(",\n                "));
    }
    return csharpList(QStringLiteral("Named") + pascalCase(kind.key), ascii(kind.key) + u's', weapons);
}

QString csharpEffects(const ExportedShip& ship)
{
    const Parameters& parameters = ship.preset().parameters;
    QStringList effects;
    for (std::uint32_t place = 0; const EffectDefinition& effect : parameters.effects) {
        QStringList members{QStringLiteral("id = ") + stringLiteral(ship.effectId(place++))};
        QString changes;
        for (const Key& key : keysOf(effect)) {
            const ParameterSpec& spec = key.spec();
            if (spec.modified == nullptr)
                members +=
                    camelCase(spec.name()) + QStringLiteral(" = ") + csharpValue(spec, key.get(parameters));
            else if (isChangeable(*spec.modified))
                changes += QStringLiteral("                    new EffectChange { key = \"%1\", %2 = %3 },\n")
                               .arg(ascii(spec.modified->key), ascii(spec.group()),
                                    numberLiteral(key.get(parameters)));
        }
        members += QStringLiteral("changes = new List<EffectChange>\n                {\n%1                }")
                       .arg(changes);
        effects += members.join(QStringLiteral(",\n                "));
    }
    QStringList parts;
    for (const std::uint32_t part : ship.definition().parts)
        parts += stringLiteral(ship.effectId(part));
    return QStringLiteral("\n        [Tooltip(\"The ids of the effects that always act on it. Your game may "
                          "add more.\")]\n"
                          "        public List<string> parts = new List<string> { %1 };\n")
               .arg(parts.join(QStringLiteral(", "))) +
           csharpList(QStringLiteral("NamedEffect"), QStringLiteral("effects"), effects);
}

/// The line by which a group takes that value from its `own`, with any changes on it.
QString csharpTaking(const ParameterSpec& spec)
{
    const QString name = camelCase(spec.name());
    if (!isChangeable(spec))
        return QStringLiteral("            %1 = own.%1;\n").arg(name);
    return QStringLiteral("            %1 = changes.%2(\"%3\", own.%1, %4, %5);\n")
        .arg(name, ascii(spec.kind() == ParameterKind::Integer ? "OnWhole" : "On"), ascii(spec.key),
             numberLiteral(spec.valid.low), numberLiteral(spec.valid.high));
}

QString csharpClass(const ExportedShip& ship, const ParameterGroup& group, const QString& type)
{
    QStringList members;
    QString taking;
    for (const ParameterSpec& spec : exportedRows(group)) {
        members += csharpField(spec, ship.valueOf(spec));
        taking += csharpTaking(spec);
    }
    for (const ReferenceSpec& reference : exportedReferences(group)) {
        members += QStringLiteral("        [Tooltip(%1)]\n        public string %2 = %3;\n")
                       .arg(stringLiteral(QString::fromUtf8(reference.help)), camelCase(reference.name()),
                            stringLiteral(ship.namedBy(reference)));
        taking += QStringLiteral("            %1 = own.%1;\n").arg(camelCase(reference.name()));
    }
    if (group.scope() != Scope::Effect)
        members +=
            QStringLiteral("        internal void Take(%1 own, NetChanges changes)\n        {\n%2        }\n")
                .arg(type, taking);
    return QStringLiteral("\n    [Serializable]\n    public class %1\n    {\n%2    }\n")
        .arg(type, members.join(u'\n'));
}

} // namespace

QString csharpDeclarations(const ExportedShip& ship)
{
    QString enumerations;
    QString classes;
    QString members;
    QString taking;
    QString lists = csharpMounts(ship);
    QStringList groups;
    QStringList shipGroups;
    QStringList defaults;
    for (const ParameterGroup& group : exportedGroups()) {
        const QString type = pascalCase(group.key) + QStringLiteral("Tuning");
        for (const ParameterSpec& spec : exportedRows(group)) {
            if (spec.kind() == ParameterKind::Choice)
                enumerations += QStringLiteral("    public enum %1 { %2 }\n")
                                    .arg(pascalCase(spec.key), choicesOf(spec, pascalCase));
        }
        classes += csharpClass(ship, group, type);
        defaults += csharpDefaults(group);
        if (isTopLevel(group.members().front())) {
            members += QStringLiteral("        public %1 %2 = new %1();\n").arg(type, camelCase(group.key));
            taking += QStringLiteral("            %1.Take(own.%1, changes);\n").arg(camelCase(group.key));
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
                    stringLiteral(QString::fromStdString(ship.definition().id.text())),
                    members + lists + csharpEffects(ship), groups.join(comma), shipGroups.join(comma),
                    defaults.join(nextLine), ship.presetLiterals().join(nextLine), taking) +
           enumerations + classes;
}

} // namespace driftlab

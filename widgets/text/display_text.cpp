#include "text/display_text.h"

#include "math/rounding.h"

#include <QCoreApplication>
#include <QLocale>

namespace driftlab {
namespace {

/// The mount or the group that must be named with the parameter. Empty if its label will do alone.
QString partOf(const Key& key, bool namesOwner)
{
    const ParameterSpec& spec = key.spec();
    if (spec.scope() == Scope::Mount)
        return QCoreApplication::translate("Value", "Mount %1").arg(key.mount() + 1);
    if (spec.modified != nullptr)
        return partOf(Key(*spec.modified), spec.modified->group() == "ship");
    if (namesOwner &&
        (spec.scope() == Scope::Effect || spec.scope() == Scope::Weapon || spec.group() == "ship"))
        return {};
    const auto sourceLabel = [](const ParameterSpec& other) { return std::string_view(other.label); };
    if (std::ranges::count(parameterTable(), sourceLabel(spec), sourceLabel) == 1 &&
        (spec.group() == "ship" || spec.group() == "gun"))
        return {};
    return translated(std::ranges::find(parameterGroups(), spec.group(), &ParameterGroup::key)->label);
}

QString labelWithOwner(const Key& key, const QString& owner)
{
    const QString label = labelOf(key.spec());
    QString part = partOf(key, !owner.isEmpty());
    if (translated(key.spec().label).startsWith(part)) // as in "Shield: Shield regen"
        part.clear();
    const QString prefix = owner.isEmpty() || part.isEmpty()
                               ? owner + part
                               : QCoreApplication::translate("Value", "%1, %2").arg(owner, part);
    return prefix.isEmpty() ? label : QCoreApplication::translate("Value", "%1: %2").arg(prefix, label);
}

} // namespace

QString translated(const char* text)
{
    return QCoreApplication::translate("driftlab", text);
}

QString keyText(std::string_view key)
{
    return QString::fromUtf8(QByteArrayView(key));
}

QString roundedText(double value, int digits)
{
    return exactText(roundToDigits(value, digits));
}

QString exactText(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
    const bool plain = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e8);
    return locale.toString(value + 0.0, plain ? 'f' : 'e', QLocale::FloatingPointShortest);
}

QString clockText(double seconds)
{
    return QLocale().toString(seconds, 'f', 2);
}

QString countText(std::uint64_t count)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(count));
}

QString withUnit(const QString& number, const QString& unit)
{
    if (unit.isEmpty() || unit.startsWith(u'°') || unit == u'%')
        return number + unit;
    return number + u' ' + unit;
}

QString valueText(const ParameterSpec& spec, double value)
{
    if (spec.kind() == ParameterKind::Flag)
        return value != 0 ? QCoreApplication::translate("Value", "On")
                          : QCoreApplication::translate("Value", "Off");
    if (spec.kind() == ParameterKind::Choice)
        return translated(spec.choices[static_cast<std::size_t>(value)].label);
    if (value == 0 && spec.zeroLabel != nullptr)
        return translated(spec.zeroLabel);
    return withUnit(roundedText(value, 5), translated(spec.unit));
}

QString placeText(const std::string& file, const std::string& row)
{
    const QString name = QString::fromStdString(file).section(u'/', -1).simplified();
    return row.empty() ? name
                       : QCoreApplication::translate("Value", "%1, %2")
                             .arg(name, QString::fromStdString(row).simplified());
}

QString displayName(const ShipDefinition& ship)
{
    if (ship.id == playerId)
        return QCoreApplication::translate("Value", "Player");
    const QString name = QString::fromStdString(ship.name).simplified();
    return name.isEmpty() ? QString::fromStdString(ship.id.text()) : name;
}

QString displayName(const WeaponDefinition& weapon)
{
    if (!weapon.isNamed())
        return translated(weaponKinds[static_cast<std::size_t>(weapon.kind)].label);
    const QString name = QString::fromStdString(weapon.name).simplified();
    return name.isEmpty() ? QString::fromStdString(weapon.id.text()) : name;
}

QString displayName(const EffectDefinition& effect)
{
    const QString name = QString::fromStdString(effect.name).simplified();
    return name.isEmpty() ? QString::fromStdString(effect.id.text()) : name;
}

QString displayName(const Parameters& parameters, DefinitionKind kind, std::uint32_t place)
{
    if (kind == DefinitionKind::Ship)
        return displayName(parameters.ships[place]);
    return kind == DefinitionKind::Weapon ? displayName(parameters.weapons[place])
                                          : displayName(parameters.effects[place]);
}

QString labelOf(const ParameterSpec& spec)
{
    if (spec.modified == nullptr)
        return translated(spec.label);
    return (spec.multiplies() ? QCoreApplication::translate("Value", "%1, times")
                              : QCoreApplication::translate("Value", "%1, plus"))
        .arg(translated(spec.label));
}

QString fullLabel(const Key& key)
{
    return labelWithOwner(key, QString::fromStdString(key.owner().text()));
}

QString fullLabel(const Key& key, const Parameters& parameters)
{
    const auto place = key.placeIn(parameters);
    if (!place || key.spec().scope() == Scope::Rules || (key.owner().empty() && parameters.ships.size() == 1))
        return fullLabel(key);
    if (key.spec().scope() == Scope::Effect)
        return labelWithOwner(key, displayName(parameters.effects[place->effect]));
    return labelWithOwner(key, key.spec().scope() == Scope::Weapon
                                   ? displayName(parameters.weapons[place->weapon])
                                   : displayName(parameters.ships[place->ship]));
}

QString shortList(const QStringList& names)
{
    constexpr qsizetype most = 6;
    QStringList shown;
    for (const QString& name : names.mid(0, most))
        shown += name.left(80);
    const QString list = shown.join(QCoreApplication::translate("Value", ", "));
    return names.size() > most ? QCoreApplication::translate("Value", "%1 and %2 more")
                                     .arg(list, QString::number(names.size() - most))
                               : list;
}

} // namespace driftlab

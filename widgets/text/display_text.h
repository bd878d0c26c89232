#pragma once

#include "model/table/key.h"

#include <QHash>
#include <QStringList>

#include <cstdint>
#include <map>
#include <string_view>

// Text for the screen, in the user's language and with the user's decimal mark.
namespace driftlab {

/// For text that the core marked translatable().
QString translated(const char* text);

/// A parameter's or a group's key, which is never translated.
QString keyText(std::string_view key);

/// Rounded to a few significant digits, with an exponent only for extremes.
QString roundedText(double value, int digits = 3);

/// Every digit that it takes to read back exactly.
QString exactText(double value);

/// To hundredths, so that a running time does not change its width.
QString clockText(double seconds);

QString countText(std::uint64_t count);

QString withUnit(const QString& number, const QString& unit);

/// A parameter's value, rounded and with its unit, or as its word.
QString valueText(const ParameterSpec& spec, double value);

/// A row's label. A modifier's says what it does, as in "Thrust, times".
QString labelOf(const ParameterSpec& spec);

/// A parameter's label, with its owner's id and its mount or group in front where the label alone could mean
/// another.
QString fullLabel(const Key& key);
/// The same, with the owner by its displayName().
QString fullLabel(const Key& key, const Parameters& parameters);

/// Such as "ships.csv, Kite (kite)".
QString placeText(const std::string& file, const std::string& row);

/// The placeText() of each linked value.
using LinkMarks = std::map<Key, QString>;

// Its name, or else its id; the top-level ones' in the window's language. This is the designer's own text.
QString displayName(const ShipDefinition& ship);
QString displayName(const WeaponDefinition& weapon);
QString displayName(const EffectDefinition& effect);
QString displayName(const Parameters& parameters, DefinitionKind kind, std::uint32_t place);

/// In their order. Where two show the same name, each is followed by its id.
template <typename Definition>
QStringList displayNames(const SharedList<Definition>& definitions)
{
    QStringList names;
    QHash<QString, int> counts;
    for (const Definition& definition : definitions)
        ++counts[names.emplace_back(displayName(definition))];
    for (qsizetype place = 0; const Definition& definition : definitions) {
        if (QString& name = names[place++]; counts.value(name) > 1)
            name += QStringLiteral(" (%1)").arg(keyText(definition.id.text()));
    }
    return names;
}

/// The first few, and how many more there are.
QString shortList(const QStringList& names);

} // namespace driftlab

#pragma once

#include "model/table/parameter_table.h"

#include <QStringList>

// Keys, values and text as the exported languages spell them.
namespace driftlab {

QString ascii(std::string_view key);
QString pascalCase(std::string_view key);
QString camelCase(std::string_view key);
QString snakeCase(std::string_view key);

/// A literal that both languages read alike. All but plain ASCII is escaped, so no text can end the string or
/// its line. A character beyond 16 bits becomes U+FFFD where `pairsAllowed` is false.
QString stringLiteral(const QString& text, bool pairsAllowed = true);

/// With a point, so that it is a floating one.
QString numberLiteral(double value);
/// A number, a whole number or a flag.
QString plainLiteral(const ParameterSpec& spec, double value);

const char* keywordOf(const ParameterSpec& spec, double value);
/// With its unit.
QString helpOf(const ParameterSpec& spec);

template <typename Spell>
QString choicesOf(const ParameterSpec& spec, Spell spell)
{
    QStringList words;
    for (const Choice& choice : spec.choices)
        words += spell(choice.keyword);
    return words.join(QStringLiteral(", "));
}

} // namespace driftlab

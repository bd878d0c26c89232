#include "export/spelling.h"

#include "formats/text/wording.h"

namespace driftlab {

QString ascii(std::string_view key)
{
    return QString::fromLatin1(QByteArrayView(key));
}

QString pascalCase(std::string_view key)
{
    QString name;
    for (const QString& word : ascii(key).replace(u'.', u'_').split(u'_'))
        name += word.front().toUpper() + word.mid(1);
    return name;
}

QString camelCase(std::string_view key)
{
    const QString name = pascalCase(key);
    return name.front().toLower() + name.mid(1);
}

QString snakeCase(std::string_view key)
{
    return ascii(key).replace(u'.', u'_');
}

QString stringLiteral(const QString& text, bool pairsAllowed)
{
    // Short of where a C# compiler or Godot's editor gives up on a line.
    constexpr qsizetype longestExportedText = 2000;
    QString literal(u'"');
    for (QChar character : text.left(longestExportedText)) {
        if (!pairsAllowed && character.isLowSurrogate())
            continue;
        if (character.isNull() || (!pairsAllowed && character.isHighSurrogate()))
            character = QChar::ReplacementCharacter;
        if (character == u'"' || character == u'\\')
            literal += u'\\' + QString(character);
        else if (character == u'\n')
            literal += QStringLiteral("\\n");
        else if (character >= u' ' && character <= u'~')
            literal += character;
        else
            literal += QStringLiteral("\\u%1").arg(static_cast<int>(character.unicode()), 4, 16, QChar(u'0'));
    }
    return literal + u'"';
}

QString numberLiteral(double value)
{
    const QString digits = QString::fromStdString(numberText(value));
    return digits.contains(u'.') || digits.contains(u'e') ? digits : digits + QStringLiteral(".0");
}

QString plainLiteral(const ParameterSpec& spec, double value)
{
    if (spec.kind() == ParameterKind::Flag)
        return value != 0 ? QStringLiteral("true") : QStringLiteral("false");
    return spec.kind() == ParameterKind::Number ? numberLiteral(value) : QString::number(std::llround(value));
}

const char* keywordOf(const ParameterSpec& spec, double value)
{
    return spec.choices[static_cast<std::size_t>(value)].keyword;
}

QString helpOf(const ParameterSpec& spec)
{
    const QString help = QString::fromUtf8(spec.help);
    return *spec.unit == '\0' ? help : QStringLiteral("%1 (%2)").arg(help, QString::fromUtf8(spec.unit));
}

} // namespace driftlab

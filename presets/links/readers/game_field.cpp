#include "links/readers/game_field.h"
#include "formats/text/named_encoding.h"

#include <QCoreApplication>

namespace driftlab {

namespace {

struct FieldText {
    Q_DECLARE_TR_FUNCTIONS(FieldText)
};

} // namespace

void refuseLine(int line, const QString& cause)
{
    throw Refusal(FieldText::tr("line %1: %2").arg(line).arg(cause));
}

void refuseNesting(int line)
{
    refuseLine(line, FieldText::tr("it nests deeper than the limit of %1.").arg(deepestGameFile));
}

void checkRoomFor(const GamePlace& place)
{
    // Each value holds its names, so these would multiply a long one by all the values under it.
    constexpr std::size_t longestNames = 1000;
    if (place.address.size() + place.owner.size() > longestNames)
        refuseLine(
            place.line,
            FieldText::tr("the names of a number are longer than the limit of %1 bytes.").arg(longestNames));
}

void checkFieldCount(std::size_t count)
{
    if (count > mostGameFields)
        throw Refusal(FieldText::tr("it holds more than the limit of %1 numbers.").arg(mostGameFields));
}

GameField& addField(GameReading& reading, GamePlace place, std::string_view text, std::string_view literal,
                    const NumberLiteral& number)
{
    checkFieldCount(reading.fields.size() + 1);
    checkRoomFor(place);
    reading.fields.push_back({std::move(place), number.value,
                              static_cast<std::size_t>(literal.data() - text.data()), literal.size(),
                              number.style, number.isInteger ? Wholeness::SeemsInteger : Wholeness::Unknown});
    return reading.fields.back();
}

void addText(GameReading& reading, GamePlace place, std::string_view text)
{
    // They serve only to name things, so a long one or a vast number of them is of no use.
    constexpr std::size_t longest = 1000;
    constexpr std::size_t most = 100'000;
    if (!text.empty() && text.size() + place.address.size() + place.owner.size() <= longest &&
        reading.texts.size() < most)
        reading.texts.push_back({std::move(place), std::string(text)});
}

void addReference(GameReading& reading, GameReference reference)
{
    checkFieldCount(reading.references.size() + 1);
    checkRoomFor(reference);
    reading.references.push_back(std::move(reference));
}

std::size_t addGroup(GameReading& reading, GameGroup group)
{
    checkFieldCount(reading.groups.size());
    reading.groups.push_back(std::move(group));
    return reading.groups.size() - 1;
}

std::string labelOf(const GameRecord& record)
{
    if (record.name.empty() || record.id.empty() || record.name == record.id)
        return record.name.empty() ? record.id : record.name;
    return std::string(record.name).append(" (").append(record.id).append(")");
}

std::string spell(const GameField& field, double value)
{
    std::string text = writeNumberLiteral(value, field.style);
    if (field.quotesItsMark && text.find(field.style.decimalMark) != std::string::npos)
        text.insert(0, 1, '"').push_back('"');
    if (field.fractionSuffix != 0 && text.find_first_of(".eE") != std::string::npos)
        text += field.fractionSuffix;
    return text;
}

bool canSpell(const GameField& field, double value)
{
    return writeNumberLiteral(value, field.style).find('\0') == std::string::npos; // an unknown mark is NUL
}

std::string addressPart(std::string_view name)
{
    const bool isUtf8 = QByteArrayView(name).isValidUtf8();
    std::string part;
    for (const char character : name) {
        if (std::string_view("%/=[]\r\n\t").find(character) == std::string_view::npos &&
            (isUtf8 || static_cast<unsigned char>(character) < 0x80))
            part += character;
        else
            part.append("%").append(QByteArray(1, character).toHex().toUpper().toStdString());
    }
    return part;
}

QString looseAddress(std::string_view address, const std::string& encoding)
{
    const QByteArray bytes = QByteArray::fromPercentEncoding(QByteArrayView(address).toByteArray());
    const QString text =
        bytes.isValidUtf8()
            ? QString::fromUtf8(bytes)
            : decodedAs(encoding.empty() ? "ISO-8859-1" : encoding, bytes).value_or(QString());
    return text.toCaseFolded().normalized(QString::NormalizationForm_C);
}

} // namespace driftlab

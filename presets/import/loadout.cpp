#include "import/loadout.h"

#include "formats/text/wording.h"
#include "links/field_names.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

LoadoutItem countedItem(const QString& text)
{
    // After a letter an x needs a blank before it, since "Phoenix2" is a name.
    static const QRegularExpression countLast(
        QStringLiteral(R"(^(.+?)(?:(?<=\d)x|\s+x|\s*[×*:(])\s*(\d+)\)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression countFirst(QStringLiteral(R"(^(\d+)\s*[x×*]\s*(.+)$)"),
                                               QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = countLast.match(text); match.hasMatch())
        return {match.captured(1).toStdString(), match.captured(2).toDouble()};
    if (const QRegularExpressionMatch match = countFirst.match(text); match.hasMatch())
        return {match.captured(2).toStdString(), match.captured(1).toDouble()};
    return {text.toStdString()};
}

/// The count that stands beside an item's id.
double countBeside(const GameText& id, const SourceRow& row)
{
    const std::string item = id.address.substr(0, id.address.rfind('/') + 1);
    const QStringList names = QStringLiteral("count quantity qty amount").split(u' ');
    for (const GameField& field : row.fields)
        if (field.address == item + field.name && names.contains(wordsOf(field.name)))
            return field.value;
    return 1;
}

} // namespace

std::vector<LoadoutItem> parseLoadout(const QString& text, const std::function<bool(const QString&)>& isKnown)
{
    static const QRegularExpression separator(QStringLiteral(R"([,;|+\n、])"));
    static const QRegularExpression blankBetweenItems(
        QStringLiteral(R"((?<![×*])(?<!\dx)(?<!\sx) (?![×*(]|x ?\d|x ))"));
    std::vector<LoadoutItem> items;
    for (const QString& piece : text.split(separator)) {
        const QString part = piece.simplified();
        const LoadoutItem whole = countedItem(part);
        if (isKnown(part))
            items.push_back({part.toStdString()});
        else if (isKnown(QString::fromStdString(whole.weapon)))
            items.push_back(whole);
        else
            std::ranges::transform(part.split(blankBetweenItems, Qt::SkipEmptyParts),
                                   std::back_inserter(items), countedItem);
    }
    std::erase_if(items, [](const LoadoutItem& item) {
        return item.weapon == "-" || lowerCase(item.weapon) == "none";
    });
    return items;
}

std::vector<LoadoutItem> loadoutOf(const SourceRow& row, const std::string& name,
                                   const std::function<bool(const QString&)>& isKnown)
{
    const QStringList idNames = QStringLiteral("id weapon type").split(u' ');
    std::vector<LoadoutItem> items;
    for (const GameText& text : row.texts) {
        if (namesPath(name, text.path))
            std::ranges::move(parseLoadout(QString::fromStdString(text.text), isKnown),
                              std::back_inserter(items));
        else if (namesPath(name + '.' + text.name, text.path) && idNames.contains(wordsOf(text.name)))
            items.push_back({text.text, countBeside(text, row)});
    }
    for (const GameField& field : row.fields)
        if (namesPath(name, field.path)) // an id that is a number
            items.push_back({numberText(field.value)});
    return items;
}

} // namespace driftlab

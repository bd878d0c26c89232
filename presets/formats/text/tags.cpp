#include "formats/text/tags.h"

#include "formats/text/names.h"
#include "formats/text/wording.h"
#include "model/limits.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

struct TagText {
    Q_DECLARE_TR_FUNCTIONS(TagText)
};

} // namespace

std::vector<Id> tagsIn(const QString& text)
{
    static const QRegularExpression comma(QStringLiteral("[,\u3001\uff0c]"));
    std::vector<Id> tags;
    for (const QString& word : text.split(comma)) {
        const QString name = word.simplified();
        if (name.size() > longestId)
            throw Refusal(TagText::tr("a tag has at most %1 characters.").arg(longestId));
        if (!name.isEmpty() && std::ranges::count(tags, idOf(name)) == 0)
            tags.push_back(idOf(name));
        if (tags.size() > limits::tags)
            throw Refusal(TagText::tr("a ship has at most %1 tags.").arg(limits::tags));
    }
    return tags;
}

Id tagNamed(const QString& text, const Parameters& preset)
{
    QStringList known;
    for (const Id& tag : preset.tags()) {
        if (tag == idOf(text.simplified()))
            return tag;
        known += QString::fromStdString(tag.text());
    }
    throw Refusal(known.isEmpty()
                      ? TagText::tr("no ship has any tag.")
                      : TagText::tr("no ship has the tag %1. The tags are %2.")
                            .arg(inQuotes(text.toStdString()), known.mid(0, 20).join(QStringLiteral(", "))));
}

} // namespace driftlab

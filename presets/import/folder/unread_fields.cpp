#include "import/folder/unread_fields.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

/// False if it has no type, or one that the game does not define.
bool isOfAnotherClass(const QString& variable, const GameScript& user, const GameScript& resource,
                      const Game& game)
{
    const QRegularExpression declared(QStringLiteral(R"(\b%1 : (\w+))").arg(variable));
    bool isDeclared = false;
    for (const QRegularExpressionMatch& match : declared.globalMatch(user.code())) {
        const auto isThatClass = [&resource, type = match.captured(1).toStdString()](const auto& entry) {
            const GameScript& each = entry.second;
            return each.name() == type && &each != &resource && !each.inherits(resource);
        };
        if (std::ranges::none_of(game.scripts(), isThatClass))
            return false;
        isDeclared = true;
    }
    return isDeclared;
}

} // namespace

bool isUnreadInAResource(std::string_view field, const GameScript& script, const Game& game)
{
    if (script.baseName() != "Resource" || !script.usesOf(field).isEmpty())
        return false;
    const QString name = QRegularExpression::escape(QString::fromUtf8(QByteArrayView(field)));
    const QRegularExpression reached(QStringLiteral(R"re((\w*)[])]? \. %1\b|"%1")re").arg(name));
    for (const auto& [file, user] : game.scripts()) {
        const QStringList uses = user.usesOf(field);
        if (!uses.isEmpty() && user.inherits(script))
            return false;
        for (const QRegularExpressionMatch& match : reached.globalMatch(uses.join(u'\n')))
            if (match.captured(1).isEmpty() || !isOfAnotherClass(match.captured(1), user, script, game))
                return false;
    }
    return true;
}

} // namespace driftlab

#include "import/game/left_out.h"

#include "formats/text/wording.h"

namespace driftlab {
namespace {

QString reasonFor(const PassedOver& thing)
{
    const QString& path = thing.file->path;
    const QString name = inQuotes(thing.name);
    switch (thing.reason) {
    case PassedOver::Reason::Sample:
        return AuditText::tr("%1: %2 is a plug-in's, and the game does not refer to it, so it is left out.")
            .arg(path, name);
    case PassedOver::Reason::UnusedCopy:
        return AuditText::tr("%1: nothing refers to this copy of %2, so it is left out.")
            .arg(path, thing.rival->path);
    case PassedOver::Reason::LevelsPlayer:
        return AuditText::tr("%1: %2 is this level's own copy of the player in %3, so it is left out.")
            .arg(path, name, thing.rival->path);
    case PassedOver::Reason::Template:
        return AuditText::tr("%1: %2 is only a template for ships such as that in %3, so it is left out.")
            .arg(path, name, thing.rival->path);
    case PassedOver::Reason::UnbuiltPlayer:
        return AuditText::tr("%1: no level in the build has %2, and the player is in %3, so it is left out.")
            .arg(path, name, thing.rival->path);
    case PassedOver::Reason::ByRecipe:
        return AuditText::tr("%1: the recipe says that %2 is no ship, so it is left out.").arg(path, name);
    case PassedOver::Reason::NoShip:
        break;
    }
    return AuditText::tr("%1: %2 can be hit or can fire, but does not look like a ship, and is left out.")
        .arg(path, name);
}

} // namespace

QString messageFor(LeftOut::Kind kind)
{
    switch (kind) {
    case LeftOut::Kind::Skill:
        return AuditText::tr("%1 acts for a time and fires no shot, so it is left out as a skill.");
    case LeftOut::Kind::Alternative:
        return AuditText::tr("Only a script says when %1 takes another weapon's place, so it is left out.");
    case LeftOut::Kind::Melee:
        return AuditText::tr("Its %1 is dealt only by touch, so it makes no gun and is left out.");
    case LeftOut::Kind::Fragments:
        return AuditText::tr("%1 fires shots of its own, which are left out.");
    case LeftOut::Kind::Locked:
        return AuditText::tr("%1 fires only once another script unlocks it, so it gets no mount.");
    case LeftOut::Kind::SwitchedOff:
        return AuditText::tr("With this ship's values, its script never fires %1, so that gets no mount.");
    case LeftOut::Kind::Unread:
        return AuditText::tr("%1 has no shot, and no script reads its rate of fire, so it makes no gun.");
    case LeftOut::Kind::Unpicked:
        return AuditText::tr(
            "Its script picks from the list %1, so only the first weapon in that gets a mount.");
    case LeftOut::Kind::Timer:
        return AuditText::tr("Its timer %1 may fire it less often than its gun allows, and is left out.");
    case LeftOut::Kind::FiresOnContact:
        break;
    }
    return AuditText::tr("%1 fires only when something touches it, and is left out.");
}

std::vector<Doubt> doubtsAbout(std::span<const PassedOver> passedOver)
{
    constexpr qsizetype mostNamed = 4;
    std::map<std::pair<QString, PassedOver::Reason>, std::vector<const PassedOver*>> byFile;
    for (const PassedOver& each : passedOver)
        byFile[{each.file->path, each.reason}].push_back(&each);
    std::vector<Doubt> doubts;
    for (const auto& [key, things] : byFile) {
        QString message = reasonFor(*things.front());
        QStringList others;
        for (const PassedOver* other : std::span(things).subspan(1))
            others += inQuotes(other->name);
        if (others.size() > mostNamed + 1)
            others = others.first(mostNamed) << AuditText::tr("and %1 more").arg(others.size() - mostNamed);
        if (!others.isEmpty())
            message += u' ' + AuditText::tr("The same goes for %1.").arg(others.join(u", "));
        Doubt& doubt =
            doubts.emplace_back(Doubt{DoubtKind::Unmodelled, std::nullopt, key.first.toStdString(), message});
        for (const PassedOver* thing : things)
            doubt.leftOut.push_back({doubt.key, thing->name});
    }
    return doubts;
}

std::vector<Doubt> doubtsAboutUnflownShips(const FoundRoster& roster)
{
    std::vector<Doubt> doubts;
    for (std::size_t member = 0; member < roster.size(); ++member)
        if (const Found& ship = roster[member]; ship.namesake != nullptr)
            doubts.push_back(
                {.kind = DoubtKind::Unmodelled,
                 .member = member,
                 .key = ship.thing->file->path.toStdString(),
                 .message = AuditText::tr(
                                "It has the scripts of a ship in %1, so one of the two may be an old copy.")
                                .arg(ship.namesake->path),
                 .ships = {recipeThingOf(ship)}});
    const auto note = [&](bool Found::* isSuch, const QString& message) {
        Doubt doubt{DoubtKind::Unmodelled};
        QStringList names;
        for (const Found& each : roster) {
            if (each.*isSuch) {
                doubt.ships.push_back(recipeThingOf(each));
                names += inQuotes(each.name);
            }
        }
        if (doubt.ships.empty())
            return;
        doubt.key = doubt.ships.front().file;
        doubt.message = message.arg(names.join(u", "));
        doubts.push_back(std::move(doubt));
    };
    note(&Found::isUnused, AuditText::tr("No level in the build has these ships, so they may be old: %1."));
    note(&Found::isTemplate,
         AuditText::tr("These are only templates, and are here as the bases of their variants: %1."));
    return doubts;
}

} // namespace driftlab

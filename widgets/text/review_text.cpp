#include "text/review_text.h"

#include "text/display_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct ReviewText {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
};

QString shortened(const QString& name)
{
    constexpr qsizetype longest = 22;
    if (name.size() <= longest)
        return name;
    return name.left(name[longest - 1].isLowSurrogate() ? longest - 2 : longest - 1) + QChar(0x2026);
}

} // namespace

QString shortName(const ShipDefinition& ship)
{
    return shortened(displayName(ship));
}

QString shortName(const WeaponDefinition& weapon)
{
    return shortened(displayName(weapon));
}

QString shortName(const EffectDefinition& effect)
{
    return shortened(displayName(effect));
}

QString bodyName(const Frame& frame, std::uint32_t body)
{
    const ShipSprite* ship = frame.shipOf(body);
    if (ship == nullptr)
        return body < frame.bodies.size() ? ReviewText::tr("target %1").arg(body) : QString();
    QString name = shortName(frame.parameters->ships[ship->type]);
    const bool isDuel = frame.ships.size() <= 2 || frame.ships[2].isLaunched; // a bay's ships come last
    if (isDuel && !ship->isLaunched && ship->type != frame.own().type)
        return name;
    return ReviewText::tr("%1 #%2").arg(name, QString::number(ship - frame.ships.data()));
}

QString ghostName(Review::Comparison comparison)
{
    return comparison == Review::Comparison::BeforeTheChange ? ReviewText::tr("before")
                                                             : ReviewText::tr("pinned");
}

QString outcomeSummary(const ShotOutcome& outcome)
{
    const QString gap = roundedText(std::max(outcome.closest.gap, 0.0));
    switch (outcome.verdict) {
    case Verdict::ExpiredShort:
        return ReviewText::tr("expired %1 u short").arg(gap);
    case Verdict::AimedOff:
        return ReviewText::tr("aimed off by %1 u").arg(gap);
    case Verdict::Dodged:
        return ReviewText::tr("dodged by %1 u").arg(gap);
    case Verdict::TurnLimited:
        return ReviewText::tr("turn-limited, missed by %1 u").arg(gap);
    default:
        return translated(verdictChoices[static_cast<std::size_t>(outcome.verdict)].label).toLower();
    }
}

QString outcomeStory(const ShotOutcome& outcome, const QString& target)
{
    QStringList sentences{(outcome.weapon == WeaponKind::Gun ? ReviewText::tr("A shot fired at %1 s.")
                                                             : ReviewText::tr("A missile launched at %1 s."))
                              .arg(clockText(outcome.firedAt))};
    if (outcome.verdict == Verdict::Hit)
        sentences += target.isEmpty()
                         ? ReviewText::tr("It hit a missile at %1 s.").arg(clockText(outcome.endedAt))
                         : ReviewText::tr("It hit %1 at %2 s.").arg(target, clockText(outcome.endedAt));
    else if (!target.isEmpty())
        sentences += ReviewText::tr("It came within %1 u of %2, at %3 s.")
                         .arg(roundedText(std::max(outcome.closest.gap, 0.0)), target,
                              clockText(outcome.closest.time));
    return (sentences << verdictHelp(outcome.verdict)).join(u' ').trimmed();
}

QString verdictHelp(Verdict verdict)
{
    switch (verdict) {
    case Verdict::ExpiredShort:
        return ReviewText::tr(
            "It was still closing when its life ran out. It needs more speed or a longer lifetime.");
    case Verdict::NoSolution:
        return ReviewText::tr("The target was too fast for any aim to meet it.");
    case Verdict::AimedOff:
        return ReviewText::tr("Another direction would have met the target. Spread counts as aim.");
    case Verdict::Dodged:
        return ReviewText::tr("It would have hit if the target had kept its velocity.");
    case Verdict::Tunnelled:
        return ReviewText::tr("It passed through the target, and the collision rule did not count that.");
    case Verdict::TurnLimited:
        return ReviewText::tr(
            "It was turning as hard as it could. It needs a higher turn rate or less speed.");
    case Verdict::TargetDead:
        return ReviewText::tr("The target had died or left before it arrived.");
    case Verdict::NoTarget:
        return ReviewText::tr("No target on the ship's plane was within 45° of its aim.");
    case Verdict::ShotDown:
        return ReviewText::tr(
            "An enemy shot it down. It needs more health or speed, or more missiles at once.");
    case Verdict::MissedMissile:
        return ReviewText::tr("Point defence fired it at a missile.");
    case Verdict::Blocked:
        return ReviewText::tr("An obstacle stopped it. It needs a clear line of fire.");
    case Verdict::Unexplained:
        return ReviewText::tr("Only %1 shots and as many missiles are followed at once.")
            .arg(countText(MissAnalyser::mostFollowed));
    case Verdict::Hit:
        break;
    }
    return {};
}

} // namespace driftlab

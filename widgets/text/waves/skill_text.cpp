#include "text/waves/skill_text.h"

#include "text/score_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct SkillText {
    Q_DECLARE_TR_FUNCTIONS(SkillText)
};

} // namespace

QString skillName(const Id& skill)
{
    if (skill == "novice")
        return SkillText::tr("Novice");
    if (skill == "average")
        return SkillText::tr("Average");
    return skill == "expert" ? SkillText::tr("Expert") : QString::fromStdString(skill.text());
}

QString skillCaveat()
{
    return SkillText::tr("The skills are models of players. No real players were measured.");
}

QStringList skillFitText(const SkillFit& fit)
{
    const auto line = [](const QString& pattern, const Estimate& estimate, double scale) {
        const Range interval = estimate.interval.value_or(Range{estimate.value, estimate.value});
        return pattern.arg(roundedText(scale * estimate.value, 2), roundedText(scale * interval.low, 2),
                           roundedText(scale * interval.high, 2));
    };
    return {line(SkillText::tr("Reaction: %1 s (%2 to %3)"), fit.reaction, 1),
            line(SkillText::tr("Aim error: %1° (%2 to %3)"), fit.aimError, 1),
            line(SkillText::tr("Shots dodged: %1% (%2 to %3)"), fit.dodge, 100)};
}

QString noSkillFitText()
{
    return SkillText::tr(
        "There is too little aimed fire to go by. Fight for half a minute against ships that shoot "
        "back, with a gun or a beam.");
}

QStringList skillGapsText(std::span<const SkillGap> gaps, const QStringList& names)
{
    QStringList sentences;
    for (const SkillGap& gap : gaps) {
        const QString pattern =
            gap.needsAnExpert()
                ? SkillText::tr(
                      "%1 is strong only in expert hands: it scores %2 among novices and %3 among experts.")
                : SkillText::tr(
                      "%1 is strong only against novices: it scores %2 among novices and %3 among experts.");
        sentences += pattern.arg(names[static_cast<qsizetype>(gap.ship)], percentText(gap.amongNovices.value),
                                 percentText(gap.amongExperts.value));
    }
    if (gaps.empty())
        sentences += SkillText::tr("No ship is strong only among experts, or only among novices.");
    return sentences;
}

} // namespace driftlab

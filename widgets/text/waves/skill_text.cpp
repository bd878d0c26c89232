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

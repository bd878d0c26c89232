#pragma once

#include "analysis/duels/why/skill_gaps.h"
#include "analysis/skill/skill_fit.h"

#include <QStringList>

namespace driftlab {

/// A standard skill's in the user's language, and else its id.
QString skillName(const Id& skill);

/// Says that skills are models.
QString skillCaveat();

/// A line for each of the three limits, with its interval.
QStringList skillFitText(const SkillFit& fit);
/// Why fitSkill() found nothing.
QString noSkillFitText();

/// A sentence for each, or one that says that there are none. `names` are by place in the lineup.
QStringList skillGapsText(std::span<const SkillGap> gaps, const QStringList& names);

} // namespace driftlab

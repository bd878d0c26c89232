#pragma once

#include "analysis/waves/difficulty.h"
#include "analysis/waves/wave_search.h"
#include "text/waves/skill_text.h"

#include <QStringList>

// The difficulty curve in words, as the window, the command line and the report all put it.
namespace driftlab {

/// Such as "38% ±5". A dash for none.
QString shareText(const std::optional<Estimate>& share);

/// Such as "12.3 s ±0.4". A dash for none.
QString waveSecondsText(const std::optional<Estimate>& seconds);

/// What did the most damage in that wave, as in "Dart 80%". Empty if nothing did any.
QString chiefDamageText(const Difficulty& difficulty, std::size_t wave, const Parameters& preset);

/// A sentence for each spike, dull stretch, wave that runs out of time, and wave that stops a skill.
QStringList difficultyFindings(const Difficulty& difficulty, const Parameters& preset);

/// What the level changes, as in "wave 2 from 12 to 7 enemies". Empty if nothing.
QString levelText(const Level& level, const Parameters& preset, const Scenario& scenario);

/// "Easy", "Normal" or "Hard" for a standard skill, and else its name.
QString levelName(const Id& skill);

} // namespace driftlab

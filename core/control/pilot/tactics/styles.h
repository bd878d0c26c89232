#pragma once

#include "control/pilot/tactics/combatant.h"

namespace driftlab {

/// The tactic that the ship's fixed style calls for next. `caution` falls from 1 toward 0
/// while the fight goes nowhere, and the pilot then comes closer.
Tactic tacticOfStyle(const Situation& situation, const Tactic& previous, float caution);

/// The plainest tactic for either side, whatever its style.
Tactic brawlingTactic(const Situation& situation, std::size_t side);

/// That of the enemy's fixed style, if it is now `circling` clockwise at that speed.
Tactic enemysTacticOfStyle(const Situation& situation, float circling);

} // namespace driftlab

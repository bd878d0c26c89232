#pragma once

#include "control/pilot/tactics/planner.h"

#include <bitset>

namespace driftlab {

/// The mounts of the abilities that are worth starting or holding now. Each is judged by flying ahead with it
/// and without, so no rule knows what any of them does. If `mayReplan`, `plan` becomes the one that makes the
/// most of them.
std::bitset<limits::mounts> chooseAbilities(const World& world, const Ship& ship, const EnemyState& enemy,
                                            const Planner& planner, Plan& plan, const Mood& mood,
                                            bool mayReplan);

} // namespace driftlab

#include "control/pilot/tactics/patience.h"

namespace driftlab {
namespace {

/// Seconds of stalling in each real one, before any progress.
float paceOfStalling(const Situation& situation)
{
    const auto& [own, enemy] = situation.sides;
    const Bearing bearing = situation.bearingFrom(0);
    if (bearing.distance <= own.armament.reach())
        return 1;
    if (glm::dot(own.velocity - enemy.velocity, bearing.toward) >
        pilotSettings.enoughClosing * own.handling.fightingSpeed)
        return 0;
    return !enemy.armament.empty() && bearing.distance > enemy.armament.reach() ? pilotSettings.standoffPace
                                                                                : 1;
}

} // namespace

Patience::Patience(const Situation& situation)
    : m_startingHealth{situation.sides[0].health, situation.sides[1].health},
      m_lowestHealth(situation.sides[1].health)
{
}

/// Whether it has taken a greater share of an armed enemy's health than it has lost of its own.
bool Patience::isWinning(const Situation& situation) const
{
    const auto& [own, enemy] = situation.sides;
    return !enemy.armament.empty() && own.health * m_startingHealth[1] > enemy.health * m_startingHealth[0];
}

void Patience::update(const Situation& situation, float seconds)
{
    constexpr float longestStall = 60; // s, so that a pilot who gets somewhere at last soon calms down
    const auto& [own, enemy] = situation.sides;
    const float progress = greatest(m_lowestHealth - enemy.health, 0);
    m_lowestHealth -= progress;
    const float enough = own.armament.damageRate() * (isWinning(situation) ? pilotSettings.winningProgress
                                                                           : pilotSettings.enoughProgress);
    if (enough > 0)
        m_stall = clamped(m_stall + paceOfStalling(situation) * seconds - progress / enough, 0, longestStall);
}

float Patience::caution() const
{
    const float overdue = greatest(m_stall - pilotSettings.grace, 0) / pilotSettings.cautionHalving;
    return 1 / (1 + overdue * overdue);
}

} // namespace driftlab

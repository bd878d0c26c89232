#pragma once

#include "analysis/metrics/metric_evaluator.h"

namespace driftlab {

// Why a measure has no value. They are translated in this namespace's context.
inline constexpr const char* cannotMove = translatable("The ship cannot move.");
inline constexpr const char* cannotStop = translatable("The ship can neither turn nor thrust backward.");
inline constexpr const char* hasNoTopSpeed =
    translatable("With no speed limit and no drag, the ship has no top speed.");
inline constexpr const char* onlyNearsTopSpeed =
    translatable("Drag sets the top speed, so the ship only ever nears it.");
inline constexpr const char* cannotTurn = translatable("The ship cannot turn.");
inline constexpr const char* coastsForEver =
    translatable("With no drag and no brake, the ship coasts for ever.");
inline constexpr const char* noShotFired = translatable("No shot is fired in any trial.");
inline constexpr const char* noMissileLaunched = translatable("No missile is launched in any trial.");
inline constexpr const char* neverCleared = translatable("The last enemy dies in no trial.");
inline constexpr const char* takesNoTime = translatable("The scenario lasts no time.");
inline constexpr const char* nothingKilled = translatable("Nothing is killed in any trial.");
inline constexpr const char* hasNoRival = translatable("The roster has no other ship.");
inline constexpr const char* locksOnToNothing = translatable("The ship has no missile that is switched on.");
inline constexpr const char* shotStandsStill = translatable("The shot does not move.");

} // namespace driftlab

// One function for each row of the metric table, which says what it means.
namespace driftlab::measures {

Estimate topSpeed(MetricEvaluator& evaluator);
Estimate timeToTopSpeed(MetricEvaluator& evaluator);
Estimate timeTo90Percent(MetricEvaluator& evaluator);
Estimate stopTime(MetricEvaluator& evaluator);
Estimate stopDistance(MetricEvaluator& evaluator);
Estimate bendTime(MetricEvaluator& evaluator);

Estimate turnAroundTime(MetricEvaluator& evaluator);
Estimate coastDistance(MetricEvaluator& evaluator);
Estimate shotDriftAngle(MetricEvaluator& evaluator);
Estimate reachStill(MetricEvaluator& evaluator);
Estimate reachChasing(MetricEvaluator& evaluator);
Estimate reachFleeing(MetricEvaluator& evaluator);
Estimate dodgeRange(MetricEvaluator& evaluator);
Estimate damagePerSecond(MetricEvaluator& evaluator);
Estimate sustainedDamagePerSecond(MetricEvaluator& evaluator);
Estimate missileLockRange(MetricEvaluator& evaluator);
Estimate missileNoEscapeRange(MetricEvaluator& evaluator);
Estimate missileDeadZone(MetricEvaluator& evaluator);

Estimate hitRate(MetricEvaluator& evaluator);
Estimate timeToKill(MetricEvaluator& evaluator);
Estimate killRate(MetricEvaluator& evaluator);
Estimate survivalRate(MetricEvaluator& evaluator);
Estimate survivalTime(MetricEvaluator& evaluator);
Estimate missileHitRate(MetricEvaluator& evaluator);
Estimate shotHits(MetricEvaluator& evaluator);
Estimate shotMisses(MetricEvaluator& evaluator);
Estimate missileHits(MetricEvaluator& evaluator);
Estimate missileMisses(MetricEvaluator& evaluator);
Estimate damageDealt(MetricEvaluator& evaluator);
Estimate damageTaken(MetricEvaluator& evaluator);
Estimate killsPerMinute(MetricEvaluator& evaluator);
Estimate timeToClear(MetricEvaluator& evaluator);

Estimate waveCleared(MetricEvaluator& evaluator);
Estimate wavesCompleted(MetricEvaluator& evaluator);

Estimate duelScore(MetricEvaluator& evaluator);
Estimate duelTime(MetricEvaluator& evaluator);
Estimate meanDuelScore(MetricEvaluator& evaluator);
Estimate duelEdge(MetricEvaluator& evaluator);
Estimate scoreAtCost(MetricEvaluator& evaluator);
Estimate meanScoreAtCost(MetricEvaluator& evaluator);

} // namespace driftlab::measures

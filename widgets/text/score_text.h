#pragma once

#include "analysis/duels/matrix.h"
#include "text/display_text.h"

// The figures of duels, as the window, the command line and the report all put them.
namespace driftlab {

/// Such as "38%". Only all and none read as 100% and 0%.
QString percentText(double share);

/// Such as "±5", in points; or "of 152" for a sure thing.
QString marginText(const DuelScore& score);

/// Such as "146 won, 12 drawn, 242 lost".
QString tallyText(const DuelScore& score);

/// A dash for a ship that has none.
QString meanScoreText(const ScoreMatrix& matrix, std::size_t ship);

/// Such as "81% Archer": the first ship's score, and the second ship.
QString scoreAgainstText(const Lineup& lineup, const ScoreMatrix& matrix, ShipPair pair);

/// Such as "×1.4", and "÷1.4" for its reverse.
QString factorText(double factor);

/// Its factor. An untouchable pair's is "×8+" or "÷8+".
QString edgeText(const Edge& edge);

/// Such as "×1.3 to ×1.5", or "untouchable".
QString edgeIntervalText(const Edge& edge);

/// Each ship's displayName(), told apart from the others'.
QStringList namesIn(const Lineup& lineup);

/// Such as "Kestrel against Corvette", or "3 × Kestrel against 2 × Corvette".
QString matchupText(const Matchup& matchup);

} // namespace driftlab

#pragma once

#include "analysis/balance/evening.h"
#include "analysis/duels/duel_report.h"
#include "analysis/duels/findings.h"

#include <QStringList>

// What duels have measured, in plain sentences. `names` are by place in the lineup.
namespace driftlab {

/// Such as "38%". Only all and none read as 100% and 0%.
QString percentText(double share);

/// Such as "±5", in points; or "of 152" for a sure thing.
QString marginText(const DuelScore& score);

/// Such as "146 won, 12 drawn, 242 lost".
QString tallyText(const DuelScore& score);

/// Each ship's displayName(), told apart from the others'.
QStringList namesIn(const Lineup& lineup);

/// Such as "Kestrel against Corvette", or "3 Kestrel against 2 Corvette".
QString matchupText(const Matchup& matchup);

/// Why the pair scores as it does.
QStringList storyOf(const Matchup& matchup, const DuelReport& report);

/// What a change does to the other matchups. Empty until that is known.
QString effectsText(const EvenChange& change, const QStringList& names);

/// `flips` have the winner in its own style first.
QStringList findingsText(const Findings& findings, std::span<const ShipPair> flips, const QStringList& names);

} // namespace driftlab

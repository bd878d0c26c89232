#pragma once

#include "analysis/balance/balancing.h"
#include "analysis/balance/evening.h"
#include "analysis/balance/part_worth.h"
#include "analysis/duels/why/duel_report.h"
#include "analysis/duels/why/findings.h"
#include "text/score_text.h"

// What duels have shown, in plain sentences, for the window, the command line and the report alike. `names`
// are by place in the lineup.
namespace driftlab {

/// Such as "backs away and fires from 600 to 800".
QString tacticText(const ObservedTactic& tactic);

/// Such as "both are destroyed".
QString causeText(DrawCause cause);
/// Such as "Longbow is faster and outranges it".
QString causeText(Helplessness cause, const QString& winner, const QString& loser);

/// Why the pair scores as it does.
QStringList storyOf(const Matchup& matchup, const DuelReport& report);

/// What would have to change for the pair to score otherwise.
QStringList prospectsText(const Matchup& matchup, const Prospects& prospects);

/// At most `mostOfAKind` sentences are about the same kind of finding.
QStringList findingsText(const Findings& findings, const QStringList& names, std::size_t mostOfAKind);

/// Past this many ships, a roster is listed by strength, and its findings are cut to the leading ones.
inline constexpr std::size_t mostShipsAtAGlance = 8;

/// The few that matter most: in a large roster its strongest and weakest ships, and then one of each kind.
QStringList leadingFindingsText(const Findings& findings, const ScoreMatrix& matrix,
                                const QStringList& names);

/// What a change does to the other matchups.
QString effectsText(const EvenChange& change, const QStringList& names);

/// Whether Find changes found any, and if not why.
QString eveningText(const Evening& evening, const QString& first, const QString& second);

/// Such as "+4 (×1.2)", or "free".
QString priceText(const PartWorth& worth);
/// Such as "worth its cost".
QString bargainText(const PartWorth& worth);

/// Whether the values balance the roster.
QString balanceText(const Balance& balance, const Parameters& preset);
QString blockerText(const Blocker& blocker, const QStringList& names, const Parameters& preset);

} // namespace driftlab

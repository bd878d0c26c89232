#pragma once

#include "live/frame.h"

#include <QString>

// What the window says about a recorded flight.
namespace driftlab {

// A designer's name, cut to a length that suits a label in the view or a narrow table.
QString shortName(const ShipDefinition& ship);
QString shortName(const WeaponDefinition& weapon);
QString shortName(const EffectDefinition& effect);

/// A ship's name, with its number where another could be meant; or a target's number. Empty if there is no
/// such body.
QString bodyName(const Frame& frame, std::uint32_t body);

/// A word, for a legend or a column.
QString ghostName(Review::Comparison comparison);

/// A few words, such as "expired 40 u short".
QString outcomeSummary(const ShotOutcome& outcome);

/// Which projectile it was, how near it came, and what would change that. `target` is as bodyName() gives it.
QString outcomeStory(const ShotOutcome& outcome, const QString& target);

QString verdictHelp(Verdict verdict);

} // namespace driftlab

#pragma once

#include "model/table/key.h"

#include <QStringList>

// What the window and the report say about effects and variants.
namespace driftlab {

/// Such as "Thrust × 2, Hull + 40, Cooldown 4 s".
QString effectSummary(const EffectDefinition& effect);

/// The names of its parts, each once, as in "Plating × 2".
QStringList partNames(const Parameters& parameters, const ShipDefinition& ship);
QStringList abilityNames(const Parameters& parameters, const ShipDefinition& ship);

/// Its weapons and then its abilities, as in "Cannon × 2, Cloak".
QString loadoutText(const Parameters& parameters, const ShipDefinition& ship);
QString tagsText(const ShipDefinition& ship);

/// A line each for its base, its parts and its abilities, as far as it has any.
QStringList equipmentLines(const Parameters& parameters, const ShipDefinition& ship);

/// What to say under a slider while that ship is edited: the values that its parts and abilities make of the
/// slider's, or for a slider of one of those, what it comes to. Empty for most.
QStringList flownLines(const Key& key, const Parameters& parameters, const ShipDefinition& ship);

/// The name of the base of the key's owner. Empty if it has none.
QString baseNameOf(const Key& key, const Parameters& parameters);

} // namespace driftlab

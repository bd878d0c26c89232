#pragma once

#include "model/preset.h"

#include <QString>

// Between a file's number and a link's parameter. A ship's mass or a weapon's speed comes from `parameters`.
namespace driftlab {

double parameterFrom(const Link& link, double number, const Parameters& parameters);

/// What the file should hold.
double numberFor(const Link& link, const Parameters& parameters);
double numberFor(const Link& link, double value, const Parameters& parameters);

/// To within the digits that a push writes, so that a push and a pull leave each other's values alone.
bool givesPresetsValue(const Link& link, double number, const Parameters& parameters);

/// Whether the preset's value is no longer the one that the file had when it was last seen.
bool needsPush(const Link& link, const Parameters& parameters);

/// Whether its conversion uses a mass or a speed, which then has to be pulled first.
inline bool restsOnAnother(const Link& link)
{
    return link.perMass || link.timesSpeed;
}

/// What is wrong with a value that no game would have, which a wrong unit gives. Empty if it may be meant.
QString absurdityOf(const Key& key, const Parameters& parameters);

} // namespace driftlab

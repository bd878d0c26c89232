#pragma once

#include "model/scenario/scenario.h"

#include <functional>

// Seeded property tests, on RapidCheck. Inside a property, the any...() functions draw its inputs.
namespace driftlab::testing {

/// Prints a shrunken counter-example if there is one.
bool holdsFor(int cases, const std::function<bool()>& property);

int anyInteger(int low, int high);
bool anyFlag();
double anyNumber(double low, double high);

/// Evenly over the powers of ten between two positive numbers.
double anyMagnitude(double low, double high);
Vec2 anyPoint(double extent);

/// Each from anywhere in its valid range, with its ends and its default likely.
Parameters anyParameters();

/// With named ships and weapons of every kind, and mounts of every kind on each ship. Each value is as above.
Parameters anyRoster();

/// Adds groups of the preset's ships, on three teams, some flown by scripts and some by their pilots.
void addAnyShips(Scenario& scenario, const Parameters& preset, double extent, double speed);

/// A short, busy one, of things about `extent` apart and of every behaviour.
Scenario anyScenario(double extent, double speed);

} // namespace driftlab::testing

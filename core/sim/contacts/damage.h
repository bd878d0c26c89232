#pragma once

#include "sim/workspace.h"
#include "sim/world.h"

namespace driftlab {

/// What the hull loses of one hit, or of a second of a beam.
double afterArmour(double hit, double armour, ArmourRule rule);

/// Whether a body is dead after this much damage. The sliver lets ten hits of 0.1 kill a health of 1.
inline bool isLethal(double damageTaken, double fullHealth)
{
    return fullHealth - damageTaken <= 1e-9 * fullHealth;
}

/// Damage as a weapon deals it.
struct Blow {
    double damage = 0;
    Payload payload;
    double seconds = 1; ///< that a beam's damage a second lasts for; 1 for all else
};

/// What a blow costs its victim.
struct Loss {
    double shield = 0;
    double hull = 0;
};

// For one with that much shield left. Only a ship has armour, or a factor on its hits.
Loss lossOf(const ShipParameters& ship, ArmourRule rule, double shield, const Blow& blow);
Loss lossOf(const World& world, std::uint32_t body, double shield, const Blow& blow);

/// Deals a blow to the living `event.target`, and reports the event and any death that follows.
void strike(World& world, const Event& event, const Blow& blow, Workspace& workspace);

/// Deals the blast that follows a hit to every other enemy that it reaches.
void explode(World& world, const Event& hit, double damage, Workspace& workspace);

/// Regains one tick's energy, shield and hull. A hull that burns may die of it.
void regenerate(World& world, Ship& ship, Events& events);

} // namespace driftlab

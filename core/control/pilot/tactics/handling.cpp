#include "control/pilot/tactics/handling.h"

#include "control/pilot/pilot_settings.h"
#include "sim/steering.h"

namespace driftlab {
namespace {

double secondsToTurnRound(const ShipParameters& ship)
{
    constexpr double longest = 1000; // keeps a ship that cannot turn finite
    const double spinUp = turnBrakingOf(ship);
    const double toSpinUp = spinUp > 0 ? std::min(ship.turnRate / spinUp, 2 * std::sqrt(180 / spinUp)) : 0;
    return std::min(180 / ship.turnRate + toSpinUp, longest);
}

} // namespace

Handling::Handling(const ShipDefinition& definition, const WorldParameters& world)
{
    const ShipParameters& ship = definition.ship;
    const double push = definition.pilot.style == PilotStyle::Hold
                            ? 0
                            : std::max(ship.thrust / ship.mass - ship.friction, 0.0);
    topSpeed = push > 0 ? narrowed(ship.cruisingSpeed()) : 0;
    fightingSpeed = retreatSpeed = topSpeed;
    speedLimit = ship.limitSpeed ? narrowed(ship.maxSpeed) : huge;
    acceleration = narrowed(push);
    drag = narrowed(ship.drag);
    coastingDrag = ship.dragWhen == DragWhen::Always ? drag : 0;
    brake = narrowed(ship.brake + ship.friction);
    rams = world.shipsCollide && ship.ramDamage > 0;
    response = narrowed(std::max({2 * world.dt(), ship.inputRamp, definition.pilot.reaction / 2}));

    turnsItsNose = ship.steering == Steering::Nose;
    if (turnsItsNose) {
        reverseShare = narrowed(ship.reverseThrust);
        strafeShare = narrowed(ship.strafeThrust);
        turnRate = narrowed(ship.turnRate);
        turnAcceleration = turnBrakingOf(ship) > 0 ? narrowed(turnBrakingOf(ship)) : huge;
        halfTurn = narrowed(secondsToTurnRound(ship));
    }
    const double backward = std::max(push * reverseShare, ship.brake + ship.friction);
    mustTurnToBrake = backward < pilotSettings.leastUsefulReverse * push;
    braking = narrowed(pilotSettings.brakingReserve * (mustTurnToBrake ? push : std::min(backward, push)));
    brakingDelay = 3 * response + (mustTurnToBrake ? halfTurn : 0);
}

void Handling::fitToFight(float enemyTopSpeed, float weaponReach, ArenaKind arena)
{
    reach = weaponReach;
    const float turnable = std::sqrt(acceleration * pilotSettings.fightingRadius * reach);
    fightingSpeed =
        clamped(greatest(enemyTopSpeed, turnable), pilotSettings.leastFightingSpeed * topSpeed, topSpeed);
    passingSpeed = pilotSettings.passingShare * fightingSpeed;
    // Between walls it runs round the outside of its enemy, which is the longer way.
    retreatSpeed =
        arena == ArenaKind::Walls ? topSpeed : least(pilotSettings.retreatShare * fightingSpeed, topSpeed);
}

} // namespace driftlab

#pragma once

#include "sim/body.h"
#include "sim/steering.h"
#include "sim/weapons/source.h"

namespace driftlab {

/// An enemy in the lock circle, or locked.
struct Sighting {
    BodyId target;
    double since = 0; ///< s
};

/// How many of a ship's missiles are flying at one enemy.
struct Engagement {
    BodyId target;
    std::uint32_t missiles = 0;
};

struct LockOn {
    std::vector<Sighting> inCircle; ///< by body
    std::vector<Sighting> locks;    ///< oldest first
    std::vector<Engagement> engagements;
    std::uint64_t locksMade = 0;
};

/// What one firing of a point defence should do to a missile.
struct Interception {
    double damage = 0;
    double seconds = 0; ///< until it has done so
};

struct AbilityState {
    bool isRunning = false;
    double since = -infinity; ///< s at which it last started or ended
};

/// An effect that a hit has given a ship.
struct Status {
    std::uint32_t effect = 0;
    std::uint32_t source = 0; ///< that last gave it
    double until = 0;         ///< s
};

/// A mount as it flies.
struct MountState {
    double bearing = 0; ///< degrees, in the world's frame
    double aim = 0;     ///< degrees that it turns toward, unless it is automatic
    double wait = 0;    ///< s until it may fire
    std::int64_t firings = 0;
    int firedFromMagazine = 0;
    bool isReloading = false;
    bool bears = false;           ///< on the enemy that an automatic mount has picked
    std::uint32_t enemy = noBody; ///< that one, unless it is a missile

    // For a point defence, in this tick.
    std::uint32_t missile = noBody; ///< the place in the world's list of the one that it has picked
    Interception interception;

    double heldSince = infinity; ///< s; kept only for a weapon that charges
    AbilityState ability;
};

/// A ship as it flies. The damage to its hull is in its life.
struct Ship {
    static constexpr std::uint32_t noGroup = noShip;

    bool isLaunched() const { return bay != noSource; }

    std::uint32_t number = 0;
    std::uint32_t body = 0;
    std::uint32_t type = 0; ///< its place among the preset's ships
    std::uint32_t wave = noWave;
    std::uint32_t group =
        noGroup; ///< among its wave's, or else the scenario's; ship 0 and a bay's ships have none
    std::uint32_t member = 0;
    std::uint32_t firstSource = 0; ///< each of its mounts is a source, in order
    Team team = homeTeam;

    Input input;                   ///< for the next tick
    bool holdsFire = false;        ///< even with automatic mounts
    std::uint32_t target = noBody; ///< the enemy that its aim names, or that auto-aim has found
    ShipMotion motion;
    Vec2 knockBack{0.0}; ///< u/s, that this tick's hits add after it has moved

    // Kept as losses, so that a slider can change a capacity in mid-flight.
    double shieldLost = 0;
    double energySpent = 0;
    double struckAt = -infinity; ///< s

    std::vector<MountState> mounts;
    std::uint64_t pelletsFired = 0; ///< its place in the stream that spreads them
    LockOn lockOn;

    std::shared_ptr<const ShipValues> values;        ///< for this tick
    std::shared_ptr<const ShipValues> restingValues; ///< with its parts alone
    std::uint64_t changesOfValues = 0;
    std::vector<Status> statuses; ///< in order of effect
    bool hasAbilities = false;
    bool isOverheated = false;
    Vec2 lastSeenAt{0.0};       ///< where it appeared, or where it last cloaked
    double spentAt = -infinity; ///< s at which it last spent energy

    std::uint32_t bay = noSource; ///< that launches it
    std::uint64_t ramKills = 0;
    double ramDamage = 0; ///< that it has dealt
};

} // namespace driftlab

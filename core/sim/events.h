#pragma once

#include "sim/body.h"
#include "sim/weapons/source.h"

#include <vector>

namespace driftlab {

enum class EventType : std::uint8_t {
    Shot,
    Launch,
    Lock,
    Unlock,
    Hit,
    Kill,
    Blast, ///< one for each enemy that a blast reaches
    Ram,
    ShotDown,
    Ability, ///< one starts
    Status,
    Split, ///< of a projectile or a target
    Collision,
    Deploy,  ///< a bay launches a ship
    Burn,    ///< one tick of a beam on its victim, or of a hull that burns away
    Blocked, ///< an obstacle ends a projectile
};

struct Event {
    static constexpr std::uint32_t noDetail = noBody;

    double time = 0; ///< s
    EventType type = EventType::Shot;
    std::uint32_t by = noBody;       ///< the body that acted; none for a barrage or an obstacle
    std::uint32_t source = noSource; ///< none for a lock or a ram
    std::uint32_t target = noBody;   ///< the body that it happened to; none for a missile
    Vec3 position{0.0};              ///< of the projectile for a hit, and of the victim for a kill
    std::uint64_t projectile = 0;    ///< its serial, for a hit
    double damage = 0;               ///< that the victim lost, shield and hull together

    /// The effect of an ability or a status, the obstacle that was met, or the source of what was shot down.
    std::uint32_t detail = noDetail;
};

using Events = std::vector<Event>;

/// Counts since the start of a flight.
struct Totals {
    std::uint64_t shotsFired = 0; ///< by guns, each pellet counted
    std::uint64_t barrageShots = 0;
    std::uint64_t missilesFired = 0;
    std::uint64_t locks = 0;
    std::uint64_t hits = 0;
    std::uint64_t kills = 0;
    double damage = 0;
};

/// What there was no room for.
struct Refused {
    std::uint64_t shots = 0;    ///< past limits::shots
    std::uint64_t missiles = 0; ///< past limits::missiles
    std::uint64_t ships = 0;    ///< past limits::ships
    std::uint64_t targets = 0;  ///< pieces past limits::targets
};

} // namespace driftlab

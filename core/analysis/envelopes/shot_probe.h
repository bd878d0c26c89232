#pragma once

#include "analysis/solo.h"
#include "analysis/tick_runner.h"

namespace driftlab {

/// One shot or missile from a coasting ship, at one opponent. Metrics, envelopes and the case that the
/// designer watches are all made of these, so they cannot disagree. Every mount of the
/// weapon fires, from its own place and within its own arc.
struct ShotProbe {
    enum class Kind : std::uint8_t {
        Reach,    ///< a led shot at an opponent that keeps pace with the ship
        Dodge,    ///< a led shot at a still opponent, which dodges
        Escape,   ///< a missile at an opponent that is fleeing at its top speed
        Circling, ///< a missile at a still opponent
    };

    struct Result {
        bool hit = false;
        double seconds = 0;       ///< until that was settled
        double degreesTurned = 0; ///< by a missile
    };

    /// The preset with what is not in question taken out: drag, recoil, spread, pellets, supply, tunnelling,
    /// and the time to turn a mount or to lock. A dead zone is about turning, so it takes the lock as given.
    Parameters rules(const Solo& solo) const;

    /// To be flown under rules(). The ship starts with its aiming turn made, if a gun needs one to bear.
    Scenario scenario(const Solo& solo) const;

    Result fly(const Solo& solo, TickRunner& runner) const;

    /// Whether the opponent's place is in the zone that this kind of probe is about: where it is hit, or for
    /// Circling, where the missile goes round it.
    bool isInZone(const Solo& solo, TickRunner& runner) const;

    /// A range from the ship beyond which no place is in the zone.
    double outerBound(const Solo& solo) const;

    bool usesMissile() const { return kind == Kind::Escape || kind == Kind::Circling; }

    Kind kind = Kind::Reach;
    ShipStart ship;
    Vec2 offset{0.0}; ///< u, of the opponent from the ship
};

} // namespace driftlab

#pragma once

#include "model/translatable.h"
#include "sim/events.h"

#include <array>

namespace driftlab {

enum class Verdict : std::uint8_t {
    Hit,
    ExpiredShort,
    NoSolution,
    AimedOff,
    Dodged,
    Tunnelled,
    TurnLimited,
    TargetDead,
    NoTarget,
    Unexplained, ///< too many were in flight to follow this one
    ShotDown,
    MissedMissile, ///< of point defence
    Blocked,       ///< by an obstacle
};

inline constexpr auto verdictChoices = std::to_array<Choice>({
    {"hit", translatable("Hit")},
    {"expired_short", translatable("Expired short")},
    {"no_solution", translatable("No solution")},
    {"aimed_off", translatable("Aimed off")},
    {"dodged", translatable("Dodged")},
    {"tunnelled", translatable("Tunnelled")},
    {"turn_limited", translatable("Turn-limited")},
    {"target_dead", translatable("Target already dead")},
    {"no_target", translatable("Aimed at nothing")},
    {"unexplained", translatable("Not followed")},
    {"shot_down", translatable("Shot down")},
    {"missed_missile", translatable("Missed a missile")},
    {"blocked", translatable("Hit an obstacle")},
});

/// A projectile and a target at the instant that they were nearest.
struct Approach {
    double time = 0; ///< s
    Vec3 projectile{0.0};
    Vec3 target{0.0};
    double targetRadius = 0; ///< u
    double gap = infinity;   ///< u between their surfaces
};

/// How one shot or missile ended. With no target, `closest` is where it expired.
struct ShotOutcome {
    WeaponKind weapon = WeaponKind::Gun;
    std::uint64_t serial = 0;
    Verdict verdict = Verdict::NoTarget;
    std::uint32_t target = noBody; ///< the body that it hit, or else that it was meant for
    double firedAt = 0;            ///< s
    double endedAt = 0;            ///< s
    Vec3 origin{0.0};
    Vec2 velocity{0.0}; ///< u/s, of a shot
    Approach closest;
};

/// How many of the shots and of the missiles have come to each verdict.
class Tally {
public:
    std::uint64_t count(WeaponKind weapon, Verdict verdict) const
    {
        return m_counts[placeOf(weapon, verdict)];
    }
    void add(WeaponKind weapon, Verdict verdict, std::uint64_t count = 1)
    {
        m_counts[placeOf(weapon, verdict)] += count;
    }
    bool operator==(const Tally&) const = default;

private:
    static std::size_t placeOf(WeaponKind weapon, Verdict verdict)
    {
        return 2 * static_cast<std::size_t>(verdict) + (weapon == WeaponKind::Missile ? 1 : 0);
    }

    std::array<std::uint64_t, 2 * verdictChoices.size()> m_counts{};
};

} // namespace driftlab

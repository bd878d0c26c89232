#pragma once

#include "replay/misses/shot_outcome.h"
#include "sim/world.h"

namespace driftlab {

/// Follows one projectile and the target that it is meant for, to be able to say why it missed.
///
/// Beside them it flies a shadow of the projectile against a target that only coasts. What the shadow hits
/// and the projectile does not has dodged.
class ShotTracker {
public:
    // Both for a projectile that is in its first tick, and has not moved yet.
    static ShotTracker ofShot(const World& world, std::size_t shot, std::optional<std::uint32_t> target);
    static ShotTracker ofMissile(const World& world, const Missile& missile,
                                 std::optional<std::uint32_t> target);

    std::uint64_t serial() const { return m_outcome.serial; }

    // Once a tick, before anything moves.
    void followShot(const World& world);
    void followMissile(const World& world, const Missile& missile);

    /// For its first hit, or its being shot down or blocked.
    void noteEnd(const Event& event);

    /// Call after each tick, and after noteEnd(). Gives its outcome if it has hit or expired.
    std::optional<ShotOutcome> endTick(const World& world);

    /// Whether noteEnd() has been called.
    bool hasEnded() const { return m_hasEnded; }
    bool isOver() const { return m_isOver; }

private:
    ShotTracker(const World& world, ShotOutcome outcome, std::uint32_t source,
                std::optional<std::uint32_t> target);

    double follow(const World& world, Vec3 position, Vec3 velocity);
    Verdict whyItMissed() const;
    Verdict whyTheShotMissed() const;
    Verdict whyTheMissileMissed() const;

    ShotOutcome m_outcome;
    std::uint32_t m_source;
    BodyId m_target;
    Body m_targetBody;     ///< the target; after its death, where it would have drifted
    Body m_coasting;       ///< the target, had it kept the velocity that it had at the firing
    Missile m_shadow;      ///< of a shot, the shot itself
    Vec3 m_direction{0.0}; ///< a missile's, in the tick before

    bool m_wasAtAMissile = false;
    bool m_hadSolution = false;
    bool m_wasOutOfReach = false; ///< even a perfect shot would have expired first
    bool m_shadowHit = false;
    bool m_isTouching = false;
    bool m_passedThrough = false; ///< its path crossed the living target, and no hit came of it
    bool m_isClosing = false;
    bool m_isOnCourse = false;
    bool m_turnedFlatOutAtClosest = false;
    bool m_hasEnded = false;
    bool m_isOver = false;
};

} // namespace driftlab

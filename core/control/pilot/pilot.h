#pragma once

#include "control/pilot/gunnery/gunnery.h"
#include "control/pilot/tactics/patience.h"
#include "control/pilot/tactics/planner.h"

namespace driftlab {

/// The computer at one ship's controls. It knows the others only as they were a reaction time ago, and
/// changes nothing in the world. It is a value, so that a re-fly from a keyframe flies it again.
///
/// It works at three rates. A few times a second it decides on a tactic. At each look it sets the controls to
/// follow that. In the ticks between, it only keeps the nose and the aim moving.
class Pilot {
public:
    /// The ship's input for this tick. `chance` is the world's.
    const Input& fly(const World& world, Chance& chance, const Ship& ship, Neighbours& neighbours);

private:
    /// A heading that the nose is to follow.
    struct NoseGoal {
        double heading = 0; ///< degrees
        double drift = 0;   ///< degrees/s at which that is itself turning
    };

    void decide(const World& world, const Ship& ship, const EnemyState& enemy, Mood mood);
    void fight(const World& world, Chance& chance, const Ship& ship, const Observation& known,
               Neighbours& neighbours);
    void idle(const World& world, const Ship& ship, const Observation& known);
    Vec2f wantedVelocity(const World& world, const Ship& ship, const Bearing& enemy) const;
    Vec2f clearOfObstacles(const World& world, const Ship& ship, Vec2f wanted);
    Vec2f changeOfVelocity(const World& world, const Ship& ship, const Observation& known, Vec2f wanted);
    bool mustTurnToDodge(const World& world, const Ship& ship) const;
    void pullTriggers(const World& world, const Ship& ship, const Gunnery& gunnery, const EnemyState& enemy,
                      double heading, Neighbours& neighbours);
    void steerNose(const World& world, const Ship& ship);
    double headingAfterTurn(const World& world, const Ship& ship) const;
    void setThrust(const World& world, const Ship& ship, Vec2f change, double heading);

    std::int64_t m_nextTick = 0; ///< if that is not now, somebody else has been flying
    std::uint32_t m_life = 0;
    std::uint64_t m_changesOfValues = 0;

    Perception m_perception;
    Handling m_handling;

    // The last decision.
    double m_decidedAt = -infinity; ///< s
    std::uint32_t m_enemy = noBody;
    Armament m_armament;
    float m_enemySwerve = 0;   ///< u/s^2
    float m_enemyTopSpeed = 0; ///< u/s
    Patience m_patience;
    Planner m_planner;
    Plan m_plan;
    std::bitset<limits::mounts> m_abilities; ///< the mounts of those that it means to use

    // The controls, as they were last set.
    double m_steeredAt = -infinity;    ///< s
    Escape m_dodge;                    ///< in force until the threat would hit
    Vec2f m_swerve{0};                 ///< the velocity that takes it clear of an obstacle
    double m_swervesUntil = -infinity; ///< s
    double m_sightLineRate = 0;        ///< degrees/s
    std::optional<NoseGoal> m_noseGoal;
    Input m_input{.autopilot = true};
};

} // namespace driftlab

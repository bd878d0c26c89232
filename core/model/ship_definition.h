#pragma once

#include "math/vec.h"
#include "model/look.h"
#include "model/trigger.h"
#include "model/weapon_definition.h"

#include <optional>
#include <vector>

namespace driftlab {

enum class DragWhen : std::uint8_t { Always, Thrusting };
enum class Steering : std::uint8_t { Direct, Nose };
enum class DragLaw : std::uint8_t { Unity2d, Unity3d, Godot };
/// Which enemy an automatic mount picks. The exported scripts store these numbers, so a new one goes last.
enum class Preference : std::uint8_t { Nearest, Largest, Weakest, Target };
enum class PilotStyle : std::uint8_t { Auto, Brawl, Kite, Orbit, Joust, Hold };
/// How a pilot on `auto` departs from its usual choice of tactics.
enum class Tendency : std::uint8_t { None, Close, Far, Circling, Wary, Hasty, Patient };
/// How far a pilot on `auto` thinks ahead. With none, it heads for the enemy and seldom uses an ability.
enum class Foresight : std::uint8_t { Full, Short, None };

struct ShipParameters {
    double thrust = 100; ///< mass * u/s^2
    double mass = 1;
    double maxSpeed = 200; ///< u/s
    bool limitSpeed = true;
    bool limitDiagonal = false;
    double inputRamp = 0; ///< s
    double drag = 0;      ///< 1/s
    DragWhen dragWhen = DragWhen::Always;
    Steering steering = Steering::Direct;
    double turnRate = 180; ///< degrees/s
    double reverseThrust = 1;
    double strafeThrust = 1;
    double turnAcceleration = 0; ///< degrees/s^2; 0 turns at once
    double brake = 0;            ///< u/s^2
    DragLaw dragLaw = DragLaw::Unity2d;
    double radius = 10; ///< u
    double hull = 20;
    double armour = 0;
    double cost = 1;
    double friction = 0;       ///< u/s^2
    double overspeedDecay = 0; ///< u/s^2; 0 is a hard limit
    double turnDamping = 0;    ///< 1/s
    int thrustLag = 0;         ///< ticks
    double repair = 0;         ///< hull a second
    double damageTaken = 1;    ///< factor
    double visibleWithin = 0;  ///< u; 0 is from anywhere
    double ramDamage = 0;      ///< at a closing speed of `maxSpeed`
    bool seekVelocity = false;
    double turnDrag = 0; ///< 1/s, while no turn is asked for

    /// Whether its input names a velocity, as a share of `maxSpeed`, which is then no limit.
    bool seeksVelocity() const { return seekVelocity && limitSpeed && steering == Steering::Direct; }

    /// The speed that it works at: its limit, or where drag settles, or else what two seconds' thrust gives.
    double cruisingSpeed() const;

    bool operator==(const ShipParameters&) const = default;
};

struct ShieldParameters {
    double capacity = 0;
    double regen = 0; ///< a second
    double delay = 0; ///< s after the ship was last struck

    bool operator==(const ShieldParameters&) const = default;
};

struct EnergyParameters {
    double capacity = 100;
    double regen = 0;   ///< a second
    double delay = 0;   ///< s after energy was last spent
    double restart = 0; ///< share of the capacity at which an overheated ship recovers; 0 never overheats

    bool operator==(const EnergyParameters&) const = default;
};

struct LockOnParameters {
    double cameraHeight = 600; ///< u
    double radius = 120;       ///< u, as seen on the ship's plane
    double offset = 0;         ///< u, along the aim
    double range = 5000;       ///< u
    double time = 0;           ///< s
    int maxLocks = 8;

    bool operator==(const LockOnParameters&) const = default;
};

struct PilotParameters {
    PilotStyle style = PilotStyle::Auto;
    double range = 0.7;    ///< share of the ship's reach
    double reaction = 0.2; ///< s
    double aimError = 2;   ///< degrees to either side
    double dodge = 0.5;    ///< share of the threats
    Tendency tendency = Tendency::None;
    Foresight foresight = Foresight::Full; ///< only a skill has less, so it is no parameter

    bool operator==(const PilotParameters&) const = default;
};

/// The places of the two weapons that every preset has.
inline constexpr std::uint32_t topLevelGun = 0;
inline constexpr std::uint32_t topLevelMissile = 1;
/// In place of a weapon, on the mount of an ability.
inline constexpr std::uint32_t noWeapon = std::numeric_limits<std::uint32_t>::max();

/// A weapon or an ability on a hull.
struct Mount {
    static Mount ofAbility(std::uint32_t effect) { return {.weapon = noWeapon, .effect = effect}; }

    std::uint32_t weapon = topLevelGun; ///< its place among the preset's weapons
    Vec2 position{0.0};                 ///< u forward, and to the left
    double angle = 0;                   ///< degrees from the heading to the middle of the arc
    std::optional<double> arc;          ///< degrees across
    double turnRate = 0;                ///< degrees/s; 0 turns at once
    std::optional<Trigger> trigger;
    Preference prefers = Preference::Nearest;
    std::optional<std::uint32_t> effect; ///< of an ability: its place among the preset's effects

    // What is left out follows from the weapon.
    double arcWith(const WeaponDefinition& carried) const
    {
        return arc.value_or(carried.kind == WeaponKind::Gun && carried.gun.mount == GunMount::Nose ? 0 : 360);
    }
    Trigger triggerWith(const WeaponDefinition& carried) const
    {
        if (effect)
            return trigger.value_or(Trigger::Ability1);
        return trigger.value_or(carried.isAimed() ? Trigger::Primary : Trigger::Secondary);
    }

    bool operator==(const Mount&) const = default;
};

/// A type of ship. A scenario may hold any number of each.
struct ShipDefinition {
    Id id;
    std::string name;
    ShipParameters ship;
    ShieldParameters shield;
    EnergyParameters energy;
    LockOnParameters lockOn;
    PilotParameters pilot;
    std::vector<Mount> mounts{{.weapon = topLevelGun}, {.weapon = topLevelMissile}};
    Look look;
    std::vector<std::uint32_t> parts; ///< places among the preset's effects
    Id base;                          ///< empty unless it is a variant
    Overrides overrides;
    std::vector<Id> tags; ///< the designer's own words for its kind, such as a tier or a faction

    bool operator==(const ShipDefinition&) const = default;
};

} // namespace driftlab

#pragma once

#include "model/id.h"
#include "model/table/overrides.h"
#include "model/translatable.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace driftlab {

/// `None` is what the mount of an ability carries.
enum class WeaponKind : std::uint8_t { Gun, Missile, Beam, Bay, None };
enum class GunMount : std::uint8_t { Turret, Nose };
enum class Launch : std::uint8_t { Off, Auto, Manual };
enum class Guidance : std::uint8_t { Direct, Pursuit, Lead, Proportional };
enum class HitRule : std::uint8_t { Contact, Step };

/// Each keyword is also the group of that kind's parameters.
inline constexpr auto weaponKinds = std::to_array<Choice>({
    {"gun", translatable("Gun")},
    {"missile", translatable("Missile")},
    {"beam", translatable("Beam")},
    {"bay", translatable("Bay")},
});

struct GunParameters {
    double muzzleVelocity = 500; ///< u/s
    double inheritVelocity = 1;
    double fireRate = 5; ///< 1/s
    double lifetime = 2; ///< s
    double radius = 1;   ///< u
    double damage = 1;
    double spread = 0; ///< degrees to either side
    double recoil = 0; ///< mass * u/s
    GunMount mount = GunMount::Turret;
    int pellets = 1;
    double fan = 0;    ///< degrees between the outer pellets
    int pierce = 0;    ///< bodies that a shot passes through
    double health = 0; ///< 0 cannot be shot down

    bool operator==(const GunParameters&) const = default;
};

struct MissileParameters {
    Launch launch = Launch::Off;
    bool needsLock = true;
    double inheritVelocity = 0;
    double interval = 0.5; ///< s
    double speed = 400;    ///< u/s
    double spinUp = 0;     ///< s
    Guidance guidance = Guidance::Direct;
    double turnRate = 180; ///< degrees/s
    double navigationGain = 3;
    double lifetime = 6; ///< s
    double radius = 1;   ///< u
    double damage = 1;
    HitRule hitRule = HitRule::Contact;
    double health = 0; ///< 0 cannot be shot down

    bool canTurn() const { return guidance == Guidance::Direct || turnRate > 0; }

    bool operator==(const MissileParameters&) const = default;
};

struct BeamParameters {
    double range = 300; ///< u
    double damage = 5;  ///< a second

    bool operator==(const BeamParameters&) const = default;
};

struct BayParameters {
    double interval = 2; ///< s
    int maxLive = 4;
    double speed = 100; ///< u/s, on top of the carrier's

    bool operator==(const BayParameters&) const = default;
};

/// What a hit does with its damage.
struct Payload {
    double vsShield = 1;
    double vsHull = 1;
    double knockBack = 0;   ///< mass * u/s
    double blastRadius = 0; ///< u
    double falloff = 0;     ///< share of the damage that is lost by the end of its lifetime or range

    bool operator==(const Payload&) const = default;
};

/// What firing uses up. A count of 0 is no limit.
struct Supply {
    /// Whether a firing uses up neither energy nor ammunition.
    bool isFree() const { return energy == 0 && ammo == 0; }

    double energy = 0; ///< a firing; for a beam, a second
    int magazine = 0;  ///< firings between reloads
    double reload = 1; ///< s
    int ammo = 0;      ///< firings in all
    double charge = 0; ///< s for which its trigger must have been held

    bool operator==(const Supply&) const = default;
};

/// A weapon that any ship may mount. Of `gun`, `missile`, `beam` and `bay`, only that of its kind counts.
struct WeaponDefinition {
    Id id;
    std::string name;
    WeaponKind kind = WeaponKind::Gun;
    GunParameters gun;
    MissileParameters missile;
    BeamParameters beam;
    Payload payload;
    Supply supply;
    BayParameters bay;

    // Places in the preset's lists.
    std::optional<std::uint32_t> onHit;        ///< an effect
    std::optional<std::uint32_t> splitsInto;   ///< a gun
    std::optional<std::uint32_t> launchedShip; ///< of a bay

    Id base; ///< empty unless it is a variant
    Overrides overrides;

    const char* group() const
    {
        return kind == WeaponKind::None ? "" : weaponKinds[static_cast<std::size_t>(kind)].keyword;
    }

    /// Whether its mount swivels to point it.
    bool isAimed() const { return kind == WeaponKind::Gun || kind == WeaponKind::Beam; }
    bool hasProjectiles() const { return kind == WeaponKind::Gun || kind == WeaponKind::Missile; }

    /// False for the two that every preset has, which a file holds at its top level.
    bool isNamed() const { return !hasProjectiles() || id.text() != group(); }
    /// Only the top-level missile has a switch for it. Every other weapon goes by its mount's trigger.
    Launch launch() const
    {
        if (kind == WeaponKind::None)
            return Launch::Off;
        return kind != WeaponKind::Missile || isNamed() ? Launch::Manual : missile.launch;
    }

    /// Of one projectile, or of a second of a beam.
    double damage() const;
    /// Of a projectile, in u and s. A beam and a bay have none.
    double radius() const;
    double lifetime() const;
    /// The damage that shoots a projectile down, or 0 if nothing can hit it.
    double health() const;
    /// Of one firing, or of `seconds` of a beam.
    double energyFor(double seconds) const
    {
        return supply.energy * (kind == WeaponKind::Beam ? seconds : 1);
    }

    /// Firings a second in the long run, reloads counted. A beam counts as one.
    double firingRate() const;
    /// Of one mount a second, if everything hits and energy is no limit.
    double damageRate() const;
    /// u that it gets from a still ship.
    double range() const;

    bool operator==(const WeaponDefinition&) const = default;
};

} // namespace driftlab

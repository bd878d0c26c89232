#include "model/table/rows.h"

namespace driftlab {

namespace {

constexpr auto gunMounts = std::to_array<Choice>({
    {"turret", translatable("Turret")},
    {"nose", translatable("Nose")},
});
constexpr auto launches = std::to_array<Choice>({
    {"off", translatable("Off")},
    {"auto", translatable("Auto")},
    {"manual", translatable("Manual")},
});
constexpr auto guidances = std::to_array<Choice>({
    {"direct", translatable("Direct")},
    {"pursuit", translatable("Pursuit")},
    {"lead", translatable("Lead")},
    {"proportional", translatable("Proportional")},
});
constexpr auto hitRules = std::to_array<Choice>({
    {"contact", translatable("Contact")},
    {"step", translatable("Step")},
});

constexpr Condition hasPellets{
    [](const Parameters& p, Place at) { return p.weapons[at.weapon].gun.pellets > 1; },
    translatable("No effect until there are two pellets or more.")};
constexpr Condition hasMagazine{
    [](const Parameters& p, Place at) { return p.weapons[at.weapon].supply.magazine > 0; },
    translatable("No effect until there is a magazine.")};
constexpr Condition missilesAreOn{[](const Parameters& p, Place at) { return p.isSwitchedOn(at.weapon); },
                                  translatable("No effect while the missile's “Launch” is “Off”.")};
constexpr Condition turnIsLimited{
    [](const Parameters& p, Place at) {
        return p.isSwitchedOn(at.weapon) && p.weapons[at.weapon].missile.guidance != Guidance::Direct;
    },
    translatable("No effect while “Launch” is “Off” or “Guidance” is “Direct”.")};
constexpr Condition guidanceIsProportional{
    [](const Parameters& p, Place at) {
        return p.isSwitchedOn(at.weapon) && p.weapons[at.weapon].missile.guidance == Guidance::Proportional;
    },
    translatable("No effect until missiles launch with “Proportional” guidance.")};

// The rows that several kinds of weapon have.

constexpr ParameterSpec vsShieldRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Payload::vsShield>,
            .label = translatable("Against shields"),
            .unit = translatable("×"),
            .help = translatable("The factor on its damage to a shield."),
            .valid = {0, 1000},
            .slider = {0, 4},
            .since = 2};
}

constexpr ParameterSpec vsHullRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Payload::vsHull>,
            .label = translatable("Against hulls"),
            .unit = translatable("×"),
            .help = translatable("The factor on its damage to a hull or a target."),
            .valid = {0, 1000},
            .slider = {0, 4},
            .since = 2};
}

constexpr ParameterSpec energyRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Supply::energy>,
            .label = translatable("Energy cost"),
            .help = translatable("The energy that one firing takes. Without it, the weapon does not fire."),
            .valid = {0, 1e9},
            .slider = {0, 50},
            .since = 2};
}

constexpr ParameterSpec magazineRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Supply::magazine>,
            .label = translatable("Magazine"),
            .help = translatable(
                "The firings between reloads. A small magazine makes a burst, and 0 never reloads."),
            .valid = {0, 1e6},
            .slider = {0, 50},
            .zeroLabel = translatable("no limit"),
            .since = 2};
}

constexpr ParameterSpec reloadRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Supply::reload>,
            .label = translatable("Reload"),
            .unit = translatable("s"),
            .help = translatable("The wait after the firing that empties the magazine."),
            .valid = {0, 3600},
            .slider = {0, 10},
            .condition = hasMagazine,
            .since = 2};
}

constexpr ParameterSpec ammoRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Supply::ammo>,
            .label = translatable("Ammunition"),
            .help = translatable("The firings that each mount has in all. 0 never runs out."),
            .valid = {0, 1e9},
            .slider = {0, 200},
            .zeroLabel = translatable("no limit"),
            .since = 2};
}

constexpr ParameterSpec knockBackRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Payload::knockBack>,
            .label = translatable("Knock-back"),
            .unit = translatable("kg·u/s"),
            .help = translatable(
                "The impulse that a direct hit gives a ship. It is divided by that ship's mass."),
            .valid = {0, 1e9},
            .slider = {0, 500},
            .since = 2};
}

constexpr ParameterSpec blastRadiusRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Payload::blastRadius>,
            .label = translatable("Blast radius"),
            .unit = translatable("u"),
            .help = translatable(
                "A hit also damages the other enemies within this distance, less the farther they are."),
            .valid = {0, 1e7},
            .slider = {0, 300},
            .since = 2};
}

constexpr ParameterSpec chargeRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Supply::charge>,
            .label = translatable("Charge"),
            .unit = translatable("s"),
            .help =
                translatable("How long the trigger must be held without a break before the weapon fires."),
            .valid = {0, 3600},
            .slider = {0, 3},
            .since = 3};
}

constexpr ParameterSpec falloffRow(std::string_view key)
{
    return {.key = key,
            .field = field<&Payload::falloff>,
            .label = translatable("Falloff"),
            .unit = translatable("×"),
            .help = translatable(
                "The share of its damage that is lost, evenly, by the end of its lifetime or range."),
            .valid = {0, 1},
            .slider = {0, 1},
            .since = 3};
}

constexpr ParameterSpec whileLaunching(ParameterSpec row)
{
    row.condition = missilesAreOn;
    return row;
}

constexpr ParameterSpec newInBays(ParameterSpec row)
{
    row.since = 3;
    return row;
}

constexpr auto weaponTable = std::to_array<ParameterSpec>({
    {.key = "gun.muzzle_velocity",
     .field = field<&GunParameters::muzzleVelocity>,
     .label = translatable("Muzzle velocity"),
     .unit = translatable("u/s"),
     .help = translatable("A shot's own speed, on top of what it keeps from the ship."),
     .valid = {0, 1e7},
     .slider = {50, 10000},
     .scale = SliderScale::Logarithmic},
    {.key = "gun.inherit_velocity",
     .field = field<&GunParameters::inheritVelocity>,
     .label = translatable("Inherit velocity"),
     .unit = translatable("×"),
     .help = translatable(
         "The share of the ship's velocity that a shot keeps. At 0, shots fly exactly where they are aimed."),
     .valid = {0, 1},
     .slider = {0, 1}},
    {.key = "gun.fire_rate",
     .field = field<&GunParameters::fireRate>,
     .label = translatable("Fire rate"),
     .unit = translatable("/s"),
     .help = translatable("Shots a second, whatever the tick rate."),
     .valid = {0.01, 1e6},
     .slider = {0.5, 100},
     .scale = SliderScale::Logarithmic},
    {.key = "gun.lifetime",
     .field = field<&GunParameters::lifetime>,
     .label = translatable("Lifetime"),
     .unit = translatable("s"),
     .help = translatable("How long a shot flies. With the muzzle velocity it sets the reach of the gun."),
     .valid = {0.001, 3600},
     .slider = {0.05, 10},
     .scale = SliderScale::Logarithmic},
    {.key = "gun.radius",
     .field = field<&GunParameters::radius>,
     .label = translatable("Shot radius"),
     .unit = translatable("u"),
     .help = translatable("A shot hits when it comes within its own radius plus the target's."),
     .valid = {0, 1e6},
     .slider = {0, 20}},
    {.key = "gun.damage",
     .field = field<&GunParameters::damage>,
     .label = translatable("Damage"),
     .unit = translatable("hp"),
     .help = translatable("The health that one hit takes away."),
     .valid = {0, 1e6},
     .slider = {0.1, 100},
     .scale = SliderScale::Logarithmic},
    {.key = "gun.spread",
     .field = field<&GunParameters::spread>,
     .label = translatable("Spread"),
     .unit = translatable("°"),
     .help = translatable("Each shot leaves up to this far to either side of the aim."),
     .valid = {0, 180},
     .slider = {0, 30}},
    {.key = "gun.recoil",
     .field = field<&GunParameters::recoil>,
     .label = translatable("Recoil"),
     .unit = translatable("kg·u/s"),
     .help = translatable("The impulse of each shot on the ship. Here mass matters apart from thrust."),
     .valid = {0, 1e9},
     .slider = {0, 100}},
    {.key = "gun.mount",
     .field = field<&GunParameters::mount>,
     .label = translatable("Mount"),
     .help = translatable("A turret fires along the aim. A nose gun fires along the heading."),
     .choices = gunMounts},
    {.key = "gun.pellets",
     .field = field<&GunParameters::pellets>,
     .label = translatable("Pellets"),
     .help = translatable("The shots that one firing sends out, each with the full damage and recoil."),
     .valid = {1, 1000},
     .slider = {1, 24},
     .since = 2},
    {.key = "gun.fan",
     .field = field<&GunParameters::fan>,
     .label = translatable("Fan"),
     .unit = translatable("°"),
     .help = translatable("The angle between the outer two pellets. 360 makes an even ring."),
     .valid = {0, 360},
     .slider = {0, 360},
     .condition = hasPellets,
     .since = 2},
    vsShieldRow("gun.vs_shield"),
    vsHullRow("gun.vs_hull"),
    energyRow("gun.energy"),
    magazineRow("gun.magazine"),
    reloadRow("gun.reload"),
    ammoRow("gun.ammo"),
    knockBackRow("gun.knock_back"),
    blastRadiusRow("gun.blast_radius"),
    chargeRow("gun.charge"),
    falloffRow("gun.falloff"),
    {.key = "gun.pierce",
     .field = field<&GunParameters::pierce>,
     .label = translatable("Pierce"),
     .help = translatable("How many bodies a shot passes through. It hits each only once."),
     .valid = {0, 1000},
     .slider = {0, 10},
     .since = 3},
    {.key = "gun.health",
     .field = field<&GunParameters::health>,
     .label = translatable("Health"),
     .unit = translatable("hp"),
     .help = translatable("The damage that shoots a shot down, as it might a mine. At 0 nothing can hit it."),
     .valid = {0, 1e9},
     .slider = {0, 20},
     .zeroLabel = translatable("cannot be hit"),
     .since = 3},
    {.key = "missile.launch",
     .field = field<&MissileParameters::launch>,
     .label = translatable("Launch"),
     .help = translatable("Auto launches whenever it may, and manual only while the launch key is held. Off "
                          "turns lock-on off too."),
     .choices = launches},
    {.key = "missile.guidance",
     .field = field<&MissileParameters::guidance>,
     .label = translatable("Guidance"),
     .help = translatable("Direct always points at the target. Pursuit turns toward it, lead toward the "
                          "intercept, and proportional with the line of sight."),
     .choices = guidances,
     .condition = missilesAreOn},
    {.key = "missile.interval",
     .field = field<&MissileParameters::interval>,
     .label = translatable("Interval"),
     .unit = translatable("s"),
     .help = translatable("The time between launches."),
     .valid = {0.001, 3600},
     .slider = {0.05, 5},
     .scale = SliderScale::Logarithmic,
     .condition = missilesAreOn},
    {.key = "missile.speed",
     .field = field<&MissileParameters::speed>,
     .label = translatable("Speed"),
     .unit = translatable("u/s"),
     .help = translatable("A missile's own full speed."),
     .valid = {0, 1e7},
     .slider = {50, 6000},
     .scale = SliderScale::Logarithmic,
     .condition = missilesAreOn},
    {.key = "missile.spin_up",
     .field = field<&MissileParameters::spinUp>,
     .label = translatable("Spin-up"),
     .unit = translatable("s"),
     .help = translatable("The time a missile takes to reach its full speed."),
     .valid = {0, 60},
     .slider = {0, 3},
     .condition = missilesAreOn},
    {.key = "missile.turn_rate",
     .field = field<&MissileParameters::turnRate>,
     .label = translatable("Turn rate"),
     .unit = translatable("°/s"),
     .help = translatable("How fast a missile can turn. A slow turn leaves a dead zone beside the ship."),
     .valid = {0, 36000},
     .slider = {10, 1500},
     .scale = SliderScale::Logarithmic,
     .condition = turnIsLimited},
    {.key = "missile.navigation_gain",
     .field = field<&MissileParameters::navigationGain>,
     .label = translatable("Navigation gain"),
     .unit = translatable("×"),
     .help = translatable("The missile turns this many times as fast as the line of sight to its target."),
     .valid = {0, 20},
     .slider = {0, 8},
     .condition = guidanceIsProportional},
    {.key = "missile.lifetime",
     .field = field<&MissileParameters::lifetime>,
     .label = translatable("Lifetime"),
     .unit = translatable("s"),
     .help = translatable("How long a missile flies."),
     .valid = {0.001, 3600},
     .slider = {0.5, 30},
     .scale = SliderScale::Logarithmic,
     .condition = missilesAreOn},
    {.key = "missile.inherit_velocity",
     .field = field<&MissileParameters::inheritVelocity>,
     .label = translatable("Inherit velocity"),
     .unit = translatable("×"),
     .help = translatable("The share of the ship's velocity at launch that a missile carries for life."),
     .valid = {0, 1},
     .slider = {0, 1},
     .condition = missilesAreOn},
    {.key = "missile.radius",
     .field = field<&MissileParameters::radius>,
     .label = translatable("Missile radius"),
     .unit = translatable("u"),
     .help = translatable("A missile hits when it comes within its own radius plus the target's."),
     .valid = {0, 1e6},
     .slider = {0, 20},
     .condition = missilesAreOn},
    {.key = "missile.damage",
     .field = field<&MissileParameters::damage>,
     .label = translatable("Damage"),
     .unit = translatable("hp"),
     .help = translatable("The health that one hit takes away."),
     .valid = {0, 1e6},
     .slider = {0.1, 100},
     .scale = SliderScale::Logarithmic,
     .condition = missilesAreOn},
    {.key = "missile.needs_lock",
     .field = field<&MissileParameters::needsLock>,
     .label = translatable("Needs a lock"),
     .help = translatable("Off also launches with no lock. Such a missile flies straight and hits the first "
                          "target it touches."),
     .condition = missilesAreOn},
    {.key = "missile.hit_rule",
     .field = field<&MissileParameters::hitRule>,
     .label = translatable("Hit rule"),
     .help = translatable("Contact hits on touching. Step hits when the target's centre is nearer than one "
                          "tick's step, as simple engines do."),
     .choices = hitRules,
     .condition = missilesAreOn},
    {.key = "missile.health",
     .field = field<&MissileParameters::health>,
     .label = translatable("Health"),
     .unit = translatable("hp"),
     .help = translatable("The damage that shoots a missile down. At 0 nothing can hit it."),
     .valid = {0, 1e9},
     .slider = {0, 20},
     .zeroLabel = translatable("cannot be hit"),
     .condition = missilesAreOn,
     .since = 2},
    whileLaunching(vsShieldRow("missile.vs_shield")),
    whileLaunching(vsHullRow("missile.vs_hull")),
    whileLaunching(energyRow("missile.energy")),
    whileLaunching(magazineRow("missile.magazine")),
    reloadRow("missile.reload"),
    whileLaunching(ammoRow("missile.ammo")),
    whileLaunching(knockBackRow("missile.knock_back")),
    whileLaunching(blastRadiusRow("missile.blast_radius")),
    whileLaunching(chargeRow("missile.charge")),
    {.key = "beam.range",
     .field = field<&BeamParameters::range>,
     .label = translatable("Range"),
     .unit = translatable("u"),
     .help = translatable("How far the beam reaches. It stops at the first enemy."),
     .valid = {0, 1e9},
     .slider = {20, 3000},
     .scale = SliderScale::Logarithmic,
     .since = 2},
    {.key = "beam.damage",
     .field = field<&BeamParameters::damage>,
     .label = translatable("Damage"),
     .unit = translatable("hp/s"),
     .help = translatable("The damage of one second on target."),
     .valid = {0, 1e6},
     .slider = {0.5, 500},
     .scale = SliderScale::Logarithmic,
     .since = 2},
    {.key = "beam.energy",
     .field = field<&Supply::energy>,
     .label = translatable("Energy cost"),
     .unit = translatable("/s"),
     .help = translatable("The energy that one second of firing takes, hit or miss."),
     .valid = {0, 1e9},
     .slider = {0, 100},
     .since = 2},
    vsShieldRow("beam.vs_shield"),
    vsHullRow("beam.vs_hull"),
    chargeRow("beam.charge"),
    falloffRow("beam.falloff"),
    {.key = "bay.interval",
     .field = field<&BayParameters::interval>,
     .label = translatable("Interval"),
     .unit = translatable("s"),
     .help = translatable("The time between launches."),
     .valid = {0.001, 3600},
     .slider = {0.2, 30},
     .scale = SliderScale::Logarithmic,
     .since = 3},
    {.key = "bay.max_live",
     .field = field<&BayParameters::maxLive>,
     .label = translatable("Most at once"),
     .help = translatable("The bay waits while this many of its ships are alive."),
     .valid = {1, 10000},
     .slider = {1, 12},
     .since = 3},
    {.key = "bay.speed",
     .field = field<&BayParameters::speed>,
     .label = translatable("Launch speed"),
     .unit = translatable("u/s"),
     .help = translatable(
         "The speed that a ship leaves with, along the mount's angle and on top of the carrier's own."),
     .valid = {0, 1e7},
     .slider = {0, 500},
     .since = 3},
    newInBays(ammoRow("bay.ammo")),
    newInBays(energyRow("bay.energy")),
    chargeRow("bay.charge"),
});

} // namespace

std::span<const ParameterSpec> weaponRows()
{
    return weaponTable;
}

} // namespace driftlab

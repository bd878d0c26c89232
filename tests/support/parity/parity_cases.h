#pragma once

#include "formats/files.h"
#include "library/library.h"
#include "support/files/engines.h"
#include "support/scenes/fighting.h"

#include <QFileInfo>

namespace driftlab::testing {

/// What is flown in the core and in each engine.
struct ParityCase {
    QString name;
    Parameters parameters;
    Id ship = playerId;
    Id enemy;                        ///< if there is another ship
    bool shootsMissilesDown = false; ///< with each of its point defences
};

/// Hz. GDScript takes nearly all of this test's time, tick by tick, so most flights have half the default
/// rate.
inline constexpr double usualTickRate = 50;

/// An engine has its own random numbers, and its own obstacles, collisions and bays.
inline Parameters asExported(Parameters parameters)
{
    if (parameters.rules.world.tickRate == WorldParameters().tickRate)
        parameters.rules.world.tickRate = usualTickRate;
    parameters.obstacles.clear();
    parameters.rules.world.shipsCollide = false;
    for (ShipDefinition& ship : parameters.ships)
        std::erase_if(ship.mounts,
                      [&](const Mount& mount) { return parameters.weaponOf(mount).kind == WeaponKind::Bay; });
    for (WeaponDefinition& weapon : parameters.weapons)
        weapon.gun.spread = 0;
    return parameters;
}

/// Ship 0 has the mounts. Its enemy is larger than a target, outlasts the flight, and launches pairs of
/// missiles.
inline Roster againstAMissileBoat(std::vector<Mount> mounts)
{
    return Roster()
        .set("world.tick_rate", usualTickRate)
        .set("ship.hull", 1000)
        .set("lock_on.radius", 600)
        .set("missile.launch", Launch::Auto)
        .set("missile.guidance", Guidance::Pursuit)
        .set("missile.interval", 0.9)
        .set("missile.speed", 260)
        .set("missile.radius", 3)
        .set("missile.health", 2)
        .set("seeker:missile.guidance", Guidance::Lead)
        .set("seeker:missile.turn_rate", 500)
        .set("seeker:missile.interval", 0.7)
        .set("seeker:missile.lifetime", 2)
        .set("lance:beam.range", 200)
        .set("foe:ship.hull", 1000)
        .set("foe:ship.radius", 25)
        .set("foe:lock_on.radius", 2000)
        .mount(std::move(mounts))
        .mount({{topLevelMissile, {0, 20}, 40}, {topLevelMissile, {5, -30}, -70}}, "foe");
}

inline std::vector<ParityCase> automaticMountCases()
{
    std::vector<ParityCase> cases;
    const auto defence = [](std::uint32_t weapon, double left, double turnRate = 0) {
        return Mount{
            .weapon = weapon, .position = {0, left}, .turnRate = turnRate, .trigger = Trigger::PointDefence};
    };
    cases.push_back({"guns and a beam share out missiles",
                     againstAMissileBoat(
                         {defence(topLevelGun, 9, 400), defence(Roster::lance, 0), defence(topLevelGun, -7)}),
                     playerId, "foe", true});
    cases.push_back({"interceptors",
                     againstAMissileBoat({defence(Roster::seeker, 9), defence(Roster::seeker, -7)}), playerId,
                     "foe", true});
    for (int index = 0; const Choice& choice : findParameter("mounts.prefers")->choices) {
        const auto preference = static_cast<Preference>(index++);
        std::vector<Mount> mounts;
        for (const std::uint32_t weapon : {topLevelGun, Roster::lance, Roster::seeker})
            mounts.push_back(
                {.weapon = weapon, .position = {0, 60}, .trigger = Trigger::Auto, .prefers = preference});
        cases.push_back(
            {QString("mounts that prefer ") + choice.keyword, againstAMissileBoat(mounts), playerId, "foe"});
    }
    return cases;
}

inline std::vector<ParityCase> shippedCases()
{
    std::vector<ParityCase> cases;
    for (const QString& path : shippedFiles(FileKind::Preset)) {
        Parameters parameters = asExported(loadPreset(path).parameters);
        const auto& ships = parameters.ships;
        for (std::size_t ship = 1; ship < ships.size(); ++ship)
            cases.push_back({QString::fromStdString(ships[ship].name), parameters, ships[ship].id,
                             ships[1 + ship % (ships.size() - 1)].id});
        if (parameters.missile().launch == Launch::Off)
            parameters.missile().launch = Launch::Auto;
        cases.push_back({QFileInfo(path).baseName(), parameters});
    }
    return cases;
}

inline std::vector<ParityCase> rareCases()
{
    std::vector<ParityCase> cases;
    for (int law = 0; const Choice& choice : findParameter("missile.guidance")->choices)
        cases.push_back({QString(choice.keyword) + " guidance",
                         Values{.missile = {.launch = Launch::Auto, .guidance = static_cast<Guidance>(law++)},
                                .world = {.tickRate = usualTickRate}}});
    cases.push_back({"the default rate", Values{.missile = {.launch = Launch::Auto}}});

    Parameters rare = Values{
        .ship = {.limitDiagonal = true, .inputRamp = 0.3, .drag = 0.2, .dragWhen = DragWhen::Thrusting},
        .gun = {.fireRate = 10, .recoil = 3, .pellets = 6, .fan = 360},
        .lockOn = {.offset = 60, .time = 0.2, .maxLocks = 2},
        .missile = {.launch = Launch::Manual,
                    .needsLock = false,
                    .inheritVelocity = 0.5,
                    .spinUp = 0.3,
                    .guidance = Guidance::Lead,
                    .hitRule = HitRule::Step},
        .world = {.tickRate = 60, .collision = Collision::Point, .arena = ArenaKind::Walls, .width = 900},
        .polling = {.cellSize = 5}};
    cases.push_back({"what no shipped preset has", rare});

    Parameters wrapped = asExported(loadPreset(":/library/presets/skirmish.json").parameters);
    wrapped.rules.world = {.tickRate = usualTickRate,
                           .arena = ArenaKind::Wrap,
                           .width = 1100,
                           .height = 800,
                           .armourRule = ArmourRule::Percent};
    wrapped.rules.target.damage = 4;
    cases.push_back({"a fight across the seam, among mines", wrapped, "bulwark", "archer"});
    return cases;
}

/// The first ship of each is exported, and the scripts read the second from the preset, bases and all.
inline std::vector<ParityCase> mechanicsCases()
{
    const Parameters parameters = asExported(loadPreset(engineSources + "mechanics.json").parameters);
    return {{"parts and abilities", parameters, "veteran", "lurker"},
            {"statuses, to the death", parameters, "spitter", "brittle"},
            {"mines and fragments", parameters, "sapper", "sweeper"}};
}

} // namespace driftlab::testing

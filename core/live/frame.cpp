#include "live/frame.h"

#include "sim/weapons/aiming.h"

namespace driftlab {

namespace {

void captureShots(Frame& frame, const World& world)
{
    const ShotPool& shots = world.shots;
    frame.shots.reserve(shots.capacity());
    frame.shots.resize(shots.size());
    frame.shotHeadings.reserve(shots.capacity());
    frame.shotHeadings.resize(shots.size());
    frame.shotRadii.resize(shots.size() <= Frame::mostDetailedShots ? shots.size() : 0);
    std::size_t friendly = 0;
    std::size_t hostile = shots.size();
    for (std::size_t shot = 0; shot < shots.size(); ++shot) {
        const Source& source = world.sources[shots.source(shot)];
        const std::size_t place = source.team == homeTeam ? friendly++ : --hostile;
        frame.shots[place] = shots.position(shot);
        frame.shotHeadings[place] = ShotHeading::of(shots.velocity(shot));
        if (!frame.shotRadii.empty())
            frame.shotRadii[place] = source.radius;
    }
    frame.friendlyShots = friendly;
}

void captureBodies(Frame& frame, const World& world)
{
    frame.livingTargets = world.livingTargets;
    frame.bodies.resize(world.bodies.size());
    for (std::uint32_t index = 0; index < world.bodies.size(); ++index)
        frame.bodies[index] = {
            .body = world.bodies[index],
            .health = static_cast<float>(world.healthOf(index) / world.fullHealthOf(index)),
            .behaviour = world.isShip(index) ? Behaviour::Coast : world.specOf(index).behaviour};
    frame.ships.resize(world.ships.size());
    for (const Ship& ship : world.ships) {
        const Life& life = world.lives[ship.body];
        frame.ships[ship.number] = {ship.body,
                                    ship.type,
                                    ship.motion,
                                    world.healthOf(ship.body),
                                    world.shieldOf(ship),
                                    world.energyOf(ship),
                                    ship.struckAt,
                                    world.isAlive(ship) || life.generation == 0 ? infinity : life.endedAt,
                                    ship.input.autopilot,
                                    ship.mounts,
                                    ship.values,
                                    ship.statuses,
                                    ship.isOverheated,
                                    ship.isLaunched()};
    }
}

std::optional<FightStatus> fightIn(const World& world)
{
    FightStatus fight{.deaths = shipDeaths(world)};
    bool hasEnemies = false;
    bool expectsEnemies = false;
    for (const Ship& ship : world.ships) {
        (ship.team == homeTeam ? fight.friends : fight.enemies) += world.isAlive(ship) ? 1 : 0;
        if (ship.team == homeTeam)
            continue;
        hasEnemies = true;
        expectsEnemies = expectsEnemies || world.nextChange[ship.body] < infinity;
        for (const Source& source : world.sourcesOf(ship))
            fight.hostileFire += source.fired;
    }
    const bool hasWavesLeft = world.waves.begun < world.scenario->waves.size();
    fight.isWon = hasEnemies && !expectsEnemies && !hasWavesLeft && fight.enemies == 0;
    const auto isHostile = [](const Barrage& barrage) { return barrage.team != homeTeam; };
    const auto hurts = [](const Obstacle& obstacle) { return obstacle.damage > 0; };
    if (hasEnemies || !world.ramming.empty() || std::ranges::any_of(world.scenario->barrages, isHostile) ||
        std::ranges::any_of(world.obstacles.all(), hurts) ||
        world.lives[world.ships[ownShip].body].damageTaken > 0)
        return fight;
    return std::nullopt;
}

void captureLocks(Frame& frame, const World& world, const Ship& ship)
{
    const LockOnParameters& lockOn = world.definitionOf(ship).lockOn;
    frame.lockCircle = frame.ship.position + directionOf(frame.ship.aim) * lockOn.offset;
    for (const auto& [target, since] : ship.lockOn.inCircle) {
        const double inside = world.clock.now() - since;
        frame.bodies[target.index].inCircle = true;
        frame.bodies[target.index].lock = inside < lockOn.time ? static_cast<float>(inside / lockOn.time) : 1;
    }
    frame.locks = ship.lockOn.locks.size();
    for (const Sighting& lock : ship.lockOn.locks)
        frame.bodies[lock.target.index].locked = true;
}

void captureMissilesAndBeams(Frame& frame, const World& world)
{
    frame.missiles.clear();
    for (const Missile& missile : world.missiles)
        frame.missiles.push_back({missile.position, missile.direction, world.sources[missile.source].team,
                                  world.sources[missile.source].weapon});
    frame.beams.clear();
    for (const Beam& beam : world.beams) {
        // It was fired before its ship moved.
        const Source& source = world.sources[beam.source];
        const Vec2 from = beam.origin + world.ships[source.ship].motion.velocity * world.clock.dt();
        frame.beams.push_back(
            {from, from + beam.direction * beam.length, source.team, source.ship, beam.victim != noBody});
    }
}

std::optional<std::uint32_t> chosenMount(const Parameters& parameters, const ShipDefinition& ship,
                                         const Id& weapon)
{
    for (std::uint32_t index = 0; index < ship.mounts.size(); ++index)
        if (const WeaponDefinition& carried = parameters.weaponOf(ship.mounts[index]);
            carried.id == weapon && (carried.isAimed() || carried.hasProjectiles()))
            return index;
    for (const WeaponKind kind : {WeaponKind::Gun, WeaponKind::Beam, WeaponKind::Missile})
        if (const auto first = parameters.firstMount(ship, kind))
            return first;
    return std::nullopt;
}

void captureOverlays(Frame& frame, const World& world, const Ship& ship, const FrameOptions& options)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    frame.mount = chosenMount(*world.parameters, definition, options.weapon);
    frame.muzzle = ship.motion.position;
    frame.intercepts.clear();
    frame.shotPath = {frame.muzzle};
    frame.reach = {frame.muzzle};
    frame.coasting = world.isAlive(ship) ? forecastCoasting(world, ship) : Coasting();
    if (!frame.mount || !world.isAlive(ship))
        return;

    const Mount& mount = definition.mounts[*frame.mount];
    const WeaponDefinition& weapon = world.weaponOf(ship, mount);
    const Muzzle muzzle = Muzzle::of(world, ship, mount);
    frame.muzzle = muzzle.position;
    frame.bearing = ship.mounts[*frame.mount].bearing;
    frame.reach = weaponReach(muzzle, weapon);
    frame.shotPath = weapon.kind == WeaponKind::Missile ? ShotPath{muzzle.position}
                                                        : forecastShot(world, muzzle, weapon, frame.bearing);
    frame.intercepts = forecastIntercepts(world, muzzle, weapon, options.focus);
}

} // namespace

void capture(Frame& frame, const World& world, const std::optional<Aim>& aim, const FrameOptions& options)
{
    frame.clock = world.clock;
    frame.arena = world.arena;
    frame.obstacles = world.obstacles;
    frame.parameters = world.parameters;
    frame.totals = world.totals();
    frame.refused = world.refused;
    frame.fight = fightIn(world);
    captureShots(frame, world);
    captureBodies(frame, world);
    captureMissilesAndBeams(frame, world);

    // The aim is resolved afresh, so that it follows the cursor and the sliders while paused.
    Ship ship = world.ships[ownShip];
    if (aim && world.isAlive(ship)) {
        ship.input = {.aim = *aim};
        Neighbours neighbours;
        aimShip(world, ship, neighbours);
    }
    frame.ship = frame.ships[ownShip].motion = ship.motion;
    frame.ships[ownShip].mounts = ship.mounts;
    captureLocks(frame, world, ship);
    captureOverlays(frame, world, ship, options);
    frame.impacts = forecastImpacts(world, ship);
    frame.missileOutlooks = forecastMissiles(world, ship);
    frame.cells = options.cells ? occupiedCells(world) : std::vector<CellBlock>();
}

} // namespace driftlab

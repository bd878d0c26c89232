#include "replay/logs/traces.h"

#include "math/angles.h"

namespace driftlab {
namespace {

constexpr double secondsBetweenPoints = 0.03;
constexpr std::size_t mostMissileTrails = 64;
constexpr std::size_t mostShipTrails = 12;
constexpr std::size_t mostFlashes = 96;
constexpr std::array flashing{EventType::Hit,     EventType::Kill,   EventType::Ram,   EventType::ShotDown,
                              EventType::Ability, EventType::Status, EventType::Split, EventType::Collision,
                              EventType::Deploy,  EventType::Blocked};
/// These can come in every tick, as for a ship that lies on a planet.
constexpr std::array recurring{EventType::Ram, EventType::Ability, EventType::Status, EventType::Collision};

/// The last point always stands where the body is; it is left behind once it is far enough from the one
/// before.
void extend(Trail& trail, const TrailPoint& point)
{
    if (trail.size() >= 2 &&
        !atOrBefore(trail[trail.size() - 2].time + secondsBetweenPoints, trail.back().time))
        trail.back() = point;
    else
        trail.push_back(point);
}

Flash flashOf(const World& world, const Event& event)
{
    Flash flash{event, event.target == noBody ? 0 : world.bodies[event.target].radius};
    if (event.source != noSource) {
        const WeaponDefinition& weapon = world.weaponOf(event.source);
        flash.weapon = weapon.kind;
        flash.blastRadius = event.type == EventType::Hit ? weapon.payload.blastRadius : 0;
    }
    if (event.type == EventType::Hit && world.isShip(event.target)) {
        const Ship& ship = world.shipOf(event.target);
        const Vec2 centre = ship.motion.position - ship.motion.velocity * (world.clock.now() - event.time);
        if (world.shieldOf(ship) > 0)
            flash.shieldSide = angleOf(world.arena.offset(centre, planar(event.position)));
    }
    if (event.type == EventType::ShotDown)
        flash.victim = world.weaponOf(event.detail).kind;
    if (event.type == EventType::Ability && world.parameters->effects[event.detail].effect.jump != 0)
        flash.jumpedTo = world.shipOf(event.by).motion.position;
    return flash;
}

bool isStillShown(const Event& event, const std::deque<Flash>& flashes)
{
    const auto identityOf = [](const Event& each) {
        return std::tie(each.type, each.by, each.target, each.detail);
    };
    return std::ranges::count(recurring, event.type) > 0 &&
           std::ranges::any_of(
               flashes, [&](const Flash& flash) { return identityOf(flash.event) == identityOf(event); });
}

void forgetBefore(Trail& trail, double time)
{
    while (!trail.empty() && trail.front().time < time)
        trail.pop_front();
}

void extendOthers(std::vector<Trail>& trails, const World& world)
{
    const double now = world.clock.now();
    trails.resize(world.ships.size() <= mostShipTrails ? world.ships.size() - 1 : 0);
    for (std::size_t number = 1; Trail& trail : trails) {
        const Ship& ship = world.ships[number++];
        if (world.isAlive(ship))
            extend(trail, {onPlane(ship.motion.position), now});
        // A point at the very start of this life is the last of the one before.
        forgetBefore(
            trail, std::max(now - Traces::otherTrailSeconds, world.lives[ship.body].beganAt + timeTolerance));
    }
}

} // namespace

void Traces::record(const World& world, const Ship& own, const Events& events)
{
    const double now = world.clock.now();
    extend(ship, {onPlane(own.motion.position), now});
    forgetBefore(ship, now - shipTrailSeconds);
    extendOthers(others, world);

    const std::vector<Missile>& flying = world.missiles;
    for (MissileTrail& trail : missiles) {
        const auto missile = std::ranges::lower_bound(flying, trail.serial, {}, &Missile::serial);
        if (missile != flying.end() && missile->serial == trail.serial)
            extend(trail.points, {missile->position, now});
        forgetBefore(trail.points, now - missileTrailSeconds);
    }
    std::erase_if(missiles, [](const MissileTrail& trail) { return trail.points.empty(); });
    const double tickStart = now - world.clock.dt() - timeTolerance;
    for (auto missile = std::ranges::lower_bound(flying, tickStart, {}, &Missile::launchedAt);
         missile != flying.end() && missiles.size() < mostMissileTrails; ++missile)
        missiles.push_back(
            {missile->serial, world.sources[missile->source].team, {{missile->position, now}}});

    while (!flashes.empty() && flashes.front().event.time < now - flashSeconds)
        flashes.pop_front();
    for (const Event& event : events) {
        // A ship's death is never left out.
        const bool hasRoom =
            flashes.size() < mostFlashes || (event.type == EventType::Kill && world.isShip(event.target));
        if (hasRoom && std::ranges::count(flashing, event.type) > 0 && !isStillShown(event, flashes))
            flashes.push_back(flashOf(world, event));
    }
}

} // namespace driftlab

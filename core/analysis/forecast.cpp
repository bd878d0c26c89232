#include "analysis/forecast.h"

#include "math/angles.h"
#include "math/quadratics.h"
#include "sim/contacts/damage.h"
#include "sim/polling/target_grid.h"
#include "sim/weapons/guidance.h"

#include <map>
#include <set>

namespace driftlab {
namespace {

constexpr std::size_t interceptedTargets = 6;
constexpr std::size_t impactsShown = 24;
constexpr std::size_t impactPairBudget = 200'000;
constexpr std::size_t mostShotsFollowed = 256;
constexpr int coastingSeconds = 3;
constexpr double coastingPointsASecond = 20;
constexpr std::int64_t gravityBudget = 200'000; ///< pulls of one obstacle
constexpr std::size_t missilesFollowed = 16;
constexpr std::int64_t missileTickBudget = 16'000;

/// A shot that has `life` seconds left.
struct ShotCourse {
    Vec2 position;
    Vec2 velocity;
    double life;
    const WeaponDefinition* weapon;
    double age = 0; ///< s
};

/// The same shot, with its life cut short by the first obstacle in its way.
ShotCourse upToObstacle(const World& world, ShotCourse shot)
{
    if (const auto touch = world.obstacles.firstTouch(onPlane(shot.position), onPlane(shot.velocity),
                                                      shot.weapon->radius(), shot.life))
        shot.life = touch->time;
    return shot;
}

Blow blowOf(const ShotCourse& shot, const Impact& impact)
{
    const WeaponDefinition& weapon = *shot.weapon;
    const double spent =
        weapon.lifetime() > 0 ? std::min((shot.age + impact.time) / weapon.lifetime(), 1.0) : 0;
    return {weapon.damage() * (1 - weapon.payload.falloff * spent), weapon.payload};
}

/// For a beam, which points straight, or a missile that flies straight at its full speed.
std::vector<Intercept> straightIntercepts(const Muzzle& muzzle, const WeaponDefinition& weapon,
                                          const Body& target)
{
    const Vec3 offset = muzzle.offsetOf(target);
    const Vec2 position = muzzle.position + planar(offset);
    if (weapon.kind == WeaponKind::Beam)
        return {{.angle = muzzle.directAngle(target),
                 .point = position,
                 .aimPoint = position,
                 .inRange = glm::length(offset) - target.radius <= weapon.beam.range}};

    const MissileParameters& missile = weapon.missile;
    const Vec3 drift = onPlane(planar(target.velocity) - muzzle.shipVelocity * missile.inheritVelocity);
    const auto times = leadTimes(offset, drift, missile.speed);
    if (times.begin() == times.end())
        return {};
    const double time = *times.begin();
    const Vec2 towardAim = planar(offset + drift * time);
    return {{.time = time,
             .angle = angleOf(towardAim),
             .point = position + planar(target.velocity) * time,
             .aimPoint = muzzle.position + towardAim,
             .inRange = atOrBefore(time, missile.lifetime)}};
}

/// Whether a straight flight to the intercept meets an obstacle before it touches the target.
bool isCovered(const World& world, const Muzzle& muzzle, const WeaponDefinition& weapon, const Body& target,
               const Intercept& intercept)
{
    const Vec2 way = intercept.point - muzzle.position;
    const double untilTouch = std::max(glm::length(way) - target.radius - weapon.radius(), 0.0);
    return world.obstacles.block(muzzle.position, limitLength(way, untilTouch), weapon.radius());
}

/// When the shot first registers on the target under the world's collision rule, or infinity.
double registeredHitTime(const World& world, const ShotCourse& shot, const Body& target)
{
    const Vec3 offset = world.arena.offset(onPlane(shot.position), target.position);
    const Vec3 relativeVelocity = target.velocity - onPlane(shot.velocity);
    const double radiusSum = target.radius + shot.weapon->radius();
    double time = contactTime(offset, relativeVelocity, radiusSum);
    if (time < infinity && shot.weapon->kind == WeaponKind::Gun &&
        world.rules().world.collision == Collision::Point) {
        time = std::max(1.0, std::ceil((time - timeTolerance) * world.clock.rate())) / world.clock.rate();
        if (lengthSquared(offset + relativeVelocity * time) > radiusSum * radiusSum)
            return infinity;
    }
    return atOrBefore(time, shot.life) ? time : infinity;
}

std::optional<Impact> firstImpact(const World& world, const ShotCourse& shot,
                                  const std::set<std::uint32_t>& doomed = {})
{
    std::optional<Impact> first;
    for (std::uint32_t index = 0; index < world.bodies.size(); ++index) {
        const Body& body = world.bodies[index];
        const double time = body.isEnemyOf(homeTeam) ? registeredHitTime(world, shot, body) : infinity;
        if (time < (first ? first->time : infinity) && !doomed.contains(index))
            first = Impact{time, shot.position + shot.velocity * time, index};
    }
    return first;
}

/// The oldest of the ship's shots, as many as the budget allows: they are the likeliest to land soon.
std::vector<ShotCourse> coursesToFollow(const World& world, const Ship& ship)
{
    const ShotPool& shots = world.shots;
    std::vector<std::uint32_t> own;
    const std::size_t flying = world.shotsFlyingFrom(ship);
    for (std::uint32_t shot = 0; shot < shots.size() && own.size() < flying; ++shot)
        if (world.sources[shots.source(shot)].ship == ship.number)
            own.push_back(shot);
    const std::size_t affordable = impactPairBudget / (world.bodies.size() + 1) + 1;
    const auto oldest = std::span(own).first(std::min({own.size(), affordable, mostShotsFollowed}));
    std::ranges::partial_sort(own, own.begin() + std::ssize(oldest), {},
                              [&](std::uint32_t shot) { return shots.serials()[shot]; });

    std::vector<ShotCourse> courses;
    for (const std::uint32_t shot : oldest) {
        const WeaponDefinition& weapon = world.weaponOf(shots.source(shot));
        const double age = world.clock.now() - shots.firedAt(shot);
        courses.push_back(upToObstacle(
            world, {shots.position(shot), shots.velocity(shot), weapon.lifetime() - age, &weapon, age}));
    }
    return courses;
}

/// Nothing if the tick budget runs out first.
std::optional<MissileOutlook> flyMissile(const World& world, std::size_t index, std::int64_t& ticksLeft)
{
    Missile missile = world.missiles[index];
    const MissileParameters& parameters = world.weaponOf(missile.source).missile;
    Body target = world.bodies[missile.target.index];
    MissileOutlook outlook{.missile = index, .path = {missile.position}};
    const auto ticksPerPoint = static_cast<std::int64_t>(world.clock.rate() / 25) + 1;

    for (Clock clock = world.clock; !clock.hasReached(missile.launchedAt + parameters.lifetime);
         clock.advance()) {
        if (--ticksLeft < 0)
            return std::nullopt;
        guideMissile(missile, &target, parameters, world.arena, clock);
        const double time = missileHitTime(missile, target, parameters, world.arena, clock);
        if (const auto touch = world.obstacles.firstTouch(missile.position, missile.velocity,
                                                          parameters.radius, std::min(time, clock.dt()))) {
            missile.position += missile.velocity * touch->time;
            break;
        }
        if (time < infinity) {
            missile.position += missile.velocity * time;
            outlook.hitTime = clock.now() + time - world.clock.now();
            break;
        }
        missile.position += missile.velocity * clock.dt();
        target.position += target.velocity * clock.dt();
        if (clock.tick() % ticksPerPoint == 0)
            outlook.path.push_back(missile.position);
    }
    outlook.path.push_back(missile.position);
    return outlook;
}

} // namespace

std::vector<TargetIntercepts> forecastIntercepts(const World& world, const Muzzle& muzzle,
                                                 const WeaponDefinition& weapon,
                                                 std::optional<std::uint32_t> focus)
{
    std::vector<std::pair<double, std::uint32_t>> ranked;
    for (std::uint32_t index = 0; index < world.bodies.size(); ++index) {
        const Body& body = world.bodies[index];
        if (body.isEnemyOf(muzzle.team) && body.touchesPlane(muzzle.shotRadius()) &&
            world.isVisible(index, onPlane(muzzle.position)))
            ranked.emplace_back(
                index == focus ? -1
                               : lengthSquared(world.arena.offset(onPlane(muzzle.position), body.position)),
                index);
    }
    const auto nearest = std::span(ranked).first(std::min(ranked.size(), interceptedTargets));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(nearest));

    std::vector<TargetIntercepts> intercepts;
    for (const auto& [rank, index] : nearest) {
        const Body& target = world.bodies[index];
        std::vector<Intercept> solutions = weapon.kind == WeaponKind::Gun
                                               ? interceptsOf(muzzle, target)
                                               : straightIntercepts(muzzle, weapon, target);
        for (Intercept& solution : solutions)
            solution.isCovered = isCovered(world, muzzle, weapon, target, solution);
        intercepts.push_back({index, std::move(solutions)});
    }
    return intercepts;
}

ShotPath forecastShot(const World& world, const Muzzle& muzzle, const WeaponDefinition& weapon, double angle)
{
    constexpr double beamSeconds =
        1e-6; // so short that nothing moves, and far longer than the clock's tolerance
    const ShotCourse shot = upToObstacle(
        world,
        weapon.kind == WeaponKind::Gun
            ? ShotCourse{muzzle.position, shotVelocity(weapon.gun, muzzle.shipVelocity, directionOf(angle)),
                         weapon.gun.lifetime, &weapon}
            : ShotCourse{muzzle.position, directionOf(angle) * (weapon.range() / beamSeconds), beamSeconds,
                         &weapon});
    const auto impact = firstImpact(world, shot);
    return {impact ? impact->point : shot.position + shot.velocity * shot.life, impact};
}

Circle weaponReach(const Muzzle& muzzle, const WeaponDefinition& weapon)
{
    const Vec2 carried = weapon.kind == WeaponKind::Missile
                             ? muzzle.shipVelocity * weapon.missile.inheritVelocity
                             : muzzle.inherited();
    return {muzzle.position + carried * weapon.lifetime(), weapon.range()};
}

std::vector<Impact> forecastImpacts(const World& world, const Ship& ship)
{
    std::set<std::uint32_t> doomed;
    std::multimap<double, std::pair<ShotCourse, Impact>> pending;
    const auto follow = [&](const ShotCourse& shot) {
        if (const auto impact = firstImpact(world, shot, doomed))
            pending.emplace(impact->time, std::pair(shot, *impact));
    };
    std::ranges::for_each(coursesToFollow(world, ship), follow);

    std::vector<Impact> impacts;
    std::map<std::uint32_t, Loss> lossToCome;
    while (!pending.empty() && impacts.size() < impactsShown) {
        const auto [shot, impact] = pending.extract(pending.begin()).mapped();
        if (doomed.contains(impact.target)) {
            follow(shot);
            continue;
        }
        impacts.push_back(impact);
        Loss& lost = lossToCome[impact.target];
        const double shield =
            world.isShip(impact.target) ? world.shieldOf(world.shipOf(impact.target)) - lost.shield : 0;
        const Loss loss = lossOf(world, impact.target, shield, blowOf(shot, impact));
        lost = {lost.shield + loss.shield, lost.hull + loss.hull};
        if (isLethal(world.lives[impact.target].damageTaken + lost.hull, world.fullHealthOf(impact.target)))
            doomed.insert(impact.target);
    }
    return impacts;
}

Coasting forecastCoasting(const World& world, const Ship& ship)
{
    const ShipParameters& hull = world.definitionOf(ship).ship;
    const Obstacles& obstacles = world.obstacles;
    Clock clock(world.clock.rate());
    const auto ticksPerPoint = static_cast<std::int64_t>(std::ceil(clock.rate() / coastingPointsASecond));
    // Among thousands of obstacles that pull, gravity is worked out anew only every few ticks.
    const std::int64_t attractors =
        std::ranges::count_if(obstacles.all(), [](const Obstacle& each) { return each.gravity != 0; });
    const std::int64_t ticksPerPull =
        1 + attractors * static_cast<std::int64_t>(coastingSeconds * clock.rate()) / gravityBudget;

    ShipMotion motion = ship.motion;
    Coasting coasting{.path = {motion.position}};
    Vec2 gravity(0.0);
    for (int second = 1; second <= coastingSeconds; ++second) {
        for (; !clock.hasReached(second); clock.advance()) {
            steerShip(motion, Input{}, hull, clock.dt());
            if (clock.tick() % ticksPerPull == 0)
                gravity = obstacles.gravityAt(motion.position);
            motion.velocity += gravity * clock.dt();
            motion.position += motion.velocity * clock.dt();
            world.arena.confine(motion.position, motion.velocity, 0);
            coasting.meetsObstacle =
                obstacles.firstOverlap(onPlane(motion.position), hull.radius).has_value();
            if (coasting.meetsObstacle || (clock.tick() + 1) % ticksPerPoint == 0)
                coasting.path.push_back(motion.position);
            if (coasting.meetsObstacle)
                return coasting;
        }
        coasting.seconds.push_back(motion.position);
    }
    return coasting;
}

std::vector<MissileOutlook> forecastMissiles(const World& world, const Ship& ship)
{
    const std::vector<Missile>& missiles = world.missiles;
    std::vector<MissileOutlook> outlooks;
    std::int64_t ticksLeft = missileTickBudget;
    for (std::size_t index = 0;
         index < missiles.size() && outlooks.size() < missilesFollowed && ticksLeft > 0; ++index)
        if (world.sources[missiles[index].source].ship == ship.number &&
            world.isAlive(missiles[index].target))
            if (auto outlook = flyMissile(world, index, ticksLeft))
                outlooks.push_back(std::move(*outlook));
    return outlooks;
}

std::vector<CellBlock> occupiedCells(const World& world)
{
    const Rules& rules = world.rules();
    if (rules.polling.method != PollingMethod::Grid)
        return {};
    TargetGrid grid;
    grid.build(ContactQuery(world.shots, world.sources, world.bodies, rules.world, world.clock),
               rules.polling.cellSize);

    std::vector<CellBlock> blocks;
    for (const CellTable& layer : grid.layers()) {
        const double size = layer.map().cellSize;
        for (const std::uint32_t target : layer.members()) {
            const auto [centre, reach] = grid.footprints()[target];
            blocks.push_back({glm::floor((centre - reach) / size) * size,
                              glm::ceil((centre + reach) / size) * size, size});
        }
    }
    return blocks;
}

} // namespace driftlab

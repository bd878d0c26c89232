#include "control/pilot/perception.h"

#include "control/pilot/armament.h"
#include "control/threat.h"
#include "sim/weapons/missiles.h"
#include "sim/weapons/muzzle.h"

#include <utility>

namespace driftlab {

namespace {

/// A look is costly, so a pilot takes only this many in each reaction time.
constexpr std::size_t looksPerReaction = 4;

/// The nearest enemy that it can harm. It stays with the one that it has unless another is much nearer.
std::uint32_t chooseEnemy(const World& world, const Ship& ship, std::uint32_t present, Neighbours& neighbours)
{
    constexpr double loyalty = 0.6; // factors on the distance
    constexpr double harmless = 3;
    const ShipDefinition& definition = world.definitionOf(ship);
    const bool reachesDepth = world.parameters->hasLockOn(definition) && armamentOf(world, ship, true).weapon;
    const double shotRadius = Muzzle::of(world, ship).shotRadius();
    Least chosen;
    const auto consider = [&](std::uint32_t index) {
        const Body& body = world.bodies[index];
        if (!body.isEnemyOf(ship.team))
            return;
        const double factor = (index == present ? loyalty : 1) * (world.isShip(index) ? 1 : harmless);
        const double score =
            factor * factor * lengthSquared(world.arena.offset(onPlane(ship.motion.position), body.position));
        if (chosen.isBeatenBy(score, index) &&
            (body.touchesPlane(shotRadius) ||
             (reachesDepth && body.position.z > -definition.lockOn.cameraHeight)))
            chosen = {score, index};
    };
    if (present != noBody)
        consider(present); // the only one that may be farther off than its score says
    neighbours.search(
        world, Crowd::Bodies, {ship.motion.position, ship.team},
        [&](const Bounds& /*bounds*/) { return std::sqrt(chosen.score); }, consider);
    return chosen.index;
}

/// Finds the soonest of the threats that the pilot chooses to dodge.
class DodgeScan {
public:
    DodgeScan(World& world, const Ship& ship, const Handling& handling)
        : m_world(&world),
          m_ship(&ship),
          m_body(world.bodies[ship.body]),
          m_pilot(world.definitionOf(ship).pilot),
          m_handling(&handling)
    {
    }

    std::optional<Escape> run(Neighbours& neighbours)
    {
        if (m_pilot.dodge == 0 || m_handling->acceleration == 0)
            return std::nullopt;
        const World& world = *m_world;
        const ShotPool& shots = world.shots;
        search(neighbours, Crowd::Shots, [&](std::uint32_t shot) {
            const Source& source = world.sources[shots.source(shot)];
            if (source.team != m_body.team)
                consider(shot, {onPlane(shots.position(shot)), onPlane(shots.velocity(shot)), source.radius},
                         shots.firedAt(shot) + source.lifetime, 3 * shots.serials()[shot],
                         world.parameters->weapons[source.weapon].damage());
        });
        search(neighbours, Crowd::Missiles, [&](std::uint32_t index) {
            const Missile& missile = world.missiles[index];
            const Source& source = world.sources[missile.source];
            if (source.team != m_body.team &&
                (missile.target.index == noBody || missile.target.index == m_ship->body))
                consider(index, bodyOf(world, missile), missile.launchedAt + source.lifetime,
                         3 * missile.serial + 1, world.weaponOf(missile.source).damage());
        });
        if (!world.ramming.empty())
            search(neighbours, Crowd::Bodies, [&](std::uint32_t target) { considerRam(target); });
        return m_escape;
    }

private:
    template <typename Visit>
    void search(Neighbours& neighbours, Crowd crowd, Visit visit)
    {
        const double now = m_world->clock.now();
        const auto reach = [&, speed = glm::length(m_body.velocity)](const Bounds& bounds) {
            const double until = std::min(bounds.endsAt, m_soonest.score);
            const double seconds = std::clamp(until - now + timeTolerance, 0.0, warningFor(bounds.radius));
            return m_body.radius + bounds.radius + margin() + (speed + bounds.speed) * seconds;
        };
        neighbours.search(*m_world, crowd, {planar(m_body.position), m_body.team}, reach, visit);
        m_soonest.index = 0; // it wins a tie with any of a later crowd
    }

    double margin() const { return m_body.radius / 2; }

    /// Seconds before a threat of this radius arrives at which the pilot starts to dodge it.
    double warningFor(double radius) const
    {
        const double secondsToClear =
            std::sqrt(2 * (m_body.radius + radius + margin()) / m_handling->acceleration);
        return m_pilot.reaction + 2 * secondsToClear + m_handling->halfTurn;
    }

    void considerRam(std::uint32_t target)
    {
        const World& world = *m_world;
        if (world.isShip(target) || !world.bodies[target].isEnemyOf(m_body.team))
            return;
        if (const double damage = world.specOf(target).damage.value_or(world.rules().target.damage);
            damage > 0)
            consider(target, world.bodies[target], infinity,
                     3 * (target + world.lives[target].generation * world.targets.size()) + 2, damage);
    }

    /// `name` tells one threat from all others, so that the pilot does not change its mind about it.
    void consider(std::uint32_t index, const Body& other, double endsAt, std::uint64_t name, double damage)
    {
        const Threat threat =
            Threat::to(m_body, m_world->arena, other.position, other.velocity, other.radius + margin());
        const double hitsAt = m_world->clock.now() + threat.secondsAway;
        if (hitsAt == infinity || hitsAt > endsAt || threat.secondsAway <= m_pilot.reaction ||
            !m_soonest.isBeatenBy(hitsAt, index) || threat.secondsAway > warningFor(other.radius))
            return;
        if (m_pilot.dodge == 1 ||
            m_world->chance.stream(Random::Stream::Dodge).branch(m_ship->number).branch(name).uniform(0, 1) <
                m_pilot.dodge) {
            m_escape = Escape{escapeDirection(threat), hitsAt, damage};
            m_soonest = {hitsAt, index};
        }
    }

    World* m_world;
    const Ship* m_ship;
    Body m_body;
    PilotParameters m_pilot;
    const Handling* m_handling;
    std::optional<Escape> m_escape;
    Least m_soonest; ///< when that threat hits, and its index
};

/// Ships do not collide, but a wing that flies as one dot takes every blast together.
Vec2 crowdingOf(const World& world, const Ship& ship, Neighbours& neighbours)
{
    constexpr double spacing = 3; // times the sum of the radii
    const Body& own = world.bodies[ship.body];
    Vec2 push(0.0);
    const auto reach = [&own](const Bounds& bounds) { return spacing * (own.radius + bounds.radius); };
    neighbours.searchInOrder(world, Crowd::Ships, {planar(own.position)}, reach, [&](std::uint32_t index) {
        const Body& body = world.bodies[index];
        if (body.team != ship.team || !body.alive || index == ship.body)
            return;
        const Vec2 away = planar(world.arena.offset(body.position, own.position));
        const double room = spacing * (own.radius + body.radius);
        if (lengthSquared(away) >= room * room)
            return;
        constexpr double goldenAngle = 137.5; // parts ships that start on one spot
        push += (away == Vec2(0.0) ? directionOf(goldenAngle * ship.number) : unitOrZero(away)) *
                (1 - glm::length(away) / room);
    });
    return limitLength(push, 1);
}

/// A pilot that is in reach and does less than a quarter of its damage goes closer.
void judgeAttack(const World& world, Ship& ship, double seconds, double distance)
{
    constexpr double secondsOfPatience = 8;
    constexpr double enough = 0.25;
    constexpr Range bounds{-3, PilotMemory::fullPatience};
    PilotMemory& pilot = ship.pilot;
    const double dealt = world.totalsOf(ship).damage;
    const double gained = dealt - std::exchange(pilot.damageDealt, dealt);
    // Out of reach it wears more slowly, and not at all on the way to a fight.
    if (distance > 1.2 * pilot.armament.reach)
        seconds *= pilot.patience < PilotMemory::fullPatience - 0.05 ? 0.25 : 0;
    if (pilot.armament.damageRate > 0)
        pilot.patience = bounds.clamp(
            pilot.patience + (gained / (enough * pilot.armament.damageRate) - seconds) / secondsOfPatience);
}

Observation look(World& world, Ship& ship, Neighbours& neighbours)
{
    const Handling handling(world.definitionOf(ship), world.clock.dt());
    PilotMemory& pilot = ship.pilot;
    const Observation last =
        pilot.observations.empty() ? Observation{world.clock.now()} : pilot.observations.back();
    Observation seen{.time = world.clock.now(),
                     .enemy = chooseEnemy(world, ship, last.enemy, neighbours),
                     .escape = DodgeScan(world, ship, handling).run(neighbours),
                     .crowding = crowdingOf(world, ship, neighbours)};
    if (seen.enemy == noBody)
        return seen;

    seen.body = world.bodies[seen.enemy];
    seen.enemySpeed = glm::length(seen.body.velocity);
    if (world.isShip(seen.enemy)) {
        const Ship& enemy = world.shipOf(seen.enemy);
        seen.enemyReach = armamentOf(world, enemy).reach;
        seen.enemySpeed = world.definitionOf(enemy).ship.cruisingSpeed();
    }
    pilot.armament = armamentOf(world, ship, !seen.body.touchesPlane(Muzzle::of(world, ship).shotRadius()));
    judgeAttack(world, ship, seen.time - last.time,
                apparentDistance(world, ship, seen.body) - seen.body.radius);
    return seen;
}

} // namespace

const Observation* perceive(World& world, Ship& ship, Neighbours& neighbours)
{
    PilotMemory& pilot = ship.pilot;
    std::vector<Observation>& observations = pilot.observations;
    const double reaction = world.definitionOf(ship).pilot.reaction;
    const double interval = reaction / looksPerReaction;
    const double now = world.clock.now();
    if (!observations.empty() && now - observations.back().time > reaction + 2 * world.clock.dt())
        observations.clear(); // somebody else has been flying
    if (observations.empty() || world.clock.hasReached(observations.back().time + interval)) {
        observations.reserve(looksPerReaction + 3);
        observations.push_back(look(world, ship, neighbours));
    }

    const auto isKnown = [&](const Observation& seen) {
        return world.clock.hasReached(seen.time + reaction);
    };
    while (observations.size() > 1 && isKnown(observations[1]))
        observations.erase(observations.begin());
    pilot.enemy.reset();
    if (!isKnown(observations.front()))
        return nullptr;

    const Observation& known = observations.front();
    if (known.enemy != noBody) {
        Body& enemy = pilot.enemy.emplace(known.body);
        enemy.position += enemy.velocity * (now - known.time);
    }
    return &known;
}

} // namespace driftlab

#include "analysis/duels/duel.h"

#include "control/flight.h"
#include "control/pilot/armament.h"
#include "math/quadratics.h"

namespace driftlab {
namespace {

bool hasShips(const World& world, Team team)
{
    return std::ranges::any_of(duellistsIn(world),
                               [&](const Ship& ship) { return ship.team == team && world.isAlive(ship); });
}

bool canAttackAgain(const World& world, const Ship& ship)
{
    for (std::size_t mount = 0; mount < ship.mounts.size() && world.isAlive(ship); ++mount)
        if (isUsable(world, ship, mount))
            return true;
    return world.isAlive(ship) && world.rules().world.shipsCollide &&
           world.definitionOf(ship).ship.ramDamage > 0;
}

/// Whether a projectile that flies straight on passes an enemy within `seconds`, near enough that the enemy
/// might yet move into it.
bool isHeadingForAnEnemy(const World& world, const Source& source, Vec3 position, Vec3 velocity,
                         double seconds)
{
    constexpr double swerveTime = 0.5; // s at its present speed that a ship may stray by
    return std::ranges::any_of(world.bodies, [&](const Body& body) {
        if (!body.isEnemyOf(source.team))
            return false;
        const Vec3 offset = world.arena.offset(position, body.position);
        const Vec3 drift = body.velocity - velocity;
        const double near = 3 * body.radius + source.radius + swerveTime * glm::length(body.velocity);
        return glm::dot(offset, drift) < 0 && contactTime(offset, drift, near) <= seconds;
    });
}

/// Whether any shot or missile may well hit before the time `latest`. The fight ended at `since`.
bool isAnyOnItsWay(const World& world, double since, double latest)
{
    const auto secondsLeft = [&](const Source& source, double firedAt) {
        // Fighters that have lost their carrier fly on, but their new shots are not waited for.
        const bool counts = firedAt <= since || !world.ships[source.ship].isLaunched();
        return counts ? std::min(firedAt + source.lifetime, latest) - world.clock.now() : -1;
    };
    const ShotPool& shots = world.shots;
    for (std::size_t shot = 0; shot < shots.size(); ++shot) {
        const Source& source = world.sources[shots.source(shot)];
        if (isHeadingForAnEnemy(world, source, onPlane(shots.position(shot)), onPlane(shots.velocity(shot)),
                                secondsLeft(source, shots.firedAt(shot))))
            return true;
    }
    return std::ranges::any_of(world.missiles, [&](const Missile& missile) {
        const Source& source = world.sources[missile.source];
        const double seconds = secondsLeft(source, missile.launchedAt);
        if (!world.isAlive(missile.target))
            return isHeadingForAnEnemy(world, source, missile.position, missile.velocity, seconds);
        const Body& target = world.bodies[missile.target.index];
        const double speed = world.weaponOf(missile.source).missile.speed + glm::length(missile.carried) +
                             glm::length(target.velocity);
        return glm::length(world.arena.offset(missile.position, target.position)) <=
               speed * seconds + target.radius + source.radius;
    });
}

/// Whether a status is burning a ship, before the time `latest`.
bool isAnyBurning(const World& world, double latest)
{
    return world.clock.now() < latest && std::ranges::any_of(
                                             duellistsIn(world),
                                             [&world](const Ship& ship) {
                                                 return world.isAlive(ship) && !ship.statuses.empty() &&
                                                        world.definitionOf(ship).ship.repair < 0;
                                             });
}

/// The hull and shield of one team's duellists together.
struct TeamHealth {
    TeamHealth(const World& world, Team team)
    {
        for (const Ship& ship : duellistsIn(world)) {
            if (ship.team != team)
                continue;
            full += world.fullHealthOf(ship.body) + world.definitionOf(ship).shield.capacity;
            left += world.healthAndShieldOf(ship.body);
        }
    }

    double shareLost() const { return 1 - left / full; }

    double full = 0;
    double left = 0;
};

/// It goes by the ratio of the two sides' losses, so that it tells lopsided fights apart too.
float leadOf(const World& world, Team team)
{
    constexpr double scratch = 0.2; // of a side's health; fights that cost less say little
    const double taken = TeamHealth(world, team).shareLost();
    const double dealt = TeamHealth(world, team == homeTeam ? targetTeam : homeTeam).shareLost();
    return static_cast<float>((dealt - taken) / (dealt + taken + scratch));
}

/// Says when a duel is over, and how it ended.
class Referee {
public:
    bool isOver(const World& world)
    {
        constexpr int ticksBetweenChecks = 64; // of the weapons
        constexpr double shortestWait = 10;    // s
        const int sides = (hasShips(world, homeTeam) ? 1 : 0) + (hasShips(world, targetTeam) ? 1 : 0);
        if (std::exchange(m_sidesLeft, sides) == 2 || sides == 0)
            m_lastTickOfFight = world.clock.tick();

        // The last shots get twice as long as the fight took.
        const double now = world.clock.now();
        if (!m_waitEnds &&
            (sides < 2 || (world.clock.tick() % ticksBetweenChecks == 0 && isExhausted(world)))) {
            m_waitBegan = now;
            m_waitEnds = now + std::max(shortestWait, 2 * now);
        }
        return m_waitEnds && !isAnyOnItsWay(world, m_waitBegan, *m_waitEnds) &&
               !isAnyBurning(world, *m_waitEnds);
    }

    DuelOutcome outcome(const World& world, Team firstSide) const
    {
        const auto ticks = static_cast<std::uint32_t>(m_lastTickOfFight);
        if (m_sidesLeft == 1)
            return {hasShips(world, firstSide) ? DuelResult::Win : DuelResult::Loss, ticks};
        if (m_sidesLeft == 0)
            return {DuelResult::Draw, ticks, DrawCause::BothDie};
        if (m_waitEnds)
            return {DuelResult::Draw, ticks, DrawCause::Exhausted};
        return {DuelResult::Draw, ticks, hasRecovered(world) ? DrawCause::Recovery : DrawCause::TooFewHits};
    }

private:
    static bool isExhausted(const World& world)
    {
        return std::ranges::none_of(world.ships,
                                    [&world](const Ship& ship) { return canAttackAgain(world, ship); });
    }

    /// Whether the ships have regained most of the damage that was dealt, and that was more than a scratch.
    static bool hasRecovered(const World& world)
    {
        double dealt = 0;
        for (const Source& source : world.sources)
            dealt += source.damage;
        const TeamHealth home(world, homeTeam);
        const TeamHealth other(world, targetTeam);
        const double full = home.full + other.full;
        return dealt > full / 4 && full - home.left - other.left < dealt / 2;
    }

    int m_sidesLeft = 2;
    std::int64_t m_lastTickOfFight = 0;
    double m_waitBegan = 0;           ///< s
    std::optional<double> m_waitEnds; ///< s; set once only shots in flight can change the result
};

} // namespace

std::span<const Ship> duellistsIn(const World& world)
{
    return std::span(world.ships).first(world.ships.size() - world.launchedShips);
}

DuelOutcome flyDuel(const Matchup& matchup, std::size_t duel, const JobContext& job,
                    const DuelObserver& observer)
{
    Flight flight(matchup.preset(), std::make_shared<const Scenario>(matchup.scenarioOf(duel)));
    const World& world = flight.world();
    Workspace workspace;
    workspace.interrupt.outer = job.interrupt;
    workspace.ignoresPollingChoice = true;

    Referee referee;
    const std::int64_t lastTick = ticksIn(matchup.timeLimit(), world.clock);
    for (;; flight.step(workspace)) {
        if (observer.afterTick)
            observer.afterTick(world, workspace.events);
        if (referee.isOver(world) || world.clock.tick() >= lastTick)
            break;
    }
    if (observer.atEnd)
        observer.atEnd(world);
    if (matchup.timeLimit() == 0)
        return {.cause = DrawCause::Harmless};
    const Team firstSide = Matchup::teamOf(0, duel);
    DuelOutcome outcome = referee.outcome(world, firstSide);
    outcome.lead = leadOf(world, firstSide);
    return outcome;
}

} // namespace driftlab

#include "analysis/skill/flying_habits.h"

#include "control/flight.h"
#include "control/pilot/perception.h"
#include "control/threat.h"
#include "math/angles.h"
#include "sim/spawns/waves.h"
#include "sim/weapons/muzzle.h"

#include <deque>

namespace driftlab {
namespace {

constexpr double secondsBetweenLooks = 0.05;
/// In looks. A pilot's aim fits best the enemy as it was about a reaction ago.
constexpr std::array<std::size_t, 5> triedDelays{0, 3, 6, 10, 15};
constexpr std::size_t longestDelay = 20;
constexpr double finestAim = 0.05; ///< degrees
/// Seconds until a shot would hit, at which one stage of dodging it gives way to the next.
constexpr std::array dodgingStages{0.15, 0.3, 0.5, 1.0};

struct RunningMean {
    double sum = 0;
    double count = 0;

    void add(double value, double weight = 1)
    {
        sum += weight * value;
        count += weight;
    }
    double value() const { return count > 0 ? sum / count : 0; }
};

/// Looks at flights twenty times a second.
class HabitWatcher {
public:
    void startFlight()
    {
        m_past.clear();
        m_enemy = noBody;
    }

    void look(const World& world)
    {
        remember(world);
        if (m_past.size() <= longestDelay)
            return;
        watchAim(world);
        watchDodging(world);
        m_past.pop_back();
    }

    FlyingHabits habits() const
    {
        FlyingHabits habits{.secondsFiring = m_aimErrors[0].count * secondsBetweenLooks};
        for (const auto& means : {m_aimErrors, m_aimJerks})
            for (const RunningMean& mean : means)
                habits.figures.push_back(logarithm(finestAim + mean.value()));
        // At the delay that fits best, what is left is mostly the aim's own error.
        const auto closest =
            std::ranges::min_element(m_leadErrors, {}, &RunningMean::value) - m_leadErrors.begin();
        habits.figures.push_back(m_leadErrors[closest].value());
        const double steadyError = m_steadyLeadErrors[closest].value();
        habits.figures.insert(habits.figures.end(), {steadyError, steadyError * steadyError});
        habits.figures.push_back(logarithm(static_cast<double>(1 + closest)));
        for (const RunningMean& mean : m_swerves)
            habits.figures.push_back(mean.value());
        habits.figures.push_back(m_sidesteps[closest].value());
        habits.figures.push_back(m_sidesteps[closest].value() * logarithm(static_cast<double>(1 + closest)));
        // A pilot that is threatened all the time cannot sidestep every shot that it means to.
        const double inDanger = m_inDanger[closest].value();
        habits.figures.insert(habits.figures.end(),
                              {inDanger, inDanger * inDanger, inDanger * m_sidesteps[closest].value()});
        for (const std::size_t delay : {2, 5, 8, 11})
            habits.figures.push_back(m_sidesteps[delay].value());
        for (const RunningMean& mean : m_threatened)
            habits.figures.push_back(mean.value());
        habits.figures.push_back(logarithm(secondsBetweenLooks + m_firingAtTheDead.value()));
        return habits;
    }

private:
    struct Look {
        double time = 0; ///< s
        std::vector<Body> bodies;
        std::vector<Vec2> accelerations; ///< by body, as a pilot would average them
        std::vector<Threat> threats;     ///< shots that would hit or graze ship 0, the soonest first

        EnemyState stateOf(std::size_t body) const
        {
            return {.position = bodies[body].position,
                    .velocity = bodies[body].velocity,
                    .acceleration = accelerations[body]};
        }
    };

    static std::vector<Threat> threatsIn(const World& world)
    {
        const Body& own = world.bodies[world.ships[ownShip].body];
        std::vector<Threat> threats;
        for (std::size_t shot = 0; shot < world.shots.size(); ++shot) {
            const Source& source = world.sources[world.shots.source(shot)];
            if (source.team == homeTeam)
                continue;
            const Threat threat = Threat::to(own, world.arena, onPlane(world.shots.position(shot)),
                                             onPlane(world.shots.velocity(shot)),
                                             source.radius + pilotSettings.dodgeMargin * own.radius);
            if (threat.secondsAway < infinity)
                threats.push_back(threat);
        }
        std::ranges::stable_sort(threats, {}, &Threat::secondsAway);
        return threats;
    }

    void remember(const World& world)
    {
        Look look{world.clock.now(), world.bodies, std::vector(world.bodies.size(), Vec2(0.0)),
                  threatsIn(world)};
        for (std::size_t body = 0; !m_past.empty() && body < m_past.front().bodies.size(); ++body)
            look.accelerations[body] = averagedAcceleration(
                m_past.front().stateOf(body), look.bodies[body].velocity, look.time - m_past.front().time);
        m_past.push_front(std::move(look));
    }

    /// The bearing of the first mount that is aimed by hand, while its trigger is held.
    static std::optional<double> firingBearing(const World& world)
    {
        const Ship& ship = world.ships[ownShip];
        for (std::size_t index = 0; const Mount& mount : world.definitionOf(ship).mounts) {
            const WeaponDefinition& weapon = world.weaponOf(ship, mount);
            if (const Trigger trigger = mount.triggerWith(weapon); weapon.isAimed() && !isAutomatic(trigger))
                return ship.input.held.contains(trigger) ? std::optional(ship.mounts[index].bearing)
                                                         : std::nullopt;
            ++index;
        }
        return std::nullopt;
    }

    /// Degrees from the lead that a pilot would take who saw the body that many looks ago.
    double errorOn(const World& world, std::uint32_t body, std::size_t delay, double bearing) const
    {
        const Muzzle muzzle = Muzzle::of(world, world.ships[ownShip]);
        const double topSpeed = world.isShip(body)
                                    ? world.definitionOf(world.shipOf(body)).ship.cruisingSpeed()
                                    : world.rules().target.maxSpeed;
        const Look& look = m_past[delay];
        const EnemyState expected = extrapolated(look.stateOf(body), world.clock.now() - look.time, topSpeed);
        Body mark = look.bodies[body];
        mark.position = expected.position;
        const double flight = muzzle.gun != nullptr
                                  ? std::min(glm::length(muzzle.offsetOf(mark)) / muzzle.gun->muzzleVelocity,
                                             muzzle.gun->lifetime)
                                  : 0;
        mark.velocity = Vec3(meanVelocityOf(expected, flight, topSpeed), expected.velocity.z);
        return wrapDegrees(bearing - muzzle.leadAngle(mark));
    }

    /// A look counts less where the lead depends much on just when the enemy was seen, or where the aim
    /// sweeps fast, since either hides its error.
    void weighLeads(const World& world, double bearing)
    {
        const double sweep = wrapDegrees(bearing - std::exchange(m_lastBearing, bearing)) / 2;
        std::array<double, longestDelay + 1> errors{};
        for (std::size_t delay = 0; delay <= longestDelay; ++delay)
            errors[delay] = errorOn(world, m_enemy, delay, bearing);
        for (std::size_t delay = 1; delay < longestDelay; ++delay) {
            const double doubt = errors[delay + 1] - errors[delay - 1]; // degrees
            const double size = logarithm(finestAim + std::abs(errors[delay]));
            m_leadErrors[delay - 1].add(size);
            m_steadyLeadErrors[delay - 1].add(size, 1 / (1 + doubt * doubt + sweep * sweep));
        }
    }

    void watchAim(const World& world)
    {
        constexpr double widestMiss = 25; // degrees; beyond this it is not firing at that enemy
        const std::optional<double> bearing = firingBearing(world);
        const std::uint32_t before = std::exchange(m_enemy, noBody);
        if (before != noBody && !world.bodies[before].alive)
            m_killedAt = world.clock.now();
        if (m_killedAt && (!bearing || world.clock.now() > *m_killedAt + 1)) {
            m_firingAtTheDead.add(world.clock.now() - *m_killedAt);
            m_killedAt.reset();
        }
        if (!bearing || m_killedAt)
            return;

        double least = widestMiss;
        for (std::uint32_t body = 0; body < m_past.back().bodies.size(); ++body) {
            if (!world.bodies[body].isEnemyOf(homeTeam) || !m_past.back().bodies[body].alive)
                continue;
            if (const double error = std::abs(errorOn(world, body, 0, *bearing)); error < least)
                std::tie(least, m_enemy) = std::tie(error, body);
        }
        for (std::size_t index = 0; m_enemy != noBody && index < triedDelays.size(); ++index) {
            const double error = errorOn(world, m_enemy, triedDelays[index], *bearing);
            m_aimErrors[index].add(std::abs(error));
            if (m_enemy == before)
                m_aimJerks[index].add(std::abs(error - m_lastErrors[index]));
            m_lastErrors[index] = error;
        }
        if (m_enemy != noBody)
            weighLeads(world, *bearing);
    }

    /// How hard it thrusts out of the way of a shot that it saw a delay ago, and that was still to come.
    void watchSidesteps(Vec2 thrust)
    {
        for (std::size_t delay = 1; delay < longestDelay; ++delay) {
            const Look& look = m_past[delay + 1];
            const auto seen = std::ranges::upper_bound(look.threats, m_past.front().time - look.time, {},
                                                       &Threat::secondsAway);
            m_inDanger[delay - 1].add(seen != look.threats.end() ? 1 : 0);
            if (seen != look.threats.end())
                m_sidesteps[delay - 1].add(glm::dot(thrust, seen->escapeDirection()));
        }
    }

    void watchDodging(const World& world)
    {
        const std::uint32_t own = world.ships[ownShip].body;
        watchSidesteps(world.ships[ownShip].motion.burn);
        const std::vector<Threat>& threats = m_past.front().threats;
        if (threats.empty() || threats.front().secondsAway >= dodgingStages.back())
            return;
        const Threat& soonest = threats.front();
        const auto stage = static_cast<std::size_t>(
            std::ranges::upper_bound(dodgingStages, soonest.secondsAway) - dodgingStages.begin());
        const Vec2 change = planar(world.bodies[own].velocity - m_past[1].bodies[own].velocity);
        m_swerves[stage].add(glm::dot(change, soonest.escapeDirection()));
        for (std::size_t index = 0; index < m_threatened.size(); ++index)
            m_threatened[index].add(index == stage ? 1 : 0);
    }

    std::deque<Look> m_past;        ///< the latest first
    std::uint32_t m_enemy = noBody; ///< that was fired at in the last look
    std::optional<double> m_killedAt;
    double m_lastBearing = 0; ///< degrees
    std::array<double, triedDelays.size()> m_lastErrors{};

    std::array<RunningMean, triedDelays.size()> m_aimErrors;      ///< degrees, by delay
    std::array<RunningMean, triedDelays.size()> m_aimJerks;       ///< their changes from look to look
    std::array<RunningMean, longestDelay - 1> m_leadErrors;       ///< logarithms, by every delay from 1
    std::array<RunningMean, longestDelay - 1> m_steadyLeadErrors; ///< likewise, but weighted
    std::array<RunningMean, dodgingStages.size()> m_swerves; ///< u/s gained out of a shot's way, by stage
    std::array<RunningMean, longestDelay - 1> m_sidesteps;   ///< shares of full thrust, by every delay from 1
    std::array<RunningMean, longestDelay - 1> m_inDanger;    ///< share of the looks with a shot to sidestep
    std::array<RunningMean, 2> m_threatened; ///< share of the threats that get to the last stages
    RunningMean m_firingAtTheDead;           ///< s that the trigger stays held after a kill
};

} // namespace

FlyingHabits habitsIn(const Parameters& parameters, std::span<const Scenario> flights, const JobContext& job)
{
    HabitWatcher watcher;
    Workspace workspace;
    workspace.interrupt.outer = job.interrupt;
    for (const Scenario& scenario : flights) {
        Flight flight(parameters, std::make_shared<const Scenario>(scenario));
        const World& world = flight.world();
        const std::int64_t ticks = ticksIn(scenario.duration, world.clock);
        const std::int64_t stride = std::max<std::int64_t>(1, ticksIn(secondsBetweenLooks, world.clock));
        const bool isTakenOver = scenario.isTakenOver();
        watcher.startFlight();
        while (world.clock.tick() < ticks && world.isAlive(world.ships[ownShip]) && !areWavesOver(world)) {
            flight.step(workspace);
            if (isTakenOver && flight.scriptedInput().autopilot)
                watcher.startFlight(); // the pilot's habits are not the person's
            else if (world.clock.tick() % stride == 0)
                watcher.look(world);
        }
    }
    return watcher.habits();
}

} // namespace driftlab

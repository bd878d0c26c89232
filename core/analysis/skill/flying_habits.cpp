#include "analysis/skill/flying_habits.h"

#include "control/flight.h"
#include "control/pilot/pilot_settings.h"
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
constexpr std::size_t looksForAcceleration = 5;
constexpr double finestAim = 0.05; ///< degrees
/// Seconds until a shot would hit, at which one stage of dodging it gives way to the next.
constexpr std::array dodgingStages{0.15, 0.3, 0.5, 1.0};

struct RunningMean {
    double sum = 0;
    double count = 0;

    void add(double value)
    {
        sum += value;
        ++count;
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
        m_past.push_front({world.clock.now(), world.bodies});
        if (m_past.size() <= triedDelays.back() + looksForAcceleration)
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
        habits.figures.push_back(logarithm(static_cast<double>(1 + closest)));
        for (const RunningMean& mean : m_swerves)
            habits.figures.push_back(mean.value());
        for (const RunningMean& mean : m_threatened)
            habits.figures.push_back(mean.value());
        habits.figures.push_back(logarithm(secondsBetweenLooks + m_firingAtTheDead.value()));
        return habits;
    }

private:
    struct Look {
        double time = 0; ///< s
        std::vector<Body> bodies;
    };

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

    /// Degrees from the lead on where the body would be, had it coasted since that many looks ago, or else
    /// kept up some of the acceleration that it had then.
    double errorOn(const World& world, std::uint32_t body, std::size_t delay, double bearing,
                   bool accelerates = false) const
    {
        const Muzzle muzzle = Muzzle::of(world, world.ships[ownShip]);
        const Look& look = m_past[delay];
        const Look& earlier = m_past[delay + looksForAcceleration];
        Body seen = look.bodies[body];
        const Vec3 acceleration =
            (seen.velocity - earlier.bodies[body].velocity) *
            (accelerates ? pilotSettings.accelerationTrust / (look.time - earlier.time) : 0);
        const double since = world.clock.now() - look.time;
        const double flight =
            muzzle.gun != nullptr ? glm::length(muzzle.offsetOf(seen)) / muzzle.gun->muzzleVelocity : 0;
        seen.position += (seen.velocity + acceleration * (since / 2)) * since;
        seen.velocity += acceleration * (since + flight / 2);
        return wrapDegrees(bearing - muzzle.leadAngle(seen));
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
        for (std::size_t delay = 0; m_enemy != noBody && delay < m_leadErrors.size(); ++delay)
            m_leadErrors[delay].add(
                logarithm(finestAim + std::abs(errorOn(world, m_enemy, delay, *bearing, true))));
    }

    void watchDodging(const World& world)
    {
        const std::uint32_t own = world.ships[ownShip].body;
        Threat soonest;
        for (std::size_t shot = 0; shot < world.shots.size(); ++shot) {
            const Source& source = world.sources[world.shots.source(shot)];
            if (source.team == homeTeam)
                continue;
            const Threat threat =
                Threat::to(world.bodies[own], world.arena, onPlane(world.shots.position(shot)),
                           onPlane(world.shots.velocity(shot)), source.radius);
            if (threat.secondsAway < soonest.secondsAway)
                soonest = threat;
        }
        const auto stage = static_cast<std::size_t>(
            std::ranges::upper_bound(dodgingStages, soonest.secondsAway) - dodgingStages.begin());
        if (stage == dodgingStages.size())
            return;
        const Vec2 change = planar(world.bodies[own].velocity - m_past[1].bodies[own].velocity);
        m_swerves[stage].add(glm::dot(change, soonest.escapeDirection()));
        for (std::size_t index = 0; index < m_threatened.size(); ++index)
            m_threatened[index].add(index == stage ? 1 : 0);
    }

    std::deque<Look> m_past;        ///< the latest first
    std::uint32_t m_enemy = noBody; ///< that was fired at in the last look
    std::optional<double> m_killedAt;
    std::array<double, triedDelays.size()> m_lastErrors{};

    std::array<RunningMean, triedDelays.size()> m_aimErrors;      ///< degrees, by delay
    std::array<RunningMean, triedDelays.size()> m_aimJerks;       ///< their changes from look to look
    std::array<RunningMean, triedDelays.back() + 1> m_leadErrors; ///< logarithms, by every delay
    std::array<RunningMean, dodgingStages.size()> m_swerves; ///< u/s gained out of a shot's way, by stage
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
        while (world.clock.tick < ticks && world.isAlive(world.ships[ownShip]) && !areWavesOver(world)) {
            flight.step(workspace);
            if (isTakenOver && flight.scriptedInput().autopilot)
                watcher.startFlight(); // the pilot's habits are not the person's
            else if (world.clock.tick % stride == 0)
                watcher.look(world);
        }
    }
    return watcher.habits();
}

} // namespace driftlab

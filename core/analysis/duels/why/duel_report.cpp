#include "analysis/duels/why/duel_report.h"

#include "analysis/duels/practice.h"
#include "control/pilot/armament.h"
#include "math/quadratics.h"
#include "sim/weapons/cadence.h"
#include "sim/weapons/muzzle.h"

#include <numeric>

namespace driftlab {
namespace {

constexpr std::size_t chartedDuels = 400; ///< only these keep their health over time
constexpr double healthSteps = 600;       ///< up to the time limit

/// What one side did, in one duel or in many.
struct SideTally {
    void add(const SideTally& other)
    {
        const auto addScore = [](Score& sum, Score more) {
            sum = {sum.successes + more.successes, sum.attempts + more.attempts};
        };
        hullLeft += other.hullLeft;
        addScore(hits, other.hits);
        tactic.add(other.tactic);
        for (const auto& [weapon, samples] : other.inReach)
            inReach[weapon] += samples;
        addScore(starved, other.starved);
        addScore(shotDown, other.shotDown);
        for (const auto& [weapon, dealt] : other.damage)
            damage[weapon] += dealt;
        ramDamage += other.ramDamage;
        for (const auto& [effect, samples] : other.running)
            running[effect] += samples;
    }

    double hullLeft = 0;
    Score hits;
    TacticTally tactic;
    std::map<std::uint32_t, double> inReach; ///< samples, by weapon
    Score starved;                           ///< samples, of all that were taken
    Score shotDown;
    std::map<std::uint32_t, double> damage;
    double ramDamage = 0;
    std::map<std::uint32_t, double> running; ///< samples, by the effect of an ability
    std::vector<float> health;
};

struct WatchedDuel {
    DuelOutcome outcome;
    std::array<SideTally, 2> sides;
};

const Body* nearestEnemyOf(const World& world, const Ship& ship)
{
    const Body* nearest = nullptr;
    double least = infinity;
    for (const Body& body : world.bodies) {
        const double squared = lengthSquared(world.arena.offset(ship.motion.position, planar(body.position)));
        if (body.isEnemyOf(ship.team) && squared < least)
            std::tie(nearest, least) = std::pair(&body, squared);
    }
    return nearest;
}

/// Whether what the mount fires now could get to the enemy, if it pointed the right way. A shot's reach
/// counts from its mount and grows with the speed at which the ships close, so it may be many times that at
/// rest.
bool isInReach(const World& world, const Ship& ship, const Mount& mount, const Body& enemy)
{
    const WeaponDefinition& weapon = world.weaponOf(ship, mount);
    const Muzzle muzzle = Muzzle::of(world, ship, mount);
    const Vec3 offset = muzzle.offsetOf(enemy);
    const double reach = reachOf(weapon, world.definitionOf(ship).lockOn) + enemy.radius;
    if (weapon.kind == WeaponKind::Bay)
        return true;
    if (weapon.kind == WeaponKind::Missile)
        return apparentDistance(world, ship, enemy) <= reach;
    if (weapon.kind == WeaponKind::Beam)
        return glm::length(offset) <= reach;

    const Vec3 drift = muzzle.driftOf(enemy);
    const LeadTimes leads = leadTimes(offset, drift, weapon.gun.muzzleVelocity);
    return glm::length(offset + drift * weapon.lifetime()) <= reach ||
           contactTime(offset, drift, enemy.radius + weapon.radius()) <= weapon.lifetime() ||
           (!leads.empty() && *leads.begin() <= weapon.lifetime());
}

bool isStarved(const World& world, const Ship& ship)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const double dt = world.clock.dt();
    const double energy =
        world.energyOf(ship) + definition.energy.regen * dt; // as the next tick will have it
    for (std::size_t index = 0; const Mount& mount : definition.mounts) {
        const WeaponDefinition& weapon = world.weaponOf(ship, mount);
        const MountState& state = ship.mounts[index++];
        const double cost = weapon.energyFor(dt);
        if ((cost > energy + energyTolerance || (cost > 0 && ship.isOverheated)) &&
            atOrBefore(state.wait, 0) && hasAmmunition(state, weapon.supply) &&
            world.parameters->isSwitchedOn(mount.weapon))
            return true;
    }
    return false;
}

/// Tallies both sides of one duel.
class DuelWatcher {
public:
    DuelWatcher(const Matchup& matchup, std::size_t duel, std::int64_t ticksPerStep)
        : m_matchup(&matchup), m_duel(duel), m_ticksPerStep(ticksPerStep)
    {
    }

    WatchedDuel fly(const JobContext& job)
    {
        m_watched.outcome =
            flyDuel(*m_matchup, m_duel, job,
                    {.afterTick = [this](const World& world, const Events& events) { watch(world, events); },
                     .atEnd = [this](const World& world) { sumUp(world); }});
        return std::move(m_watched);
    }

private:
    std::size_t sideOf(Team team) const { return team == Matchup::teamOf(0, m_duel) ? 0 : 1; }

    void watch(const World& world, const Events& events)
    {
        // The sides' tactics are what they do once the first shot is fired, or else all along.
        const auto hasFired = [](const Source& source) { return source.fired > 0 || source.liveShips > 0; };
        if (!m_isJoined && (!world.beams.empty() || std::ranges::any_of(world.sources, hasFired))) {
            m_isJoined = true;
            for (SideTally& tally : m_watched.sides)
                tally.tactic = {};
        }
        // Each side's ships take turns to be sampled, so that a fleet costs no more to watch than to fly.
        std::array<std::int64_t, 2> numbers{};
        for (const Ship& ship : duellistsIn(world)) {
            const std::size_t side = sideOf(ship.team);
            if (numbers[side]++ == world.clock.tick() % m_matchup->countOf(side) && world.isAlive(ship))
                sample(world, ship, events);
        }
        for (const Event& event : events)
            if (event.type == EventType::ShotDown && world.weaponOf(event.detail).kind == WeaponKind::Missile)
                ++m_watched.sides[1 - sideOf(world.sources[event.source].team)].shotDown.successes;
        if (world.clock.tick() % m_ticksPerStep == 0)
            noteHealth(world);
    }

    void sample(const World& world, const Ship& ship, const Events& events)
    {
        const Body* enemy = nearestEnemyOf(world, ship);
        if (enemy == nullptr)
            return;
        SideTally& tally = m_watched.sides[sideOf(ship.team)];
        tally.starved = {tally.starved.successes + (isStarved(world, ship) ? 1 : 0),
                         tally.starved.attempts + 1};

        m_reaching.clear();
        for (std::size_t index = 0; const Mount& mount : world.definitionOf(ship).mounts)
            if (isUsable(world, ship, index++) && std::ranges::count(m_reaching, mount.weapon) == 0 &&
                isInReach(world, ship, mount, *enemy))
                ++tally.inReach[m_reaching.emplace_back(mount.weapon)];

        for (std::size_t index = 0; const Mount& mount : world.definitionOf(ship).mounts)
            if (const bool isRunning = ship.mounts[index++].ability.isRunning; mount.effect)
                tally.running[*mount.effect] += isRunning ? 1 : 0;

        tally.tactic.noteMotion(world, ship, *enemy);
        for (const Event& event : events) {
            if ((event.type == EventType::Shot || event.type == EventType::Launch) && event.by == ship.body)
                tally.tactic.noteFiring(world, ship, event.source, *enemy);
            else if (event.type == EventType::Deploy && event.by == ship.body)
                tally.tactic.noteFighter();
        }
        for (const Beam& beam : world.beams)
            if (world.sources[beam.source].ship == ship.number)
                tally.tactic.noteFiring(world, ship, beam.source, *enemy);
    }

    void noteHealth(const World& world)
    {
        if (m_duel >= chartedDuels)
            return;
        for (SideTally& tally : m_watched.sides)
            tally.health.push_back(0);
        for (const Ship& ship : duellistsIn(world)) {
            const ShipDefinition& definition = world.definitionOf(ship);
            const std::size_t side = sideOf(ship.team);
            const double full =
                (definition.ship.hull + definition.shield.capacity) * m_matchup->countOf(side);
            m_watched.sides[side].health.back() +=
                static_cast<float>((world.healthOf(ship.body) + world.shieldOf(ship)) / full);
        }
    }

    void sumUp(const World& world)
    {
        noteHealth(world);
        for (const Ship& ship : duellistsIn(world)) {
            const std::size_t side = sideOf(ship.team);
            m_watched.sides[side].ramDamage += ship.ramDamage;
            m_watched.sides[side].hullLeft +=
                world.healthOf(ship.body) / world.fullHealthOf(ship.body) / m_matchup->countOf(side);
        }
        for (const Source& source : world.sources) {
            if (!world.parameters->isSwitchedOn(source.weapon) || &source != &world.sources[source.credit])
                continue;
            SideTally& tally = m_watched.sides[sideOf(source.team)];
            tally.damage[source.weapon] += source.damage;
            tally.hits.successes += static_cast<double>(source.landed);
            tally.hits.attempts += static_cast<double>(source.fired);
            if (source.values->kind == WeaponKind::Missile)
                tally.shotDown.attempts += static_cast<double>(source.fired);
        }
    }

    const Matchup* m_matchup;
    std::size_t m_duel;
    std::int64_t m_ticksPerStep;
    WatchedDuel m_watched;
    bool m_isJoined = false;
    std::vector<std::uint32_t> m_reaching; ///< scratch: the weapons that one sample has counted
};

std::optional<double> shareIfAny(Score score)
{
    return score.attempts > 0 ? std::optional(score.successes / score.attempts) : std::nullopt;
}

/// Goes on until three duels in four are over. One that is over keeps its last value.
void chartHealth(SideReport& report, std::vector<std::vector<float>> duels)
{
    std::ranges::sort(duels, {}, &std::vector<float>::size);
    const std::size_t last = duels.size() - 1;
    std::vector<float> values(duels.size());
    for (std::size_t step = 0; step < duels[last - last / 4].size(); ++step) {
        std::ranges::transform(duels, values.begin(),
                               [step](const auto& duel) { return duel[std::min(step, duel.size() - 1)]; });
        std::ranges::sort(values);
        report.medianHealth.push_back(std::midpoint(values[last / 2], values[last - last / 2]));
        report.middleHalfOfHealth.push_back({values[last / 4], values[last - last / 4]});
    }
}

/// The samples in reach of the weapon that dealt the most. Among equals, it is the one that was most in
/// reach.
double samplesInReach(const SideTally& tally)
{
    std::pair<double, double> best{};
    for (const auto& [weapon, dealt] : tally.damage)
        best = std::max(best, {dealt, tally.inReach.contains(weapon) ? tally.inReach.at(weapon) : 0});
    return best.second;
}

SideReport meansOf(const SideTally& tally, int duels, int wins, double hullAfterWins)
{
    SideReport report{.tactic = tally.tactic.tactic(),
                      .hullLeft = tally.hullLeft / duels,
                      .hullLeftAfterWin = shareIfAny({hullAfterWins, static_cast<double>(wins)}),
                      .hitRate = shareIfAny(tally.hits),
                      .inReachShare = shareIfAny({samplesInReach(tally), tally.starved.attempts}).value_or(0),
                      .starvedShare = shareIfAny(tally.starved).value_or(0),
                      .shotDownShare = shareIfAny(tally.shotDown)};
    for (const auto& [weapon, dealt] : tally.damage)
        report.damage[weapon] = dealt / duels;
    report.ramDamage = tally.ramDamage / duels;
    for (const auto& [effect, samples] : tally.running)
        report.abilityShares[effect] = std::min(samples / tally.starved.attempts, 1.0);
    return report;
}

} // namespace

double SideReport::totalDamage() const
{
    double total = ramDamage;
    for (const auto& [weapon, dealt] : damage)
        total += dealt;
    return total;
}

std::optional<std::size_t> DuelReport::typical(DuelResult result) const
{
    std::vector<std::size_t> duels;
    for (std::size_t duel = 0; duel < outcomes.size(); ++duel)
        if (outcomes[duel].result == result)
            duels.push_back(duel);
    const auto isSwapped = [](std::size_t duel) { return Matchup::teamOf(0, duel) != homeTeam; };
    if (!std::ranges::all_of(duels, isSwapped))
        std::erase_if(duels, isSwapped);
    std::ranges::stable_sort(duels, {}, [this](std::size_t duel) { return outcomes[duel].ticks; });
    return duels.empty() ? std::nullopt : std::optional(duels[duels.size() / 2]);
}

DuelReport reportOn(const Matchup& matchup, std::size_t seeds, const JobContext& job)
{
    const WorldParameters& world = matchup.preset().rules.world;
    const double ticksPerStep = std::max(1.0, std::round(matchup.timeLimit() * world.tickRate / healthSteps));
    DuelReport report{.healthStep = ticksPerStep * world.dt()};
    std::array<SideTally, 2> tallies;
    std::array<double, 2> hullAfterWins{};
    std::array<std::vector<std::vector<float>>, 2> healths;

    // In lots, which are added up in order, so that the sums do not depend on the threads.
    constexpr std::size_t atOnce = 100;
    for (std::size_t first = 0; first < 2 * seeds; first += atOnce) {
        std::vector<WatchedDuel> lot(std::min(atOnce, 2 * seeds - first));
        job.quietly().forEachIndex(lot.size(), [&](std::size_t index) {
            lot[index] =
                DuelWatcher(matchup, first + index, static_cast<std::int64_t>(ticksPerStep)).fly(job);
        });
        for (WatchedDuel& duel : lot) {
            report.outcomes.push_back(duel.outcome);
            for (std::size_t side = 0; side < 2; ++side) {
                tallies[side].add(duel.sides[side]);
                if (duel.outcome.result == (side == 0 ? DuelResult::Win : DuelResult::Loss))
                    hullAfterWins[side] += duel.sides[side].hullLeft;
                if (!duel.sides[side].health.empty())
                    healths[side].push_back(std::move(duel.sides[side].health));
            }
        }
        job.report(static_cast<double>(report.outcomes.size()) / static_cast<double>(2 * seeds));
    }

    report.score = DuelScore::of(report.outcomes);
    report.medianSeconds = medianDuration(report.outcomes, world).value;
    for (std::size_t side = 0; side < 2; ++side) {
        const int wins = side == 0 ? report.score.wins : report.score.losses;
        report.sides[side] = meansOf(tallies[side], report.score.duels(), wins, hullAfterWins[side]);
        chartHealth(report.sides[side], std::move(healths[side]));
    }
    return report;
}

Prospects prospectsOf(const Matchup& matchup, const DuelScore& score, double margin, DuelCache& cache,
                      const JobContext& job)
{
    Prospects prospects{.edge = edgeOf(matchup, score, margin, cache, job)};
    for (std::size_t side = 0; side < 2; ++side) {
        if (matchup.shipOf(side).pilot.style == PilotStyle::Auto)
            continue;
        const DuelScore firsts =
            scoreWithin(afterPractice(matchup.onAuto(side), cache, job), margin, cache, job);
        prospects.onAuto[side] = side == 0 ? firsts : firsts.reversed();
    }
    return prospects;
}

} // namespace driftlab

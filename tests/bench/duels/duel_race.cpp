#include "bench/duels/duel_race.h"

#include "analysis/duels/matrix.h"
#include "formats/files.h"
#include "jobs/vector_state.h"
#include "sim/world.h"
#include "support/scenes/scenes.h"

#include <chipmunk/chipmunk.h>
#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

#include <chrono>
#include <map>

namespace driftlab::bench {
namespace {

template <typename Work>
double secondsFor(Work work)
{
    clearVectorState(); // as the pool does for the product's own work
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Holds a circle for each ship, shot and missile of a world. They are sensors, which spares Chipmunk its
/// solver.
class ChipmunkMirror {
public:
    ChipmunkMirror() = default;
    ChipmunkMirror(const ChipmunkMirror&) = delete;
    ChipmunkMirror& operator=(const ChipmunkMirror&) = delete;
    ~ChipmunkMirror() { removeUnseenAt(-1); }

    /// Returns the seconds of the step alone, without those of keeping up with the world.
    double step(const World& world)
    {
        const std::int64_t tick = world.clock.tick();
        for (const Ship& ship : world.ships)
            if (const Body& body = world.bodies[ship.body]; body.alive)
                place(3 * std::uint64_t{ship.number}, tick, ship.motion.position, ship.motion.velocity,
                      {.radius = body.radius, .team = body.team});
        for (std::size_t shot = 0; shot < world.shots.size(); ++shot)
            place(3 * world.shots.serials()[shot] + 1, tick, world.shots.position(shot),
                  world.shots.velocity(shot), world.sources[world.shots.source(shot)]);
        for (const Missile& missile : world.missiles)
            place(3 * missile.serial + 2, tick, planar(missile.position), planar(missile.velocity),
                  world.sources[missile.source]);
        removeUnseenAt(tick);
        return secondsFor([&] { cpSpaceStep(m_space.get(), world.clock.dt()); });
    }

private:
    struct Circle {
        cpShape* shape = nullptr;
        std::int64_t seenAt = 0;
    };

    void place(std::uint64_t name, std::int64_t tick, Vec2 position, Vec2 velocity, const Source& kind)
    {
        Circle& circle = m_circles[name];
        cpBody* const body = circle.shape != nullptr ? cpShapeGetBody(circle.shape)
                                                     : cpSpaceAddBody(m_space.get(), cpBodyNew(1, 1));
        cpBodySetPosition(body, {position.x, position.y});
        cpBodySetVelocity(body, {velocity.x, velocity.y});
        if (circle.shape == nullptr) {
            circle.shape = cpSpaceAddShape(m_space.get(), cpCircleShapeNew(body, kind.radius, cpvzero));
            cpShapeSetSensor(circle.shape, cpTrue);
            cpShapeSetFilter(circle.shape, {cpGroup{kind.team} + 1, ~cpBitmask{}, ~cpBitmask{}});
        }
        circle.seenAt = tick;
    }

    void removeUnseenAt(std::int64_t tick)
    {
        std::erase_if(m_circles, [&](const auto& entry) {
            if (entry.second.seenAt == tick)
                return false;
            cpBody* const body = cpShapeGetBody(entry.second.shape);
            cpSpaceRemoveShape(m_space.get(), entry.second.shape);
            cpSpaceRemoveBody(m_space.get(), body);
            cpShapeFree(entry.second.shape);
            cpBodyFree(body);
            return true;
        });
    }

    std::unique_ptr<cpSpace, void (*)(cpSpace*)> m_space{cpSpaceNew(), cpSpaceFree};
    std::map<std::uint64_t, Circle> m_circles;
};

/// Debian's build greets on the standard output as it makes its first space, which would spoil the JSON.
void silenceChipmunk()
{
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpaceFree(cpSpaceNew());
    std::fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
}

std::vector<Matchup> matchupsOf(const Lineup& lineup)
{
    std::vector<Matchup> matchups;
    for (const auto [first, second] : allPairs(lineup.size()))
        matchups.emplace_back(*lineup.preset, DuelSides{{{lineup.ships[first]}, {lineup.ships[second]}}}, 1);
    return matchups;
}

/// The two take turns on each duel, and each keeps its quickest of a few.
void raceTicks(const Lineup& lineup, std::size_t duelsOfEach, Json& ratios)
{
    double ticks = 0;
    double ours = 0;
    double theirs = 0;
    for (const Matchup& matchup : matchupsOf(lineup)) {
        for (std::size_t duel = 0; duel < duelsOfEach; ++duel) {
            double ourQuickest = infinity;
            double theirQuickest = infinity;
            DuelOutcome outcome;
            for (std::size_t round = 0; round < std::min<std::size_t>(duelsOfEach, 5); ++round) {
                ChipmunkMirror mirror;
                double seconds = 0;
                flyDuel(matchup, duel, {}, {.afterTick = [&](const World& world, const Events& /*events*/) {
                            seconds += mirror.step(world);
                        }});
                theirQuickest = std::min(theirQuickest, seconds);
                ourQuickest =
                    std::min(ourQuickest, secondsFor([&] { outcome = flyDuel(matchup, duel, {}); }));
            }
            ticks += outcome.ticks;
            ours += ourQuickest;
            theirs += theirQuickest;
        }
    }
    ratios["duel, microseconds a tick"] = 1e6 * ours / ticks;
    ratios["duel tick / cpSpaceStep"] = ours / theirs;
    ratios["real time / duel"] = ticks * lineup.preset->rules.world.dt() / ours;
}

double slowestFirstScore(const Lineup& lineup)
{
    double slowest = 0;
    for (const Matchup& matchup : matchupsOf(lineup)) {
        DuelCache cache;
        slowest = std::max(slowest, secondsFor([&] {
                               scoreWithin(matchup, 1, cache, {.executor = {&testing::poolOf(2)}});
                           }));
    }
    return slowest;
}

/// The roster, and copies of its ships with a tenth more hull each time round.
Lineup sixteenFrom(const Lineup& lineup)
{
    Parameters preset = *lineup.preset;
    while (preset.ships.size() <= 16) {
        ShipDefinition copy = preset.ships[preset.ships.size() - lineup.size()];
        copy.id = {copy.id.text() + '2', copy.id.text() + '2'};
        copy.ship.hull *= 1.1;
        preset.ships.push_back(copy);
    }
    return Lineup::of(preset);
}

void raceMatrices(const Lineup& lineup, Json& ratios)
{
    std::vector<ScoreMatrix> matrices;
    const auto secondsOn = [&](unsigned threads) {
        DuelCache cache;
        return secondsFor([&] {
            matrices.push_back(flyMatrix(lineup, allPairs(lineup.size()), {}, cache,
                                         {.executor = {&testing::poolOf(threads)}}));
        });
    };
    const double onTwo = secondsOn(2);
    ratios["16-ship matrix on two threads, seconds"] = onTwo;
    ratios["16-ship matrix, one thread / two"] = secondsOn(1) / onTwo;
    if (matrices[0] != matrices[1])
        throw std::runtime_error("the matrix depends on the threads");

#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    ratios["peak memory, MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
#endif
}

} // namespace

Json raceDuels(bool quick)
{
    const Lineup skirmish =
        Lineup::of(loadPreset(QStringLiteral(":/library/presets/skirmish.json")).parameters);
    Json ratios;
    silenceChipmunk();
    raceTicks(skirmish, quick ? 1 : 8, ratios);
    ratios["slowest first score, ms"] = 1000 * slowestFirstScore(skirmish);
    if (!quick)
        raceMatrices(sixteenFrom(skirmish), ratios);
    return {{"rows", Json::array()}, {"ratios", ratios}};
}

} // namespace driftlab::bench

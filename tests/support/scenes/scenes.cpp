#include "support/scenes/scenes.h"

#include "sim/world.h"

#include <map>
#include <numeric>
#include <random>

namespace driftlab::testing {
namespace {

constexpr TargetSpec sturdy{.radius = 10, .health = 1e9};

void addCrowd(Scenario& scenario, std::uint32_t shots, Vec2 centre, Shape shape, double side)
{
    Swarm swarm{.member = sturdy, .count = shots / 10, .scatter = {shape, {side, side, 0}, {0, 100}}};
    swarm.member.position = onPlane(centre);
    scenario.swarms.push_back(swarm);
    scenario.barrages.push_back({centre, shots, {shape, {side, side, 0}, {450, 550}}});
}

void addClumps(Scenario& scenario, std::uint32_t shots, double side)
{
    constexpr std::uint32_t clumps = 16;
    constexpr double sigma = 200;
    const std::uint32_t shotsEach = shots * 9 / 10 / clumps / 10 * 10;
    Random random;
    for (std::uint32_t clump = 0; clump < clumps; ++clump)
        addCrowd(scenario, shotsEach, Vec2{random.uniform(-side, side), random.uniform(-side, side)} / 2.0,
                 Shape::Gaussian, 4 * sigma);
    addCrowd(scenario, shots - clumps * shotsEach, Vec2(0.0), Shape::Box, side);
}

} // namespace

std::string_view nameOf(SceneKind kind)
{
    constexpr std::array names{"uniform",     "clustered", "mixed",    "fast_shot",
                               "huge_target", "spread",    "two_teams"};
    return names[static_cast<std::size_t>(kind)];
}

Scenario sceneScenario(SceneKind kind, std::uint32_t shots)
{
    const double side = kind == SceneKind::Spread ? 1e9 : 100 * std::sqrt(shots / 10.0);
    Scenario scenario;
    if (kind == SceneKind::Clustered)
        addClumps(scenario, shots, side);
    else
        addCrowd(scenario, shots, Vec2(0.0), Shape::Box, side);

    if (kind == SceneKind::Mixed) {
        scenario.swarms.push_back(scenario.swarms.front());
        scenario.swarms.back().count = 5;
        scenario.swarms.back().member.radius = 500;
    } else if (kind == SceneKind::FastShot) {
        scenario.barrages.push_back({.count = 1, .scatter = {.speed = {1e7, 1e7}}});
    } else if (kind == SceneKind::HugeTarget) {
        scenario.targets.push_back({.position = {1e6, 0, 0}, .radius = 1e6, .health = 1e9});
    }
    return scenario;
}

Field::Field(SceneKind kind, std::uint32_t shotCount)
{
    const World world(Parameters{}, std::make_shared<const Scenario>(sceneScenario(kind, shotCount)));
    std::mt19937 random(1);
    targets.assign(world.bodies.begin(), world.bodies.begin() + std::ssize(world.targets));
    std::ranges::shuffle(targets, random);

    if (kind == SceneKind::TwoTeams) {
        sources.clear();
        for (const double radius : {0.5, 1.0, 2.0, 4.0})
            for (const Team team : {homeTeam, targetTeam})
                sources.push_back({.radius = radius, .lifetime = 2, .team = team});
        for (Body& target : targets)
            target.team = random() % 2 == 0 ? homeTeam : targetTeam;
    }

    const ShotPool& made = world.shots;
    std::vector<std::size_t> order(made.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, random);
    shots.reserve(made.size());
    for (const std::size_t shot : order)
        shots.add(made.position(shot), made.velocity(shot), 0,
                  static_cast<std::uint32_t>(shot % sources.size()));
}

void Field::move()
{
    const double dt = Clock{}.dt();
    shots.move(dt, 0, shots.size());
    moveBodies(targets, dt);
}

ThreadPool& poolOf(unsigned threads)
{
    static std::map<unsigned, ThreadPool> pools;
    return pools.try_emplace(threads, threads).first->second;
}

} // namespace driftlab::testing

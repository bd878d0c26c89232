#pragma once

#include "jobs/thread_pool.h"
#include "model/scenario/scenario.h"
#include "sim/polling/contact_query.h"

#include <string_view>

// The crowded scenes that the benchmark times and the tests check.
namespace driftlab::testing {

enum class SceneKind : std::uint8_t {
    Uniform,    ///< one target of radius 10 per 100 x 100 u, and ten times as many shots
    Clustered,  ///< 90% of both in 16 Gaussian clumps of sigma 200
    Mixed,      ///< uniform, and five targets of radius 500
    FastShot,   ///< uniform, and one shot at 1e7 u/s
    HugeTarget, ///< uniform, and one target of radius 1e6 that covers half of it
    Spread,     ///< strewn over 1e9 u
    TwoTeams, ///< uniform; a Field has its shots and targets in two teams, and shots of radius 0.5, 1, 2 and
              ///< 4
};

std::string_view nameOf(SceneKind kind);

/// Its barrages replace spent shots, and its targets outlast any run.
Scenario sceneScenario(SceneKind kind, std::uint32_t shots);

/// A scene's bodies, in shuffled order so that no method gains from how they were made.
struct Field {
    Field(SceneKind kind, std::uint32_t shotCount);

    /// At the default parameters: a tick of 0.01 s.
    ContactQuery query() const { return {shots, sources, targets, {}, Clock()}; }
    void move();

    std::vector<Source> sources{{.radius = 1, .lifetime = 2}};
    ShotPool shots;
    std::vector<Body> targets;
};

/// A pool of that width, which lasts as long as the program.
ThreadPool& poolOf(unsigned threads);

} // namespace driftlab::testing

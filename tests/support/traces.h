#pragma once

#include "analysis/fit/trace.h"
#include "math/angles.h"
#include "math/random.h"
#include "sim/steering.h"

#include <functional>

// Made-up games, and traces of them.
namespace driftlab::testing {

/// Changes a ship's heading and velocity for one tick, at `time`. The stick is the turn and the thrust, or x
/// and y.
using GameRule = std::function<void(ShipMotion& ship, Vec2 stick, double time, double dt)>;

/// How a game was played and recorded.
struct Playing {
    double seconds = 30;
    double tickRate = 60;
    std::uint64_t seed = 1;
    bool namesTheTurn = true;
    bool isYDown = false;
    bool isInRadians = false;
    double nose = 0;       ///< degrees at a rotation of 0
    int delay = 0;         ///< ticks
    double noise = 0;      ///< u to either side, and a third of that in degrees
    double unevenness = 0; ///< share by which a frame may be longer or shorter
    double wrap = 0;       ///< u across
};

inline GameRule ruleOf(const ShipParameters& ship)
{
    return [ship](ShipMotion& motion, Vec2 stick, double /*time*/, double dt) {
        const Input byNose{.thrust = {0, stick.y}, .turn = {.axis = stick.x}};
        steerShip(motion, ship.steering == Steering::Nose ? byNose : Input{.thrust = stick}, ship, dt);
    };
}

/// A player holds each key for a random while, and thrusts forward more than back.
inline Trace traceOf(const GameRule& rule, const Playing& playing)
{
    Random keys(playing.seed, Random::Stream::Spawn);
    Random errors(playing.seed + 1000, Random::Stream::Spawn);
    const auto jitter = [&errors](double most) { return errors.uniform(-1, 1) * most; };
    Trace trace{.namesTheTurn = playing.namesTheTurn};
    ShipMotion ship;
    Vec2 stick{0.0};
    Vec2 heldUntil{0.0};
    for (double time = 0; time < playing.seconds;) {
        if (time >= heldUntil.x) {
            stick.x = std::round(keys.uniform(-1, 1));
            heldUntil.x = time + keys.uniform(0.2, 1.2);
        }
        if (time >= heldUntil.y) {
            stick.y = stick.y == 1 ? std::round(keys.uniform(-0.9, 0)) : 1 - std::round(keys.uniform(0, 0.6));
            heldUntil.y = time + keys.uniform(0.5, stick.y == 1 ? 3.5 : 1.5);
        }
        trace.rows.push_back({.stick = stick});
        const double dt = (1 + jitter(playing.unevenness)) / playing.tickRate;
        rule(ship, trace.rows[std::max<std::ptrdiff_t>(std::ssize(trace.rows) - 1 - playing.delay, 0)].stick,
             time, dt);
        ship.position += ship.velocity * dt;
        if (playing.wrap > 0)
            ship.position -= playing.wrap * glm::floor(ship.position / playing.wrap);

        const double mirror = playing.isYDown ? -1 : 1;
        const double degrees =
            wrapDegrees(mirror * (ship.heading - playing.nose) + jitter(playing.noise / 3));
        TraceRow& row = trace.rows.back();
        row.time = time += dt;
        row.position = Vec2(ship.position.x, mirror * ship.position.y) +
                       Vec2{jitter(playing.noise), jitter(playing.noise)};
        row.rotation = playing.isInRadians ? degrees * radiansPerDegree : degrees;
    }
    return trace;
}

/// As a game would write it.
inline std::string csvOf(const Trace& trace)
{
    std::string text =
        trace.namesTheTurn ? "t,x,y,rotation,turn,thrust\n" : "t,x,y,rotation,thrust_x,thrust_y\n";
    for (const TraceRow& row : trace.rows)
        for (int column = 0; const double number : {row.time, row.position.x, row.position.y, row.rotation,
                                                    row.stick.x, row.stick.y})
            text += std::to_string(number) + (++column < 6 ? ',' : '\n');
    return text;
}

} // namespace driftlab::testing

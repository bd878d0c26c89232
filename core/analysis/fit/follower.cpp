#include "analysis/fit/follower.h"

#include "math/angles.h"

#include <algorithm>

namespace driftlab::fitting {
namespace {

Input inputAt(std::span<const TraceRow> rows, std::size_t row, const Candidate& candidate)
{
    const auto earlier = [&](int delay) -> const TraceRow& {
        return rows[std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(row) - delay, 0,
                                               std::ssize(rows) - 1)];
    };
    const Conventions& conventions = candidate.conventions;
    const TraceRow& thrusting = earlier(conventions.thrustDelay);
    if (candidate.ship.steering == Steering::Direct)
        return {.thrust = thrusting.stick * conventions.stickSigns};
    return {
        .thrust = {thrusting.strafe * conventions.strafeSign, thrusting.stick.y * conventions.stickSigns.y},
        .turn = {.axis = earlier(conventions.turnDelay).stick.x * conventions.stickSigns.x}};
}

} // namespace

double headingAt(const TraceRow& row, const Conventions& conventions)
{
    return wrapDegrees(row.rotation * conventions.degreesPerUnit + conventions.nose);
}

void flyStep(ShipMotion& motion, const Recording& recording, std::size_t row, const Candidate& candidate)
{
    const Step& step = recording.steps[row];
    const Input input = inputAt(recording.rows, row, candidate);
    for (int tick = 0; tick < step.ticks && step.dt > 0; ++tick) {
        steerShip(motion, input, candidate.ship, step.dt);
        motion.position += motion.velocity * step.dt;
    }
}

Follower::Follower(const Recording& recording, const Candidate& candidate, Memory memory)
    : m_recording(&recording), m_candidate(&candidate), m_memory(memory)
{
}

/// Those of a least-squares line through all the rows so far, until there are `memory` of them.
Follower::Gains Follower::gainsAfter(int rows, int memory)
{
    const double count = std::min(rows, memory);
    const double pairs = count * (count + 1);
    const double value = 2 * (2 * count - 1) / pairs;
    return {.value = value,
            .rate = count > 1 ? 6 / pairs : 0,
            .trust = rows > 2 && memory <= 2 ? 1 : std::sqrt(1 - value)};
}

Follower::Miss Follower::follow(std::size_t row)
{
    const Step& step = m_recording->steps[row];
    const TraceRow& real = m_recording->rows[row];
    flyStep(m_motion, *m_recording, row, *m_candidate);
    const Vec2 offset = real.position - m_motion.position;
    const double angle = wrapDegrees(headingAt(real, m_candidate->conventions) - m_motion.heading);

    m_rowsSeen = step.isSkipped ? 1 : m_rowsSeen + 1;
    if (m_rowsSeen <= std::max({m_memory.position, m_memory.heading, 3})) {
        m_positionGains = gainsAfter(m_rowsSeen, m_memory.position);
        m_headingGains = gainsAfter(m_rowsSeen, m_memory.heading);
    }
    const double perSecond = step.isSkipped ? 0 : 1 / step.seconds();
    m_motion.position += offset * m_positionGains.value;
    m_motion.velocity += offset * (m_positionGains.rate * perSecond);
    m_motion.heading = wrapDegrees(m_motion.heading + angle * m_headingGains.value);
    m_motion.turning += angle * m_headingGains.rate * perSecond;
    return {offset * m_positionGains.trust, angle * m_headingGains.trust};
}

} // namespace driftlab::fitting

#pragma once

#include <algorithm>
#include <cstdint>

namespace driftlab {

/// Seconds within which two times are the same, so that ten ticks of 0.01 s make 0.1 s.
inline constexpr double timeTolerance = 1e-9;

constexpr bool atOrBefore(double time, double limit)
{
    return time <= limit + timeTolerance;
}

/// Simulated time. It is counted in ticks, never summed, so it does not drift.
class Clock {
public:
    explicit Clock(double rate = 100, std::int64_t tick = 0)
        : m_rate(rate), m_tick(tick), m_dt(1 / rate), m_now(timeOf(tick)), m_tickEnd(timeOf(tick + 1))
    {
    }

    /// Hz
    double rate() const { return m_rate; }
    std::int64_t tick() const { return m_tick; }
    double dt() const { return m_dt; }
    double now() const { return m_now; }
    double tickEnd() const { return m_tickEnd; }
    bool hasReached(double time) const { return atOrBefore(time, m_now); }

    void advance()
    {
        m_now = m_tickEnd;
        m_tickEnd = timeOf(++m_tick + 1);
    }

private:
    double timeOf(std::int64_t tick) const { return static_cast<double>(tick) / m_rate; }

    double m_rate;
    std::int64_t m_tick;
    // A tick asks for these dozens of times, and each would be a division.
    double m_dt;
    double m_now;
    double m_tickEnd;
};

} // namespace driftlab

#pragma once

#include "sim/clock.h"

#include <deque>

namespace driftlab {

/// A value over time, stored only where it changes. Times are in seconds, so that any tick rate can play it.
template <typename Value>
class Track {
public:
    /// From `time` on, which is later than any before.
    void append(double time, const Value& value)
    {
        if (m_keys.empty() || m_keys.back().value != value)
            m_keys.push_back({time, value});
    }

    Value at(double time) const
    {
        const auto next = firstAfter(time + timeTolerance);
        return next == m_keys.begin() ? Value{} : std::prev(next)->value;
    }

    void eraseFrom(double time)
    {
        m_keys.erase(std::ranges::lower_bound(m_keys, time - timeTolerance, {}, &Key::time), m_keys.end());
    }

    /// From `time` on, becomes the same as `other`.
    void copyFrom(double time, const Track& other)
    {
        eraseFrom(time);
        append(time, other.at(time));
        for (const Key& key : other.m_keys)
            if (!atOrBefore(key.time, time))
                append(key.time, key.value);
    }

    std::size_t bytes() const { return m_keys.size() * sizeof(Key); }

private:
    struct Key {
        double time;
        Value value;
    };

    /// A stick or a mouse gives a key in every tick, and then the place follows from the time with no search.
    std::deque<Key>::const_iterator firstAfter(double time) const
    {
        if (m_keys.empty() || time >= m_keys.back().time)
            return m_keys.end();
        if (time < m_keys.front().time)
            return m_keys.begin();
        const double share = (time - m_keys.front().time) / (m_keys.back().time - m_keys.front().time);
        const auto guess =
            m_keys.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(m_keys.size() - 1));
        if (guess->time <= time && time < guess[1].time)
            return guess + 1;
        return std::ranges::upper_bound(m_keys, time, {}, &Key::time);
    }

    std::deque<Key> m_keys;
};

} // namespace driftlab

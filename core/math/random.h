#pragma once

#include "math/elementary.h"

#include <cmath>
#include <cstdint>

namespace driftlab {

/// SplitMix64's finaliser: every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// Seeded random numbers. The standard library's distributions differ between vendors; these do not.
class Random {
public:
    /// Each use draws from a stream of its own, so that changing the gun cannot move a target.
    /// The numbers are part of what a stored seed means: never change one.
    enum class Stream : std::uint8_t {
        Spread = 1,
        Spawn = 2,
        Jink = 3,
        Barrage = 4,
        ShipSpawn = 5,
        AimError = 6,
        Dodge = 7,
        Duel = 8,
        Search = 9,
        Split = 10,
        Arrival = 11,
        Wave = 12,
        Practice = 13,
        Mood = 14,
    };

    Random() = default;
    Random(std::uint64_t seed, Stream stream) : m_state(seed) { mix(static_cast<std::uint64_t>(stream)); }

    /// An independent stream for one member, life or period. It does not advance this one.
    Random branch(std::uint64_t key) const
    {
        Random child = *this;
        child.mix(key);
        return child;
    }

    /// The stream as it is after that many draws.
    Random after(std::uint64_t draws) const
    {
        Random later = *this;
        later.m_state += draws * increment;
        return later;
    }

    double uniform(double low, double high)
    {
        m_state += increment;
        return low + (high - low) * (static_cast<double>(scramble(m_state) >> 11U) * 0x1p-53);
    }

    /// Evenly spread inside the unit circle, and never zero.
    Vec2 inDisc()
    {
        for (;;) {
            const Vec2 point{uniform(-1, 1), uniform(-1, 1)};
            if (const double squared = lengthSquared(point); squared < 1 && squared > 0)
                return point;
        }
    }

    Vec2 direction() { return unitOrZero(inDisc()); }

    /// Two independent standard normal numbers, by the polar method.
    Vec2 gaussian()
    {
        const Vec2 point = inDisc();
        const double squared = lengthSquared(point);
        return point * std::sqrt(-2 * logarithm(squared) / squared);
    }

    std::uint64_t state() const { return m_state; }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15U;

    void mix(std::uint64_t key) { m_state = scramble(scramble(m_state + increment) ^ key); }

    std::uint64_t m_state = 0;
};

/// A flight's only way to its seed. A flight that never asks for a stream is the same with any seed.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : m_seed(seed) {}

    Random stream(Random::Stream stream)
    {
        m_wasUsed = true;
        return {m_seed, stream};
    }

    void reseed(std::uint64_t seed) { m_seed = seed; }

    bool wasUsed() const { return m_wasUsed; }

private:
    std::uint64_t m_seed;
    bool m_wasUsed = false;
};

} // namespace driftlab

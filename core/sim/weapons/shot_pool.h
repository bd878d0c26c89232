#pragma once

#include "math/vec.h"
#include "sim/arena.h"
#include "sim/neighbours/tile_sort.h"
#include "sim/polling/prefetch.h"
#include "sim/weapons/source.h"

#include <cstdint>
#include <span>
#include <vector>

namespace driftlab {

/// The live shots, as one dense array for each field. Their order means nothing; serials give their age.
class ShotPool {
public:
    static constexpr std::size_t bytesPerShot =
        5 * sizeof(double) + sizeof(std::uint64_t) + sizeof(std::uint32_t);

    std::size_t size() const { return m_x.size(); }
    std::size_t capacity() const { return m_x.capacity(); }
    bool empty() const { return m_x.empty(); }
    std::size_t countFrom(std::uint32_t source) const
    {
        return source < m_counts.size() ? m_counts[source] : 0;
    }

    /// u/s. No shot has been faster since there were last none.
    double speedBound() const { return std::sqrt(m_speedBoundSquared); }

    std::span<const std::uint64_t> serials() const { return m_serial; }

    Vec2 position(std::size_t shot) const { return {m_x[shot], m_y[shot]}; }
    Vec2 velocity(std::size_t shot) const { return {m_vx[shot], m_vy[shot]}; }
    double firedAt(std::size_t shot) const { return m_firedAt[shot]; }
    std::uint32_t source(std::size_t shot) const { return m_source[shot]; }

    void prefetchMotion(std::size_t shot) const
    {
        for (const std::vector<double>* field : {&m_x, &m_y, &m_vx, &m_vy})
            prefetch(&(*field)[shot]);
    }

    void prefetchTraits(std::size_t shot) const
    {
        prefetch(&m_firedAt[shot]);
        prefetch(&m_source[shot]);
    }

    void reserve(std::size_t shots);

    /// False, and nothing is added, if limits::shots are alive already.
    bool add(Vec2 position, Vec2 velocity, double firedAt, std::uint32_t source = 0);

    /// Marks a shot for the next removeSpent(). Indices hold until then.
    void spend(std::size_t shot) { m_firedAt[shot] = -infinity; }
    bool isSpent(std::size_t shot) const { return m_firedAt[shot] == -infinity; }

    /// Removes the spent shots, and those whose life is over by `time`.
    void removeSpent(std::span<const Source> sources, double time);

    /// Fewer shots fit in the cache in any order.
    static constexpr std::size_t leastToGather = 65'536;
    static constexpr int ticksBetweenGatherings = 32;

    struct Scratch {
        TileSort tiles;
        std::vector<std::uint64_t> field; ///< wide enough for any
    };

    /// Puts shots that are near each other on the plane near each other in memory. Indices change.
    void gather(Scratch& scratch);

    /// Moves the shots in [first, last). Separate stretches may move on separate threads.
    void move(double dt, std::size_t first, std::size_t last);
    void wrap(const Arena& arena, std::size_t first, std::size_t last);

private:
    void remove(std::size_t shot);
    template <typename Function>
    void forEachField(Function function);

    std::vector<double> m_x, m_y, m_vx, m_vy;
    std::vector<double> m_firedAt; ///< s
    std::vector<std::uint64_t> m_serial;
    std::vector<std::uint32_t> m_source;
    std::vector<std::size_t> m_counts; ///< by source
    std::uint64_t m_nextSerial = 0;
    double m_speedBoundSquared = 0;
};

} // namespace driftlab

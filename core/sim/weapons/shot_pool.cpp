#include "sim/weapons/shot_pool.h"

#include "model/limits.h"
#include "sim/clock.h"
#include "sim/polling/avx2.h"

#include <bit>
#include <cstring>

namespace driftlab {
namespace {

/// A bit for each of up to 64 shots. A branch for each would often be mispredicted.
std::uint64_t firedNoLaterThan(double time, std::span<const double> firedAt)
{
    std::uint64_t bits = 0;
    withAvx2([time, firedAt, &bits] {
        std::uint64_t found = 0;
        for (std::size_t shot = 0; shot < firedAt.size(); ++shot)
            found |= static_cast<std::uint64_t>(firedAt[shot] <= time) << shot;
        bits = found;
    });
    return bits;
}

} // namespace

template <typename Function>
void ShotPool::forEachField(Function function)
{
    function(m_x);
    function(m_y);
    function(m_vx);
    function(m_vy);
    function(m_firedAt);
    function(m_serial);
    function(m_source);
}

void ShotPool::reserve(std::size_t shots)
{
    forEachField([room = std::min(shots, limits::shots)](auto& field) { field.reserve(room); });
}

bool ShotPool::add(Vec2 position, Vec2 velocity, double firedAt, std::uint32_t source)
{
    if (size() >= limits::shots)
        return false;
    if (size() == capacity())
        reserve(size() + size() / 4 + 64); // doubling would waste up to 50 bytes a shot
    if (source >= m_counts.size())
        m_counts.resize(source + 1U);

    m_speedBoundSquared = std::max(empty() ? 0 : m_speedBoundSquared, lengthSquared(velocity));
    m_x.push_back(position.x);
    m_y.push_back(position.y);
    m_vx.push_back(velocity.x);
    m_vy.push_back(velocity.y);
    m_firedAt.push_back(firedAt);
    m_serial.push_back(m_nextSerial++);
    m_source.push_back(source);
    ++m_counts[source];
    return true;
}

void ShotPool::removeSpent(std::span<const Source> sources, double time)
{
    if (empty())
        return;
    const auto firedBy = [time](double lifetime) { return time - lifetime + timeTolerance; };
    double shortest = infinity;
    for (std::size_t source = 0; source < m_counts.size(); ++source)
        shortest = m_counts[source] > 0 ? std::min(shortest, sources[source].lifetime) : shortest;
    const double latest = firedBy(shortest); // rules most shots out without a look at their source

    // From the back, so that the shot which fills a gap has been looked at already.
    for (std::size_t last = size(); last > 0;) {
        const std::size_t first = last - std::min<std::size_t>(last, 64);
        for (std::uint64_t old = firedNoLaterThan(latest, std::span(m_firedAt).subspan(first, last - first));
             old != 0;) {
            const auto bit = static_cast<std::size_t>(std::bit_width(old) - 1);
            old ^= std::uint64_t{1} << bit;
            if (const std::size_t shot = first + bit;
                m_firedAt[shot] <= firedBy(sources[m_source[shot]].lifetime))
                remove(shot);
        }
        last = first;
    }
}

void ShotPool::remove(std::size_t shot)
{
    --m_counts[m_source[shot]];
    forEachField([shot](auto& field) {
        field[shot] = field.back();
        field.pop_back();
    });
}

void ShotPool::gather(Scratch& scratch)
{
    constexpr double shotsPerTile = 256;
    scratch.tiles.sort(size(), shotsPerTile, [this](std::size_t shot) { return position(shot); });
    scratch.field.reserve(capacity());
    scratch.field.resize(size());
    forEachField([order = scratch.tiles.order(), sorted = scratch.field.data()](auto& field) {
        for (std::size_t shot = 0; shot < order.size(); ++shot)
            std::memcpy(&sorted[shot], &field[order[shot]], sizeof field[0]);
        for (std::size_t shot = 0; shot < order.size(); ++shot)
            std::memcpy(&field[shot], &sorted[shot], sizeof field[0]);
    });
}

void ShotPool::move(double dt, std::size_t first, std::size_t last)
{
    withAvx2([this, dt, first, last] {
        for (std::size_t shot = first; shot < last; ++shot) {
            m_x[shot] += m_vx[shot] * dt;
            m_y[shot] += m_vy[shot] * dt;
        }
    });
}

void ShotPool::wrap(const Arena& arena, std::size_t first, std::size_t last)
{
    for (std::size_t shot = first; shot < last && arena.wraps(); ++shot) {
        const Vec2 inside = arena.wrapped(position(shot));
        m_x[shot] = inside.x;
        m_y[shot] = inside.y;
    }
}

} // namespace driftlab

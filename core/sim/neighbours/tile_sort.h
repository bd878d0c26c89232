#pragma once

#include "math/sampled_quantile.h"
#include "math/vec.h"

#include <cstdint>
#include <vector>

namespace driftlab {

/// Sorts points into the square tiles of a grid that fits most of them. The outer tiles take in the rest, so
/// that a few far points cannot squeeze the others into one tile. It keeps its memory for the next sort.
class TileSort {
public:
    using Tile = glm::ivec2;
    /// Where some points start and end in order().
    using Run = std::pair<std::uint32_t, std::uint32_t>;

    /// `pointAt(index)` gives each point. A tile gets about `perTile` of them, if they lie evenly.
    template <typename PointAt>
    void sort(std::size_t count, double perTile, PointAt pointAt)
    {
        const auto quantile = [&](double share) {
            return Vec2(sampledQuantile(count, share, [&](std::size_t at) { return pointAt(at).x; }),
                        sampledQuantile(count, share, [&](std::size_t at) { return pointAt(at).y; }));
        };
        layOut(quantile(0.05), quantile(0.95), count, perTile);
        for (std::size_t index = 0; index < count; ++index)
            m_tileOfPoint[index] = static_cast<std::uint32_t>(numberOf(tileAt(pointAt(index))));
        sortByTile();
    }

    /// Columns and rows.
    Tile size() const { return m_size; }
    /// u
    double tileSide() const { return 1 / m_tilesPerUnit; }

    /// In tiles from the grid's low corner.
    Vec2 placeOf(Vec2 point) const { return (point - m_corner) * m_tilesPerUnit; }
    Tile tileAt(Vec2 point) const { return glm::min(glm::max(Vec2(0.0), placeOf(point)), Vec2(m_size - 1)); }

    /// The points' indices, row by row, and in rising order within a tile.
    std::span<const std::uint32_t> order() const { return m_order; }

    Run runOf(Tile tile) const { return {m_starts[numberOf(tile)], m_starts[numberOf(tile) + 1]}; }

    /// The number of a point's tile, counted row by row.
    std::uint32_t tileOf(std::uint32_t point) const { return m_tileOfPoint[point]; }

private:
    int numberOf(Tile tile) const { return tile.y * m_size.x + tile.x; }

    void layOut(Vec2 low, Vec2 high, std::size_t count, double perTile);
    void sortByTile();

    Vec2 m_corner{0.0};
    double m_tilesPerUnit = 1;
    Tile m_size{1};
    std::vector<std::uint32_t> m_tileOfPoint;
    std::vector<std::uint32_t> m_starts; ///< in m_order, by tile, and then the end
    std::vector<std::uint32_t> m_order;
};

/// Grows with headroom, so that a size which wobbles from tick to tick allocates once.
template <typename Item>
void resizeWithRoom(std::vector<Item>& items, std::size_t size)
{
    constexpr std::size_t leastRoom = 256; // a small size wobbles by a far larger share
    if (size > items.capacity())
        items.reserve(size + std::max(size / 2, leastRoom));
    items.resize(size);
}

} // namespace driftlab

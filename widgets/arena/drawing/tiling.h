#pragma once

#include "arena/camera.h"
#include "sim/arena.h"

#include <QRectF>
#include <QVarLengthArray>

namespace driftlab {

/// Where the view shows things in an arena that wraps: in one tile of the arena's size, so that what leaves
/// by one side comes in by the other. The tile is the arena itself along an axis on which that fits the view,
/// and otherwise goes with the camera. In other arenas nothing is moved. Places are logical pixels.
class Tiling {
public:
    Tiling() = default;
    Tiling(const Arena& arena, const Camera& camera);

    bool wraps() const { return m_wraps; }
    /// Null unless it wraps.
    QRectF tile() const { return m_tile; }

    /// The image of `place` that is in the tile.
    QPointF wrapped(QPointF place) const { return nearest(m_tile.center(), place); }

    /// The image of `place` that is nearest to `viewer`.
    QPointF nearest(QPointF viewer, QPointF place) const;

    /// The moves that bring some of `box` into the tile. A box of many tiles gets only the nearest few.
    QVarLengthArray<QPointF, 4> shiftsOf(const QRectF& box) const;

private:
    bool m_wraps = false;
    QRectF m_tile;
};

inline QRectF squareAbout(QPointF centre, double half)
{
    return {centre.x() - half, centre.y() - half, 2 * half, 2 * half};
}

} // namespace driftlab

#include "arena/drawing/tiling.h"

namespace driftlab {

namespace {

/// The first and the last whole period by which a span at `offset` from the tile's middle overlaps the tile.
std::pair<int, int> overlappingPeriods(double offset, double span, double period)
{
    constexpr double most = 3;
    const double reach = (span + period) / 2;
    return {static_cast<int>(std::fmax(-most, std::ceil((-reach - offset) / period))),
            static_cast<int>(std::fmin(most, std::floor((reach - offset) / period)))};
}

} // namespace

Tiling::Tiling(const Arena& arena, const Camera& camera) : m_wraps(arena.wraps())
{
    if (!m_wraps)
        return;
    const Vec2 view = camera.visibleArea().size();
    const Vec2 size = arena.size();
    m_tile.setSize(QSizeF(size.x, size.y) * camera.scale());
    m_tile.moveCenter(camera.toScreen(
        {size.x <= view.x ? 0 : camera.centre().x, size.y <= view.y ? 0 : camera.centre().y}));
}

QPointF Tiling::nearest(QPointF viewer, QPointF place) const
{
    if (!m_wraps)
        return place;
    const QPointF away = place - viewer;
    return place - QPointF(std::round(away.x() / m_tile.width()) * m_tile.width(),
                           std::round(away.y() / m_tile.height()) * m_tile.height());
}

QVarLengthArray<QPointF, 4> Tiling::shiftsOf(const QRectF& box) const
{
    if (!m_wraps)
        return {QPointF()};
    const QPointF inside = wrapped(box.center());
    const QPointF offset = inside - m_tile.center();
    const auto [left, right] = overlappingPeriods(offset.x(), std::abs(box.width()), m_tile.width());
    const auto [top, bottom] = overlappingPeriods(offset.y(), std::abs(box.height()), m_tile.height());
    QVarLengthArray<QPointF, 4> shifts;
    for (int row = top; row <= bottom; ++row)
        for (int column = left; column <= right; ++column)
            shifts.append(inside - box.center() + QPointF(column * m_tile.width(), row * m_tile.height()));
    return shifts;
}

} // namespace driftlab

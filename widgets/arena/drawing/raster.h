#pragma once

#include "arena/drawing/tiling.h"
#include "live/frame.h"

#include <QImage>

#include <span>

namespace driftlab {

/// Writes crowds straight into an opaque 32-bit image's pixels, a hundred times faster than QPainter would.
class Raster {
public:
    Raster(QImage& image, const Camera& camera, const Tiling& tiling);

    /// A fading tail behind each shot, which is shorter the more are in view. The first `friends` have one
    /// colour.
    void streaks(std::span<const Vec2> shots, std::span<const ShotHeading> headings, std::size_t friends,
                 const QColor& friendly, const QColor& hostile);

    /// `radius` is in logical pixels. Once discs have covered the image a few times over, the rest are dots.
    void disc(Vec2 centre, double radius, QRgb rim, QRgb inside);

private:
    Vec2 toPixel(Vec2 point) const { return (point - m_centre) * m_scale + m_size / 2.0; }

    QPointF toPlace(Vec2 point) const { return QPointF(toPixel(point).x, toPixel(point).y) / m_pixelRatio; }
    Vec2 toPixel(QPointF place) const { return Vec2(place.x(), place.y()) * m_pixelRatio; }

    Vec2 toTiledPixel(Vec2 point) const
    {
        return m_tiling.wraps() ? toPixel(m_tiling.wrapped(toPlace(point))) : toPixel(point);
    }

    bool holds(Vec2 pixel) const
    {
        return pixel.x >= 0 && pixel.x < m_end.x && pixel.y >= 0 && pixel.y < m_end.y;
    }
    /// One logical pixel, which the image must hold.
    void plot(Vec2 pixel, QRgb colour);
    int tailLengthFor(std::span<const Vec2> shots) const;
    void fillDisc(Vec2 middle, double reach, QRgb rim, QRgb inside);

    QRgb* m_pixels;
    qsizetype m_stride;
    Vec2 m_size;
    double m_pixelRatio;
    int m_side; ///< pixels across a logical one
    Vec2 m_end; ///< beyond which a logical pixel does not fit
    Vec2 m_centre;
    Vec2 m_scale;
    double m_discBudget; ///< pixels
    Tiling m_tiling;
    Area m_clip; ///< the pixels that discs may cover
};

} // namespace driftlab

#pragma once

#include "arena/drawing/canvas.h"

#include <QImage>

#include <optional>

namespace driftlab::testing {

inline Vec2 pixel(QPointF point)
{
    return {point.x(), point.y()};
}

/// Infinitely far off if there is no label.
inline Vec2 anchorOf(const std::optional<Label>& label)
{
    return label ? pixel(label->anchor) : Vec2(infinity);
}

/// `slack` is how far each channel may be off, as it is on a thin line.
inline bool hasColourNear(const QImage& image, QPointF place, const QColor& colour, int radius = 11,
                          int slack = 0)
{
    const auto matches = [&](QRgb found) {
        return std::max({std::abs(qRed(found) - colour.red()), std::abs(qGreen(found) - colour.green()),
                         std::abs(qBlue(found) - colour.blue())}) <= slack;
    };
    const QPoint centre = (place * image.devicePixelRatio()).toPoint();
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            if (image.valid(centre + QPoint(x, y)) && matches(image.pixel(centre + QPoint(x, y))))
                return true;
    return false;
}

} // namespace driftlab::testing

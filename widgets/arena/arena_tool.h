#pragma once

#include "arena/drawing/canvas.h"

namespace driftlab {

/// Takes the left mouse button over from the gun, and draws on top of the view. Places are logical pixels.
class ArenaTool {
public:
    ArenaTool() = default;
    ArenaTool(const ArenaTool&) = delete;
    ArenaTool& operator=(const ArenaTool&) = delete;
    virtual ~ArenaTool() = default;

    virtual void paint(Canvas& canvas) const = 0;
    virtual void press(QPointF place, const Camera& camera) = 0;
    virtual void drag(QPointF place, const Camera& camera) = 0;
    virtual void release() = 0;
    virtual void doubleClick(QPointF place, const Camera& camera) = 0;
};

} // namespace driftlab

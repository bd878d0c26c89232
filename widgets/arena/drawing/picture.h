#pragma once

#include "arena/drawing/canvas.h"
#include "arena/envelope_layer.h"
#include "arena/overlays.h"
#include "live/frame.h"

#include <QImage>

#include <functional>

namespace driftlab {

/// The view's picture of a frame. It needs no widget, so that the benchmark times the very same painting.
class Picture {
public:
    struct Options {
        Overlays overlays = defaultOverlays;
        QString controls;
        QString notice;
        std::optional<ShotOutcome> chosenOutcome;
        std::vector<PlacedEnvelope> envelopes;
        Hulls hulls;
        QFont font;
        double pixelRatio = 1;
        std::function<void(Canvas&)> topLayer;
    };

    void paint(const Frame& frame, const Camera& camera, const Options& options);

    const QImage& image() const { return m_image; }

    /// The text that the last paint() put beside things.
    const std::vector<Label>& labels() const { return m_labels; }

private:
    QImage m_image;
    std::vector<Label> m_labels;
};

} // namespace driftlab

#include "arena/drawing/picture.h"

#include "arena/layers.h"
#include "style/theme.h"

namespace driftlab {

void Picture::paint(const Frame& frame, const Camera& camera, const Options& options)
{
    const QSizeF exact = camera.viewport() * options.pixelRatio;
    if (const QSize size(qCeil(exact.width()), qCeil(exact.height())); m_image.size() != size)
        m_image = QImage(size, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(options.pixelRatio);
    m_image.fill(theme::space);

    const Tiling tiling(frame.arena, camera);
    Raster raster(m_image, camera, tiling);
    QPainter painter(&m_image);
    painter.setFont(options.font);
    Canvas canvas(painter, camera, frame.perspective(), options.hulls);
    const Overlays overlays = options.overlays;

    layers::paintGrid(canvas);
    layers::paintStars(canvas, frame);
    layers::paintArena(canvas, frame.arena, tiling);
    layers::paintObstacles(canvas, raster, frame);
    if (overlays.testFlag(Overlay::GridCells))
        layers::paintCells(canvas, frame);
    for (const PlacedEnvelope& envelope : options.envelopes)
        paintEnvelope(canvas, frame.ship.position, envelope);
    layers::paintPaths(canvas, *frame.review, overlays);
    layers::paintShots(canvas, raster, frame);
    layers::paintTargets(canvas, raster, frame, overlays);
    if (overlays.testFlag(Overlay::ShotOutcomes)) // under the ships, which many marks would hide
        layers::paintShotOutcomes(canvas, *frame.review);
    layers::paintOtherShips(canvas, raster, frame, overlays, !options.topLayer); // a tool has its own labels
    layers::paintBeams(canvas, frame);
    layers::paintMissiles(canvas, raster, frame, overlays);
    layers::paintFlashes(canvas, frame);

    if (options.chosenOutcome)
        layers::paintChosenOutcome(canvas, *options.chosenOutcome);
    if (overlays.testFlag(Overlay::Ghost))
        layers::paintGhost(canvas, frame);
    layers::paintIntercepts(canvas, frame, overlays);
    layers::paintLockOn(canvas, frame, overlays);
    layers::paintWeaponForecasts(canvas, frame, overlays);
    layers::paintFlownShip(canvas, frame, overlays);

    canvas.setTiling({}); // the rest belongs to the view, and not to the arena
    layers::paintCaptions(canvas, overlays.testFlag(Overlay::Controls) ? options.controls : QString(),
                          options.notice);
    layers::paintGauges(canvas, frame);
    paintEnvelopeLegend(canvas, options.envelopes);
    layers::paintDefeat(canvas, frame);
    if (options.topLayer)
        options.topLayer(canvas);
    layers::paintScaleBar(canvas);

    m_labels = canvas.finish();
}

} // namespace driftlab

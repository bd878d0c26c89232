#pragma once

#include "arena/drawing/canvas.h"
#include "arena/drawing/raster.h"
#include "arena/overlays.h"
#include "live/frame.h"

// The layers of the picture, from the bottom up. Each draws one side of a frame.
namespace driftlab::layers {

void paintGrid(Canvas& canvas);
void paintStars(Canvas& canvas, const Frame& frame);
/// The walls or the seam of a closed arena, and the shade beyond them. It sets the canvas's tiling.
void paintArena(Canvas& canvas, const Arena& arena, const Tiling& tiling);
/// One that pulls is a planet, and any other a rock.
void paintObstacles(Canvas& canvas, Raster& raster, const Frame& frame);
void paintCells(Canvas& canvas, const Frame& frame);
void paintPaths(Canvas& canvas, const Review& review, Overlays overlays);
void paintShotOutcomes(Canvas& canvas, const Review& review);
void paintShots(Canvas& canvas, Raster& raster, const Frame& frame);
void paintTargets(Canvas& canvas, Raster& raster, const Frame& frame, Overlays overlays);

void paintOtherShips(Canvas& canvas, Raster& raster, const Frame& frame, Overlays overlays, bool named);
void paintBeams(const Canvas& canvas, const Frame& frame);
void paintMissiles(Canvas& canvas, Raster& raster, const Frame& frame, Overlays overlays);
void paintFlashes(Canvas& canvas, const Frame& frame);
void paintIntercepts(Canvas& canvas, const Frame& frame, Overlays overlays);
void paintWeaponForecasts(Canvas& canvas, const Frame& frame, Overlays overlays);
void paintLockOn(Canvas& canvas, const Frame& frame, Overlays overlays);
void paintGhost(Canvas& canvas, const Frame& frame);
void paintFlownShip(Canvas& canvas, const Frame& frame, Overlays overlays);
/// The flown ship's shield, hull, energy, abilities and ammunition, as far as they can run out.
void paintGauges(Canvas& canvas, const Frame& frame);
/// Says so if the flown ship is dead.
void paintDefeat(Canvas& canvas, const Frame& frame);
void paintScaleBar(Canvas& canvas);
void paintChosenOutcome(Canvas& canvas, const ShotOutcome& outcome);

/// The flown ship's radius in pixels, which never gets too small to see.
double flownRadius(const Canvas& canvas, const ShipDefinition& ship);

/// Around a ship whose hull is drawn with that radius in pixels: its running abilities, its statuses and its
/// overheating. If it is `named`, a label lists them.
void paintConditions(Canvas& canvas, const Frame& frame, const ShipSprite& ship, double radius, bool named);

/// From 0 to 1: how solid a ship looks. One that is cloaked is faint, and fainter still while the flown ship
/// cannot see it.
double opacityOf(const Frame& frame, const ShipSprite& ship);

/// From 0 to 1. None unless that mount is being charged.
std::optional<double> chargeOf(const Frame& frame, const ShipSprite& ship, std::size_t mount);

/// Help in the top left corner, and below it a notice of what state the flight is in.
void paintCaptions(Canvas& canvas, const QString& controls, const QString& notice);

/// A line that fades out as its points reach an age of `seconds`.
void paintTrail(const Canvas& canvas, const Trail& trail, double now, double seconds, const QColor& colour);

/// A target's radius in pixels, which never gets too small to see.
double drawnRadius(const Canvas& canvas, const Body& body);

/// Likewise for any of the frame's bodies.
double drawnRadius(const Canvas& canvas, const Frame& frame, std::uint32_t body);

} // namespace driftlab::layers

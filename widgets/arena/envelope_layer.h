#pragma once

#include "analysis/envelopes/envelope.h"
#include "arena/drawing/canvas.h"

namespace driftlab {

/// An envelope that was traced about +x, and how far it is turned to lie about the ship.
struct PlacedEnvelope {
    Envelope envelope;
    double turn = 0; ///< degrees

    bool operator==(const PlacedEnvelope&) const = default;
};

/// What the zone of a kind of probe is called.
QString zoneName(ShotProbe::Kind kind);

void paintEnvelope(Canvas& canvas, Vec2 ship, const PlacedEnvelope& placed);
void paintEnvelopeLegend(Canvas& canvas, std::span<const PlacedEnvelope> envelopes);

} // namespace driftlab

#pragma once

#include "analysis/envelopes/shot_probe.h"

namespace driftlab {

/// The places about a ship that are in the zone of one kind of probe.
struct Envelope {
    static constexpr int bearings = 72;

    static double bearingOf(std::size_t ray) { return 360.0 * static_cast<double>(ray) / bearings; }

    /// Between those of the two nearest rays.
    Range rangesAt(double bearing) const;

    ShotProbe::Kind kind = ShotProbe::Kind::Reach;
    std::vector<Range> rays; ///< u; the outermost stretch of each bearing that is in the zone, or {0, 0}

    bool operator==(const Envelope&) const = default;
};

/// By flying probes along each bearing, which is measured from the world's +x.
/// It has no rays if that takes too many ticks. Throws TickCancelled.
Envelope traceEnvelope(const Solo& solo, ShotProbe::Kind kind, const ShipStart& ship, const JobContext& job);

} // namespace driftlab

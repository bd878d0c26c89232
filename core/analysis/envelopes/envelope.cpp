#include "analysis/envelopes/envelope.h"

#include "analysis/search/crossing.h"
#include "math/angles.h"

namespace driftlab {
namespace {

constexpr int probes = 14;
constexpr int probesForHoles = 48;  ///< where a missile overshoots a fleeing opponent can be a thin sliver
constexpr double precision = 0.004; ///< a pixel or two

Range traceRay(const Solo& solo, ShotProbe probe, double bearing, TickRunner& runner)
{
    const auto isInZone = [&](double range) {
        probe.offset = directionOf(bearing) * range;
        return probe.isInZone(solo, runner);
    };
    const auto far = farEdge(probe.outerBound(solo), probes, precision, isInZone);
    if (!far)
        return {};
    // Inward from there, the first place that is not in it.
    const auto hole = farEdge(*far, probe.kind == ShotProbe::Kind::Escape ? probesForHoles : probes,
                              precision, [&](double range) { return !isInZone(range); });
    return {hole.value_or(0), *far};
}

} // namespace

Range Envelope::rangesAt(double bearing) const
{
    if (rays.empty())
        return {};
    const double place = (wrapDegrees(bearing) + 360) / 360 * bearings;
    const auto ray = static_cast<std::size_t>(place);
    const Range before = rays[ray % bearings];
    const Range after = rays[(ray + 1) % bearings];
    const double share = place - std::floor(place);
    return {std::lerp(before.low, after.low, share), std::lerp(before.high, after.high, share)};
}

Envelope traceEnvelope(const Solo& solo, ShotProbe::Kind kind, const ShipStart& ship, const JobContext& job)
{
    Envelope envelope{kind, std::vector<Range>(Envelope::bearings)};
    try {
        job.forEachIndex(Envelope::bearings, [&](std::size_t ray) {
            TickRunner runner(job);
            envelope.rays[ray] = traceRay(solo, {kind, ship}, Envelope::bearingOf(ray), runner);
        });
    } catch (const NoValue&) {
        envelope.rays.clear();
    }
    return envelope;
}

} // namespace driftlab

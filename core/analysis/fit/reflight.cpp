#include "analysis/fit/reflight.h"

#include "analysis/fit/interruptions.h"

namespace driftlab::fitting {
namespace {

constexpr double legSeconds = 2;
constexpr double shortestLeg = 1; ///< s, where the ship is interrupted sooner
constexpr double secondsBetweenLegs = 0.25;

/// The candidate's flight by itself over some rows.
struct Leg {
    Range times;
    std::vector<Vec2> path;
    double gap = 0;      ///< u from the real ship at the end
    double distance = 0; ///< u that the real ship flew
};

/// `motion` is the state at the row before the first. Distance is measured every `stride` rows, so that noise
/// does not add to it.
Leg flyLeg(ShipMotion motion, Stretch rows, std::size_t stride, const Recording& recording,
           const Candidate& candidate)
{
    const TraceRow& last = recording.rows[rows.end - 1];
    Leg leg{.times = {recording.rows[rows.first - 1].time, last.time}, .path = {motion.position}};
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        flyStep(motion, recording, row, candidate);
        leg.path.push_back(motion.position);
    }
    leg.gap = glm::distance(motion.position, last.position);
    for (std::size_t row = rows.first - 1; row + 1 < rows.end; row += stride)
        leg.distance += glm::distance(recording.rows[row].position,
                                      recording.rows[std::min(row + stride, rows.end - 1)].position);
    return leg;
}

std::vector<Leg> legsOver(std::span<const Stretch> flights, const Recording& recording,
                          const Candidate& candidate)
{
    const int memory = recording.rowsToTellVelocity(0.003);
    const std::size_t length = recording.stepsIn(legSeconds);
    Follower follower(recording, candidate, {memory, memory});
    std::vector<Leg> legs;
    std::size_t row = 0;
    for (const Stretch& flight : flights) {
        std::size_t due = flight.first + 1; // by then the nose of the last two ticks is known
        for (bool isFirst = true; row < flight.end; ++row) {
            follower.follow(row);
            const std::size_t left = flight.end - row - 1;
            if (row < due || !follower.isSettled() ||
                left < (isFirst ? recording.stepsIn(shortestLeg) : length))
                continue;
            legs.push_back(flyLeg(follower.motion(), {row + 1, row + 1 + std::min(left, length)},
                                  static_cast<std::size_t>(memory / 2), recording, candidate));
            due = row + recording.stepsIn(secondsBetweenLegs);
            isFirst = false;
        }
    }
    return legs;
}

} // namespace

std::optional<Reflight> reflown(const Recording& recording, const Candidate& candidate)
{
    const std::span<const TraceRow> rows = recording.rows;
    const auto isSkipped = [&recording](std::size_t row) {
        return row > 0 && recording.steps[row].isSkipped;
    };
    const std::vector<Stretch> flights =
        stretchesWhere(rows.size(), 0, [&](std::size_t row) { return row > 0 && !isSkipped(row); });
    const std::vector<Leg> legs = legsOver(flights, recording, candidate);

    Reflight reflight;
    double squares = 0;
    double distance = 0;
    double drawnUntil = -infinity;
    for (const Leg& leg : legs) {
        squares += leg.gap * leg.gap;
        distance += leg.distance;
        const bool endsAFlight = &leg == &legs.back() || (&leg + 1)->times.low >= leg.times.high;
        if (leg.times.low >= drawnUntil || endsAFlight) {
            reflight.modelPaths.push_back(leg.path);
            drawnUntil = leg.times.high;
        }
    }
    if (distance == 0)
        return std::nullopt;
    reflight.error = std::sqrt(squares * static_cast<double>(legs.size())) / distance;

    const Leg& worst = *std::ranges::max_element(legs, {}, &Leg::gap);
    reflight.worst = worst.times;
    reflight.worstPath = worst.path;
    for (const Stretch& flight : flights)
        std::ranges::transform(rows.subspan(flight.first - 1, flight.size() + 1),
                               std::back_inserter(reflight.realPaths.emplace_back()), &TraceRow::position);
    for (const Stretch& skipped : stretchesWhere(rows.size(), 2, isSkipped))
        reflight.skipped.push_back({rows[skipped.first - 1].time, rows[skipped.end - 1].time});
    return reflight;
}

} // namespace driftlab::fitting

#include "analysis/fit/handling_search.h"

#include "math/angles.h"

#include <algorithm>

namespace driftlab::fitting {
namespace {

using Aspect = Objective::Aspect;

/// A trace may also give an input a row after it has acted.
constexpr std::array inputDelays{0, 1, 2, -1};
constexpr std::array thrustLags{0, 1, 2};

struct Judged {
    Candidate candidate;
    Objective::Cost cost;
};

std::vector<Judged> refineAll(std::span<const Candidate> candidates, const Objective& objective,
                              const JobContext& job)
{
    std::vector<Judged> judged(candidates.size());
    job.forEachIndex(candidates.size(), [&](std::size_t index) {
        job.throwIfCancelled();
        const Candidate refined = objective.refined(candidates[index]);
        judged[index] = {refined, objective.costOf(refined)};
    });
    return judged;
}

Candidate bestOf(std::span<const Candidate> candidates, const Objective& objective, const JobContext& job)
{
    return std::ranges::min(refineAll(candidates, objective, job), {},
                            [](const Judged& each) { return each.cost.value; })
        .candidate;
}

void switchOn(std::initializer_list<double ShipParameters::*> fields, const Objective& objective,
              ShipParameters& ship)
{
    for (const Term& term : objective.terms())
        if (std::ranges::count(fields, term.field) > 0)
            term.switchTo(true, ship);
}

/// The sign with which the stick turns the nose counter-clockwise.
double turnSignOf(const Recording& recording, const Conventions& conventions)
{
    double agreement = 0;
    for (std::size_t row = 1; row < recording.rows.size(); ++row)
        if (!recording.steps[row].isSkipped)
            agreement +=
                recording.rows[row].stick.x * wrapDegrees(headingAt(recording.rows[row], conventions) -
                                                          headingAt(recording.rows[row - 1], conventions));
    return agreement < 0 ? -1 : 1;
}

/// Every way in which a game may steer, and count its axes and angles.
std::vector<Candidate> readingsOf(const Recording& recording, bool namesTheTurn, Candidate plain)
{
    std::vector<Candidate> readings;
    if (!namesTheTurn)
        for (const Vec2 signs : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)})
            readings.push_back({plain.ship, {.stickSigns = signs}});

    double held = 0; // where nothing says which way is forward, it is the way that is held for longer
    for (const TraceRow& row : recording.rows)
        held += row.stick.y;
    plain.ship.steering = Steering::Nose;
    for (const double unit : {1.0, -1.0, 1 / radiansPerDegree, -1 / radiansPerDegree}) {
        const Vec2 signs{turnSignOf(recording, {.degreesPerUnit = unit}), namesTheTurn || held >= 0 ? 1 : -1};
        for (const double nose : {0.0, 90.0, 180.0, -90.0})
            readings.push_back({plain.ship, {.degreesPerUnit = unit, .nose = nose, .stickSigns = signs}});
    }
    return readings;
}

/// How much there is to explain about it. A delay costs less than a mechanic, since most games have one.
double complexityOf(const Candidate& candidate, const Objective& objective)
{
    const auto& [ship, conventions] = candidate;
    const auto mechanics =
        std::ranges::count_if(objective.terms(), [&](const Term& term) { return term.isOn(candidate.ship); });
    const std::array quirks{conventions.thrustDelay != 0, conventions.turnDelay != 0,
                            ship.thrustLag != 0,          ship.dragWhen != DragWhen::Always,
                            ship.limitDiagonal,           ship.seekVelocity};
    return static_cast<double>(mechanics) + 0.3 * static_cast<double>(std::ranges::count(quirks, true));
}

/// Those that differ from it in one mechanic or one choice.
std::vector<Candidate> neighboursOf(const Candidate& candidate, const Objective& objective)
{
    std::vector<Candidate> neighbours;
    const auto another = [&]() -> Candidate& { return neighbours.emplace_back(candidate); };
    for (const Term& term : objective.terms())
        if (term.isOptional)
            term.switchTo(!term.isOn(candidate.ship), another().ship);
    const auto delay =
        objective.aspect() == Aspect::Turning ? &Conventions::turnDelay : &Conventions::thrustDelay;
    for (const int rows : inputDelays)
        if (rows != candidate.conventions.*delay)
            another().conventions.*delay = rows;
    if (objective.aspect() == Aspect::Turning)
        return neighbours;

    another().ship.limitDiagonal = !candidate.ship.limitDiagonal;
    Candidate& otherDrag = another();
    otherDrag.ship.dragWhen =
        candidate.ship.dragWhen == DragWhen::Always ? DragWhen::Thrusting : DragWhen::Always;
    if (candidate.ship.drag == 0)
        switchOn({&ShipParameters::drag}, objective, otherDrag.ship);
    if (candidate.ship.steering == Steering::Direct) {
        another().ship.seekVelocity = !candidate.ship.seekVelocity;
        return neighbours;
    }

    another().conventions.strafeSign *= -1;
    for (const int ticks : thrustLags)
        if (ticks != candidate.ship.thrustLag)
            another().ship.thrustLag = ticks;
    return neighbours;
}

/// Moves to the best neighbour until none is better. One that is more complex must repay that.
Candidate simplestFrom(const Candidate& start, const Objective& objective, const JobContext& job)
{
    constexpr int mostMoves = 12;
    Judged best = refineAll({&start, 1}, objective, job).front();
    for (int move = 0; move < mostMoves; ++move) {
        const double tolerance = best.cost.tolerance;
        const auto scoreOf = [&](const Judged& each) {
            return each.cost.value + tolerance * complexityOf(each.candidate, objective);
        };
        const std::vector<Judged> neighbours =
            refineAll(neighboursOf(best.candidate, objective), objective, job);
        const Judged& next = *std::ranges::min_element(neighbours, {}, scoreOf);
        if (scoreOf(next) > scoreOf(best) - tolerance / 10)
            break;
        best = next;
    }
    return best.candidate;
}

/// At a fixed tick, each drag law can fly exactly as the others do with slightly other values. The game's own
/// law shows in that its values are round.
Candidate withRoundestLaw(const Candidate& found, DragLaw present, const Objective& objective,
                          const JobContext& job)
{
    std::vector<Candidate> candidates;
    for (const DragLaw law : {DragLaw::Godot, DragLaw::Unity2d, DragLaw::Unity3d})
        candidates.emplace_back(found).ship.dragLaw = law;
    std::vector<Judged> laws = refineAll(candidates, objective, job);
    const Objective::Cost least =
        std::ranges::min(laws, {}, [](const Judged& law) { return law.cost.value; }).cost;

    // The present law wins a tie, and where the fit is not exact, by a digit that chance may have saved.
    const double lead = least.value < least.tolerance ? 0.5 : 1.5;

    Candidate roundest = found;
    double fewest = infinity;
    for (auto& [candidate, cost] : laws) {
        const double digits = objective.round(candidate) - (candidate.ship.dragLaw == present ? lead : 0);
        // Where a tick takes all of the velocity, the other laws come near that only with absurd values.
        const bool isSane = candidate.ship.thrust <= 2 * found.ship.thrust;
        if (isSane && cost.value <= least.value + least.tolerance / 2 && digits < fewest) {
            roundest = candidate;
            fewest = digits;
        }
    }
    return roundest;
}

} // namespace

Candidate coaster(const ShipParameters& ship)
{
    return {{.thrust = 0, .mass = ship.mass, .limitSpeed = false, .turnRate = 0, .dragLaw = DragLaw::Godot}};
}

Candidate bestCandidate(const Recording& recording, bool namesTheTurn, const ShipParameters& present,
                        const JobContext& job)
{
    const Objective thrust(recording, Aspect::Thrust, present.mass);
    Candidate best = coaster(present);
    switchOn({&ShipParameters::thrust, &ShipParameters::drag}, thrust, best.ship);
    best = bestOf(readingsOf(recording, namesTheTurn, best), thrust, job);

    if (best.ship.steering == Steering::Nose) {
        const Objective turning(recording, Aspect::Turning, present.mass);
        switchOn({&ShipParameters::turnRate}, turning, best.ship);
        best = simplestFrom(best, turning, job);
        turning.round(best);
        best.conventions.thrustDelay = best.conventions.turnDelay;
    }

    // With these all on, most ships differ from it only in their values, and the search has merely to drop
    // some.
    switchOn({&ShipParameters::maxSpeed, &ShipParameters::friction, &ShipParameters::brake}, thrust,
             best.ship);
    // A ship that takes its speed at once lies too far from that for a search to reach.
    std::vector starts{best, best};
    starts[1].ship.drag = recording.tickRate;
    starts[1].ship.thrust = 2 * recording.speed * recording.tickRate * present.mass;
    // So does one that seeks a velocity, which is faster along a diagonal unless that is limited.
    if (best.ship.steering == Steering::Direct) {
        for (const bool limitsDiagonal : {true, false}) {
            ShipParameters& seeker = starts.emplace_back(best).ship;
            seeker.seekVelocity = true;
            seeker.limitDiagonal = limitsDiagonal;
            seeker.maxSpeed /= limitsDiagonal ? 1 : std::numbers::sqrt2;
            seeker.drag = seeker.friction = 0;
            seeker.brake = seeker.thrust / seeker.mass;
        }
    }
    best = bestOf(starts, thrust, job);
    return withRoundestLaw(simplestFrom(best, thrust, job), present.dragLaw, thrust, job);
}

} // namespace driftlab::fitting

#include "analysis/fit/objective.h"

#include "math/rounding.h"
#include "model/table/parameter_table.h"

#include <utility>

namespace driftlab::fitting {
namespace {

constexpr double filterMemory = 1;       ///< s; long enough for a wrong value to show through noise
constexpr double negligibleWay = 2e-4;   ///< s at the usual speed
constexpr double negligibleAngle = 0.02; ///< degrees
/// A mechanic must explain this many times what chance would, and this share of the misses that are no noise.
constexpr double significance = 25;
constexpr double worthwhileShare = 0.15;

std::vector<Term> turningTerms()
{
    return {{"ship.turn_rate", &ShipParameters::turnRate, 180, false},
            {"ship.turn_acceleration", &ShipParameters::turnAcceleration, 400},
            {"ship.turn_damping", &ShipParameters::turnDamping, 5},
            {"ship.turn_drag", &ShipParameters::turnDrag, 8}};
}

std::vector<Term> thrustTerms(const Recording& recording, double mass)
{
    const double speed = recording.speed;
    return {{"ship.thrust", &ShipParameters::thrust, speed * mass, false},
            {"ship.reverse_thrust", &ShipParameters::reverseThrust, 0.5, false},
            {"ship.strafe_thrust", &ShipParameters::strafeThrust, 0.5, false},
            {"ship.max_speed", &ShipParameters::maxSpeed, 0.95 * peakSpeedOf(recording)},
            {"ship.drag", &ShipParameters::drag, 0.3},
            {"ship.friction", &ShipParameters::friction, 0.1 * speed},
            {"ship.brake", &ShipParameters::brake, 0.2 * speed},
            {"ship.input_ramp", &ShipParameters::inputRamp, 0.2},
            {"ship.overspeed_decay", &ShipParameters::overspeedDecay, speed}};
}

double squared(double value)
{
    return value * value;
}

} // namespace

bool Term::isOn(const ShipParameters& ship) const
{
    return field == &ShipParameters::maxSpeed ? ship.limitSpeed : !isOptional || ship.*field > 0;
}

void Term::switchTo(bool on, ShipParameters& ship) const
{
    ship.*field = on ? usual : 0;
    if (field == &ShipParameters::maxSpeed)
        ship.limitSpeed = on;
}

Objective::Objective(const Recording& recording, Aspect aspect, double mass)
    : m_recording(&recording),
      m_aspect(aspect),
      m_terms(aspect == Aspect::Turning ? turningTerms() : thrustTerms(recording, mass)),
      m_negligible(squared(aspect == Aspect::Turning ? negligibleAngle : negligibleWay * recording.speed))
{
}

/// The turning's misses, or else all those along x and then all those along y.
std::vector<double> Objective::missesOf(const Candidate& candidate) const
{
    const auto memory = static_cast<int>(m_recording->stepsIn(filterMemory));
    const std::size_t rows = m_recording->rows.size();
    const bool isTurning = m_aspect == Aspect::Turning;
    Follower follower(*m_recording, candidate, {memory, isTurning ? memory : 1});
    std::vector<double> misses(isTurning ? rows : 2 * rows);
    for (std::size_t row = 0; row < rows; ++row) {
        const Follower::Miss miss = follower.follow(row);
        misses[row] = isTurning ? miss.heading : miss.position.x;
        if (!isTurning)
            misses[rows + row] = miss.position.y;
    }
    return misses;
}

Objective::Cost Objective::costOf(const Candidate& candidate) const
{
    const std::vector<double> misses = missesOf(candidate);
    const auto count = static_cast<double>(misses.size());
    double mean = 0;
    double lasting = 0; // noise differs from row to row, so it drops out of this
    for (double before = 0; const double miss : misses) {
        mean += miss * miss / count;
        lasting += miss * std::exchange(before, miss) / count;
    }
    return {mean, std::max({significance * mean / count, worthwhileShare * lasting, m_negligible})};
}

Range Objective::boundsOf(const Term& term, const ShipParameters& ship) const
{
    Range bounds = findParameter(term.key)->valid;
    // These take a share of something in each tick, and beyond all of it they change nothing.
    if (term.field == &ShipParameters::turnDamping || term.field == &ShipParameters::turnDrag ||
        (term.field == &ShipParameters::drag && ship.dragLaw != DragLaw::Unity2d))
        bounds.high = std::min(bounds.high, m_recording->tickRate);
    return bounds;
}

Candidate Objective::refined(Candidate candidate) const
{
    std::vector<double ShipParameters::*> fields;
    std::vector<Coordinate> start;
    for (const Term& term : m_terms) {
        if (!term.isOn(candidate.ship))
            continue;
        fields.push_back(term.field);
        start.push_back({candidate.ship.*term.field, term.usual, boundsOf(term, candidate.ship)});
    }
    const auto moveTo = [&](std::span<const double> point) -> const Candidate& {
        for (std::size_t index = 0; index < fields.size(); ++index)
            candidate.ship.*fields[index] = point[index];
        return candidate;
    };
    const double enough = 1e-4 * m_negligible * static_cast<double>(m_recording->rows.size());
    return moveTo(
        leastSquares(start, enough, [&](std::span<const double> point) { return missesOf(moveTo(point)); }));
}

int Objective::round(Candidate& candidate) const
{
    constexpr int mostDigits = 5;
    const Cost exact = costOf(candidate);
    int total = 0;
    for (const Term& term : m_terms) {
        if (!term.isOn(candidate.ship))
            continue;
        double& value = candidate.ship.*term.field;
        const double found = value;
        for (int digits = 0; digits <= mostDigits; ++digits) {
            value = digits == 0 ? 0 : roundToDigits(found, digits);
            if (costOf(candidate).value <= exact.value + exact.tolerance / 8)
                break;
            ++total;
        }
    }
    return total;
}

double peakSpeedOf(const Recording& recording)
{
    const auto span = static_cast<std::size_t>(recording.rowsToTellVelocity(0.003) - 1);
    std::vector<double> speeds;
    double seconds = 0;
    for (std::size_t row = 0, from = 0; row < recording.rows.size(); ++row) {
        const Step& step = recording.steps[row];
        seconds += step.seconds();
        if (!step.isSkipped && row < from + span)
            continue;
        if (!step.isSkipped)
            speeds.push_back(glm::distance(recording.rows[row].position, recording.rows[from].position) /
                             seconds);
        from = row;
        seconds = 0;
    }
    return quantileOf(speeds, 0.995);
}

} // namespace driftlab::fitting

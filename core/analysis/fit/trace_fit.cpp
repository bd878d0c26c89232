#include "analysis/fit/trace_fit.h"

#include "analysis/fit/handling_search.h"
#include "analysis/fit/interruptions.h"
#include "analysis/fit/reflight.h"
#include "math/rounding.h"
#include "model/effects/ship_values.h"
#include "model/scenario/cast.h"

#include <algorithm>
#include <utility>

namespace driftlab {
namespace fitting {
namespace {

/// The keys of the handling that are no terms. Each has only a few values.
constexpr std::array choiceKeys{"ship.limit_speed", "ship.limit_diagonal", "ship.drag_when",
                                "ship.drag_law",    "ship.thrust_lag",     "ship.seek_velocity"};

/// A preset with only that ship, so that its values can be reached by their keys.
Parameters presetOf(const ShipParameters& ship)
{
    Parameters preset;
    preset.player().ship = ship;
    return preset;
}

/// Collisions spoil a search, and only a good candidate finds them all, so the two take turns.
Candidate searchAround(Recording& recording, bool namesTheTurn, const ShipParameters& present,
                       const JobContext& job)
{
    constexpr int mostSearches = 3;
    const Recording whole = recording;
    Candidate candidate = coaster(present);
    recording = withoutInterruptions(whole, candidate);
    for (int search = 0; search < mostSearches; ++search) {
        candidate = bestCandidate(recording, namesTheTurn, present, job);
        const std::vector<Step> searched =
            std::exchange(recording, withoutInterruptions(whole, candidate)).steps;
        if (recording.steps == searched)
            break;
    }
    return candidate;
}

/// u/s at which it would settle, if the recorded ship came near that.
std::optional<double> topSpeedOf(const ShipParameters& ship, const Recording& recording)
{
    constexpr double nearTheTop = 0.9;
    constexpr double secondsToSettle = 120;
    ShipMotion motion;
    for (std::size_t tick = recording.stepsIn(secondsToSettle); tick > 0; --tick)
        steerShip(motion, {.thrust = {0, 1}}, ship, 1 / recording.tickRate);
    const double speed = roundToDigits(glm::length(motion.velocity), 5);
    return speed > 0 && peakSpeedOf(recording) >= nearTheTop * speed ? std::optional(speed) : std::nullopt;
}

/// Sorts the keys into those that a flight showed and those that it did not.
class Evidence {
public:
    Evidence(const Candidate& found, const ShipParameters& present)
        : m_candidate(found), m_present(presetOf(present))
    {
    }

    void take(std::string_view row) { m_shown.emplace_back(row); }

    /// A key is unknown if the flight is as well explained with `other` and with the ship's present value.
    void weigh(std::string_view row, double other, const Objective& objective)
    {
        const Key key(row);
        const Objective::Cost cost = objective.costOf(m_candidate);
        const auto fliesAlike = [&](double value) {
            return objective.costOf(with(key, value)).value <= cost.value + cost.tolerance / 4;
        };
        if (!fliesAlike(other) || !fliesAlike(key.get(m_present))) {
            m_shown.push_back(key);
            return;
        }
        m_candidate = with(key, key.get(m_present));
        m_unknown.push_back(key);
    }

    void weighTerms(const Objective& objective)
    {
        constexpr double clearlyMore = 1.5;
        for (const Term& term : objective.terms()) {
            const double value = m_candidate.ship.*term.field;
            weigh(term.key, value > 0 ? clearlyMore * value : term.usual, objective);
        }
    }

    /// Each in the order of the table, and with no key that this steering has no use for.
    std::vector<Key> shown() const { return usable(m_shown); }
    std::vector<Key> unknown() const { return usable(m_unknown); }

private:
    Candidate with(const Key& key, double value) const
    {
        Parameters preset = presetOf(m_candidate.ship);
        key.set(preset, value);
        return {preset.player().ship, m_candidate.conventions};
    }

    std::vector<Key> usable(std::vector<Key> keys) const
    {
        ShipParameters ship = m_candidate.ship;
        ship.limitSpeed = true;
        std::erase_if(keys, [preset = presetOf(ship)](const Key& key) { return !key.hasEffect(preset); });
        std::ranges::sort(keys);
        return keys;
    }

    Candidate m_candidate;
    Parameters m_present;
    std::vector<Key> m_shown;
    std::vector<Key> m_unknown;
};

Evidence evidenceFor(const Candidate& found, const Recording& recording, const ShipParameters& present,
                     bool showsTopSpeed)
{
    Evidence evidence(found, present);
    evidence.take("ship.steering");
    evidence.weighTerms(Objective(recording, Objective::Aspect::Turning, present.mass));
    const Objective thrust(recording, Objective::Aspect::Thrust, present.mass);
    evidence.weighTerms(thrust);
    for (const std::string_view row : choiceKeys) {
        if (showsTopSpeed && row == "ship.limit_speed")
            evidence.take(row);
        else
            evidence.weigh(row, Key(row).get(presetOf(found.ship)) == 0 ? 1 : 0, thrust);
    }
    return evidence;
}

/// What the ship's own value must be, to become `flown` with its parts.
double withoutParts(const ParameterSpec& spec, double flown, const ShipDefinition& ship,
                    const Parameters& parameters)
{
    if (!spec.isNumeric() || ship.parts.empty())
        return flown;
    double added = 0;
    double factor = 1;
    for (const std::uint32_t part : ship.parts) {
        added += Key("add." + std::string(spec.key), parameters.effects[part].id).get(parameters);
        factor *= Key("times." + std::string(spec.key), parameters.effects[part].id).get(parameters);
    }
    return spec.nearestValid(factor != 0 ? roundToDigits(flown / factor - added, 6) : flown);
}

} // namespace
} // namespace fitting

std::optional<TraceFit> fitTrace(const Trace& trace, const Trace* check, const Parameters& parameters,
                                 const Id& ship, const JobContext& job)
{
    using namespace fitting;
    if (trace.rows.size() < 2)
        return std::nullopt;
    Recording recording(trace);
    if (recording.speed == 0)
        return std::nullopt;
    const std::uint32_t place = Cast{.player = ship}.playerIn(parameters);
    const ShipDefinition& definition = parameters.ships[place];
    const ShipParameters present = ShipValues(parameters, definition).definition().ship;
    Candidate found = searchAround(recording, trace.namesTheTurn, present, job);

    const bool isDirect = found.ship.steering == Steering::Direct;
    TraceFit fit{.topSpeed = topSpeedOf(found.ship, recording),
                 .tickRate = roundToDigits(recording.tickRate, 5),
                 .isYDown = isDirect ? found.conventions.stickSigns.y < 0
                                     : std::abs(found.conventions.degreesPerUnit) > 1};
    const Evidence evidence = evidenceFor(found, recording, present, fit.topSpeed.has_value());
    for (const Key& key : evidence.shown())
        fit.values.push_back(
            {key.ownedBy(definition.id),
             withoutParts(key.spec(), key.get(presetOf(found.ship)), definition, parameters)});
    const Key tickRate("world.tick_rate");
    fit.values.push_back({tickRate, tickRate.spec().nearestValid(fit.tickRate)});
    for (const Key& key : evidence.unknown())
        if (key.spec().key != "ship.max_speed" || !fit.topSpeed) // or else it has been seen to have no limit
            fit.unknown.push_back(key.ownedBy(definition.id));

    // The errors are those of the ship as it would be saved.
    Parameters fitted = parameters;
    applySettings(fitted, fit.values);
    found.ship = ShipValues(fitted, fitted.ships[place]).definition().ship;
    std::optional<Reflight> flight = reflown(recording, found);
    if (!flight)
        return std::nullopt;
    fit.flight = std::move(*flight);
    if (check != nullptr && check->rows.size() >= 2)
        fit.check = reflown(withoutInterruptions(Recording(*check), found), found);
    return fit;
}

} // namespace driftlab

#include "analysis/skill/skill_fit.h"

#include "math/rounding.h"

#include <numeric>

namespace driftlab {
namespace {

constexpr std::size_t knownPilots = 200;
constexpr double leastSecondsFiring = 3;
// What the known pilots' limits are drawn from, and so all that can be found.
constexpr Range humanReactions{0.08, 0.8}; // s
constexpr Range humanAimErrors{0.3, 15};   // degrees

using Figures = std::vector<double>;

double dotOf(const Figures& a, const Figures& b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void subtractFrom(Figures& from, const Figures& direction, double amount)
{
    for (std::size_t index = 0; index < from.size(); ++index)
        from[index] -= amount * direction[index];
}

/// A least-squares fit to the known pilots' habits, to be read off at one more set of them.
class HabitRegression {
public:
    /// Gram and Schmidt's method. The habits that are asked about go along as a last row with no weight.
    HabitRegression(std::span<const FlyingHabits> known, const FlyingHabits& asked)
    {
        addColumn(Figures(known.size(), 1), 1);
        for (std::size_t figure = 0; figure < asked.figures.size(); ++figure) {
            Figures column;
            for (const FlyingHabits& habits : known)
                column.push_back(habits.figures[figure]);
            addColumn(std::move(column), asked.figures[figure]);
        }
    }

    /// With the interval of a prediction. `values` are by known pilot.
    Estimate predict(Figures values) const
    {
        double predicted = 0;
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            const double amount = dotOf(values, m_columns[index]);
            predicted += amount * m_asked[index];
            subtractFrom(values, m_columns[index], amount);
        }
        const double variance = dotOf(values, values) / static_cast<double>(values.size() - m_columns.size());
        const double margin = 2 * std::sqrt(variance * (1 + dotOf(m_asked, m_asked)));
        return {predicted, Range{predicted - margin, predicted + margin}};
    }

private:
    void addColumn(Figures column, double asked)
    {
        const double size = std::sqrt(dotOf(column, column));
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            const double amount = dotOf(column, m_columns[index]);
            subtractFrom(column, m_columns[index], amount);
            asked -= amount * m_asked[index];
        }
        const double rest = std::sqrt(dotOf(column, column));
        if (rest <= 1e-9 * size)
            return; // it says nothing new
        for (double& value : column)
            value /= rest;
        m_columns.push_back(std::move(column));
        m_asked.push_back(asked / rest);
    }

    std::vector<Figures> m_columns; ///< of unit length, and at right angles
    Figures m_asked;                ///< by column
};

/// The value that is that share of the way through the range, by ratio.
double alongByRatio(Range range, double share)
{
    return range.low * std::pow(range.high / range.low, share);
}

/// Turns an estimate of a share of the way through a range into one of the value.
template <typename Value>
Estimate estimateAlong(const Estimate& share, Value valueAt)
{
    const Range interval = share.interval.value_or(Range{0, 1});
    const auto at = [&valueAt](double along) { return valueAt(std::clamp(along, 0.0, 1.0)); };
    return {at(share.value), Range{at(interval.low), at(interval.high)}};
}

FlyingHabits habitsOfPilot(Parameters parameters, std::span<const Scenario> flights,
                           const PilotParameters& pilot, Random random, const JobContext& job)
{
    const Id id = "known pilot"; // no preset's id has a space
    parameters.skills.push_back({id, pilot});
    std::vector<Scenario> flown(flights.begin(), flights.end());
    for (std::uint64_t index = 0; Scenario& scenario : flown) {
        scenario.seed = random.branch(index++).state();
        scenario.skill = id;
        scenario.autopilot = true;
        for (ScriptEntry& entry : scenario.script)
            entry = {.at = entry.at, .settings = entry.settings};
    }
    return habitsIn(parameters, flown, job);
}

} // namespace

Skill SkillFit::asSkill(Id id) const
{
    const Skill& nearest = *std::ranges::min_element(standardSkills(), {}, [this](const Skill& skill) {
        return std::abs(skill.pilot.reaction - reaction.value);
    });
    return {std::move(id),
            {.reaction = roundToDigits(reaction.value, 2),
             .aimError = roundToDigits(aimError.value, 2),
             .dodge = std::round(100 * dodge.value) / 100,
             .foresight = nearest.pilot.foresight}};
}

KnownPilots::KnownPilots(const Parameters& parameters, std::span<const Scenario> flights,
                         const JobContext& job)
    : m_reactions(knownPilots), m_aimErrors(knownPilots), m_dodges(knownPilots), m_habits(knownPilots)
{
    job.forEachIndex(knownPilots, [&](std::size_t index) {
        Random random = Random(1, Random::Stream::Search).branch(index);
        for (Figures* shares : {&m_reactions, &m_aimErrors, &m_dodges})
            (*shares)[index] = random.uniform(0, 1);
        const PilotParameters pilot{.reaction = alongByRatio(humanReactions, m_reactions[index]),
                                    .aimError = alongByRatio(humanAimErrors, m_aimErrors[index]),
                                    .dodge = m_dodges[index],
                                    .foresight = static_cast<Foresight>(index % 3)};
        m_habits[index] = habitsOfPilot(parameters, flights, pilot, random, job.alone());
    });
}

SkillFit KnownPilots::fitOf(const FlyingHabits& habits) const
{
    const HabitRegression regression(m_habits, habits);
    return {estimateAlong(regression.predict(m_reactions),
                          [](double share) { return alongByRatio(humanReactions, share); }),
            estimateAlong(regression.predict(m_aimErrors),
                          [](double share) { return alongByRatio(humanAimErrors, share); }),
            estimateAlong(regression.predict(m_dodges), std::identity())};
}

std::optional<SkillFit> fitSkill(const Parameters& parameters, std::span<const Scenario> flights,
                                 const JobContext& job)
{
    const FlyingHabits asked = habitsIn(parameters, flights, job);
    if (asked.secondsFiring < leastSecondsFiring)
        return std::nullopt;
    return KnownPilots(parameters, flights, job).fitOf(asked);
}

} // namespace driftlab

#include "match/live_flight.h"

namespace driftlab {
namespace {

constexpr double leastThrustToFit = 1; ///< s
constexpr double longestTick = 0.25;   ///< s
constexpr std::size_t mostRowsInATake = 10'000;

/// Drops the older half once there are `most`.
template <typename Item>
void append(std::vector<Item>& items, const Item& item, std::size_t most)
{
    if (items.size() >= most)
        items.erase(items.begin(), items.begin() + std::ssize(items) / 2);
    items.push_back(item);
}

} // namespace

void LiveFlight::add(const TraceRow& row, const ShipParameters& model)
{
    if (m_lastRow && row.time <= m_lastRow->time)
        return;
    // A long wait must not push the flight before it out of the take.
    const bool isIdle = m_lastRow && row.position == m_lastRow->position &&
                        row.rotation == m_lastRow->rotation && row.stick == Vec2(0.0);
    if (!isIdle || m_take.trace.rows.size() < mostRowsInATake / 2)
        append(m_take.trace.rows, row, mostRowsInATake);
    if (m_lastRow)
        addSpeeds(row, *m_lastRow, model);
    m_lastRow = row;
}

void LiveFlight::addSpeeds(const TraceRow& row, const TraceRow& last, const ShipParameters& model)
{
    constexpr std::size_t mostSamples = 6000;
    const double dt = row.time - last.time;
    if (dt > longestTick) { // the ship was gone, and this is its next life
        m_velocities = {};
        m_model = {};
        return;
    }
    const bool moves = row.position != last.position;
    m_take.secondsOfThrust += moves && row.stick != Vec2(0.0) ? dt : 0;

    // The middle one of three, so that a wrap makes no spike.
    std::ranges::rotate(m_velocities, m_velocities.begin() + 1);
    m_velocities.back() = (row.position - last.position) / dt;
    std::array velocities = m_velocities;
    std::ranges::sort(velocities, {}, lengthSquared<Vec2>);
    append(m_gameSamples, {.time = row.time, .velocity = velocities[1]}, mostSamples);

    if (velocities.back() == Vec2(0.0)) // the game may be in a menu, or its ship dead
        m_model = {};
    const Input byNose{.thrust = {row.strafe, row.stick.y}, .turn = {.axis = -row.stick.x}};
    steerShip(m_model, model.steering == Steering::Nose ? byNose : Input{.thrust = row.stick}, model, dt);
    append(m_modelSamples, {.time = row.time, .velocity = m_model.velocity}, mostSamples);
}

void LiveFlight::noteNumber(const Key& parameter, double number)
{
    const auto [known, isNew] = m_take.numbers.try_emplace(parameter, number);
    if (isNew || known->second == number)
        return;
    Take next{.numbers = m_take.numbers};
    next.numbers[parameter] = number;
    if (m_take.secondsOfThrust >= leastThrustToFit)
        m_earlierTake = std::move(m_take);
    m_take = std::move(next);
}

const LiveFlight::Take* LiveFlight::take() const
{
    for (const Take* each : {&m_take, &m_earlierTake})
        if (each->secondsOfThrust >= leastThrustToFit)
            return each;
    return nullptr;
}

std::shared_ptr<const Review> LiveFlight::review() const
{
    const double now = m_lastRow ? m_lastRow->time : 0;
    return std::make_shared<const Review>(
        Review{.shownTimes = {std::max(0.0, now - Review::liveSeconds), now},
               .samples = m_gameSamples,
               .ghostSamples = m_modelSamples});
}

} // namespace driftlab

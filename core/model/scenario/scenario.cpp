#include "model/scenario/scenario.h"

namespace driftlab {
namespace {

/// A point of a shape that is one unit across.
Vec2 drawPoint(Shape shape, Random& random)
{
    switch (shape) {
    case Shape::Ellipse:
        return random.inDisc() / 2.0;
    case Shape::Gaussian:
        return random.gaussian() / 4.0;
    case Shape::Box:
        break;
    }
    return {random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)};
}

std::size_t countWithSwarms(std::span<const TargetSpec> targets, std::span<const Swarm> swarms)
{
    std::size_t count = targets.size();
    for (const Swarm& swarm : swarms)
        count += swarm.count;
    return count;
}

} // namespace

Vec3 Scatter::drawOffset(Random& random) const
{
    const Vec2 point = drawPoint(shape, random);
    return Vec3(point, random.uniform(-0.5, 0.5)) * size;
}

Vec2 Scatter::drawVelocity(Random& random) const
{
    const Vec2 direction = random.direction();
    return direction * random.uniform(speed.low, speed.high);
}

std::size_t Wave::targetCount() const
{
    return countWithSwarms(targets, swarms);
}

std::size_t Scenario::targetCount() const
{
    return countWithSwarms(targets, swarms);
}

std::size_t Scenario::shipCount() const
{
    std::size_t count = 1;
    for (const ShipSpec& group : ships)
        count += group.count;
    return count;
}

bool Scenario::hasEnemyShips() const
{
    bool found = false;
    forEachGroup(*this,
                 [&found](const ShipSpec& group) { found |= group.team != homeTeam && group.count > 0; });
    return found;
}

bool Scenario::fliesTheShip() const
{
    return autopilot || std::ranges::any_of(script, &ScriptEntry::hasInput);
}

bool Scenario::isTakenOver() const
{
    return std::ranges::any_of(script, [](const ScriptEntry& entry) { return entry.autopilot == false; });
}

KeySet Scenario::keysSet() const
{
    KeySet keys;
    forEachScript(*this, [&keys](const Script& each) {
        for (const ScriptEntry& entry : each)
            for (const Setting& setting : entry.settings)
                keys.insert(setting.key);
    });
    return keys;
}

Scenario fromWave(Scenario scenario, std::size_t wave)
{
    std::vector<Id> parts;
    for (const Wave& each : std::span(scenario.waves).first(wave + 1))
        parts.insert(parts.end(), each.parts.begin(), each.parts.end());
    scenario.waves.erase(scenario.waves.begin(), scenario.waves.begin() + static_cast<std::ptrdiff_t>(wave));
    scenario.waves.front().parts = std::move(parts);
    return scenario;
}

} // namespace driftlab

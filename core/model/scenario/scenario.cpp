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

std::size_t Scenario::targetCount() const
{
    std::size_t count = targets.size();
    for (const Swarm& swarm : swarms)
        count += swarm.count;
    return count;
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
    return std::ranges::any_of(
        ships, [](const ShipSpec& group) { return group.team != homeTeam && group.count > 0; });
}

bool Scenario::fliesTheShip() const
{
    return autopilot || std::ranges::any_of(script, &ScriptEntry::hasInput);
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

} // namespace driftlab

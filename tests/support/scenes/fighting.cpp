#include "support/scenes/fighting.h"

#include <QDebug>
#include <algorithm>
#include <stdexcept>

namespace driftlab::testing {

Roster::Roster()
{
    m_parameters.ships.push_back({.id = "foe"});
    m_parameters.weapons.push_back({.id = "lance", .kind = WeaponKind::Beam});
    m_parameters.weapons.push_back({.id = "seeker", .kind = WeaponKind::Missile});
}

Roster& Roster::set(std::string_view key, double value)
{
    const std::size_t colon = key.find(':');
    const std::string owner(colon == std::string_view::npos ? "" : key.substr(0, colon));
    const Key found(key.substr(colon + 1), owner.c_str());
    if (!found.isIn(m_parameters))
        throw std::invalid_argument(found.text());
    found.set(m_parameters, value);
    return *this;
}

Roster& Roster::mount(std::vector<Mount> mounts, const Id& ship)
{
    m_parameters.ships.at(m_parameters.findShip(ship).value_or(noShip)).mounts = std::move(mounts);
    return *this;
}

ShipSpec drifter(Vec2 position, Team team, Vec2 velocity)
{
    return {.type = "foe", .team = team, .start = {position, velocity}, .script = Script()};
}

Script firing(Aim aim)
{
    return {{.aim = aim, .pressed = Trigger::Primary}};
}

std::vector<double> hullsOf(const World& world)
{
    std::vector<double> hulls;
    hulls.reserve(world.ships.size());
    for (const Ship& ship : world.ships)
        hulls.push_back(world.healthOf(ship.body));
    return hulls;
}

bool areNear(const std::vector<double>& actual, const std::vector<double>& expected)
{
    if (std::ranges::equal(actual, expected, [](double a, double b) { return std::abs(a - b) <= 1e-6; }))
        return true;
    qWarning() << actual << "is not" << expected;
    return false;
}

} // namespace driftlab::testing

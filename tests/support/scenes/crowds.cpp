#include "support/scenes/crowds.h"

namespace driftlab::testing {
namespace {

constexpr double sideOfOne = 1732; ///< u; 300 targets then have 100 x 100 u each

/// Adds to a scene in which everything is strewn over one square, and nothing dies.
class CrowdBuilder {
public:
    CrowdBuilder(CrowdScene& scene, double size) : m_scene(&scene), m_size(size)
    {
        scene.preset.player().ship.hull = 1e9;
        scene.preset.rules.target.health = 1e9;
    }

    void addTargets(Behaviour behaviour)
    {
        m_scene->scenario.swarms.push_back(
            {{.behaviour = behaviour, .respawnAfter = 0}, scaled(300), scatter({0, 100})});
    }

    void addShots()
    {
        m_scene->scenario.barrages.push_back({.count = scaled(3000), .scatter = scatter({450, 550})});
    }

    /// Without a script, their pilots fly them.
    void addShips(int count, Team team, const std::optional<Script>& script)
    {
        m_scene->scenario.ships.push_back({.type = playerId,
                                           .team = team,
                                           .count = scaled(count),
                                           .scatter = scatter({0, 50}),
                                           .script = script});
    }

    void addRocks()
    {
        Random random(1, Random::Stream::Spawn);
        for (std::uint32_t count = scaled(300); count > 0; --count)
            m_scene->scenario.obstacles.push_back({planar(scatter({}).drawOffset(random)), 15});
    }

private:
    std::uint32_t scaled(int count) const { return static_cast<std::uint32_t>(count * m_size); }

    Scatter scatter(Range speed) const
    {
        const double side = sideOfOne * std::sqrt(m_size);
        return {Shape::Box, {side, side, 0}, speed};
    }

    CrowdScene* m_scene;
    double m_size;
};

} // namespace

std::string_view nameOf(CrowdKind kind)
{
    constexpr std::array names{"dodgers",    "missiles",      "pilots",  "beams",
                               "blasts",     "point_defence", "chasers", "missile_dodgers",
                               "collisions", "obstacles",     "statuses"};
    return names[static_cast<std::size_t>(kind)];
}

CrowdScene::CrowdScene(CrowdKind kind, double size)
{
    CrowdBuilder crowd(*this, size);
    std::vector<Mount>& mounts = preset.player().mounts;
    switch (kind) {
    case CrowdKind::Dodgers:
        crowd.addTargets(Behaviour::Dodge);
        crowd.addShots();
        break;
    case CrowdKind::Missiles:
        preset.missile() = {.launch = Launch::Auto, .needsLock = false, .interval = 0.5, .lifetime = 0.5};
        preset.player().lockOn.range = 0;
        crowd.addTargets(Behaviour::Coast);
        crowd.addShips(100, homeTeam, Script());
        break;
    case CrowdKind::Pilots:
        preset.missile().launch = Launch::Manual;
        crowd.addShips(25, homeTeam, std::nullopt);
        crowd.addShips(25, targetTeam, std::nullopt);
        break;
    case CrowdKind::Beams:
        mounts = {{.weapon = static_cast<std::uint32_t>(preset.weapons.size()), .trigger = Trigger::Auto}};
        preset.weapons.push_back({.id = "lance", .kind = WeaponKind::Beam});
        crowd.addTargets(Behaviour::Coast);
        crowd.addShips(100, homeTeam, Script());
        break;
    case CrowdKind::Blasts:
        preset.weapons[topLevelGun].payload.blastRadius = 80;
        crowd.addTargets(Behaviour::Coast);
        crowd.addShots();
        break;
    case CrowdKind::PointDefence:
        preset.missile() = {.launch = Launch::Auto, .health = 2};
        preset.player().lockOn.radius = 400;
        mounts.front().trigger = Trigger::PointDefence;
        crowd.addShips(50, homeTeam, Script());
        crowd.addShips(50, targetTeam, Script());
        break;
    case CrowdKind::Chasers:
        preset.rules.target.damage = 1;
        crowd.addTargets(Behaviour::Chase);
        crowd.addShips(100, homeTeam, Script());
        break;
    case CrowdKind::MissileDodgers:
        preset.missile() = {.launch = Launch::Auto, .needsLock = false, .interval = 0.1, .lifetime = 1};
        preset.player().lockOn.radius = 50;
        crowd.addTargets(Behaviour::Dodge);
        crowd.addShips(100, homeTeam, Script());
        break;
    case CrowdKind::Collisions:
        preset.rules.world.shipsCollide = true;
        crowd.addShips(300, homeTeam, Script());
        break;
    case CrowdKind::Obstacles:
        mounts.front().trigger = Trigger::Auto;
        crowd.addRocks();
        crowd.addTargets(Behaviour::Coast);
        crowd.addShips(100, homeTeam, Script());
        break;
    case CrowdKind::Statuses:
        preset.effects.push_back({.id = "tar", .effect = {.duration = 0.1}});
        applySettings(preset, std::to_array<Setting>({{Key("add.ship.repair", "tar"), -1},
                                                      {Key("times.gun.damage", "tar"), 0.5},
                                                      {Key("gun.pierce"), 1},
                                                      {Key("gun.lifetime"), 0.4}}));
        preset.weapons[topLevelGun].onHit = 0;
        preset.weapons[topLevelGun].splitsInto = preset.weapons.size();
        preset.weapons.push_back({.id = "shard", .gun = {.lifetime = 0.2, .health = 1}});
        mounts.front().trigger = Trigger::Auto;
        crowd.addShips(50, homeTeam, Script());
        crowd.addShips(50, targetTeam, Script());
        break;
    }
}

} // namespace driftlab::testing

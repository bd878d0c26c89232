#include "support/verdicts/random_roster.h"

#include "math/random.h"
#include "math/rounding.h"
#include "model/table/key.h"

#include <string>

namespace driftlab::testing {
namespace {

class RosterMaker {
public:
    explicit RosterMaker(std::uint64_t seed)
        : m_random(seed, Random::Stream::Spawn), m_unit(anyOf({1.0, 1.0, 0.02, 30.0}))
    {
        m_preset.rules.world = {
            .tickRate = anyOf({50.0, 60.0, 100.0}),
            .arena = anyOf({ArenaKind::Open, ArenaKind::Open, ArenaKind::Wrap, ArenaKind::Walls}),
            .width = 3000 * m_unit,
            .height = 2200 * m_unit,
            .armourRule = ArmourRule::Ratio};
    }

    void addShip()
    {
        const std::string id = "ship" + std::to_string(m_preset.ships.size());
        ShipDefinition ship{.id = {id, id}, .ship = anyHull(), .mounts = {}};
        if (happens(0.5))
            ship.shield = {between(15, 60), between(1, 5), anyOf({0.0, 2.0})};
        ship.energy = {between(40, 120), between(6, 16)};
        ship.lockOn.radius = between(300, 800) * m_unit;
        ship.lockOn.offset = anyOf({0.0, 0.0, 300.0}) * m_unit;
        ship.lockOn.range = 5000 * m_unit;
        ship.lockOn.cameraHeight = 600 * m_unit;
        ship.lockOn.time = anyOf({0.0, 0.5});
        arm(ship, between(8, 20));
        if (happens(0.4))
            arm(ship, between(3, 10));
        m_preset.ships.push_back(ship);
    }

    void addMechanics()
    {
        m_preset.rules.world.shipsCollide = true;
        if (happens(0.6))
            m_preset.obstacles.push_back(
                {Vec2(0.0), between(60, 200) * m_unit, anyOf({0.0, 60.0}) * m_unit, anyOf({0.0, 50.0})});
        for (std::size_t ship = 1, ships = m_preset.ships.size(); ship < ships; ++ship)
            addSignatureMove(ship);
    }

    const Parameters& preset() const { return m_preset; }

private:
    template <typename Value>
    Value anyOf(std::initializer_list<Value> values)
    {
        return *(values.begin() + static_cast<int>(m_random.uniform(0, static_cast<double>(values.size()))));
    }

    bool happens(double chance) { return m_random.uniform(0, 1) < chance; }

    /// Low values are the likelier, as they are on a logarithmic scale.
    double between(double low, double high)
    {
        const double root = m_random.uniform(std::sqrt(low), std::sqrt(high));
        return roundToDigits(root * root, 3);
    }

    ShipParameters anyHull()
    {
        ShipParameters hull{.thrust = between(80, 600) * m_unit,
                            .maxSpeed = between(110, 380) * m_unit,
                            .limitDiagonal = happens(0.5),
                            .drag = anyOf({0.0, 0.0, 0.0, 0.5}),
                            .steering =
                                anyOf({Steering::Direct, Steering::Nose, Steering::Nose, Steering::Nose}),
                            .turnRate = between(50, 320),
                            .reverseThrust = anyOf({0.0, 0.0, 0.4, 1.0}),
                            .strafeThrust = anyOf({0.0, 0.0, 0.5}),
                            .radius = between(10, 36) * m_unit,
                            .hull = between(60, 160),
                            .armour = anyOf({0.0, 0.0, 0.5})};
        hull.turnAcceleration = anyOf({0.0, 0.0, 3.0}) * hull.turnRate;
        hull.brake = anyOf({0.0, 0.0, 0.0, 0.5}) * hull.thrust;
        return hull;
    }

    /// One that deals that much a second.
    WeaponDefinition anyWeapon(double damageRate)
    {
        const std::string id = "weapon" + std::to_string(m_preset.weapons.size());
        WeaponDefinition weapon{.id = {id, id},
                                .kind = anyOf({WeaponKind::Gun, WeaponKind::Gun, WeaponKind::Gun,
                                               WeaponKind::Beam, WeaponKind::Missile})};
        const double speed = between(450, 1800);
        weapon.gun = {.muzzleVelocity = speed * m_unit,
                      .inheritVelocity = anyOf({1.0, 1.0, 0.0}),
                      .fireRate = between(0.8, 9),
                      .lifetime = between(280, 850) / speed,
                      .radius = 2 * m_unit,
                      .spread = anyOf({0.0, 0.0, 2.0}),
                      .pellets = anyOf({1, 1, 1, 1, 5}),
                      .fan = 10};
        weapon.beam = {between(140, 380) * m_unit, damageRate};
        weapon.missile = {.interval = between(0.8, 3),
                          .speed = between(350, 600) * m_unit,
                          .guidance = anyOf({Guidance::Pursuit, Guidance::Lead, Guidance::Proportional}),
                          .turnRate = between(100, 300),
                          .lifetime = between(1.5, 3.5),
                          .radius = 4 * m_unit};
        if (weapon.kind != WeaponKind::Beam && happens(0.25))
            weapon.supply = {.magazine = anyOf({2, 6}), .reload = between(1.5, 3)};
        weapon.gun.damage = damageRate / weapon.firingRate() / weapon.gun.pellets;
        weapon.missile.damage = 0.4 * damageRate / weapon.firingRate(); // since nearly all hit
        if (happens(0.4))
            weapon.supply.energy = between(5, 20) / weapon.firingRate();
        return weapon;
    }

    void arm(ShipDefinition& ship, double damageRate)
    {
        enum class Layout : std::uint8_t { Nose, Wings, Front, Turret, Automatic, Broadsides, Tail };
        const Layout layout = anyOf({Layout::Nose, Layout::Nose, Layout::Wings, Layout::Front, Layout::Turret,
                                     Layout::Turret, Layout::Automatic, Layout::Broadsides, Layout::Tail});
        const auto weapon = static_cast<std::uint32_t>(m_preset.weapons.size());
        m_preset.weapons.push_back(anyWeapon(layout == Layout::Wings ? damageRate / 2 : damageRate));
        const double out = ship.ship.radius / 2;
        const double tracking = anyOf({0.0, between(90, 300)});
        std::vector<Mount>& mounts = ship.mounts;
        switch (layout) {
        case Layout::Nose:
            mounts.push_back({.weapon = weapon, .position = {out, 0}, .arc = 0});
            break;
        case Layout::Wings:
            for (const double side : {1, -1})
                mounts.push_back({.weapon = weapon, .position = {0, side * out}, .arc = 0});
            break;
        case Layout::Front:
            mounts.push_back({.weapon = weapon, .arc = 120, .turnRate = tracking});
            break;
        case Layout::Turret:
            mounts.push_back({.weapon = weapon, .turnRate = tracking});
            break;
        case Layout::Automatic:
            mounts.push_back({.weapon = weapon, .turnRate = tracking, .trigger = Trigger::Auto});
            break;
        case Layout::Broadsides:
            for (const double side : {1, -1})
                mounts.push_back({weapon, {0, side * out}, side * 90, 80, tracking});
            break;
        case Layout::Tail:
            mounts.push_back({weapon, {-out, 0}, 180, 60, tracking});
            break;
        }
    }

    std::uint32_t addEffect(const EffectParameters& timing,
                            std::initializer_list<std::pair<const char*, double>> modifiers)
    {
        const std::string id = "effect" + std::to_string(m_preset.effects.size());
        EffectDefinition& effect = m_preset.effects.push_back({.id = {id, id}, .effect = timing});
        for (const auto& [key, value] : modifiers)
            effect.set(*findParameter(key), value);
        return static_cast<std::uint32_t>(m_preset.effects.size() - 1);
    }

    Mount anyAbility()
    {
        const EffectParameters timing = happens(0.5)
                                            ? EffectParameters{.drain = between(15, 40)}
                                            : EffectParameters{between(1, 3), between(4, 10), between(0, 20)};
        switch (anyOf({0, 1, 2, 3, 4, 5})) {
        case 0:
            return Mount::ofAbility(
                addEffect(timing, {{"times.ship.thrust", 2}, {"times.ship.max_speed", 1.6}}));
        case 1:
            return Mount::ofAbility(
                addEffect(timing, {{"times.ship.damage_taken", 0.3}, {"times.ship.thrust", 0.5}}));
        case 2:
            return Mount::ofAbility(
                addEffect(timing, {{"add.ship.visible_within", between(100, 250) * m_unit}}));
        case 3:
            return Mount::ofAbility(
                addEffect(timing, {{"add.ship.repair", between(3, 8)}, {"times.gun.damage", 0.5}}));
        case 4:
            return Mount::ofAbility(
                addEffect(timing, {{"times.gun.fire_rate", 1.6}, {"times.ship.damage_taken", 1.3}}));
        default:
            return Mount::ofAbility(
                addEffect({.cooldown = between(3, 8), .jump = between(150, 400) * m_unit}, {}));
        }
    }

    void addSignatureMove(std::size_t place)
    {
        enum class Move : std::uint8_t { Ability, Ram, Status, Mines, Bay };
        const Move move = anyOf(
            {Move::Ability, Move::Ability, Move::Ability, Move::Ram, Move::Status, Move::Mines, Move::Bay});
        ShipDefinition& ship = m_preset.ships[place];
        const std::string id = "special" + std::to_string(place);
        const Mount special{
            .weapon = static_cast<std::uint32_t>(m_preset.weapons.size()), .angle = 180, .arc = 0};
        switch (move) {
        case Move::Ability:
            ship.mounts.push_back(anyAbility());
            break;
        case Move::Ram:
            ship.ship.ramDamage = between(15, 50);
            break;
        case Move::Status:
            m_preset.weapons[ship.mounts.front().weapon].onHit =
                addEffect({.duration = 2}, {happens(0.5) ? std::pair("add.ship.repair", -2.0)
                                                         : std::pair("times.ship.max_speed", 0.7)});
            break;
        case Move::Mines:
            ship.mounts.push_back(special);
            m_preset.weapons.push_back({.id = {id, id},
                                        .gun = {.muzzleVelocity = 0,
                                                .inheritVelocity = 0,
                                                .fireRate = 0.7,
                                                .lifetime = 12,
                                                .radius = 20 * m_unit,
                                                .damage = 15},
                                        .supply = {.energy = 8}});
            break;
        case Move::Bay:
            ship.mounts.push_back(special);
            m_preset.weapons.push_back({.id = {id, id},
                                        .kind = WeaponKind::Bay,
                                        .bay = {4, 2, 100 * m_unit},
                                        .launchedShip = m_preset.ships.size()});
            ShipDefinition drone{.id = {id + "drone", id + "drone"}, .ship = anyHull(), .mounts = {}};
            drone.ship.hull = 8;
            arm(drone, 3);
            m_preset.ships.push_back(drone);
        }
    }

    Random m_random;
    double m_unit; ///< the game's units in one of Skirmish's
    Parameters m_preset;
};

} // namespace

Parameters randomRoster(std::uint64_t seed, int ships, bool withMechanics)
{
    RosterMaker maker(seed);
    for (int ship = 0; ship < ships; ++ship)
        maker.addShip();
    if (withMechanics)
        maker.addMechanics();
    return maker.preset();
}

} // namespace driftlab::testing

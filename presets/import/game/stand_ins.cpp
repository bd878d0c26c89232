#include "import/game/stand_ins.h"

#include "import/game/designs.h"
#include "math/rounding.h"

namespace driftlab {
namespace {

// Proportions that are usual in the genre, for a game in which nothing has the value.
constexpr double shotOverShipSpeed = 3;
constexpr double secondsToFlyItsRadius = 0.08;
constexpr double shotOverShipRadius = 0.1;
constexpr double secondsToTopSpeed = 0.5;
constexpr double usualReverseShare = 0.5;
constexpr double secondsOfReach = 4; ///< that a ship takes to fly as far as a beam reaches

class StandIns {
public:
    StandIns(std::span<RowDesign> designs, const FoundRoster& roster) : m_designs(designs), m_roster(&roster)
    {
        for (std::size_t place = 0; place < designs.size(); ++place) {
            const RowDesign& design = designs[place];
            // How long a mine lasts says nothing of a shot.
            const FoundValue* speed = design.find(Key("gun.muzzle_velocity"));
            const bool mayLieStill = speed != nullptr && (speed->isStandIn || speed->value == 0);
            for (const FoundValue& value : design.values)
                if (design.role != Role::Ship && value.value > 0 && !value.isStandIn &&
                    !(mayLieStill && value.key.spec().name() == "lifetime"))
                    m_values[value.key.spec().key].push_back(value.value);
            if (design.role != Role::Ship)
                continue;
            for (const std::string_view row :
                 {"ship.hull", "ship.max_speed", "ship.turn_rate", "ship.radius"})
                if (total(row, place) > 0)
                    m_values[row].push_back(total(row, place));
            if (design.valueOf("ship.limit_speed") == 0)
                m_values["ship.max_speed"].push_back(speedOf(place));
            if (total("ship.thrust", place) > 0 && speedOf(place) > 0)
                m_values["seconds to top speed"].push_back(speedOf(place) * design.valueOf("ship.mass") /
                                                           total("ship.thrust", place));
        }
        const double defaultSpeed = findParameter("ship.max_speed")->defaultValue();
        m_speed = usual("ship.max_speed",
                        usual("gun.muzzle_velocity", shotOverShipSpeed * defaultSpeed) / shotOverShipSpeed);
        m_radius = usual("ship.radius", m_speed * secondsToFlyItsRadius);
    }

    void addSpeedsAndStrengths()
    {
        const double damage = usual("gun.damage", usual("missile.damage", 1));
        for (std::size_t place = 0; place < m_designs.size(); ++place) {
            const Role role = m_designs[place].role;
            if (role == Role::Ship) {
                addToShip(place, damage);
            } else if (role == Role::Gun) {
                need(place, "gun.damage", damage);
                need(place, "gun.fire_rate", usual("gun.fire_rate", 2));
                need(place, "gun.muzzle_velocity", usual("gun.muzzle_velocity", shotOverShipSpeed * m_speed));
                if (m_designs[place].valueOf("gun.magazine") > 0)
                    need(place, "gun.reload", usual("gun.reload", 1));
                give(place, "gun.radius", shotOverShipRadius * m_radius);
            } else if (role == Role::Missile) {
                need(place, "missile.damage", usual("missile.damage", damage));
                need(place, "missile.interval", usual("missile.interval", 2));
                need(place, "missile.speed", usual("missile.speed", shotOverShipSpeed * m_speed));
                need(place, "missile.turn_rate", usual("missile.turn_rate", 180));
                if (m_designs[place].valueOf("missile.magazine") > 0)
                    need(place, "missile.reload",
                         usual("missile.reload", m_designs[place].valueOf("missile.interval")));
                give(place, "missile.radius", shotOverShipRadius * m_radius);
            } else if (role == Role::Beam) {
                need(place, "beam.damage", usual("beam.damage", damage));
            }
        }
    }

    void addRanges()
    {
        for (std::size_t place = 0; place < m_designs.size(); ++place) {
            const Role role = m_designs[place].role;
            if (role == Role::Gun)
                need(place, "gun.lifetime", usual("gun.lifetime", 2));
            else if (role == Role::Missile)
                need(place, "missile.lifetime", usual("missile.lifetime", 4));
            else if (role == Role::Beam)
                need(place, "beam.range", usual("beam.range", secondsOfReach * m_speed));
            else if (role == Role::Ship)
                addEnergy(place);
        }
    }

private:
    double total(std::string_view row, std::size_t ship) const
    {
        return totalOf(row, (*m_roster)[ship], m_designs[ship], m_designs);
    }

    double speedOf(std::size_t ship) const
    {
        const RowDesign& design = m_designs[ship];
        return design.valueOf("ship.limit_speed") != 0
                   ? total("ship.max_speed", ship)
                   : total("ship.thrust", ship) / design.valueOf("ship.mass") / design.valueOf("ship.drag");
    }

    double usual(std::string_view row, double otherwise)
    {
        std::vector<double>& values = m_values[row];
        if (values.empty())
            return otherwise;
        std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
        return values[values.size() / 2];
    }

    /// For a value that hardly matters, as long as it is in the game's units.
    void give(std::size_t place, std::string_view row, double value, bool isStandIn = false)
    {
        const Key key(row);
        if (m_designs[place].find(key) == nullptr)
            m_designs[place].values.push_back({.key = key,
                                               .value = key.spec().nearestValid(roundToDigits(value, 3)),
                                               .isStandIn = isStandIn});
    }

    /// A ship whose parts give the value needs none of its own.
    void need(std::size_t place, std::string_view row, double value)
    {
        const bool partsGiveIt = m_designs[place].role == Role::Ship && total(row, place) > 0;
        give(place, row, partsGiveIt ? 0 : value, !partsGiveIt);
    }

    /// With no hit points at all, one hit kills it.
    void addToShip(std::size_t place, double damage)
    {
        RowDesign& ship = m_designs[place];
        // A game that gives a speed and an acceleration of 0 starts the ship at that speed.
        if (ship.find(Key("ship.max_speed")) != nullptr && speedOf(place) > 0 &&
            total("ship.thrust", place) == 0)
            std::erase_if(ship.values,
                          [](const FoundValue& value) { return value.key == Key("ship.thrust"); });
        need(place, "ship.hull", usual("ship.hull", damage));
        if (ship.valueOf("ship.limit_speed") != 0)
            need(place, "ship.max_speed", m_speed);
        need(place, "ship.thrust",
             ship.valueOf("ship.mass") * speedOf(place) / usual("seconds to top speed", secondsToTopSpeed));
        // One that turns at a rate of its own flies sideways only if a value says so. Going backward may need
        // none.
        if (total("ship.turn_rate", place) > 0 && ship.find(Key("ship.turn_rate")) != nullptr) {
            give(place, "ship.strafe_thrust", 0);
            give(place, "ship.reverse_thrust", usualReverseShare, true);
        }
        need(place, "ship.turn_rate", usual("ship.turn_rate", 180));
        need(place, "ship.radius", m_radius);
        if (total("energy.capacity", place) > 0)
            give(place, "energy.capacity", 0);
    }

    /// Enough to keep its weapons firing, if they use any.
    void addEnergy(std::size_t place)
    {
        double drain = 0;    // a second
        double greatest = 0; // at once
        for (const FoundMount& mount : (*m_roster)[place].mounts) {
            const RowDesign& weapon = m_designs[mount.weapon];
            const double cost = weapon.valueOf(roleChoices[static_cast<std::size_t>(weapon.role)].keyword +
                                               std::string(".energy"));
            drain += cost * (weapon.role == Role::Gun       ? weapon.valueOf("gun.fire_rate")
                             : weapon.role == Role::Missile ? 1 / weapon.valueOf("missile.interval")
                                                            : 1);
            greatest += cost;
        }
        if (drain > 0) {
            need(place, "energy.capacity", greatest + drain);
            need(place, "energy.regen", drain);
        }
    }

    std::span<RowDesign> m_designs;
    const FoundRoster* m_roster;
    std::map<std::string_view, std::vector<double>> m_values; ///< that the game gives, by parameter
    double m_speed = 0;                                       ///< u/s, of a usual ship
    double m_radius = 0;                                      ///< u, likewise
};

} // namespace

void addStandIns(std::span<RowDesign> designs, const FoundRoster& roster, bool isForRanges)
{
    StandIns standIns(designs, roster);
    if (isForRanges)
        standIns.addRanges();
    else
        standIns.addSpeedsAndStrengths();
}

} // namespace driftlab

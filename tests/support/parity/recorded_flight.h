#pragma once

#include "analysis/fit_scenario.h"
#include "control/targets/behaviours.h"
#include "formats/text/wording.h"
#include "math/angles.h"
#include "support/parity/parity_cases.h"

namespace driftlab::testing {

/// Half a minute that the core has flown, and what an engine needs in order to fly it too.
class RecordedFlight {
public:
    explicit RecordedFlight(const ParityCase& flown)
    {
        World world(flown.parameters,
                    shared(fitToShip(scenarioFor(flown), flown.parameters, flown.parameters.ships.front())));
        Workspace workspace;
        std::vector<bool> isTold(world.targets.size());
        while (world.clock.now() < 30) {
            for (Ship& ship : world.ships)
                ship.input = inputFor(world, ship);
            if (world.clock.tick() == 0)
                tellShips(world);
            spawnPhase(world, workspace);
            steerPhase(world, workspace);
            steerTargets(world, workspace);
            tellNewTargets(world, isTold);
            for (const Ship& ship : world.ships)
                tellInput(ship);
            ++m_untoldTicks;
            firePhase(world, workspace);
            movePhase(world, workspace);
            for (const Event& event : workspace.events)
                note(world, event);
            distance += glm::length(world.ships.front().motion.velocity) * world.clock.dt();
            if (world.clock.tick() % 25 == 0)
                notePlaces(world);
        }
        tellTicks();
    }

    QByteArray script;
    QStringList events; ///< tick, what and who
    std::vector<Vec3>
        places;          ///< every 25 ticks: each ship, its gauges, its oldest shot and its oldest missile
    std::set<Id> worked; ///< the weapons on ship 0's mounts that hit, and the abilities that it started
    std::set<std::uint32_t> sourcesThatShotDown;
    double distance = 0; ///< u that ship 0 flew

private:
    /// Waves that appear about the ship, some on its plane and some rising from below.
    static Scenario scenarioFor(const ParityCase& flown)
    {
        Scenario scenario{.shipType = flown.ship};
        for (int wave = 0; wave < 6; ++wave)
            scenario.swarms.push_back({{.position = {0, 0, wave % 2 * 300},
                                        .velocity = {0, 0, wave % 2 * -20},
                                        .health = 2 * flown.parameters.gun().damage,
                                        .relativeTo = Anchor::Ship,
                                        .appearsAt = 5.0 * wave},
                                       3,
                                       {.size = {700, 700, 0}, .speed = {5, 50}}});
        if (!flown.enemy.empty())
            scenario.ships.push_back(
                {.type = flown.enemy, .start = {.position = {500, 130}, .heading = 170}, .script = Script{}});
        return scenario;
    }

    static Input inputFor(const World& world, const Ship& ship)
    {
        const double time = world.clock.now() + 1.5 * ship.number;
        const auto second = static_cast<int>(time);
        const std::array<Aim, 4> aims{lead, lead, Aim::at(std::round(37 * time)), Aim{}};
        Input input{
            .thrust = {second % 4 < 2 ? 1 : -1, second / 3 % 3 - 1},
            .turn = {.axis = time - second < 0.6 ? second % 2 - 0.5 : 0, .towardAim = second % 5 != 0},
            .aim = aims[second / 2 % 4],
            .held = (second % 7 != 6 ? Trigger::Primary : TriggerSet()) |
                    (second % 3 != 2 ? Trigger::Secondary : TriggerSet()) |
                    (second % 5 < 2 ? Trigger::Ability1 : TriggerSet()) |
                    (second % 4 == 3 ? Trigger::Ability2 : TriggerSet())};
        if (second % 9 == 8)
            input.thrust = {0, 0};
        // Two ships stay within reach of each other.
        const Vec2 offset =
            world.ships[world.ships.size() - 1 - ship.number].motion.position - ship.motion.position;
        if (glm::length(offset) > 350) {
            const bool byNose = world.definitionOf(ship).ship.steering == Steering::Nose;
            input.thrust = byNose ? Vec2(0, 1) : glm::sign(offset);
            input.turn = {.towardAim = true};
            input.aim = Aim::at(std::round(angleOf(offset, 0)));
        }
        return input;
    }

    void tellTicks()
    {
        if (m_untoldTicks > 0)
            script += "ticks " + QByteArray::number(std::exchange(m_untoldTicks, 0)) + '\n';
    }

    void tell(const std::string& words, std::initializer_list<double> numbers)
    {
        tellTicks();
        script += words;
        for (const double number : numbers)
            script += ' ' + QByteArray::fromStdString(numberText(number));
        script += '\n';
    }

    void tellShips(const World& world)
    {
        for (const Ship& ship : world.ships) {
            const ShipStart start = ship.number == 0 ? ShipStart{} : world.scenario->ships.front().start;
            tell("ship " + world.definitionOf(ship).id.text(),
                 {1.0 * ship.body, 1.0 * ship.team, start.position.x, start.position.y, start.heading});
        }
    }

    void tellNewTargets(const World& world, std::vector<bool>& isTold)
    {
        for (std::uint32_t index = 0; index < isTold.size(); ++index) {
            const Body& body = world.bodies[index];
            if (body.alive && !isTold[index])
                tell("target " + std::to_string(index),
                     {body.position.x, body.position.y, body.position.z, body.velocity.x, body.velocity.y,
                      body.velocity.z, body.radius, world.fullHealthOf(index), world.rules().target.damage});
            isTold[index] = isTold[index] || body.alive;
        }
    }

    void tellInput(const Ship& ship)
    {
        const Input& input = ship.input;
        if (std::exchange(m_toldInputs[ship.number], input) == input)
            return;
        const auto flag = [](bool on) { return on ? 1.0 : 0.0; };
        tell("input " + std::to_string(ship.number),
             {input.thrust.x, input.thrust.y, input.turn.axis, flag(input.turn.towardAim),
              static_cast<double>(input.aim.mode), input.aim.angle,
              flag(input.held.contains(Trigger::Primary)), flag(input.held.contains(Trigger::Secondary)),
              flag(input.held.contains(Trigger::Ability1)), flag(input.held.contains(Trigger::Ability2))});
    }

    void note(const World& world, const Event& event)
    {
        const auto add = [&](const char* what, std::uint32_t who) {
            events += QString::asprintf("%d %s %u", static_cast<int>(world.clock.tick()) - 1, what, who);
        };
        if (event.type == EventType::Hit && event.target != noBody)
            add(world.weaponOf(event.source).group(), event.target);
        else if (event.type == EventType::Kill && event.source != noSource)
            add("kill", event.target);
        else if (event.type == EventType::ShotDown)
            add("shot_down", event.by);
        else if (event.type == EventType::Ability)
            add(world.parameters->effects[event.detail].id.text().c_str(), event.by);
        if (event.type == EventType::ShotDown)
            sourcesThatShotDown.insert(event.source);
        if (event.by != world.ships.front().body)
            return;
        if (event.type == EventType::Hit || event.type == EventType::Burn)
            worked.insert(world.weaponOf(world.sources[event.source].mount).id);
        else if (event.type == EventType::Ability)
            worked.insert(world.parameters->effects[event.detail].id);
    }

    void notePlaces(const World& world)
    {
        for (const Ship& ship : world.ships) {
            if (!world.isAlive(ship))
                continue;
            places.push_back(onPlane(ship.motion.position));
            places.emplace_back(world.healthOf(ship.body), world.shieldOf(ship), world.energyOf(ship));
            const auto isItsOwn = [&](std::uint32_t source) {
                return world.sources[source].ship == ship.number;
            };
            std::optional<std::size_t> oldest;
            const auto serials = world.shots.serials();
            for (std::size_t shot = 0; shot < serials.size(); ++shot)
                if (isItsOwn(world.shots.source(shot)) && (!oldest || serials[shot] < serials[*oldest]))
                    oldest = shot;
            if (oldest)
                places.push_back(onPlane(world.shots.position(*oldest)));
            const auto missile = std::ranges::find_if(world.missiles, isItsOwn, &Missile::source);
            if (missile != world.missiles.end())
                places.push_back(missile->position);
        }
    }

    std::array<std::optional<Input>, 2> m_toldInputs; ///< by ship
    int m_untoldTicks = 0;
};

} // namespace driftlab::testing

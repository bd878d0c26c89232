#include "support/properties.h"

#include <rapidcheck.h>

#include <iostream>

namespace driftlab::testing {
namespace {

double anyValueOf(const ParameterSpec& spec)
{
    if (!spec.isNumeric())
        return anyInteger(0, spec.choices.empty() ? 1 : static_cast<int>(spec.choices.size()) - 1);
    const std::array candidates{
        spec.defaultValue(), spec.defaultValue(), spec.valid.low, spec.valid.high,
        spec.valid.clamp(anyMagnitude(std::max(spec.valid.low, 1e-6), spec.valid.high))};
    const double value =
        candidates[anyInteger(0, candidates.size() - 1)] * (spec.valid.low < 0 && anyFlag() ? -1 : 1);
    return spec.kind() == ParameterKind::Integer ? std::round(value) : value;
}

Parameters withAnyValues(Parameters parameters)
{
    for (const Key& key : allKeys(parameters))
        key.set(parameters, anyValueOf(key.spec()));
    // No more hits a second than one plain gun can make, so that a case stays quick.
    for (WeaponDefinition& weapon : parameters.weapons)
        weapon.gun.fireRate =
            std::min(weapon.gun.fireRate, 1e6 / weapon.gun.pellets / (1 + weapon.gun.pierce));
    return parameters;
}

std::uint32_t anyPlaceIn(const auto& list)
{
    return anyInteger(0, static_cast<int>(list.size()) - 1);
}

/// For a preset whose third weapon is a gun.
void addAnyMechanics(Parameters& parameters)
{
    parameters.effects = {{.id = "boost"}, {.id = "curse"}};
    for (EffectDefinition& effect : parameters.effects)
        for (int count = anyInteger(0, 6); count > 0; --count)
            if (const ParameterSpec& spec = modifierTable()[anyPlaceIn(modifierTable())];
                spec.name() != "gun.fire_rate" && spec.name() != "gun.pellets" &&
                spec.name() != "missile.interval")
                effect.set(spec, 1); // more projectiles would make a case slow
    for (WeaponDefinition& weapon : parameters.weapons)
        weapon.onHit = anyFlag() ? std::optional(anyPlaceIn(parameters.effects)) : std::nullopt;
    parameters.weapons[anyFlag() ? topLevelGun : topLevelMissile].splitsInto = 2;
    parameters.weapons.push_back({.id = "hangar", .kind = WeaponKind::Bay, .launchedShip = 0});
    for (int count = anyInteger(0, 2); count > 0; --count)
        parameters.obstacles.push_back({anyFlag() ? anyPoint(100) : Vec2(0.0),
                                        anyFlag() ? anyMagnitude(1e-3, 1e6) : 0, anyNumber(-1e7, 1e7),
                                        anyNumber(0, 10)});
}

TargetSpec anyTarget(double extent, double speed)
{
    // Exact coincidences are where a division by zero hides.
    const auto often = [](auto value) { return anyInteger(0, 3) == 0 ? decltype(value)(0.0) : value; };
    TargetSpec target{.position = {often(anyPoint(extent)), anyFlag() ? 0 : anyNumber(-extent, extent)},
                      .velocity = {often(anyPoint(speed / 2)), anyFlag() ? 0 : anyNumber(-speed, speed) / 2},
                      .behaviour = static_cast<Behaviour>(anyInteger(0, behaviourChoices.size() - 1)),
                      .relativeTo = anyFlag() ? Anchor::Ship : Anchor::World};
    if (anyFlag())
        target.radius = std::min(often(anyMagnitude(extent / 1000, extent)), 1e6);
    if (anyFlag())
        target.health = anyInteger(1, 5);
    if (anyFlag())
        target.respawnAfter = often(anyNumber(0, 0.1));
    if (anyInteger(0, 3) == 0)
        target.staysFor = anyNumber(0.01, 0.3);
    return target;
}

} // namespace

bool holdsFor(int cases, const std::function<bool()>& property)
{
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    const auto result =
        rc::detail::checkTestable([&property] { return property(); }, rc::detail::TestMetadata(), parameters);
    if (result.is<rc::detail::SuccessResult>())
        return true;
    rc::detail::printResultMessage(result, std::cerr);
    return false;
}

int anyInteger(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

bool anyFlag()
{
    return anyInteger(0, 1) == 1;
}

double anyNumber(double low, double high)
{
    constexpr int steps = 999'999'937;
    return std::lerp(low, high, anyInteger(0, steps) / double{steps});
}

double anyMagnitude(double low, double high)
{
    return std::exp(anyNumber(std::log(low), std::log(high)));
}

Vec2 anyPoint(double extent)
{
    return {anyNumber(-extent, extent), anyNumber(-extent, extent)};
}

Parameters anyParameters()
{
    return withAnyValues({});
}

Parameters anyRoster()
{
    Parameters parameters;
    parameters.ships.insert(parameters.ships.end(), {{.id = "one"}, {.id = "two"}});
    parameters.weapons.insert(parameters.weapons.end(), {{.id = "cannon"},
                                                         {.id = "seeker", .kind = WeaponKind::Missile},
                                                         {.id = "lance", .kind = WeaponKind::Beam}});
    addAnyMechanics(parameters);
    for (ShipDefinition& ship : parameters.ships) {
        ship.mounts.resize(anyInteger(0, 4));
        for (Mount& mount : ship.mounts)
            mount = anyInteger(0, 3) == 0 ? Mount::ofAbility(anyPlaceIn(parameters.effects))
                                          : Mount{anyPlaceIn(parameters.weapons)};
        if (ship.id == playerId) // it is what bays launch, and more bays would soon make thousands
            std::erase_if(ship.mounts, [&](const Mount& mount) {
                return parameters.weaponOf(mount).launchedShip.has_value();
            });
        if (anyFlag())
            ship.parts = {anyPlaceIn(parameters.effects)};
    }
    parameters = withAnyValues(parameters);
    parameters.ships.back().base = anyFlag() ? "one" : "";
    return parameters;
}

void addAnyShips(Scenario& scenario, const Parameters& preset, double extent, double speed)
{
    scenario.autopilot = anyFlag();
    for (const ShipDefinition& type : preset.ships)
        scenario.ships.push_back(
            {.type = type.id,
             .team = static_cast<Team>(anyInteger(0, 2)),
             .start = {anyFlag() ? anyPoint(extent) : Vec2(0.0), anyFlag() ? anyPoint(speed / 2) : Vec2(0.0),
                       anyNumber(-180, 180)},
             .count = static_cast<std::uint32_t>(anyInteger(1, 3)),
             .scatter = {.size = Vec3(anyFlag() ? extent : 0)},
             .respawnAfter = anyFlag() ? std::optional(anyNumber(0, 0.1)) : std::nullopt,
             .script = anyFlag() ? std::optional(scenario.script) : std::nullopt});
    for (Barrage& barrage : scenario.barrages)
        barrage.team = static_cast<Team>(anyInteger(0, 2));
}

Scenario anyScenario(double extent, double speed)
{
    Scenario scenario{.seed = static_cast<std::uint64_t>(anyInteger(0, 1000)),
                      .duration = 0.3,
                      .ship = {.position = anyFlag() ? Vec2(0.0) : anyPoint(extent),
                               .velocity = anyPoint(speed / 2),
                               .heading = 90.0 * anyInteger(-2, 2)}};
    for (int count = anyInteger(1, 6); count > 0; --count)
        scenario.targets.push_back(anyTarget(extent, speed));
    const Scatter scatter{
        static_cast<Shape>(anyInteger(0, 2)), {extent, extent, anyFlag() ? 0 : extent / 10}, {0, speed}};
    scenario.swarms.push_back(
        {anyTarget(extent / 4, speed / 2), static_cast<std::uint32_t>(anyInteger(0, 40)), scatter});
    scenario.barrages.push_back(
        {.count = static_cast<std::uint32_t>(anyInteger(0, 100)), .scatter = scatter});

    const std::array<Aim, 4> aims{Aim::at(anyNumber(-720, 720)),
                                  {.mode = Aim::Mode::Lead},
                                  {.mode = Aim::Mode::Direct},
                                  {.mode = Aim::Mode::Target, .angle = anyNumber(-5, 5)}};
    for (const double at : {0.0, 0.15}) {
        const TriggerSet launch = anyFlag() ? Trigger::Secondary : TriggerSet();
        scenario.script.push_back(
            {.at = at,
             .thrust = anyPoint(1),
             .turn = anyFlag() ? Turn{.towardAim = true} : Turn{.axis = anyNumber(-1, 1)},
             .aim = aims[anyInteger(0, aims.size() - 1)],
             .pressed = launch | Trigger::Primary,
             .released = TriggerSet(Trigger::Secondary).without(launch)});
    }
    return scenario;
}

} // namespace driftlab::testing

#include "scenario/item_properties.h"

#include "model/limits.h"

namespace driftlab {
namespace {

using Kind = ScenarioItem::Kind;

/// Access to the member that `Select` returns a pointer to.
template <typename Select>
constexpr ItemProperty::Access member(Select /*select*/)
{
    using Value = std::remove_pointer_t<std::invoke_result_t<Select, ItemValues&>>;
    if constexpr (std::is_same_v<Value, std::optional<double>>)
        return {[](const ItemValues& values) { return *Select()(values); },
                [](ItemValues& values, std::optional<double> value) { *Select()(values) = value; }};
    else
        return {
            [](const ItemValues& values) { return std::optional(static_cast<double>(*Select()(values))); },
            [](ItemValues& values, std::optional<double> value) {
                *Select()(values) = static_cast<Value>(value.value_or(0));
            }};
}

/// Either end of the speed range pushes the other along.
constexpr ItemProperty::Access leastSpeed{
    [](const ItemValues& values) { return std::optional(values.scatter.speed.low); },
    [](ItemValues& values, std::optional<double> value) {
        values.scatter.speed = {value.value_or(0), std::max(values.scatter.speed.high, value.value_or(0))};
    }};
constexpr ItemProperty::Access greatestSpeed{
    [](const ItemValues& values) { return std::optional(values.scatter.speed.high); },
    [](ItemValues& values, std::optional<double> value) {
        values.scatter.speed = {std::min(values.scatter.speed.low, value.value_or(0)), value.value_or(0)};
    }};

template <Kind... Kinds>
bool only(Kind kind, const ItemValues& /*values*/)
{
    return ((kind == Kinds) || ...);
}

constexpr auto placed =
    only<Kind::FlownShip, Kind::Ship, Kind::Target, Kind::Swarm, Kind::Barrage, Kind::Obstacle>;
constexpr auto moving = only<Kind::FlownShip, Kind::Ship, Kind::Target, Kind::Swarm>;
constexpr auto targets = only<Kind::Target, Kind::Swarm>;
constexpr auto arriving = only<Kind::Ship, Kind::Target, Kind::Swarm>;
constexpr auto groups = only<Kind::Ship, Kind::Swarm, Kind::Barrage>;

template <Behaviour Wanted>
bool behaving(Kind kind, const ItemValues& values)
{
    return targets(kind, values) && values.spec.behaviour == Wanted;
}

bool splitting(Kind kind, const ItemValues& values)
{
    return targets(kind, values) && values.spec.splits > 0;
}

bool scripted(Kind kind, const ItemValues& values)
{
    return kind == Kind::Ship && values.hasScript;
}

bool unscripted(Kind kind, const ItemValues& values)
{
    return kind == Kind::Ship && !values.hasScript;
}

constexpr Choice ownPilot{"ai", translatable("Its pilot")};
constexpr auto designerOrPilot =
    std::to_array<Choice>({{"script", translatable("You or the script")}, ownPilot});
constexpr auto nobodyOrPilot =
    std::to_array<Choice>({{"script", translatable("Nobody: it coasts")}, ownPilot});
constexpr auto scriptOrPilot = std::to_array<Choice>({{"script", translatable("Its script")}, ownPilot});

constexpr auto scenarioOrPreset = std::to_array<Choice>(
    {{"scenario", translatable("This scenario")}, {"preset", translatable("Every fight")}});

constexpr const char* units = translatable("u");
constexpr const char* unitsPerSecond = translatable("u/s");
constexpr const char* seconds = translatable("s");

// clang-format off
constexpr auto properties = std::to_array<ItemProperty>({
    {"duration", translatable("Duration"), member([](auto& v) { return &v.duration; }),
     only<Kind::None>, limits::time, seconds},
    {"seed", translatable("Seed"), member([](auto& v) { return &v.seed; }),
     only<Kind::None>, limits::seed, "", "", true},
    {"pilot", translatable("Flown by"), member([](auto& v) { return &v.isPiloted; }),
     only<Kind::FlownShip>, {}, "", "", false, designerOrPilot},
    {"other_pilot", translatable("Flown by"), member([](auto& v) { return &v.isPiloted; }),
     unscripted, {}, "", "", false, nobodyOrPilot},
    {"scripted_pilot", translatable("Flown by"), member([](auto& v) { return &v.isPiloted; }),
     scripted, {}, "", "", false, scriptOrPilot},
    {"team", translatable("Team"), member([](auto& v) { return &v.team; }),
     only<Kind::Ship, Kind::Barrage>, limits::team, "", "", true, {}, translatable("0 (yours)")},
    {"ships", translatable("Ship count"), member([](auto& v) { return &v.count; }),
     only<Kind::Ship>, {0, limits::ships}, "", "", true},
    {"members", translatable("Target count"), member([](auto& v) { return &v.count; }),
     only<Kind::Swarm>, {0, limits::targets}, "", "", true},
    {"shots", translatable("Shots"), member([](auto& v) { return &v.count; }),
     only<Kind::Barrage>, {0, limits::shots}, "", "", true},
    {"behaviour", translatable("Behaviour"), member([](auto& v) { return &v.spec.behaviour; }),
     targets, {}, "", "", false, behaviourChoices},
    {"jink_period", translatable("Jinks every"), member([](auto& v) { return &v.spec.jinkPeriod; }),
     behaving<Behaviour::Jink>, limits::period, seconds},
    {"weave_period", translatable("Turns every"), member([](auto& v) { return &v.spec.jinkPeriod; }),
     behaving<Behaviour::Weave>, limits::period, seconds},
    {"appears_at", translatable("Appears at"), member([](auto& v) { return &v.spec.appearsAt; }),
     arriving, limits::time, seconds},
    {"stays_for", translatable("Stays for"), member([](auto& v) { return &v.spec.staysFor; }),
     targets, limits::period, seconds, translatable("no limit")},
    {"respawn_after", translatable("Respawns after"), member([](auto& v) { return &v.spec.respawnAfter; }),
     arriving, limits::time, seconds, translatable("never")},
    {"radius", translatable("Radius"), member([](auto& v) { return &v.spec.radius; }),
     targets, limits::radius, units, translatable("from preset")},
    {"health", translatable("Health"), member([](auto& v) { return &v.spec.health; }),
     targets, limits::health, translatable("hp"), translatable("from preset")},
    {"ram_damage", translatable("Ram damage"), member([](auto& v) { return &v.spec.damage; }),
     targets, limits::damage, translatable("hp"), translatable("from preset")},
    {"splits", translatable("Times it splits"), member([](auto& v) { return &v.spec.splits; }),
     targets, limits::splits, "", "", true, {}, translatable("never")},
    {"split_count", translatable("Pieces each time"), member([](auto& v) { return &v.spec.splitCount; }),
     splitting, limits::splitCount, "", "", true},
    {"split_speed", translatable("Pieces' speed"), member([](auto& v) { return &v.spec.splitSpeed; }),
     splitting, limits::speed, unitsPerSecond},
    {"obstacle_home", translatable("Is in"), member([](auto& v) { return &v.isInEveryFight; }),
     only<Kind::Obstacle>, {}, "", "", false, scenarioOrPreset},
    {"obstacle_radius", translatable("Radius"), member([](auto& v) { return &v.obstacle.radius; }),
     only<Kind::Obstacle>, limits::radius, units},
    {"gravity", translatable("Gravity"), member([](auto& v) { return &v.obstacle.gravity; }),
     only<Kind::Obstacle>, limits::gravity, translatable("u/s²")},
    {"crash_damage", translatable("Crash damage"), member([](auto& v) { return &v.obstacle.damage; }),
     only<Kind::Obstacle>, limits::damage, translatable("hp")},
    {"x", translatable("Position x"), member([](auto& v) { return &v.spec.position.x; }),
     placed, limits::coordinate, units},
    {"y", translatable("Position y"), member([](auto& v) { return &v.spec.position.y; }),
     placed, limits::coordinate, units},
    {"depth", translatable("Depth"), member([](auto& v) { return &v.spec.position.z; }),
     targets, limits::coordinate, units},
    {"relative_to", translatable("Measured from"), member([](auto& v) { return &v.spec.relativeTo; }),
     arriving, {}, "", "", false, anchorChoices},
    {"vx", translatable("Velocity x"), member([](auto& v) { return &v.spec.velocity.x; }),
     moving, limits::velocity, unitsPerSecond},
    {"vy", translatable("Velocity y"), member([](auto& v) { return &v.spec.velocity.y; }),
     moving, limits::velocity, unitsPerSecond},
    {"vz", translatable("Velocity down"), member([](auto& v) { return &v.spec.velocity.z; }),
     targets, limits::velocity, unitsPerSecond},
    {"heading", translatable("Heading"), member([](auto& v) { return &v.heading; }),
     only<Kind::FlownShip, Kind::Ship>, {-360, 360}, "°"},
    {"shape", translatable("Region"), member([](auto& v) { return &v.scatter.shape; }),
     groups, {}, "", "", false, shapeChoices},
    {"width", translatable("Width"), member([](auto& v) { return &v.scatter.size.x; }),
     groups, limits::extent, units},
    {"height", translatable("Height"), member([](auto& v) { return &v.scatter.size.y; }),
     groups, limits::extent, units},
    {"thickness", translatable("Thickness"), member([](auto& v) { return &v.scatter.size.z; }),
     only<Kind::Swarm>, limits::extent, units},
    {"least_speed", translatable("Least speed"), leastSpeed, groups, limits::speed, unitsPerSecond},
    {"greatest_speed", translatable("Greatest speed"), greatestSpeed, groups, limits::speed, unitsPerSecond},
});
// clang-format on

} // namespace

std::span<const ItemProperty> itemProperties()
{
    return properties;
}

} // namespace driftlab

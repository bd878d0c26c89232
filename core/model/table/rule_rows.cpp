#include "model/table/rows.h"

namespace driftlab {

namespace {

constexpr auto collisions = std::to_array<Choice>({
    {"swept", translatable("Swept")},
    {"point", translatable("Point")},
});
constexpr auto pollingMethods = std::to_array<Choice>({
    {"grid", translatable("Grid")},
    {"all_pairs", translatable("All pairs")},
});
constexpr auto arenaKinds = std::to_array<Choice>({
    {"open", translatable("Open")},
    {"wrap", translatable("Wrap")},
    {"walls", translatable("Walls")},
});
constexpr auto armourRules = std::to_array<Choice>({
    {"flat", translatable("Flat")},
    {"percent", translatable("Percent")},
    {"ratio", translatable("Ratio")},
});

constexpr Condition arenaIsClosed{
    [](const Parameters& p, Place /*at*/) { return p.rules.world.arena != ArenaKind::Open; },
    translatable("No effect while “Arena” is “Open”.")};
constexpr Condition pollsByGrid{
    [](const Parameters& p, Place /*at*/) { return p.rules.polling.method == PollingMethod::Grid; },
    translatable("No effect until “Method” is “Grid”.")};

constexpr auto ruleTable = std::to_array<ParameterSpec>({
    {.key = "target.radius",
     .field = field<&TargetParameters::radius>,
     .label = translatable("Radius"),
     .unit = translatable("u"),
     .help = translatable("The size of targets that give none of their own."),
     .valid = {0, 1e6},
     .slider = {1, 200},
     .scale = SliderScale::Logarithmic},
    {.key = "target.health",
     .field = field<&TargetParameters::health>,
     .label = translatable("Health"),
     .unit = translatable("hp"),
     .help = translatable("The health of targets that give none of their own."),
     .valid = {1e-6, 1e9},
     .slider = {0.5, 200},
     .scale = SliderScale::Logarithmic},
    {.key = "target.acceleration",
     .field = field<&TargetParameters::acceleration>,
     .label = translatable("Acceleration"),
     .unit = translatable("u/s²"),
     .help = translatable("How hard targets that manoeuvre can accelerate."),
     .valid = {0, 1e7},
     .slider = {5, 3000},
     .scale = SliderScale::Logarithmic},
    {.key = "target.max_speed",
     .field = field<&TargetParameters::maxSpeed>,
     .label = translatable("Max speed"),
     .unit = translatable("u/s"),
     .help = translatable("The speed limit of targets that manoeuvre. Coasting targets ignore it."),
     .valid = {0, 1e7},
     .slider = {10, 2000},
     .scale = SliderScale::Logarithmic},
    {.key = "target.reaction",
     .field = field<&TargetParameters::reaction>,
     .label = translatable("Reaction"),
     .unit = translatable("s"),
     .help = translatable("The delay before a target dodges, flees or chases."),
     .valid = {0, 60},
     .slider = {0, 2}},
    {.key = "target.damage",
     .field = field<&TargetParameters::damage>,
     .label = translatable("Ram damage"),
     .unit = translatable("hp"),
     .help = translatable("Above 0, a target that touches an enemy ship deals this damage, and dies."),
     .valid = {0, 1e6},
     .slider = {0, 100},
     .since = 2},
    {.key = "world.tick_rate",
     .field = field<&WorldParameters::tickRate>,
     .label = translatable("Tick rate"),
     .unit = translatable("Hz"),
     .help = translatable("Simulation steps a second. Changing it restarts the flight."),
     .valid = {10, 1000},
     .slider = {10, 500},
     .scale = SliderScale::Logarithmic},
    {.key = "world.collision",
     .field = field<&WorldParameters::collision>,
     .label = translatable("Collision"),
     .help = translatable("Swept tests a shot's whole step. Point tests only where it ends, as a naive "
                          "engine does, so that fast shots tunnel."),
     .choices = collisions},
    {.key = "world.arena",
     .field = field<&WorldParameters::arena>,
     .label = translatable("Arena"),
     .help = translatable("Open space has no edge. With wrap, what leaves one side comes in at the other. "
                          "Walls stop ships and bounce targets."),
     .choices = arenaKinds,
     .since = 2},
    {.key = "world.width",
     .field = field<&WorldParameters::width>,
     .label = translatable("Width"),
     .unit = translatable("u"),
     .help = translatable("The size of the arena from left to right. Its centre is the origin."),
     .valid = {1e-3, 1e9},
     .slider = {200, 20000},
     .scale = SliderScale::Logarithmic,
     .condition = arenaIsClosed,
     .since = 2},
    {.key = "world.height",
     .field = field<&WorldParameters::height>,
     .label = translatable("Height"),
     .unit = translatable("u"),
     .help = translatable("The size of the arena from bottom to top."),
     .valid = {1e-3, 1e9},
     .slider = {200, 20000},
     .scale = SliderScale::Logarithmic,
     .condition = arenaIsClosed,
     .since = 2},
    {.key = "world.armour_rule",
     .field = field<&WorldParameters::armourRule>,
     .label = translatable("Armour rule"),
     .help = translatable("Flat takes the armour off each hit. Percent takes off that many percent. Ratio "
                          "lets hit ÷ (hit + armour) of it through, and at least 15%."),
     .choices = armourRules,
     .since = 2},
    {.key = "world.ships_collide",
     .field = field<&WorldParameters::shipsCollide>,
     .label = translatable("Ships collide"),
     .help = translatable("On makes ships of any team bounce off each other. Off lets them pass."),
     .since = 3},
    {.key = "world.bounce",
     .field = field<&WorldParameters::bounce>,
     .label = translatable("Bounce"),
     .unit = translatable("×"),
     .help = translatable("The share of the closing speed that comes back when a ship meets another, or when "
                          "anything meets an obstacle."),
     .valid = {0, 1},
     .slider = {0, 1},
     .since = 3},
    {.key = "polling.method",
     .field = field<&PollingParameters::method>,
     .label = translatable("Method"),
     .help = translatable("How shots find their targets. It changes the cost, never a result."),
     .choices = pollingMethods},
    {.key = "polling.cell_size",
     .field = field<&PollingParameters::cellSize>,
     .label = translatable("Cell size"),
     .unit = translatable("u"),
     .help = translatable("The side of a grid cell; 0 chooses it automatically. Small cells cost more to "
                          "fill, and large ones test more pairs."),
     .valid = {0, 1e7},
     .slider = {4, 2000},
     .scale = SliderScale::Logarithmic,
     .zeroLabel = translatable("auto"),
     .condition = pollsByGrid},
});

} // namespace

std::span<const ParameterSpec> ruleRows()
{
    return ruleTable;
}

} // namespace driftlab

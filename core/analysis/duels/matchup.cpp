#include "analysis/duels/matchup.h"

#include "analysis/duels/matchups/fingerprint.h"
#include "analysis/duels/matchups/firepower.h"
#include "control/pilot/armament.h"
#include "math/rounding.h"
#include "model/editing/dependencies.h"
#include "model/limits.h"

namespace driftlab {
namespace {

constexpr double longestAimedFlight = 10; ///< s
constexpr double fighterLead = 3;         ///< s

/// The two ships, and then all that they carry and launch.
Parameters onlyWhatFlies(const Parameters& preset, const DuelSides& sides)
{
    Parameters flown = excerptOf(preset, std::array{sides[0].ship, sides[1].ship});
    for (std::size_t side = 0; side < 2; ++side) {
        PilotParameters& pilot = flown.ships[side].pilot;
        if (sides[side].isPutOnAuto)
            pilot.style = PilotStyle::Auto;
        if (const Skill* skill = findSkill(preset, sides[side].skill))
            pilot = skill->appliedTo(pilot);
    }
    // A scenario finds its ships by id, so two versions of one ship need two. No preset's id has a space.
    if (flown.ships[0].id == flown.ships[1].id && flown.ships[0] != flown.ships[1])
        flown.ships[1].id = "its twin";
    return flown;
}

/// The ship gets its own copy of each part and ability that adds to its toughness, scaled likewise.
void scaleToughness(Parameters& preset, std::uint32_t ship, double factor)
{
    static const std::array rows{findParameter("ship.hull"), findParameter("shield.capacity"),
                                 findParameter("shield.regen"), findParameter("ship.repair")};
    for (const ParameterSpec* row : rows)
        row->field.set(preset, {.ship = ship}, row->field.get(preset, {.ship = ship}) * factor);

    const auto scaleEffect = [&](std::uint32_t& effect) {
        EffectDefinition copy = preset.effects[effect];
        for (auto& [spec, value] : copy.modifiers)
            value *= !spec->multiplies() && std::ranges::count(rows, spec->modified) > 0 ? factor : 1;
        if (copy == preset.effects[effect])
            return;
        effect = static_cast<std::uint32_t>(preset.effects.size());
        preset.effects.push_back(std::move(copy));
    };
    std::ranges::for_each(preset.ships[ship].parts, scaleEffect);
    for (Mount& mount : preset.ships[ship].mounts)
        if (mount.effect)
            scaleEffect(*mount.effect);
}

std::uint64_t fingerprintOf(const Parameters& preset, const DuelSide& side)
{
    Fingerprint print;
    print.add(static_cast<double>(side.count));
    print.addShip(preset, side.ship);
    if (side.keptStyle) {
        print.add(static_cast<double>(side.keptStyle->style));
        print.add(side.keptStyle->range);
        print.add(static_cast<double>(side.keptStyle->tendency));
    }
    return print.value();
}

ShipParameters flownHull(const Parameters& preset, const ShipDefinition& ship)
{
    return ship.parts.empty() ? ship.ship : ShipValues(preset, ship).definition().ship;
}

double startingDistance(const Parameters& preset, const ShipDefinition& one, const ShipDefinition& other)
{
    const double radii = flownHull(preset, one).radius + flownHull(preset, other).radius;
    const double reach = std::max({practicalReach(preset, one), practicalReach(preset, other), 2 * radii});
    return std::min(1.1 * reach + 2 * radii, limits::extent.high);
}

double secondsToCover(double distance, const ShipParameters& ship)
{
    if (ship.thrust == 0 || ship.cruisingSpeed() == 0)
        return infinity;
    const double toTurn = ship.steering == Steering::Nose && ship.turnRate > 0 ? 180 / ship.turnRate : 0;
    return toTurn +
           std::max(distance / ship.cruisingSpeed(), std::sqrt(2 * distance * ship.mass / ship.thrust));
}

/// As much of `distance` as the arena has room for along `direction`.
double distanceThatFits(double distance, Vec2 direction, const WorldParameters& world)
{
    if (world.arena == ArenaKind::Open)
        return distance;
    // Beyond half of a wrapping arena, the ships would be nearer the other way round.
    const Vec2 room = Vec2(world.width, world.height) * (world.arena == ArenaKind::Wrap ? 0.49 : 0.9);
    return std::min(distance, 1 / std::max(std::abs(direction.x) / room.x, std::abs(direction.y) / room.y));
}

/// Where to put the middle of the line between the sides, so that neither starts hard by an obstacle. It is
/// the origin if that will do, and else the first of ever farther random places that does, or the roomiest of
/// them.
Vec2 middleClearOfObstacles(const Parameters& preset, Vec2 line, Random random)
{
    constexpr int tries = 32;
    constexpr double enoughRoom = 3; // times an obstacle's radius, from its centre
    const Arena arena(preset.rules.world);
    Vec2 best(0.0);
    double mostRoom = -infinity;
    for (int attempt = 0; attempt < tries && mostRoom < enoughRoom; ++attempt) {
        Vec2 middle(0.0);
        if (attempt > 0)
            middle = random.direction() * std::ranges::max(preset.obstacles, {}, &Obstacle::radius).radius *
                     (2 * enoughRoom * attempt / tries);
        double room = infinity;
        for (const Obstacle& obstacle : preset.obstacles) {
            for (Vec2 start : {middle - line / 2.0, middle + line / 2.0}) {
                Vec2 still(0.0);
                arena.confine(start, still, 0);
                room = std::min(room, glm::length(arena.offset(start, obstacle.position)) / obstacle.radius);
            }
        }
        if (room > mostRoom)
            std::tie(best, mostRoom) = std::tie(middle, room);
    }
    return best;
}

} // namespace

Matchup::Matchup(const Parameters& preset, const DuelSides& sides, std::uint64_t seed,
                 std::optional<double> seconds)
    : m_preset(std::make_shared<const Parameters>(onlyWhatFlies(preset, sides))),
      m_sides{{{0, sides[0].count, sides[0].isPutOnAuto, sides[0].skill, sides[0].keptStyle},
               {1, sides[1].count, sides[1].isPutOnAuto, sides[1].skill, sides[1].keptStyle}}},
      m_seed(seed),
      m_seconds(seconds),
      m_fingerprints{fingerprintOf(*m_preset, m_sides[0]), fingerprintOf(*m_preset, m_sides[1])},
      m_distance(startingDistance(*m_preset, shipOf(0), shipOf(1))),
      m_timeLimit(usualTimeLimit())
{
    if (m_timeLimit > 0)
        m_timeLimit = seconds.value_or(m_timeLimit);
}

Matchup Matchup::onAuto(std::size_t side) const
{
    DuelSides sides = m_sides;
    sides[side].isPutOnAuto = true;
    return {*m_preset, sides, m_seed, m_seconds};
}

Matchup Matchup::withKeptStyles(const KeptStyles& styles) const
{
    DuelSides sides = m_sides;
    for (std::size_t side = 0; side < 2; ++side)
        sides[side].keptStyle = styles[side];
    return {*m_preset, sides, m_seed, m_seconds};
}

Matchup Matchup::withSecondToughened(double factor) const
{
    const double root = std::sqrt(roundToDigits(factor, 3));
    Parameters changed = *m_preset;
    scaleToughness(changed, 0, 1 / root);
    scaleToughness(changed, 1, root);
    return {changed, m_sides, m_seed, m_seconds};
}

bool Matchup::canDestroyItsEnemy(std::size_t side) const
{
    return secondsToKill(*m_preset, shipOf(side), shipOf(1 - side)) < infinity;
}

double Matchup::usualTimeLimit() const
{
    constexpr double patience = 10;       // times what a duel needs
    constexpr double mostTicks = 200'000; // so that a stalemate ends in a time that one can wait for

    std::optional<double> toKill; // by the slower side, since the other may never get in reach
    double toClose = infinity;
    for (std::size_t side = 0; side < 2; ++side) {
        const double seconds = secondsToKill(*m_preset, shipOf(side), shipOf(1 - side)) *
                               m_sides[1 - side].count / m_sides[side].count;
        if (seconds < infinity)
            toKill = std::max(toKill.value_or(0), seconds);
        toClose = std::min(toClose, secondsToCover(m_distance, flownHull(*m_preset, shipOf(side))));
    }
    if (!toKill)
        return 0;
    // Ships that cannot move can still reach each other with shots that live long.
    const double needed = *toKill + (toClose < infinity ? toClose : longestAimedFlight);
    return std::min(
        {std::ceil(patience * needed), mostTicks * m_preset->rules.world.dt(), limits::time.high});
}

Scenario Matchup::scenarioOf(std::size_t duel) const
{
    const WorldParameters& world = m_preset->rules.world;
    Random random = Random(m_seed, Random::Stream::Duel).branch(duel / 2);
    Scenario scenario{.seed = random.state() >> 11U, .duration = m_timeLimit, .autopilot = true};
    const Vec2 direction = random.direction();
    const double distance = distanceThatFits(m_distance, direction, world);
    const Vec2 middle = middleClearOfObstacles(*m_preset, direction * distance, random.branch(2));

    ScriptEntry styles;
    for (const Team team : {homeTeam, targetTeam}) {
        const std::size_t side = teamOf(0, duel) == team ? 0 : 1;
        const ShipDefinition& ship = shipOf(side);
        const int count = m_sides[side].count;
        const Vec2 centre = middle + direction * (team == homeTeam ? -distance / 2 : distance / 2);
        const double radius = flownHull(*m_preset, ship).radius;
        Random headings = random.branch(team);
        for (int member = 0; member < count; ++member) {
            ShipStart start{.position =
                                centre + leftOf(direction) * (4 * radius * (member - (count - 1) / 2.0)),
                            .heading = headings.uniform(-180, 180)};
            Arena(world).confine(start.position, start.velocity, 0);
            if (team == homeTeam && member == 0)
                std::tie(scenario.shipType, scenario.ship, scenario.skill) =
                    std::tie(ship.id, start, m_sides[side].skill);
            else
                scenario.ships.push_back(
                    {.type = ship.id, .team = team, .start = start, .skill = m_sides[side].skill});
        }
        if (const std::optional<KeptStyle>& kept = m_sides[side].keptStyle) {
            styles.settings.push_back({Key("pilot.style", ship.id), static_cast<double>(kept->style)});
            styles.settings.push_back(
                kept->style == PilotStyle::Auto
                    ? Setting{Key("pilot.tendency", ship.id), static_cast<double>(kept->tendency)}
                    : Setting{Key("pilot.range", ship.id), kept->range});
        } else if (m_sides[side].isPutOnAuto) {
            styles.settings.push_back({Key("pilot.style", ship.id), static_cast<double>(PilotStyle::Auto)});
        }
    }
    if (!styles.settings.empty())
        scenario.script = {styles};

    return scenario;
}

std::uint64_t Matchup::fingerprint() const
{
    Fingerprint print;
    print.add(std::ranges::min(m_fingerprints));
    print.add(std::ranges::max(m_fingerprints));
    print.add(m_seed);
    print.add(m_timeLimit);
    print.addWorld(*m_preset);
    return print.value();
}

std::uint64_t searchSeed(std::uint64_t seed)
{
    return Random(seed, Random::Stream::Search).state();
}

std::optional<std::array<int, 2>> countsAtEqualCost(double firstCost, double secondCost)
{
    constexpr auto most = static_cast<int>(DuelSide::counts.high);
    constexpr double leastRatio = 0.9 - 1e-12;
    for (int total = 2; total <= 2 * most; ++total) {
        std::optional<std::array<int, 2>> nearest;
        double bestRatio = leastRatio;
        for (int first = std::max(1, total - most); first <= std::min(most, total - 1); ++first) {
            const auto [less, more] = std::minmax({first * firstCost, (total - first) * secondCost});
            if (const double ratio = more > 0 ? less / more : 1; ratio > bestRatio) {
                bestRatio = ratio;
                nearest = {first, total - first};
            }
        }
        if (nearest)
            return nearest;
    }
    return std::nullopt;
}

double practicalReach(const Parameters& preset, const ShipDefinition& ship)
{
    const ShipValues values(preset, ship);
    double longest = 0;
    for (const Mount& mount : ship.mounts) {
        WeaponDefinition weapon = values.weaponOf(mount);
        for (double* lifetime : {&weapon.gun.lifetime, &weapon.missile.lifetime})
            *lifetime = std::min(*lifetime, longestAimedFlight);
        if (weapon.launchedShip) // fighters get as far as they fly in a few seconds
            longest =
                std::max(longest, fighterLead * preset.ships[*weapon.launchedShip].ship.cruisingSpeed());
        else if (preset.isSwitchedOn(mount.weapon))
            longest = std::max(longest, reachOf(weapon, values.definition().lockOn));
    }
    return longest;
}

} // namespace driftlab

#include "analysis/duels/matchup.h"

#include "control/pilot/armament.h"
#include "math/angles.h"
#include "model/limits.h"
#include "sim/contacts/damage.h"

#include <bit>

namespace driftlab {
namespace {

class Fingerprint {
public:
    void add(std::uint64_t bits) { m_hash = scramble(m_hash + 1) ^ scramble(bits); }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    /// The rows of the table that `counts` is true of.
    template <typename Predicate>
    void addRows(const Parameters& preset, Place place, Predicate counts)
    {
        for (const ParameterSpec& spec : parameterTable())
            if (counts(spec))
                add(spec.field.get(preset, place));
    }

    std::uint64_t value() const { return m_hash; }

private:
    std::uint64_t m_hash = 0;
};

std::uint64_t fingerprintOf(const Parameters& preset, const DuelSide& side)
{
    Fingerprint print;
    print.add(static_cast<double>(side.count));
    for (const double share : side.styles)
        print.add(share);
    print.addRows(preset, {.ship = side.ship}, [&side](const ParameterSpec& spec) {
        return spec.scope() == Scope::Ship && spec.key != "ship.cost" &&
               (side.styles.empty() || spec.key != "pilot.style");
    });
    const std::vector<Mount>& mounts = preset.ships[side.ship].mounts;
    for (std::uint32_t index = 0; const Mount& mount : mounts) {
        const WeaponDefinition& weapon = preset.weapons[mount.weapon];
        // A pilot adds up the mounts of one weapon, so it matters which of them share theirs.
        print.add(
            static_cast<double>(std::ranges::find(mounts, mount.weapon, &Mount::weapon) - mounts.begin()));
        print.add(static_cast<double>(weapon.kind) + (mount.weapon == topLevelMissile ? 0.5 : 0));
        print.addRows(preset, {side.ship, mount.weapon, index++}, [&weapon](const ParameterSpec& spec) {
            return spec.scope() == Scope::Mount || spec.group() == weapon.group();
        });
    }
    return print.value();
}

double startingDistance(const Parameters& preset, const ShipDefinition& one, const ShipDefinition& other)
{
    const double radii = one.ship.radius + other.ship.radius;
    const double reach = std::max({longestReach(preset, one), longestReach(preset, other), 2 * radii});
    return std::min(1.1 * reach + 2 * radii, limits::extent.high);
}

/// If everything hits and nothing regrows. It is infinite only if the victim cannot be destroyed.
double secondsToKill(const Parameters& preset, const ShipDefinition& attacker, const ShipDefinition& victim)
{
    double shieldRate = 0;
    double hullRate = 0;
    double energyRate = 0;
    for (const Mount& mount : attacker.mounts) {
        const WeaponDefinition& weapon = preset.weapons[mount.weapon];
        if (!preset.isSwitchedOn(mount.weapon) || weapon.damage() == 0)
            continue;
        shieldRate += weapon.damageRate() * weapon.payload.vsShield;
        hullRate += weapon.damageRate() / weapon.damage() *
                    afterArmour(weapon.damage() * weapon.payload.vsHull, victim.ship.armour,
                                preset.rules.world.armourRule);
        energyRate += weapon.supply.energy * weapon.firingRate();
    }
    if (hullRate == 0 || (shieldRate == 0 && victim.shield.capacity > 0))
        return infinity;
    const double seconds =
        victim.ship.hull / hullRate + (shieldRate > 0 ? victim.shield.capacity / shieldRate : 0);
    const EnergyParameters& energy = attacker.energy;
    return energy.regen > 0 ? std::max(seconds, (seconds * energyRate - energy.capacity) / energy.regen)
                            : seconds;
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

PilotStyle drawStyle(std::span<const double> shares, Random random)
{
    double left = random.uniform(0, 1);
    std::size_t style = 0;
    while (style + 1 < shares.size() && (left -= shares[style]) >= 0)
        ++style;
    return movingStyles[style];
}

} // namespace

Matchup::Matchup(std::shared_ptr<const Parameters> preset, DuelSides sides, std::uint64_t seed,
                 std::optional<double> seconds)
    : m_preset(std::move(preset)),
      m_sides(std::move(sides)),
      m_seed(seed),
      m_seconds(seconds),
      m_fingerprints{fingerprintOf(*m_preset, m_sides[0]), fingerprintOf(*m_preset, m_sides[1])},
      m_distance(startingDistance(*m_preset, shipOf(0), shipOf(1))),
      m_timeLimit(usualTimeLimit())
{
    if (m_timeLimit > 0)
        m_timeLimit = seconds.value_or(m_timeLimit);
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
        toClose = std::min(toClose, secondsToCover(m_distance, shipOf(side).ship));
    }
    if (!toKill)
        return 0;
    const double needed = *toKill + (toClose < infinity ? toClose : 0);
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

    ScriptEntry styles;
    for (const Team team : {homeTeam, targetTeam}) {
        const std::size_t side = teamOf(0, duel) == team ? 0 : 1;
        const ShipDefinition& ship = shipOf(side);
        const int count = m_sides[side].count;
        const Vec2 centre = direction * (team == homeTeam ? -distance / 2 : distance / 2);
        Random headings = random.branch(team);
        for (int member = 0; member < count; ++member) {
            ShipStart start{.position = centre + leftOf(direction) *
                                                     (4 * ship.ship.radius * (member - (count - 1) / 2.0)),
                            .heading = headings.uniform(-180, 180)};
            Arena(world).confine(start.position, start.velocity, 0);
            scenario.ships.push_back({.type = ship.id, .team = team, .start = start});
        }
        if (!m_sides[side].styles.empty())
            styles.settings.push_back(
                {Key("pilot.style", ship.id),
                 static_cast<double>(drawStyle(m_sides[side].styles, random.branch(2 + team)))});
    }
    if (!styles.settings.empty())
        scenario.script = {styles};

    scenario.shipType = scenario.ships.front().type;
    scenario.ship = scenario.ships.front().start;
    scenario.ships.erase(scenario.ships.begin());
    return scenario;
}

std::uint64_t Matchup::fingerprint() const
{
    Fingerprint print;
    print.add(std::ranges::min(m_fingerprints));
    print.add(std::ranges::max(m_fingerprints));
    print.add(m_seed);
    print.add(m_timeLimit);
    print.addRows(*m_preset, {}, [](const ParameterSpec& spec) { return spec.group() == "world"; });
    return print.value();
}

std::uint64_t searchSeed(std::uint64_t seed)
{
    return Random(seed, Random::Stream::Search).state();
}

std::array<int, 2> countsAtEqualCost(double firstCost, double secondCost)
{
    constexpr int most = 12;
    constexpr double nextToNothing = 1e-300; // a free ship comes in the greatest number
    std::array nearest{1, 1};
    double bestRatio = 0;
    for (int total = 2; total <= 2 * most && bestRatio < 0.9 - 1e-12; ++total) {
        for (int first = std::max(1, total - most); first <= std::min(most, total - 1); ++first) {
            const auto [less, more] = std::minmax({first * std::max(firstCost, nextToNothing),
                                                   (total - first) * std::max(secondCost, nextToNothing)});
            if (less / more > bestRatio * (1 + 1e-12)) {
                bestRatio = less / more;
                nearest = {first, total - first};
            }
        }
    }
    return nearest;
}

} // namespace driftlab

#include "analysis/duels/matchup.h"

#include "control/pilot/armament.h"
#include "math/rounding.h"
#include "model/limits.h"
#include "sim/contacts/damage.h"

#include <bit>
#include <numeric>

namespace driftlab {
namespace {

constexpr double longestAimedFlight = 10; ///< s

/// The two ships and what they carry. The weapons that every preset has keep their places.
Parameters onlyWhatFlies(const Parameters& preset, const DuelSides& sides)
{
    Parameters flown{.ships = {preset.ships[sides[0].ship], preset.ships[sides[1].ship]},
                     .rules = preset.rules};
    std::vector<std::uint32_t> kept(flown.weapons.size()); // places in the preset
    std::iota(kept.begin(), kept.end(), 0);
    for (std::size_t side = 0; ShipDefinition & ship : flown.ships) {
        if (sides[side++].isPutOnAuto)
            ship.pilot.style = PilotStyle::Auto;
        for (Mount& mount : ship.mounts) {
            if (std::ranges::count(kept, mount.weapon) == 0)
                kept.push_back(mount.weapon);
            mount.weapon = static_cast<std::uint32_t>(std::ranges::find(kept, mount.weapon) - kept.begin());
        }
    }
    // A scenario finds its ships by id, so two versions of one ship need two. No preset's id has a space.
    if (flown.ships[0].id == flown.ships[1].id && flown.ships[0] != flown.ships[1])
        flown.ships[1].id = "its twin";
    flown.weapons.clear();
    for (const std::uint32_t weapon : kept)
        flown.weapons.push_back(preset.weapons[weapon]);
    return flown;
}

void scaleToughness(ShipDefinition& ship, double factor)
{
    for (double* value : {&ship.ship.hull, &ship.shield.capacity, &ship.shield.regen})
        *value *= factor;
}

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
    print.addRows(preset, {.ship = side.ship}, [](const ParameterSpec& spec) {
        return spec.scope() == Scope::Ship && spec.key != "ship.cost";
    });
    const std::vector<Mount>& mounts = preset.ships[side.ship].mounts;
    for (std::uint32_t index = 0; const Mount& mount : mounts) {
        const WeaponDefinition& weapon = preset.weapons[mount.weapon];
        // A pilot adds up the mounts of one weapon, so it matters which of them share theirs.
        print.add(
            static_cast<double>(std::ranges::find(mounts, mount.weapon, &Mount::weapon) - mounts.begin()));
        print.add(static_cast<double>(weapon.kind));
        print.add(Key("missile.launch", weapon.id).isIn(preset) ? 1.0 : 0.0); // else its trigger says when
        print.addRows(preset, {side.ship, mount.weapon, index++}, [&weapon](const ParameterSpec& spec) {
            return spec.scope() == Scope::Mount || spec.group() == weapon.group();
        });
    }
    return print.value();
}

double startingDistance(const Parameters& preset, const ShipDefinition& one, const ShipDefinition& other)
{
    const double radii = one.ship.radius + other.ship.radius;
    const double reach = std::max({practicalReach(preset, one), practicalReach(preset, other), 2 * radii});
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

} // namespace

Matchup::Matchup(const Parameters& preset, const DuelSides& sides, std::uint64_t seed,
                 std::optional<double> seconds)
    : m_preset(std::make_shared<const Parameters>(onlyWhatFlies(preset, sides))),
      m_sides{{{0, sides[0].count, sides[0].isPutOnAuto}, {1, sides[1].count, sides[1].isPutOnAuto}}},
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

Matchup Matchup::withSecondToughened(double factor) const
{
    const double root = std::sqrt(roundToDigits(factor, 3));
    Parameters changed = *m_preset;
    scaleToughness(changed.ships[0], 1 / root);
    scaleToughness(changed.ships[1], root);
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
        toClose = std::min(toClose, secondsToCover(m_distance, shipOf(side).ship));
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
            if (team == homeTeam && member == 0)
                std::tie(scenario.shipType, scenario.ship) = std::tie(ship.id, start);
            else
                scenario.ships.push_back({.type = ship.id, .team = team, .start = start});
        }
        if (m_sides[side].isPutOnAuto)
            styles.settings.push_back({Key("pilot.style", ship.id), static_cast<double>(PilotStyle::Auto)});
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
    print.addRows(*m_preset, {}, [](const ParameterSpec& spec) { return spec.group() == "world"; });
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
    double longest = 0;
    for (const Mount& mount : ship.mounts) {
        WeaponDefinition weapon = preset.weapons[mount.weapon];
        for (double* lifetime : {&weapon.gun.lifetime, &weapon.missile.lifetime})
            *lifetime = std::min(*lifetime, longestAimedFlight);
        if (preset.isSwitchedOn(mount.weapon))
            longest = std::max(longest, reachOf(weapon, ship.lockOn));
    }
    return longest;
}

} // namespace driftlab

#include "analysis/fit/interruptions.h"

#include "math/range.h"

#include <algorithm>

namespace driftlab::fitting {
namespace {

constexpr double shortestHold = 0.15;    ///< s that a ship must stay put, to count as dead or against a wall
constexpr double longestCollision = 0.4; ///< s
constexpr double longestDeath = 4;       ///< s that a wreck may drift before it respawns
constexpr double gentlestPush = 0.2;     ///< usual speeds gained in a second; anything less is no surprise
constexpr double gentlestCollision = 0.03; ///< share of the usual speed
constexpr double clearOfNoise = 5;         ///< standard deviations

bool onlyCoasts(const Candidate& candidate)
{
    return candidate.ship.thrust == 0;
}

void skip(Recording& recording, Stretch stretch)
{
    for (Step& step : std::span(recording.steps).subspan(stretch.first, stretch.size()))
        step.isSkipped = true;
}

/// u that a ship which stands still may seem to move.
double stillnessOf(const Recording& recording)
{
    return clearOfNoise * recording.noise + 1e-5 * recording.speed;
}

/// Skips the steps in which the ship is put somewhere else, and returns the rows of the respawns among them.
/// After a wrap, unlike a respawn, it flies on as it did.
std::vector<std::size_t> skipJumps(Recording& recording)
{
    const auto wayTo = [&recording](std::size_t row) {
        return recording.rows[row].position - recording.rows[row - 1].position;
    };
    const double usualWay = recording.speed / recording.tickRate;
    const double noise = 2 * clearOfNoise * recording.noise;
    std::vector<std::size_t> respawns;
    for (std::size_t row = 1; row < recording.rows.size(); ++row) {
        const Vec2 before = row > 1 ? wayTo(row - 1) : Vec2(0.0);
        const Vec2 after = row + 1 < recording.rows.size() ? wayTo(row + 1) : Vec2(0.0);
        const double ticks = std::max(1.0, recording.steps[row].seconds() * recording.tickRate);
        const double fastest = std::max(usualWay, std::min(glm::length(before), glm::length(after)));
        if (glm::length(wayTo(row)) <= 4 * ticks * fastest + noise)
            continue;
        recording.steps[row].isSkipped = true;
        if (glm::length(before) < noise / 2 ||
            glm::distance(before, after) >= glm::length(before) / 3 + noise / 2)
            respawns.push_back(row);
    }
    return respawns;
}

/// The first row after `from` at which the ship has moved, along the axes on which `along` is 1.
std::size_t endOfStay(const Recording& recording, std::size_t from, Vec2 along)
{
    const auto stays = [&](const TraceRow& row) {
        return glm::length((row.position - recording.rows[from].position) * along) <= stillnessOf(recording);
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(recording.rows.subspan(from), stays) -
                                    recording.rows.begin());
}

/// A ship that stands still in spite of the stick is dead, or the game is paused or in a menu.
void skipStandstills(Recording& recording)
{
    const std::size_t shortest = recording.stepsIn(shortestHold);
    for (std::size_t first = 0; first < recording.rows.size();) {
        const Stretch still{first + 1, endOfStay(recording, first, Vec2(1.0))};
        std::size_t ignored = 0;
        std::size_t lastIgnored = 0;
        for (std::size_t row = still.first; row < still.end; ++row) {
            const TraceRow& now = recording.rows[row];
            const bool hasTurned = now.rotation != recording.rows[row - 1].rotation;
            if (now.stick.y != 0 || (now.stick.x != 0 && !hasTurned)) {
                ++ignored;
                lastIgnored = row;
            }
        }
        if (ignored >= shortest)
            skip(recording, {still.first, lastIgnored + 1});
        first = still.end;
    }
}

/// Row by row, with a filter of that memory.
std::vector<Follower::Miss> missesAlong(const Recording& recording, const Candidate& candidate, int memory)
{
    Follower follower(recording, candidate, {memory, memory});
    std::vector<Follower::Miss> misses;
    misses.reserve(recording.rows.size());
    for (std::size_t row = 0; row < recording.rows.size(); ++row)
        misses.push_back(follower.follow(row));
    return misses;
}

double positionOf(const Follower::Miss& miss)
{
    return glm::length(miss.position);
}

double headingOf(const Follower::Miss& miss)
{
    return std::abs(miss.heading);
}

/// A miss of that size is far greater than is usual in flight.
double outlyingSize(std::span<const Follower::Miss> misses, double (*sizeOf)(const Follower::Miss&),
                    const Recording& recording)
{
    std::vector<double> sizes;
    for (std::size_t row = 1; row < misses.size(); ++row)
        if (!recording.steps[row].isSkipped &&
            recording.rows[row].position != recording.rows[row - 1].position)
            sizes.push_back(sizeOf(misses[row]));
    return 3 * quantileOf(sizes, 0.7);
}

/// Where the candidate misses the place by over `least`, or the heading, by far more than it usually does.
std::vector<Stretch> surprisesOf(const Candidate& candidate, std::span<const Follower::Miss> misses,
                                 double least, const Recording& recording)
{
    const double slightTurn = std::min(candidate.ship.turnRate, 360.0) / recording.tickRate / 10;
    const double way = std::max(least, outlyingSize(misses, positionOf, recording));
    const double angle = candidate.ship.steering == Steering::Nose
                             ? std::max(slightTurn, outlyingSize(misses, headingOf, recording))
                             : infinity;
    return stretchesWhere(misses.size(), recording.stepsIn(0.1), [&](std::size_t row) {
        return positionOf(misses[row]) > way || headingOf(misses[row]) > angle;
    });
}

/// u by which a filter of that memory misses a ship that gains this many u/s^2 more than it foresees.
double missUnder(double acceleration, int memory, const Recording& recording)
{
    return acceleration * memory * (memory + 1) / 6 / (recording.tickRate * recording.tickRate);
}

/// A wreck may drift on for a while, deaf to the stick, before the ship respawns.
void skipWrecks(Recording& recording, std::span<const std::size_t> respawns, const Candidate& candidate)
{
    const int memory = recording.rowsToTellVelocity(0.002);
    const std::vector<Follower::Miss> misses = missesAlong(recording, candidate, memory);
    const double least = missUnder(gentlestPush * recording.speed, memory, recording);
    for (const Stretch& surprise : surprisesOf(candidate, misses, least, recording)) {
        const auto respawn = std::ranges::upper_bound(respawns, surprise.first);
        if (respawn != respawns.end() && *respawn - surprise.first <= recording.stepsIn(longestDeath))
            skip(recording, {surprise.first - std::min<std::size_t>(surprise.first, memory), *respawn});
    }
}

/// A ship that only coasts cannot tell a wreck from a ship, so the end of each life is in doubt.
void skipPossibleWrecks(Recording& recording, std::span<const std::size_t> respawns)
{
    for (std::size_t birth = 0; const std::size_t respawn : respawns) {
        skip(recording,
             {respawn - std::min(recording.stepsIn(longestDeath), (respawn - birth) / 2), respawn});
        birth = respawn;
    }
}

/// Whether the stick has moved in the `count` rows up to that one.
bool followsTheStick(std::span<const TraceRow> rows, std::size_t last, std::size_t count)
{
    for (std::size_t row = std::max(last, count + 1) - count; row <= last; ++row)
        if (glm::distance(rows[row].stick, rows[row - 1].stick) > 0.25)
            return true;
    return false;
}

/// A ship that stays put along an axis on which the candidate keeps pushing is against a wall.
void skipWalls(Recording& recording, std::span<const Follower::Miss> misses, int memory)
{
    const double least =
        std::max(missUnder(gentlestPush * recording.speed, memory, recording), 3 * recording.noise);
    const auto enough = static_cast<std::ptrdiff_t>(recording.stepsIn(shortestHold)) + memory - 2;
    for (const Vec2 axis : {Vec2(1, 0), Vec2(0, 1)}) {
        const auto pushes = [&](const Follower::Miss& miss) {
            return std::abs(glm::dot(miss.position, axis)) > least;
        };
        for (Stretch stay; stay.end < misses.size();) {
            stay = {stay.end, endOfStay(recording, stay.end, axis)};
            if (std::ranges::count_if(misses.subspan(stay.first, stay.size()), pushes) >= enough)
                skip(recording, stay);
        }
    }
}

/// A ship that only coasts pushes against no wall, so any stay along one axis after a collision is in doubt.
void skipPossibleWalls(Recording& recording, std::size_t collisionEnd)
{
    for (const Vec2 axis : {Vec2(1, 0), Vec2(0, 1)})
        if (const Stretch held{collisionEnd, endOfStay(recording, collisionEnd - 1, axis)};
            held.size() >= recording.stepsIn(shortestHold))
            skip(recording, held);
}

void skipCollisions(Recording& recording, const Candidate& candidate)
{
    const int memory = recording.rowsToTellVelocity(0.005);
    const std::size_t lateness = memory > 2 ? memory / 2 + 1 : 0; // of the filter in noticing a push
    skipWalls(recording, missesAlong(recording, candidate, memory), memory);
    const std::vector<Follower::Miss> misses = missesAlong(recording, candidate, memory);
    // After a sudden push, the filter's miss peaks at the way that the push adds in a sixth of its memory.
    const double least =
        gentlestCollision * recording.speed * std::max(1.0, memory / 6.0) / recording.tickRate;
    std::vector<Stretch> surprises = surprisesOf(candidate, misses, least, recording);
    std::erase_if(surprises, [&](Stretch surprise) {
        return surprise.size() > recording.stepsIn(longestCollision) + 3 * lateness;
    });

    // Surprises that keep coming with the stick, or gently just after it, are the ship's own doing.
    constexpr double hardestEngine = 8; // usual speeds gained in a second
    const double hard = missUnder(hardestEngine * recording.speed, memory, recording);
    const auto isOwnDoing = [&](Stretch surprise) {
        const double peak = positionOf(
            std::ranges::max(std::span(misses).subspan(surprise.first, surprise.size()), {}, positionOf));
        return followsTheStick(recording.rows, surprise.first,
                               lateness + (peak > hard ? 3 : recording.stepsIn(longestCollision)));
    };
    const auto own = std::ranges::count_if(surprises, isOwnDoing);
    if (onlyCoasts(candidate) || (own > 5 && 4 * own > 3 * std::ssize(surprises)))
        std::erase_if(surprises, isOwnDoing);
    for (const Stretch& surprise : surprises) {
        skip(recording, {surprise.first - std::min(surprise.first, lateness), surprise.end});
        if (onlyCoasts(candidate))
            skipPossibleWalls(recording, surprise.end);
    }
}

} // namespace

Recording withoutInterruptions(Recording recording, const Candidate& candidate)
{
    const std::vector<std::size_t> respawns = skipJumps(recording);
    skipCollisions(recording, candidate);
    skipStandstills(recording);
    if (onlyCoasts(candidate))
        skipPossibleWrecks(recording, respawns);
    else if (!respawns.empty())
        skipWrecks(recording, respawns, candidate);
    return recording;
}

} // namespace driftlab::fitting

#include "arena/framing.h"

namespace driftlab {
namespace {

/// The distance that the flown ship and its guns and beams work over, in u.
double workingDistance(const Frame& frame)
{
    // Without its abilities and statuses, or the view would zoom whenever one started.
    const ShipValues resting(*frame.parameters, frame.parameters->ships[frame.own().type]);
    double distance = 2 * resting.definition().ship.cruisingSpeed();
    for (const Mount& mount : frame.definition().mounts)
        if (const WeaponDefinition& weapon = resting.weaponOf(mount); weapon.isAimed())
            distance = std::max(distance, weapon.range());
    return distance;
}

Area areaOf(const Arena& arena)
{
    return {-arena.size() / 2.0, arena.size() / 2.0};
}

} // namespace

Area wholeScene(const Frame& frame)
{
    if (frame.arena.kind() != ArenaKind::Open)
        return areaOf(frame.arena);

    Area area{frame.ship.position, frame.ship.position};
    area.include(frame.ship.position, 0.35 * workingDistance(frame));
    if (frame.parameters->hasLockOn(frame.definition()))
        area.include(frame.lockCircle,
                     std::min(frame.definition().lockOn.radius, workingDistance(frame) / 2));
    const Perspective perspective = frame.perspective();
    for (const BodySprite& target : frame.bodies) {
        // One that is about to pass the camera is magnified without bound.
        const Vec3 position{planar(target.body.position), std::max(target.body.position.z, 0.0)};
        if (target.body.isEnemyOf(homeTeam) && perspective.sees(target.body.position.z))
            area.include(perspective.project(position),
                         target.body.radius * perspective.magnification(position.z));
    }
    for (const Obstacle& obstacle : frame.obstacles.all())
        area.include(obstacle.position, obstacle.radius);
    return area;
}

Area surroundings(const Frame& frame)
{
    if (const std::optional<Area> arena = smallArena(frame))
        return *arena;

    const Vec2 ship = frame.ship.position;
    const Area whole = centredOn(ship, wholeScene(frame));
    if (workingDistance(frame) == 0)
        return whole;
    const Vec2 most = Vec2(1.2, 0.65) * workingDistance(frame);
    Vec2 half = glm::min(whole.size() / 2.0, most);

    // Thousands of shots at once look like static, so the view closes in until each can be followed.
    constexpr double mostShots = 300;
    const auto shots = static_cast<double>(std::ranges::count_if(frame.shots, [&](Vec2 shot) {
        return std::abs(shot.x - ship.x) <= half.x && std::abs(shot.y - ship.y) <= half.y;
    }));
    if (shots > mostShots)
        half *= std::max(std::sqrt(mostShots / shots), 0.2);
    return {ship - half, ship + half};
}

std::optional<Area> smallArena(const Frame& frame)
{
    const Vec2 most = Vec2(5, 3) * workingDistance(frame);
    const Vec2 size = frame.arena.size();
    const bool isSmall = frame.arena.kind() != ArenaKind::Open && size.x <= most.x && size.y <= most.y;
    return isSmall ? std::optional(areaOf(frame.arena)) : std::nullopt;
}

std::optional<Area> fightArea(const Frame& frame)
{
    if (!frame.fight || frame.fight->enemies == 0)
        return std::nullopt;
    const auto ships = std::span(frame.bodies).last(frame.ships.size());
    const auto leader = std::ranges::find_if(
        ships, [](const BodySprite& ship) { return ship.body.alive && ship.body.team == homeTeam; });
    const Vec2 centre = leader == ships.end()
                            ? frame.ship.position
                            : frame.arena.imageNearest(frame.ship.position, planar(leader->body.position));
    const double distance = std::max(workingDistance(frame), 20 * frame.definition().ship.radius);

    // An enemy that is too far off only draws the view toward itself, and only if it is the nearest.
    const double furthest = 2 * distance;
    Area area{centre, centre};
    area.include(centre, 0.3 * distance);
    Vec2 nearest(infinity);
    for (const BodySprite& ship : ships) {
        if (!ship.body.isEnemyOf(homeTeam))
            continue;
        const Vec2 offset = frame.arena.offset(centre, planar(ship.body.position));
        if (lengthSquared(offset) < lengthSquared(nearest))
            nearest = offset;
        if (glm::length(offset) <= furthest)
            area.include(centre + offset, ship.body.radius + 0.1 * distance);
    }
    if (leader == ships.end() && glm::length(nearest) > distance)
        return std::nullopt; // the fight is over, and the victor is drifting off
    area.include(centre + limitLength(nearest, furthest));
    return area;
}

std::optional<Vec2> ghostToFrame(const Frame& frame)
{
    const Review& review = *frame.review;
    if (!review.ghost || review.isLive)
        return std::nullopt;
    return frame.arena.imageNearest(frame.ship.position, review.ghost->ship.position);
}

Area withPaths(Area area, const Review& review)
{
    if (review.ghost)
        area.include(review.ghost->ship.position);
    if (!review.isLive)
        for (const Samples* path : {&review.samples, &review.ghostSamples})
            for (const Sample& sample : *path)
                area.include(sample.position);
    return area;
}

Area centredOn(Vec2 centre, const Area& area)
{
    const Vec2 half = glm::max(area.high - centre, centre - area.low);
    return {centre - half, centre + half};
}

} // namespace driftlab

#pragma once

#include "math/quadratics.h"
#include "model/parameters.h"
#include "sim/body.h"
#include "sim/clock.h"
#include "sim/weapons/shot_pool.h"

#include <algorithm>
#include <utility>

namespace driftlab {

/// A projectile's first touch of a target within a tick.
struct Contact {
    // With no defaults, since a probe would spend a duel's whole polling time on clearing its list of them.
    std::uint32_t nanoseconds; ///< into the tick; whole, so that times within the tolerance tie
    std::uint32_t projectile;
    std::uint32_t target;

    static Contact at(double seconds, std::size_t projectile, std::size_t target)
    {
        const double rounded = seconds * 1e9 + 0.5; // never negative; lround would be a call in a hot loop
        return {static_cast<std::uint32_t>(rounded), static_cast<std::uint32_t>(projectile),
                static_cast<std::uint32_t>(target)};
    }

    double seconds() const { return nanoseconds / 1e9; }

    /// Orders one projectile's contacts, by time and then by target.
    std::uint64_t rank() const { return std::uint64_t{nanoseconds} << 32U | target; }
    bool precedes(const Contact& other) const { return rank() < other.rank(); }

    static Contact ofRank(std::uint64_t rank, std::size_t projectile)
    {
        return {static_cast<std::uint32_t>(rank >> 32U), static_cast<std::uint32_t>(projectile),
                static_cast<std::uint32_t>(rank)};
    }

    auto operator<=>(const Contact&) const = default;
};

/// All that decides whether one shot hits one target.
struct Encounter {
    Vec3 offset;
    Vec3 relativeVelocity;
    double radiusSum;
    double horizon; ///< s until the tick or the shot ends; negative if they are of one team
};

/// What a shot's source makes of it in one tick.
struct ShotTraits {
    double radius;
    double horizon; ///< s until the tick or the shot ends
    double team;    ///< as wide as the rest, so that loops over it vectorise
};

/// The question that polling answers: which of these shots touch which targets in this tick?
/// Every method ends in touchTime(), which is why they agree to the bit.
struct ContactQuery {
    ContactQuery(const ShotPool& pool, std::span<const Source> shotSources, std::span<const Body> bodies,
                 const WorldParameters& world, const Clock& clock)
        : shots(&pool),
          sources(shotSources),
          targets(bodies),
          arena(world),
          now(clock.now()),
          dt(clock.dt()),
          collision(world.collision)
    {
        bool isFirst = true;
        for (std::uint32_t source = 0; source < sources.size(); ++source) {
            if (pool.countFrom(source) == 0)
                continue;
            greatestRadius = std::max(greatestRadius, sources[source].radius);
            onlyTeam = std::exchange(isFirst, false) || onlyTeam == sources[source].team
                           ? sources[source].team
                           : severalTeams;
        }
    }

    /// Whether any of the shots could.
    bool mayHit(const Body& target) const { return target.alive && target.team != onlyTeam; }

    /// False if no shot is near enough to touch a target. It tries every pair, so it is for a few targets.
    bool hasNearPair() const
    {
        const double shotSpeed = shots->speedBound();
        return std::ranges::any_of(targets, [&](const Body& target) {
            if (!mayHit(target))
                return false;
            const double speed = shotSpeed + std::abs(target.velocity.x) + std::abs(target.velocity.y);
            const double reach = 1.001 * (target.radius + greatestRadius + speed * 2 * halfHorizon());
            for (std::size_t shot = 0; shot < shots->size(); ++shot)
                if (lengthSquared(arena.offset(shots->position(shot), planar(target.position))) <=
                        reach * reach &&
                    sources[shots->source(shot)].team != target.team)
                    return true;
            return false;
        });
    }

    ShotTraits traitsOf(std::size_t shot) const
    {
        const Source& source = sources[shots->source(shot)];
        const double secondsLeft = shots->firedAt(shot) + (source.lifetime - now);
        return {source.radius, secondsLeft < dt ? secondsLeft : dt, static_cast<double>(source.team)};
    }

    Encounter encounter(std::size_t shot, const ShotTraits& traits, const Body& target,
                        const Arena& space) const
    {
        return {.offset = space.offset(onPlane(shots->position(shot)), target.position),
                .relativeVelocity = target.velocity - onPlane(shots->velocity(shot)),
                .radiusSum = target.radius + traits.radius,
                .horizon = traits.team == target.team ? -1 : traits.horizon};
    }

    Encounter encounter(std::size_t shot, const Body& target) const
    {
        return encounter(shot, traitsOf(shot), target, arena);
    }

    /// Seconds into the tick at which the shot hits the target, or infinity.
    template <Collision Rule>
    double touchTime(const Encounter& pair) const
    {
        double time = infinity;
        if constexpr (Rule == Collision::Swept)
            time = contactTime(pair.offset, pair.relativeVelocity, pair.radiusSum);
        else if (lengthSquared(pair.offset + pair.relativeVelocity * dt) <= pair.radiusSum * pair.radiusSum)
            time = dt;
        return atOrBefore(time, pair.horizon) ? time : infinity;
    }

    double touchTime(std::size_t shot, const Body& target) const
    {
        const Encounter pair = encounter(shot, target);
        return collision == Collision::Swept ? touchTime<Collision::Swept>(pair)
                                             : touchTime<Collision::Point>(pair);
    }

    /// Half the time that a contact can lie in, with room for the tolerance.
    double halfHorizon() const { return dt / 2 + timeTolerance; }

    static constexpr int severalTeams = -1;

    const ShotPool* shots;
    std::span<const Source> sources;
    std::span<const Body> targets;
    Arena arena;
    double now;
    double dt;
    Collision collision;
    double greatestRadius = 0;   ///< of the shots
    int onlyTeam = severalTeams; ///< that all the shots are of
};

} // namespace driftlab

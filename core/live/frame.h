#pragma once

#include "analysis/forecast.h"
#include "live/review.h"
#include "sim/perspective.h"

namespace driftlab {

/// A target or a ship.
struct BodySprite {
    Body body;
    float health = 1; ///< share left of its health or hull
    float lock = 0;   ///< progress from 0 to 1, while it is in the lock circle
    bool inCircle = false;
    bool locked = false;
    Behaviour behaviour = Behaviour::Coast;
};

struct MissileSprite {
    Vec3 position{0.0};
    Vec3 direction{0.0};
    Team team = homeTeam;
    std::uint32_t weapon = 0; ///< its place among the frame's parameters' weapons
};

/// What a ship has beyond its body.
struct ShipSprite {
    std::uint32_t body = 0;
    std::uint32_t type = 0; ///< its place among the frame's parameters' ships
    ShipMotion motion;
    double hull = 0;
    double shield = 0;
    double energy = 0;
    double struckAt = -infinity; ///< s
    double diedAt = infinity;    ///< s; infinite while it lives, and before it appears
    bool isOnAutopilot = false;
    std::vector<MountState> mounts;
    std::shared_ptr<const ShipValues> values; ///< with every effect on them
    std::vector<Status> statuses;
    bool isOverheated = false;
    bool isLaunched = false; ///< by a bay

    const ShipDefinition& definition() const { return values->definition(); }
};

struct BeamSprite {
    Vec2 from{0.0};
    Vec2 to{0.0};
    Team team = homeTeam;
    std::uint32_t ship = 0;
    bool hits = false;
};

/// The way that a shot flies, in two bytes. The longer side is `full` long, unless the shot is at rest.
struct ShotHeading {
    static constexpr double full = 127;

    static ShotHeading of(Vec2 velocity)
    {
        const Vec2 scaled =
            velocity * (full / std::max({std::abs(velocity.x), std::abs(velocity.y), 1e-300}));
        return {static_cast<std::int8_t>(scaled.x), static_cast<std::int8_t>(scaled.y)};
    }

    std::int8_t x = 0;
    std::int8_t y = 0;

    bool operator==(const ShotHeading&) const = default;
};

/// How a fight stands.
struct FightStatus {
    std::size_t friends = 0;       ///< the living ships of ship 0's team, itself included
    std::size_t enemies = 0;       ///< the living ships of the other teams
    bool isWon = false;            ///< there have been enemy ships, and none is left or still to come
    std::uint64_t deaths = 0;      ///< of ships, so far
    std::uint64_t hostileFire = 0; ///< the projectiles that enemy ships have fired so far
};

/// What a view asks to have worked out with each frame.
struct FrameOptions {
    bool cells = false;
    bool holdsAim = false;              ///< shows the ship as it last flew, wherever the designer now points
    std::optional<std::uint32_t> focus; ///< the body whose intercept to put first
    Id weapon; ///< that the overlays are for; else, or if ship 0 does not mount it, its first gun or beam

    bool operator==(const FrameOptions&) const = default;
};

/// All that is shown of one snapshot. Immutable once published, so that any thread may read it.
struct Frame {
    /// With more shots than this they are drawn as a crowd, and need no radii.
    static constexpr std::size_t mostDetailedShots = 1500;

    std::uint64_t flight = 0; ///< rises with each restart
    std::uint64_t jumps = 0;  ///< rises whenever a frame is not simply later than the one before
    Clock clock;
    Arena arena;
    Obstacles obstacles;
    std::shared_ptr<const Parameters> parameters =
        std::make_shared<const Parameters>(); ///< in force at this moment
    KeySet overridden; ///< those that are not the preset's: the script's, or from before a change
    Totals totals;
    Refused refused;
    PollingCost cost;
    std::optional<FightStatus> fight; ///< none where nothing can hurt a ship

    ShipMotion ship;                ///< of ship 0
    std::vector<ShipSprite> ships;  ///< by number, the dead too
    std::vector<BodySprite> bodies; ///< the targets and then the ships, the absent too
    std::size_t livingTargets = 0;
    std::vector<Vec2> shots; ///< those of ship 0's team first
    std::size_t friendlyShots = 0;
    std::vector<ShotHeading> shotHeadings; ///< by shot
    std::vector<double> shotRadii;         ///< by shot, or else empty
    std::vector<MissileSprite> missiles;
    std::vector<BeamSprite> beams;
    Vec2 lockCircle{0.0}; ///< its centre
    std::size_t locks = 0;
    Traces traces;
    std::shared_ptr<const Review> review =
        std::make_shared<const Review>(); ///< apart, so that a chart can keep it

    // The overlays of the chosen weapon. In an arena that wraps they run on past its edge, from the ship.
    std::optional<std::uint32_t>
        mount; ///< the first of ship 0 that carries it; none for a ship with no weapon
    Vec2 muzzle{0.0};
    double bearing = 0; ///< degrees, that it would fire along
    std::vector<TargetIntercepts> intercepts;
    ShotPath shotPath;
    Circle reach;
    std::vector<Impact> impacts;
    Coasting coasting;
    std::vector<MissileOutlook> missileOutlooks;
    std::vector<CellBlock> cells;

    const ShipSprite& own() const { return ships[ownShip]; }
    const ShipDefinition& definition() const { return own().definition(); }
    /// The chosen weapon, or null.
    const WeaponDefinition* weapon() const
    {
        return mount ? &own().values->weaponOf(definition().mounts[*mount]) : nullptr;
    }
    std::span<const BodySprite> targets() const
    {
        return std::span(bodies).first(bodies.size() - ships.size());
    }
    bool isAlive() const { return bodies[own().body].body.alive; }
    /// Null for a target.
    const ShipSprite* shipOf(std::uint32_t body) const
    {
        return body >= targets().size() && body < bodies.size() ? &ships[body - targets().size()] : nullptr;
    }
    Perspective perspective() const { return {ship.position, definition().lockOn.cameraHeight, arena}; }
};

/// Fills in what `frame` shows of the world, reusing its memory. Ship 0 is shown pointing along `aim`, or
/// else as it last flew.
void capture(Frame& frame, const World& world, const std::optional<Aim>& aim, const FrameOptions& options);

} // namespace driftlab

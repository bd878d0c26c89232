#pragma once

#include "math/random.h"
#include "model/parameters.h"
#include "model/scenario/scenario.h"
#include "sim/arena.h"
#include "sim/clock.h"
#include "sim/events.h"
#include "sim/ship.h"
#include "sim/solids/obstacles.h"
#include "sim/weapons/shot_pool.h"

#include <map>
#include <memory>

namespace driftlab {

/// The present or latest life of a target or a ship. Times are in seconds.
struct Life {
    std::uint32_t generation = 0; ///< lives begun
    double damageTaken = 0;
    double beganAt = 0;
    double endedAt = 0;
};

/// What a dodging target has noticed. Times are in seconds.
struct Dodge {
    Vec2 direction{0.0};
    double until = 0;    ///< it accelerates until then, and has coasted since
    double nextLook = 0; ///< no threat can be old enough to react to before then
};

/// The part of a target that only the target needs.
struct Target {
    static constexpr std::uint32_t noSwarm = noBody;

    // Each hit reads these three, so they lie together in memory.
    std::uint32_t wave = noWave;
    std::uint32_t swarm = noSwarm;
    std::uint32_t member = 0; ///< its place in its swarm, or else among the single targets

    double orbitRadius = 0; ///< u; negative for clockwise
    Vec2 course{0.0};       ///< the direction that it weaves along
    Dodge dodge;

    // Every piece that a target can break into is enrolled from the start, after the scenario's own targets.
    std::uint32_t parent = noBody; ///< of a piece
    std::uint32_t firstPiece = 0;
    std::uint32_t pieces = 0;     ///< as many as there was room for
    int splitsBefore = 0;         ///< that lead to it
    std::uint32_t piecesLeft = 0; ///< of one of the scenario's own: those at any depth that live or are due

    /// A place that is kept for the targets of waves, and has held none yet.
    static Target vacant() { return {.member = noBody}; }

    const TargetSpec& specIn(const Scenario& scenario) const;
    /// Of one that is in a swarm.
    const Swarm& swarmIn(const Scenario& scenario) const;
};

/// How far a scenario's waves have come. Times are in seconds.
struct WaveProgress {
    std::uint32_t begun = 0;
    double beganAt = 0;               ///< the latest
    double clearedAt = infinity;      ///< when the waves so far had no enemy left
    std::vector<std::uint32_t> parts; ///< that ship 0 has gained, by their places among the preset's effects

    // The last of the targets' places are kept for waves.
    std::uint32_t firstTarget = 0;
    std::uint32_t nextTarget = 0; ///< the first that is free
};

/// What has happened to a shot that is still flying.
struct ShotHistory {
    double damageTaken = 0;
    std::vector<std::uint64_t> pierced; ///< a name for each body that it has passed through
};

/// Which mechanics any source has had. The tick passes over the others.
struct Mechanics {
    bool bays = false;
    bool splitting = false;
    bool shotsWithHealth = false;
};

/// What the enemy's point defences are doing about one missile. Times are in seconds.
struct Defence {
    // Shots and interceptors on their way.
    double damageDue = 0;     ///< that it will have taken in all, if they hit
    double dueAt = -infinity; ///< after this they have missed

    // The last beam that was on it.
    std::uint32_t beam = noSource;
    double beamUntil = -infinity;
    double beamKillsAt = infinity; ///< if it stays on
};

struct Missile {
    Vec3 position{0.0};
    Vec3 direction{1, 0, 0};
    Vec3 velocity{0.0};    ///< its own and the carried part
    Vec2 carried{0.0};     ///< from the ship, for life
    BodyId target;         ///< none if it was launched without a lock
    double launchedAt = 0; ///< s; minus infinity once spent
    std::uint64_t serial = 0;
    std::uint32_t source = 0;
    double damageTaken = 0;
    std::optional<std::uint64_t> quarry; ///< of an interceptor: the serial of the missile that it flies at
    Defence defence;

    bool isSpent() const { return launchedAt == -infinity; }
};

/// A beam that is on in this tick.
struct Beam {
    std::uint32_t source = 0;
    Vec2 origin{0.0};
    Vec2 direction{0.0};
    double length = 0; ///< u, as far as its victim or its range
    std::uint32_t victim = noBody;
};

/// The whole state of a simulation. It is a value: a copy flies on alone, to the same bits.
struct World {
    /// A type of ship that the preset lacks flies as the opponent.
    World(const Parameters& preset, std::shared_ptr<const Scenario> start);

    /// Takes effect from the next tick, also on shots in flight. canRetune() must allow it.
    void retune(const Parameters& preset);

    const Rules& rules() const { return parameters->rules; }

    // The values that are flown, with every effect on them.
    const ShipDefinition& definitionOf(const Ship& ship) const { return ship.values->definition(); }
    const WeaponDefinition& weaponOf(const Ship& ship, const Mount& mount) const
    {
        return ship.values->weaponOf(mount);
    }
    const WeaponDefinition& weaponOf(std::uint32_t source) const { return *sources[source].values; }

    const TargetSpec& specOf(std::uint32_t target) const { return targets[target].specIn(*scenario); }
    /// Of a ship that is in one.
    const ShipSpec& groupOf(const Ship& ship) const
    {
        return (ship.wave == noWave ? scenario->ships : scenario->waves[ship.wave].ships)[ship.group];
    }

    BodyId idOf(std::uint32_t body) const { return {body, lives[body].generation}; }
    bool isAlive(BodyId id) const
    {
        return id.index != noBody && bodies[id.index].alive && idOf(id.index) == id;
    }
    bool isAlive(const Ship& ship) const { return bodies[ship.body].alive; }
    bool isShip(std::uint32_t body) const { return body >= targets.size() && body < lives.size(); }
    Ship& shipOf(std::uint32_t body) { return ships[body - targets.size()]; }
    const Ship& shipOf(std::uint32_t body) const { return ships[body - targets.size()]; }
    std::span<const Source> sourcesOf(const Ship& ship) const
    {
        return std::span(sources).subspan(ship.firstSource, ship.mounts.size());
    }

    /// The number, on its ship, of the mount that a source belongs to.
    std::uint32_t mountOf(std::uint32_t source) const
    {
        return sources[source].mount - ships[sources[source].ship].firstSource;
    }
    /// None for a barrage.
    std::uint32_t bodyBehind(std::uint32_t source) const
    {
        return sources[source].ship == noShip ? noBody : ships[sources[source].ship].body;
    }
    /// The source that an event's damage counts for. None for a ram, unless a bay launched the rammer.
    std::uint32_t creditedSource(const Event& event) const;
    std::uint32_t creditedBody(const Event& event) const;
    std::size_t shotsFlyingFrom(const Ship& ship) const;

    /// False for a cloaked ship that is too far from that place.
    bool isVisible(std::uint32_t body, Vec3 from) const
    {
        if (!bodies[body].isCloaked) [[likely]]
            return true;
        const double within = definitionOf(shipOf(body)).ship.visibleWithin;
        return lengthSquared(arena.offset(from, bodies[body].position)) <= within * within;
    }

    /// A target's health or a ship's hull.
    double fullHealthOf(std::uint32_t body) const;
    // What is left. The dead have none.
    double healthOf(std::uint32_t body) const;
    double shieldOf(const Ship& ship) const;
    double energyOf(const Ship& ship) const;
    double healthAndShieldOf(std::uint32_t body) const;

    Totals totalsOf(const Ship& ship) const;
    /// Those of ship 0 and of its team's barrages.
    Totals totals() const;

    /// Brings the ships' bodies up to date with their motion.
    void placeShipBodies();

    /// The ship's values with these abilities and statuses, its skill and the parts that it has gained.
    std::shared_ptr<const ShipValues> valuesOf(const Ship& ship,
                                               std::vector<std::uint32_t> active = {}) const;

    /// Ship 0 has them from now on. Those that the preset lacks are passed over. Its losses stay as they are.
    void gainParts(std::span<const Id> parts);

    /// Works out what follows from the targets' specs: their radii, and which of them manoeuvre or ram.
    void surveyTargets();

    /// Puts these abilities and statuses on the ship's values. Its losses stay as they are.
    void setValues(Ship& ship, const std::vector<std::uint32_t>& active);

    /// Fills in what follows from its weapon. With no `mount`, it is the first source of a new one.
    std::uint32_t addSource(Source source, std::optional<std::uint32_t> mount = {});

    /// The source for a projectile of `weapon` that the mount with that first source sends out now. It may
    /// add one.
    std::uint32_t sourceFor(std::uint32_t mount, std::uint32_t weapon);

    std::shared_ptr<const Parameters> parameters;
    std::shared_ptr<const Scenario> scenario;
    Clock clock;
    Arena arena;
    Obstacles obstacles; ///< the preset's, and then the scenario's
    Chance chance;
    Mechanics uses;
    WaveProgress waves;

    // By body: the targets and then the ships, living or not. In a tie, the lower body comes first.
    std::vector<Body> bodies;
    std::vector<Life> lives;
    std::vector<double> nextChange; ///< s at which each appears or leaves; infinity for never

    std::vector<Target> targets;
    std::vector<std::uint32_t> manoeuvring; ///< the targets that do not merely coast
    std::vector<std::uint32_t> ramming;     ///< the targets that do damage
    std::size_t livingTargets = 0;
    std::vector<Ship> ships; ///< the scenario's, and then those of waves and bays
    std::size_t launchedShips = 0;
    std::multimap<std::uint32_t, std::uint32_t> lostShips; ///< by their bay, which launches them again

    std::vector<Source>
        sources; ///< the mounts of the scenario's ships, the barrages, and any that came later
    std::uint32_t firstBarrage = 0;
    ShotPool shots;
    std::map<std::uint64_t, ShotHistory> shotHistories; ///< by serial, for the few that have any
    std::vector<Missile> missiles;                      ///< oldest first
    std::vector<Beam> beams;
    std::uint64_t missilesLaunched = 0;
    Random barrageRandom;

    Refused refused;
    std::uint64_t retunes = 0; ///< times that the parameters have changed

private:
    void copyFromParameters();
    void renewValues();
    void takeWeapon(Source& source);
};

} // namespace driftlab

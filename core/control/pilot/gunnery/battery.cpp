#include "control/pilot/gunnery/battery.h"

#include "control/pilot/armament.h"
#include "math/angles.h"
#include "model/limits.h"
#include "sim/contacts/damage.h"
#include "sim/weapons/lock_on.h"

namespace driftlab {
namespace {

/// The standard deviation of an even spread from -1 to 1.
constexpr double evenDeviation = std::numbers::inv_sqrt3;

bool fireAlike(const Mount& a, const Mount& b, const WeaponDefinition& weapon)
{
    return a.weapon == b.weapon && a.arcWith(weapon) == b.arcWith(weapon) &&
           (a.angle == b.angle || (weapon.kind != WeaponKind::Missile && a.arcWith(weapon) >= 360));
}

/// How many usable mounts each battery has, at the place of its first.
std::array<int, limits::mounts> countMountsAlike(const World& world, const Ship& ship)
{
    const std::vector<Mount>& mounts = world.definitionOf(ship).mounts;
    std::array<int, limits::mounts> counts{};
    for (std::size_t index = 0; index < mounts.size(); ++index) {
        if (!isUsable(world, ship, index))
            continue;
        std::size_t first = 0;
        while (first < index && (counts[first] == 0 || !fireAlike(mounts[first], mounts[index],
                                                                  world.weaponOf(ship, mounts[index]))))
            ++first;
        ++counts[first];
    }
    return counts;
}

/// Works out each battery of one ship against one enemy.
class BatteryMaker {
public:
    BatteryMaker(const World& world, const Ship& ship, const Victim& enemy)
        : m_world(&world),
          m_ship(&ship),
          m_definition(&world.definitionOf(ship)),
          m_enemy(enemy),
          m_body(&world.bodies[enemy.body]),
          m_shieldShare(enemy.shield / (enemy.shield + world.fullHealthOf(enemy.body)))
    {
    }

    /// Its damage rate is 0 if it cannot harm the enemy.
    Battery make(std::uint32_t index, int count) const
    {
        const Mount& mount = m_definition->mounts[index];
        const WeaponDefinition& weapon = m_world->weaponOf(*m_ship, mount);
        const bool isByHand = !isAutomatic(mount.triggerWith(weapon));
        const double firingRate = weapon.firingRate() * count;
        const double projectiles = firingRate * (weapon.kind == WeaponKind::Gun ? weapon.gun.pellets : 1);
        const double radii = m_body->radius + weapon.radius();
        const double overhang = mount.arcWith(weapon) < 360 && mount.position != Vec2(0.0)
                                    ? glm::dot(mount.position, directionOf(mount.angle))
                                    : 0;
        const double wander = isByHand ? pilotSettings.aimScatter * m_definition->pilot.aimError : 0;

        Battery battery{
            .mount = index,
            .weapon = mount.weapon,
            .count = static_cast<float>(count),
            .angle = narrowed(wrapDegrees(mount.angle)),
            .halfArc = narrowed(mount.arcWith(weapon) / 2),
            .tracking = mount.turnRate > 0 && mount.arcWith(weapon) > 0 ? narrowed(mount.turnRate) : huge,
            .range = narrowed(std::max(rangeOfFullDamage(weapon) + overhang, 0.0) + radii),
            .farthest = huge,
            .radii = narrowed(radii),
            .scatter = narrowed(wander * radiansPerDegree),
            .delay = narrowed(isByHand ? m_definition->pilot.reaction : 0),
            .followsAim = isByHand && (weapon.kind == WeaponKind::Gun || weapon.kind == WeaponKind::Beam),
            .isDefence =
                mount.triggerWith(weapon) == Trigger::PointDefence || laysMines(weapon, m_definition->ship),
            .firingRate = narrowed(projectiles),
            .damageRate = narrowed(projectiles * damageOfAHit(weapon) + worthOfStatus(weapon, projectiles)),
            .drain = narrowed(firingRate * weapon.supply.energy)};
        if (weapon.kind == WeaponKind::Gun)
            describeGun(battery, weapon, wander);
        else if (weapon.kind == WeaponKind::Missile)
            describeMissile(battery, mount, weapon);
        else if (weapon.launchedShip)
            describeBay(battery, weapon, m_world->parameters->ships[*weapon.launchedShip]);
        battery.countTogether = countTogether(battery, mount, weapon);
        if (m_enemy.ship != nullptr && weapon.kind == WeaponKind::Missile && weapon.health() > 0) {
            allowForPointDefence(battery, weapon);
            // A pilot that counted on its own stray fire would fly straight at the missiles.
            if (!m_enemy.isOneself && m_definition->pilot.style == PilotStyle::Auto)
                battery.strayFire = strayFireAt(battery, weapon);
        }
        battery.fading = narrowed(weapon.payload.falloff) / greatest(battery.range, tiny);
        if (m_enemy.ship != nullptr && !weapon.launchedShip)
            allowForCloak(battery);
        // A hull that faces its aim swings such a mount right past an enemy that is very near.
        if (const double out = glm::length(mount.position);
            m_definition->ship.steering == Steering::Direct && out > radii)
            battery.nearest = greatest(battery.nearest, least(narrowed(2 * out), battery.reach() / 2));
        if (battery.evadable > 0 && !m_body->touchesPlane(weapon.radius()))
            battery.damageRate = 0;
        return battery;
    }

    /// At the speed that the ship cruises at. 0 if it cannot ram the enemy.
    double damageOfARam() const
    {
        const ShipParameters& hull = m_definition->ship;
        if (!m_world->rules().world.shipsCollide || m_enemy.ship == nullptr || hull.maxSpeed == 0)
            return 0;
        const bool isCloaked =
            m_enemy.isOneself && m_world->definitionOf(*m_enemy.ship).ship.visibleWithin > 0;
        return (isCloaked ? pilotSettings.blindRamShare : 1) *
               damageOfAHit(hull.ramDamage * hull.cruisingSpeed() / hull.maxSpeed, {});
    }

    /// A faster enemy is seldom caught.
    Battery makeRam() const
    {
        const ShipParameters& hull = m_definition->ship;
        const double damage = damageOfARam();
        if (damage == 0)
            return {};
        const double pace =
            std::min(hull.cruisingSpeed() / m_world->definitionOf(*m_enemy.ship).ship.cruisingSpeed(), 1.0);
        const float radii = narrowed(hull.radius + m_body->radius);
        return {.weapon = noWeapon,
                .halfArc = 180,
                .tracking = huge,
                .range = radii,
                .farthest = huge,
                .radii = radii,
                .isRam = true,
                .damageRate = narrowed(pilotSettings.ramRate * pace * pace * damage)};
    }

private:
    float countTogether(const Battery& battery, const Mount& mount, const WeaponDefinition& weapon) const
    {
        const float halfArc = battery.halfArcFor({.seconds = battery.reach() / 2 * battery.slowness});
        const auto bearsToo = [&](const FittedMount& other) {
            const double otherHalfArc = weapon.kind == WeaponKind::Missile ? halfArc : other.arc / 2;
            return other.mount->weapon == mount.weapon &&
                   std::abs(wrapDegrees(other.mount->angle - mount.angle)) <= halfArc + otherHalfArc &&
                   (other.mount == &mount || isUsable(*m_world, *m_ship, other.index));
        };
        return static_cast<float>(std::ranges::count_if(m_ship->values->fitted(), bearsToo));
    }

    /// Part of what is left to do is shield, and part is hull.
    double damageOfAHit(double damage, const Payload& payload) const
    {
        if (m_enemy.ship == nullptr)
            return damage * payload.vsHull;
        const ShipParameters& hull = m_world->definitionOf(*m_enemy.ship).ship;
        const double toHull = lossOf(hull, m_world->rules().world.armourRule, 0, {damage, payload}).hull;
        return std::lerp(toHull, damage * hull.damageTaken * payload.vsShield, m_shieldShare);
    }

    /// Of the projectile itself, or of one of its fragments if that is more.
    double damageOfAHit(const WeaponDefinition& weapon) const
    {
        const double own = damageOfAHit(weapon.damage(), weapon.payload);
        return weapon.splitsInto ? std::max(own, damageOfAHit(m_ship->values->weapon(*weapon.splitsInto)))
                                 : own;
    }

    /// Fragments add to it only if one of them does as much as the projectile.
    double rangeOfFullDamage(const WeaponDefinition& weapon) const
    {
        const bool fragmentsDoAsMuch =
            weapon.splitsInto && damageOfAHit(m_ship->values->weapon(*weapon.splitsInto)) >=
                                     damageOfAHit(weapon.damage(), weapon.payload);
        return fragmentsDoAsMuch ? rangeWithFragments(*m_ship->values, weapon) : weapon.range();
    }

    /// One that is running limits the reach. One that the enemy could run spoils its share of the shots.
    void allowForCloak(Battery& battery) const
    {
        static const ParameterSpec& cloak = *findParameter("add.ship.visible_within");
        constexpr double mostOfTheTime = 0.9;
        const ShipDefinition& enemy = m_world->definitionOf(*m_enemy.ship);
        if (enemy.ship.visibleWithin > 0)
            battery.farthest = least(battery.farthest, narrowed(enemy.ship.visibleWithin));
        if (enemy.ship.visibleWithin > 0 || m_enemy.isOneself || !m_enemy.ship->hasAbilities)
            return;
        for (const Mount& mount : enemy.mounts) {
            const EffectDefinition* ability =
                mount.effect ? &m_world->parameters->effects[*mount.effect] : nullptr;
            if (ability == nullptr || ability->valueOf(cloak) <= 0)
                continue;
            const EffectParameters& timing = ability->effect;
            const double byTime =
                timing.duration > 0 ? timing.duration / (timing.duration + timing.cooldown) : 1;
            const double byEnergy = timing.drain > 0 ? enemy.energy.regen / timing.drain : 1;
            battery.alwaysSeenWithin = narrowed(ability->valueOf(cloak));
            battery.seenShare = narrowed(1 - std::min({byTime, byEnergy, mostOfTheTime}));
        }
    }

    static float burstOf(const Supply& supply, double period)
    {
        return narrowed(supply.magazine > 0 ? std::max(period, supply.reload - period) : period);
    }

    /// In damage a second. A burn is worth what it burns, and any other status a little.
    double worthOfStatus(const WeaponDefinition& weapon, double hitsASecond) const
    {
        if (!weapon.onHit || m_enemy.ship == nullptr)
            return 0;
        const EffectDefinition& status = m_world->parameters->effects[*weapon.onHit];
        const double burn = -status.addedRepair();
        const double shareOfTime =
            weapon.hasProjectiles() ? std::min(hitsASecond * status.effect.duration, 1.0) : 1;
        return shareOfTime *
               (burn > 0 ? burn : pilotSettings.statusWorth * m_world->fullHealthOf(m_enemy.body));
    }

    /// Its ships find their own way, so it is like a launcher of missiles that never miss.
    void describeBay(Battery& battery, const WeaponDefinition& bay, const ShipDefinition& launched) const
    {
        battery.halfArc = 180;
        battery.tracking = huge;
        battery.scatter = battery.evadable = 0;
        battery.range = battery.radii + narrowed(pilotSettings.fighterFlight * launched.ship.cruisingSpeed());
        battery.damageRate = battery.count * narrowed(damageRateOf(*m_world, bay));
        battery.drain *= narrowed(pilotSettings.fighterYield); // it pays only to replace them
    }

    void describeGun(Battery& battery, const WeaponDefinition& weapon, double wander) const
    {
        const GunParameters& gun = weapon.gun;
        const double fan = gun.pellets > 1 ? gun.fan / 2 : 0;
        const double variance =
            wander * wander + evenDeviation * evenDeviation * (gun.spread * gun.spread + fan * fan);
        battery.scatter = narrowed(std::sqrt(variance) * radiansPerDegree);
        battery.halfArc = narrowed(std::min<double>(
            battery.halfArc + (fan >= 180 || laysMines(weapon, m_definition->ship) ? 180 : 0), 180));
        battery.slowness = slownessOf(gun.muzzleVelocity, gun.lifetime, battery);
        battery.inherit = narrowed(gun.inheritVelocity);
        battery.burst = burstOf(weapon.supply, 1 / gun.fireRate);
    }

    /// A projectile that hardly moves, such as a mine, is taken to cross its own width in its life.
    static float slownessOf(double speed, double lifetime, const Battery& battery)
    {
        return narrowed(std::min(1 / speed, lifetime / std::max<double>(battery.radii, tiny)));
    }

    void describeMissile(Battery& battery, const Mount& mount, const WeaponDefinition& weapon) const
    {
        const MissileParameters& missile = weapon.missile;
        const double meanSpeed = missile.lifetime > 0 ? weapon.range() / missile.lifetime : missile.speed;
        battery.slowness = slownessOf(meanSpeed, missile.lifetime, battery);
        battery.inherit = narrowed(missile.inheritVelocity);
        battery.burst = burstOf(weapon.supply, missile.interval);
        battery.halfArc = 0;
        battery.tracking = huge;
        if (!goesByLock(missile))
            return;

        // The lock circle sees a deep enemy nearer than it is, and the missile has to dive to it.
        const LockOnParameters& lockOn = m_definition->lockOn;
        const Perspective camera = perspectiveOf(*m_world, *m_ship);
        const double depth = m_body->touchesPlane(0) ? 0 : m_body->position.z;
        const auto onThePlane = [depth](double length) {
            return std::sqrt(std::max(length * length - depth * depth, 0.0));
        };
        const double widening = camera.sees(depth) ? 1 / camera.magnification(depth) : 0;
        battery.range = narrowed(onThePlane(battery.range));
        battery.farthest =
            narrowed(std::min(onThePlane(lockOn.range), (lockOn.offset + lockOn.radius) * widening));
        battery.nearest = narrowed((lockOn.offset - pilotSettings.usedShare * lockOn.radius) * widening);
        if (battery.reach() == 0)
            battery.damageRate = 0;

        battery.scatter = battery.evadable = 0;
        battery.bestChance = narrowed(pilotSettings.homingChance);
        battery.steering = narrowed(pilotSettings.missileTurningShare * missile.turnRate);
        // An automatic launcher fires whichever way the hull points. Its own pilot does well to point it, but
        // there is no getting out of its arc.
        if (missile.guidance == Guidance::Direct ||
            (m_enemy.isOneself && isAutomatic(mount.triggerWith(weapon)))) {
            battery.halfArc = 180;
        } else if (cannotPointLaunchers(*m_definition) && missile.turnRate > 0) {
            const double sideways = directionOf(std::min(std::abs(wrapDegrees(mount.angle)), 90.0)).y;
            const double turningRadius = missile.speed / (missile.turnRate * radiansPerDegree);
            battery.halfArc = 180;
            battery.nearest = std::max(battery.nearest,
                                       narrowed(pilotSettings.missileTurningRoom * turningRadius * sideways));
        }
        battery.nearest = clamped(battery.nearest, 0, pilotSettings.farthestNearest * battery.reach());
    }

    void allowForPointDefence(Battery& battery, const WeaponDefinition& missile) const
    {
        double damageOnTheWay = 0;
        for (const Mount& mount : m_world->definitionOf(*m_enemy.ship).mounts)
            if (const WeaponDefinition& defence = m_world->weaponOf(*m_enemy.ship, mount);
                mount.triggerWith(defence) == Trigger::PointDefence)
                damageOnTheWay += defence.damageRate() * defence.range() * battery.slowness;
        const double kills =
            pilotSettings.pointDefenceChance * damageOnTheWay / (missile.health() * battery.countTogether);
        battery.bestChance /= narrowed(1 + kills * kills);
    }

    /// A missile that is shot down stops a shot too, so only the rest of its damage is lost.
    StrayFire strayFireAt(const Battery& battery, const WeaponDefinition& missile) const
    {
        StrayFire fire;
        double most = 0;
        for (const FittedMount& fitted : m_enemy.ship->values->fitted()) {
            const WeaponDefinition& weapon = *fitted.weapon;
            const bool isGun = weapon.kind == WeaponKind::Gun;
            if ((!isGun && weapon.kind != WeaponKind::Beam) || fitted.launch == Launch::Off ||
                fitted.trigger == Trigger::PointDefence)
                continue;
            const double stopped = std::max(missile.health(), isGun ? weapon.damage() : 0);
            const double secondsInTheLine =
                degreesPerRadian * (missile.radius() + weapon.radius()) * battery.slowness;
            const double lostShare = 1 - stopped / std::max(missile.damage(), stopped);
            const double kills =
                lostShare * weapon.damageRate() / stopped * secondsInTheLine / battery.countTogether;
            fire.kills += narrowed(kills);
            if (kills > most) {
                most = kills;
                fire.reach = narrowed(weapon.range());
            }
        }
        return fire;
    }

    const World* m_world;
    const Ship* m_ship;
    const ShipDefinition* m_definition;
    Victim m_enemy;
    const Body* m_body;
    double m_shieldShare;
};

/// The damage a second that its weapon can bring to bear, as far as energy allows in the long run, and next
/// to none for a defence. The battery with the greatest is the ship's main weapon.
double weightOf(const Battery& battery, double energyRegen)
{
    const double together = battery.countTogether / battery.count;
    const double supplied =
        together * battery.drain > energyRegen && energyRegen > 0 ? energyRegen / battery.drain : together;
    return battery.damageRate * supplied * (battery.isDefence ? pilotSettings.defenceWeight : 1);
}

} // namespace

Armament::Armament(const World& world, const Ship& ship, const Victim& enemy)
    : m_energyRegen(narrowed(world.definitionOf(ship).energy.regen))
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const std::vector<Mount>& mounts = definition.mounts;
    const std::array counts = countMountsAlike(world, ship);
    const BatteryMaker maker(world, ship, enemy);
    const auto add = [&](Battery battery) {
        if (battery.damageRate == 0)
            return;
        for (Battery& kept : std::span(m_batteries).first(m_count)) // sorts it in, and the weakest out
            if (weightOf(battery, m_energyRegen) > weightOf(kept, m_energyRegen))
                std::swap(battery, kept);
        if (m_count < mostBatteries)
            m_batteries[m_count++] = battery;
    };
    for (std::uint32_t index = 0; index < mounts.size(); ++index)
        if (counts[index] > 0)
            add(maker.make(index, counts[index]));
    if (definition.ship.ramDamage > 0) {
        add(maker.makeRam());
        m_ramDamagePerSpeed =
            narrowed(maker.damageOfARam() / std::max<double>(definition.ship.cruisingSpeed(), tiny));
    }

    float costlyDamage = 0;
    float drain = 0;
    for (const Battery& battery : batteries()) {
        (battery.drain > 0 ? costlyDamage : m_damageRate) += battery.damageRate;
        drain += battery.drain;
    }
    m_damageRate += costlyDamage * (m_energyRegen > 0 && m_energyRegen < drain ? m_energyRegen / drain : 1);
}

float Armament::longestReach() const
{
    float longest = reach();
    for (const Battery& battery : batteries())
        if (weightOf(battery, m_energyRegen) > pilotSettings.fairShareOfFire * m_damageRate)
            longest = greatest(longest, battery.reach());
    return longest;
}

void Armament::leadWithReach(const Armament& enemy, float leastDamageRate)
{
    const float distance = narrowed(pilotSettings.safeReach) * enemy.longestReach();
    const std::span<Battery> all = std::span(m_batteries).first(m_count);
    const auto found = std::ranges::find_if(all, [&](const Battery& battery) {
        // An enemy that can cloak crosses the gap unseen, so distance is no safety from it.
        return least(battery.reach(), battery.alwaysSeenWithin) > distance && !battery.isDefence &&
               weightOf(battery, m_energyRegen) > leastDamageRate;
    });
    if (found == all.end() || reach() > enemy.longestReach())
        return;
    m_damageRate = narrowed(weightOf(*found, m_energyRegen));
    m_leastReach = distance;
    std::rotate(all.begin(), found, found + 1);
}

const Battery* Armament::find(std::uint32_t weapon) const
{
    const std::span<const Battery> all = batteries();
    const auto found = std::ranges::find(all, weapon, &Battery::weapon);
    return found == all.end() ? nullptr : &*found;
}

} // namespace driftlab

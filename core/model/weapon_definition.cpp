#include "model/weapon_definition.h"

#include <algorithm>

namespace driftlab {

double WeaponDefinition::damage() const
{
    if (!hasProjectiles())
        return kind == WeaponKind::Beam ? beam.damage : 0;
    return kind == WeaponKind::Gun ? gun.damage : missile.damage;
}

double WeaponDefinition::radius() const
{
    if (!hasProjectiles())
        return 0;
    return kind == WeaponKind::Gun ? gun.radius : missile.radius;
}

double WeaponDefinition::lifetime() const
{
    if (!hasProjectiles())
        return 0;
    return kind == WeaponKind::Gun ? gun.lifetime : missile.lifetime;
}

double WeaponDefinition::health() const
{
    if (!hasProjectiles())
        return 0;
    return kind == WeaponKind::Gun ? gun.health : missile.health;
}

double WeaponDefinition::firingRate() const
{
    if (!hasProjectiles())
        return kind == WeaponKind::Bay ? 1 / bay.interval : 1;
    const double rate = kind == WeaponKind::Gun ? gun.fireRate : 1 / missile.interval;
    if (supply.magazine == 0)
        return rate;
    return supply.magazine / ((supply.magazine - 1) / rate + std::max(1 / rate, supply.reload));
}

double WeaponDefinition::damageRate() const
{
    return damage() * firingRate() * (kind == WeaponKind::Gun ? gun.pellets : 1);
}

double WeaponDefinition::range() const
{
    if (!hasProjectiles())
        return kind == WeaponKind::Beam ? beam.range : 0;
    if (kind == WeaponKind::Gun)
        return gun.muzzleVelocity * gun.lifetime;
    const double spinning = std::min(missile.spinUp, missile.lifetime);
    const double secondsLost = spinning > 0 ? spinning - spinning * spinning / (2 * missile.spinUp) : 0;
    return missile.speed * (missile.lifetime - secondsLost);
}

} // namespace driftlab

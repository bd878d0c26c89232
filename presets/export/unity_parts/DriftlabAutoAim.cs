using System;
using System.Collections.Generic;

namespace Driftlab
{
    // Picks the enemies of one automatic mount.
    class AutoAim
    {
        public struct Pick
        {
            public Target Body;
            public double Angle, Tolerance; // degrees to fire along, and off that which would still hit
            public double Rank, Distance;
        }

        enum Quarry { Body, Missile, Shot }

        readonly ShipMount mount;
        Interception firing; // at the missile that it has picked

        public AutoAim(ShipMount owner)
        {
            mount = owner;
        }

        // The pick among the missiles in this tick.
        public Pick? Missile { get; private set; }

        // Of two enemies, a mount with that preference picks the one of lower rank.
        public static double RankOf(Target body, MountPreference preference, Ship ship)
        {
            if (preference == MountPreference.Largest)
                return -body.Radius;
            if (preference == MountPreference.Weakest)
                return (body.Health - body.DamageTaken) + (body.ShieldCapacity - body.ShieldLost);
            return preference == MountPreference.Target && body == ship.Enemy ? -1 : 0;
        }

        public Pick? PickBody(Ship ship, List<Target> bodies, Tuning tuning) => Best(ship, bodies, Quarry.Body, tuning, 0);

        // Among the shots that have health. Mounts do not share those out as they do missiles.
        public Pick? PickShot(Ship ship, List<Target> bodies, Tuning tuning) =>
            mount.Values.trigger == MountTrigger.PointDefence ? Best(ship, bodies, Quarry.Shot, tuning, 0) : null;

        public void PickMissile(Ship ship, List<Target> bodies, Tuning tuning, Clock clock)
        {
            bool defends = mount.Values.trigger == MountTrigger.PointDefence
                && (mount.Aims || (mount.Weapon.Missile != null && mount.Weapon.Missile.launch != MissileLaunch.Off));
            Missile = defends ? Best(ship, bodies, Quarry.Missile, tuning, clock.Now) : null;
            if (Missile == null)
                return;
            Pick pick = Missile.Value;
            firing = mount.Weapon.Gun != null ? ByShots(pick.Body, ship, tuning.world)
                : mount.Weapon.Beam != null ? ByBeam(pick.Body)
                : ByInterceptor(pick, ship, tuning.world);
            if (mount.IsReady(ship, clock.Dt))
                pick.Body.Defence.Reserve(firing, ship, tuning.world, clock.Now);
        }

        // The mount then follows that missile, but holds its fire.
        public bool HasDoomedMissile(Ship ship, WorldTuning world, double now) =>
            Missile?.Body.Defence.CoverFor(mount, ship, world, now) == Cover.Doomed;

        public void NoteFiring(Clock clock) => Missile?.Body.Defence.Note(firing, mount, clock);

        // Of those of one kind in its arc and reach: the lowest in rank, and of these the nearest.
        Pick? Best(Ship ship, List<Target> bodies, Quarry quarry, Tuning tuning, double now)
        {
            Vec from = mount.Origin(ship);
            MissileTuning launched = mount.Weapon.Missile;
            bool homes = launched != null && (launched.guidance == MissileGuidance.Direct || launched.turnRate > 0);
            double halfArc = launched == null ? mount.Arc / 2 : homes ? 180 : 0;
            double reach = Reach(tuning.lockOn);
            Pick? pick = null;
            foreach (Target body in bodies)
            {
                Quarry kind = body.Defence != null ? Quarry.Missile : body.IsMissile ? Quarry.Shot : Quarry.Body;
                if (kind != quarry || !body.IsEnemyOf(ship.Body.Team) || !body.IsVisibleFrom(ship.Position, tuning.world))
                    continue;
                double distance = ArenaRules.Offset(from, body.Position.Planar, tuning.world).Length;
                double radii = body.Radius + mount.ShotRadius;
                if (distance > reach + radii || !(homes || body.TouchesPlane(mount.ShotRadius)))
                    continue;
                double rank = quarry == Quarry.Missile ? (int)body.Defence.CoverFor(mount, ship, tuning.world, now)
                    : quarry == Quarry.Body ? RankOf(body, mount.Values.prefers, ship)
                    : 0;
                if (rank > pick?.Rank || (rank == pick?.Rank && distance >= pick?.Distance))
                    continue;
                double angle = Gun.LeadAngle(from, ship, body, mount.Weapon.Gun, tuning.world);
                double tolerance = AngularRadius(radii, distance) + 1e-9;
                if (Math.Abs(Angles.Wrap(angle - (ship.Heading + mount.Values.angle))) <= halfArc + tolerance)
                    pick = new Pick { Body = body, Angle = angle, Tolerance = tolerance, Rank = rank, Distance = distance };
            }
            return pick;
        }

        double Reach(LockOnTuning lockOn)
        {
            MissileTuning launched = mount.Weapon.Missile;
            if (launched == null)
                return mount.Weapon.Beam?.range ?? mount.Weapon.Gun.muzzleVelocity * mount.Weapon.Gun.lifetime;
            double spinning = Math.Min(launched.spinUp, launched.lifetime);
            double secondsLost = spinning > 0 ? spinning - spinning * spinning / (2 * launched.spinUp) : 0;
            return Math.Min(launched.speed * (launched.lifetime - secondsLost), lockOn.range);
        }

        Interception ByShots(Target body, Ship ship, WorldTuning world)
        {
            GunTuning gun = mount.Weapon.Gun;
            double seconds = Quadratics.LeadTime(ArenaRules.Offset(mount.Origin(ship), body.Position.Planar, world),
                                                 body.Velocity.Planar - ship.Velocity * gun.inheritVelocity, gun.muzzleVelocity);
            if (seconds > gun.lifetime)
                return new Interception();
            double scatter = gun.spread + (gun.pellets > 1 ? gun.fan / 2 : 0);
            double width = AngularRadius(body.Radius + gun.radius, gun.muzzleVelocity * seconds);
            double share = scatter > width ? width / scatter : 1;
            return new Interception { Damage = gun.damage * gun.vsHull * gun.pellets * share, Seconds = seconds };
        }

        // Its firing is to burn until the missile dies.
        Interception ByBeam(Target body)
        {
            double rate = mount.Weapon.Damage * mount.Weapon.VsHull;
            double health = body.Health - body.DamageTaken;
            return rate > 0 ? new Interception { Damage = health, Seconds = health / rate } : new Interception();
        }

        Interception ByInterceptor(Pick pick, Ship ship, WorldTuning world)
        {
            MissileTuning own = mount.Weapon.Missile;
            double seconds = Quadratics.LeadTime(ArenaRules.Offset(mount.Origin(ship), pick.Body.Position, world),
                                                 pick.Body.Velocity - ship.Velocity * own.inheritVelocity, own.speed);
            seconds += own.spinUp / 2;
            if (own.guidance != MissileGuidance.Direct && own.turnRate > 0)
                seconds += Math.Abs(Angles.Wrap(pick.Angle - (ship.Heading + mount.Values.angle))) / own.turnRate;
            return new Interception { Damage = seconds <= own.lifetime ? own.damage * own.vsHull : 0, Seconds = seconds };
        }

        // Degrees to either side of a disc's centre within which a line meets it.
        static double AngularRadius(double radius, double distance) =>
            radius < distance ? Math.Asin(radius / distance) / Angles.RadiansPerDegree : 180;
    }
}

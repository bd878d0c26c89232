using System;
using System.Collections.Generic;

namespace Driftlab
{
    /// <summary>Locks on by screen position, and launches missiles that home in 3D.</summary>
    public class Launcher
    {
        /// <summary>Oldest first.</summary>
        public readonly List<Target> Locks = new List<Target>();
        public readonly List<Missile> Missiles = new List<Missile>();

        public event Action<Target> Locked;

        // Times in seconds, by target.
        Dictionary<Target, double> inCircleSince = new Dictionary<Target, double>();
        Dictionary<Target, double> wasInCircleSince = new Dictionary<Target, double>();
        readonly Dictionary<Target, double> lockedSince = new Dictionary<Target, double>();

        /// <summary>Where a point appears on the ship's plane, to a camera that hangs above the ship.</summary>
        public static Vec Project(Vec point, Vec ship, double cameraHeight) =>
            ship + (point.Planar - ship) * (cameraHeight / (cameraHeight + point.Z));

        /// <summary>Seconds into the clock's tick at which the missile hits the target, or never.</summary>
        public static double HitTime(Missile missile, Target target, MissileTuning tuning, Clock clock) =>
            HitTime(missile, target, tuning, clock, null);

        public static double HitTime(Missile missile, Target target, MissileTuning tuning, Clock clock, WorldTuning world)
        {
            Vec offset = ArenaRules.Offset(missile.Position, target.Position, world);
            double time = Quadratics.Never;
            if (tuning.hitRule == MissileHitRule.Contact)
                time = Quadratics.ContactTime(offset, target.Velocity - missile.Velocity, target.Radius + tuning.radius);
            else if (offset.LengthSquared < (missile.Velocity * clock.Dt).LengthSquared)
                time = 0;
            double horizon = Math.Min(clock.Dt, missile.FiredAt + tuning.lifetime - clock.Now);
            return time <= horizon + Clock.Tolerance ? time : Quadratics.Never;
        }

        public static bool HasLockOn(Ship ship)
        {
            foreach (ShipMount mount in ship.Mounts)
                if (mount.Weapon.Missile != null && mount.Weapon.Missile.launch != MissileLaunch.Off)
                    return ship.Body.Alive;
            return false;
        }

        internal void UpdateLocks(Ship ship, List<Target> targets, Tuning tuning, double now)
        {
            LockOnTuning lockOn = tuning.lockOn;
            LookThroughCircle(ship, targets, tuning, now);
            for (int i = 0; i < Locks.Count;)
            {
                if (i < lockOn.maxLocks && inCircleSince.ContainsKey(Locks[i]))
                {
                    ++i;
                    continue;
                }
                lockedSince.Remove(Locks[i]);
                Locks.RemoveAt(i);
            }

            while (Locks.Count < Math.Min(lockOn.maxLocks, inCircleSince.Count))
            {
                Target nearest = null;
                foreach (Target target in targets)
                {
                    double since;
                    if (!inCircleSince.TryGetValue(target, out since) || since + lockOn.time > now + Clock.Tolerance)
                        continue;
                    if (!Locks.Contains(target)
                        && (nearest == null || OffCentre(target, ship, tuning) < OffCentre(nearest, ship, tuning)))
                        nearest = target;
                }
                if (nearest == null)
                    break;
                lockedSince[nearest] = now;
                Locks.Add(nearest);
                Locked?.Invoke(nearest);
            }
        }

        internal void Launch(Controls controls, Ship ship, List<Target> targets, WorldTuning world, Clock clock)
        {
            foreach (ShipMount mount in ship.Mounts)
            {
                MissileTuning tuning = mount.Weapon.Missile;
                if (tuning == null)
                    continue;
                bool wanted = WantsToLaunch(mount, controls, ship, world, clock.Now);
                MountPreference preference = mount.IsAutomatic ? mount.Values.prefers : MountPreference.Nearest;
                for (int due = mount.Cycle(wanted, tuning.interval, ship, clock.Dt); due > 0; --due)
                {
                    Missiles.Add(new Missile
                    {
                        Position = ArenaRules.Wrapped(mount.Origin(ship), world),
                        Direction = Angles.Direction(ship.Heading + mount.Values.angle),
                        Carried = ship.Velocity * tuning.inheritVelocity,
                        Target = mount.AutoAim.Missile?.Body ?? BestLock(preference, ship, targets),
                        FiredAt = clock.Now,
                        Mount = mount,
                        Fired = mount.Weapon,
                    });
                    mount.AutoAim.NoteFiring(clock);
                }
            }
        }

        internal void Guide(Tuning tuning, Clock clock)
        {
            foreach (Missile missile in Missiles)
            {
                MissileTuning weapon = missile.WeaponIn(tuning).Missile;
                double age = clock.TickEnd - missile.FiredAt;
                double speed = weapon.speed * (age < weapon.spinUp ? age / weapon.spinUp : 1);
                if (missile.Target != null && missile.Target.Alive && missile.Target.IsVisibleFrom(missile.Position, tuning.world))
                    missile.Direction = GuidedDirection(missile, weapon, tuning.world, speed, clock.Dt);
                missile.Velocity = missile.Direction * speed + missile.Carried;
            }
        }

        // Adds the bodies of the missiles that can be shot down, brought up to date.
        internal void Expose(List<Target> bodies, int team, Tuning tuning)
        {
            foreach (Missile missile in Missiles)
            {
                MissileTuning weapon = missile.WeaponIn(tuning).Missile;
                if (weapon.health <= 0)
                    continue;
                Target body = missile.Body ?? (missile.Body = new Target { IsMissile = true, Owner = missile });
                if (body.Defence == null)
                    body.Defence = new Defence(body, missile.Target?.IsMissile == true ? null : missile.Target);
                body.Team = team;
                body.Position = missile.Position;
                body.Velocity = missile.Velocity;
                body.Radius = weapon.radius;
                body.Health = weapon.health;
                bodies.Add(body);
            }
        }

        // Adds a burst for each missile that expires and splits.
        internal void Move(Tuning tuning, Clock clock, List<Burst> bursts)
        {
            foreach (Missile missile in Missiles)
            {
                missile.Position = ArenaRules.Wrapped(missile.Position + missile.Velocity * clock.Dt, tuning.world);
                MissileTuning weapon = missile.WeaponIn(tuning).Missile;
                if (!missile.IsFlying || missile.FiredAt + weapon.lifetime > clock.TickEnd + Clock.Tolerance)
                    continue;
                missile.Spend();
                if (!string.IsNullOrEmpty(weapon.splitsInto))
                    bursts.Add(new Burst { Gun = weapon.splitsInto, Mount = missile.Mount, Position = missile.Position.Planar, Velocity = missile.Velocity.Planar });
            }
            Missiles.RemoveAll(missile => !missile.IsFlying);
        }

        internal void Forget()
        {
            Locks.Clear();
            foreach (Missile missile in Missiles)
                missile.Spend();
            Missiles.Clear();
            inCircleSince.Clear();
            lockedSince.Clear();
        }

        bool WantsToLaunch(ShipMount mount, Controls controls, Ship ship, WorldTuning world, double now)
        {
            if (mount.AutoAim.Missile != null)
                return mount.Charge(!mount.AutoAim.HasDoomedMissile(ship, world, now), now);
            MissileTuning tuning = mount.Weapon.Missile;
            bool mayLaunch = Locks.Count > 0 || !tuning.needsLock;
            if (tuning.launch != MissileLaunch.Manual)
                return mount.Charge(tuning.launch == MissileLaunch.Auto && mayLaunch, now);
            return mount.Charge(mount.IsAutomatic ? Locks.Count > 0 : mount.IsTriggered(controls), now) && mayLaunch;
        }

        void LookThroughCircle(Ship ship, List<Target> targets, Tuning tuning, double now)
        {
            Dictionary<Target, double> before = inCircleSince;
            inCircleSince = wasInCircleSince;
            wasInCircleSince = before;
            inCircleSince.Clear();
            if (!HasLockOn(ship))
                return;
            foreach (Target target in targets)
                if (OffCentre(target, ship, tuning) <= tuning.lockOn.radius * tuning.lockOn.radius)
                    inCircleSince[target] = before.ContainsKey(target) ? before[target] : now;
        }

        // Its squared distance on screen from the circle's centre, or infinity if it cannot be locked at all.
        static double OffCentre(Target target, Ship ship, Tuning tuning)
        {
            LockOnTuning lockOn = tuning.lockOn;
            Vec offset = ArenaRules.Offset(ship.Position, target.Position, tuning.world);
            if (!target.IsEnemyOf(ship.Body.Team) || lockOn.cameraHeight + offset.Z <= 0
                || offset.LengthSquared > lockOn.range * lockOn.range || !target.IsVisibleFrom(ship.Position, tuning.world))
                return double.PositiveInfinity;
            return (Project(offset, new Vec(), lockOn.cameraHeight) - Angles.Direction(ship.Aim) * lockOn.offset).LengthSquared;
        }

        double LockedSince(Target target) => lockedSince.ContainsKey(target) ? lockedSince[target] : 0;

        int MissilesAt(Target target)
        {
            int count = 0;
            foreach (Missile missile in Missiles)
                count += missile.Target == target ? 1 : 0;
            return count;
        }

        // The lowest in rank. Ties go to the one with fewest of this ship's missiles flying at it, then to the older
        // lock, and then to the earlier target.
        Target BestLock(MountPreference preference, Ship ship, List<Target> targets)
        {
            Target best = null;
            foreach (Target target in Locks)
            {
                int order = best == null ? -1
                    : AutoAim.RankOf(target, preference, ship).CompareTo(AutoAim.RankOf(best, preference, ship));
                if (order == 0)
                    order = MissilesAt(target).CompareTo(MissilesAt(best));
                if (order == 0)
                    order = LockedSince(target).CompareTo(LockedSince(best));
                if (order == 0)
                    order = targets.IndexOf(target).CompareTo(targets.IndexOf(best));
                if (order < 0)
                    best = target;
            }
            return best;
        }

        static Vec GuidedDirection(Missile missile, MissileTuning tuning, WorldTuning world, double speed, double dt)
        {
            Target target = missile.Target;
            Vec offset = ArenaRules.Offset(missile.Position, target.Position, world);
            double maxRadians = tuning.turnRate * Angles.RadiansPerDegree * dt;
            if (tuning.guidance == MissileGuidance.Direct)
                return offset.IsZero ? missile.Direction : offset.Unit;
            if (tuning.guidance == MissileGuidance.Lead)
                offset = Quadratics.LeadDirection(offset, target.Velocity - missile.Carried, tuning.speed);
            if (tuning.guidance != MissileGuidance.Proportional || offset.Dot(missile.Direction) <= 0)
                return Angles.TurnToward(missile.Direction, offset, maxRadians);

            // The line of sight turns about this axis, at its length over the distance squared.
            Vec axis = offset.Cross(target.Velocity - (missile.Direction * speed + missile.Carried));
            double radians = tuning.navigationGain * dt * axis.Length / offset.LengthSquared;
            return Angles.Rotate(missile.Direction, axis.Unit, Math.Min(radians, maxRadians));
        }
    }
}

using System;
using System.Collections.Generic;

namespace Driftlab
{
    /// <summary>Fires a ship's guns and beams, and keeps its shots, which are pooled.</summary>
    public class Gun
    {
        /// <summary>Oldest first.</summary>
        public readonly List<Projectile> Shots = new List<Projectile>();
        public readonly List<BeamTrace> Beams = new List<BeamTrace>();

        readonly Stack<Projectile> spare = new Stack<Projectile>();
        readonly Random random = new Random();

        /// <summary>Degrees to aim along to hit the target, allowing for what the shot inherits.</summary>
        public static double LeadAngle(Ship ship, Target target, GunTuning gun) =>
            LeadAngle(ship.Position, ship, target, gun, null);

        /// <summary>From a point of the ship, across the arena's seam if that is nearer. With no gun, straight at it.</summary>
        public static double LeadAngle(Vec from, Ship ship, Target target, GunTuning gun, WorldTuning world)
        {
            Vec offset = ArenaRules.Offset(from, target.Position.Planar, world);
            if (gun != null)
                offset = Quadratics.LeadDirection(
                    offset, target.Velocity.Planar - ship.Velocity * gun.inheritVelocity, gun.muzzleVelocity);
            return Angles.Of(offset, ship.Heading);
        }

        /// <summary>Seconds into the clock's tick at which the shot hits the target, or never.</summary>
        public static double HitTime(Projectile shot, Target target, Tuning tuning, Clock clock)
        {
            GunTuning gun = shot.WeaponIn(tuning).Gun;
            Vec offset = ArenaRules.Offset(shot.Position, target.Position, tuning.world);
            Vec velocity = target.Velocity - shot.Velocity;
            double radiusSum = target.Radius + gun.radius;
            double time = Quadratics.Never;
            if (tuning.world.collision == WorldCollision.Swept)
                time = Quadratics.ContactTime(offset, velocity, radiusSum);
            else if ((offset + velocity * clock.Dt).LengthSquared <= radiusSum * radiusSum)
                time = clock.Dt;
            double horizon = Math.Min(clock.Dt, shot.FiredAt + gun.lifetime - clock.Now);
            return time <= horizon + Clock.Tolerance ? time : Quadratics.Never;
        }

        // Automatic mounts look among the bodies.
        internal void Fire(Controls controls, Ship ship, List<Target> bodies, Tuning tuning, Clock clock)
        {
            foreach (ShipMount mount in ship.Mounts)
            {
                mount.AutoAim.PickMissile(ship, bodies, tuning, clock);
                if (mount.Aims)
                    mount.Aim(ship, bodies, tuning, clock.Dt);
            }
            foreach (ShipMount mount in ship.Mounts)
            {
                if (!mount.Aims)
                    continue;
                bool isHeld = mount.IsTriggered(controls) && !mount.AutoAim.HasDoomedMissile(ship, tuning.world, clock.Now);
                bool isPulled = mount.Charge(isHeld, clock.Now);
                GunTuning gun = mount.Weapon.Gun;
                BeamTuning beam = mount.Weapon.Beam;
                if (gun != null)
                {
                    for (int due = mount.Cycle(isPulled, 1 / gun.fireRate, ship, clock.Dt); due > 0; --due)
                    {
                        FirePellets(mount, ship, tuning, clock);
                        mount.AutoAim.NoteFiring(clock);
                    }
                }
                else if (isPulled && ship.SpendEnergy(beam.energy * clock.Dt))
                {
                    Vec direction = Angles.Direction(mount.Bearing);
                    Beams.Add(new BeamTrace { Mount = mount, Origin = mount.Origin(ship), Direction = direction, Length = beam.range });
                    mount.AutoAim.NoteFiring(clock);
                }
            }
        }

        internal void TraceBeams(List<Target> bodies, int team, WorldTuning world)
        {
            for (int i = 0; i < Beams.Count; ++i)
                Beams[i] = Traced(Beams[i], bodies, team, world);
        }

        // Adds the bodies of the shots that can be shot down.
        internal void Expose(List<Target> bodies)
        {
            foreach (Projectile shot in Shots)
                if (shot.Body != null)
                    bodies.Add(shot.Body);
        }

        // Adds a burst for each shot that expires and splits.
        internal void Move(Tuning tuning, Clock clock, List<Burst> bursts)
        {
            int kept = 0;
            for (int i = 0; i < Shots.Count; ++i)
            {
                Projectile shot = Shots[i];
                GunTuning gun = shot.WeaponIn(tuning).Gun;
                shot.Position = ArenaRules.Wrapped(shot.Position + shot.Velocity * clock.Dt, tuning.world);
                if (shot.Body != null)
                    shot.Body.Position = shot.Position;
                if (shot.IsFlying && shot.FiredAt + gun.lifetime > clock.TickEnd + Clock.Tolerance)
                {
                    Shots[kept++] = shot;
                    continue;
                }
                if (shot.IsFlying && !string.IsNullOrEmpty(gun.splitsInto))
                    bursts.Add(new Burst { Gun = gun.splitsInto, Mount = shot.Mount, Position = shot.Position, Velocity = shot.Velocity });
                shot.Spend();
                spare.Push(shot);
            }
            Shots.RemoveRange(kept, Shots.Count - kept);
        }

        // Each burst fires its gun once, for free, along its velocity.
        internal void FireFragments(List<Burst> bursts, Ship ship, Clock clock)
        {
            foreach (Burst burst in bursts)
            {
                GunTuning gun = ship.Values.FindWeapon(burst.Gun).Gun;
                for (int pellet = 0; pellet < gun?.pellets; ++pellet)
                    AddShot(gun, pellet, burst, Angles.Of(burst.Velocity, 0), ship, clock);
            }
        }

        void FirePellets(ShipMount mount, Ship ship, Tuning tuning, Clock clock)
        {
            GunTuning gun = mount.Weapon.Gun;
            var muzzle = new Burst { Mount = mount, Position = ArenaRules.Wrapped(mount.Origin(ship), tuning.world) };
            for (int pellet = 0; pellet < gun.pellets; ++pellet)
            {
                muzzle.Velocity = ship.Velocity;
                ship.Velocity -= AddShot(gun, pellet, muzzle, mount.Bearing, ship, clock) * (gun.recoil / tuning.ship.mass);
                ship.LimitSpeed(tuning.ship);
            }
        }

        // Returns the pellet's direction.
        Vec AddShot(GunTuning gun, int pellet, Burst muzzle, double bearing, Ship ship, Clock clock)
        {
            double spread = (2 * random.NextDouble() - 1) * gun.spread;
            Vec direction = Angles.Direction(bearing + PelletAngle(gun, pellet) + spread);
            Projectile shot = spare.Count > 0 ? spare.Pop() : new Projectile();
            shot.Position = muzzle.Position;
            shot.Velocity = muzzle.Velocity * gun.inheritVelocity + direction * gun.muzzleVelocity;
            shot.FiredAt = clock.Now;
            shot.Mount = muzzle.Mount;
            shot.Fired = new WeaponView { Gun = gun };
            shot.Spent = false;
            shot.Pierced.Clear();
            shot.Body = gun.health <= 0 ? null : new Target
            {
                IsMissile = true,
                Owner = shot,
                Team = ship.Body.Team,
                Position = shot.Position,
                Velocity = shot.Velocity,
                Radius = gun.radius,
                Health = gun.health,
            };
            Shots.Add(shot);
            return direction;
        }

        // From right to left. A ring has one pellet straight ahead.
        static double PelletAngle(GunTuning gun, int pellet)
        {
            if (gun.pellets == 1)
                return 0;
            if (gun.fan >= 360)
                return 360.0 * (pellet - (gun.pellets - 1) / 2) / gun.pellets;
            return gun.fan * pellet / (gun.pellets - 1) - gun.fan / 2;
        }

        // Cut short at the first enemy of the team.
        static BeamTrace Traced(BeamTrace beam, List<Target> bodies, int team, WorldTuning world)
        {
            foreach (Target body in bodies)
            {
                if (!body.IsEnemyOf(team))
                    continue;
                // At unit speed, a time is a distance.
                Vec offset = ArenaRules.Offset(beam.Origin, body.Position, world);
                double length = Quadratics.ContactTime(offset, beam.Direction * -1, body.Radius);
                if (length < beam.Length || (beam.Victim == null && length <= beam.Length * (1 + 1e-12)))
                {
                    beam.Length = length;
                    beam.Victim = body;
                }
            }
            return beam;
        }
    }
}

using System;
using System.Collections.Generic;

namespace Driftlab
{
    /// <summary>
    /// One ship, its weapons and its targets, stepped as Driftlab steps them. Ships that have joined fight each other.
    /// </summary>
    public class Combat
    {
        public Tuning Tuning;
        public readonly Ship Ship = new Ship();
        public readonly Gun Gun = new Gun();
        public readonly Launcher Launcher = new Launcher();

        public Clock Clock { get; private set; } = new Clock();

        /// <summary>Add to it freely. To remove one, clear its Alive; to respawn, add a new one.</summary>
        public List<Target> Targets { get; private set; } = new List<Target>();

        /// <summary>The combats that have joined, this one included. The first keeps time.</summary>
        public IReadOnlyList<Combat> Fight => members;

        /// <summary>The projectile is a Missile or a shot, and is reused afterward: do not keep it.</summary>
        public event Action<Target, Projectile> Hit;
        public event Action<Target> Killed;
        public event Action<Missile> ShotDown;

        /// <summary>This ship has shot down a shot with health, such as a mine.</summary>
        public event Action<Projectile> ShotDestroyed;

        /// <summary>With the id of its effect.</summary>
        public event Action<string> AbilityStarted;

        /// <summary>This ship has lost so much, in shield and hull together.</summary>
        public event Action<double> Damaged;
        public event Action Destroyed;

        /// <summary>Seconds that have passed but not yet made a tick: draw things this much further on.</summary>
        public double Leftover => members[0].leftover;

        internal readonly SpatialHash Hash = new SpatialHash();

        const double LongestFrame = 0.25; // s; after a stall the game slows down, and does not spiral

        readonly ContactResolver contacts = new ContactResolver();
        readonly List<Combat> ticking = new List<Combat>(); // a copy, so that a listener may join or leave
        readonly List<Target> enemies = new List<Target>(), bodies = new List<Target>();
        readonly List<Burst> bursts = new List<Burst>();
        List<Combat> members;
        Controls asked;
        Controls tapped; // the triggers that have been held since the last tick
        double leftover;

        public Combat(Tuning tuning)
        {
            Tuning = tuning;
            members = new List<Combat> { this };
        }

        /// <summary>From now on this ship shares the other's clock and targets, and hurts other teams' ships there.</summary>
        public void Join(Combat other)
        {
            if (other.members == members)
                return;
            other.Targets.AddRange(Targets);
            foreach (Combat combat in members)
            {
                other.members.Add(combat);
                combat.MoveTo(other.members, other.Clock, other.Targets);
            }
        }

        /// <summary>Takes this ship and its projectiles out of the fight. The targets stay with the others.</summary>
        public void Leave()
        {
            if (members.Count == 1)
                return;
            members.Remove(this);
            MoveTo(new List<Combat> { this }, new Clock(), new List<Target>());
        }

        /// <summary>
        /// Runs the ticks that fit, at the preset's tick rate whatever the engine's clock. Only the first ship of a
        /// fight runs them, for all; the others merely hand in their controls.
        /// </summary>
        public void Advance(double seconds, Controls controls)
        {
            // A press in a frame that is too short for a tick still fires.
            asked = controls;
            tapped = tapped.AlsoHolding(controls);
            if (members[0] != this)
                return;
            Clock.SetRate(Tuning.world.tickRate);
            // The slack is for an engine whose frame time is a float.
            for (leftover += Math.Min(seconds, LongestFrame); leftover >= Clock.Dt - 1e-6; leftover -= Clock.Dt)
                Tick(controls);
        }

        /// <summary>One tick, which likewise only the first ship of a fight runs.</summary>
        public void Tick(Controls controls)
        {
            asked = controls;
            if (members[0] != this)
                return;
            Clock clock = Clock;
            clock.SetRate(Tuning.world.tickRate);
            ticking.Clear();
            ticking.AddRange(members);
            enemies.Clear();
            enemies.AddRange(Targets);
            foreach (Combat combat in ticking)
                combat.Steer();
            foreach (Combat combat in ticking)
            {
                combat.Ship.PlaceBody();
                enemies.Add(combat.Ship.Body);
            }
            foreach (Combat combat in ticking)
                combat.Fire(ListBodies());
            ListBodies();
            foreach (Combat combat in ticking)
            {
                combat.Ship.PlaceBody();
                combat.Gun.TraceBeams(bodies, combat.Ship.Body.Team, Tuning.world);
            }
            foreach (Combat combat in ticking)
                combat.Launch(enemies);
            contacts.Resolve(ticking, ListBodies());

            foreach (Combat combat in ticking)
            {
                combat.Ship.Move(combat.Ship.Values, clock.Dt);
                combat.bursts.Clear();
                combat.Gun.Move(combat.Tuning, clock, combat.bursts);
                combat.Launcher.Move(combat.Tuning, clock, combat.bursts);
            }
            Targets.RemoveAll(target => !target.Alive);
            foreach (Target target in Targets)
            {
                target.Position += target.Velocity * clock.Dt;
                ArenaRules.Confine(ref target.Position, ref target.Velocity, 1, Tuning.world);
            }
            clock.Advance();
            foreach (Combat combat in ticking)
                combat.Gun.FireFragments(combat.bursts, combat.Ship, clock);
        }

        /// <summary>The nearest living and visible enemy that the first gun can reach at its depth, or null.</summary>
        public Target NearestGunTarget()
        {
            Ship.Fit(Tuning);
            return NearestInSight();
        }

        internal Target NearestInSight()
        {
            double shotRadius = FirstGun?.radius ?? 0;
            Target nearest = null;
            double least = double.PositiveInfinity;
            for (int i = 0; i < Targets.Count + members.Count; ++i)
            {
                Target body = i < Targets.Count ? Targets[i] : members[i - Targets.Count].Ship.Body;
                double squared = ArenaRules.Offset(Ship.Position, body.Position, Tuning.world).LengthSquared;
                if (squared < least && body.IsEnemyOf(Ship.Body.Team) && body.TouchesPlane(shotRadius)
                    && body.IsVisibleFrom(Ship.Position, Tuning.world))
                {
                    least = squared;
                    nearest = body;
                }
            }
            return nearest;
        }

        // Whether a missile homes on the ship.
        internal bool IsPursued()
        {
            foreach (Combat combat in members)
                foreach (Missile missile in combat.Launcher.Missiles)
                    if (missile.Target == Ship.Body)
                        return true;
            return false;
        }

        internal void ReportAbility(string id) => AbilityStarted?.Invoke(id);

        internal void ReportAttack(Target victim, Projectile projectile, bool isLethal)
        {
            if (projectile != null && !victim.IsMissile)
                Hit?.Invoke(victim, projectile);
            if (isLethal && victim.Defence != null)
                ShotDown?.Invoke((Missile)victim.Owner);
            else if (isLethal && victim.IsMissile)
                ShotDestroyed?.Invoke((Projectile)victim.Owner);
            else if (isLethal)
                Killed?.Invoke(victim);
        }

        internal void ReportDamage(double lost, bool isLethal)
        {
            Damaged?.Invoke(lost);
            if (isLethal)
                Destroyed?.Invoke();
        }

        GunTuning FirstGun => Ship.Mounts.Find(mount => mount.Weapon.Gun != null)?.Weapon.Gun;

        Controls Latched => asked.AlsoHolding(tapped);

        // What is timed by one clock means nothing by another.
        void MoveTo(List<Combat> fight, Clock clock, List<Target> targets)
        {
            members = fight;
            Clock = clock;
            Targets = targets;
            Gun.Shots.Clear();
            Launcher.Forget();
            Ship.ForgetTimes();
        }

        List<Target> ListBodies()
        {
            bodies.Clear();
            bodies.AddRange(enemies);
            foreach (Combat combat in ticking)
                combat.Gun.Expose(bodies);
            foreach (Combat combat in ticking)
                combat.Launcher.Expose(bodies, combat.Ship.Body.Team, combat.Tuning);
            return bodies;
        }

        void Steer()
        {
            Ship.Fit(Tuning);
            if (!Ship.Body.Alive)
                return;
            Ship.UpdateEffects(Latched, this);
            double burnt = Ship.Regenerate(Clock);
            bool isLethal = !Ship.Body.Alive; // now, since a listener may change it
            if (isLethal)
                Ship.Effects.Burner()?.ReportAttack(Ship.Body, null, true);
            else
                Ship.Steer(asked, Ship.Values.ship, Clock.Dt);
            if (burnt > 0)
                ReportDamage(burnt, isLethal);
        }

        // The ship's body stays as it was until all have fired, so that nobody aims at its recoil.
        void Fire(List<Target> inSight)
        {
            Gun.Beams.Clear();
            if (!Ship.Body.Alive)
                return;
            Ship.Enemy = asked.Aim == AimMode.Lead ? NearestInSight() : null;
            if (asked.Aim == AimMode.Heading)
                Ship.Aim = Ship.Heading;
            else if (asked.Aim == AimMode.Angle)
                Ship.Aim = Angles.Wrap(asked.AimAngle);
            else if (Ship.Enemy != null)
                Ship.Aim = Gun.LeadAngle(Ship.Position, Ship, Ship.Enemy, FirstGun, Tuning.world);
            if (Tuning.ship.steering == ShipSteering.Direct)
                Ship.Heading = Ship.Aim;
            Gun.Fire(Latched, Ship, inSight, Ship.Values, Clock);
        }

        void Launch(List<Target> inSight)
        {
            Launcher.UpdateLocks(Ship, inSight, Ship.Values, Clock.Now);
            if (Ship.Body.Alive)
                Launcher.Launch(Latched, Ship, inSight, Tuning.world, Clock);
            Launcher.Guide(Tuning, Clock);
            tapped = new Controls();
        }
    }
}

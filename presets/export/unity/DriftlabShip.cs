using System;
using System.Collections.Generic;

namespace Driftlab
{
    public enum AimMode { Heading, Angle, Lead }

    /// <summary>What the pilot asks for. Give raw axes: the ship has a ramp of its own.</summary>
    public struct Controls
    {
        public double ThrustX, ThrustY; // -1..1
        public double Turn;             // -1..1, counter-clockwise
        public bool TurnTowardAim;
        public AimMode Aim;
        public double AimAngle;         // degrees, for AimMode.Angle
        public bool {{Name}}; // the {{trigger}} trigger

        public bool IsHeld(MountTrigger trigger)
        {
            switch (trigger)
            {
                case MountTrigger.{{Trigger}}: return {{Name}};
                default: return false;
            }
        }

        /// <summary>These controls, with the triggers that the other holds held too.</summary>
        internal Controls AlsoHolding(Controls other)
        {
            Controls both = this;
            both.{{Name}} |= other.{{Name}};
            return both;
        }
    }

    public class Ship
    {
        public Vec Position, Velocity;
        public double Heading, Aim; // degrees

        /// <summary>The engine's push in the last tick, where 1 is full thrust: for the flame.</summary>
        public Vec Burn;

        /// <summary>The ship as weapons see it, with its team.</summary>
        public readonly Target Body = new Target { IsShip = true, Team = 0 };
        public readonly List<ShipMount> Mounts = new List<ShipMount>();
        public readonly Effects Effects = new Effects();

        /// <summary>What it flies with: its tuning, with its parts, abilities and statuses on the numbers.</summary>
        public Tuning Values { get; private set; }
        public bool IsOverheated { get; private set; }

        /// <summary>The body that its mounts lead, while it aims by AimMode.Lead.</summary>
        public Target Enemy { get; internal set; }

        const double EnergyTolerance = 1e-9;

        Vec throttle;
        double turning;  // degrees a second
        double lastTurn; // degrees, in the last tick
        double energyCapacity, energySpent;
        double now, spentAt = double.NegativeInfinity; // s

        public double Hull => Math.Max(0, Body.Health - Body.DamageTaken);
        public double Shield => Body.ShieldCapacity - Body.ShieldLost;
        public double Energy => energyCapacity - energySpent;

        /// <summary>Brings it back to life, at rest, with hull, shield, energy and magazines full.</summary>
        public void Restore()
        {
            Body.Alive = true;
            Body.DamageTaken = Body.ShieldLost = energySpent = turning = lastTurn = 0;
            IsOverheated = false;
            Effects.Clear();
            Velocity = new Vec();
            Mounts.Clear();
        }

        /// <summary>Takes on the tuning's hull, shield, energy, parts and mounts, which may change at any time.</summary>
        public void Fit(Tuning tuning)
        {
            Values = tuning = Effects.ValuesOf(tuning);
            Body.Vulnerability = tuning.ship.damageTaken;
            Body.VisibleWithin = tuning.ship.visibleWithin;
            Body.Radius = tuning.ship.radius;
            Body.Health = tuning.ship.hull;
            Body.Armour = tuning.ship.armour;
            Body.ShieldCapacity = tuning.shield.capacity;
            Body.ShieldLost = Math.Min(Body.ShieldLost, Body.ShieldCapacity);
            energyCapacity = tuning.energy.capacity;
            energySpent = Math.Min(energySpent, energyCapacity);

            while (Mounts.Count > tuning.mounts.Count)
                Mounts.RemoveAt(Mounts.Count - 1);
            for (int i = 0; i < tuning.mounts.Count; ++i)
            {
                MountTuning entry = tuning.mounts[i];
                bool isAbility = !string.IsNullOrEmpty(entry.effect);
                WeaponView weapon = isAbility ? new WeaponView() : tuning.FindWeapon(entry.weapon);
                if (i == Mounts.Count)
                    Mounts.Add(null);
                // Its projectiles in flight keep the old mount, and so their kind of weapon.
                if (Mounts[i] == null || Mounts[i].WeaponId != entry.weapon || !IsSameKind(Mounts[i].Weapon, weapon))
                    Mounts[i] = new ShipMount { WeaponId = entry.weapon, Bearing = Angles.Wrap(Heading + entry.angle) };
                Mounts[i].Values = entry;
                Mounts[i].Weapon = weapon;
                Mounts[i].Ability = isAbility ? tuning.FindEffect(entry.effect) : null;
            }
        }

        public bool CanPay(double cost) => cost == 0 || (!IsOverheated && cost <= Energy + EnergyTolerance);

        /// <summary>Takes the energy if the ship can pay it. If not, the ship may overheat.</summary>
        public bool SpendEnergy(double cost)
        {
            if (!CanPay(cost))
            {
                IsOverheated = Values?.energy.restart > 0;
                return false;
            }
            energySpent = Math.Min(energySpent + cost, energyCapacity);
            spentAt = cost > 0 ? now : spentAt;
            return true;
        }

        /// <summary>Turns the ship and changes its velocity for one tick. It does not move it.</summary>
        public void Steer(Controls controls, ShipTuning tuning, double dt)
        {
            double speedBefore = Velocity.Length;
            double engineHeading = tuning.steering == ShipSteering.Nose ? TurnAndPointEngine(controls, tuning, dt) : Heading;

            double maxChange = tuning.inputRamp > 0 ? dt / tuning.inputRamp : double.PositiveInfinity;
            throttle = new Vec(Ramp(throttle.X, controls.ThrustX, maxChange),
                               Ramp(throttle.Y, controls.ThrustY, maxChange));
            Burn = tuning.limitDiagonal ? throttle.Limited(1) : throttle;
            if (tuning.steering == ShipSteering.Nose)
            {
                Vec forward = Angles.Direction(engineHeading);
                double ahead = Burn.Y < 0 ? Burn.Y * tuning.reverseThrust : Burn.Y;
                Burn = forward * ahead - forward.Left * (Burn.X * tuning.strafeThrust);
            }

            bool hasDrag = tuning.dragWhen == ShipDragWhen.Always || !Burn.IsZero;
            double most = tuning.thrust / tuning.mass * dt;
            Vec push = SeeksVelocity(tuning) && !Burn.IsZero ? (Burn * tuning.maxSpeed - Velocity).Limited(most) : Burn * most;
            Accelerate(push, hasDrag ? tuning.drag * dt : 0, tuning.dragLaw);
            SlowBy(tuning.friction * dt);
            SlowBy(Burn.IsZero ? tuning.brake * dt : 0);
            if (tuning.limitSpeed && !SeeksVelocity(tuning) && tuning.overspeedDecay > 0)
                Velocity = Velocity.Limited(Math.Max(tuning.maxSpeed, speedBefore - tuning.overspeedDecay * dt));
            LimitSpeed(tuning);
        }

        /// <summary>A soft limit does nothing here.</summary>
        public void LimitSpeed(ShipTuning tuning)
        {
            if (tuning.limitSpeed && !SeeksVelocity(tuning) && tuning.overspeedDecay == 0)
                Velocity = Velocity.Limited(tuning.maxSpeed);
        }

        // Its input then names a velocity, as a share of the max speed, which is no limit.
        static bool SeeksVelocity(ShipTuning tuning)
        {
            return tuning.seekVelocity && tuning.limitSpeed && tuning.steering == ShipSteering.Direct;
        }

        // Works its abilities and statuses for one tick. If they change its hull or a capacity, what is left of that stays.
        internal void UpdateEffects(Controls controls, Combat combat)
        {
            now = combat.Clock.Now;
            if (!Effects.Update(controls, combat))
                return;
            double hullLost = Body.DamageTaken, shieldLost = Body.ShieldLost, spent = energySpent;
            double hull = Body.Health, shield = Body.ShieldCapacity, energy = energyCapacity;
            Fit(combat.Tuning);
            Body.DamageTaken = LossAfter(hullLost, hull, Body.Health);
            Body.ShieldLost = LossAfter(shieldLost, shield, Body.ShieldCapacity);
            energySpent = LossAfter(spent, energy, energyCapacity);
        }

        // Returns the hull that it has lost by burning.
        internal double Regenerate(Clock clock)
        {
            if (spentAt + Values.energy.delay <= now + Clock.Tolerance)
                energySpent = Math.Max(0, energySpent - Values.energy.regen * clock.Dt);
            IsOverheated &= Energy + EnergyTolerance < Values.energy.restart * energyCapacity;
            if (Body.StruckAt + Values.shield.delay <= now + Clock.Tolerance)
                Body.ShieldLost = Math.Max(0, Body.ShieldLost - Values.shield.regen * clock.Dt);
            double repair = Values.ship.repair * clock.Dt;
            if (repair < 0)
                return Body.LoseHealth(-repair);
            Body.DamageTaken = Math.Max(0, Body.DamageTaken - repair);
            return 0;
        }

        // For when it goes by another clock from now on.
        internal void ForgetTimes()
        {
            Body.StruckAt = spentAt = double.NegativeInfinity;
            Effects.Statuses.Clear();
            foreach (ShipMount mount in Mounts)
            {
                mount.IsRunning = false;
                mount.Since = double.NegativeInfinity;
                mount.HeldSince = double.PositiveInfinity;
            }
        }

        internal void PlaceBody()
        {
            Body.Position = Position;
            Body.Velocity = Velocity;
        }

        internal void Move(Tuning tuning, double dt)
        {
            if (Body.Alive)
            {
                Position += Velocity * dt;
                Velocity += Body.KnockBack / tuning.ship.mass;
                ArenaRules.Confine(ref Position, ref Velocity, 0, tuning.world);
            }
            else
            {
                Velocity = Burn = new Vec();
            }
            Body.KnockBack = new Vec();
            PlaceBody();
        }

        static bool IsSameKind(WeaponView a, WeaponView b) =>
            (a.Gun == null) == (b.Gun == null) && (a.Missile == null) == (b.Missile == null);

        static double LossAfter(double loss, double formerMost, double most) =>
            most == formerMost ? loss : Math.Max(0, most - (formerMost - loss));

        void SlowBy(double loss)
        {
            if (loss > 0)
                Velocity = Velocity.Limited(Math.Max(0, Velocity.Length - loss));
        }

        void Accelerate(Vec push, double loss, ShipDragLaw law)
        {
            double kept = Math.Max(0, 1 - loss);
            if (law == ShipDragLaw.Unity3d)
                Velocity = (Velocity + push) * kept;
            else if (law == ShipDragLaw.Godot)
                Velocity = Velocity * kept + push;
            else
                Velocity = (Velocity + push) / (1 + loss);
        }

        // Returns the heading that the engine pushes along.
        double TurnAndPointEngine(Controls controls, ShipTuning tuning, double dt)
        {
            double before = Heading, turnBefore = lastTurn;
            Turn(controls, tuning, dt);
            if (tuning.thrustLag == 0)
                return Heading;
            lastTurn = Angles.Wrap(Heading - before);
            return tuning.thrustLag == 1 ? before : before - turnBefore;
        }

        void Turn(Controls controls, ShipTuning tuning, double dt)
        {
            bool spinsOn = tuning.turnDrag > 0 && !controls.TurnTowardAim;
            if (spinsOn && controls.Turn == 0)
            {
                turning *= Math.Max(0, 1 - tuning.turnDrag * dt);
                Heading = Angles.Wrap(Heading + turning * dt);
                return;
            }
            if (tuning.turnAcceleration > 0 || tuning.turnDamping > 0)
            {
                TurnGradually(controls, tuning, dt);
                return;
            }
            turning = spinsOn ? controls.Turn * tuning.turnRate : 0;
            double most = tuning.turnRate * dt;
            Heading = controls.TurnTowardAim ? Angles.Turn(Heading, Aim, most) : Angles.Wrap(Heading + controls.Turn * most);
        }

        void TurnGradually(Controls controls, ShipTuning tuning, double dt)
        {
            double share = tuning.turnDamping > 0 ? Math.Min(1, tuning.turnDamping * dt) : 1; // of the gap, in one tick
            double wanted = controls.TurnTowardAim ? RateToTurnBy(Angles.Wrap(Aim - Heading), tuning, dt) : controls.Turn * tuning.turnRate;
            if (controls.TurnTowardAim && tuning.turnDamping > 0)
                wanted = Angles.Clamp(turning + (wanted - turning) / share, -tuning.turnRate, tuning.turnRate);
            double most = tuning.turnAcceleration > 0 ? tuning.turnAcceleration * dt : double.PositiveInfinity;
            turning += Angles.Clamp((wanted - turning) * share, -most, most);
            Heading = Angles.Wrap(Heading + turning * dt);
        }

        // The fastest rate from which the nose can still stop after so many degrees.
        static double RateToTurnBy(double degrees, ShipTuning tuning, double dt)
        {
            double damped = tuning.turnDamping * tuning.turnRate, limited = tuning.turnAcceleration;
            double step = (damped > 0 && limited > 0 ? Math.Min(damped, limited) : damped + limited) * dt;
            if (step == 0) // it cannot turn at all
                return 0;
            double rate = Math.Abs(degrees) / dt;
            double ticks = Math.Floor((Math.Sqrt(1 + 8 * rate / step) - 1) / 2);
            return Math.Sign(degrees) * Math.Min(rate / (ticks + 1) + step * ticks / 2, tuning.turnRate);
        }

        static double Ramp(double axis, double command, double maxChange)
        {
            if (axis * command < 0)
                axis = 0;
            if (Math.Abs(command - axis) <= maxChange * (1 + 1e-9))
                return command;
            return axis + Math.Sign(command - axis) * maxChange;
        }
    }
}

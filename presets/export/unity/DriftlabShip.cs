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

        /// <summary>The body that its mounts lead, while it aims by AimMode.Lead.</summary>
        public Target Enemy { get; internal set; }

        Vec throttle;
        double turning; // degrees a second
        double energyCapacity, energySpent;

        public double Hull => Math.Max(0, Body.Health - Body.DamageTaken);
        public double Shield => Body.ShieldCapacity - Body.ShieldLost;
        public double Energy => energyCapacity - energySpent;

        /// <summary>Brings it back to life, at rest, with hull, shield, energy and magazines full.</summary>
        public void Restore()
        {
            Body.Alive = true;
            Body.DamageTaken = Body.ShieldLost = energySpent = turning = 0;
            Velocity = new Vec();
            Mounts.Clear();
        }

        /// <summary>Takes on the tuning's hull, shield, energy and mounts, which may change at any time.</summary>
        public void Fit(Tuning tuning)
        {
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
                WeaponView weapon = tuning.FindWeapon(entry.weapon);
                if (i == Mounts.Count)
                    Mounts.Add(null);
                // Its projectiles in flight keep the old mount, and so their kind of weapon.
                if (Mounts[i] == null || Mounts[i].WeaponId != entry.weapon || !IsSameKind(Mounts[i].Weapon, weapon))
                    Mounts[i] = new ShipMount { WeaponId = entry.weapon, Bearing = Angles.Wrap(Heading + entry.angle) };
                Mounts[i].Values = entry;
                Mounts[i].Weapon = weapon;
            }
        }

        /// <summary>Takes the energy if the ship has it.</summary>
        public bool SpendEnergy(double cost)
        {
            if (cost > Energy + 1e-9)
                return false;
            energySpent = Math.Min(energySpent + cost, energyCapacity);
            return true;
        }

        /// <summary>Turns the ship and changes its velocity for one tick. It does not move it.</summary>
        public void Steer(Controls controls, ShipTuning tuning, double dt)
        {
            if (tuning.steering == ShipSteering.Nose)
                Turn(controls, tuning, dt);

            double maxChange = tuning.inputRamp > 0 ? dt / tuning.inputRamp : double.PositiveInfinity;
            throttle = new Vec(Ramp(throttle.X, controls.ThrustX, maxChange),
                               Ramp(throttle.Y, controls.ThrustY, maxChange));
            Burn = tuning.limitDiagonal ? throttle.Limited(1) : throttle;
            if (tuning.steering == ShipSteering.Nose)
            {
                Vec forward = Angles.Direction(Heading);
                double ahead = Burn.Y < 0 ? Burn.Y * tuning.reverseThrust : Burn.Y;
                Burn = forward * ahead - forward.Left * (Burn.X * tuning.strafeThrust);
            }

            bool hasDrag = tuning.dragWhen == ShipDragWhen.Always || !Burn.IsZero;
            Accelerate(Burn * (tuning.thrust / tuning.mass * dt), hasDrag ? tuning.drag * dt : 0, tuning.dragLaw);
            if (tuning.brake > 0 && Burn.IsZero)
                Velocity = Velocity.Limited(Math.Max(0, Velocity.Length - tuning.brake * dt));
            LimitSpeed(tuning);
        }

        public void LimitSpeed(ShipTuning tuning)
        {
            if (tuning.limitSpeed)
                Velocity = Velocity.Limited(tuning.maxSpeed);
        }

        internal void Regenerate(Tuning tuning, Clock clock)
        {
            energySpent = Math.Max(0, energySpent - tuning.energy.regen * clock.Dt);
            if (Body.StruckAt + tuning.shield.delay <= clock.Now + Clock.Tolerance)
                Body.ShieldLost = Math.Max(0, Body.ShieldLost - tuning.shield.regen * clock.Dt);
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

        void Turn(Controls controls, ShipTuning tuning, double dt)
        {
            double step = tuning.turnAcceleration * dt;
            if (step > 0)
            {
                double wanted = controls.TurnTowardAim
                    ? RateToTurnBy(Angles.Wrap(Aim - Heading), step, tuning.turnRate, dt)
                    : controls.Turn * tuning.turnRate;
                turning += Angles.Clamp(wanted - turning, -step, step);
                Heading = Angles.Wrap(Heading + turning * dt);
                return;
            }
            turning = 0;
            double most = tuning.turnRate * dt;
            Heading = controls.TurnTowardAim ? Angles.Turn(Heading, Aim, most) : Angles.Wrap(Heading + controls.Turn * most);
        }

        // The fastest rate from which the nose can still stop after so many degrees, if it falls by `step` a tick.
        static double RateToTurnBy(double degrees, double step, double turnRate, double dt)
        {
            double rate = Math.Abs(degrees) / dt;
            double ticks = Math.Floor((Math.Sqrt(1 + 8 * rate / step) - 1) / 2);
            return Math.Sign(degrees) * Math.Min(rate / (ticks + 1) + step * ticks / 2, turnRate);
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

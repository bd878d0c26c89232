using System;
using System.Collections.Generic;

namespace Driftlab
{
    /// <summary>
    /// Something to shoot at: a target, a ship's hull, or a projectile that can be shot down.
    /// A target coasts; set its velocity or position whenever your game steers it.
    /// </summary>
    public class Target
    {
        public Vec Position, Velocity;
        public double Radius = 10, Health = 1, DamageTaken;
        public bool Alive = true;

        /// <summary>Weapons see only the bodies of other teams.</summary>
        public int Team = 1;

        /// <summary>Above 0, it deals this to an enemy ship that it touches, and dies.</summary>
        public double Damage;

        /// <summary>Whatever your game wants to find again when this is hit.</summary>
        public object Owner;

        public bool IsShip { get; internal set; }
        /// <summary>Also true of a shot with health.</summary>
        public bool IsMissile { get; internal set; }

        internal Defence Defence; // of a missile
        internal double Armour, ShieldCapacity, ShieldLost;
        internal double Vulnerability = 1; // a factor on every hit
        internal double VisibleWithin;     // above 0, enemies that are farther off cannot aim at it
        internal double StruckAt = double.NegativeInfinity; // s
        internal Vec KnockBack;                             // the momentum of this tick's hits

        public bool IsEnemyOf(int team) => Alive && Team != team;

        internal bool TouchesPlane(double shotRadius) => Math.Abs(Position.Z) <= Radius + shotRadius;

        internal bool IsVisibleFrom(Vec point, WorldTuning world) =>
            VisibleWithin <= 0 || ArenaRules.Offset(point, Position, world).LengthSquared <= VisibleWithin * VisibleWithin;

        // Takes the amount from a weapon, or that much a second from a beam, and returns what it has lost.
        internal double Suffer(double amount, double vsShield, double vsHull, double seconds, WorldArmourRule rule)
        {
            amount *= Vulnerability;
            double shield = ShieldCapacity - ShieldLost;
            double asked = amount * seconds * vsShield;
            double absorbed = shield <= 0 ? 0 : asked <= shield ? 1 : shield / asked;
            double hullLoss = (1 - absorbed) * seconds * AfterArmour(amount * vsHull, rule);
            // Exactly empty, since even a sliver of shield stops a weapon that does it no damage.
            ShieldLost = asked < shield - 1e-12 * ShieldCapacity ? ShieldLost + asked : ShieldCapacity;
            return Math.Min(asked, shield) + LoseHealth(hullLoss);
        }

        // Past shield and armour. Returns what it has lost.
        internal double LoseHealth(double amount)
        {
            double lost = Math.Min(amount, Health - DamageTaken);
            DamageTaken += amount;
            Alive = Health - DamageTaken > 1e-9 * Health; // the sliver lets ten hits of 0.1 kill a health of 1
            return lost;
        }

        double AfterArmour(double hit, WorldArmourRule rule)
        {
            if (rule == WorldArmourRule.Percent)
                return hit * Math.Max(0, 1 - Armour / 100);
            if (rule == WorldArmourRule.Ratio)
                return hit > 0 ? hit * Math.Max(0.15, hit / (hit + Armour)) : 0;
            return Math.Max(0, hit - Armour);
        }
    }

    /// <summary>A shot or a missile.</summary>
    public class Projectile
    {
        public Vec Position, Velocity;
        public double FiredAt; // s

        /// <summary>What fired it. With none, it is of the tuning's own gun or missile.</summary>
        public ShipMount Mount;

        internal WeaponView? Fired; // its weapon as it left, with the effects of that moment
        internal Target Body;       // if it can be shot down
        internal bool Spent;
        internal readonly List<Target> Pierced = new List<Target>();

        internal bool IsFlying => !Spent && (Body == null || Body.Alive);

        internal virtual WeaponView WeaponIn(Tuning tuning) => Fired ?? Mount?.Weapon ?? new WeaponView { Gun = tuning.gun };

        internal void Spend()
        {
            Spent = true;
            if (Body != null)
                Body.Alive = false;
        }
    }

    public class Missile : Projectile
    {
        public Vec Direction;

        /// <summary>Null if it was launched without a lock. For an interceptor, the body of a missile.</summary>
        public Target Target;

        internal Vec Carried; // from the ship, for life

        internal override WeaponView WeaponIn(Tuning tuning) =>
            Fired ?? Mount?.Weapon ?? new WeaponView { Missile = tuning.missile };
    }

    // A projectile that has expired, and fires a gun from there.
    struct Burst
    {
        public string Gun;
        public ShipMount Mount;
        public Vec Position, Velocity;
    }

    /// <summary>A beam that is on in this tick.</summary>
    public struct BeamTrace
    {
        public ShipMount Mount;
        public Vec Origin, Direction;
        public double Length; // as far as its victim or its range
        public Target Victim;
    }

    /// <summary>Time is counted in ticks and never summed, so it does not drift.</summary>
    public class Clock
    {
        /// <summary>Seconds within which two times are the same.</summary>
        public const double Tolerance = 1e-9;

        double rate = 100, start;
        long ticks;

        public double Dt => 1 / rate;
        public double Now => start + ticks / rate;
        public double TickEnd => start + (ticks + 1) / rate;

        public void Advance() => ++ticks;

        public void SetRate(double ticksPerSecond)
        {
            double wanted = Math.Max(10, Math.Min(ticksPerSecond, 1000));
            if (wanted == rate)
                return;
            start = Now;
            ticks = 0;
            rate = wanted;
        }
    }

    /// <summary>Paces a weapon so that its rate does not depend on the tick rate, and counts its rounds.</summary>
    public struct Cadence
    {
        /// <summary>Firings between reloads, and in all. 0 is no limit.</summary>
        public int Magazine, Ammo;
        public double Reload; // s

        public int Firings { get; private set; }
        public int FiredFromMagazine { get; private set; }
        public bool IsReloading { get; private set; }

        double wait;

        internal bool IsReady => wait <= Clock.Tolerance && (Ammo == 0 || Firings < Ammo);

        /// <summary>How often the weapon fires in this tick.</summary>
        public int Advance(bool triggered, double period, double dt) => Advance(triggered, period, dt, null, 0);

        /// <summary>Each firing takes the energy from the ship.</summary>
        public int Advance(bool triggered, double period, double dt, Ship ship, double energy)
        {
            int before = Firings;
            wait = Math.Min(wait, NextWait(period));
            while (triggered && wait <= Clock.Tolerance)
            {
                triggered = (Ammo == 0 || Firings < Ammo) && (ship == null || ship.SpendEnergy(energy));
                if (!triggered)
                    break;
                ++Firings;
                IsReloading = Magazine > 0 && FiredFromMagazine + 1 >= Magazine;
                FiredFromMagazine = IsReloading || Magazine == 0 ? 0 : FiredFromMagazine + 1;
                wait += NextWait(period);
            }
            wait = triggered ? wait - dt : Math.Max(wait - dt, 0);
            return Firings - before;
        }

        // A zero typed in the inspector must not hang the game.
        double NextWait(double period) => Math.Max(Math.Max(period, 1e-6), IsReloading ? Reload : 0);
    }
}

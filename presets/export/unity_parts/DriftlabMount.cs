using System;
using System.Collections.Generic;

namespace Driftlab
{
    /// <summary>A weapon or an ability on a hull, as it flies.</summary>
    public class ShipMount
    {
        public MountTuning Values { get; internal set; }
        public WeaponView Weapon { get; internal set; }

        /// <summary>Degrees, in the world's frame.</summary>
        public double Bearing;
        public Cadence Cadence;

        /// <summary>Null unless it is the mount of an ability.</summary>
        public NamedEffect Ability { get; internal set; }
        public bool IsRunning { get; internal set; }

        /// <summary>The time at which its ability last started or ended.</summary>
        public double Since { get; internal set; } = double.NegativeInfinity;

        /// <summary>The time since which its weapon has been charging.</summary>
        public double HeldSince { get; internal set; } = double.PositiveInfinity;

        internal string WeaponId;

        internal readonly AutoAim AutoAim;

        bool bears; // on the enemy that an automatic mount has picked

        public ShipMount()
        {
            AutoAim = new AutoAim(this);
        }

        public double Arc => Values.arc >= 0 ? Values.arc : Weapon.Gun?.mount == GunMount.Nose ? 0 : 360;
        public bool IsAutomatic => Values.trigger == MountTrigger.Auto || Values.trigger == MountTrigger.PointDefence;
        public bool Aims => Weapon.Gun != null || Weapon.Beam != null;

        internal double ShotRadius => Weapon.Gun?.radius ?? 0;

        public Vec Origin(Ship ship)
        {
            Vec forward = Angles.Direction(ship.Heading);
            return ship.Position + forward * Values.forward + forward.Left * Values.left;
        }

        internal bool IsTriggered(Controls controls) => IsAutomatic ? bears : controls.IsHeld(Values.trigger);

        internal bool IsReady(Ship ship, double dt) =>
            Cadence.IsReady && ship.CanPay(Weapon.Gun?.energy ?? Weapon.Missile?.energy ?? Weapon.Beam.energy * dt);

        // Whether its trigger has been held for long enough. Call it in every tick.
        internal bool Charge(bool isHeld, double now)
        {
            HeldSince = isHeld ? Math.Min(HeldSince, now) : double.PositiveInfinity;
            return HeldSince + Weapon.Charge <= now + Clock.Tolerance;
        }

        // How often a gun or a launcher fires in this tick.
        internal int Cycle(bool triggered, double period, Ship ship, double dt)
        {
            Cadence.Magazine = Weapon.Gun?.magazine ?? Weapon.Missile.magazine;
            Cadence.Reload = Weapon.Gun?.reload ?? Weapon.Missile.reload;
            Cadence.Ammo = Weapon.Gun?.ammo ?? Weapon.Missile.ammo;
            return Cadence.Advance(triggered, period, dt, ship, Weapon.Gun?.energy ?? Weapon.Missile.energy);
        }

        // Turns a gun or a beam for one tick.
        internal void Aim(Ship ship, List<Target> bodies, Tuning tuning, double dt)
        {
            if (!IsAutomatic)
            {
                Turn(ship.Enemy == null ? ship.Aim : Gun.LeadAngle(Origin(ship), ship, ship.Enemy, Weapon.Gun, tuning.world), ship, dt);
                return;
            }
            AutoAim.Pick? pick = AutoAim.Missile ?? AutoAim.PickShot(ship, bodies, tuning) ?? AutoAim.PickBody(ship, bodies, tuning);
            Turn(pick?.Angle ?? Angles.Wrap(ship.Heading + Values.angle), ship, dt);
            bears = pick.HasValue && Math.Abs(Angles.Wrap(pick.Value.Angle - Bearing)) <= pick.Value.Tolerance;
        }

        void Turn(double wanted, Ship ship, double dt)
        {
            double most = Values.turnRate > 0 ? Values.turnRate * dt : double.PositiveInfinity;
            double half = Arc / 2;
            if (half >= 180)
            {
                Bearing = Angles.Turn(Bearing, wanted, most);
                return;
            }
            double middle = ship.Heading + Values.angle;
            double from = Angles.Clamp(Angles.Wrap(Bearing - middle), -half, half);
            double to = Angles.Clamp(Angles.Wrap(wanted - middle), -half, half);
            Bearing = Angles.Wrap(middle + Angles.Clamp(to, from - most, from + most));
        }
    }
}

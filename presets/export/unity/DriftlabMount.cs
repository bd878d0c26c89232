using System;
using System.Collections.Generic;

namespace Driftlab
{
    /// <summary>A weapon on a hull, as it flies.</summary>
    public class ShipMount
    {
        public MountTuning Values { get; internal set; }
        public WeaponView Weapon { get; internal set; }

        /// <summary>Degrees, in the world's frame.</summary>
        public double Bearing;
        public Cadence Cadence;

        internal string WeaponId;

        struct Pick
        {
            public double Angle, Tolerance, Distance;
        }

        bool bears; // on the enemy that an automatic mount has picked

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

        // How often a gun or a launcher fires in this tick.
        internal int Cycle(bool triggered, double period, Ship ship, double dt)
        {
            Cadence.Magazine = Weapon.Gun?.magazine ?? Weapon.Missile.magazine;
            Cadence.Reload = Weapon.Gun?.reload ?? Weapon.Missile.reload;
            Cadence.Ammo = Weapon.Gun?.ammo ?? Weapon.Missile.ammo;
            return Cadence.Advance(triggered, period, dt, ship, Weapon.Gun?.energy ?? Weapon.Missile.energy);
        }

        // Turns a gun or a beam for one tick.
        internal void Aim(Ship ship, List<Target> bodies, WorldTuning world, double dt)
        {
            if (!IsAutomatic)
            {
                Turn(ship.Enemy == null ? ship.Aim : Gun.LeadAngle(Origin(ship), ship, ship.Enemy, Weapon.Gun, world), ship, dt);
                return;
            }
            Pick? pick = Values.trigger == MountTrigger.PointDefence ? Nearest(ship, bodies, true, world) : null;
            pick = pick ?? Nearest(ship, bodies, false, world);
            Turn(pick?.Angle ?? Angles.Wrap(ship.Heading + Values.angle), ship, dt);
            bears = pick.HasValue && Math.Abs(Angles.Wrap(pick.Value.Angle - Bearing)) <= pick.Value.Tolerance;
        }

        // The nearest enemy in its arc and reach, among the missiles or among all else.
        Pick? Nearest(Ship ship, List<Target> bodies, bool amongMissiles, WorldTuning world)
        {
            Vec from = Origin(ship);
            double reach = Weapon.Beam?.range ?? Weapon.Gun.muzzleVelocity * Weapon.Gun.lifetime;
            Pick? pick = null;
            foreach (Target body in bodies)
            {
                if (body.IsMissile != amongMissiles || !body.IsEnemyOf(ship.Body.Team) || !body.TouchesPlane(ShotRadius))
                    continue;
                double distance = ArenaRules.Offset(from, body.Position.Planar, world).Length;
                double radii = body.Radius + ShotRadius;
                if (distance > reach + radii || distance >= pick?.Distance)
                    continue;
                double angle = Gun.LeadAngle(from, ship, body, Weapon.Gun, world);
                double tolerance = (radii < distance ? Math.Asin(radii / distance) / Angles.RadiansPerDegree : 180) + 1e-9;
                if (Math.Abs(Angles.Wrap(angle - (ship.Heading + Values.angle))) <= Arc / 2 + tolerance)
                    pick = new Pick { Angle = angle, Tolerance = tolerance, Distance = distance };
            }
            return pick;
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

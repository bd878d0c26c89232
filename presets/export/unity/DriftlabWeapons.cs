using System;

namespace Driftlab
{
    public enum MountTrigger { {{all triggers}} }
    public enum MountPreference { Nearest, Largest, Weakest, Target }

    /// <summary>Where a weapon sits on a hull, and what fires it.</summary>
    [Serializable]
    public class MountTuning
    {
        /// <summary>The id of a named weapon, or "gun" or "missile" for the tuning's own.</summary>
        public string weapon = "gun";
        public double forward, left; // from the ship's centre
        public double angle;         // degrees from the heading to the middle of the arc
        public double arc = -1;      // degrees across; below 0 it follows from the weapon
        public double turnRate;      // degrees a second; 0 turns at once
        public MountTrigger trigger;
        public MountPreference prefers; // which enemy an automatic mount picks
    }

    [Serializable] public class NamedGun : GunTuning { public string id; }
    [Serializable] public class NamedMissile : MissileTuning { public string id; }
    [Serializable] public class NamedBeam : BeamTuning { public string id; }

    /// <summary>A weapon of any kind. One of the three is set, or none if there is no such weapon.</summary>
    public struct WeaponView
    {
        public GunTuning Gun;
        public MissileTuning Missile;
        public BeamTuning Beam;

        public double Damage => Gun?.damage ?? Missile?.damage ?? Beam.damage;
        public double VsShield => Gun?.vsShield ?? Missile?.vsShield ?? Beam.vsShield;
        public double VsHull => Gun?.vsHull ?? Missile?.vsHull ?? Beam.vsHull;
        public double KnockBack => Gun?.knockBack ?? Missile?.knockBack ?? 0;
        public double BlastRadius => Gun?.blastRadius ?? Missile?.blastRadius ?? 0;
    }

    public partial class Tuning
    {
        public WeaponView FindWeapon(string id)
        {
            var weapon = new WeaponView { Gun = id == "gun" ? gun : null, Missile = id == "missile" ? missile : null };
            foreach (NamedGun each in guns)
                weapon.Gun = each.id == id ? each : weapon.Gun;
            foreach (NamedMissile each in missiles)
                weapon.Missile = each.id == id ? each : weapon.Missile;
            foreach (NamedBeam each in beams)
                weapon.Beam = each.id == id ? each : weapon.Beam;
            return weapon;
        }
    }
}

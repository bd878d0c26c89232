using System;
using System.Collections.Generic;

namespace Driftlab
{
    public enum MountTrigger { {{all triggers}} }
    public enum MountPreference { Nearest, Largest, Weakest, Target }

    /// <summary>Where a weapon or an ability sits on a hull, and what fires it.</summary>
    [Serializable]
    public class MountTuning
    {
        /// <summary>The id of a named weapon, or "gun" or "missile" for the tuning's own.</summary>
        public string weapon = "gun";

        /// <summary>The id of an effect, which makes this the mount of an ability.</summary>
        public string effect = "";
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
        public double Charge => Gun?.charge ?? Missile?.charge ?? Beam?.charge ?? 0;
        public string OnHit => Gun?.onHit ?? Missile?.onHit ?? Beam?.onHit;
        public string SplitsInto => Gun?.splitsInto ?? Missile?.splitsInto;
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

        /// <summary>Null if there is none.</summary>
        public NamedEffect FindEffect(string id)
        {
            foreach (NamedEffect each in effects)
                if (each.id == id)
                    return each;
            return null;
        }

        // Becomes that tuning with the changes on its numbers.
        internal void Take(Tuning own, NetChanges changes)
        {
            TakeGroups(own, changes);
            mounts = own.mounts;
            effects = own.effects;
            Resize(guns, own.guns.Count);
            Resize(missiles, own.missiles.Count);
            Resize(beams, own.beams.Count);
            for (int i = 0; i < guns.Count; ++i)
            {
                guns[i].id = own.guns[i].id;
                guns[i].Take(own.guns[i], changes);
            }
            for (int i = 0; i < missiles.Count; ++i)
            {
                missiles[i].id = own.missiles[i].id;
                missiles[i].Take(own.missiles[i], changes);
            }
            for (int i = 0; i < beams.Count; ++i)
            {
                beams[i].id = own.beams[i].id;
                beams[i].Take(own.beams[i], changes);
            }
        }

        static void Resize<T>(List<T> list, int count) where T : new()
        {
            while (list.Count < count)
                list.Add(new T());
            list.RemoveRange(count, list.Count - count);
        }
    }
}

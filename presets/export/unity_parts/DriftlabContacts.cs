using System;
using System.Collections.Generic;

namespace Driftlab
{
    // Lands one tick's beams, and then its shots, missiles and rams in order of time.
    class ContactResolver
    {
        enum Kind { Shot, Missile, Ram } // in a tie, in this order

        struct Contact
        {
            public long Nanoseconds; // whole, so that times within the tolerance tie
            public Kind Kind;
            public int Rank;         // the order in which they were found
            public Combat Attacker;  // none for a ram
            public Projectile Projectile;
            public Target Rammer;
            public int Victim;

            public double FiredAt => Projectile?.FiredAt ?? 0;
        }

        static readonly Comparison<Contact> LatestFirst = (b, a) =>
            a.Nanoseconds != b.Nanoseconds ? a.Nanoseconds.CompareTo(b.Nanoseconds)
            : a.Kind != b.Kind ? (int)a.Kind - (int)b.Kind
            : a.FiredAt != b.FiredAt ? a.FiredAt.CompareTo(b.FiredAt)
            : a.Rank.CompareTo(b.Rank);

        readonly List<Contact> queue = new List<Contact>();
        List<Combat> fight;
        List<Target> bodies; // the targets, then the ships, then the projectiles that can be shot down

        // The first ship's clock, arena and armour rule hold for all.
        Clock Clock => fight[0].Clock;
        WorldTuning World => fight[0].Tuning.world;

        public void Resolve(List<Combat> combats, List<Target> present)
        {
            fight = combats;
            bodies = present;
            foreach (Combat combat in fight)
                foreach (BeamTrace beam in combat.Gun.Beams)
                    if (beam.Victim != null && beam.Victim.Alive)
                        Burn(combat, beam);

            PollAll();
            queue.Sort(LatestFirst);
            while (queue.Count > 0)
            {
                Contact contact = queue[queue.Count - 1];
                queue.RemoveAt(queue.Count - 1);
                if (!(contact.Projectile?.IsFlying ?? contact.Rammer.Alive))
                    continue;
                if (bodies[contact.Victim].Alive)
                    Land(contact);
                // If it has pierced its victim, or that has died meanwhile, it flies on and may hit another.
                if ((contact.Projectile?.IsFlying ?? contact.Rammer.Alive) && Poll(contact))
                    queue.Sort(LatestFirst);
            }
        }

        void Burn(Combat attacker, BeamTrace beam)
        {
            BeamTuning weapon = beam.Mount.Weapon.Beam;
            double kept = beam.Length > 0 ? 1 - weapon.falloff * beam.Length / weapon.range : 1;
            Wound(attacker, beam.Victim, beam.Mount.Weapon, weapon.damage * kept, Clock.Dt, Clock.Now);
            GiveStatus(attacker, weapon.onHit, beam.Victim);
        }

        void GiveStatus(Combat attacker, string id, Target victim)
        {
            foreach (Combat combat in fight)
                if (combat.Ship.Body == victim && victim.Alive && !string.IsNullOrEmpty(id))
                    combat.Ship.Effects.GiveStatus(id, attacker);
        }

        void PollAll()
        {
            int rank = 0;
            foreach (Combat combat in fight)
            {
                if (combat.Gun.Shots.Count > 0)
                    combat.Hash.Build(bodies, combat.Gun.Shots, combat.Tuning, Clock.Dt);
                foreach (Projectile shot in combat.Gun.Shots)
                    Poll(new Contact { Kind = Kind.Shot, Rank = rank++, Attacker = combat, Projectile = shot });
                foreach (Missile missile in combat.Launcher.Missiles)
                    Poll(new Contact { Kind = Kind.Missile, Rank = rank++, Attacker = combat, Projectile = missile });
            }
            foreach (Target body in bodies)
                if (body.Damage > 0)
                    Poll(new Contact { Kind = Kind.Ram, Rank = rank++, Rammer = body });
        }

        // Queues the mover's earliest contact, if it has one.
        bool Poll(Contact contact)
        {
            contact.Nanoseconds = long.MaxValue;
            if (contact.Kind == Kind.Shot)
            {
                foreach (int index in contact.Attacker.Hash.Near(contact.Projectile, Clock.Dt))
                    Test(ref contact, index);
                foreach (int index in contact.Attacker.Hash.Loose)
                    Test(ref contact, index);
            }
            else
            {
                for (int index = 0; index < bodies.Count; ++index)
                    Test(ref contact, index);
            }
            if (contact.Nanoseconds == long.MaxValue)
                return false;
            queue.Add(contact);
            return true;
        }

        void Test(ref Contact earliest, int index)
        {
            Target mover = earliest.Rammer ?? earliest.Attacker.Ship.Body;
            double time = bodies[index].IsEnemyOf(mover.Team) ? TouchTime(earliest, bodies[index]) : Quadratics.Never;
            if (time == Quadratics.Never)
                return;
            long nanoseconds = (long)(time * 1e9 + 0.5);
            if (nanoseconds < earliest.Nanoseconds || (nanoseconds == earliest.Nanoseconds && index < earliest.Victim))
            {
                earliest.Nanoseconds = nanoseconds;
                earliest.Victim = index;
            }
        }

        double TouchTime(Contact contact, Target body)
        {
            if (contact.Kind == Kind.Shot)
                return contact.Projectile.Pierced.Contains(body) ? Quadratics.Never
                    : Gun.HitTime(contact.Projectile, body, contact.Attacker.Tuning, Clock);
            if (contact.Kind == Kind.Missile)
            {
                var missile = (Missile)contact.Projectile;
                bool canHit = missile.Target == null ? !body.IsMissile : missile.Target == body;
                MissileTuning weapon = missile.WeaponIn(contact.Attacker.Tuning).Missile;
                return canHit ? Launcher.HitTime(missile, body, weapon, Clock, World) : Quadratics.Never;
            }
            Target rammer = contact.Rammer;
            double time = Quadratics.ContactTime(ArenaRules.Offset(rammer.Position, body.Position, World),
                                                 body.Velocity - rammer.Velocity, body.Radius + rammer.Radius);
            return body.IsShip && time <= Clock.Dt + Clock.Tolerance ? time : Quadratics.Never;
        }

        void Land(Contact contact)
        {
            Target victim = bodies[contact.Victim];
            double time = Math.Min(Clock.Now + contact.Nanoseconds / 1e9, Clock.TickEnd);
            if (contact.Kind != Kind.Ram)
            {
                Strike(contact.Attacker, contact.Projectile, victim, time);
                return;
            }
            contact.Rammer.Alive = false;
            victim.StruckAt = time;
            Report(null, victim, victim.Suffer(contact.Rammer.Damage, 1, 1, 1, World.armourRule));
        }

        void Strike(Combat attacker, Projectile projectile, Target victim, double time)
        {
            WeaponView weapon = projectile.WeaponIn(attacker.Tuning);
            if (projectile.Pierced.Count < weapon.Gun?.pierce)
                projectile.Pierced.Add(victim);
            else
                projectile.Spend();
            if (victim.IsShip)
                victim.KnockBack += projectile.Velocity.Planar.Unit * weapon.KnockBack;
            double damage = weapon.Damage;
            if (weapon.Gun?.falloff > 0)
                damage *= 1 - weapon.Gun.falloff * Math.Min((time - projectile.FiredAt) / weapon.Gun.lifetime, 1);
            Wound(attacker, victim, weapon, damage, 1, time, projectile);
            GiveStatus(attacker, weapon.OnHit, victim);

            if (weapon.BlastRadius <= 0)
                return;
            Vec centre = projectile.Position + projectile.Velocity * (time - Clock.Now);
            foreach (Target body in bodies)
            {
                Vec place = body.Position + body.Velocity * (time - Clock.Now);
                double gap = Math.Max(0, ArenaRules.Offset(centre, place, World).Length - body.Radius);
                if (gap < weapon.BlastRadius && body != victim && body.IsEnemyOf(attacker.Ship.Body.Team))
                    Wound(attacker, body, weapon, damage * (1 - gap / weapon.BlastRadius), 1, time);
            }
        }

        void Wound(Combat attacker, Target body, WeaponView weapon, double damage, double seconds, double time,
                   Projectile projectile = null)
        {
            body.StruckAt = time;
            double lost = body.Suffer(damage, weapon.VsShield, weapon.VsHull, seconds, World.armourRule);
            Report(attacker, body, lost, projectile);
        }

        void Report(Combat attacker, Target body, double lost, Projectile projectile = null)
        {
            bool isLethal = !body.Alive; // now, since a listener may change it
            attacker?.ReportAttack(body, projectile, isLethal);
            foreach (Combat combat in fight)
                if (combat.Ship.Body == body)
                    combat.ReportDamage(lost, isLethal);
        }
    }
}

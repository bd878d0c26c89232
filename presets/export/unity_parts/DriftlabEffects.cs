using System;
using System.Collections.Generic;

namespace Driftlab
{
    /// <summary>What an effect does to one number: (its own + every add) * every times.</summary>
    [Serializable]
    public class EffectChange
    {
        public string key; // as in a preset, such as "ship.thrust"
        public double add, times = 1;
    }

    /// <summary>A part, an ability or a status.</summary>
    [Serializable]
    public class NamedEffect : EffectTuning
    {
        public string id;
        public List<EffectChange> changes = new List<EffectChange>();
    }

    /// <summary>An effect that a hit has given a ship.</summary>
    public class Status
    {
        public NamedEffect Effect;
        public double Until; // s
        public Combat Giver;
    }

    /// <summary>The parts, abilities and statuses of one ship, and what they make of its values.</summary>
    public class Effects
    {
        public readonly List<Status> Statuses = new List<Status>();

        /// <summary>The effects of the abilities that run and of the statuses, in this tick.</summary>
        public IReadOnlyList<NamedEffect> Active => active;

        readonly NetChanges changes = new NetChanges();
        List<NamedEffect> active = new List<NamedEffect>(), before = new List<NamedEffect>();
        Tuning changed;

        // The tuning itself while no effect acts.
        internal Tuning ValuesOf(Tuning tuning)
        {
            if (active.Count == 0 && tuning.parts.Count == 0)
                return tuning;
            changes.Clear();
            foreach (string id in tuning.parts)
                changes.Add(tuning.FindEffect(id));
            foreach (NamedEffect effect in active)
                changes.Add(effect);
            changed = changed ?? new Tuning();
            changed.Take(tuning, changes);
            return changed;
        }

        // Ends and starts the abilities, and drops the statuses that are over. True if other effects act now.
        internal bool Update(Controls controls, Combat combat)
        {
            List<NamedEffect> reused = before;
            before = active;
            active = reused;
            active.Clear();
            foreach (ShipMount mount in combat.Ship.Mounts)
                if (mount.Ability != null && Work(mount, IsTriggered(mount, controls, combat), combat))
                    active.Add(mount.Ability);
            for (int i = 0; i < Statuses.Count;)
            {
                if (Statuses[i].Until <= combat.Clock.Now + Clock.Tolerance)
                    Statuses.RemoveAt(i);
                else
                    active.Add(Statuses[i++].Effect);
            }

            bool isSame = active.Count == before.Count;
            for (int i = 0; isSame && i < active.Count; ++i)
                isSame = active[i] == before[i];
            if (!isSame)
                changed = null; // the projectiles in flight keep the old one
            return !isSame;
        }

        // From the next tick. A second hit restarts it.
        internal void GiveStatus(string id, Combat giver)
        {
            NamedEffect effect = giver.Tuning.FindEffect(id);
            if (effect == null)
                return;
            int place = 0;
            while (place < Statuses.Count && Statuses[place].Effect.id != id)
                ++place;
            if (place == Statuses.Count)
                Statuses.Add(new Status());
            Statuses[place].Effect = effect;
            Statuses[place].Until = giver.Clock.TickEnd + Math.Max(effect.duration, giver.Clock.Dt);
            Statuses[place].Giver = giver;
        }

        // Whose status takes the most repair away, or null.
        internal Combat Burner()
        {
            Combat burner = null;
            double worst = 0;
            foreach (Status status in Statuses)
            {
                double repair = status.Effect.changes.Find(change => change.key == "ship.repair")?.add ?? 0;
                burner = repair < worst ? status.Giver : burner;
                worst = Math.Min(worst, repair);
            }
            return burner;
        }

        internal void Clear()
        {
            Statuses.Clear();
            active.Clear();
            changed = null;
        }

        static bool IsTriggered(ShipMount mount, Controls controls, Combat combat) =>
            mount.Values.trigger == MountTrigger.PointDefence ? combat.IsPursued()
            : mount.IsAutomatic ? combat.NearestInSight() != null
            : controls.IsHeld(mount.Values.trigger);

        // True if the ability runs in this tick.
        static bool Work(ShipMount mount, bool isTriggered, Combat combat)
        {
            NamedEffect ability = mount.Ability;
            Ship ship = combat.Ship;
            double now = combat.Clock.Now, drain = ability.drain * combat.Clock.Dt;
            bool isOver = ability.duration > 0 ? mount.Since + ability.duration <= now + Clock.Tolerance : !isTriggered;
            if (mount.IsRunning && (isOver || !ship.SpendEnergy(drain)))
            {
                mount.IsRunning = false;
                mount.Since = now;
            }
            bool hasCooled = mount.Since + ability.cooldown <= now + Clock.Tolerance;
            if (!mount.IsRunning && isTriggered && hasCooled && ship.SpendEnergy(ability.energy + drain))
            {
                mount.IsRunning = true;
                mount.Since = now;
                ship.Position += Angles.Direction(ship.Heading) * ability.jump;
                ArenaRules.Confine(ref ship.Position, ref ship.Velocity, 0, combat.Tuning.world);
                combat.ReportAbility(ability.id);
            }
            return mount.IsRunning;
        }
    }

    // All that some effects do to each number.
    class NetChanges
    {
        struct Net
        {
            public double Add, Times;
        }

        readonly Dictionary<string, Net> byKey = new Dictionary<string, Net>();

        public void Clear() => byKey.Clear();

        public void Add(NamedEffect effect)
        {
            for (int i = 0; effect != null && i < effect.changes.Count; ++i)
            {
                EffectChange change = effect.changes[i];
                Net net = byKey.ContainsKey(change.key) ? byKey[change.key] : new Net { Times = 1 };
                byKey[change.key] = new Net { Add = net.Add + change.add, Times = Math.Min(net.Times * change.times, 1e100) };
            }
        }

        public double On(string key, double own, double least, double most)
        {
            Net net;
            return byKey.TryGetValue(key, out net) ? Angles.Clamp((own + net.Add) * net.Times, least, most) : own;
        }

        public int OnWhole(string key, int own, double least, double most) =>
            (int)Math.Round(On(key, own, least, most), MidpointRounding.AwayFromZero);
    }
}

using System;

namespace Driftlab
{
    // How well a missile is taken care of. A point defence picks one of the least covered.
    enum Cover { None, Reserved, Doomed }

    // What one firing of a point defence should do to a missile, and the seconds until it has done so.
    struct Interception
    {
        public double Damage, Seconds;
    }

    // What point defences are doing about one missile, so that they share the missiles out. Times are in seconds.
    class Defence
    {
        readonly Target missile; // its body
        readonly Target victim;  // the ship or target that it homes on

        double damageDue;                        // that it will have taken in all, if what is on its way hits
        double dueAt = double.NegativeInfinity;  // after this that has missed
        double damageReserved;                   // likewise once the mounts that have picked it in this tick have fired
        double reservedAt = double.NegativeInfinity;
        ShipMount beam;                          // the last that was on it
        double beamUntil = double.NegativeInfinity;
        double beamKillsAt;                      // if that stays on

        public Defence(Target body, Target homesOn)
        {
            missile = body;
            victim = homesOn;
        }

        // As that mount of the ship sees it. A beam does not count its own damage.
        public Cover CoverFor(ShipMount mount, Ship ship, WorldTuning world, double now)
        {
            if (IsLethal(Expected(now)) && IsInTime(dueAt - now, ship, world))
                return Cover.Doomed;
            if (beam != mount && now <= beamUntil + Clock.Tolerance && IsInTime(beamKillsAt - now, ship, world))
                return Cover.Doomed;
            return reservedAt == now && IsLethal(damageReserved) ? Cover.Reserved : Cover.None;
        }

        public void Reserve(Interception firing, Ship ship, WorldTuning world, double now)
        {
            if (firing.Damage == 0 || !IsInTime(firing.Seconds, ship, world))
                return;
            damageReserved = Math.Max(reservedAt == now ? damageReserved : 0, Expected(now)) + firing.Damage;
            reservedAt = now;
        }

        public void Note(Interception firing, ShipMount mount, Clock clock)
        {
            if (firing.Damage == 0)
                return;
            if (mount.Weapon.Beam != null)
            {
                beam = mount;
                beamUntil = clock.TickEnd;
                beamKillsAt = clock.Now + firing.Seconds;
                return;
            }
            damageDue = Expected(clock.Now) + firing.Damage;
            dueAt = Math.Max(dueAt, clock.Now + firing.Seconds);
        }

        double Expected(double now) =>
            now <= dueAt + Clock.Tolerance ? Math.Max(damageDue, missile.DamageTaken) : missile.DamageTaken;

        bool IsLethal(double damage) => missile.Health - damage <= 1e-9 * missile.Health;

        // Whether the missile cannot have arrived so soon: at its victim, or if it has none, at the ship.
        bool IsInTime(double seconds, Ship ship, WorldTuning world)
        {
            Target goal = victim != null && victim.Alive ? victim : ship.Body;
            double gap = ArenaRules.Offset(missile.Position, goal.Position, world).Length - goal.Radius - missile.Radius;
            return seconds * (missile.Velocity - goal.Velocity).Length <= gap;
        }
    }
}

// Flies flight.txt with the exported C#, and prints what comes of it. fly.gd does the same for Godot.
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Driftlab;
using static Report;

static class Fly
{
    static readonly List<Combat> Ships = new List<Combat>();
    static readonly Controls[] Asked = new Controls[2]; // by ship
    static int tick;

    static void Main()
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE"); // the export must not mind a decimal comma
        foreach (string[] words in File.ReadLines("flight.txt").Select(line => line.Split(' ')))
        {
            double[] n = words.Skip(2).Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();
            if (words[0] == "ship")
                AddShip(words[1], n);
            else if (words[0] == "target")
                Ships[0].Targets.Add(new Target { Owner = words[1], Position = new Vec(n[0], n[1], n[2]), Velocity = new Vec(n[3], n[4], n[5]), Radius = n[6], Health = n[7], Damage = n[8] });
            else if (words[0] == "input")
                Asked[int.Parse(words[1])] = new Controls { ThrustX = n[0], ThrustY = n[1], Turn = n[2], TurnTowardAim = n[3] != 0, Aim = (AimMode)n[4], AimAngle = n[5], Fire = n[6] != 0, Launch = n[7] != 0, Ability1 = n[8] != 0, Ability2 = n[9] != 0 };
            else
                for (int due = int.Parse(words[1]); due > 0; --due)
                    Tick();
        }
        Say("done");
    }

    static void AddShip(string id, double[] n)
    {
        var combat = new Combat(Ships.Count == 0 ? new Tuning() : Tuning.ForShip(id));
        combat.Ship.Body.Owner = (int)n[0];
        combat.Ship.Body.Team = (int)n[1];
        combat.Ship.Position = new Vec(n[2], n[3]);
        combat.Ship.Heading = combat.Ship.Aim = n[4];
        combat.Hit += (target, projectile) => Say("event", tick, projectile is Missile ? "missile" : "gun", target.Owner);
        combat.Killed += target => Say("event", tick, "kill", target.Owner);
        combat.ShotDown += missile => Say("event", tick, "shot_down", (int)n[0]);
        combat.ShotDestroyed += shot => Say("event", tick, "shot_down", (int)n[0]);
        combat.AbilityStarted += effect => Say("event", tick, effect, (int)n[0]);
        Ships.Add(combat);
        combat.Join(Ships[0]);
    }

    static void Tick()
    {
        for (int ship = Ships.Count - 1; ship >= 0; --ship) // the first runs the tick for all
            Ships[ship].Tick(Asked[ship]);
        if (++tick % 25 != 0)
            return;
        foreach (Combat each in Ships.Where(combat => combat.Ship.Body.Alive))
        {
            Say("at", each.Ship.Position.X, each.Ship.Position.Y, 0);
            Say("at", each.Ship.Hull, each.Ship.Shield, each.Ship.Energy);
            foreach (Projectile oldest in each.Gun.Shots.Take(1).Concat(each.Launcher.Missiles.Take(1)))
                Say("at", oldest.Position.X, oldest.Position.Y, oldest.Position.Z);
        }
    }
}

// Works the exported components as Unity would, and prints what comes of it. play.gd does the same for Godot.
using System;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using Driftlab;
using UnityEngine;
using static PlayerLoop;
using static Report;

static class Play
{
    static void Main()
    {
        Camera.main = new GameObject().AddComponent<Camera>();
        FlyWithAStick();
        Fight();
        FollowAtScale();
        OpenInABuild();
        FlyAndRetune();
        Say("done");
    }

    static DriftlabPilot Started(Action<DriftlabPilot> setUp)
    {
        var pilot = new GameObject().AddComponent<DriftlabPilot>();
        setUp(pilot);
        Send(pilot, "Start");
        return pilot;
    }

    static void FlyWithAStick()
    {
        DriftlabPilot pilot = Started(each => each.transform.position = new Vector3(70, 0, 0));
        Desk.Stick = new Vector2(1, 0);
        Run(50, pilot);
        Say("stick", (double)pilot.transform.position.x);
        Desk.Stick = new Vector2(0, 0);
    }

    static void Fight()
    {
        DriftlabPilot first = Started(each => each.flownByPlayer = false);
        DriftlabPilot second = Started(each =>
        {
            each.transform.position = new Vector3(100, 0, 0);
            each.flownByPlayer = false;
            each.team = 1;
            each.joins = first;
            each.otherShipId = "Barge";
        });
        first.Controls.Fire = true;
        Run(50, second, first);
        Say("hulls", first.Combat.Ship.Hull, second.Combat.Ship.Hull);
    }

    // Shots expire all the while, and no trail may get a step longer than a shot flies in a frame.
    static void FollowAtScale()
    {
        DriftlabPilot pilot = Started(each =>
        {
            Send(each, "Reset");
            each.flownByPlayer = false;
            each.Controls = new Controls { Fire = true, ThrustY = 1 };
            each.shotPrefab = new GameObject().AddComponent<TrailRenderer>().transform;
            each.tuning.lockOn.cameraHeight = 110000;
        });
        var follower = new GameObject().AddComponent<Camera>().gameObject.AddComponent<DriftlabCamera>();
        follower.pilot = pilot;
        for (int frame = 0; frame < 200; ++frame)
        {
            Run(1, pilot, follower);
            TrailRenderer.ExtendAll();
        }
        Say("trail", TrailRenderer.LongestStep / pilot.scale, "views", TrailRenderer.All.Count - 1);
        Say("camera", (double)(follower.transform.position.y - pilot.transform.position.y), (double)follower.transform.position.z,
            (double)follower.GetComponent<Camera>().farClipPlane, pilot.transform.position.y / pilot.Combat.Ship.Position.Y);
    }

    static void OpenInABuild()
    {
        Application.isEditor = false;
        foreach (TextAsset asset in new[] { null, new TextAsset(File.ReadAllText("retuned.json")) })
            Say("build", Started(each =>
            {
                each.tuning.ship.thrust = 7;
                each.presetPath = "absent.json";
                each.preset = asset;
            }).Combat.Tuning.ship.thrust);
        Application.isEditor = true;
    }

    static void FlyAndRetune()
    {
        Say("name", string.Concat(MD5.Create().ComputeHash(Encoding.UTF8.GetBytes(Tuning.PresetName)).Select(b => b.ToString("x2"))));
        DriftlabPilot pilot = Started(each => each.shotPrefab = new GameObject().transform);
        var enemy = new GameObject().AddComponent<DriftlabTarget>();
        enemy.pilot = pilot;
        enemy.radius = 50;
        enemy.transform.position = new Vector3(0, 300, 0);
        Action playASecond = () =>
        {
            Run(50, pilot, enemy);
            Say("up", (double)pilot.transform.position.y, "speed", pilot.Combat.Ship.Velocity.Y);
        };
        Desk.Pointer = new Vector2(0, 5000);
        Desk.Held.UnionWith(new[] { KeyCode.W, KeyCode.Space });
        playASecond();
        Say("enemy", enemy.gameObject.activeSelf ? "alive" : "dead");

        // The first read meets a file that is half written, and its time is the same once it is whole.
        pilot.presetPath = "live.json";
        Save("broken.json", 1);
        Time.deltaTime = 0;
        Send(pilot, "Update");
        Save("retuned.json", 1);
        Time.unscaledExtra = 1;
        playASecond();
        Save("broken.json", 2);
        playASecond();
    }

    static void Save(string source, int day)
    {
        File.Copy(source, "live.json", true);
        File.SetLastWriteTimeUtc("live.json", new DateTime(2020, 1, day));
    }
}

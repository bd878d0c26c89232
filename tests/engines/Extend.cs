// Subclasses the exported components, moves them, and records a ship of its own. extend.gd does the same for Godot.
using System.Globalization;
using Driftlab;
using UnityEngine;
using static PlayerLoop;
using static Report;

static class Extend
{
#pragma warning disable 114 // these hide Unity's calls, as a subclass in a real game does
    class OwnPilot : DriftlabPilot
    {
        void Start() { }
        void Update() { }
    }

    class OwnTarget : DriftlabTarget
    {
        void LateUpdate() { }
    }
#pragma warning restore 114

    class EasingShip : MonoBehaviour
    {
        Vec velocity;

        void FixedUpdate()
        {
            velocity += (new Vec(Desk.Stick.x, Desk.Stick.y).Limited(1) * 240 - velocity) * 0.1;
            Vector3 at = transform.position;
            transform.position = DriftlabPilot.ToUnity(new Vec(at.x, at.y) + velocity * Time.deltaTime);
        }
    }

    static void Main()
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE"); // the recorder must not mind a decimal comma
        SubclassAndMove();
        Record();
        Say("done");
    }

    static void SubclassAndMove()
    {
        var pilot = new GameObject().AddComponent<OwnPilot>();
        pilot.flownByPlayer = false;
        pilot.Controls.ThrustX = 1;
        var target = new GameObject().AddComponent<OwnTarget>();
        target.pilot = pilot;
        target.transform.position = new Vector3(0, 900, 0);
        target.velocity = new Vector3(10, 0, 0);
        Run(50, pilot, target);
        Say("subclass", (double)pilot.transform.position.x, (double)target.transform.position.x);

        pilot.transform.position = new Vector3(1000, 0, 0);
        target.transform.position = new Vector3(500, 900, 0);
        pilot.transform.rotation = Quaternion.Euler(0, 0, 30);
        Run(50, pilot, target);
        Say("moved", (double)pilot.transform.position.x, (double)target.transform.position.x, pilot.Combat.Ship.Heading);
    }

    static void Record()
    {
        var recorder = new GameObject().AddComponent<EasingShip>().gameObject.AddComponent<DriftlabRecorder>();
        Send(recorder, "OnEnable");
        for (int leg = 0; leg < 12; ++leg)
        {
            Desk.Stick = new Vector2(leg % 3 - 1, leg / 3 % 3 - 1);
            Run(45, recorder);
        }
        Send(recorder, "OnDisable");
    }
}

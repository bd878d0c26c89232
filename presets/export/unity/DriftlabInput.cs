using System;
using System.Collections.Generic;
using UnityEngine;

namespace Driftlab
{
    /// <summary>The keys, the mouse and a gamepad as they are now, from whichever input system is active.</summary>
    public struct RawInput
    {
        public double X, Y, Strafe; // -1..1. Input.GetAxis would add a ramp of its own.
        public bool {{Name}};
        public Vector2 Pointer;     // screen pixels
        public Vec AimStick;        // zero while it is at rest

        const double DeadZone = 0.15, TriggerPoint = 0.3;

        public static RawInput Read()
        {
#if ENABLE_INPUT_SYSTEM
            if (InputSystemDevice.IsInstalled)
                return FromInputSystem();
#endif
#if ENABLE_LEGACY_INPUT_MANAGER || !ENABLE_INPUT_SYSTEM
            return FromInputManager();
#else
            if (!hasWarned)
                Debug.LogWarning("Driftlab can read no input. Install the Input System package, or set Active Input Handling to Both.");
            hasWarned = true;
            return new RawInput();
#endif
        }

#if ENABLE_INPUT_SYSTEM
        static readonly InputSystemDevice Keys = new InputSystemDevice("Keyboard"),
            Mouse = new InputSystemDevice("Mouse"), Pad = new InputSystemDevice("Gamepad");

        // Its keys go by their place on a US keyboard, and its sticks have a dead zone already.
        static RawInput FromInputSystem()
        {
            Vector2 move = Pad.Read<Vector2>("leftStick"), aim = Pad.Read<Vector2>("rightStick");
            return new RawInput
            {
                X = Axis(Held(Keys, "d") || Held(Keys, "rightArrow"), Held(Keys, "a") || Held(Keys, "leftArrow"), move.x),
                Y = Axis(Held(Keys, "w") || Held(Keys, "upArrow"), Held(Keys, "s") || Held(Keys, "downArrow"), move.y),
                Strafe = Axis(Held(Keys, "e"), Held(Keys, "q"), 0),
                {{Name}} = {{held in the Input System}},
                Pointer = Mouse.Read<Vector2>("position"),
                AimStick = new Vec(aim.x, aim.y),
            };
        }

        static bool Held(InputSystemDevice device, string control) => device.Read<float>(control) > TriggerPoint;
#endif

#if ENABLE_LEGACY_INPUT_MANAGER || !ENABLE_INPUT_SYSTEM
        static readonly HashSet<string> MissingAxes = new HashSet<string>();

        // Statics outlive play mode where domain reload is off.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ForgetMissingAxes() => MissingAxes.Clear();

        static RawInput FromInputManager()
        {
            Vec move = Stick("Horizontal", "Vertical");
            return new RawInput
            {
                X = Axis(Input.GetKey(KeyCode.D) || Input.GetKey(KeyCode.RightArrow),
                         Input.GetKey(KeyCode.A) || Input.GetKey(KeyCode.LeftArrow), move.X),
                Y = Axis(Input.GetKey(KeyCode.W) || Input.GetKey(KeyCode.UpArrow),
                         Input.GetKey(KeyCode.S) || Input.GetKey(KeyCode.DownArrow), move.Y),
                Strafe = Axis(Input.GetKey(KeyCode.E), Input.GetKey(KeyCode.Q), 0),
                {{Name}} = {{held in the Input Manager}},
                Pointer = new Vector2(Input.mousePosition.x, Input.mousePosition.y),
                AimStick = Stick("Aim X", "Aim Y"),
            };
        }

        static Vec Stick(string across, string up)
        {
            var tilt = new Vec(RawAxis(across), RawAxis(up));
            return tilt.Length > DeadZone ? tilt : new Vec();
        }

        static double RawAxis(string name)
        {
            try
            {
                return MissingAxes.Contains(name) ? 0 : Input.GetAxisRaw(name);
            }
            catch (ArgumentException) // the project has not set it up
            {
                MissingAxes.Add(name);
                return 0;
            }
        }
#else
        static bool hasWarned;
#endif

        static double Axis(bool positive, bool negative, double stick) =>
            positive || negative ? (positive ? 1 : 0) - (negative ? 1 : 0) : stick;
    }
}

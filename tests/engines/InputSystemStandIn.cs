// The parts of the Input System package that the export uses. As in Unity, they are an assembly of their own.
using System;

namespace UnityEngine.InputSystem
{
    public class InputControl
    {
        internal string Path;

        public InputControl this[string path] => new InputControl { Path = path };
    }

    public static class InputControlExtensions
    {
        public static object ReadValueAsObject(this InputControl control)
        {
            switch (control.Path)
            {
                case "position": return Desk.Pointer;
                case "leftStick": return Desk.Stick;
                case "rightStick": return new Vector2(0, 0);
                case "leftButton": case "leftTrigger": case "rightTrigger": case "buttonSouth": case "buttonEast":
                case "buttonWest": case "buttonNorth": return 0f;
                default: return Desk.Held.Contains((KeyCode)Enum.Parse(typeof(KeyCode), control.Path, true)) ? 1f : 0f;
            }
        }
    }

    public class Keyboard : InputControl { public static Keyboard current { get; } = new Keyboard(); }
    public class Mouse : InputControl { public static Mouse current { get; } = new Mouse(); }
    public class Gamepad : InputControl { public static Gamepad current { get; } = new Gamepad(); }
}

// The few Unity types that the export uses, with the signatures and the behaviour that Unity documents.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Quaternion
    {
        public Vector3 eulerAngles;
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { eulerAngles = new Vector3(x, y, z) };
    }

    public class Object
    {
        public string name = "";

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object
        {
            var copy = new GameObject();
            copy.transform.position = position;
            if ((original as Component).GetComponent<TrailRenderer>() != null)
                copy.AddComponent<TrailRenderer>();
            return (T)(Object)copy.transform;
        }

        public static void Destroy(Object target) { }
    }

    public class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();

        public GameObject() { transform = AddComponent<Transform>(); }
        public Transform transform { get; }
        public bool activeSelf { get; private set; } = true;
        public void SetActive(bool value) => activeSelf = value;

        public T AddComponent<T>() where T : Component, new()
        {
            foreach (RequireComponent required in typeof(T).GetCustomAttributes(typeof(RequireComponent), true))
                if (!Components.Any(required.Type.IsInstanceOfType))
                    Add(required.Type);
            return (T)Add(typeof(T));
        }

        Component Add(Type type)
        {
            Components.Add((Component)Activator.CreateInstance(type));
            Components.Last().gameObject = this;
            return Components.Last();
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => GetComponentsInChildren<T>().FirstOrDefault();
        public T[] GetComponentsInChildren<T>() => gameObject.Components.OfType<T>().ToArray();

        public void GetComponents<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(GetComponentsInChildren<T>());
        }
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; }
        public Vector3 eulerAngles => rotation.eulerAngles;
        public Vector3 localPosition => position;
        public Vector3 localEulerAngles => eulerAngles;
    }

    public class MonoBehaviour : Component
    {
        public bool isActiveAndEnabled => gameObject.activeSelf;
    }

    public class TextAsset : Object
    {
        public TextAsset(string text) { this.text = text; }
        public string text { get; }
    }

    public class LineRenderer : Component
    {
        public bool useWorldSpace { get; set; }
        public int positionCount { get; set; }
        public void SetPosition(int index, Vector3 position) { }
    }

    // It keeps its points while it is inactive.
    public class TrailRenderer : Component
    {
        public static readonly List<TrailRenderer> All = new List<TrailRenderer>();
        public static double LongestStep;

        Vector3? last;

        public TrailRenderer() { All.Add(this); }
        public void Clear() => last = null;

        public static void ExtendAll()
        {
            foreach (TrailRenderer trail in All.Where(each => each.gameObject.activeSelf))
            {
                Vector3 to = trail.transform.position, from = trail.last ?? to;
                LongestStep = Math.Max(LongestStep, Math.Sqrt(Math.Pow(to.x - from.x, 2) + Math.Pow(to.y - from.y, 2)));
                trail.last = to;
            }
        }
    }

    public static class Application
    {
        public static bool isEditor { get; set; } = true;
    }

    public enum RuntimeInitializeLoadType { SubsystemRegistration }

    [AttributeUsage(AttributeTargets.Method)]
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public class RequireComponent : Attribute
    {
        public RequireComponent(Type requiredComponent) { Type = requiredComponent; }
        internal Type Type { get; }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) { this.order = order; }
        public int order { get; }
    }

    // Orthographic, at one pixel a unit, with its corner on the origin.
    public class Camera : Component
    {
        public static Camera main { get; set; }
        public float nearClipPlane { get; set; } = 0.3f;
        public float farClipPlane { get; set; } = 1000;
        public float orthographicSize { get; set; } = 5;
        public float fieldOfView { get; set; } = 60;
        public Vector3 ScreenToWorldPoint(Vector3 position) =>
            new Vector3(position.x, position.y, transform.position.z + position.z);
    }

    public static class Time
    {
        public static float deltaTime { get; set; }
        public static float unscaledDeltaTime => deltaTime + unscaledExtra;
        public static float unscaledExtra;
    }

    public static class Debug
    {
        public static void LogWarning(object message) => Console.WriteLine("warning");
    }

    [AttributeUsage(AttributeTargets.Field)]
    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    public enum KeyCode { Space, A, D, E, F, Q, S, V, W, X, UpArrow, DownArrow, RightArrow, LeftArrow, JoystickButton0, JoystickButton1, JoystickButton2, JoystickButton3 }

    public static class Desk
    {
        public static readonly HashSet<KeyCode> Held = new HashSet<KeyCode>();
        public static Vector2 Pointer, Stick;
    }

    public static class Input
    {
        public static bool GetKey(KeyCode key) => IfEnabled(Desk.Held.Contains(key));
        public static bool GetMouseButton(int button) => IfEnabled(false);
        public static Vector3 mousePosition => IfEnabled(new Vector3(Desk.Pointer.x, Desk.Pointer.y, 0));

        // A new project has these two axes.
        public static float GetAxisRaw(string axisName)
        {
            if (axisName != "Horizontal" && axisName != "Vertical")
                throw new ArgumentException($"Input Axis {axisName} is not setup.");
            return IfEnabled(axisName == "Horizontal" ? Desk.Stick.x : Desk.Stick.y);
        }

#if ENABLE_LEGACY_INPUT_MANAGER
        static T IfEnabled<T>(T value) => value;
#else
        static T IfEnabled<T>(T value) { throw new InvalidOperationException("Only the Input System is active."); }
#endif
    }
}

// Calls components as Unity does: by name, only the most derived of each, and in their order of execution.
public static class PlayerLoop
{
    public static void Send(UnityEngine.MonoBehaviour component, string message) =>
        component.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance)?.Invoke(component, null);

    // With the other components on their objects.
    public static void Run(int frames, params UnityEngine.MonoBehaviour[] components)
    {
        UnityEngine.Time.deltaTime = 0.02f;
        var inOrder = components.SelectMany(each => each.GetComponentsInChildren<UnityEngine.MonoBehaviour>())
            .OrderBy(each => each.GetType().GetCustomAttribute<UnityEngine.DefaultExecutionOrder>()?.order ?? 0).ToList();
        for (int frame = 0; frame < frames; ++frame)
            foreach (string message in new[] { "FixedUpdate", "Update", "LateUpdate" })
                inOrder.ForEach(component => Send(component, message));
    }
}

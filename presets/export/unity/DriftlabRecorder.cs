using System;
using System.IO;
using UnityEngine;

namespace Driftlab
{
    /// <summary>Writes a trace of this object, for Driftlab's "Match my game". It suits any ship, whatever flies it.</summary>
    [DefaultExecutionOrder(1000)] // after the ship's own scripts, so that each row has the end of a tick
    public sealed class DriftlabRecorder : MonoBehaviour
    {
        [Tooltip("In the editor, relative to the project folder.")]
        public string path = "trace.csv";

        [Tooltip("The ship moves in Update, and not in FixedUpdate or by a Rigidbody.")]
        public bool movesInUpdate = false;

        [Tooltip("The ship flies on the xz plane, and turns about y.")]
        public bool fliesOnXZ = false;

        /// <summary>WASD, the arrows, Q, E and the left stick, unless your game gives its own X, Y and Strafe.</summary>
        public Func<RawInput> ReadInput = RawInput.Read;

        StreamWriter file;
        double time;

        void OnEnable()
        {
            file = new StreamWriter(path);
            // Driftlab works out whether the two axes turn and thrust, or thrust along x and y.
            file.WriteLine("t,x,y,rotation,thrust_x,thrust_y,strafe");
        }

        void OnDisable()
        {
            file?.Dispose();
            file = null;
        }

        void FixedUpdate()
        {
            if (!movesInUpdate)
                Record();
        }

        void Update()
        {
            if (movesInUpdate)
                Record();
        }

        void Record()
        {
            time += Time.deltaTime; // within FixedUpdate, that is the fixed step
            RawInput input = ReadInput();
            Vector3 place = transform.position, angles = transform.eulerAngles;
            double y = fliesOnXZ ? place.z : place.y, rotation = fliesOnXZ ? angles.y : angles.z;
            file?.WriteLine(FormattableString.Invariant(
                $"{time:F6},{(double)place.x:F6},{y:F6},{rotation:F5},{input.X:F4},{input.Y:F4},{input.Strafe:F4}"));
        }
    }
}

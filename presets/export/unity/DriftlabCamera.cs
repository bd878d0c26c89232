using System;
using UnityEngine;

namespace Driftlab
{
    /// <summary>Keeps this camera over a ship, at the height for which its lock-on was tuned.</summary>
    [RequireComponent(typeof(Camera))]
    public class DriftlabCamera : DriftlabBehaviour
    {
        public DriftlabPilot pilot = null;

        [Tooltip("How much of the ship's plane shows from top to bottom, in the preset's units.")]
        public double viewHeight = 900;

        internal override void StepLate()
        {
            if (pilot == null)
                return;
            LockOnTuning lockOn = pilot.Combat.Tuning.lockOn;
            float height = (float)(lockOn.cameraHeight * pilot.scale);
            Vector3 ship = pilot.transform.position;
            transform.position = new Vector3(ship.x, ship.y, -height);
            transform.rotation = Quaternion.Euler(0, 0, 0);

            Camera view = GetComponent<Camera>();
            view.nearClipPlane = height / 100;
            view.farClipPlane = 2 * height + (float)(lockOn.range * pilot.scale);
            view.orthographicSize = (float)(viewHeight * pilot.scale / 2);
            view.fieldOfView = (float)(2 * Math.Atan2(viewHeight / 2, lockOn.cameraHeight) / Angles.RadiansPerDegree);
        }
    }
}

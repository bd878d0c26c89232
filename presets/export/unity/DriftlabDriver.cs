using System.Collections.Generic;
using UnityEngine;

namespace Driftlab
{
    /// <summary>Unity adds this with a Driftlab Pilot, Target or Camera. It keeps them working in a subclass.</summary>
    [DefaultExecutionOrder(1)] // after them, so that it can tell which of Unity's calls they have missed
    public sealed class DriftlabDriver : MonoBehaviour
    {
        readonly List<DriftlabBehaviour> driven = new List<DriftlabBehaviour>();

        void Update()
        {
            GetComponents(driven);
            foreach (DriftlabBehaviour each in driven)
                each.CatchUp();
        }

        void LateUpdate()
        {
            foreach (DriftlabBehaviour each in driven)
                if (each != null)
                    each.CatchUpLate();
        }

        void OnDisable()
        {
            foreach (DriftlabBehaviour each in driven)
                each.HaltOnce();
        }

        void OnDestroy()
        {
            foreach (DriftlabBehaviour each in driven)
                each.Discard();
        }
    }
}

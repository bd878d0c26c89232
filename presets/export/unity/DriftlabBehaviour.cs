using UnityEngine;

namespace Driftlab
{
    /// <summary>
    /// A component that goes on working in a subclass with an Update, a Start or an OnDisable of its own. Unity calls
    /// only the subclass's, so a DriftlabDriver beside it makes up for the calls that it has missed.
    /// </summary>
    [RequireComponent(typeof(DriftlabDriver))]
    public abstract class DriftlabBehaviour : MonoBehaviour
    {
        bool hasStepped, hasSteppedLate, isRunning;

        internal virtual void Step() { }
        internal virtual void StepLate() { }
        internal virtual void Halt() { }
        internal virtual void Discard() { }

        protected virtual void Update()
        {
            hasStepped = isRunning = true;
            Step();
        }

        protected virtual void LateUpdate()
        {
            hasSteppedLate = isRunning = true;
            StepLate();
        }

        protected virtual void OnDisable()
        {
            isRunning = false;
            Halt();
        }

        protected virtual void OnDestroy() => Discard();

        internal void CatchUp()
        {
            if (!isActiveAndEnabled)
                HaltOnce();
            else if (!hasStepped)
                Step();
            isRunning = isActiveAndEnabled;
            hasStepped = false;
        }

        internal void CatchUpLate()
        {
            if (isActiveAndEnabled && !hasSteppedLate)
                StepLate();
            hasSteppedLate = false;
        }

        internal void HaltOnce()
        {
            if (isRunning)
                Halt();
            isRunning = false;
        }
    }
}

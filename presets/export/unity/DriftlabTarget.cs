using UnityEngine;

namespace Driftlab
{
    /// <summary>Makes this object a target. It coasts; steer it by setting Body.Velocity.</summary>
    public class DriftlabTarget : DriftlabBehaviour
    {
        public DriftlabPilot pilot = null;

        [Tooltip("In Unity units a second.")] public Vector3 velocity = new Vector3(0, 0, 0);
        [Tooltip("In Unity units. 0 takes the preset's.")] public double radius = 0;
        [Tooltip("0 takes the preset's.")] public double health = 0;

        public Target Body { get; private set; }

        Vector3 positionShown; // as this script last left the object, so that it notices when the game moves it

        // It joins in its first frame, so that a spawner can set its fields after making it.
        internal override void StepLate()
        {
            if (pilot == null)
                return;
            if (Body == null)
                pilot.Combat.Targets.Add(Body = NewBody());
            else if (!transform.localPosition.Equals(positionShown))
                Body.Position = pilot.FromScene(transform.position) - Body.Velocity * pilot.Combat.Leftover;
            transform.position = pilot.ToScene(Body.Position, Body.Velocity);
            positionShown = transform.localPosition;
            if (!Body.Alive)
                gameObject.SetActive(false);
        }

        // Enabling it again is a respawn.
        internal override void Halt()
        {
            if (Body != null)
                Body.Alive = false;
            Body = null;
        }

        Target NewBody() => new Target
        {
            Position = pilot.FromScene(transform.position),
            Velocity = pilot.FromScene(velocity),
            Radius = radius > 0 ? radius / pilot.scale : pilot.tuning.target.radius,
            Health = health > 0 ? health : pilot.tuning.target.health,
            Damage = pilot.tuning.target.damage,
            Owner = this,
        };
    }
}

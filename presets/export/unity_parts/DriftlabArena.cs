using System;

namespace Driftlab
{
    /// <summary>The space that ships fly in: open, wrapping or walled, about the origin. No world is an open one.</summary>
    public static class ArenaRules
    {
        /// <summary>The image of a point that lies inside, if the arena wraps.</summary>
        public static Vec Wrapped(Vec point, WorldTuning world)
        {
            if (world == null || world.arena != WorldArena.Wrap)
                return point;
            return new Vec(point.X - world.width * Math.Floor(point.X / world.width + 0.5),
                           point.Y - world.height * Math.Floor(point.Y / world.height + 0.5), point.Z);
        }

        /// <summary>From one point to the nearest image of another.</summary>
        public static Vec Offset(Vec from, Vec to, WorldTuning world) => Wrapped(to - from, world);

        // Brings what has just moved back inside. A wall returns the share `bounce` of its outward velocity.
        internal static void Confine(ref Vec position, ref Vec velocity, double bounce, WorldTuning world)
        {
            position = Wrapped(position, world);
            if (world.arena != WorldArena.Walls)
                return;
            Confine(ref position.X, ref velocity.X, bounce, world.width / 2);
            Confine(ref position.Y, ref velocity.Y, bounce, world.height / 2);
        }

        static void Confine(ref double place, ref double speed, double bounce, double half)
        {
            double inside = Angles.Clamp(place, -half, half);
            if (speed * (place - inside) > 0)
                speed *= -bounce;
            place = inside;
        }
    }
}

using System;

namespace Driftlab
{
    /// <summary>x is right, y is up, z is depth below the ship's plane. Doubles, because floats drift.</summary>
    public struct Vec
    {
        public double X, Y, Z;

        public Vec(double x, double y, double z = 0)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public double LengthSquared => Dot(this);
        public double Length => Math.Sqrt(LengthSquared);
        public bool IsZero => X == 0 && Y == 0 && Z == 0;
        public Vec Planar => new Vec(X, Y);
        public Vec Left => new Vec(-Y, X);
        public Vec Unit => Length > 0 ? this / Length : new Vec();

        public double Dot(Vec v) => X * v.X + Y * v.Y + Z * v.Z;
        public Vec Cross(Vec v) => new Vec(Y * v.Z - v.Y * Z, Z * v.X - v.Z * X, X * v.Y - v.X * Y);
        public Vec Limited(double limit) => Length > limit ? this * (limit / Length) : this;

        public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec operator -(Vec a, Vec b) => new Vec(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec operator *(Vec a, double k) => new Vec(a.X * k, a.Y * k, a.Z * k);
        public static Vec operator /(Vec a, double k) => new Vec(a.X / k, a.Y / k, a.Z / k);
    }

    /// <summary>In degrees, counter-clockwise from +x, unless a name says radians.</summary>
    public static class Angles
    {
        public const double RadiansPerDegree = Math.PI / 180;

        public static double Wrap(double angle)
        {
            double wrapped = Math.IEEERemainder(angle, 360);
            return wrapped <= -180 ? 180 : wrapped;
        }

        public static double Clamp(double value, double low, double high) => Math.Max(low, Math.Min(value, high));

        /// <summary>The short way round, by no more than so many degrees.</summary>
        public static double Turn(double from, double to, double most)
        {
            double remaining = Wrap(to - from);
            return Math.Abs(remaining) <= most ? to : Wrap(from + Math.Sign(remaining) * most);
        }

        /// <summary>Exact on the four axes.</summary>
        public static Vec Direction(double angle)
        {
            double rest = Math.IEEERemainder(angle, 90);
            long quarters = (long)Math.Round((angle - rest) / 90);
            var direction = new Vec(Math.Cos(rest * RadiansPerDegree), Math.Sin(rest * RadiansPerDegree));
            if ((quarters & 1) != 0)
                direction = direction.Left;
            return (quarters & 2) != 0 ? direction * -1 : direction;
        }

        public static double Of(Vec direction, double otherwise) =>
            direction.Planar.IsZero ? otherwise : Wrap(Math.Atan2(direction.Y, direction.X) / RadiansPerDegree);

        public static Vec Rotate(Vec from, Vec axis, double radians)
        {
            Vec along = axis * axis.Dot(from);
            return (along + (from - along) * Math.Cos(radians) + axis.Cross(from) * Math.Sin(radians)).Unit;
        }

        /// <summary>A goal exactly behind starts counter-clockwise.</summary>
        public static Vec TurnToward(Vec from, Vec goal, double maxRadians)
        {
            Vec to = goal.Unit;
            if (to.IsZero)
                return from;
            Vec normal = from.Cross(to);
            if (Math.Atan2(normal.Length, from.Dot(to)) <= maxRadians)
                return to;
            if (normal.Length > 1e-12)
                return Rotate(from, normal.Unit, maxRadians);
            if (from.Dot(to) > 0)
                return from;
            Vec side = from.Left.IsZero ? new Vec(0, 1) : from.Left.Unit;
            return Rotate(from, from.Cross(side), maxRadians);
        }
    }

    /// <summary>Offsets and velocities are the target's less the other body's. Infinity means never.</summary>
    public static class Quadratics
    {
        public const double Never = double.PositiveInfinity;

        /// <summary>Seconds until two spheres first touch.</summary>
        public static double ContactTime(Vec offset, Vec velocity, double radiusSum)
        {
            double gap = offset.LengthSquared - radiusSum * radiusSum;
            if (gap <= 0)
                return 0;
            double closing = -offset.Dot(velocity);
            // Equal to b^2 - ac, in which a small radius drowns when the target is far away.
            double discriminant =
                velocity.LengthSquared * (radiusSum * radiusSum) - offset.Cross(velocity).LengthSquared;
            return closing > 0 && discriminant >= 0 ? gap / (closing + Math.Sqrt(discriminant)) : Never;
        }

        /// <summary>The earliest time at which a body that leaves at this speed can meet the target.</summary>
        public static double LeadTime(Vec offset, Vec velocity, double speed)
        {
            double c = offset.LengthSquared;
            if (c == 0)
                return 0;
            double a = velocity.LengthSquared - speed * speed;
            double halfB = offset.Dot(velocity);
            double discriminant = halfB * halfB - a * c;
            if (speed == 0 || discriminant < 0)
                return Never;
            // This form subtracts no near-equal numbers, so equal speeds need no special case.
            double q = -(halfB + (halfB < 0 ? -1 : 1) * Math.Sqrt(discriminant));
            return Math.Min(c / q > 0 ? c / q : Never, q / a > 0 ? q / a : Never);
        }

        /// <summary>Along the lead, or straight at the target if there is none. Not normalised.</summary>
        public static Vec LeadDirection(Vec offset, Vec velocity, double speed)
        {
            double time = LeadTime(offset, velocity, speed);
            return time < Never ? offset + velocity * time : offset;
        }
    }
}

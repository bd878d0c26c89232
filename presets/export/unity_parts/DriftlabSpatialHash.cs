using System;
using System.Collections.Generic;

namespace Driftlab
{
    /// <summary>
    /// Lists each target in every cell from which a shot could touch it in this tick, so that a shot needs to
    /// look in one cell only. Cells fold onto a table, so the world has no bounds.
    /// </summary>
    public class SpatialHash
    {
        const int Side = 128;              // the table has Side * Side buckets
        const double MostCellsAcross = 8;  // a wider target is tested against every shot instead

        readonly List<int>[] buckets = new List<int>[Side * Side];
        readonly List<List<int>> filled = new List<List<int>>();
        readonly List<int> none = new List<int>();
        double cellSize = 1;

        /// <summary>Indices of the targets that are in no cell.</summary>
        public readonly List<int> Loose = new List<int>();

        public void Build(List<Target> targets, List<Projectile> shots, Tuning tuning, double dt)
        {
            foreach (List<int> bucket in filled)
                bucket.Clear();
            filled.Clear();
            Loose.Clear();

            double fastest = 0, widest = 0;
            foreach (Projectile shot in shots)
            {
                fastest = Math.Max(fastest, shot.Velocity.LengthSquared);
                widest = Math.Max(widest, shot.WeaponIn(tuning).Gun.radius);
            }
            double half = dt / 2 + Clock.Tolerance;
            double margin = widest + Math.Sqrt(fastest) * half + 1e-6;
            cellSize = tuning.polling.cellSize > 0 ? tuning.polling.cellSize : 2.2 * (tuning.target.radius + margin);

            for (int index = 0; index < targets.Count; ++index)
            {
                Target target = targets[index];
                Vec middle = target.Position + target.Velocity * half;
                double reach = target.Radius + target.Velocity.Length * half + margin;
                if (!target.Alive || Math.Abs(middle.Z) > reach)
                    continue;
                if (tuning.polling.method == PollingMethod.AllPairs || 2 * reach > MostCellsAcross * cellSize
                    || IsAtSeam(middle, reach + margin, tuning.world))
                    Loose.Add(index);
                else
                    Insert(index, middle, reach);
            }
        }

        /// <summary>Indices of the targets that the shot may touch in this tick, apart from the loose ones.</summary>
        public List<int> Near(Projectile shot, double dt)
        {
            Vec middle = shot.Position + shot.Velocity * (dt / 2);
            return buckets[Bucket(Cell(middle.X), Cell(middle.Y))] ?? none;
        }

        // Whether a shot on the far side of a wrapping arena could touch it.
        static bool IsAtSeam(Vec middle, double reach, WorldTuning world) => world.arena == WorldArena.Wrap
            && (Math.Abs(middle.X) + reach >= world.width / 2 || Math.Abs(middle.Y) + reach >= world.height / 2);

        void Insert(int index, Vec middle, double reach)
        {
            for (long row = Cell(middle.Y - reach); row <= Cell(middle.Y + reach); ++row)
            {
                for (long column = Cell(middle.X - reach); column <= Cell(middle.X + reach); ++column)
                {
                    int place = Bucket(column, row);
                    List<int> bucket = buckets[place] ?? (buckets[place] = new List<int>());
                    if (bucket.Count == 0)
                        filled.Add(bucket);
                    bucket.Add(index);
                }
            }
        }

        long Cell(double coordinate) => (long)Math.Floor(coordinate / cellSize);

        static int Bucket(long column, long row) => (int)((column + row * (Side + 1)) & (Side * Side - 1));
    }
}

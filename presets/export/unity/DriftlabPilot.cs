using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Driftlab
{
    /// <summary>Flies this object on the xy plane, by the player's hand or by its Controls. Its nose is along its +x.</summary>
    public class DriftlabPilot : DriftlabBehaviour
    {
        public Tuning tuning = new Tuning();

        [Tooltip("Unity units for each of the preset's.")]
        public double scale = 1;
        public bool autoAim = false;
        public Transform shotPrefab = null;
        public Transform missilePrefab = null;

        [Tooltip("Needs a Line Renderer.")]
        public Transform beamPrefab = null;

        [Tooltip("A Driftlab preset among the assets. It goes into builds, and replaces the values above.")]
        public TextAsset preset = null;

        [Tooltip("A Driftlab preset to reload whenever it is saved. In the editor, relative to the project folder.")]
        public string presetPath = "";

        [Tooltip("Flies that ship of the preset, in place of the values above.")]
        public string otherShipId = "";

        [Tooltip("Or else by whatever your code puts in Controls.")]
        public bool flownByPlayer = true;

        [Tooltip("Targets are on team 1.")]
        public int team = 0;

        [Tooltip("Another pilot, whose fight this ship joins.")]
        public DriftlabPilot joins = null;

        [NonSerialized] public Controls Controls;

        readonly ViewPool shotViews = new ViewPool(), missileViews = new ViewPool(), beamViews = new ViewPool();
        Combat combat, posed;
        bool hasStarted;
        Vector3 positionShown; // as this script last left the object, so that it notices when the game moves it
        float angleShown;
        DateTime presetSavedAt;
        double secondsToNextLook;
        string lastWarning;
        Vector2? restingPointer;

        public Combat Combat => combat ?? (combat = new Combat(tuning));

        string ShipId => string.IsNullOrEmpty(otherShipId) ? Tuning.ShipId : otherShipId;

        public static Vector3 ToUnity(Vec v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);

        /// <summary>Where to draw something that moves, in this frame and at this pilot's scale.</summary>
        public Vector3 ToScene(Vec position, Vec velocity) => ToUnity((position + velocity * Combat.Leftover) * scale);

        public Vec FromScene(Vector3 v) => new Vec(v.x, v.y, v.z) / scale;

        // Unity calls this when the component is added in the editor. Scenes that were saved without a scale keep 1.
        void Reset() => scale = 0.02;

        protected virtual void Start() => StartOnce();

        void StartOnce()
        {
            if (hasStarted)
                return;
            hasStarted = true;
            if (joins != null)
                scale = joins.scale;
            TakePose();
            // A build has no project folder, and the inspector's values may be many exports old.
            bool lacksFile = !Application.isEditor && !string.IsNullOrEmpty(presetPath) && !File.Exists(presetPath);
            if (preset != null)
                Use(() => Tuning.FromJson(preset.text, ShipId), preset.name);
            else if (lacksFile || ShipId != Tuning.ShipId)
                Use(() => Tuning.ForShip(ShipId), "the export");
            if (!lacksFile)
                return;
            Warn($"Driftlab's Preset Path is not in this build, so the ship has the values of {(preset != null ? preset.name : "the last export")}.");
            presetPath = "";
        }

        // Not FixedUpdate: Combat keeps the preset's own tick rate, and the project's physics keeps its own.
        internal override void Step()
        {
            StartOnce();
            TakePose();
            ReloadIfSaved();
            if (joins != null && joins.isActiveAndEnabled)
                Combat.Join(joins.Combat);
            Combat.Ship.Body.Team = team;
            Combat.Ship.Body.Owner = this;
            // The first ship of a fight moves all the others, so it must know where the game has put them.
            for (int i = 1; Combat.Fight[0] == Combat && i < Combat.Fight.Count; ++i)
                (Combat.Fight[i].Ship.Body.Owner as DriftlabPilot)?.TakePose();
            Combat.Advance(Time.deltaTime, flownByPlayer ? ReadControls() : Controls);
            // A listener may have switched this off meanwhile.
            if (!isActiveAndEnabled || (Combat.Fight[0] != Combat && Combat.Fight[0].Ship.Body.Owner is DriftlabPilot))
                return;
            for (int i = 0; i < Combat.Fight.Count; ++i)
                (Combat.Fight[i].Ship.Body.Owner as DriftlabPilot)?.Show();
        }

        internal override void Halt()
        {
            Combat.Leave();
            shotViews.EndFrame();
            missileViews.EndFrame();
            beamViews.EndFrame();
        }

        internal override void Discard()
        {
            shotViews.DestroyAll();
            missileViews.DestroyAll();
            beamViews.DestroyAll();
        }

        // Whatever the game has set since the object was last shown.
        void TakePose()
        {
            Ship ship = Combat.Ship;
            bool isNew = posed != Combat; // a recompile during play makes a new one, and does not call Start again
            if (isNew || !transform.localPosition.Equals(positionShown))
                ship.Position = FromScene(transform.position).Planar - ship.Velocity * Combat.Leftover;
            if (isNew || transform.localEulerAngles.z != angleShown)
                ship.Heading = ship.Aim = Angles.Wrap(transform.eulerAngles.z);
            posed = Combat;
            NotePose();
        }

        void NotePose()
        {
            positionShown = transform.localPosition;
            angleShown = transform.localEulerAngles.z;
        }

        Controls ReadControls()
        {
            RawInput input = RawInput.Read();
            bool byNose = tuning.ship.steering == ShipSteering.Nose;
            bool isFixed = byNose && HasOnlyFixedGuns();
            var controls = new Controls
            {
                ThrustX = byNose ? input.Strafe : input.X,
                ThrustY = input.Y,
                Turn = byNose ? -input.X : 0,
                TurnTowardAim = isFixed && autoAim && input.X == 0,
                Aim = autoAim ? AimMode.Lead : AimMode.Heading,
                {{Name}} = input.{{Name}},
            };
            Vec? aim = autoAim || isFixed ? null : HandAim(input);
            if (aim.HasValue)
            {
                controls.Aim = AimMode.Angle;
                controls.AimAngle = Angles.Of(aim.Value, Combat.Ship.Aim);
            }
            return controls;
        }

        // Once the stick has aimed, the mouse must move to take the aim back.
        Vec? HandAim(RawInput input)
        {
            if (!input.AimStick.IsZero)
                restingPointer = input.Pointer;
            if (restingPointer.HasValue && restingPointer.Value.Equals(input.Pointer))
                return input.AimStick;
            Camera view = Camera.main;
            if (view == null || input.Pointer.Equals(new Vector2(0, 0))) // the latter means that there is no mouse
                return null;
            // At the depth of the ship's plane, so that a perspective camera works too.
            Vector3 point = view.ScreenToWorldPoint(new Vector3(input.Pointer.x, input.Pointer.y, -view.transform.position.z));
            return FromScene(point) - Combat.Ship.Position;
        }

        // Such a ship is aimed by turning it.
        bool HasOnlyFixedGuns()
        {
            Combat.Ship.Fit(Combat.Tuning);
            List<ShipMount> mounts = Combat.Ship.Mounts;
            return mounts.Exists(mount => mount.Aims && !mount.IsAutomatic)
                && !mounts.Exists(mount => mount.Aims && !mount.IsAutomatic && mount.Arc > 0);
        }

        void ReloadIfSaved()
        {
            secondsToNextLook -= Time.unscaledDeltaTime;
            if (string.IsNullOrEmpty(presetPath) || secondsToNextLook > 0)
                return;
            secondsToNextLook = 0.25;
            Use(() =>
            {
                DateTime savedAt = File.GetLastWriteTimeUtc(presetPath);
                if (savedAt == presetSavedAt)
                    return Combat.Tuning;
                Tuning saved = Tuning.FromJson(File.ReadAllText(presetPath), ShipId);
                presetSavedAt = savedAt; // only now, so that a failed read is tried again
                return saved;
            }, presetPath);
        }

        void Use(Func<Tuning> read, string source)
        {
            try
            {
                Combat.Tuning = tuning = read();
                lastWarning = null;
            }
            catch (SystemException error)
            {
                Warn($"Driftlab kept its values, because {source} could not be read: {error.Message}");
            }
        }

        void Warn(string warning)
        {
            if (warning != lastWarning)
                Debug.LogWarning(warning);
            lastWarning = warning;
        }

        // The first ship of a fight calls this for all once it has run the ticks, so that none lags a frame.
        void Show()
        {
            TakePose(); // a listener may have moved it during the ticks
            Ship ship = Combat.Ship;
            transform.position = ToScene(ship.Position, ship.Velocity);
            transform.rotation = Turned(ship.Heading);
            NotePose();
            Show(Combat.Gun.Shots, shotPrefab, shotViews);
            Show(Combat.Launcher.Missiles, missilePrefab, missileViews);
            for (int i = 0; beamPrefab != null && i < Combat.Gun.Beams.Count; ++i)
            {
                BeamTrace beam = Combat.Gun.Beams[i];
                Vec origin = beam.Mount.Origin(ship);
                Vector3 start = ToScene(origin, ship.Velocity);
                var line = beamViews.Show(beam.Mount, 0, beamPrefab, start, Turned(0), false).GetComponent<LineRenderer>();
                if (line == null)
                    continue;
                line.useWorldSpace = true;
                line.positionCount = 2;
                line.SetPosition(0, start);
                line.SetPosition(1, ToScene(origin + beam.Direction * beam.Length, ship.Velocity));
            }
            beamViews.EndFrame();
        }

        void Show<T>(List<T> projectiles, Transform prefab, ViewPool views) where T : Projectile
        {
            for (int i = 0; prefab != null && i < projectiles.Count; ++i)
            {
                T each = projectiles[i];
                Vector3 place = ToScene(each.Position, each.Velocity);
                Vec step = FromScene(place) - FromScene(views.PlaceOf(each) ?? place);
                bool hasWrapped = !(ArenaRules.Wrapped(step, tuning.world) - step).IsZero;
                views.Show(each, each.FiredAt, prefab, place, Turned(Angles.Of(each.Velocity, 0)), hasWrapped);
            }
            views.EndFrame();
        }

        static Quaternion Turned(double degrees) => Quaternion.Euler(0, 0, (float)degrees);
    }
}

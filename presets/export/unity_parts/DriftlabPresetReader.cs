using System;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;

namespace Driftlab
{
    public partial class Tuning
    {
        const string UsualMounts = @"[{""weapon"": ""gun""}, {""weapon"": ""missile""}]";

        /// <summary>Reads the exported ship from the text of a preset file. Throws FormatException if it cannot.</summary>
        public static Tuning FromJson(string json) => FromJson(json, ShipId);

        /// <summary>The values that any ship of the preset had when it was exported.</summary>
        public static Tuning ForShip(string shipId) => FromJson(PresetJson, shipId);

        public static Tuning FromJson(string json, string shipId)
        {
            PresetNode preset = PresetNode.Parse(json), defaults = PresetNode.Parse(Defaults);
            if (preset["format"]?.Text?.ToLowerInvariant() != "driftlab-preset")
                throw PresetNode.Broken();
            PresetNode definition = WithBase(preset, "ships", shipId);

            var tuning = new Tuning();
            foreach (string key in Groups)
                Fill(FieldOf(tuning, key).GetValue(tuning), key, defaults,
                     Array.IndexOf(ShipGroups, key) >= 0 ? definition : preset);
            tuning.mounts.Clear();
            tuning.guns.Clear();
            tuning.missiles.Clear();
            tuning.beams.Clear();
            tuning.effects.Clear();
            foreach (KeyValuePair<string, PresetNode> effect in MembersOf(preset["effects"]))
                tuning.AddEffect(effect.Key, effect.Value, defaults);
            tuning.parts = ItemsOf(definition, "parts", "[]").ConvertAll(IdIn);
            tuning.AddWeapon(tuning.gun.splitsInto, preset, defaults);
            tuning.AddWeapon(tuning.missile.splitsInto, preset, defaults);
            foreach (PresetNode entry in ItemsOf(definition, "mounts", UsualMounts))
                tuning.AddMount(entry, preset, defaults);
            return tuning;
        }

        // A ship or a weapon, with all that it takes from its bases.
        static PresetNode WithBase(PresetNode preset, string list, string id, int depth = 0)
        {
            id = id.ToLowerInvariant();
            if (list == "ships" && id == "player")
                return preset;
            if (list == "weapons" && (id == "gun" || id == "missile"))
                return PresetNode.Of(id, preset[id] ?? PresetNode.Parse("{}"));
            PresetNode definition = preset[list]?[id];
            if (definition == null || depth > MembersOf(preset[list]).Count) // or else they are a ring
                throw new FormatException($"The preset's {list} have no {id}.");
            string baseId = IdIn(definition["base"]);
            return baseId == "" ? definition : definition.Over(WithBase(preset, list, baseId, depth + 1));
        }

        // Null is how a variant names nothing where its base names something.
        static string IdIn(PresetNode node) => node?.Text == null || node.Text == "null" ? "" : node.Text.ToLowerInvariant();

        static Dictionary<string, PresetNode> MembersOf(PresetNode node) => node?.Members ?? new Dictionary<string, PresetNode>();

        static List<PresetNode> ItemsOf(PresetNode parent, string key, string usual)
        {
            List<PresetNode> items = (parent[key] ?? PresetNode.Parse(usual)).Items;
            if (items == null)
                throw new FormatException($"The {key} are not a list.");
            return items;
        }

        void AddEffect(string id, PresetNode definition, PresetNode defaults)
        {
            NamedEffect effect = Fill(new NamedEffect { id = id.ToLowerInvariant() }, "effect", defaults, definition);
            foreach (string way in new[] { "add", "times" })
            {
                foreach (KeyValuePair<string, PresetNode> member in MembersOf(definition[way]))
                {
                    effect.changes.Add(new EffectChange { key = member.Key.ToLowerInvariant() });
                    Set(effect.changes[effect.changes.Count - 1], way, member.Value);
                }
            }
            effects.Add(effect);
        }

        // A bay is left out.
        void AddMount(PresetNode entry, PresetNode preset, PresetNode defaults)
        {
            string id = IdIn(entry["weapon"]);
            if (id == "" && entry["effect"] == null)
                throw new FormatException("A mount has neither a weapon nor an effect.");
            if (!AddWeapon(id, preset, defaults))
                return;
            var mount = new MountTuning
            {
                weapon = id,
                trigger = id == "" ? MountTrigger.Ability1 : FindWeapon(id).Missile == null ? MountTrigger.Primary : MountTrigger.Secondary,
            };
            SetAll(mount, entry);
            List<PresetNode> place = entry["position"]?.Items;
            if (place != null && place.Count == 2)
            {
                Set(mount, "forward", place[0]);
                Set(mount, "left", place[1]);
            }
            mounts.Add(mount);
        }

        // With those that it splits into, unless it has it already. False for a bay.
        bool AddWeapon(string id, PresetNode preset, PresetNode defaults)
        {
            WeaponView known = FindWeapon(id);
            if (string.IsNullOrEmpty(id) || known.Gun != null || known.Missile != null || known.Beam != null)
                return true;
            PresetNode definition = WithBase(preset, "weapons", id);
            if (definition["gun"] != null)
                guns.Add(Fill(new NamedGun { id = id }, "gun", defaults, definition));
            else if (definition["beam"] != null)
                beams.Add(Fill(new NamedBeam { id = id }, "beam", defaults, definition));
            else if (definition["missile"] != null)
                missiles.Add(Fill(new NamedMissile { id = id }, "missile", defaults, definition));
            else
                return false;
            foreach (NamedMissile each in missiles)
                each.launch = MissileLaunch.Manual; // its mount's trigger says when
            return AddWeapon(FindWeapon(id).SplitsInto, preset, defaults);
        }

        static T Fill<T>(T group, string key, PresetNode defaults, PresetNode parent)
        {
            SetAll(group, defaults[key]); // for whatever the file leaves out
            SetAll(group, parent[key]);
            return group;
        }

        static void SetAll(object group, PresetNode values)
        {
            foreach (KeyValuePair<string, PresetNode> member in MembersOf(values))
                Set(group, member.Key, member.Value);
        }

        // Keys that this export does not know are passed over, so that a newer preset still loads.
        static void Set(object group, string key, PresetNode value)
        {
            FieldInfo field = FieldOf(group, key);
            string text = value.Text ?? "a list or an object";
            try
            {
                field?.SetValue(group, field.FieldType == typeof(string) ? IdIn(value)
                    : field.FieldType.IsEnum ? Enum.Parse(field.FieldType, text.Replace("_", ""), true)
                    : Convert.ChangeType(text, field.FieldType, CultureInfo.InvariantCulture));
            }
            catch (Exception error) when (error is ArgumentException || error is OverflowException || error is FormatException)
            {
                throw new FormatException($"{key} cannot be {text}.");
            }
        }

        static FieldInfo FieldOf(object owner, string key) => owner.GetType().GetField(
            key.Replace("_", ""), BindingFlags.Public | BindingFlags.Instance | BindingFlags.IgnoreCase);
    }
}

using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace Driftlab
{
    // A value of a preset file. JsonUtility cannot read objects with keys of the designer's own, such as ships' ids.
    class PresetNode
    {
        const int Deepest = 64;

        static readonly Regex Token = new Regex(@"""(?>[^""\\]+|\\.)*""|[{}\[\]:]|[^\s\uFEFF,""{}\[\]:]+");

        // One of the three is set.
        public string Text;
        public List<PresetNode> Items;
        public Dictionary<string, PresetNode> Members;

        public PresetNode this[string key] => Members != null && Members.ContainsKey(key) ? Members[key] : null;

        public static PresetNode Parse(string json)
        {
            Match next = Token.Match(json);
            PresetNode root = Read(ref next, 0);
            if (next.Success)
                throw Broken();
            return root;
        }

        public static PresetNode Of(string key, PresetNode value) =>
            new PresetNode { Members = new Dictionary<string, PresetNode>(StringComparer.OrdinalIgnoreCase) { { key, value } } };

        // An object with the other's members where it has none of its own. A list is taken whole.
        public PresetNode Over(PresetNode other)
        {
            if (Members == null || other?.Members == null)
                return this;
            var both = new PresetNode { Members = new Dictionary<string, PresetNode>(other.Members, Members.Comparer) };
            foreach (KeyValuePair<string, PresetNode> member in Members)
                both.Members[member.Key] = member.Value.Over(other[member.Key]);
            return both;
        }

        public static FormatException Broken() => new FormatException("This is not a whole Driftlab preset.");

        static PresetNode Read(ref Match next, int depth)
        {
            if (!next.Success || depth > Deepest)
                throw Broken();
            var node = new PresetNode();
            if (Take(ref next, "["))
            {
                node.Items = new List<PresetNode>();
                while (!Take(ref next, "]"))
                    node.Items.Add(Read(ref next, depth + 1));
            }
            else if (Take(ref next, "{"))
            {
                node.Members = new Dictionary<string, PresetNode>(StringComparer.OrdinalIgnoreCase);
                while (!Take(ref next, "}"))
                {
                    string key = Read(ref next, depth + 1).Text;
                    if (key == null || !Take(ref next, ":"))
                        throw Broken();
                    node.Members[key] = Read(ref next, depth + 1);
                }
            }
            else
            {
                string token = next.Value;
                node.Text = token[0] == '"' ? Regex.Unescape(token.Substring(1, token.Length - 2)) : token;
                next = next.NextMatch();
            }
            return node;
        }

        static bool Take(ref Match next, string mark)
        {
            if (next.Value != mark)
                return false;
            next = next.NextMatch();
            return true;
        }
    }
}

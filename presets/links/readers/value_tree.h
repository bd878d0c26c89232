#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace driftlab {

/// Keys that tell the items of a list apart, the best first.
inline constexpr auto itemKeys = std::to_array<std::string_view>({"id", "name", "m_Name", "key", "rid"});

/// Keys whose value names what an item takes its other values from. The last is YAML's.
inline constexpr auto parentKeys =
    std::to_array<std::string_view>({"parent", "extends", "base", "inherits", "inherit", "template",
                                     "copy-from", "ParentName", "baseHullId", "<<"});

/// A value of a data file, or of a table in a script.
struct ValueNode {
    enum class Kind : std::uint8_t { Scalar, Map, List };

    const ValueNode* member(std::string_view wanted) const
    {
        const auto found = std::ranges::find(children, wanted, &ValueNode::key);
        return found == children.end() ? nullptr : &*found;
    }

    /// Of a member, or of a member's member. Empty if there is none.
    std::string textOf(std::string_view wanted, std::string_view inner = {}) const
    {
        const ValueNode* node = member(wanted);
        node = node == nullptr || inner.empty() ? node : node->member(inner);
        return node == nullptr ? std::string() : node->text;
    }

    /// Its step in an address, as an item of a list: its own name or id if it has one, which survives a
    /// reordering.
    std::string stepAt(std::size_t index) const;

    Kind kind = Kind::Scalar;
    std::string key;
    std::string text;
    std::string_view source; ///< a plain scalar's very characters; empty for any other
    std::string_view quoted; ///< the very characters between a scalar's quotes
    int line = 0;
    std::vector<ValueNode> children;
};

/// Makes one list of the members that share a key, at the place of the first.
void gatherRepeatedKeys(ValueNode& map);

/// Makes plain the numbers in quotes, if most are. Tools that turn a sheet into JSON or YAML write them so.
void unquoteNumbersIfUsual(ValueNode& root);

/// With a dot between, unless `outer` is empty.
inline std::string dotted(const std::string& outer, const std::string& inner)
{
    return outer.empty() ? inner : std::string(outer).append(".").append(inner);
}

} // namespace driftlab

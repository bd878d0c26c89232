#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace driftlab {

using Json = nlohmann::ordered_json;

/// Parses JSON that has passed a first, treeless reading for syntax, repeated keys and every limit on size.
/// Throws a Refusal.
Json parseJson(std::string_view text);

enum class Layout : std::uint8_t {
    TwoLevels,     ///< each key or item of the first two levels on a line of its own
    OneValueALine, ///< also those of deeper levels, but for what is inside a list's item
};

/// Lays a document out for version control, with numbers in their shortest exact digits.
std::string layOutJson(const Json& document, Layout layout = Layout::TwoLevels);

} // namespace driftlab

#pragma once

#include <QString>

#include <optional>
#include <span>
#include <string>
#include <string_view>

// The small pieces that files and refusals are spelled with.
namespace driftlab {

/// The shortest digits that read back exactly, whatever the locale. Only extremes get an exponent.
std::string numberText(double value);

/// Keys and keywords are ASCII, and are read in any letter case.
std::string lowerCase(std::string_view text);

/// A user's text in quotes, cut short and without control characters, to stand in a message.
QString inQuotes(std::string_view text);

/// The letters to add, drop, change or swap to get from `text` to `key`; for "group.name", or to the name
/// alone.
std::size_t editsTo(std::string_view key, std::string_view text);

/// The candidate that takes the fewest edits to reach, if `text` is near enough to be a slip for it.
std::optional<std::string_view> nearest(std::string_view text, std::span<const std::string_view> candidates);

/// A question to end a refusal with, space included. Empty if no candidate is near.
QString suggestion(std::string_view text, std::span<const std::string_view> candidates);

} // namespace driftlab

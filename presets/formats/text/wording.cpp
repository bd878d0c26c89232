#include "formats/text/wording.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace driftlab {
namespace {

constexpr std::size_t longestEcho = 60; ///< bytes

std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t line = 1; line <= from.size(); ++line) {
        const std::vector<std::size_t> twoAbove = std::exchange(above, row);
        row[0] = line;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = above[at - 1] + (from[line - 1] == to[at - 1] ? 0 : 1);
            row[at] = std::min({replaced, above[at] + 1, row[at - 1] + 1});
            if (line > 1 && at > 1 && from[line - 1] == to[at - 2] && from[line - 2] == to[at - 1])
                row[at] = std::min(row[at], twoAbove[at - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string numberText(double value)
{
    const bool plain = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e16);
    std::array<char, 40> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    return {digits.data(), end};
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

QString inQuotes(std::string_view text)
{
    QString shown = QString::fromStdString(std::string(text.substr(0, longestEcho)));
    for (QChar& character : shown)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    return u'"' + shown + (text.size() > longestEcho ? QStringLiteral("…\"") : QStringLiteral("\""));
}

std::size_t editsTo(std::string_view key, std::string_view text)
{
    const std::string typed = lowerCase(text.substr(0, longestEcho));
    const std::string whole = lowerCase(key);
    return std::min(editDistance(typed, whole), editDistance(typed, whole.substr(whole.find('.') + 1)));
}

std::optional<std::string_view> nearest(std::string_view text, std::span<const std::string_view> candidates)
{
    if (candidates.empty())
        return std::nullopt;
    const std::string_view best =
        std::ranges::min(candidates, {}, [text](std::string_view key) { return editsTo(key, text); });
    // Short words are all within a few edits of each other.
    const std::size_t length =
        std::max(std::min(text.size(), longestEcho), best.size() - (best.find('.') + 1));
    return editsTo(best, text) <= (length < 6 ? 1 : length / 2) ? std::optional(best) : std::nullopt;
}

QString suggestion(std::string_view text, std::span<const std::string_view> candidates)
{
    const auto near = nearest(text, candidates);
    return near ? u' ' + QCoreApplication::translate("Wording", "Did you mean %1?").arg(inQuotes(*near))
                : QString();
}

} // namespace driftlab

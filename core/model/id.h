#pragma once

#include <algorithm>
#include <array>
#include <string>

namespace driftlab {

/// Names a ship, a weapon or an effect, in any letter case.
class Id {
public:
    Id() = default;
    Id(const char* lowerCase) : m_text(lowerCase), m_folded(lowerCase) {}
    /// `folded` is `text` without its letter case, which takes Unicode tables that the core does not have.
    Id(std::string text, std::string folded) : m_text(std::move(text)), m_folded(std::move(folded)) {}

    /// As the designer spelled it.
    const std::string& text() const { return m_text; }
    bool empty() const { return m_text.empty(); }

    /// Numbered ids mostly differ at their ends, and a large roster is searched by id at every edit.
    bool operator==(const Id& other) const
    {
        return m_folded.size() == other.m_folded.size() &&
               std::equal(m_folded.rbegin(), m_folded.rend(), other.m_folded.rbegin());
    }
    auto operator<=>(const Id& other) const { return m_folded <=> other.m_folded; }

private:
    std::string m_text;
    std::string m_folded;
};

inline constexpr const char* playerId = "player";
inline constexpr const char* opponentId = "opponent";

/// These mean something in a key or a metric, so no named definition can have them.
inline constexpr std::array reservedIds{playerId, opponentId,  "gun",       "missile",
                                        "score",  "duel_time", "mean_score"};

} // namespace driftlab

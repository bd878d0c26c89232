#pragma once

#include "import/finding/field_meanings.h"
#include "import/finding/found_roster.h"
#include "links/suggestions.h"

namespace driftlab {

/// A number of a view, with the name by which a formula means it.
struct NamedValue {
    std::string name;
    const GameValue* value = nullptr;
};

/// One field of all the ships, or of all the weapons of a kind.
struct Candidate {
    enum class Setter : std::uint8_t { Scene, OwnClass, BaseClass };

    RayFire rayFire() const { return script == nullptr ? RayFire::Never : script->rayFire(); }

    KnownField field;
    const GameScript* script = nullptr;
    std::set<const void*> seen; ///< so that a default that many share counts once
    int depth = 0;
    bool isOfTheProjectile = false;
    NamedValue lowerEnd;               ///< of the range that it is called the top of, if there is one
    Setter setter = Setter::BaseClass; ///< the nearest that any of its values has
    bool isABurstsPeriod = false;
    QSet<QString> scalingFields; ///< that stand beside any of its values
};

/// The fields of a roster whose meanings are known, for one role at a time.
class FieldCandidates {
public:
    explicit FieldCandidates(const FoundRoster& roster) : m_roster(&roster) {}

    /// In the order in which to try them. They last, and the other functions are about them, until the next
    /// call.
    std::vector<Candidate*> rankedFor(Role role);

    bool has(FieldHabit habit) const;

    /// Whether a number below the top has that name, and means nothing there.
    bool isAnInnerName(const std::string& name) const { return m_innerNames.contains(name); }

    /// The fields for a burst's size and for the delay within it. Both are empty unless both stand with the
    /// field at `path`.
    std::pair<std::string, std::string> burstBeside(const std::string& path) const;

private:
    void gather(const NodeContext& context, Subject subject, int depth, bool isInTheProjectile);
    void takeArmourForHull(std::span<Candidate* const> ranked, Role role);

    const FoundRoster* m_roster;
    FieldMeanings m_meanings;
    std::map<std::string, Candidate> m_candidates;
    std::set<std::string> m_innerNames;
    bool m_isArmourHull = false;
};

std::vector<NamedValue> namedValuesOf(const GameNode& view);

} // namespace driftlab

#pragma once

#include "support/scenes/flying.h"

namespace driftlab::testing {

/// Builds a preset with the named ship `foe`, the beam `lance` and the missile `seeker`, all at their
/// defaults.
class Roster {
public:
    static constexpr std::uint32_t lance = 2;
    static constexpr std::uint32_t seeker = 3;

    Roster();

    /// `key` is as a file spells it, but for a mount's.
    Roster& set(std::string_view key, double value);
    template <typename Enumeration>
        requires std::is_enum_v<Enumeration>
    Roster& set(std::string_view key, Enumeration value)
    {
        return set(key, static_cast<double>(value));
    }

    Roster& mount(std::vector<Mount> mounts, const Id& ship = playerId);

    operator const Parameters&() const { return m_parameters; }

private:
    Parameters m_parameters;
};

/// A `foe` that only drifts.
ShipSpec drifter(Vec2 position, Team team = targetTeam, Vec2 velocity = {0, 0});

/// Holds the trigger from time 0.
Script firing(Aim aim);

/// A script that fires straight at the nearest enemy.
inline const Script firingDirect = firing({.mode = Aim::Mode::Direct});

/// Of each ship, in order.
std::vector<double> hullsOf(const World& world);

/// Within a millionth of each.
bool areNear(const std::vector<double>& actual, const std::vector<double>& expected);

} // namespace driftlab::testing

#pragma once

#include "model/parameters.h"
#include "model/scenario/scenario.h"

#include <string_view>

// Scenes in which many things each look for others. The benchmark times their growth, and tests check them.
namespace driftlab::testing {

enum class CrowdKind : std::uint8_t {
    Dodgers,        ///< 300 dodging targets among 3,000 shots
    Missiles,       ///< 100 missiles without a lock among 300 targets
    Pilots,         ///< 50 piloted ships in two teams, with guns and homing missiles
    Beams,          ///< 100 ships that burn their nearest among 300 targets
    Blasts,         ///< 3,000 exploding shots among 300 targets
    PointDefence,   ///< 100 ships in two teams that shoot each other's missiles down
    Chasers,        ///< 300 ramming targets after 100 ships
    MissileDodgers, ///< 300 dodging targets among the missiles of 100 ships, with a lock or without
    Collisions,     ///< 300 ships that bounce off each other
    Obstacles,      ///< 100 firing ships and 300 targets among 300 rocks
    Statuses,       ///< 100 ships in two teams that slow and burn each other with piercing shots that burst
};

inline constexpr std::array crowdKinds{
    CrowdKind::Dodgers,    CrowdKind::Missiles,     CrowdKind::Pilots,  CrowdKind::Beams,
    CrowdKind::Blasts,     CrowdKind::PointDefence, CrowdKind::Chasers, CrowdKind::MissileDodgers,
    CrowdKind::Collisions, CrowdKind::Obstacles,    CrowdKind::Statuses};

std::string_view nameOf(CrowdKind kind);

struct CrowdScene {
    /// `size` multiplies the counts above, and the area with them.
    CrowdScene(CrowdKind kind, double size);

    Parameters preset;
    Scenario scenario;
};

} // namespace driftlab::testing

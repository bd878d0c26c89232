#pragma once

#include "model/editing/renaming.h"
#include "model/scenario/cast.h"

namespace driftlab {

/// The ships that the designer has chosen to fly and to fight. A choice that the preset has lost is kept,
/// because an undo may bring it back.
class Casting {
public:
    Casting() = default;
    explicit Casting(Cast chosen) : m_chosen(std::move(chosen)) {}

    /// Only of ships that the preset has.
    Cast castIn(const Parameters& preset) const;

    /// Has the roster's first ships stand in, if no ship is chosen in place of the Player.
    void standInForPlayer(const Parameters& preset);

    void rename(const Renaming& renaming);

private:
    Cast m_chosen;
    Cast m_standIns; ///< for those of m_chosen that are missing
};

/// With the opponent in place of any ship that the preset lacks.
Scenario withOpponentForMissingShips(Scenario scenario, const Parameters& preset);

} // namespace driftlab

#pragma once

#include "model/parameters.h"
#include "sim/steering.h"

#include <QCoreApplication>

namespace driftlab {

/// What the designer's hands are doing, whichever devices they are on.
struct Hands {
    Vec2 stick{0.0};   ///< x is right, y is up
    double strafe = 0; ///< -1 is left
    Aim aim;
    TriggerSet held;
};

struct Assists {
    bool autoAim = false;
    bool noseFollowsAim = false;
};

/// How the controls work one ship, which depends on its steering and its mounts. The preset must outlive it.
class ShipControls {
    Q_DECLARE_TR_FUNCTIONS(ShipControls)

public:
    ShipControls(const Parameters& parameters, const ShipDefinition& ship, Assists assists);

    Input inputFor(const Hands& hands, const ShipMotion& motion) const;

    /// One line on how to fly it.
    QString help() const;

private:
    bool isAimedByHand() const;
    Turn turnToBear(const ShipMotion& motion) const;
    QString helpFor(Trigger trigger, const Control& control) const;

    const Parameters* m_parameters;
    const ShipDefinition* m_ship;
    Assists m_assists;
    std::vector<Mount> m_mounts; ///< that the triggers fire, with guns and beams before missiles, and primary
                                 ///< before secondary
};

} // namespace driftlab

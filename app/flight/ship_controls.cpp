#include "flight/ship_controls.h"

#include "devices/key_names.h"
#include "math/angles.h"
#include "text/display_text.h"
#include "text/review_text.h"

namespace driftlab {

ShipControls::ShipControls(const Parameters& parameters, const ShipDefinition& ship, Assists assists)
    : m_parameters(&parameters), m_ship(&ship), m_assists(assists)
{
    for (Mount mount : ship.mounts) {
        const WeaponDefinition& weapon = parameters.weaponOf(mount);
        mount.arc = mount.arcWith(weapon);
        mount.trigger = mount.triggerWith(weapon);
        if (!isAutomatic(mount.triggerWith(weapon)) && weapon.launch() == Launch::Manual &&
            weapon.kind != WeaponKind::Bay)
            m_mounts.push_back(mount);
    }
    std::ranges::stable_sort(m_mounts, {}, [&parameters](const Mount& mount) {
        return std::pair(parameters.weaponOf(mount).kind == WeaponKind::Missile, mount.trigger);
    });
}

/// False for a ship whose guns and beams are all fixed, and which is aimed by turning it.
bool ShipControls::isAimedByHand() const
{
    const auto isMissile = [this](const Mount& mount) {
        return m_parameters->weaponOf(mount).kind == WeaponKind::Missile;
    };
    return m_ship->ship.steering == Steering::Direct || m_assists.noseFollowsAim ||
           std::ranges::all_of(m_mounts, isMissile) || std::ranges::any_of(m_mounts, [&](const Mount& mount) {
               return !isMissile(mount) && mount.arc > 0;
           });
}

/// The turn that brings the first mount to bear on the aim, if it cannot get there by itself.
Turn ShipControls::turnToBear(const ShipMotion& motion) const
{
    if (m_mounts.empty() || m_mounts.front().arc >= 360)
        return {};
    const Mount& mount = m_mounts.front();
    if (std::abs(wrapDegrees(mount.angle)) <= mount.arc.value_or(0) / 4)
        return {.towardAim = true};

    // A broadside. The turn eases off over its last fraction of a second, since this sees the ship a frame
    // late.
    constexpr double easingSeconds = 0.2;
    const double error = wrapDegrees(motion.aim - motion.heading - mount.angle);
    const double easingDegrees = std::max(m_ship->ship.turnRate * easingSeconds, 1.0);
    return {.axis = std::clamp(error / easingDegrees, -1.0, 1.0)};
}

Input ShipControls::inputFor(const Hands& hands, const ShipMotion& motion) const
{
    const auto limited = [](double axis) { return std::clamp(axis, -1.0, 1.0); };
    Input input{.thrust = {limited(hands.stick.x), limited(hands.stick.y)}, .held = hands.held};
    if (m_assists.autoAim)
        input.aim = {.mode = Aim::Mode::Lead};
    else if (isAimedByHand()) // or else the lock circle lies ahead, where the guns point
        input.aim = hands.aim;
    if (m_ship->ship.steering == Steering::Direct)
        return input;

    if (m_assists.noseFollowsAim) {
        input.thrust.x = limited(hands.stick.x + hands.strafe);
        input.turn.towardAim = true;
        return input;
    }
    input.turn.axis = -std::exchange(input.thrust.x, hands.strafe);
    if (m_assists.autoAim && input.turn.axis == 0)
        input.turn = turnToBear(motion);
    return input;
}

/// Empty if the trigger fires nothing.
QString ShipControls::helpFor(Trigger trigger, const Control& control) const
{
    constexpr qsizetype mostNames = 2;
    QStringList names;
    bool namesMatter = false;
    for (const Mount& mount : m_ship->mounts) {
        const WeaponDefinition& weapon = m_parameters->weaponOf(mount);
        if (mount.triggerWith(weapon) != trigger || (!mount.effect && weapon.launch() != Launch::Manual))
            continue;
        names += mount.effect ? shortName(m_parameters->effects[*mount.effect]) : shortName(weapon);
        namesMatter = namesMatter || weapon.isNamed() || trigger != Mount().triggerWith(weapon);
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return {};
    const QString keys = control.isOnMouse ? tr("click or %1").arg(keyNameOf(control)) : keyNameOf(control);
    return keys + u' ' +
           (!namesMatter || names.size() > mostNames ? translated(control.verb)
                                                     : names.join(QStringLiteral(" + ")));
}

QString ShipControls::help() const
{
    const ShipParameters& ship = m_ship->ship;
    QStringList parts;
    const auto add = [&parts](const char* keys, const QString& act) {
        parts << inPresentLayout(QLatin1String(keys)) + u' ' + act;
    };
    if (ship.steering == Steering::Direct) {
        add("WASD", tr("thrust"));
    } else {
        add(ship.reverseThrust > 0 ? "W S" : "W", tr("thrust"));
        if (!m_assists.noseFollowsAim)
            add("A D", tr("turn"));
        if (ship.strafeThrust > 0)
            add(m_assists.noseFollowsAim ? "A D" : "Q E", tr("strafe"));
    }
    if (m_assists.autoAim)
        parts << tr("auto-aim");
    else if (isAimedByHand())
        parts << tr("mouse aim");
    forEachControl([&](Trigger trigger, const Control& control) { parts << helpFor(trigger, control); });
    parts << tr("wheel zoom") << tr("right-drag pan");
    parts.removeAll(QString());
    return parts.replaceInStrings(QStringLiteral(" "), QChar(QChar::Nbsp)).join(QStringLiteral("  ·  "));
}

} // namespace driftlab

#include "view/sound_controller.h"

namespace driftlab {
namespace {

constexpr qint64 cooldownMs = 45; ///< a sound that repeats faster than this is only a buzz

/// By sound, a figure that rises whenever there is cause for it.
std::array<double, soundCount> causesIn(const Frame& frame)
{
    const FightStatus fight = frame.fight.value_or(FightStatus{});
    const bool isBeaming =
        std::ranges::any_of(frame.beams, [](const BeamSprite& beam) { return beam.ship == ownShip; });
    const double struckAt = frame.own().struckAt;
    return {static_cast<double>(frame.totals.locks),
            static_cast<double>(frame.totals.shotsFired),
            static_cast<double>(frame.totals.missilesFired),
            static_cast<double>(frame.totals.kills + fight.deaths),
            isBeaming ? frame.clock.now() : 0,
            static_cast<double>(fight.hostileFire),
            std::max(struckAt, 0.0)};
}

} // namespace

SoundController::SoundController(Simulation& simulation, QSettings& settings, const Menus& menus)
    : m_mute(addToggle(*menus.flight, "mute", tr("&Mute"), Qt::Key_M))
{
    menus.flight->insertSeparator(m_mute);
    remember(*m_mute, settings, false);
    connect(m_mute, &QAction::toggled, this, [this] { m_speaker.reset(); });
    connect(&simulation, &Simulation::frameArrived, this, &SoundController::listen);
    connect(&simulation, &Simulation::previewEnded, this, [this] { m_jumps.reset(); });
}

void SoundController::listen(const std::shared_ptr<const Frame>& frame)
{
    const std::array causes = causesIn(*frame);
    if (std::exchange(m_flight, frame->flight) != frame->flight)
        m_heard = {};
    if (std::exchange(m_jumps, frame->jumps) != frame->jumps)
        m_heard = causes; // what a seek passes over makes no sound
    for (std::size_t sound = 0; sound < causes.size(); ++sound)
        if (causes[sound] > m_heard[sound])
            play(static_cast<Sound>(sound));
    m_heard = causes;
}

void SoundController::play(Sound sound)
{
    QDeadlineTimer& cooldown = m_cooldowns[static_cast<std::size_t>(sound)];
    if (m_mute->isChecked() || !cooldown.hasExpired())
        return;
    cooldown.setRemainingTime(cooldownMs);
    if (!m_speaker)
        m_speaker.emplace();
    m_speaker->play(sound);
    emit played(sound);
}

} // namespace driftlab

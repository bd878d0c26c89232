#pragma once

#include "devices/speaker.h"
#include "flight/simulation.h"
#include "shell/actions.h"

#include <QDeadlineTimer>

namespace driftlab {

/// Sounds what has happened between one frame and the next.
class SoundController : public QObject {
    Q_OBJECT

public:
    SoundController(Simulation& simulation, QSettings& settings, const Menus& menus);

    QAction* muteAction() const { return m_mute; }

signals:
    void played(driftlab::Sound sound);

private:
    void listen(const std::shared_ptr<const Frame>& frame);
    void play(Sound sound);

    QAction* m_mute;
    std::optional<Speaker> m_speaker; ///< opened for the first sound
    std::uint64_t m_flight = 0;
    std::optional<std::uint64_t> m_jumps;     ///< nothing if the next frame does not follow from the last
    std::array<double, soundCount> m_heard{}; ///< by sound, how far its cause had got
    std::array<QDeadlineTimer, soundCount> m_cooldowns;
};

} // namespace driftlab

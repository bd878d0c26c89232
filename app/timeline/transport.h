#pragma once

#include "flight/simulation.h"

namespace driftlab {

/// The one owner of the flight's time: whether it is paused, flying or looping, how fast, and where the
/// cursor is. Every command acts on the recorded flight, and ends any preview. Times are in seconds.
class Transport : public QObject {
    Q_OBJECT

public:
    /// Starts paused.
    Transport(Document& document, Simulation& simulation);

    bool isPaused() const { return m_isPaused; }
    bool isLooping() const { return m_isLooping; }
    /// Whether new ticks are being flown, as against the flight being paused or replayed.
    bool isFlying() const { return !m_isPaused && !m_isLooping; }
    double timeScale() const { return m_timeScale; }
    double wallSecondsPerTick() const { return m_document->parameters().rules.world.dt() / m_timeScale; }
    /// Where the cursor is, or will be once the last seek is done.
    double cursor() const;

    void setPaused(bool paused);
    void setLooping(bool looping);
    void setTimeScale(double scale);
    /// Whether a change while the flight is not flying re-flies it, or waits for the next tick.
    void setReflying(bool reflying);

    void advance(std::int64_t ticks);
    void stepBack();
    // These two pause, unless the flight is looping.
    void seek(double time);
    void setRange(const Range& range);
    void clearRange();
    void restart();
    /// Restarts, and fits the view's camera to the new start.
    void restartAndFit();
    /// Pauses the flight, and plays `scenario` over and over as a preview.
    void playPreview(const Parameters& parameters, const std::shared_ptr<const Scenario>& scenario);

signals:
    /// Pause, loop or time scale.
    void stateChanged();
    /// After any command that starts, stops or moves time, other than a restart.
    void commanded();

private:
    class FlyOn;

    void setState(bool paused, bool looping);
    void command(bool paused, bool looping);
    void sendParameters();

    Document* m_document;
    Simulation* m_simulation;
    std::shared_ptr<const Scenario> m_started; ///< that the flight was last started in
    bool m_isPaused = true;
    bool m_isLooping = false;
    bool m_isReflying = true;
    double m_timeScale = 1;
    double m_seekTime = 0;
    std::uint64_t m_seekRevision = 0;
};

} // namespace driftlab

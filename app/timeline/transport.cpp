#include "timeline/transport.h"

#include <algorithm>
#include <utility>

namespace driftlab {

/// The undo step for flying on from the past. Undo and redo both exchange the flight for the other one.
class Transport::FlyOn : public QUndoCommand {
public:
    FlyOn(Transport& transport, std::shared_ptr<Timeline::Recording> before)
        : QUndoCommand(Transport::tr("Fly on from the past")),
          m_transport(&transport),
          m_other(std::move(before))
    {
    }

    void undo() override { swapFlights(); }

    void redo() override
    {
        if (std::exchange(m_isPushed, true)) // the worker has done it the first time
            swapFlights();
    }

private:
    void swapFlights()
    {
        m_transport->command(true, false);
        m_transport->m_simulation->worker().swapRecording(m_other);
        m_transport->sendParameters();
    }

    Transport* m_transport;
    std::shared_ptr<Timeline::Recording> m_other;
    bool m_isPushed = false;
};

Transport::Transport(Document& document, Simulation& simulation)
    : m_document(&document), m_simulation(&simulation), m_started(document.castScenario())
{
    connect(&document, &Document::parametersChanged, this, &Transport::sendParameters);
    connect(&document, &Document::scenarioChanged, this, &Transport::restart);
    connect(&document, &Document::castChanged, this, &Transport::restartAndFit);
    connect(&document, &Document::opened, this, &Transport::restartAndFit);
    connect(&simulation, &Simulation::flightCut, this,
            [this](const std::shared_ptr<Timeline::Recording>& before) {
                // The report may arrive after an edit.
                if (*before->scenario == *m_started)
                    m_document->undoStack().push(new FlyOn(*this, before));
            });
}

double Transport::cursor() const
{
    const Review& review = m_simulation->review();
    return m_simulation->hasShown(m_seekRevision) ? review.cursor
                                                  : std::clamp(m_seekTime, 0.0, review.length);
}

void Transport::setState(bool paused, bool looping)
{
    m_isPaused = paused;
    m_isLooping = looping;
    m_simulation->endPreview();
    const Worker::Motion running = looping ? Worker::Motion::Looping : Worker::Motion::Flying;
    m_simulation->worker().setMotion(paused ? Worker::Motion::Paused : running);
    emit stateChanged();
}

void Transport::command(bool paused, bool looping)
{
    setState(paused, looping);
    emit commanded();
}

void Transport::setPaused(bool paused)
{
    command(paused, m_isLooping);
}

/// Leaving a loop pauses, because flying on from its middle would cut off the rest of the flight.
void Transport::setLooping(bool looping)
{
    command(!looping, looping);
}

void Transport::setTimeScale(double scale)
{
    m_timeScale = scale;
    m_simulation->setTimeScale(scale);
    emit stateChanged();
}

void Transport::setReflying(bool reflying)
{
    if (std::exchange(m_isReflying, reflying) != reflying)
        sendParameters();
}

void Transport::sendParameters()
{
    if (m_isReflying && !isFlying())
        m_simulation->worker().refly(m_document->sharedParameters());
    else
        m_simulation->worker().retune(m_document->sharedParameters());
}

void Transport::advance(std::int64_t ticks)
{
    setPaused(true);
    m_simulation->worker().advance(ticks);
}

void Transport::stepBack()
{
    setPaused(true);
    m_simulation->worker().stepBack();
}

void Transport::seek(double time)
{
    setPaused(m_isPaused || !m_isLooping);
    m_simulation->worker().seek(time);
    m_seekTime = time;
    m_seekRevision = m_simulation->worker().revision();
}

void Transport::setRange(const Range& range)
{
    setPaused(m_isPaused || !m_isLooping);
    m_simulation->worker().setRange(range);
}

void Transport::clearRange()
{
    setPaused(m_isPaused);
    m_simulation->worker().setRange(std::nullopt);
}

void Transport::restart()
{
    m_started = m_document->castScenario();
    m_simulation->worker().restart(m_document->parameters(), m_started);
    m_seekRevision = 0;
    setState(m_isPaused, false);
}

void Transport::restartAndFit()
{
    restart();
    m_simulation->requestFit();
}

void Transport::playPreview(const Parameters& parameters, const std::shared_ptr<const Scenario>& scenario)
{
    setPaused(true);
    Worker& preview = m_simulation->startPreview(parameters, scenario);
    preview.setTimeScale(m_timeScale);
    preview.setMotion(Worker::Motion::Flying);
}

} // namespace driftlab

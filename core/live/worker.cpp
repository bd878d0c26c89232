#include "live/worker.h"

#include <chrono>
#include <utility>

namespace driftlab {
namespace {

constexpr double leastFrameInterval = 0.008; ///< s; twice as often as a usual screen
constexpr double captureShare = 0.15;        ///< the most of its time that the thread spends on frames
constexpr std::size_t mostQueuedPilots = 256;

/// s of re-flying before the inbox is read again. An ordinary re-fly fits, so it is drawn whole during a
/// drag.
constexpr double workSlice = 0.08;

double wallTime()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

Worker::Worker(ThreadPool& pool, const Parameters& parameters,
               const std::shared_ptr<const Scenario>& scenario)
    : m_stepper(parameters, scenario, {&pool, Priority::Flight}),
      m_polling(parameters.rules.polling),
      m_pool(&pool),
      m_task(pool.start([this] { run(); }))
{
}

Worker::~Worker()
{
    post([this](Inbox& inbox) {
        inbox.quit = true;
        m_stepper.interrupt().cancel = true;
    });
    m_task.wait();
}

template <typename Change>
void Worker::post(Change change)
{
    {
        const std::scoped_lock lock(m_mutex);
        change(m_inbox);
        ++m_inbox.revision;
    }
    m_posted.notify_one();
}

void Worker::request(Request::Kind kind, std::function<void(Stepper&)> carryOut)
{
    post([&](Inbox& inbox) {
        if (kind == Request::Kind::Restart) {
            std::erase_if(inbox.requests,
                          [](const Request& old) { return old.kind != Request::Kind::Query; });
            inbox.restarts = true;
            inbox.extraTicks = 0;
            m_stepper.interrupt().cancel = true;
        } else if (kind != Request::Kind::Retune) {
            m_stepper.interrupt().hurry = true; // the window is waiting for the result
        }
        if (kind < Request::Kind::Cumulative && !inbox.requests.empty() && inbox.requests.back().kind == kind)
            inbox.requests.pop_back();
        inbox.requests.push_back({kind, std::move(carryOut)});
    });
}

void Worker::restart(const Parameters& parameters, std::shared_ptr<const Scenario> scenario)
{
    m_polling = parameters.rules.polling;
    request(Request::Kind::Restart, [parameters, scenario = std::move(scenario)](Stepper& stepper) {
        stepper.restart(parameters, scenario);
    });
}

void Worker::retune(const std::shared_ptr<const Parameters>& parameters)
{
    request(Request::Kind::Retune, [parameters](Stepper& stepper) { stepper.retune(*parameters); });
    // Hurries a slow tick, so that a new polling method takes effect at once.
    if (std::exchange(m_polling, parameters->rules.polling) != parameters->rules.polling)
        post([this](Inbox& /*inbox*/) { m_stepper.interrupt().hurry = true; });
}

void Worker::refly(const std::shared_ptr<const Parameters>& parameters)
{
    m_polling = parameters->rules.polling;
    request(Request::Kind::Refly,
            [parameters](Stepper& stepper) { stepper.editTimeline().refly(*parameters); });
}

void Worker::seek(double time)
{
    request(Request::Kind::Seek, [time](Stepper& stepper) { stepper.editTimeline().seek(time); });
}

void Worker::stepBack()
{
    request(Request::Kind::Cumulative, [](Stepper& stepper) {
        stepper.editTimeline().seek(stepper.timeline().cursor() - stepper.world().clock.dt());
    });
}

void Worker::setRange(const std::optional<Range>& range)
{
    request(Request::Kind::SetRange, [range](Stepper& stepper) { stepper.editTimeline().setRange(range); });
}

void Worker::cancelWork()
{
    request(Request::Kind::Cumulative, [](Stepper& stepper) { stepper.editTimeline().cancelWork(); });
}

void Worker::swapRecording(std::shared_ptr<Timeline::Recording> other)
{
    request(Request::Kind::Cumulative, [other = std::move(other)](Stepper& stepper) {
        stepper.editTimeline().restore(std::exchange(*other, stepper.timeline().recording()));
    });
}

void Worker::compareWith(const std::optional<Parameters>& pinned)
{
    post([&](Inbox& inbox) { inbox.pinned = pinned; });
}

void Worker::setAimStyle(AimStyle style)
{
    post([&](Inbox& inbox) { inbox.aimStyle = style; });
}

void Worker::setPilot(const std::optional<Input>& pilot)
{
    post([&](Inbox& inbox) {
        if (inbox.pilots.size() == mostQueuedPilots)
            inbox.pilots.pop_back();
        inbox.pilots.push_back(pilot);
    });
}

void Worker::setFrameOptions(const FrameOptions& options)
{
    post([&](Inbox& inbox) { inbox.options = options; });
}

void Worker::setMotion(Motion motion)
{
    post([&](Inbox& inbox) { inbox.motion = motion; });
}

void Worker::setTimeScale(double scale)
{
    post([&](Inbox& inbox) { inbox.timeScale = scale; });
}

void Worker::advance(std::int64_t ticks)
{
    post([&](Inbox& inbox) { inbox.extraTicks += ticks; });
}

std::uint64_t Worker::revision() const
{
    const std::scoped_lock lock(m_mutex);
    return m_inbox.revision;
}

Worker::Report Worker::takeReport()
{
    const std::scoped_lock lock(m_mutex);
    return {std::exchange(m_outbox.frame, nullptr), m_outbox.pace, m_outbox.revision,
            std::exchange(m_outbox.replaced, nullptr)};
}

void Worker::run()
{
    while (awaitWork()) {
        try {
            carryOutRequests();
            letTimePass();
            catchUp();
            publishIfDue();
        } catch (const TickCancelled&) {
            m_unpublished = false; // the world is half-ticked; a restart or a quit is in the inbox
        } catch (const std::exception& failure) {
            m_pool->reportFailure(failure.what());
            m_stepper.restart(m_stepper.timeline().preset(), m_stepper.world().scenario);
            m_hasWork = false;
        }
    }
}

/// Sleeps until there is a request or something is due, and takes the requests. False means quit.
bool Worker::awaitWork()
{
    const double wakeAt = std::min(m_pacer.nextDue(), m_unpublished ? m_nextPublish : infinity);
    const double seconds = m_hasWork || m_current.extraTicks > 0 ? 0 : std::min(wakeAt - wallTime(), 3600.0);

    std::unique_lock lock(m_mutex);
    const auto hasRequests = [this] { return m_inbox.revision != m_current.revision; };
    if (seconds > 0)
        m_posted.wait_for(lock, std::chrono::duration<double>(seconds), hasRequests);
    if (hasRequests()) {
        const std::int64_t stillOwed = m_inbox.restarts ? 0 : m_current.extraTicks;
        m_current = m_inbox;
        m_current.extraTicks += stillOwed;
        m_inbox.requests.clear();
        m_inbox.pilots.clear();
        m_inbox.extraTicks = 0;
        m_inbox.restarts = false;
        m_stepper.interrupt().cancel = false;
        m_stepper.interrupt().hurry = false;
        m_unpublished = true;
        m_hasNewRequests = true;
    }
    return !m_current.quit;
}

void Worker::carryOutRequests()
{
    if (!std::exchange(m_hasNewRequests, false))
        return;
    for (const Request& each : m_current.requests)
        each.carryOut(m_stepper);
    for (const std::optional<Input>& pilot : m_current.pilots)
        m_stepper.setPilot(pilot);
    m_stepper.compareWith(m_current.pinned, m_current.aimStyle);

    const double interval = m_current.motion == Motion::Paused
                                ? infinity
                                : m_stepper.timeline().preset().rules.world.dt() / m_current.timeScale;
    if (interval != m_pacer.interval() || m_current.restarts)
        m_pacer.start(wallTime(), interval);
}

void Worker::letTimePass()
{
    if (m_current.motion == Motion::Flying)
        m_stepper.skipNeedlessRefly();
    if (!m_stepper.timeline().isReady())
        return;
    if (m_current.extraTicks > 0) {
        m_stepper.step();
        --m_current.extraTicks;
    } else if (wallTime() >= m_pacer.nextDue()) {
        if (m_current.motion == Motion::Looping)
            m_stepper.replay();
        else
            m_stepper.fly();
        m_pacer.tickDone(wallTime());
    } else {
        return;
    }
    m_unpublished = true;
}

/// Works on the timeline for a slice, or until a tick is due. It always takes a few steps, so that a lagging
/// ghost catches up.
void Worker::catchUp()
{
    constexpr int fewestSteps = 3;
    const double sliceEnd = wallTime() + workSlice;
    for (int steps = 1;; ++steps) {
        m_hasWork = m_stepper.work();
        if (!m_hasWork)
            return;
        m_unpublished = true;
        const double now = wallTime();
        if (now >= sliceEnd && m_current.motion == Motion::Paused)
            return;
        const bool tickIsDue = now >= m_pacer.nextDue() && m_stepper.timeline().isReady();
        if (steps >= fewestSteps && (now >= sliceEnd || tickIsDue))
            return;
    }
}

void Worker::publishIfDue()
{
    const double start = wallTime();
    if (!m_unpublished || start < m_nextPublish)
        return;
    std::shared_ptr<const Frame> frame =
        m_stepper.frame(m_current.options, m_current.motion == Motion::Flying);
    m_nextPublish = start + std::max(leastFrameInterval, (wallTime() - start) / captureShare);
    m_unpublished = false;

    const std::scoped_lock lock(m_mutex);
    std::swap(m_outbox.frame, frame);
    m_outbox.pace = m_pacer.pace();
    if (auto replaced = m_stepper.takeReplaced())
        m_outbox.replaced = std::move(replaced);
    if (m_current.extraTicks == 0 && !m_hasWork)
        m_outbox.revision = m_current.revision;
}

} // namespace driftlab

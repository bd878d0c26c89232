#pragma once

#include "live/pacer.h"
#include "live/stepper.h"

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>

namespace driftlab {

/// Runs a Stepper in real time on one of the pool's threads. No call waits for a tick: requests go to an
/// inbox that is read between ticks, and results come from an outbox that keeps only the newest frame.
class Worker {
public:
    /// What the passing of time does.
    enum class Motion : std::uint8_t { Paused, Flying, Looping };

    /// What has happened since the last look.
    struct Report {
        std::shared_ptr<const Frame> frame; ///< null if there is no new one
        double pace = 1;                    ///< the share of the wanted speed that it reaches
        std::uint64_t revision = 0; ///< the newest frame shows the full effect of requests up to this one
        /// The flight as it was, if flying on from its past has cut it.
        std::shared_ptr<Timeline::Recording> replaced;
    };

    /// Starts paused.
    Worker(ThreadPool& pool, const Parameters& parameters, const std::shared_ptr<const Scenario>& scenario);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// Abandons the tick in progress, however slow.
    void restart(const Parameters& parameters, std::shared_ptr<const Scenario> scenario);

    void setPilot(const std::optional<Input>& pilot);
    void setFrameOptions(const FrameOptions& options);
    void setMotion(Motion motion);
    void setTimeScale(double scale);

    /// Steps this many ticks on as fast as it can, paused or not.
    void advance(std::int64_t ticks);
    void stepBack();

    // As the timeline's.
    void retune(const std::shared_ptr<const Parameters>& parameters);
    void refly(const std::shared_ptr<const Parameters>& parameters);
    void compareWith(const std::optional<Parameters>& pinned);
    void setAimStyle(AimStyle style);
    void seek(double time);
    void setRange(const std::optional<Range>& range);
    void cancelWork();
    /// Exchanges the flight with `other`, which only the worker's thread may touch from then on.
    void swapRecording(std::shared_ptr<Timeline::Recording> other);

    /// Calls `query` with the timeline, on the worker's thread, as soon as the present tick is done.
    template <typename Query>
    auto ask(Query query)
    {
        using Task = std::packaged_task<std::invoke_result_t<Query, const Timeline&>(const Timeline&)>;
        const auto task = std::make_shared<Task>(std::move(query));
        auto answer = task->get_future();
        request(Request::Kind::Query, [task](Stepper& stepper) { (*task)(stepper.timeline()); });
        return answer;
    }

    /// The number of the latest request.
    std::uint64_t revision() const;

    Report takeReport();

private:
    /// A request that must be carried out in order.
    struct Request {
        /// A request replaces one of its kind just before it, unless it is Cumulative or a Query.
        enum class Kind : std::uint8_t { Restart, Retune, Refly, Seek, SetRange, Cumulative, Query };

        Kind kind;
        std::function<void(Stepper&)> carryOut;
    };

    struct Inbox {
        std::uint64_t revision = 1;
        std::vector<Request> requests;
        std::vector<std::optional<Input>> pilots; ///< each in turn, so that no tap is lost
        std::optional<Parameters> pinned;
        AimStyle aimStyle = AimStyle::KeepAccuracy;
        FrameOptions options;
        Motion motion = Motion::Paused;
        double timeScale = 1;
        std::int64_t extraTicks = 0;
        bool restarts = false;
        bool quit = false;
    };

    template <typename Change>
    void post(Change change);
    void request(Request::Kind kind, std::function<void(Stepper&)> carryOut);

    void run();
    bool awaitWork();
    void carryOutRequests();
    void letTimePass();
    void catchUp();
    void publishIfDue();

    // Only the worker's thread uses these, except for the stepper's interrupt.
    Stepper m_stepper;
    Pacer m_pacer;
    Inbox m_current{.revision = 0};
    bool m_hasNewRequests = false;
    bool m_hasWork = false;
    bool m_unpublished = true;
    double m_nextPublish = 0;

    mutable std::mutex m_mutex; ///< guards the inbox and the outbox
    std::condition_variable m_posted;
    Inbox m_inbox;
    Report m_outbox;

    PollingParameters m_polling; ///< as last requested; only the caller's thread uses it
    ThreadPool* m_pool;
    std::future<void> m_task;
};

} // namespace driftlab

#pragma once

#include "jobs/interrupt.h"

#include "jobs/thread_pool.h"

#include <functional>

namespace driftlab {

/// How a piece of analysis may go about its work. None of it changes a result.
struct JobContext {
    const Interrupt* interrupt = nullptr; ///< a cancel makes the work throw TickCancelled
    Executor executor;
    std::function<void(double)> showProgress; ///< from 0 to 1; from any of the threads, but one at a time

    /// For work that is itself one part of a parallel loop.
    JobContext alone() const { return {interrupt}; }

    /// For work whose progress is not the whole job's.
    JobContext quietly() const { return {interrupt, executor}; }

    /// For the part `index` of `count` equal ones that follow each other. This context must outlive it.
    JobContext part(std::size_t index, std::size_t count) const
    {
        return {interrupt, executor, [=, this](double share) {
                    report((static_cast<double>(index) + share) / static_cast<double>(count));
                }};
    }

    void throwIfCancelled() const
    {
        if (interrupt != nullptr)
            interrupt->throwIfCancelled();
    }

    void report(double share) const
    {
        if (showProgress)
            showProgress(share);
    }

    /// Calls `body` once for each index below `count`, in any order, on all the threads.
    void forEachIndex(std::size_t count, const std::function<void(std::size_t)>& body) const;
};

} // namespace driftlab

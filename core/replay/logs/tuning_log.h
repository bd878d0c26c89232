#pragma once

#include "model/table/key.h"
#include "sim/clock.h"

namespace driftlab {

/// The preset that a flight began with, and each change that the designer made to it on the way.
class TuningLog {
public:
    struct Change {
        double time = 0; ///< s
        std::vector<Setting> settings;
    };

    explicit TuningLog(Parameters start, KeySet varied = {})
        : m_start(std::move(start)), m_varied(std::move(varied))
    {
    }

    const Parameters& start() const { return m_start; }

    /// What the scenario's script may not set, from the start.
    const KeySet& variedAtStart() const { return m_varied; }
    KeySet variedAtEnd() const;

    /// In order of time, and all after time 0.
    std::span<const Change> changes() const { return m_changes; }

    /// Those that apply just before the clock's tick.
    std::span<const Change> changesDue(const Clock& clock) const;

    /// With every change applied.
    Parameters latest() const;

    /// Holds the `knobs` at their `values` from `time` on, over any later change to them. From time 0 it also
    /// takes their ships, weapons and mounts.
    void hold(double time, const Parameters& values, const KeySet& knobs);

    void eraseAfter(double time);

private:
    Parameters m_start;
    KeySet m_varied;
    std::vector<Change> m_changes;
};

} // namespace driftlab

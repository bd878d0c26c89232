#include "replay/logs/tuning_log.h"

namespace driftlab {

KeySet TuningLog::variedAtEnd() const
{
    KeySet varied = m_varied;
    for (const Change& change : m_changes)
        for (const Setting& setting : change.settings)
            varied.insert(setting.key);
    return varied;
}

std::span<const TuningLog::Change> TuningLog::changesDue(const Clock& clock) const
{
    const auto firstAfter = [this](double time) {
        return std::ranges::upper_bound(m_changes, time + timeTolerance, {}, &Change::time);
    };
    return {firstAfter(clock.now() - clock.dt()), firstAfter(clock.now())};
}

Parameters TuningLog::latest() const
{
    Parameters parameters = m_start;
    for (const Change& change : m_changes)
        applySettings(parameters, change.settings);
    return parameters;
}

void TuningLog::hold(double time, const Parameters& values, const KeySet& knobs)
{
    for (Change& change : m_changes)
        if (atOrBefore(time, change.time))
            std::erase_if(change.settings, [&](const Setting& old) { return knobs.contains(old.key); });
    std::erase_if(m_changes, [](const Change& change) { return change.settings.empty(); });

    std::vector<Setting> settings = settingsOf(values, knobs);
    if (time == 0) {
        if (!haveSameStructure(m_start, values)) {
            const std::vector<Setting> earlier = settingsOf(m_start, differingKeys(m_start, values));
            m_start = values;
            applySettings(m_start, earlier);
        }
        applySettings(m_start, settings);
        m_varied.insert(knobs.begin(), knobs.end());
    } else if (!knobs.empty()) {
        const auto place = std::ranges::upper_bound(m_changes, time, {}, &Change::time);
        m_changes.insert(place, {time, std::move(settings)});
    }
}

void TuningLog::eraseAfter(double time)
{
    std::erase_if(m_changes, [time](const Change& change) { return !atOrBefore(change.time, time); });
}

} // namespace driftlab

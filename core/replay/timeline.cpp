#include "replay/timeline.h"

#include <utility>

namespace driftlab {

using Task = Timeline::Progress::Task;

struct Timeline::Job {
    const Branch* branch;
    double time;
    Task task;
    bool onlyForItsHistory = false; ///< the branch is to keep showing the cursor meanwhile
};

Timeline::Timeline(const Parameters& preset, const std::shared_ptr<const Scenario>& scenario,
                   std::size_t budget)
    : m_budget(budget), m_preset(preset), m_flown(scenario, TuningLog(preset))
{
}

void Timeline::restart(const Parameters& preset, const std::shared_ptr<const Scenario>& scenario,
                       const KeySet& varied)
{
    m_flown = Branch(scenario, TuningLog(preset, varied));
    m_preset = preset;
    m_inputs = {};
    m_restoredLength = 0;
    m_cursor = 0;
    m_range.reset();
    m_wantsRefly = false;
    dropBranches();
}

Timeline::Recording Timeline::recording() const
{
    return {m_flown.head().world().scenario, m_flown.tuning(), m_inputs, length(), m_cursor, m_range};
}

void Timeline::restore(Recording recording)
{
    m_flown = Branch(std::move(recording.scenario), std::move(recording.tuning));
    m_inputs = std::move(recording.inputs);
    m_restoredLength = recording.length;
    m_cursor = recording.cursor;
    m_range = recording.range;
    m_wantsRefly = false;
    m_hasPendingPreset = true;
    dropBranches();
}

void Timeline::dropBranches()
{
    m_origin.reset();
    m_reflown.reset();
    m_pinnedBranch.reset();
    m_wantsPinnedBranch = m_pinned.has_value();
}

KeySet Timeline::changedKnobs() const
{
    return differingKeys(m_preset, m_flown.tuning().latest());
}

bool Timeline::presetHasChanged() const
{
    return !changedKnobs().empty() || !haveSameStructure(m_preset, m_flown.tuning().start());
}

/// The keys whose values in the flight may differ from A's at any time.
KeySet Timeline::keysToPin(const Parameters& pinned) const
{
    const TuningLog& tuning = m_flown.tuning();
    KeySet keys = joined(differingKeys(pinned, tuning.start()), tuning.variedAtEnd());
    for (const Key& key : m_flown.head().world().scenario->keysSet())
        keys.insert(scriptKey(key, pinned));
    return keys;
}

void Timeline::retune(const Parameters& preset)
{
    m_preset = preset;
    m_wantsRefly = false;
    m_reflown.reset();
    m_hasPendingPreset = !isAtEnd() || isRestoring();
    if (!presetHasChanged())
        return;
    if (length() == 0 || !canRetune(m_flown.tuning().start(), preset))
        restart(preset, m_flown.head().world().scenario,
                joined(m_flown.tuning().variedAtEnd(), changedKnobs()));
    else if (!m_hasPendingPreset)
        m_flown.retune(preset, changedKnobs());
}

void Timeline::refly(const Parameters& preset)
{
    if (length() == 0) {
        retune(preset);
        return;
    }
    m_preset = preset;
    m_reflown.reset();
    m_wantsRefly = presetHasChanged();
}

void Timeline::compareWith(const std::optional<Parameters>& pinned)
{
    if (std::exchange(m_pinned, pinned) == pinned)
        return;
    m_pinnedBranch.reset();
    m_wantsPinnedBranch = pinned.has_value();
}

void Timeline::setAimStyle(AimStyle style)
{
    if (std::exchange(m_aimStyle, style) != style)
        dropBranches();
}

void Timeline::seek(double time)
{
    const double rate = branchAt(time).head().clock().rate();
    m_cursor = std::min(std::round(std::max(time, 0.0) * rate) / rate, length());
}

void Timeline::setRange(const std::optional<Range>& range)
{
    const double start = this->range().low;
    const double rate = m_flown.head().clock().rate();
    const auto snapped = [&](double time) {
        return std::clamp(std::round(time * rate) / rate, 0.0, length());
    };
    m_range.reset();
    if (range && snapped(range->low) < snapped(range->high))
        m_range = Range{snapped(range->low), range->high < length() ? snapped(range->high) : infinity};
    if (this->range().low != start)
        dropBranches();
}

Range Timeline::range() const
{
    return m_range ? Range{m_range->low, std::min(m_range->high, length())} : Range{0, length()};
}

const Branch& Timeline::branchAt(double time) const
{
    return m_reflown && atOrBefore(m_reflown->startTime(), time) ? *m_reflown : m_flown;
}

const Branch* Timeline::ghost() const
{
    if (m_pinned)
        return m_pinnedBranch ? &*m_pinnedBranch : nullptr;
    return m_reflown ? &m_flown : nullptr;
}

const Snapshot& Timeline::shown() const
{
    for (const Branch* branch : {&branchAt(m_cursor), &m_flown})
        if (const Snapshot* snapshot = branch->at(m_cursor))
            return *snapshot;
    return branchAt(m_cursor).position();
}

bool Timeline::isReady() const
{
    return !isRestoring() && (m_reflown || !m_wantsRefly) && branchAt(m_cursor).at(m_cursor) != nullptr;
}

bool Timeline::needsOrigin() const
{
    const bool branchIsDue = (m_wantsRefly && !m_reflown) || (m_wantsPinnedBranch && !m_pinnedBranch);
    return branchIsDue && range().low > 0 && !m_origin;
}

/// The most urgent first: what is on show at the cursor, and then the rest of each curve.
std::optional<Timeline::Job> Timeline::nextJob() const
{
    if (isRestoring())
        return Job{&m_flown, length(), Task::Seeking, true};
    if (needsOrigin())
        return Job{&m_flown, range().low, m_wantsRefly ? Task::Reflying : Task::FlyingGhost};
    const Branch& main = branchAt(m_cursor);
    if (main.at(m_cursor) == nullptr)
        return Job{&main, m_cursor,
                   main.tickAt(m_cursor) > main.head().clock().tick() ? Task::Reflying : Task::Seeking};

    const Branch* other = ghost();
    if (other != nullptr && atOrBefore(other->startTime(), m_cursor) && other->at(m_cursor) == nullptr)
        return Job{other, m_cursor, other == &m_flown ? Task::Seeking : Task::FlyingGhost};
    for (const auto& [branch, task] :
         {std::pair(&m_reflown, Task::Reflying), std::pair(&m_pinnedBranch, Task::FlyingGhost)})
        if (branch->has_value() && (*branch)->head().clock().tick() < (*branch)->tickAt(length()))
            return Job{&**branch, length(), task, true};
    return std::nullopt;
}

bool Timeline::work(Workspace& workspace)
{
    startBranches();
    const std::optional<Job> job = nextJob();
    if (!job)
        return false;
    Branch& branch = writable(*job->branch);
    workspace.ignoresPollingChoice = job->task == Task::FlyingGhost;
    if (job->onlyForItsHistory)
        branch.extend(m_cursor, m_inputs, workspace, budgetFor(branch));
    else
        branch.windToward(job->time, m_inputs, workspace, budgetFor(branch));
    return true;
}

Branch& Timeline::writable(const Branch& branch)
{
    for (std::optional<Branch>* own : {&m_reflown, &m_pinnedBranch})
        if (own->has_value() && &**own == &branch)
            return **own;
    return m_flown;
}

/// Starts the branches that are wanted, once the flight has been wound to the start of the range.
void Timeline::startBranches()
{
    if (needsOrigin()) {
        const Snapshot* origin = m_flown.at(range().low);
        if (origin == nullptr)
            return;
        m_origin = std::make_shared<const Snapshot>(*origin);
    }
    if (m_wantsRefly && !m_reflown)
        m_reflown = branched(m_preset, changedKnobs());
    if (m_wantsPinnedBranch && m_pinned && !m_pinnedBranch)
        m_pinnedBranch = branched(*m_pinned, keysToPin(*m_pinned));
}

Branch Timeline::branched(const Parameters& values, const KeySet& knobs) const
{
    TuningLog tuning = m_flown.tuning();
    if (m_origin && canRetune(tuning.start(), values)) {
        tuning.hold(range().low, values, knobs);
        return {m_origin, std::move(tuning), m_aimStyle};
    }
    tuning.hold(0, values, knobs); // a tick rate or a mount cannot change in mid-flight
    return {m_flown.head().world().scenario, std::move(tuning), m_aimStyle};
}

std::optional<Timeline::Progress> Timeline::progress() const
{
    const std::optional<Job> job = nextJob();
    if (!job)
        return std::nullopt;
    const Branch& branch = *job->branch;
    const bool isExtending = branch.tickAt(job->time) > branch.head().clock().tick();
    const double reached =
        (isExtending ? branch.head() : branch.position()).clock().now() - branch.startTime();
    const double whole = (isExtending ? length() : job->time) - branch.startTime();
    return Progress{job->task, whole > 0 ? std::clamp(reached / whole, 0.0, 1.0) : 0};
}

void Timeline::cancelWork()
{
    if (isRestoring()) // stopping would lose the rest of the flight
        return;
    const std::optional<Job> job = nextJob();
    if (m_wantsRefly && (!m_reflown || (job && job->task == Task::Reflying))) {
        retune(m_preset);
    } else if (job && job->task == Task::Seeking) {
        m_cursor = job->branch->position().clock().now();
    } else if (job) {
        m_wantsPinnedBranch = false;
        m_pinnedBranch.reset();
    }
}

void Timeline::fly(const std::optional<Input>& pilot, Workspace& workspace)
{
    if (m_reflown || !isAtEnd() || m_hasPendingPreset)
        resume();
    workspace.ignoresPollingChoice = false;
    m_flown.record(pilot, m_inputs, workspace, budgetFor(m_flown));
    m_cursor = length();
}

/// Makes the cursor the end of the flight, with the preset in force there.
void Timeline::resume()
{
    if (m_reflown && &branchAt(m_cursor) == &*m_reflown) {
        if (m_reflown->aimStyle() == AimStyle::SameAngles)
            m_inputs.untieAimFrom(m_reflown->startTime());
        // A new tick rate or mount re-flies from time 0, which replaces the past that A's ghost began from.
        const bool outdatesGhost = m_reflown->startTime() < range().low;
        m_flown.splice(std::move(*m_reflown));
        if (outdatesGhost)
            dropBranches();
    }
    m_flown.cutAfter(m_cursor);
    m_restoredLength = 0;
    m_cursor = length();
    m_inputs.eraseFrom(m_cursor);
    if (m_range && m_range->low >= m_cursor) {
        m_range.reset();
        dropBranches();
    }
    if (m_pinnedBranch)
        m_pinnedBranch->cutAfter(m_cursor);
    retune(m_preset);
}

std::size_t Timeline::budgetFor(const Branch& branch) const
{
    const std::size_t spare = m_budget - std::min(m_budget, m_inputs.bytes());
    return &branch == &m_flown ? spare / 2 : spare / 4;
}

std::size_t Timeline::bytes() const
{
    return m_inputs.bytes() + m_flown.bytes() + (m_reflown ? m_reflown->bytes() : 0) +
           (m_pinnedBranch ? m_pinnedBranch->bytes() : 0);
}

} // namespace driftlab

#include "replay/keyframes.h"

namespace driftlab {

void Keyframes::offer(const Snapshot& snapshot, std::size_t budget)
{
    const std::int64_t tick = snapshot.clock().tick();
    const std::size_t bytes = tick % interval == 0 ? snapshot.bytes() : 0;
    const bool keeps = bytes > 0 && bytes <= budget / 2;
    while (m_bytes + (keeps ? bytes : 0) > budget)
        dropLeastMissed(tick);
    if (!keeps)
        return;
    m_snapshots.push_back({tick, bytes, std::make_unique<const Snapshot>(snapshot)});
    m_bytes += bytes;
}

/// The one whose loss leaves the shortest gap, where a gap matters less the older it is.
void Keyframes::dropLeastMissed(std::int64_t now)
{
    std::size_t chosen = 0;
    double least = infinity;
    for (std::size_t at = 0; at < m_snapshots.size(); ++at) {
        const std::int64_t before = at == 0 ? 0 : m_snapshots[at - 1].tick;
        const std::int64_t after = at + 1 == m_snapshots.size() ? now : m_snapshots[at + 1].tick;
        const auto gap = static_cast<double>(after - before);
        if (const double loss = gap * gap / static_cast<double>(now - before); loss < least) {
            least = loss;
            chosen = at;
        }
    }
    m_bytes -= m_snapshots[chosen].bytes;
    m_snapshots.erase(m_snapshots.begin() + static_cast<std::ptrdiff_t>(chosen));
}

const Snapshot* Keyframes::upTo(std::int64_t tick) const
{
    const auto next = std::ranges::upper_bound(m_snapshots, tick, {}, &Entry::tick);
    return next == m_snapshots.begin() ? nullptr : std::prev(next)->snapshot.get();
}

void Keyframes::eraseAfter(std::int64_t tick)
{
    for (; !m_snapshots.empty() && m_snapshots.back().tick > tick; m_snapshots.pop_back())
        m_bytes -= m_snapshots.back().bytes;
}

void Keyframes::append(Keyframes later)
{
    std::ranges::move(later.m_snapshots, std::back_inserter(m_snapshots));
    m_bytes += later.m_bytes;
}

} // namespace driftlab

#pragma once

#include "sim/polling/contact_query.h"

#include <algorithm>
#include <optional>

namespace driftlab {

/// One kind of contacts, earliest first and then oldest projectile first, in the storage that found them.
///
/// They are sorted once. The few that are queued later form a heap in the room that the dropped ones have
/// left.
template <typename SerialOf>
class ContactQueue {
public:
    ContactQueue(std::span<Contact> contacts, SerialOf serialOf)
        : m_requeued(contacts.first(0)), m_sorted(contacts), m_later{serialOf}
    {
        std::ranges::sort(m_sorted, [this](const Contact& a, const Contact& b) { return m_later(b, a); });
    }

    bool empty() const { return m_sorted.empty() && m_requeued.empty(); }
    /// The time of the front contact, or else one that is later than any.
    std::uint32_t nextTime() const
    {
        return empty() ? std::numeric_limits<std::uint32_t>::max() : front().nanoseconds;
    }
    const Contact& front() const { return isFrontRequeued() ? m_requeued.front() : m_sorted.front(); }

    /// A contact that will be at the front in about so many turns, or null.
    const Contact* ahead(std::size_t turns) const
    {
        return turns < m_sorted.size() ? &m_sorted[turns] : nullptr;
    }

    /// Drops the front contact, and queues the same projectile's next one if it has any.
    void replaceFront(const std::optional<Contact>& next)
    {
        if (isFrontRequeued()) {
            std::ranges::pop_heap(m_requeued, m_later);
            m_requeued = m_requeued.first(m_requeued.size() - 1);
        } else {
            m_sorted = m_sorted.subspan(1);
        }
        if (next) {
            m_requeued = {m_requeued.data(), m_requeued.size() + 1};
            m_requeued.back() = *next;
            std::ranges::push_heap(m_requeued, m_later);
        }
    }

private:
    struct Later {
        SerialOf serialOf;

        bool operator()(const Contact& a, const Contact& b) const
        {
            return a.nanoseconds != b.nanoseconds ? a.nanoseconds > b.nanoseconds
                                                  : serialOf(a.projectile) > serialOf(b.projectile);
        }
    };

    bool isFrontRequeued() const
    {
        return !m_requeued.empty() && (m_sorted.empty() || m_later(m_sorted.front(), m_requeued.front()));
    }

    std::span<Contact> m_requeued;
    std::span<Contact> m_sorted;
    Later m_later;
};

} // namespace driftlab

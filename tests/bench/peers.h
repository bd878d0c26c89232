#pragma once

#include "sim/polling/cell_table.h"
#include "support/scenes/scenes.h"

#include <functional>

// Other ways to find each shot's earliest contact. Each picks the pairs, and the product's own
// contact test decides them.
namespace driftlab::bench {

/// Polls a field that keeps its targets at one address. The contacts last until the next call.
using Poll = std::function<std::span<const Contact>()>;

Poll chipmunkPoll(const testing::Field& field, double cellSize, int cellsPerTarget);
Poll nanoflannPoll(const testing::Field& field, std::size_t leafSize);
Poll textbookGridPoll(const testing::Field& field, double cellSize);

/// The disc that holds something throughout its step.
inline Footprint footprintOf(Vec2 position, Vec2 velocity, double radius, const ContactQuery& query)
{
    const double half = query.halfHorizon();
    return {position + velocity * half, radius + glm::length(velocity) * half};
}

inline Footprint footprintOfShot(const ContactQuery& query, std::size_t shot)
{
    return footprintOf(query.shots->position(shot), query.shots->velocity(shot), query.greatestRadius, query);
}

inline void placeTargets(const ContactQuery& query, std::vector<Footprint>& footprints)
{
    footprints.clear();
    for (const Body& body : query.targets)
        footprints.push_back(footprintOf(planar(body.position), planar(body.velocity), body.radius, query));
}

/// Gathers the earliest contact of one shot after another.
class EarliestContacts {
public:
    void begin(const ContactQuery& query)
    {
        m_sweep = &query;
        m_contacts.clear();
    }

    /// Turns a pair away cheaply, as the product does, if the middles of their steps are too far apart.
    void testIfNear(std::size_t shot, std::size_t target, const Footprint& ofShot, const Footprint& ofTarget)
    {
        const double reach = ofShot.reach + ofTarget.reach;
        if (lengthSquared(ofTarget.centre - ofShot.centre) <= reach * reach)
            test(shot, target);
    }

    void test(std::size_t shot, std::size_t target)
    {
        const double time = m_sweep->touchTime(shot, m_sweep->targets[target]);
        if (time == infinity)
            return;
        const Contact contact = Contact::at(time, shot, target);
        if (m_contacts.empty() || m_contacts.back().projectile != shot)
            m_contacts.push_back(contact);
        else if (contact.precedes(m_contacts.back()))
            m_contacts.back() = contact;
    }

    std::span<const Contact> contacts() const { return m_contacts; }

private:
    const ContactQuery* m_sweep = nullptr;
    std::vector<Contact> m_contacts;
};

} // namespace driftlab::bench

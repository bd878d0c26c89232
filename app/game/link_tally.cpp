#include "game/link_tally.h"

#include "links/conversion.h"

namespace driftlab {

LinkTally::LinkTally(const Document& document) : m_document(&document)
{
    connect(&document, &Document::linksChanged, this, &LinkTally::countAll);
    connect(&document, &Document::parametersChanged, this, &LinkTally::countChanged);
    countAll();
}

void LinkTally::countAll()
{
    m_counted = m_document->sharedParameters();
    m_files.clear();
    m_toPush.clear();
    m_linksByOwner.clear();
    for (const Link& link : m_document->preset().links) {
        m_files.insert(link.file);
        const bool restsOnAnothersMass = link.perMass && link.parameter.spec().scope() == Scope::Weapon;
        m_linksByOwner[restsOnAnothersMass ? Id() : link.parameter.owner()].push_back(link);
        if (needsPush(link, *m_counted))
            m_toPush.insert(link.parameter);
    }
}

void LinkTally::countChanged()
{
    if (!haveSameStructure(*m_counted, m_document->parameters())) {
        countAll();
        return;
    }
    std::set<Id> owners{Id()};
    for (const Key& key : differingKeys(*m_counted, m_document->parameters()))
        owners.insert(key.owner());
    m_counted = m_document->sharedParameters();

    std::map<Key, bool> isToPush;
    for (const Id& owner : owners)
        for (const Link& link : m_linksByOwner[owner])
            isToPush[link.parameter] |= needsPush(link, *m_counted);
    for (const auto& [key, waits] : isToPush) {
        if (waits)
            m_toPush.insert(key);
        else
            m_toPush.erase(key);
    }
}

} // namespace driftlab

#pragma once

#include "document/document.h"

namespace driftlab {

/// Counts the open preset's linked files, and the values that wait to be pushed. An edit has it look again
/// only at the links of the ships and weapons that changed, since a large roster has thousands.
class LinkTally : public QObject {
public:
    explicit LinkTally(const Document& document);

    const std::set<std::string>& files() const { return m_files; }
    std::size_t valuesToPush() const { return m_toPush.size(); }

private:
    void countAll();
    void countChanged();

    const Document* m_document;
    std::shared_ptr<const Parameters> m_counted;
    std::set<std::string> m_files;
    std::map<Id, std::vector<Link>> m_linksByOwner; ///< under no id are those that any edit may change
    KeySet m_toPush;
};

} // namespace driftlab

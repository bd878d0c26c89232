#include "document/undo_steps.h"

#include "formats/preset/references.h"

namespace driftlab {
namespace {

using LinksByField = std::map<std::pair<QString, std::string>, const Link*>;

LinksByField linksByField(const DocumentContents& contents)
{
    ResolvedPaths paths(contents.presetHome);
    LinksByField links;
    for (const Link& link : contents.preset.links)
        links[{paths[link.file], link.field}] = &link;
    return links;
}

} // namespace

Document::ValueStep::ValueStep(Document& document, const Parameters& after, const QString& description)
    : QUndoCommand(description),
      m_document(&document),
      m_change(document.parameters(), after),
      m_gesture(document.m_gesture)
{
}

bool Document::ValueStep::mergeWith(const QUndoCommand* command)
{
    const auto* later = dynamic_cast<const ValueStep*>(command);
    if (later == nullptr || later->m_gesture != m_gesture)
        return false;
    Parameters before = m_document->parameters();
    Change(later->m_change).exchange(before);
    m_change.exchange(before);
    m_change = {m_document->parameters(), before};
    setObsolete(before == m_document->parameters());
    return true;
}

void Document::ValueStep::exchange()
{
    m_change.exchange(m_document->m_present.preset.parameters);
    m_document->m_present.preset.parameters.share();
    m_document->m_sharedParameters.reset();
    emit m_document->parametersChanged();
    emit m_document->statusChanged();
}

Document::ContentsStep::ContentsStep(Document& document, const Contents& after, const QString& description,
                                     std::optional<Renaming> renaming)
    : QUndoCommand(description),
      m_document(&document),
      m_change(document.m_present, after),
      m_home(document.m_present.presetHome),
      m_renaming(std::move(renaming)),
      m_gesture(document.m_gesture)
{
    if (after.preset.links == document.preset().links)
        return;
    const LinksByField before = linksByField(document.m_present);
    for (const auto& [field, link] : linksByField(after))
        if (const auto former = before.find(field);
            former != before.end() && (former->second->pulled != link->pulled ||
                                       former->second->valueWhenLinked != link->valueWhenLinked))
            m_pulledFields.insert(field);
}

bool Document::ContentsStep::mergeWith(const QUndoCommand* command)
{
    const auto* later = dynamic_cast<const ContentsStep*>(command);
    if (later == nullptr || later->m_gesture != m_gesture)
        return false;
    Contents before = m_document->m_present;
    Change(later->m_change).exchange(before);
    m_change.exchange(before);
    m_change = {m_document->m_present, before};
    setObsolete(before.isSameAs(m_document->m_present));
    return true;
}

void Document::ContentsStep::exchange()
{
    const Contents& present = m_document->m_present;
    Contents next = present;
    next.moveHome(m_home);
    m_change.exchange(next);
    m_home = next.presetHome;

    if (next.preset.links != present.preset.links) {
        const LinksByField pushed = linksByField(present);
        ResolvedPaths paths(next.presetHome);
        for (Link& link : next.preset.links) {
            const auto same = pushed.find({paths[link.file], link.field});
            if (same != pushed.end() && !m_pulledFields.contains(same->first))
                link.pulled = same->second->pulled;
        }
    }
    const std::optional<Renaming> renaming = m_renaming;
    if (renaming)
        m_renaming = inverseOf(*renaming, present.preset.parameters);
    m_document->show(std::move(next), renaming);
}

} // namespace driftlab

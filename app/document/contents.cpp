#include "document/contents.h"

#include "formats/preset/references.h"

#include <map>

namespace driftlab {

bool DocumentContents::hasScenarioOf(const DocumentContents& other) const
{
    return scenario == other.scenario || *scenario == *other.scenario;
}

bool DocumentContents::isSameAs(const DocumentContents& other) const
{
    return preset == other.preset && hasScenarioOf(other) && pin == other.pin;
}

void DocumentContents::setScenario(Scenario replacement)
{
    if (replacement != *scenario)
        scenario = std::make_shared<const Scenario>(std::move(replacement));
}

void DocumentContents::setNameAndNotes(FileKind kind, const QString& name, const QString& notes)
{
    const auto setIn = [&](auto& file) {
        file.name = name.toStdString();
        file.notes = notes.toStdString();
    };
    if (kind == FileKind::Preset) {
        setIn(preset);
    } else {
        Scenario named = *scenario;
        setIn(named);
        setScenario(std::move(named));
    }
}

bool DocumentContents::rename(const Renaming& renaming)
{
    const Parameters before = preset.parameters;
    if (!driftlab::rename(preset.parameters, renaming) || preset.parameters == before)
        return false;
    driftlab::rename(preset.goals, preset.links, renaming);
    driftlab::rename(preset.imports, renaming);
    Scenario renamed = *scenario;
    driftlab::rename(renamed, renaming);
    setScenario(std::move(renamed));
    if (pin && driftlab::rename(pin->parameters, renaming)) {
        driftlab::rename(pin->orphans.goals, pin->orphans.links, renaming);
        driftlab::rename({}, pin->links, renaming);
        if (pin->asPinned)
            driftlab::rename(*pin->asPinned, renaming);
    }
    return true;
}

void DocumentContents::moveHome(const QString& home)
{
    const QString former = std::exchange(presetHome, home);
    if (former == home)
        return;
    preset = relocated(std::move(preset), former, home);
    if (!pin)
        return;
    Preset orphans = relocated({.goals = pin->orphans.goals, .links = pin->orphans.links}, former, home);
    pin->orphans.goals = std::move(orphans.goals);
    pin->orphans.links = std::move(orphans.links);
    pin->links = relocated({.links = pin->links}, former, home).links;
}

void DocumentContents::swapWithPin()
{
    if (!pin)
        return;
    pin->asPinned = pin->asPinned.value_or(pin->parameters);
    pin->isSwapped = !pin->isSwapped;
    std::swap(preset.parameters, pin->parameters);
    restoreOrphans(preset, pin->orphans);
    pin->orphans = takeOrphans(preset);

    std::map<Key, Link*> pinned;
    for (Link& link : pin->links)
        pinned[link.parameter] = &link;
    for (Link& link : preset.links)
        if (const auto own = pinned.find(link.parameter);
            own != pinned.end() && (own->second->file != link.file || own->second->field != link.field))
            std::swap(link, *own->second);
}

} // namespace driftlab

#pragma once

#include "model/preset.h"
#include "model/scenario/scenario.h"

namespace driftlab {

/// A new id and name for a named ship, weapon or effect.
struct Renaming {
    Id from;
    Id to;
    std::string name;

    Id applyTo(const Id& id) const { return id == from ? to : id; }
    Key applyTo(const Key& key) const { return key.ownedBy(applyTo(key.owner())); }
    Cast applyTo(const Cast& cast) const
    {
        return {applyTo(cast.player), applyTo(cast.opponent), cast.skill, cast.wave};
    }
};

/// False if they have nothing with the old id, or something else with the new one. They then stay as they
/// are.
bool rename(Parameters& parameters, const Renaming& renaming);
void rename(std::span<Goal> goals, std::span<Link> links, const Renaming& renaming);
void rename(std::span<Import> imports, const Renaming& renaming);
void rename(Scenario& scenario, const Renaming& renaming);

/// The renaming that takes this one back, for the parameters from before it.
Renaming inverseOf(const Renaming& renaming, const Parameters& before);

} // namespace driftlab

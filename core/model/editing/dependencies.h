#pragma once

#include "model/table/key.h"

#include <functional>

namespace driftlab {

/// Some ships, and all that their flights can bring in: weapons, effects, fragments, and the ships that bays
/// launch. Each list holds places in the preset, in the order that they are first met.
class Dependencies {
public:
    Dependencies(const Parameters& preset, std::span<const std::uint32_t> ships);
    Dependencies(const Parameters& preset, std::uint32_t ship) : Dependencies(preset, {&ship, 1}) {}

    const std::vector<std::uint32_t>& of(DefinitionKind kind) const
    {
        return m_places[static_cast<std::size_t>(kind)];
    }

    /// Where a place of the preset stands in its list. Past the end if it is not there.
    std::uint32_t numberOf(DefinitionKind kind, std::uint32_t place) const;

    /// Whether the key is of any of them, or of the rules. Bases count, since they pass their values on.
    bool includes(const Key& key) const;

    /// Whether all but the first ship are in `other` at the same places, with the same values.
    bool areUnchangedIn(const Parameters& other) const;

private:
    void add(DefinitionKind kind, std::optional<std::uint32_t> place);

    const Parameters* m_preset;
    std::array<std::vector<std::uint32_t>, 3> m_places; ///< by kind
};

using Successor = std::function<std::optional<std::uint32_t>(std::uint32_t)>;

/// Gives each mount, part and reference that names a definition of that kind the place that `successor`
/// returns for it. Where that is nothing, it is dropped.
void renumber(Parameters& parameters, DefinitionKind kind, const Successor& successor);

/// A preset of those ships in that order, followed by only what they depend on. The weapons that every preset
/// has keep their places. None of its definitions has a base.
Parameters excerptOf(const Parameters& preset, std::span<const std::uint32_t> ships);

} // namespace driftlab

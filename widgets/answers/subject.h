#pragma once

#include "analysis/metrics/metric_table.h"
#include "analysis/trials.h"

#include <QString>

namespace driftlab {

/// Whom the window's questions are about.
struct OpenSubject {
    std::shared_ptr<const Scenario> scenario;
    Cast cast;
    Id edited;

    /// An outcome of trials or of duels is the flown ship's. Any other is the edited ship's.
    TrialPlan planFor(const MetricSpec& metric) const;
};

/// The ship that flies where a scenario asks for `type`, by its place. One that is missing counts as the
/// player.
std::uint32_t shipFor(const Id& type, const Cast& cast, const Parameters& preset);
/// The ship whose outcomes the plan measures, by its place.
std::uint32_t measuredShip(const TrialPlan& plan, const Parameters& preset);
/// Whether the preset has each ship that the cast names.
bool hasCast(const Parameters& preset, const Cast& cast);
bool hasOpponent(const Scenario& scenario);

/// The ship's first mount with the `chosen` weapon, if that is of this kind; else its first of this kind.
std::optional<std::uint32_t> mountOfKind(const Parameters& preset, const ShipDefinition& ship,
                                         WeaponKind kind, const Id& chosen);

/// Such as "Kestrel" or "Kestrel against Corvette". Empty for a preset of one ship.
QString castText(const TrialPlan& plan, const Parameters& preset, Rivals rivals = Rivals::None);

} // namespace driftlab

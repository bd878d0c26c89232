#pragma once

#include "formats/files.h"
#include "model/editing/removal.h"
#include "model/editing/renaming.h"

#include <memory>

namespace driftlab {

/// The values that are pinned, to compare with.
struct Pin {
    QString name;
    Parameters parameters;
    bool isSwapped = false; ///< its values and the sliders' have been exchanged

    std::optional<Parameters> asPinned; ///< what it held before its first swap

    Orphans orphans; ///< the goals and links that a swap left without their ships, until the next swap
    std::vector<Link> links; ///< as they were with its values, so that those go back to their own rows

    bool operator==(const Pin&) const = default;
};

/// All that undo can restore. Copies share the scenario, which may be huge.
struct DocumentContents {
    Preset preset;
    std::shared_ptr<const Scenario> scenario = std::make_shared<const Scenario>();
    std::optional<Pin> pin;
    QString presetHome; ///< the path that the preset's references are relative to

    bool hasScenarioOf(const DocumentContents& other) const;
    /// Leaves the home out.
    bool isSameAs(const DocumentContents& other) const;

    /// A scenario that comes out the same stays shared.
    void setScenario(Scenario replacement);
    void setNameAndNotes(FileKind kind, const QString& name, const QString& notes);
    /// In the preset, the scenario and the pin. False if that leaves the preset's values as they were.
    bool rename(const Renaming& renaming);
    /// Keeps the goals and links on the same files, for a preset at another path.
    void moveHome(const QString& home);
    /// Exchanges the preset's values with the pinned ones, if there are any. Each goal and link goes to the
    /// preset if it can, and otherwise waits in the pin.
    void swapWithPin();
};

} // namespace driftlab

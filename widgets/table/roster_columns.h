#pragma once

#include "analysis/metrics/metric_table.h"

#include <QStringList>

namespace driftlab {

/// What the rows of a table are.
enum class RosterRows : std::uint8_t { Ships, Weapons, Effects };

constexpr DefinitionKind kindOf(RosterRows rows)
{
    if (rows == RosterRows::Ships)
        return DefinitionKind::Ship;
    return rows == RosterRows::Weapons ? DefinitionKind::Weapon : DefinitionKind::Effect;
}

/// A parameter or the tags, which can be edited, or an outcome. A row is a place among the preset's ships,
/// weapons or effects.
struct RosterColumn {
    /// None for an outcome, and for a weapon of a kind that lacks it.
    std::optional<Key> keyAt(const Parameters& preset, std::uint32_t row) const;
    /// The parameter's own value, and for a ship the one that it flies with after its parts. None where there
    /// is no key.
    std::optional<double> ownValueAt(const Parameters& preset, std::uint32_t row) const;
    std::optional<double> flownValueAt(const Parameters& preset, std::uint32_t row) const;

    bool isOfTags() const { return name == QLatin1String("tags"); }

    QString name; ///< never translated, for the settings
    QString title;
    QString group; ///< for a menu of columns
    QString help;

    // It has one of these.
    std::vector<const ParameterSpec*> parameters; ///< one for each kind of weapon that has it
    double (*formula)(const Parameters&, std::uint32_t row) = nullptr;
    const MetricSpec* metric = nullptr; ///< which takes measuring
    QString (*words)(const Parameters&, std::uint32_t row) = nullptr;
};

/// The rows that may show other numbers after a change of the preset, which is all of them if it has other
/// definitions, mounts or rules.
std::vector<std::uint32_t> changedRows(RosterRows rows, const Parameters& before, const Parameters& after);

/// All that can be chosen.
std::vector<RosterColumn> rosterColumns(RosterRows rows);

/// The names of those that are shown until the designer chooses.
QStringList usualColumns(RosterRows rows);

} // namespace driftlab

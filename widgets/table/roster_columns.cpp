#include "table/roster_columns.h"

#include "analysis/solo.h"
#include "model/editing/removal.h"
#include "text/display_text.h"
#include "text/metric_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

struct ColumnText {
    Q_DECLARE_TR_FUNCTIONS(ColumnText)
};

QString withUnitAfter(const char* help, const QString& unit)
{
    return unit.isEmpty() ? translated(help) : ColumnText::tr("%1 In %2.").arg(translated(help), unit);
}

/// Its label, with its group only if another of a ship's values has the same.
QString titleOf(const ParameterSpec& spec)
{
    const auto isAlike = [&spec](const ParameterSpec& other) {
        return other.scope() == Scope::Ship && translated(other.label) == translated(spec.label);
    };
    return std::ranges::count_if(parameterTable(), isAlike) > 1 ? fullLabel(Key(spec))
                                                                : translated(spec.label);
}

std::vector<RosterColumn> shipColumns()
{
    std::vector<RosterColumn> columns;
    for (const ParameterGroup& group : parameterGroups())
        for (const ParameterSpec& spec : group.members())
            if (spec.scope() == Scope::Ship)
                columns.push_back({keyText(spec.key),
                                   titleOf(spec),
                                   translated(group.label),
                                   withUnitAfter(spec.help, translated(spec.unit)),
                                   {&spec}});

    const QString outcomes = ColumnText::tr("Outcomes");
    for (const MetricSpec& metric : allMetrics())
        if (!metric.isSampled() || metric.key == "mean_score")
            columns.push_back({.name = keyText(metric.key),
                               .title = translated(metric.label),
                               .group = outcomes,
                               .help = withUnitAfter(metric.help, shownUnit(metric)),
                               .metric = &metric});
    columns.insert(columns.end() - 1,
                   {.name = QStringLiteral("reach"),
                    .title = ColumnText::tr("Reach"),
                    .group = outcomes,
                    .help = ColumnText::tr("How far its farthest weapon gets from the centre of the still "
                                           "ship. A missile that needs a lock is held to the lock range."),
                    .formula = [](const Parameters& preset, std::uint32_t row) {
                        return farthestReachOf(preset, preset.ships[row]);
                    }});
    return columns;
}

/// The kinds share a column where they have a value of the same name.
std::vector<RosterColumn> weaponColumns()
{
    std::vector<RosterColumn> columns;
    for (const ParameterGroup& group : parameterGroups()) {
        for (const ParameterSpec& spec : group.members()) {
            if (spec.scope() != Scope::Weapon)
                continue;
            const auto same = std::ranges::find(columns, keyText(spec.name()), &RosterColumn::name);
            if (same == columns.end()) {
                columns.push_back({keyText(spec.name()),
                                   translated(spec.label),
                                   translated(group.label),
                                   withUnitAfter(spec.help, translated(spec.unit)),
                                   {&spec}});
            } else {
                same->parameters.push_back(&spec);
                same->group = ColumnText::tr("Several kinds");
            }
        }
    }

    const auto addOutcome = [&columns](const char* name, const QString& title, const QString& help,
                                       decltype(RosterColumn::formula) formula) {
        columns.push_back({.name = keyText(name),
                           .title = title,
                           .group = ColumnText::tr("Outcomes"),
                           .help = help,
                           .formula = formula});
    };
    addOutcome("damage_rate", ColumnText::tr("Damage rate"),
               ColumnText::tr("The damage of one mount a second, if everything hits and energy is no limit."),
               [](const Parameters& preset, std::uint32_t row) { return preset.weapons[row].damageRate(); });
    addOutcome("reach", ColumnText::tr("Reach"),
               ColumnText::tr("How far it gets from its mount on a still ship. A ship's lock circle may hold "
                              "a missile to less."),
               [](const Parameters& preset, std::uint32_t row) { return preset.weapons[row].range(); });
    addOutcome("carriers", ColumnText::tr("Carried by"), ColumnText::tr("How many ships carry it."),
               [](const Parameters& preset, std::uint32_t row) {
                   return static_cast<double>(carriersOf(preset, row).size());
               });
    return columns;
}

} // namespace

std::optional<Key> RosterColumn::keyAt(const Parameters& preset, std::uint32_t row) const
{
    for (const ParameterSpec* spec : parameters)
        if (Key key(*spec, spec->scope() == Scope::Ship ? preset.ships[row].id : preset.weapons[row].id);
            key.isIn(preset))
            return key;
    return std::nullopt;
}

std::vector<std::uint32_t> changedRows(RosterRows rows, const Parameters& before, const Parameters& after)
{
    const bool isAllNew = !haveSameStructure(before, after) || before.rules != after.rules;
    const auto isNewWeapon = [&](std::uint32_t weapon) {
        return before.weapons[weapon] != after.weapons[weapon];
    };
    const auto isNewShip = [&](std::uint32_t ship) {
        return before.ships[ship] != after.ships[ship] ||
               std::ranges::any_of(after.ships[ship].mounts, isNewWeapon, &Mount::weapon);
    };
    const bool areShips = rows == RosterRows::Ships;
    std::vector<std::uint32_t> changed;
    for (std::uint32_t row = 0; row < (areShips ? after.ships.size() : after.weapons.size()); ++row)
        if (isAllNew || (areShips ? isNewShip(row) : isNewWeapon(row)))
            changed.push_back(row);
    return changed;
}

std::vector<RosterColumn> rosterColumns(RosterRows rows)
{
    return rows == RosterRows::Ships ? shipColumns() : weaponColumns();
}

QStringList usualColumns(RosterRows rows)
{
    return keyText(rows == RosterRows::Ships
                       ? "ship.cost ship.hull shield.capacity ship.thrust ship.max_speed "
                         "sustained_damage_per_second reach mean_score"
                       : "damage fire_rate muzzle_velocity lifetime energy damage_rate reach carriers")
        .split(u' ');
}

} // namespace driftlab

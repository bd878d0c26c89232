#include "table/roster_columns.h"

#include "analysis/solo.h"
#include "model/editing/dependencies.h"
#include "model/editing/removal.h"
#include "model/effects/ship_values.h"
#include "text/display_text.h"
#include "text/effect_text.h"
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
    const QString about = ColumnText::tr("About it");
    std::vector<RosterColumn> columns{
        {.name = QStringLiteral("loadout"),
         .title = ColumnText::tr("Loadout"),
         .group = about,
         .help = ColumnText::tr("Its weapons and abilities."),
         .words = [](const Parameters& preset,
                     std::uint32_t row) { return loadoutText(preset, preset.ships[row]); }},
        {.name = QStringLiteral("tags"),
         .title = ColumnText::tr("Tags"),
         .group = about,
         .help = ColumnText::tr(
             "Your own words for its kind, such as a tier or a faction, with commas between. The "
             "toolbar can then show only the ships of one tag."),
         .words = [](const Parameters& preset, std::uint32_t row) { return tagsText(preset.ships[row]); }}};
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

std::vector<RosterColumn> effectColumns()
{
    std::vector<RosterColumn> columns;
    const auto add = [&columns](const ParameterSpec& spec, const QString& title, const QString& group) {
        columns.push_back(
            {keyText(spec.key), title, group, withUnitAfter(spec.help, translated(spec.unit)), {&spec}});
    };
    for (const ParameterSpec& spec : parameterTable())
        if (spec.scope() == Scope::Effect)
            add(spec, labelOf(spec), ColumnText::tr("Time and energy"));
    for (const ParameterSpec& spec : modifierTable()) {
        const QString group = translated(
            std::ranges::find(parameterGroups(), spec.modified->group(), &ParameterGroup::key)->label);
        add(spec, fullLabel(Key(spec)),
            (spec.multiplies() ? ColumnText::tr("%1, times") : ColumnText::tr("%1, plus")).arg(group));
    }
    columns.push_back({.name = QStringLiteral("users"),
                       .title = ColumnText::tr("Carried by"),
                       .group = ColumnText::tr("Outcomes"),
                       .help = ColumnText::tr("How many ships have it as a part or an ability."),
                       .formula = [](const Parameters& preset, std::uint32_t row) {
                           return static_cast<double>(usersOf(preset, row).size());
                       }});
    return columns;
}

/// Null if the column has none for that row.
const ParameterSpec* specAt(const RosterColumn& column, const Parameters& preset, std::uint32_t row)
{
    for (const ParameterSpec* spec : column.parameters)
        if (spec->scope() != Scope::Weapon || Key(*spec, preset.weapons[row].id).isIn(preset))
            return spec;
    return nullptr;
}

template <typename Definition>
std::vector<std::uint32_t> placesThatDiffer(const SharedList<Definition>& before,
                                            const SharedList<Definition>& after, bool isAllNew)
{
    std::vector<std::uint32_t> places;
    for (std::uint32_t place = 0; place < after.size(); ++place)
        if (isAllNew || !areEqual(before[place], after[place]))
            places.push_back(place);
    return places;
}

} // namespace

std::optional<Key> RosterColumn::keyAt(const Parameters& preset, std::uint32_t row) const
{
    const ParameterSpec* spec = specAt(*this, preset, row);
    if (spec == nullptr)
        return std::nullopt;
    if (spec->scope() == Scope::Ship)
        return Key(*spec, preset.ships[row].id);
    return Key(*spec, spec->scope() == Scope::Weapon ? preset.weapons[row].id : preset.effects[row].id);
}

std::optional<double> RosterColumn::ownValueAt(const Parameters& preset, std::uint32_t row) const
{
    const ParameterSpec* spec = specAt(*this, preset, row);
    if (spec == nullptr)
        return std::nullopt;
    return spec->field.get(preset, {.ship = row, .weapon = row, .effect = row, .modifier = spec});
}

std::optional<double> RosterColumn::flownValueAt(const Parameters& preset, std::uint32_t row) const
{
    if (parameters.empty() || parameters.front()->scope() != Scope::Ship || preset.ships[row].parts.empty())
        return ownValueAt(preset, row);
    return ownValueAt({.ships = {ShipValues(preset, preset.ships[row]).definition()}}, 0);
}

std::vector<std::uint32_t> changedRows(RosterRows rows, const Parameters& before, const Parameters& after)
{
    const bool isAllNew = !haveSameStructure(before, after) || before.rules != after.rules;
    if (rows == RosterRows::Weapons)
        return placesThatDiffer(before.weapons, after.weapons, isAllNew);
    if (rows == RosterRows::Effects)
        return placesThatDiffer(before.effects, after.effects, isAllNew);

    const auto launches = [](const WeaponDefinition& weapon) { return weapon.launchedShip.has_value(); };
    if (isAllNew || (before.weapons == after.weapons && before.effects == after.effects &&
                     std::ranges::none_of(after.weapons, launches)))
        return placesThatDiffer(before.ships, after.ships, isAllNew);
    std::vector<std::uint32_t> changed;
    for (std::uint32_t ship = 0; ship < after.ships.size(); ++ship)
        if (before.ships[ship] != after.ships[ship] || !Dependencies(after, ship).areUnchangedIn(before))
            changed.push_back(ship);
    return changed;
}

std::vector<RosterColumn> rosterColumns(RosterRows rows)
{
    if (rows == RosterRows::Ships)
        return shipColumns();
    return rows == RosterRows::Weapons ? weaponColumns() : effectColumns();
}

QStringList usualColumns(RosterRows rows)
{
    constexpr std::array names{
        "ship.cost ship.hull shield.capacity ship.thrust ship.max_speed sustained_damage_per_second reach "
        "mean_score loadout tags",
        "damage fire_rate muzzle_velocity lifetime energy damage_rate reach carriers",
        "add.ship.cost add.ship.hull effect.duration effect.cooldown effect.energy effect.drain users"};
    return keyText(names[static_cast<std::size_t>(rows)]).split(u' ');
}

} // namespace driftlab

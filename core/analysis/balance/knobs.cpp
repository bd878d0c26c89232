#include "analysis/balance/knobs.h"

#include "math/rounding.h"
#include "model/editing/dependencies.h"

namespace driftlab {
namespace {

constexpr double orderGap = 0.015; ///< of the logarithms; rounding to three digits cannot close it

/// The ships that one value belongs to.
struct Owners {
    std::vector<std::size_t> ships; ///< places in the lineup
    bool isFixed = false;
};

/// A ship's values in one row that have an effect and are above 0.
KeySet scalableKeys(const ParameterSpec& row, const Parameters& preset, std::uint32_t ship)
{
    KeySet keys;
    const auto consider = [&](Place place, const Id& owner) {
        if ((row.condition.holds == nullptr || row.condition.holds(preset, place)) &&
            row.field.get(preset, place) > 0)
            keys.emplace(row, owner);
    };
    if (row.scope() == Scope::Ship)
        consider({.ship = ship}, preset.ships[ship].id);
    const Dependencies used(preset, ship);
    for (const std::uint32_t weapon : used.of(DefinitionKind::Weapon))
        if (preset.isSwitchedOn(weapon) && preset.weapons[weapon].group() == row.group())
            consider({.weapon = weapon}, preset.weapons[weapon].id);
    for (const std::uint32_t effect : used.of(DefinitionKind::Effect))
        if (row.scope() == Scope::Effect &&
            std::ranges::count(keysOf(preset.effects[effect]), &row,
                               [](const Key& key) { return &key.spec(); }) > 0)
            consider({.effect = effect, .modifier = &row}, preset.effects[effect].id);
    return keys;
}

std::map<Key, Owners> valuesInRow(const ParameterSpec& row, const Lineup& lineup, const BalanceLimits& limits)
{
    const Parameters& preset = *lineup.preset;
    std::map<Key, Owners> values;
    for (std::size_t ship = 0; ship < lineup.size(); ++ship) {
        for (const Key& key : scalableKeys(row, preset, lineup.ships[ship])) {
            values[key].ships.push_back(ship);
            values[key].isFixed |= std::ranges::count(limits.locked, ship) > 0;
        }
    }
    for (const std::uint32_t ship : rosterOf(preset))
        if (std::ranges::count(lineup.ships, ship) == 0)
            for (const Key& key : scalableKeys(row, preset, ship))
                if (const auto shared = values.find(key); shared != values.end())
                    shared->second.isFixed = true;
    return values;
}

} // namespace

std::optional<BalanceKnob> BalanceKnob::named(std::string_view name)
{
    BalanceKnob knob{std::string(name)};
    if (const ParameterSpec* row = findParameter(name); row != nullptr && row->scope() == Scope::Effect)
        knob.rows.push_back(row);
    for (const ParameterSpec& row : parameterTable()) {
        const bool isOfWeapons = row.scope() == Scope::Weapon;
        if (row.isNumeric() && (isOfWeapons || row.scope() == Scope::Ship) &&
            (name == row.key || (isOfWeapons && name == "weapon." + std::string(row.name()))))
            knob.rows.push_back(&row);
    }
    return knob.rows.empty() ? std::nullopt : std::optional(knob);
}

bool BalanceKnob::isOfAnyIn(const Lineup& lineup) const
{
    return std::ranges::any_of(rows, [&lineup](const ParameterSpec* row) {
        return std::ranges::any_of(lineup.ships, [&](std::uint32_t ship) {
            return !scalableKeys(*row, *lineup.preset, ship).empty();
        });
    });
}

KnobValues::KnobValues(const Lineup& lineup, const BalanceLimits& limits)
    : m_mostLog(std::log(limits.mostFactor))
{
    for (std::size_t knob = 0; knob < limits.knobs.size(); ++knob) {
        for (const ParameterSpec* row : limits.knobs[knob].rows) {
            std::vector<Ranked> ranked;
            for (const auto& [key, owners] : valuesInRow(*row, lineup, limits)) {
                Ranked& value = ranked.emplace_back(Ranked{{key, key.get(*lineup.preset)}});
                if (owners.isFixed)
                    continue;
                const std::size_t variable = value.variable.emplace(groupFor(knob, owners.ships));
                m_values[variable].push_back(value.setting);
            }
            if (limits.keepsOrder)
                keepOrderOf(std::move(ranked));
        }
    }
}

std::size_t KnobValues::groupFor(std::size_t knob, const std::vector<std::size_t>& ships)
{
    for (std::size_t variable = 0; variable < m_values.size(); ++variable)
        if (m_variables[variable].knob == knob && m_variables[variable].ships == ships)
            return variable;
    m_values.emplace_back();
    m_variables.push_back({ships, {-m_mostLog, m_mostLog}, knob});
    return m_values.size() - 1;
}

/// Each value stays under all those of the next higher value. Equal ones may part.
void KnobValues::keepOrderOf(std::vector<Ranked> values)
{
    const auto valueOf = [](const Ranked& each) { return each.setting.value; };
    std::ranges::stable_sort(values, {}, valueOf);
    for (const Ranked& lower : values)
        if (const auto next = std::ranges::upper_bound(values, valueOf(lower), {}, valueOf);
            next != values.end())
            for (const Ranked& higher : std::ranges::equal_range(values, valueOf(*next), {}, valueOf))
                keepApart(lower, higher);
}

void KnobValues::keepApart(const Ranked& lower, const Ranked& higher)
{
    constexpr int mostDigits = 12;
    const double gap = std::log(higher.setting.value / lower.setting.value);
    const double room = std::max(0.0, gap - orderGap);
    m_digits = std::clamp(3 + static_cast<int>(std::ceil(std::log10(orderGap / gap))), m_digits, mostDigits);
    if (lower.variable == higher.variable)
        return;
    m_neighbours.push_back({lower, higher, room});
    if (lower.variable && higher.variable) {
        m_order.push_back({*lower.variable, *higher.variable, room});
    } else if (lower.variable) {
        double& high = m_variables[*lower.variable].bounds.high;
        high = std::min(high, room);
    } else if (higher.variable) {
        double& low = m_variables[*higher.variable].bounds.low;
        low = std::max(low, -room);
    }
}

/// Rounding never takes a value past the most that it may change by.
double KnobValues::scaled(const Setting& value, double log) const
{
    const double lastDigit = std::pow(10.0, 1 - m_digits); // as a share of the value, at most
    const double most = std::abs(log) > m_mostLog + 1e-9 ? infinity : m_mostLog + 1e-12;
    for (const double back : {0.0, lastDigit / 10, lastDigit / 3, lastDigit}) {
        if (std::abs(log) < back + lastDigit / 2)
            break;
        const double exact = value.value * std::exp(log - std::copysign(back, log));
        const double result = value.key.spec().nearestValid(roundToDigits(exact, m_digits));
        if (result > 0 && std::abs(std::log(result / value.value)) <= most)
            return result;
    }
    return value.value;
}

std::vector<Setting> KnobValues::settingsAt(std::span<const double> logs) const
{
    std::vector<Setting> settings;
    for (std::size_t variable = 0; variable < m_values.size(); ++variable)
        for (const Setting& value : valuesOf(variable))
            settings.push_back({value.key, scaled(value, logs[variable])});
    return settings;
}

std::vector<double> KnobValues::rounded(std::span<const double> logs) const
{
    std::vector<double> left(logs.size());
    for (std::size_t variable = 0; variable < m_values.size(); ++variable)
        for (const Setting& value : valuesOf(variable))
            left[variable] += std::log(scaled(value, logs[variable]) / value.value) /
                              static_cast<double>(valuesOf(variable).size());
    return left;
}

std::vector<std::array<Key, 2>> KnobValues::heldApartAt(std::span<const double> logs) const
{
    const auto logOf = [logs](const Ranked& value) { return value.variable ? logs[*value.variable] : 0; };
    std::vector<std::array<Key, 2>> pairs;
    for (const auto& [lower, higher, room] : m_neighbours)
        if (logOf(lower) - logOf(higher) > room - orderGap / 3)
            pairs.push_back({lower.setting.key, higher.setting.key});
    return pairs;
}

} // namespace driftlab

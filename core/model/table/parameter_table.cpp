#include "model/table/parameter_table.h"

#include "model/table/rows.h"

#include <algorithm>
#include <cmath>

namespace driftlab {

namespace {

constexpr auto groups = std::to_array<ParameterGroup>({
    {"ship", translatable("Ship")},
    {"shield", translatable("Shield")},
    {"energy", translatable("Energy")},
    {"gun", translatable("Gun")},
    {"lock_on", translatable("Lock-on")},
    {"missile", translatable("Missile")},
    {"beam", translatable("Beam")},
    {"pilot", translatable("Pilot")},
    {"mounts", translatable("Mounts")},
    {"target", translatable("Targets")},
    {"world", translatable("World")},
    {"polling", translatable("Polling")},
});

std::vector<ParameterSpec> rowsByGroup()
{
    std::vector<ParameterSpec> table;
    for (const ParameterGroup& group : groups)
        for (const std::span<const ParameterSpec> rows : {shipRows(), mountRows(), weaponRows(), ruleRows()})
            std::ranges::copy_if(rows, std::back_inserter(table),
                                 [&group](const ParameterSpec& row) { return row.group() == group.key; });
    return table;
}

} // namespace

std::span<const ParameterSpec> parameterTable()
{
    static const std::vector<ParameterSpec> table = rowsByGroup();
    return table;
}

std::span<const ParameterGroup> parameterGroups()
{
    return groups;
}

bool isTopLevel(const ParameterSpec& spec)
{
    return spec.scope() != Scope::Mount && spec.group() != "beam";
}

double ParameterSpec::defaultValue() const
{
    static const Parameters defaults;
    return field.get(defaults, {});
}

bool ParameterSpec::accepts(double value) const
{
    const bool whole = value == std::floor(value);
    switch (kind()) {
    case ParameterKind::Number:
        return valid.contains(value);
    case ParameterKind::Integer:
        return whole && valid.contains(value);
    case ParameterKind::Flag:
        return value == 0 || value == 1;
    case ParameterKind::Choice:
        return whole && value >= 0 && value < static_cast<double>(choices.size());
    }
    return false;
}

double ParameterSpec::nearestValid(double value) const
{
    return valid.clamp(kind() == ParameterKind::Integer ? std::round(value) : value);
}

std::size_t ParameterSpec::index() const
{
    return static_cast<std::size_t>(this - parameterTable().data());
}

std::span<const ParameterSpec> ParameterGroup::members() const
{
    const auto table = parameterTable();
    const auto first = std::ranges::find(table, key, &ParameterSpec::group);
    return {first, first + std::ranges::count(table, key, &ParameterSpec::group)};
}

const ParameterSpec* findParameter(std::string_view key)
{
    const auto table = parameterTable();
    const auto found = std::ranges::find(table, key, &ParameterSpec::key);
    return found == table.end() ? nullptr : &*found;
}

} // namespace driftlab

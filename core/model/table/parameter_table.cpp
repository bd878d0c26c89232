#include "model/table/parameter_table.h"

#include "model/table/rows.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <deque>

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
    {"bay", translatable("Bay")},
    {"effect", translatable("Effect")},
    {"pilot", translatable("Pilot")},
    {"mounts", translatable("Mounts")},
    {"target", translatable("Targets")},
    {"world", translatable("World")},
    {"polling", translatable("Polling")},
});

/// The parameters and then the modifiers, in one array so that keys can be ordered by their rows' addresses.
struct AllRows {
    AllRows()
    {
        for (const ParameterGroup& group : groups)
            for (const std::span list : {shipRows(), mountRows(), weaponRows(), effectRows(), ruleRows()})
                std::ranges::copy_if(list, std::back_inserter(rows),
                                     [&group](const ParameterSpec& row) { return row.group() == group.key; });
        parameterCount = rows.size();
        assert(parameterCount <= Overrides::mostRows);

        rows.reserve(3 * parameterCount); // modifiers point at the rows before them
        for (const char* operation : {"add.", "times."})
            for (const ParameterSpec& row : std::span(rows).first(parameterCount))
                if (row.isNumeric() && (row.scope() == Scope::Ship || row.scope() == Scope::Weapon))
                    rows.push_back(
                        modifierRow(modifierKeys.emplace_back(operation + std::string(row.key)), row));
    }

    std::vector<ParameterSpec> rows;
    std::size_t parameterCount = 0;
    std::deque<std::string> modifierKeys;
};

const AllRows& allRows()
{
    static const AllRows all;
    return all;
}

} // namespace

std::span<const ParameterSpec> parameterTable()
{
    return std::span(allRows().rows).first(allRows().parameterCount);
}

std::span<const ParameterSpec> modifierTable()
{
    return std::span(allRows().rows).subspan(allRows().parameterCount);
}

std::span<const ParameterGroup> parameterGroups()
{
    return groups;
}

bool isTopLevel(const ParameterSpec& spec)
{
    return spec.scope() != Scope::Mount && spec.scope() != Scope::Effect && spec.group() != "beam" &&
           spec.group() != "bay";
}

double ParameterSpec::defaultValue() const
{
    static const Parameters defaults{.effects = {{}}};
    return field.get(defaults, {.modifier = this});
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
    const std::vector<ParameterSpec>& table = allRows().rows;
    const auto found = std::ranges::find(table, key, &ParameterSpec::key);
    return found == table.end() ? nullptr : &*found;
}

} // namespace driftlab

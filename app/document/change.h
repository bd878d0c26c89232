#pragma once

#include "document/contents.h"

#include <algorithm>
#include <tuple>

// What an undo step holds: the other version of only those parts of a value that an edit has changed. Doing
// and undoing are then the same act, which is to exchange those parts with the present ones.
namespace driftlab {

// The members of each type that is held piece by piece. A binding must name them all, so a new member cannot
// be left out of undo.

template <typename Given, typename Type>
concept MaybeConst = std::same_as<std::remove_const_t<Given>, Type>;

auto membersOf(MaybeConst<Parameters> auto& parameters)
{
    auto& [ships, weapons, rules, effects, obstacles, skills] = parameters;
    return std::tie(ships, weapons, rules, effects, obstacles, skills);
}

auto membersOf(MaybeConst<Preset> auto& preset)
{
    auto& [name, notes, parameters, goals, links, imports] = preset;
    return std::tie(name, notes, parameters, goals, links, imports);
}

auto membersOf(MaybeConst<Import> auto& import)
{
    auto& [files, isOfWeapons, map, mounts, sheet, unmapped, rows, recipe] = import;
    return std::tie(files, isOfWeapons, map, mounts, sheet, unmapped, rows, recipe);
}

auto membersOf(MaybeConst<Pin> auto& pin)
{
    auto& [name, parameters, isSwapped, asPinned, orphans, links] = pin;
    return std::tie(name, parameters, isSwapped, asPinned, orphans, links);
}

auto membersOf(MaybeConst<DocumentContents> auto& contents)
{
    auto& [preset, scenario, pin, presetHome] = contents;
    return std::tie(preset, scenario, pin, presetHome);
}

/// Holds the whole value, if it differs.
template <typename Value>
class Change {
public:
    Change(const Value& present, const Value& other)
    {
        if (present != other)
            m_other = other;
    }

    void exchange(Value& present)
    {
        if (m_other)
            std::swap(*m_other, present);
    }

private:
    std::optional<Value> m_other;
};

/// Holds a change of each member.
template <typename Value>
    requires requires(Value value) { membersOf(value); }
class Change<Value> {
public:
    Change(const Value& present, const Value& other) : m_members(between(present, other)) {}

    void exchange(Value& present)
    {
        std::apply(
            [&](auto&... members) {
                std::apply([&](auto&... changes) { (changes.exchange(members), ...); }, m_members);
            },
            membersOf(present));
    }

private:
    static auto between(const Value& present, const Value& other)
    {
        return std::apply(
            [&](const auto&... presents) {
                return std::apply(
                    [&](const auto&... others) {
                        return std::make_tuple(
                            Change<std::remove_cvref_t<decltype(others)>>(presents, others)...);
                    },
                    membersOf(other));
            },
            membersOf(present));
    }

    decltype(between(std::declval<Value>(), std::declval<Value>())) m_members;
};

/// Holds a change of each item that differs, and the items that only the longer version has.
template <typename List>
    requires std::same_as<List, std::vector<typename List::value_type>> ||
             std::same_as<List, SharedList<typename List::value_type>>
class Change<List> {
    using Item = List::value_type;

public:
    Change(const List& present, const List& other)
    {
        const std::size_t common = std::min(present.size(), other.size());
        std::size_t alikeAtEnd = 0;
        while (alikeAtEnd < common &&
               areEqual(present[present.size() - 1 - alikeAtEnd], other[other.size() - 1 - alikeAtEnd]))
            ++alikeAtEnd;
        m_gapStart = common - alikeAtEnd;
        m_gapSize = present.size() - common;
        m_surplus.assign(gapIn(other), gapIn(other) + static_cast<std::ptrdiff_t>(other.size() - common));
        for (std::size_t index = 0; index < m_gapStart; ++index)
            if (!areEqual(present[index], other[index]))
                m_items.emplace_back(index, Change<Item>(present[index], other[index]));
    }

    void exchange(List& present)
    {
        for (auto& [index, change] : m_items)
            change.exchange(present[index]);
        const auto gapEnd = gapIn(present) + static_cast<std::ptrdiff_t>(m_gapSize);
        std::vector<Item> taken(gapIn(present), gapEnd);
        present.insert(present.erase(gapIn(present), gapEnd), m_surplus.begin(), m_surplus.end());
        m_gapSize = m_surplus.size();
        m_surplus = std::move(taken);
    }

private:
    auto gapIn(auto& items) const { return items.begin() + static_cast<std::ptrdiff_t>(m_gapStart); }

    std::vector<std::pair<std::size_t, Change<Item>>> m_items; ///< by index; all stand before the gap
    std::size_t m_gapStart = 0;  ///< where one version has more items than the other
    std::size_t m_gapSize = 0;   ///< how many more the present one has
    std::vector<Item> m_surplus; ///< those that only the other one has
};

/// Holds a change of the pin if both versions have one, or else the whole.
template <>
class Change<std::optional<Pin>> {
public:
    Change(const std::optional<Pin>& present, const std::optional<Pin>& other)
    {
        if (present && other)
            m_change.emplace(*present, *other);
        else
            m_other = other;
    }

    void exchange(std::optional<Pin>& present)
    {
        if (m_change && present)
            m_change->exchange(*present);
        else
            std::swap(m_other, present);
    }

private:
    std::optional<Change<Pin>> m_change;
    std::optional<Pin> m_other;
};

} // namespace driftlab

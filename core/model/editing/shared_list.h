#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <vector>

namespace driftlab {

/// A list like std::vector, until share() is called. Its copies then share the items that neither has
/// changed, so that to copy or compare a large roster costs a pointer for each definition.
///
/// A shared item is never written. Access through a list that is not const first gives that list an item of
/// its own, so between threads it counts as a write.
template <typename Item>
class SharedList {
    class Slot {
    public:
        explicit Slot(Item item) : m_item(std::make_shared<Item>(std::move(item))) {}
        Slot(const Slot& other)
            : m_item(other.m_isOwn ? std::make_shared<Item>(*other.m_item) : other.m_item),
              m_isOwn(other.m_isOwn)
        {
        }
        Slot(Slot&&) noexcept = default;
        Slot& operator=(const Slot& other)
        {
            if (this != &other)
                *this = Slot(other);
            return *this;
        }
        Slot& operator=(Slot&&) noexcept = default;
        ~Slot() = default;

        const Item& item() const { return *m_item; }
        Item& item()
        {
            if (!m_isOwn)
                *this = Slot(*m_item);
            return *m_item;
        }
        void share() { m_isOwn = false; }

        bool operator==(const Slot& other) const { return m_item == other.m_item || item() == other.item(); }

    private:
        std::shared_ptr<Item> m_item;
        bool m_isOwn = true;
    };

    template <typename Base>
    struct Iterator {
        using value_type = Item;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::random_access_iterator_tag;

        auto& operator*() const { return slot->item(); }
        auto* operator->() const { return &slot->item(); }
        auto& operator[](difference_type steps) const { return slot[steps].item(); }
        Iterator& operator+=(difference_type steps) { return *this = *this + steps; }
        Iterator& operator-=(difference_type steps) { return *this += -steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return {slot++}; }
        Iterator operator--(int) { return {slot--}; }
        Iterator operator+(difference_type steps) const { return {slot + steps}; }
        Iterator operator-(difference_type steps) const { return {slot - steps}; }
        difference_type operator-(const Iterator& other) const { return slot - other.slot; }
        friend Iterator operator+(difference_type steps, const Iterator& from) { return from + steps; }
        auto operator<=>(const Iterator&) const = default;

        Base slot{};
    };

public:
    using value_type = Item;
    using iterator = Iterator<Slot*>;
    using const_iterator = Iterator<const Slot*>;

    SharedList() = default;
    SharedList(std::initializer_list<Item> items) : m_slots(items.begin(), items.end()) {}

    std::size_t size() const { return m_slots.size(); }
    bool empty() const { return m_slots.empty(); }
    iterator begin() { return {m_slots.data()}; }
    iterator end() { return {m_slots.data() + size()}; }
    const_iterator begin() const { return {m_slots.data()}; }
    const_iterator end() const { return {m_slots.data() + size()}; }
    Item& operator[](std::size_t index) { return m_slots[index].item(); }
    const Item& operator[](std::size_t index) const { return m_slots[index].item(); }
    Item& at(std::size_t index) { return m_slots.at(index).item(); }
    const Item& at(std::size_t index) const { return m_slots.at(index).item(); }
    Item& front() { return m_slots.front().item(); }
    const Item& front() const { return m_slots.front().item(); }
    Item& back() { return m_slots.back().item(); }
    const Item& back() const { return m_slots.back().item(); }

    Item& push_back(Item item) { return m_slots.emplace_back(std::move(item)).item(); }
    void pop_back() { m_slots.pop_back(); }
    void insert(iterator before, auto first, auto last)
    {
        const std::vector<Slot> added(first, last);
        m_slots.insert(slotAt(before), added.begin(), added.end());
    }
    void insert(iterator before, std::initializer_list<Item> items)
    {
        insert(before, items.begin(), items.end());
    }
    iterator erase(iterator first, iterator last)
    {
        const std::ptrdiff_t index = first - begin();
        m_slots.erase(slotAt(first), slotAt(last));
        return begin() + index;
    }
    void erase(iterator item) { m_slots.erase(slotAt(item)); }

    /// No reference that was taken for writing may be used after this.
    void share() { std::ranges::for_each(m_slots, &Slot::share); }

    bool operator==(const SharedList&) const = default;

private:
    auto slotAt(iterator place) { return m_slots.begin() + (place - begin()); }

    std::vector<Slot> m_slots;
};

/// Whether the lists are as long, and each two items in one place are shared or else `areAlike`.
template <typename Item, typename Predicate>
bool areAllAlike(const SharedList<Item>& a, const SharedList<Item>& b, Predicate areAlike)
{
    return std::ranges::equal(
        a, b, [&](const Item& one, const Item& other) { return &one == &other || areAlike(one, other); });
}

template <typename Item>
bool haveSameNames(const SharedList<Item>& a, const SharedList<Item>& b)
{
    return areAllAlike(a, b, [](const Item& one, const Item& other) { return one.name == other.name; });
}

/// At once for an item that two lists share.
template <typename Item>
bool areEqual(const Item& one, const Item& other)
{
    return &one == &other || one == other;
}

} // namespace driftlab

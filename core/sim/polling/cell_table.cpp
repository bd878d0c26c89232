#include "sim/polling/cell_table.h"

#include "sim/polling/avx2.h"

#include <algorithm>
#include <cmath>

namespace driftlab {
namespace {

/// Grows with headroom and never shrinks, so that a size which wobbles from tick to tick allocates once.
template <typename Item>
void ensureSize(std::vector<Item>& items, std::size_t size)
{
    if (items.size() < size)
        items.resize(size + size / 4);
}

} // namespace

/// Lists the members a batch at a time, so that their cells are worked out with vector instructions, and are
/// on their way to the cache before they are written.
class CellTable::Filler {
public:
    Filler(CellTable& table, const Listing& listing)
        : m_listing(listing),
          m_map(table.m_map),
          m_heads(table.m_heads.data()),
          m_entries(table.m_entries.data()),
          m_nextFreePlace(static_cast<std::uint32_t>(listing.places.size()))
    {
    }

    void listAll()
    {
        // From the back, so that chains keep the members' order.
        for (std::span<const std::uint32_t> left = m_listing.members; !left.empty();) {
            const std::size_t count = std::min(left.size(), batchSize);
            take(left.last(count));
            left = left.first(left.size() - count);
            findCells(count);
            for (std::size_t at = 0; at < count; ++at) {
                prefetch(&m_heads[m_buckets[0][at]]);
                prefetch(&m_heads[m_buckets[2][at]]);
            }
            for (std::size_t at = count; at-- > 0;)
                list(at);
        }
    }

private:
    static constexpr std::size_t batchSize = 64;
    using Column = std::array<std::uint32_t, batchSize>;

    void take(std::span<const std::uint32_t> targets)
    {
        const std::span<const std::uint32_t> places = m_listing.places;
        for (std::size_t at = 0; const std::uint32_t target : targets) {
            const Footprint& footprint = m_listing.footprints[target];
            m_targets[at] = target;
            m_places[at] = target < places.size() ? places[target] : m_nextFreePlace++;
            prefetch(&m_entries[m_places[at]]);
            m_xs[at] = m_map.stepsIn(footprint.centre.x);
            m_ys[at] = m_map.stepsIn(footprint.centre.y);
            m_radii[at++] = m_map.stepsIn(footprint.reach) + GridDisc::margin;
        }
    }

    /// Takes each box for two cells by two, since a loop of one or two turns is always guessed wrong. A cell
    /// that it does not touch gets the spare bucket.
    void findCells(std::size_t count)
    {
        const CellMap map = m_map; // a copy that the stores cannot alias
        const std::uint32_t spare = map.bucketMask + 1;
        for (std::size_t at = 0; at < count; ++at) {
            const CellBox box = map.boxAround({m_xs[at], m_ys[at]}, m_radii[at]);
            m_isWide[at] = box.isWiderThanTwoCells() ? 1 : 0;
            const std::uint32_t across = (2U << box.right % 8) - (1U << box.left);
            const std::uint32_t up = (2U << box.top % 8) - (1U << box.bottom);
            for (std::uint32_t cell = 0; cell < linksPerEntry; ++cell) {
                const std::uint32_t column = cell % 2;
                const std::uint32_t row = cell / 2;
                const std::uint32_t quartersAcross = (across >> 4 * column) % 16;
                const std::uint32_t quartersUp = (up >> 4 * row) % 16;
                m_buckets[cell][at] = std::min(quartersAcross, quartersUp) != 0
                                          ? map.bucketOf(box.corner + column, row)
                                          : spare;
                m_links[cell][at] = linkTo(m_places[at], cell, cellPart(quartersAcross, quartersUp));
            }
        }
    }

    static Link linkTo(std::uint32_t place, std::uint32_t cell, CellPart part)
    {
        return (place * linksPerEntry + cell) << cellPartBits | part;
    }

    /// Puts a link at the head of a bucket, and returns the chain that is to follow it.
    Link push(std::uint32_t bucket, Link link)
    {
        const Link next = m_heads[bucket];
        m_heads[bucket] = link | (next & wholeCell);
        return next;
    }

    void list(std::size_t at)
    {
        Entry& entry = m_entries[m_places[at]];
        entry.target = m_targets[at];
        entry.footprint = GridDisc::around({m_xs[at], m_ys[at]}, m_radii[at]);
        if (m_isWide[at] != 0) [[unlikely]] {
            listWide(m_places[at], m_map.boxAround(entry.footprint.centre, m_radii[at]));
            return;
        }
        for (std::uint32_t cell = 0; cell < linksPerEntry; ++cell)
            entry.next[cell] = push(m_buckets[cell][at], m_links[cell][at]);
    }

    /// Copies the entry for each further four cells.
    void listWide(std::uint32_t place, const CellBox& box)
    {
        std::uint32_t cell = 0;
        m_map.forEachBucketOf(box, [&](std::uint32_t bucket) {
            if (cell == linksPerEntry) {
                m_entries[m_nextFreePlace] = m_entries[place];
                place = m_nextFreePlace++;
                cell = 0;
            }
            m_entries[place].next[cell] = push(bucket, linkTo(place, cell, wholeCell));
            ++cell;
        });
    }

    Listing m_listing;
    CellMap m_map;
    Link* m_heads;
    Entry* m_entries;
    std::uint32_t m_nextFreePlace;

    // Of the batch. Each stage writes what the next reads, so none is cleared first.
    Column m_targets, m_places, m_xs, m_ys, m_radii, m_isWide;
    std::array<Column, linksPerEntry> m_buckets, m_links;
};

void CellTable::fill(const Listing& listing, double cellSize)
{
    constexpr std::size_t fewestBuckets = 1024;
    const std::size_t buckets = std::bit_ceil(std::max(listing.mostCells, fewestBuckets));
    m_map = {.cellSize = cellSize,
             .stepsPerUnit = GridPoint::perCell / cellSize,
             .rowStride = static_cast<std::uint32_t>(std::sqrt(static_cast<double>(buckets))) | 1U,
             .bucketMask = static_cast<std::uint32_t>(buckets - 1)};
    m_members = listing.members;
    m_heads.reserve(4 * fewestBuckets + 1); // a small fight may double its missiles at any time
    m_heads.assign(buckets + 1, 0);
    const std::size_t firstEntries = listing.places.empty()
                                         ? listing.members.size()
                                         : std::max(listing.places.size(), listing.footprints.size());
    ensureSize(m_entries, firstEntries + listing.mostCells / linksPerEntry);

    withAvx2([&] { Filler(*this, listing).listAll(); });
}

} // namespace driftlab

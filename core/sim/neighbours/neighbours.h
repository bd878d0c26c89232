#pragma once

#include "sim/neighbours/pursuers.h"
#include "sim/neighbours/quadtree.h"

namespace driftlab {

/// What a search is among. A ship is found by the index of its body.
enum class Crowd : std::uint8_t { Bodies, Ships, Shots, Missiles };

/// Finds what is near a point, for the many in a tick who each look about them.
///
/// The first few searches of a crowd go over all of it. Only once they have cost about as much as a tree is
/// one built, so a duel, or one ship among many targets, never pays for it. A crowd that has lately had many
/// searches gets its tree at once. A searcher must therefore give the same result whichever others it is
/// shown, and in whatever order.
class Neighbours {
public:
    /// Call when anything has moved, changed its speed or appeared. The dead may stay: searchers check for
    /// them.
    void forget()
    {
        for (Index& index : m_indices) {
            index.busyFor =
                index.searches > searchesWithoutTree ? roundsRemembered : std::max(0, index.busyFor - 1);
            index.searches = 0;
        }
        pursuers.forget();
        reservedDamage.clear();
    }

    /// As Quadtree::search().
    template <typename Reach, typename Visit>
    void search(const World& world, Crowd crowd, Viewpoint from, Reach reach, Visit visit)
    {
        if (const Quadtree* tree = treeFor(world, crowd))
            tree->search(world.arena, from, reach,
                         [&, first = firstOf(world, crowd)](std::uint32_t at) { visit(first + at); });
        else
            visitAll(world, crowd, visit);
    }

    /// Likewise for a fixed reach, in rising order of index. `visit` must not search in turn.
    template <typename Reach, typename Visit>
    void searchInOrder(const World& world, Crowd crowd, Viewpoint from, Reach reach, Visit visit)
    {
        const Quadtree* tree = treeFor(world, crowd);
        if (tree == nullptr) {
            visitAll(world, crowd, visit);
            return;
        }
        m_found.clear();
        m_found.reserve(world.bodies.capacity());
        tree->search(world.arena, from, reach, [this, first = firstOf(world, crowd)](std::uint32_t at) {
            m_found.push_back(first + at);
        });
        std::ranges::sort(m_found);
        std::ranges::for_each(m_found, visit);
    }

    Pursuers pursuers;

    /// By missile, as far as any is listed: the damage that it will have taken once the point defences that
    /// have picked it in this round have fired.
    std::vector<double> reservedDamage;

    /// Searches of one crowd that are made before it gets a tree. Tests set it, to compare the two ways.
    std::size_t searchesWithoutTree = 12;

private:
    /// A round lasts from one forget() to the next, and a tick has four.
    static constexpr int roundsRemembered = 4;

    struct Index {
        Quadtree tree;
        std::size_t searches = 0; ///< in this round
        int busyFor = 0;          ///< rounds in which many searches are still expected
    };

    static std::uint32_t firstOf(const World& world, Crowd crowd)
    {
        return crowd == Crowd::Ships ? static_cast<std::uint32_t>(world.targets.size()) : 0;
    }

    static std::size_t sizeOf(const World& world, Crowd crowd)
    {
        return std::array{world.bodies.size(), world.ships.size(), world.shots.size(),
                          world.missiles.size()}[static_cast<std::size_t>(crowd)];
    }

    template <typename Visit>
    static void visitAll(const World& world, Crowd crowd, Visit& visit)
    {
        const std::size_t end = firstOf(world, crowd) + sizeOf(world, crowd);
        for (std::uint32_t index = firstOf(world, crowd); index < end; ++index)
            visit(index);
    }

    /// Null while it is quicker to go over them all.
    const Quadtree* treeFor(const World& world, Crowd crowd)
    {
        Index& index = m_indices[static_cast<std::size_t>(crowd)];
        const std::size_t scans = index.busyFor > 0 ? 0 : searchesWithoutTree;
        if (sizeOf(world, crowd) <= 4 * searchesWithoutTree || index.searches++ < scans)
            return nullptr;
        if (index.searches == scans + 1)
            build(index.tree, world, crowd);
        return &index.tree;
    }

    static void build(Quadtree& tree, const World& world, Crowd crowd);

    std::array<Index, 4> m_indices;
    std::vector<std::uint32_t> m_found;
};

/// The best of what a search has been shown: the least score, and in a tie the lowest index.
struct Least {
    double score = infinity;
    std::uint32_t index = noBody;

    bool isBeatenBy(double otherScore, std::uint32_t other) const
    {
        return otherScore < score || (otherScore == score && other < index && index != noBody);
    }

    /// Keeps the better of the two. It looks the winner up, since the processor would often guess a branch
    /// wrong.
    void consider(double otherScore, std::uint32_t other)
    {
        const std::array ifWorseTiedOrBetter{index, index == noBody ? noBody : std::min(index, other), other};
        index = ifWorseTiedOrBetter[static_cast<std::size_t>(otherScore <= score) +
                                    static_cast<std::size_t>(otherScore < score)];
        score = std::min(score, otherScore);
    }
};

} // namespace driftlab

#pragma once

#include "life/engine/hash/node_pool.hpp"

#include <variant>

namespace life::hashlife {

/// Whether a store's leaves are Leaf or ByteLeaf.
enum class LeafType { bits, bytes };

/// Every square that HashLife knows, within a memory limit.
class Store {
public:
    Store(LeafType leaf_type, std::size_t memory_limit);

    /// Calls `action` with the pool of leaves.
    template <class Action>
    auto with_leaves(Action action)
    {
        return std::visit(action, leaves_);
    }
    template <class Action>
    auto with_leaves(Action action) const
    {
        return std::visit(action, leaves_);
    }
    LeafType leaf_type() const { return leaves_.index() == 0 ? LeafType::bits : LeafType::bytes; }
    /// A block is a branch whose quarters are leaves.
    int block_level() const
    {
        return (leaf_type() == LeafType::bits ? Leaf::level : ByteLeaf::level) + 1;
    }

    Branch& branch(Id id) { return branches_[id]; }
    const Quad& quarters(Id id) const { return branches_[id].quarters; }
    template <class AnyLeaf>
    const AnyLeaf& leaf(Id id) const
    {
        return std::get<NodePool<AnyLeaf>>(leaves_)[place_of(id)];
    }
    void prefetch_branch(Id id) const { __builtin_prefetch(&branches_[id]); }

    /// Whether each thread may add `headroom` branches and as many leaves.
    bool ready() const
    {
        return branches_.ready() && with_leaves([&](const auto& leaves) { return leaves.ready(); });
    }
    /// Makes the store ready, or returns false if that would pass the limit. No other thread may
    /// be using it. Throws Cancelled if the budget is spent while an index grows.
    bool make_room(const Budget& budget) { return ready() || grow(budget); }
    void set_threads(unsigned threads);
    /// Frees the room that each pool is not using, so that the other pool can have it.
    void trim();

    Id join(const Quad& quarters, int thread = 0) { return branches_.intern(quarters, thread); }
    void join(std::span<const Quad> quads, Id* ids, int thread)
    {
        branches_.intern(quads, ids, thread);
    }
    /// As join(), for an array or a span of the store's type of leaf.
    template <class Leaves>
    void add(const Leaves& leaves, Id* ids, int thread)
    {
        std::get<NodePool<typename Leaves::value_type>>(leaves_).intern(leaves, ids, thread);
        for (Id& id : std::span(ids, leaves.size())) {
            id = id == 0 ? nothing : id | leaf_flag;
        }
    }

    /// The quarters of the square at the centre of four branches.
    Quad inner(const Quad& four) const
    {
        return {quarters(four[0])[3], quarters(four[1])[2], quarters(four[2])[1],
                quarters(four[3])[0]};
    }

    /// The quarters of the five squares that lie between four branches: north, west, centre, east
    /// and south.
    std::array<Quad, 5> between(const Quad& four) const
    {
        const Quad nw = quarters(four[0]);
        const Quad ne = quarters(four[1]);
        const Quad sw = quarters(four[2]);
        const Quad se = quarters(four[3]);
        return {{{nw[1], ne[0], nw[3], ne[2]},
                 {nw[2], nw[3], sw[0], sw[1]},
                 {nw[3], ne[2], sw[1], se[0]},
                 {ne[2], ne[3], se[0], se[1]},
                 {sw[1], se[0], sw[3], se[2]}}};
    }
    /// Only where the leaves are bits.
    Bitmap cells_of_block(Id block) const;

    /// How many times the ids have changed.
    std::size_t collections() const { return collections_; }
    void count_collection() { ++collections_; }

    /// Tells the collector that the results of these branches have been asked for.
    void note_use(std::span<const Id> squares);

    std::size_t memory_limit() const { return memory_limit_; }
    /// At most the limit that the store was made with.
    void set_memory_limit(std::size_t limit) { memory_limit_ = limit; }
    std::size_t bytes() const;
    /// The limit, or less if the rest of the process needs the memory, but not below set_needed().
    std::size_t usable_limit() const;
    /// Sets the bytes that the pattern and the unfinished step need, with room to go on.
    void set_needed(std::size_t bytes) { needed_ = bytes; }
    NodePool<Branch>& branches() { return branches_; }

private:
    bool grow(const Budget& budget);

    NodePool<Branch> branches_;
    std::variant<NodePool<Leaf>, NodePool<ByteLeaf>> leaves_;
    std::size_t memory_limit_;
    std::size_t collections_ = 0;
    /// Until a pattern is loaded there are no results to drop, so all of the limit is needed.
    std::size_t needed_ = SIZE_MAX;
};

} // namespace life::hashlife

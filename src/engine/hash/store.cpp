#include "life/engine/hash/store.hpp"

#include "life/system/memory_limit.hpp"

namespace life::hashlife {

namespace {

// Room is claimed a little at a time, since what one pool claims the other cannot have.
template <class Item, class Other>
bool grow_pool(NodePool<Item>& pool, const NodePool<Other>& other, std::size_t memory_limit)
{
    if (pool.room_needed() <= pool.room()) {
        return true;
    }
    const std::size_t room = pool.room_needed() + std::max(headroom / 2, pool.size() / 32);

    return pool.bytes_for(room) + other.bytes() <= memory_limit && pool.set_room(room);
}

} // namespace

Store::Store(LeafType leaf_type, std::size_t memory_limit)
    : branches_(memory_limit), leaves_(std::in_place_index<0>, memory_limit),
      memory_limit_(memory_limit)
{
    if (leaf_type == LeafType::bytes) {
        leaves_.emplace<NodePool<ByteLeaf>>(memory_limit);
    }
}

std::size_t Store::bytes() const
{
    return branches_.bytes() + with_leaves([](const auto& leaves) { return leaves.bytes(); });
}

std::size_t Store::usable_limit() const
{
    const auto offered =
        std::max<std::int64_t>(static_cast<std::int64_t>(bytes()) + spare_memory(), 0);
    return std::min(memory_limit_, std::max<std::size_t>({static_cast<std::size_t>(offered),
                                                          needed_, memory_limit_ / 8}));
}

bool Store::grow(const Budget& budget)
{
    // Skip usable_limit()'s system calls for a small store, which grows often and holds little.
    const std::size_t limit = bytes() < memory_limit_ / 16 ? memory_limit_ : usable_limit();
    return with_leaves([&](auto& leaves) {
        if (!grow_pool(branches_, leaves, limit) || !grow_pool(leaves, branches_, limit)) {
            return false;
        }
        branches_[nothing].result = nothing;
        branches_.complete_index(budget);
        leaves.complete_index(budget);
        return true;
    });
}

void Store::set_threads(unsigned threads)
{
    branches_.set_threads(threads);
    with_leaves([&](auto& leaves) { leaves.set_threads(threads); });
}

Bitmap Store::cells_of_block(Id block) const
{
    Bitmap rows;
    for (int half = 0; half < 2; ++half) {
        const Leaf& west = leaf<Leaf>(quarters(block)[2 * half]);
        const Leaf& east = leaf<Leaf>(quarters(block)[2 * half + 1]);
        for (int y = 0; y < leaf_side; ++y) {
            rows[half * leaf_side + y] = west.row(y) | std::uint64_t{east.row(y)} << leaf_side;
        }
    }
    return rows;
}

void Store::note_use(std::span<const Id> squares)
{
    // A store this far below its limit is never collected: see usable_limit().
    if (bytes() < memory_limit_ / 16) {
        return;
    }
    // The clock is how much of the limit the branches fill, from 1 to 255.
    const std::size_t tick = memory_limit_ / sizeof(Branch) / UINT8_MAX + 1;
    const auto now =
        static_cast<std::uint8_t>(std::min<std::size_t>(1 + branches_.size() / tick, UINT8_MAX));
    for (const Id square : squares) {
        // A needless write would take the cache line from the other threads.
        const std::atomic_ref last_used(branches_[square].last_used);
        if (last_used.load(std::memory_order_relaxed) < now) {
            last_used.store(now, std::memory_order_relaxed);
        }
    }
}

void Store::trim()
{
    const auto trim_pool = [](auto& pool) {
        if (pool.room_needed() < pool.room()) {
            pool.set_room(pool.room_needed());
        }
    };
    trim_pool(branches_);
    with_leaves(trim_pool);
}

} // namespace life::hashlife

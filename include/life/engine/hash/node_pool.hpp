#pragma once

#include "life/core/budget.hpp"
#include "life/engine/hash/arena.hpp"
#include "life/engine/hash/nodes.hpp"
#include "life/system/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <span>
#include <utility>
#include <vector>

namespace life::hashlife {

/// A view of the open-addressed index of a NodePool. Loops work on a copy, which can stay in
/// registers across the atomic reads.
///
/// A slot is 32 bits: a node's place in the pool in the low bits, and a tag from its hash in the
/// rest. The tag lets a probe skip most other nodes without reading them.
struct NodeIndex {
    Id* slots;
    Id mask;

    /// Probes start at a multiple of four, so that the first four lie in one cache line.
    Id home(std::uint64_t hash) const { return static_cast<Id>(hash >> 32) & (mask - 3); }
    /// The top bit tells a taken slot from a free one, even for place 0.
    Id tag(std::uint64_t hash) const { return (static_cast<Id>(hash) & ~mask) | Id{1} << 31; }

    Id read(std::size_t at) const
    {
        return std::atomic_ref(slots[at]).load(std::memory_order_acquire);
    }
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots[home(hash)]); }

    /// The place in one of the first four slots that has the hash's tag, or 0.
    std::uint32_t likely_place(std::uint64_t hash) const
    {
        const std::size_t at = home(hash);
        Id best = UINT32_MAX;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < 4; ++i) {
            const Id place = read(at + i) ^ tag(hash);
            best = place < best ? place : best;
        }
        return best & -static_cast<Id>(best <= mask);
    }

    /// Puts a place in the first free slot for its hash. Other threads may be doing the same.
    void enter(std::uint64_t hash, Id place) const
    {
        for (Id at = home(hash);;) {
            // Each group of four fills in order, so a count finds its first free slot.
            const Id taken = (read(at) >> 31) + (read(at + 1) >> 31) + (read(at + 2) >> 31);
            Id free = 0;
            if (std::atomic_ref(slots[at + taken])
                    .compare_exchange_strong(free, tag(hash) | place)) {
                return;
            }
            at = taken == 3 ? (at + 4) & mask : at;
        }
    }
};

/// The most nodes that one thread may add to a pool between two calls of Store::make_room.
constexpr std::size_t headroom = 640;

/// Holds one copy of each node of one kind, in the order in which they were made, with an
/// open-addressed index. To intern a node is to find or add it. Place 0 holds the empty node.
///
/// All of the SolverThreads may intern at once. Each claims a run of places at a time. Until it
/// fills them, they hold empty nodes that are not in the index.
template <class Item>
class NodePool {
public:
    using HashKey = std::remove_cvref_t<decltype(key_of(Item{}))>;
    static constexpr std::size_t max_room = std::size_t{1} << 30;

    explicit NodePool(std::size_t memory_limit)
        : items_(std::min(memory_limit, max_room * sizeof(Item))),
          slots_(std::min(memory_limit, slots_for(max_room) * sizeof(Id)))
    {
    }

    Item& operator[](std::size_t place) { return static_cast<Item*>(items_.data())[place]; }
    const Item& operator[](std::size_t place) const
    {
        return static_cast<const Item*>(items_.data())[place];
    }

    std::size_t size() const { return size_.load(std::memory_order_relaxed); }
    std::size_t room() const { return room_; }
    void set_threads(unsigned threads) { runs_.resize(threads); }
    /// The room, in nodes, that lets every thread add `headroom` more.
    std::size_t room_needed() const { return size() + runs_.size() * (headroom + run_length); }
    bool ready() const { return room_needed() <= room_ && index_is_complete_; }
    static std::size_t bytes_for(std::size_t room)
    {
        return room * sizeof(Item) + slots_for(room) * sizeof(Id);
    }

    std::size_t bytes() const { return room_ == 0 ? 0 : bytes_for(room_); }

    /// Returns false if the system has no memory. Call complete_index() before the next intern().
    bool set_room(std::size_t room)
    {
        const std::size_t slots = slots_for(room);
        if (room > max_room || !items_.resize(room * sizeof(Item)) ||
            !slots_.resize(slots * sizeof(Id))) {
            return false;
        }
        if (std::exchange(room_, room) == 0) {
            (*this)[0] = Item{};
        }
        if (slots != std::size_t{mask_} + 1) {
            mask_ = static_cast<Id>(slots - 1);
            drop_index();
        }
        return true;
    }

    /// Keeps the first `size` nodes, which may have moved. Call complete_index() before intern().
    void truncate(std::size_t size)
    {
        size_ = size;
        std::ranges::fill(runs_, ClaimedPlaces{});
        drop_index();
    }

    /// Throws Cancelled when the budget is spent; the next call goes on from there.
    void complete_index(const Budget& budget)
    {
        constexpr std::size_t slots_at_once = std::size_t{1} << 17;
        constexpr std::size_t items_at_once = std::size_t{1} << 12;
        const std::size_t slot_count = std::size_t{mask_} + 1;
        // The solver's own threads are waiting for this, so their cores are free.
        ThreadPool pool(static_cast<unsigned>(size() < 16 * items_at_once ? 1 : runs_.size()));
        while (!index_is_complete_) {
            if (cleared_ < slot_count) {
                const std::size_t count = std::min(16 * slots_at_once, slot_count - cleared_);
                pool.for_each_batch(count, slots_at_once, [&](std::size_t first, std::size_t end) {
                    std::fill(slots() + cleared_ + first, slots() + cleared_ + end, 0);
                });
                cleared_ += count;
            } else {
                const std::size_t count = std::min(32 * items_at_once, size() - indexed_);
                pool.for_each_batch(count, items_at_once, [&](std::size_t first, std::size_t end) {
                    enter_in_index(indexed_ + first, indexed_ + end);
                });
                indexed_ += count;
                index_is_complete_ = indexed_ == size();
            }
            budget.check();
        }
    }

    std::uint32_t intern(const HashKey& key, int thread = 0)
    {
        return intern(key, hash_of_key(key), thread);
    }

    /// Interns many keys. Each pass fetches what the next one reads, so that the cache misses
    /// overlap, and a key that is already here costs no branch that could be mispredicted.
    void intern(std::span<const HashKey> keys, std::uint32_t* __restrict places, int thread)
    {
        const NodeIndex index = this->index();
        const Item* const items = &(*this)[0];
        std::array<std::uint64_t, headroom> hashes;
        std::array<std::uint32_t, headroom> doubtful;
        std::size_t occupied = 0;
        for (std::uint32_t i = 0; i < keys.size(); ++i) {
            hashes[i] = hash_of_key(keys[i]);
            index.prefetch(hashes[i]);
            places[i] = 0;
            doubtful[occupied] = i;
            occupied += same_key(keys[i], {}) ? 0 : 1;
        }
        for (const std::uint32_t i : std::span(doubtful).first(occupied)) {
            places[i] = index.likely_place(hashes[i]);
            prefetch(items[places[i]]);
        }
        std::size_t count = 0;
        for (const std::uint32_t i : std::span(doubtful).first(occupied)) {
            doubtful[count] = i;
            count += same_key(key_of(items[places[i]]), keys[i]) ? 0 : 1;
        }
        for (const std::uint32_t i : std::span(doubtful).first(count)) {
            places[i] = intern(keys[i], hashes[i], thread);
        }
    }

    static void prefetch(const Item& item)
    {
        const auto* bytes = reinterpret_cast<const char*>(&item);
#pragma GCC unroll 4
        for (std::size_t offset = 0; offset < sizeof(Item); offset += 64) {
            __builtin_prefetch(bytes + offset);
        }
    }

private:
    static constexpr std::uint32_t run_length = 64;

    struct alignas(64) ClaimedPlaces {
        std::uint32_t next = 0;
        std::uint32_t end = 0;
    };

    // A small index grows fourfold, which saves rebuilding it and costs little.
    static constexpr std::size_t slots_for(std::size_t room)
    {
        const auto bits = static_cast<unsigned>(std::bit_width(2 * room - 1));
        return std::size_t{1} << (bits < 20 ? bits | 1U : bits);
    }

    Id* slots() const { return static_cast<Id*>(slots_.data()); }
    NodeIndex index() const { return {slots(), mask_}; }

    std::uint32_t intern(const HashKey& key, std::uint64_t hash, int thread)
    {
        const NodeIndex index = this->index();
        const Id wanted = index.tag(hash);
        for (Id at = index.home(hash);; at = (at + 1) & index.mask) {
            Id slot = index.read(at);
            if (slot == 0) {
                ClaimedPlaces& run = unfilled_run(thread);
                set_key((*this)[run.next], key);
                if (std::atomic_ref(index.slots[at])
                        .compare_exchange_strong(slot, wanted | run.next)) {
                    return run.next++;
                }
                set_key((*this)[run.next], HashKey{});
            }
            const Id place = slot ^ wanted;
            if (place <= index.mask && same_key(key_of((*this)[place]), key)) {
                return place;
            }
        }
    }

    ClaimedPlaces& unfilled_run(int thread)
    {
        ClaimedPlaces& run = runs_[thread];
        if (run.next == run.end) {
            run.next = static_cast<std::uint32_t>(size_.fetch_add(run_length));
            run.end = run.next + run_length;
            std::fill_n(&(*this)[run.next], run_length, Item{});
            items_.prepare_next_page(run.next * sizeof(Item), run_length * sizeof(Item));
        }
        return run;
    }

    void drop_index()
    {
        cleared_ = 0;
        indexed_ = 0;
        index_is_complete_ = false;
    }

    void enter_in_index(std::size_t first, std::size_t end) const
    {
        // Each node's slots are fetched this many nodes before it is entered.
        constexpr std::size_t lead = 32;
        const NodeIndex index = this->index();
        std::array<std::uint64_t, lead> hashes{};
        for (std::size_t next = first; next < end + lead; ++next) {
            const auto place = static_cast<Id>(next - lead);
            if (next >= first + lead && (place == 0 || !same_key(key_of((*this)[place]), {}))) {
                index.enter(hashes[next % lead], place);
            }
            if (next < end) {
                hashes[next % lead] = hash_of_key(key_of((*this)[next]));
                index.prefetch(hashes[next % lead]);
            }
        }
    }

    Arena items_;
    Arena slots_;
    Id mask_ = 0;
    std::size_t room_ = 0;
    /// How far the index has been rebuilt: first slots cleared, then nodes entered.
    std::size_t cleared_ = 0;
    std::size_t indexed_ = 0;
    bool index_is_complete_ = false;
    std::vector<ClaimedPlaces> runs_{1};
    alignas(64) std::atomic<std::size_t> size_ = 1;
};

} // namespace life::hashlife

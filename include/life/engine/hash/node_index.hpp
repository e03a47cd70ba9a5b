#pragma once

#include "life/engine/hash/nodes.hpp"

#include <algorithm>
#include <atomic>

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

    /// The first free slot for this hash. Each group of four fills in order, so a count finds it.
    Id& free_slot(std::uint64_t hash) const
    {
        Id at = home(hash);
        while (slots[at + 3] != 0) {
            at = (at + 4) & mask;
        }
        Id* four = &slots[at];
        return four[(four[0] >> 31) + (four[1] >> 31) + (four[2] >> 31)];
    }
};

} // namespace life::hashlife

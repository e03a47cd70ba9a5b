#pragma once

#include "life/engine/hash/store.hpp"
#include "life/engine/hash/traffic.hpp"
#include "life/engine/kernel/target.hpp"
#include "life/rule/life_like/life_like_rule.hpp"

namespace life::hashlife {

struct BlockBatch {
    static constexpr std::size_t most_blocks = 32;

    /// The leaves of each block.
    std::span<const Quad> quads;
    /// From 0 to a quarter of a block's side.
    unsigned generations;
    bool from_odd_generation;
    /// Receives the leaf at the centre of each block.
    Id* centres;
};

/// The base of the recursion: runs a rule on blocks, and adds the leaf at the centre of each to the
/// store.
class LeafKernel {
public:
    virtual ~LeafKernel() = default;
    virtual void evolve(const BlockBatch& batch, Store& store, int thread) const = 0;
    /// Null unless the cells are bits, and the rule is the same in every generation.
    virtual EvolveBitmap bitmap_evolver() const { return nullptr; }
};

/// For a rule of two states, and LeafType::bits. It may take a sixteenth of the memory limit.
std::unique_ptr<LeafKernel> make_bit_leaf_kernel(const LifeLikeRule& rule, Target target,
                                                 std::size_t memory_limit);
/// For LeafType::bytes.
std::unique_ptr<LeafKernel> make_byte_leaf_kernel(const RuleTree& tree, Target target);

} // namespace life::hashlife

#pragma once

#include "life/engine/hash/leaf_kernel.hpp"

namespace life::hashlife {

/// One more level of HashLife, below the blocks of bits, for rules that are slow to compute.
///
/// A block that holds oscillators of several periods seldom repeats, but a patch of 32 by 32 cells
/// mostly holds just one, and repeats with it. A memo serves one thread, and is cleared when full.
class PatchMemo {
public:
    /// Half of a block's full step.
    static constexpr unsigned generations = leaf_side / 4;

    PatchMemo(std::size_t memory_limit, EvolveBitmap evolve);

    /// Finds the centres of these blocks after a full step. Returns false, having done nothing, if
    /// the memo has no memory, or has lately saved too little.
    bool solve(std::span<const Quad> blocks, const Leaf* pool, Leaf* centres);

private:
    /// A quarter of a leaf.
    struct alignas(32) PatchPiece {
        static constexpr int side = leaf_side / 2;

        /// Word i holds rows 2i, 2i + 1, 2i + 8 and 2i + 9, which is quick to take from a Leaf.
        std::array<std::uint64_t, 4> words;

        static PatchPiece of(const Leaf& leaf, int quarter);
        static constexpr int shift_of_row(int y) { return (y / 8 * 2 + y % 2) * side; }
        std::uint64_t row(int y) const { return words[y % 8 / 2] >> shift_of_row(y) & UINT16_MAX; }
    };

    bool make_room();
    /// Advances `generations`. For each block, `pieces` holds a square of `side` + 1 pieces a side,
    /// which is replaced by the square of `side` at its centre.
    void half_step(Id* pieces, std::size_t blocks, int side);
    /// Computes the centres of up to four patches, side by side in one bitmap.
    void compute(std::span<const Id> patches);
    std::uint64_t row_of(const Quad& pieces, int y) const;

    std::size_t memory_limit_;
    EvolveBitmap evolve_;
    NodePool<PatchPiece> pieces_;
    /// A patch is a Branch of four pieces. Its `result` is its centre piece after `generations`.
    NodePool<Branch> patches_;
    // The memo's gain is judged after each round of blocks. These count within the present round.
    std::size_t tried_ = 0;
    std::size_t computed_ = 0;
    std::size_t to_skip_ = 0;
    /// How many rounds in a row have saved too little.
    std::size_t poor_rounds_ = 0;
};

} // namespace life::hashlife

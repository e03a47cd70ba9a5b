#include "life/engine/hash/leaf_kernel.hpp"

#include "life/engine/hash/patch_memo.hpp"
#include "life/engine/kernel/rule_circuit.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/engine/hash/bit_leaf_kernel.cpp"
#include <hwy/foreach_target.h>

#include "life/engine/kernel/logic-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

using hashlife::BlockBatch;
using hashlife::Leaf;
using hashlife::leaf_side;
using hashlife::place_of;
using hashlife::Quad;

/// Vector i holds rows i, i + vector_count, and so on, so the row above is in the vector before.
constexpr std::size_t vector_count = 2 * leaf_side / lane_count;
constexpr int margin = leaf_side / 2;

constexpr std::size_t lane_of_row(int y)
{
    return y % vector_count * lane_count + y / vector_count;
}

HWY_INLINE void load_block(const Leaf* pool, const Quad& quad, Rows* cells)
{
    const Leaf* const leaves[] = {&pool[place_of(quad[0])], &pool[place_of(quad[1])],
                                  &pool[place_of(quad[2])], &pool[place_of(quad[3])]};
#if HWY_TARGET <= HWY_AVX3
    const hn::FixedTag<std::uint32_t, 4> four;
    const hn::FixedTag<std::uint32_t, 8> eight;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < vector_count; ++i) {
        Rows sides[2];
#pragma GCC unroll 2
        for (int side = 0; side < 2; ++side) {
            const auto north = hn::Load(four, &leaves[side]->words[4 * i]);
            const auto south = hn::Load(four, &leaves[side + 2]->words[4 * i]);
            sides[side] = hn::PromoteTo(RowsTag{}, hn::Combine(eight, south, north));
        }
        cells[i] = sides[0] | hn::ShiftLeft<leaf_side>(sides[1]);
    }
#else
    alignas(64) std::uint64_t rows[2 * leaf_side];
#pragma GCC unroll 64
    for (int y = 0; y < 2 * leaf_side; ++y) {
        const Leaf* const* pair = &leaves[y / leaf_side * 2];
        rows[lane_of_row(y)] =
            pair[0]->row(y % leaf_side) | std::uint64_t{pair[1]->row(y % leaf_side)} << leaf_side;
    }
    for (std::size_t i = 0; i < vector_count; ++i) {
        cells[i] = hn::Load(RowsTag{}, &rows[i * lane_count]);
    }
#endif
}

HWY_INLINE void store_centre(const Rows* cells, Leaf& centre)
{
#if HWY_TARGET <= HWY_AVX3
    // The centre is the middle two 16-bit pieces of each of the middle four lanes.
    alignas(64) static constexpr std::uint32_t middles[16] = {4, 6, 8, 10};
    const hn::FixedTag<std::uint32_t, 16> words;
    const hn::FixedTag<std::uint32_t, 8> eight;
    const hn::FixedTag<std::uint32_t, 4> four;
    const auto picks = hn::SetTableIndices(words, middles);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < vector_count; ++i) {
        const auto picked =
            hn::TableLookupLanes(hn::BitCast(words, hn::ShiftRight<margin>(cells[i])), picks);
        hn::Store(hn::LowerHalf(four, hn::LowerHalf(eight, picked)), four, &centre.words[4 * i]);
    }
#else
    alignas(64) std::uint64_t rows[2 * leaf_side];
    for (std::size_t i = 0; i < vector_count; ++i) {
        hn::Store(cells[i], RowsTag{}, &rows[i * lane_count]);
    }
#pragma GCC unroll 32
    for (int y = 0; y < leaf_side; ++y) {
        centre.row(y) = static_cast<std::uint32_t>(rows[lane_of_row(y + margin)] >> margin);
    }
#endif
}

HWY_INLINE void copy_block(const Rows* from, Rows* to)
{
#pragma GCC unroll 16
    for (std::size_t i = 0; i < vector_count; ++i) {
        to[i] = from[i];
    }
}

HWY_INLINE void prefetch_block(const Leaf* pool, const Quad& quad)
{
    for (const hashlife::Id id : quad) {
        __builtin_prefetch(&pool[place_of(id)].words.front());
        __builtin_prefetch(&pool[place_of(id)].words.back());
    }
}

/// The two circuits alternate, as a B0 rule needs, starting with `first`.
template <class Logic>
void tick_block(Rows* block, unsigned generations, const RuleCircuit& first,
                const RuleCircuit& second)
{
    const Logic first_rule(first);
    const Logic second_rule(second);
    Rows cells[vector_count];
    Rows next[vector_count];
    copy_block(block, cells);
    for (unsigned left = generations; left >= 2; left -= 2) {
        tick_square<vector_count>(first_rule, cells, next);
        tick_square<vector_count>(second_rule, next, cells);
    }
    if (generations % 2 == 0) {
        copy_block(cells, block);
    } else {
        tick_square<vector_count>(first_rule, cells, block);
    }
}

auto tick_function_for(const std::array<RuleCircuit, 2>& circuits)
{
    // The two tables of a B0 rule differ in form only if one of them happens to be Conway's.
    const CircuitForm form =
        circuits[0].form == circuits[1].form ? circuits[0].form : CircuitForm::moore_counts;
    return with_logic<RowsTag>(
        form, [](auto logic) { return &tick_block<typename decltype(logic)::type>; });
}

void evolve_blocks(const BlockBatch& batch, const Leaf* pool,
                   const std::array<RuleCircuit, 2>& circuits, Leaf* centres)
{
    const auto tick = tick_function_for(circuits);
    const bool odd = batch.from_odd_generation;
    for (std::size_t block = 0; block < batch.quads.size(); ++block) {
        prefetch_block(pool, batch.quads[std::min(block + 1, batch.quads.size() - 1)]);
        Rows cells[vector_count];
        load_block(pool, batch.quads[block], cells);
        tick(cells, batch.generations, circuits[odd], circuits[!odd]);
        store_centre(cells, centres[block]);
    }
}

void evolve_bitmap(Bitmap& rows, unsigned generations, const std::array<RuleCircuit, 2>& circuits)
{
    alignas(64) Bitmap lanes;
    Rows cells[vector_count];
#pragma GCC unroll 64
    for (int y = 0; y < 2 * leaf_side; ++y) {
        lanes[lane_of_row(y)] = rows[y];
    }
    for (std::size_t i = 0; i < vector_count; ++i) {
        cells[i] = hn::Load(RowsTag{}, &lanes[i * lane_count]);
    }
    tick_function_for(circuits)(cells, generations, circuits[0], circuits[1]);
    for (std::size_t i = 0; i < vector_count; ++i) {
        hn::Store(cells[i], RowsTag{}, &lanes[i * lane_count]);
    }
#pragma GCC unroll 64
    for (int y = 0; y < 2 * leaf_side; ++y) {
        rows[y] = lanes[lane_of_row(y)];
    }
}

} // namespace
} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life::hashlife {

namespace {

class BitLeafKernel final : public LeafKernel {
public:
    BitLeafKernel(const LifeLikeRule& rule, Target target, std::size_t memory_limit)
        : circuits_(circuits_for(rule)), evolve_blocks_(LIFE_FOR_TARGET(target, evolve_blocks)),
          evolve_bitmap_(
              [this, evolve = LIFE_FOR_TARGET(target, evolve_bitmap)](
                  Bitmap& rows, unsigned generations) { evolve(rows, generations, circuits_); }),
          alternates_(rule.background() == Background::alternating)
    {
        // Only a table is slow enough to gain from a memo.
        if (circuits_[0].form != CircuitForm::table) {
            return;
        }
        constexpr std::size_t most_bytes = std::size_t{32} << 20;
        for (int thread = 0; thread < threads_with_memos; ++thread) {
            memos_.push_back(std::make_unique<PatchMemo>(
                std::min(memory_limit / 16 / threads_with_memos, most_bytes), evolve_bitmap_));
        }
    }

    void evolve(const BlockBatch& batch, Store& store, int thread) const override
    {
        const Leaf* const pool = &store.leaf<Leaf>(nothing);
        std::array<Leaf, BlockBatch::most_blocks> centres;
        const bool suits_memo =
            thread < std::ssize(memos_) && batch.generations == 2 * PatchMemo::generations;
        if (!suits_memo || !memos_[thread]->solve(batch.quads, pool, centres.data())) {
            evolve_blocks_(batch, pool, circuits_, centres.data());
        }
        store.add(std::span(centres).first(batch.quads.size()), batch.centres, thread);
    }

    EvolveBitmap bitmap_evolver() const override { return alternates_ ? nullptr : evolve_bitmap_; }

private:
    /// Each memo has to learn the same patches, so more of them would gain little.
    static constexpr int threads_with_memos = 4;

    std::array<RuleCircuit, 2> circuits_;
    decltype(&HWY_STATIC_DISPATCH(evolve_blocks)) evolve_blocks_;
    EvolveBitmap evolve_bitmap_;
    bool alternates_;
    std::vector<std::unique_ptr<PatchMemo>> memos_;
};

} // namespace

std::unique_ptr<LeafKernel> make_bit_leaf_kernel(const LifeLikeRule& rule, Target target,
                                                 std::size_t memory_limit)
{
    return std::make_unique<BitLeafKernel>(rule, target, memory_limit);
}

} // namespace life::hashlife
#endif

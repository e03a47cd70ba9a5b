// Bit-parallel sums and moves of rows, from which logic-inl.hpp builds the rules.

// Highway includes this file once for each target.
#if defined(LIFE_ENGINE_KERNEL_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_ENGINE_KERNEL_ROWS_INL
#undef LIFE_ENGINE_KERNEL_ROWS_INL
#else
#define LIFE_ENGINE_KERNEL_ROWS_INL
#endif

#include "life/engine/kernel/target.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using RowsTag = hn::CappedTag<std::uint64_t, 8>;
/// One row from each band of a square of 64 by 64 cells.
using Rows = hn::Vec<RowsTag>;
constexpr int lane_count = hn::MaxLanes(RowsTag{});

constexpr bool has_ternary_logic = HWY_TARGET <= HWY_AVX3;

/// Any function of three bits: the result for a, b, c is bit 4a + 2b + c of `table`.
/// Only where has_ternary_logic holds.
template <int table, class V>
HWY_INLINE V ternary(V a, [[maybe_unused]] V b, [[maybe_unused]] V c)
{
#if HWY_TARGET <= HWY_AVX3
    if constexpr (sizeof(V) == 64) {
        return V{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, table)};
    } else if constexpr (sizeof(V) == 32) {
        return V{_mm256_ternarylogic_epi64(a.raw, b.raw, c.raw, table)};
    } else {
        return V{_mm_ternarylogic_epi64(a.raw, b.raw, c.raw, table)};
    }
#else
    static_assert(sizeof(a) == 0, "this target has no three-input logic");
#endif
}

/// Selects bit by bit. Highway's IfVecThenElse does not do that on every target.
template <class V>
HWY_INLINE V choose(V condition, V yes, V no)
{
    if constexpr (has_ternary_logic) {
        return ternary<0xca>(condition, yes, no);
    } else {
        return (condition & yes) | hn::AndNot(condition, no);
    }
}

/// a ^ (b & c)
template <class V>
HWY_INLINE V xor_and(V a, V b, V c)
{
    if constexpr (has_ternary_logic) {
        return ternary<0x78>(a, b, c);
    } else {
        return a ^ (b & c);
    }
}

/// A number from 0 to 3 for each cell.
template <class V>
struct BitSum {
    V ones;
    V twos;
};

template <class V>
HWY_INLINE BitSum<V> add_bits(V a, V b)
{
    return {a ^ b, a & b};
}

template <class V>
HWY_INLINE BitSum<V> add_bits(V a, V b, V c)
{
    if constexpr (has_ternary_logic) {
        // The instruction overwrites an input. Taking the carry from the sum saves a copy.
        const V ones = ternary<0x96>(a, b, c);
        return {ones, ternary<0xd4>(b, c, ones)};
    } else {
        return {a ^ b ^ c, (a & b) | ((a ^ b) & c)};
    }
}

/// A row, its shifts and their sum, for the three rows that read it. Unused parts cost nothing.
template <class V>
struct SummedRow {
    V west;
    V centre;
    V east;
    BitSum<V> sum;
};

template <class V>
HWY_INLINE SummedRow<V> row_of(V cells)
{
    // More execution ports can add than can shift.
    const V west = cells + cells;
    const V east = hn::ShiftRight<1>(cells);
    return {west, cells, east, add_bits(west, east, cells)};
}

/// Gives each lane the contents of the lane `distance` after it, in a circle.
template <int distance, class V>
HWY_INLINE V rotated_lanes(V rows)
{
    const hn::DFromV<V> d;
    constexpr int lanes = hn::MaxLanes(hn::DFromV<V>{});
    const V from = hn::Iota(d, lanes + distance) & hn::Set(d, lanes - 1);
    return hn::TableLookupLanes(rows, hn::IndicesFromVec(d, from));
}

/// Cheaper than summing the rotated row again.
template <int distance, class V>
HWY_INLINE SummedRow<V> rotated_lanes(const SummedRow<V>& row)
{
    return {rotated_lanes<distance>(row.west),
            rotated_lanes<distance>(row.centre),
            rotated_lanes<distance>(row.east),
            {rotated_lanes<distance>(row.sum.ones), rotated_lanes<distance>(row.sum.twos)}};
}

/// One generation of a square whose vector i holds rows i, i + count, and so on. The top and bottom
/// rows wrap round to each other, which is harmless, since the outer ring is spoilt anyway.
template <std::size_t count, class Logic>
HWY_INLINE void tick_square(const Logic& logic, const Rows* cells, Rows* next)
{
    logic.template step<count>(rotated_lanes<-1>(row_of(cells[count - 1])), cells,
                               rotated_lanes<1>(row_of(cells[0])), next);
}

} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

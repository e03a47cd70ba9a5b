// Rules as bit-parallel logic, for vectors of any unsigned lane type. A lane is a piece of a row,
// with its lowest bit westernmost. Nothing is known of the cells beyond a lane's ends, so each
// generation spoils one more bit at either end.
//
// Each rule is a class with one operation,
//
//     template <std::size_t count>
//     void step(const SummedRow<V>& above, const V* cells, const SummedRow<V>& below,
//               V* next) const;
//
// where cells[i + 1] holds the rows just south of those in cells[i], `above` those north of
// cells[0] and `below` those south of the last. `count` is a power of two, at least 2, and `next`
// does not overlap `cells`.

// Highway includes this file once for each target.
#if defined(LIFE_ENGINE_KERNEL_LOGIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_ENGINE_KERNEL_LOGIC_INL
#undef LIFE_ENGINE_KERNEL_LOGIC_INL
#else
#define LIFE_ENGINE_KERNEL_LOGIC_INL
#endif

#include "life/engine/kernel/rows-inl.hpp"
#include "life/engine/kernel/rule_circuit.hpp"
#include "life/engine/kernel/table_logic-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// B3/S23. Both circuits are the smallest that a computer search found.
template <class D>
class ConwayLogic {
public:
    using V = hn::Vec<D>;

    explicit ConwayLogic(const RuleCircuit&) {}

    template <std::size_t count>
    HWY_INLINE void step(const SummedRow<V>& above, const V* cells, const SummedRow<V>& below,
                         V* next) const
    {
        BitSum<V> north = above.sum;
        BitSum<V> upper = row_of(cells[0]).sum;
        LIFE_UNROLL(8)
        for (std::size_t i = 0; i < count; i += 2) {
            const BitSum<V> lower = row_of(cells[i + 1]).sum;
            const BitSum<V> south = i + 2 < count ? row_of(cells[i + 2]).sum : below.sum;
            next[i] = outcome(north, upper, lower, cells[i]);
            next[i + 1] = has_ternary_logic ? outcome(upper, lower, south, cells[i + 1])
                                            : outcome(south, lower, upper, cells[i + 1]);
            north = lower;
            upper = south;
        }
    }

private:
    /// Whether the three sums come to 3, or to 4 with a live centre. The centre is in `b`.
    static HWY_INLINE V outcome(BitSum<V> a, BitSum<V> b, BitSum<V> c, V centre)
    {
        if constexpr (has_ternary_logic) {
            // Each operation overwrites its first input, so that is one not needed again.
            const V one_two = ternary<0x16>(a.twos, b.twos, c.twos);
            const V few = ternary<0x17>(a.twos, c.twos, c.ones);
            const V even = ternary<0x69>(a.ones, b.ones, c.ones);
            const V ones_alike = ternary<0x42>(b.ones, c.ones, even);
            return ternary<0xc4>(centre, ternary<0x58>(one_two, few, ones_alike), even);
        } else {
            // Two rows share b + c, so 7 of these 16 operations are done once for both.
            const BitSum<V> low = add_bits(b.ones, c.ones);
            const BitSum<V> high = add_bits(b.twos, c.twos, low.twos);
            const V any_one = low.ones | a.ones;
            const V odd_or_live = (low.ones ^ a.ones) | centre;
            const V near_four = high.twos ^ (any_one | high.ones);
            return hn::AndNot(any_one ^ high.ones ^ a.twos, odd_or_live & near_four);
        }
    }
};

/// Any birth and survival counts.
template <class D, Neighbourhood neighbourhood>
class CountsLogic {
public:
    using V = hn::Vec<D>;

    explicit CountsLogic(const RuleCircuit& circuit)
    {
        using Lane = hn::TFromD<D>;
        for (unsigned term = 0; term < term_count; ++term) {
            terms_[term] = hn::Set(D{}, static_cast<Lane>(Lane{0} - (circuit.terms >> term & 1U)));
        }
    }

    template <std::size_t count>
    HWY_INLINE void step(const SummedRow<V>& above, const V* cells, const SummedRow<V>& below,
                         V* next) const
    {
        SummedRow<V> north = above;
        SummedRow<V> middle = row_of(cells[0]);
        for (std::size_t i = 0; i < count; ++i) {
            const SummedRow<V> south = i + 1 < count ? row_of(cells[i + 1]) : below;
            next[i] = outcome(part_of(north, north.west), middle, part_of(south, south.east));
            north = middle;
            middle = south;
        }
    }

private:
    // Only a Moore neighbourhood counts past 7, and it stops at 9.
    static constexpr unsigned term_count = neighbourhood == Neighbourhood::moore ? 20 : 16;

    /// The neighbours in the row above or below. A hexagon has one of its two corners.
    static HWY_INLINE BitSum<V> part_of(const SummedRow<V>& row, [[maybe_unused]] V corner)
    {
        if constexpr (neighbourhood == Neighbourhood::moore) {
            return row.sum;
        } else if constexpr (neighbourhood == Neighbourhood::hexagonal) {
            return add_bits(row.centre, corner);
        } else {
            return {row.centre, hn::Zero(D{})};
        }
    }

    HWY_INLINE V outcome(BitSum<V> north, const SummedRow<V>& middle, BitSum<V> south) const
    {
        const BitSum<V> low = add_bits(north.ones, middle.sum.ones, south.ones);
        const BitSum<V> high = add_bits(north.twos, middle.sum.twos, south.twos);
        const BitSum<V> twos = add_bits(low.twos, high.ones);
        const BitSum<V> fours = add_bits(twos.twos, high.twos);
        const V inputs[] = {middle.centre, low.ones, twos.ones, fours.ones};
        const V below_eight = polynomial<4>(terms_, inputs);
        if constexpr (term_count > 16) {
            return xor_and(below_eight, fours.twos, polynomial<2>(terms_ + 16, inputs));
        } else {
            return below_eight;
        }
    }

    template <int input_count>
    static HWY_INLINE V polynomial(const V* terms, [[maybe_unused]] const V* inputs)
    {
        if constexpr (input_count == 0) {
            return *terms;
        } else {
            constexpr int last = input_count - 1;
            return xor_and(polynomial<last>(terms, inputs), inputs[last],
                           polynomial<last>(terms + (1 << last), inputs));
        }
    }

    V terms_[term_count];
};

/// Gives `use(std::type_identity<R>{})`, where R is the class that runs circuits of `form`.
template <class D, class Use>
auto with_logic(CircuitForm form, Use use)
{
    switch (form) {
    case CircuitForm::conway:
        return use(std::type_identity<ConwayLogic<D>>{});
    case CircuitForm::moore_counts:
        return use(std::type_identity<CountsLogic<D, Neighbourhood::moore>>{});
    case CircuitForm::hexagonal_counts:
        return use(std::type_identity<CountsLogic<D, Neighbourhood::hexagonal>>{});
    case CircuitForm::von_neumann_counts:
        return use(std::type_identity<CountsLogic<D, Neighbourhood::von_neumann>>{});
    default:
#if HWY_TARGET <= HWY_AVX3
        if constexpr (sizeof(hn::Vec<D>) == sizeof(BlockOutcomes)) {
            if (__builtin_cpu_supports("avx512vbmi")) {
                return use(std::type_identity<TableLogic<D, PermuteLookup<D>>>{});
            }
        }
#endif
        return use(std::type_identity<TableLogic<D>>{});
    }
}

} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

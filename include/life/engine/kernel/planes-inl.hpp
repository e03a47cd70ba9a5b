// Generations states and mutation: numbers kept for each cell, one window for each binary digit.

// Highway includes this file once for each target.
#if defined(LIFE_ENGINE_KERNEL_PLANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_ENGINE_KERNEL_PLANES_INL
#undef LIFE_ENGINE_KERNEL_PLANES_INL
#else
#define LIFE_ENGINE_KERNEL_PLANES_INL
#endif

#include "life/engine/kernel/kernel_plan.hpp"
#include "life/engine/kernel/window-inl.hpp"

#include <bit>
#include <span>

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

inline bool is_clear(const Window& window)
{
    Rows all = rows_at(window, 0);
    for (int i = 1; i < window_vectors; ++i) {
        all = all | rows_at(window, i);
    }
    return hn::AllTrue(RowsTag{}, hn::Eq(all, hn::Zero(RowsTag{})));
}

/// Those of `cells` whose number is `highest`. No number is higher, so only its 1 bits are tested.
HWY_INLINE Rows at_highest(Rows cells, std::span<const Window> digits, int vector, unsigned highest)
{
    if (highest >> digits.size() != 0) {
        return hn::Zero(RowsTag{});
    }
    for (; highest != 0; highest &= highest - 1) {
        cells = cells & rows_at(digits[std::countr_zero(highest)], vector);
    }
    return cells;
}

/// Adds one to the numbers of the cells in `carry`, and clears those of the cells not in `kept`.
HWY_INLINE void count_up(std::span<Window> digits, int vector, Rows carry, Rows kept)
{
    for (Window& digit : digits) {
        const Rows old = rows_at(digit, vector);
        set_rows(digit, vector, (old ^ carry) & kept);
        carry = carry & old;
    }
}

inline void tick_generations(const KernelPlan& plan, std::span<Window> planes)
{
    const std::span<Window> decay = planes.subspan(first_decay_plane);
    Window ruled;
    evolve(plan.rule[0], planes[live_plane], ruled, 1);
    for (int i = 0; i < window_vectors; ++i) {
        const Rows live = rows_at(planes[live_plane], i);
        Rows decaying = hn::Zero(RowsTag{});
        for (const Window& digit : decay) {
            decaying = decaying | rows_at(digit, i);
        }
        decaying = hn::AndNot(live, decaying);
        const Rows next = hn::AndNot(decaying, rows_at(ruled, i));
        const Rows finished = at_highest(decaying, decay, i, plan.highest);
        count_up(decay, i, decaying, hn::AndNot(finished, decaying));
        set_rows(decay[0], i, rows_at(decay[0], i) | hn::AndNot(next, live));
        set_rows(planes[live_plane], i, next);
    }
}

inline void tick_mutation(const KernelPlan& plan, std::span<Window> planes)
{
    const std::span<Window> ages = planes.subspan(first_age_plane);
    Window& spores = planes[spore_plane];
    Window ruled;
    Window ruled_as_mutants;
    evolve(plan.rule[0], planes[live_plane], ruled, 1);
    if (plan.mutant_rule) {
        evolve(*plan.mutant_rule, planes[live_plane], ruled_as_mutants, 1);
    }
    const Window& mutants_next = plan.mutant_rule ? ruled_as_mutants : ruled;
    if (!is_clear(spores)) {
        evolve(plan.sowing, spores, spores, 1);
    }
    const Rows fertile = hn::Set(RowsTag{}, plan.leaves_spores ? UINT64_MAX : 0);
    for (int i = 0; i < window_vectors; ++i) {
        const Rows live = rows_at(planes[live_plane], i);
        const Rows mutants = at_highest(live, ages, i, plan.highest);
        const Rows next = choose(mutants, rows_at(mutants_next, i), rows_at(ruled, i)) |
                          hn::AndNot(live, rows_at(spores, i));
        count_up(ages, i, hn::Not(mutants), live & next);
        set_rows(spores, i, hn::AndNot(next, mutants & fertile));
        set_rows(planes[live_plane], i, next);
    }
}

/// Four generations without mutants. Ages then affect nothing, so they need no halo and can be
/// brought up to date in one pass.
HWY_INLINE Reach visit_without_mutants(const RuleCircuit& rule, const Window& live,
                                       std::span<const Bitboard> present, Bitboard* future)
{
    static_assert(halo_size == 4);
    Window after[halo_size];
    for (int i = 0; i < halo_size; ++i) {
        for (std::size_t plane = first_age_plane + i; plane < present.size(); plane += halo_size) {
            present[plane].prefetch();
            future[plane].prefetch();
        }
        evolve(rule, i == 0 ? live : after[i - 1], after[i], 1);
    }
    Committer committer;
    committer.commit(after[3], future[live_plane]);

    // A cell that lived through all four generations gains 4 in age. Any other's age is under 4.
    Rows lasted[window_vectors];
    Window young[2];
    for (int i = 0; i < window_vectors; ++i) {
        const Rows one_or_more = rows_at(after[3], i) & rows_at(after[2], i);
        const Rows two_or_more = one_or_more & rows_at(after[1], i);
        const Rows three_or_more = two_or_more & rows_at(after[0], i);
        lasted[i] = three_or_more & rows_at(live, i);
        set_rows(young[0], i, hn::Xor3(one_or_more, two_or_more, three_or_more));
        set_rows(young[1], i, two_or_more);
    }
    Rows carry[window_vectors];
    for (std::size_t plane = first_age_plane; plane < present.size(); ++plane) {
        const std::size_t digit = plane - first_age_plane;
        Window next;
        LIFE_UNROLL(8)
        for (int i = 0; i < window_vectors; ++i) {
            const Rows old = rows_at(present[plane], i);
            if (digit < 2) {
                set_rows(next, i, choose(lasted[i], old, rows_at(young[digit], i)));
                carry[i] = lasted[i];
            } else {
                set_rows(next, i, (old & lasted[i]) ^ carry[i]);
                carry[i] = carry[i] & old;
            }
        }
        committer.commit(next, future[plane]);
    }
    return committer.reach();
}

} // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

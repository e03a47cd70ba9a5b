#pragma once

#include "life/core/budget.hpp"
#include "life/engine/kernel/target.hpp"
#include "life/engine/range/sum_plan.hpp"
#include "life/rule/range/range_rule.hpp"

namespace life {

/// The sums that give birth or survival, as the kernel tests them.
struct SumTest {
    static constexpr std::uint8_t birth_flag = 1;
    static constexpr std::uint8_t survival_flag = 2;

    RangeSums sums;
    /// The flags of each sum from `least` up, where that is quicker than many intervals.
    std::vector<std::uint8_t> flags;
    int least = 0;
};

/// For 64 cells of a row, which would be born if dead, and which would survive if live.
struct RowOutcome {
    std::uint64_t birth = 0;
    std::uint64_t survival = 0;
};

/// A rectangle of cells to be judged, and the live cells within range of it.
struct SumWindow {
    /// The rectangle's width, in words of 64 cells, and its height.
    int words = 0;
    int height = 0;
    /// The columns on each side of the rectangle: a multiple of 8, and at least the range plus 2.
    int margin = 0;
    /// How many rows above the rectangle `live` starts; may be negative. Higher rows are dead.
    int above = 0;
    /// The size of `live`, which ends `range` rows below the rectangle.
    int live_rows = 0;
    int live_words = 0;
    /// Row by row.
    std::vector<std::uint64_t> live;
    std::vector<RowOutcome> outcomes;

    /// The kernel's scratch space, which is reused from one call to the next.
    std::vector<std::uint32_t> running_sums;
    std::vector<std::ptrdiff_t> term_places;
};

/// Fills in the window's outcomes. False if it was cancelled first.
using SumKernel = bool(const SumPlan& plan, const SumTest& test, SumWindow& window,
                       const Budget& budget);

SumKernel* sum_kernel_for(Target target);

} // namespace life

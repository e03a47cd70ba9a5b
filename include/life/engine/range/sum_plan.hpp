#pragma once

#include "life/rule/range/range_neighbourhood.hpp"

namespace life {

/// The lines along which cells are added up from the edge of a window. The cells of any stretch of
/// such a line are then the difference of two running sums.
enum class SumLine { east, south_east, south_west };

/// One running sum, at an offset from the cell in question, and what it is multiplied by.
struct SumTerm {
    SumLine line = SumLine::east;
    int x = 0;
    int y = 0;
    int weight = 0;
};

/// How a cell's sum differs from that of the cell above it. Only the neighbourhood's edges matter
/// to that, so a square takes 4 terms at any range, and a diamond about 8.
struct SumPlan {
    int range = 0;
    /// They reach range + 1 cells to each side.
    std::vector<SumTerm> terms;
    /// This many terms come first, and have the weights 1 and -1 by turns.
    std::size_t paired_terms = 0;
    /// How many of the SumLines, in their order, the terms need.
    int lines = 1;
    /// 1, 2 or 4. Sums wrap round, which is harmless while no two possible ones become equal.
    int bytes_per_sum = 1;
};

SumPlan sum_plan_for(const RangeNeighbourhood& neighbourhood);

} // namespace life

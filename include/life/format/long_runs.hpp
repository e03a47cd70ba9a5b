#pragma once

#include "life/core/budget.hpp"
#include "life/core/pattern/pattern.hpp"

#include <vector>

namespace life {

/// Collects long runs of cells as trees that share their repeats, so that a run costs the logarithm
/// of its length.
class LongRuns {
public:
    /// Shorter runs are cheaper as bitmaps.
    static constexpr Coord shortest = 1 << 11;

    LongRuns(std::size_t memory_limit, const Budget& budget)
        : memory_limit_(memory_limit), budget_(budget)
    {
    }

    /// Throws Error past the memory limit.
    void add(Point start, Coord length);
    Pattern build();

private:
    struct Batch {
        Pattern cells;
        std::size_t runs = 0;
        std::size_t bytes = 0;
    };

    void join_last_two();

    std::size_t memory_limit_;
    Budget budget_;
    /// From the largest to the smallest. As in a merge sort, add() joins two batches only when they
    /// hold equally many runs.
    std::vector<Batch> batches_;
};

} // namespace life

#pragma once

#include "life/analysis/solving/task.hpp"

#include <functional>

namespace life {

struct SolverAnswer {
    enum class Solution { found, none, unknown };
    enum class End { finished, cancelled, out_of_memory };

    Solution solution = Solution::unknown;
    End end = End::finished;
    /// The box that holds the cells, and for which `none` or `is_smallest` is proved.
    Rect box;
    /// The live cells that the box is to have.
    Pattern cells;
    bool is_smallest = false;
    /// It is proved that the board has no parent in any box.
    bool is_garden_of_eden = false;
    /// With `none`, perhaps a cell that nothing in the box can keep as it is.
    std::optional<Point> hopeless_cell;
};

using OnBetterAnswer = std::function<void(const SolverAnswer& so_far)>;

/// Each answer has been run on an engine. If the budget or the memory runs out, it gives the best
/// so far. Otherwise a task always gets the same answer. Throws as check_task does.
SolverAnswer solve(const SolverTask& task, const EngineOptions& options, const Budget& budget = {},
                   const OnBetterAnswer& on_better = {});

} // namespace life

#pragma once

#include "life/core/budget.hpp"
#include "life/core/pattern/pattern.hpp"
#include "life/rule/grid.hpp"
#include "life/world/disjoint_sets.hpp"

#include <optional>
#include <vector>

namespace life {

/// Live cells side by side in one row.
struct CellRun {
    Coord y = 0;
    Coord left = 0;
    Coord right = 0;
};

/// The runs of a pattern in reading order. Each is as long as it can be.
using CellRuns = std::vector<CellRun>;

/// Throws Error if the runs, and the work of connecting them, would pass the memory limit.
CellRuns runs_of(const Pattern& pattern, std::size_t memory_limit = SIZE_MAX,
                 const Budget& budget = {});

/// The index of the run that holds the cell.
std::optional<std::size_t> run_holding(const CellRuns& runs, Point cell);

/// Puts runs in one set if they have cells at most `reach` rows and columns apart.
DisjointSets connect_runs(const CellRuns& runs, Coord reach, const Budget& budget = {});

/// Also joins the runs that are neighbours across the grid's joined edges.
void connect_across_edges(const CellRuns& runs, const Grid& grid, DisjointSets& sets);

} // namespace life

#pragma once

#include "life/analysis/solving/task.hpp"

namespace life {

/// The live cells outside a box, as far as they matter to what is put in it.
struct OutsideCells {
    /// Those that cannot do without the box, such as the head of an eater whose tail is in it.
    Pattern attached;
    /// The others, as they run by themselves. Empty if there are none.
    std::vector<BystanderTick> bystanders;
};

/// Throws Error if too many cells are joined to the box.
OutsideCells outside_cells_of(const Rect& box, const SolverTask& task, const EngineOptions& options,
                              const Budget& budget);

} // namespace life

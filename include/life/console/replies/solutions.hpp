#pragma once

#include "life/analysis/solving/solve.hpp"
#include "life/console/display/page.hpp"

namespace life {

/// The population of the whole board, once it has the answer's cells.
Count population_with(const SolverAnswer& answer, const SolverTask& task);

/// The reply to `parent` or `complete`.
Page solution_page(const SolverAnswer& answer, const SolverTask& task, const DisplayStyle& look);

} // namespace life

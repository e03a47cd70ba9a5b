#pragma once

#include "life/analysis/solving/solve.hpp"
#include "life/console/display/page.hpp"

namespace life {

/// The reply to `parent` or `complete`.
Page solution_page(const SolverAnswer& answer, const SolverTask& task, const DisplayStyle& look);

} // namespace life

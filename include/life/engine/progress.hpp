#pragma once

#include "life/core/budget.hpp"
#include "life/core/count.hpp"

namespace life {

/// The budget for the stage of a run of `total` generations that begins with `before` of them
/// left and ends with `after`.
Budget stage_of_run(const Budget& budget, const Count& total, const Count& before,
                    const Count& after);

} // namespace life

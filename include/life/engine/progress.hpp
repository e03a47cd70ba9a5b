#pragma once

#include "life/core/budget.hpp"
#include "life/core/count.hpp"

namespace life {

/// Budget::part() for one stage of a run of `total` generations. `before` and `after` are the
/// generations left when the stage begins and when it ends.
Budget stage_of_run(const Budget& budget, const Count& total, const Count& before,
                    const Count& after);

} // namespace life

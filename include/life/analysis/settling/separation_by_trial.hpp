#pragma once

#include "life/analysis/settling/separation.hpp"

namespace life {

/// As separate_objects, for a rule that has no table of 3 by 3 blocks. It groups the first phase
/// by ever longer distances, until each group does alone what it did in company.
std::vector<Phases> separate_by_trial(std::span<const CellList> phases, Point shift,
                                      const Rule& rule, const Budget& budget);

} // namespace life

#pragma once

#include "life/analysis/settling/cell_list.hpp"
#include "life/core/budget.hpp"
#include "life/rule/rule.hpp"

#include <span>

namespace life {

/// An object's cells at each step of a period.
using Phases = std::vector<CellList>;

/// Divides periodic cells into as many objects as possible, each of which would do the same
/// without the others. After the last phase comes the first, moved by `shift`.
/// Every object has as many phases as were given, even if its own period is shorter.
std::vector<Phases> separate_objects(std::span<const CellList> phases, Point shift,
                                     const Rule& rule, const Budget& budget = {});

/// Drops the phases after the object's own period.
inline void keep_one_period(Phases& phases)
{
    phases.erase(std::find(phases.begin() + 1, phases.end(), phases.front()), phases.end());
}

} // namespace life

#pragma once

#include "life/analysis/solving/sat_solver.hpp"
#include "life/analysis/solving/task.hpp"

namespace life {

/// A box, and how long to look for an answer in it before going on to a wider one.
struct BoxToTry {
    Rect box;
    SolverEffort effort;
};

/// The selection, or else ever wider boxes around the live cells. A box that is just too tight can
/// take far longer to refute than a wider one takes to solve, so only the last is tried to the end.
std::vector<BoxToTry> boxes_to_try(const SolverTask& task);

/// How long to look for an answer among this many cells, within `margin` of the given ones.
SolverEffort effort_for(Coord margin, std::uint64_t cells);

} // namespace life

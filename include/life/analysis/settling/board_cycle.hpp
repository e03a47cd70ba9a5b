#pragma once

#include "life/analysis/settling/orbit_cache.hpp"
#include "life/analysis/settling/simulation.hpp"

namespace life {

/// Nothing escapes from a bounded grid, so there settling means that the whole board repeats.
struct BoardCycle {
    TimedCells start;
    std::uint64_t period = 0;
};

/// Gives nothing if the simulation is exhausted first, or is well past time `limit`.
std::optional<BoardCycle> find_board_cycle(Simulation& simulation,
                                           std::uint64_t limit = UINT64_MAX);

/// Finds a cycle cheaply from the populations that the simulation has recorded. Only if they
/// repeat, with a period of at least `shortest`, does it run to check. `start` is its time 0.
std::optional<BoardCycle> find_recorded_cycle(Simulation& simulation, const TimedCells& start,
                                              std::uint64_t shortest);

/// The same cycle, starting when the board entered it, but not before `start`.
BoardCycle from_first_moment(BoardCycle cycle, Simulation& simulation, const TimedCells& start);

/// The objects of a repeating board, with their bounds at the start of the cycle.
/// Throws Error if the cycle is too long to hold.
std::vector<SeparateObject> objects_on_board(Simulation& simulation, const BoardCycle& cycle,
                                             const Rule& rule);

} // namespace life

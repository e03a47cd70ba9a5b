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

/// The same for a simulation that records its populations, if they show that it is in a cycle of at
/// least `shortest` generations by now. `start` is its time 0. It is run only if that is so.
std::optional<BoardCycle> find_recorded_cycle(Simulation& simulation, const TimedCells& start,
                                              std::uint64_t shortest, const EngineOptions& options);

/// Moves the cycle's start back to the first moment that is in it. `start` is an earlier moment.
void move_to_first_moment(BoardCycle& cycle, Simulation& simulation, const TimedCells& start);

/// The objects of a repeating board, with their bounds at the start of the cycle.
/// Throws Error if the cycle is too long to hold.
std::vector<SeparateObject> objects_on_board(Simulation& simulation, const BoardCycle& cycle,
                                             const Rule& rule);

} // namespace life

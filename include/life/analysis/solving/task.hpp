#pragma once

#include "life/analysis/solving/problem.hpp"

namespace life {

constexpr int most_solved_ticks = 64;
/// The most cells that a box may have, when multiplied by the ticks.
constexpr std::uint64_t most_solved_cells = 250'000;

/// What `parent` or `complete` asks for.
struct SolverTask {
    enum class Kind { parent, completion };

    Kind kind = Kind::parent;
    /// How far back the parent is, or the completion's period.
    int ticks = 1;
    bool wants_smallest = false;
    World board;
    /// Without one, ever wider boxes around the live cells are tried.
    std::optional<Rect> box;
};

/// Only for a box that is known to be small.
constexpr std::uint64_t cells_in(const Rect& box) { return box.width() * box.height(); }
bool fits_solver(const Rect& box, int ticks);
/// Throws Error if the task's rule cannot be solved, its box is too large, or it has no cells.
void check_task(const SolverTask& task);

/// The task in one box, which must lie on the grid.
SolverProblem problem_in(const Rect& box, const SolverTask& task, const EngineOptions& options,
                         const Budget& budget);

/// Asks for cells that become the board's within `area`, whatever they do outside it. If there are
/// none, the board has no parent in any box.
SolverProblem any_parent_problem(const World& board, const Rect& area);

} // namespace life

#pragma once

#include "life/engine/engine.hpp"

#include <vector>

namespace life {

/// What is given of one generation. The solver decides the `open` cells, and all others are dead.
struct GivenCells {
    Pattern live;
    Pattern open;
};

/// One tick of cells that the answer must not disturb.
struct BystanderTick {
    Pattern before;
    Pattern after;
};

/// Generations that must follow from each other by the rule.
struct SolverProblem {
    std::vector<GivenCells> generations;
    /// Whether the first follows from the last, with no shorter period.
    bool repeats = false;
    /// The cells at which the rule must hold.
    Pattern checked;
    /// None, or at least one for each tick. There are more only if the generations repeat.
    std::vector<BystanderTick> bystanders;

    std::size_t ticks() const { return generations.size() - (repeats ? 0 : 1); }
    BystanderTick bystanders_at(std::size_t tick) const
    {
        return bystanders.empty() ? BystanderTick{} : bystanders[tick];
    }
};

/// The live cells of each of a problem's generations.
using SolvedPhases = std::vector<Pattern>;

/// The cells and all that touch them, across a grid's joined edges too. For small patterns.
Pattern with_neighbours(const Pattern& cells, const Grid& grid);

/// The same problem, with only the open cells of `area` left open. The others are dead, or as they
/// are in `solution`.
SolverProblem within_area(SolverProblem problem, const Pattern& area, const Grid& grid,
                          const SolvedPhases& solution = {});

/// Whether an engine gives these very phases, leaves the bystanders undisturbed, and finds no
/// shorter period.
bool engine_confirms(const SolvedPhases& phases, const SolverProblem& problem, const Rule& rule,
                     Engine& engine);

} // namespace life

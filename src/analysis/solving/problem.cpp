#include "life/analysis/solving/problem.hpp"

#include "life/core/pattern/builder.hpp"

namespace life {

Pattern with_neighbours(const Pattern& cells, const Grid& grid)
{
    PatternBuilder builder;
    cells.for_each_cell([&](Point cell) {
        builder.add_cell(cell);
        for (const Direction& direction : directions) {
            builder.add_cell(grid.cell_at(cell + direction.offset()).value_or(cell));
        }
    });
    return builder.build();
}

SolverProblem within_area(SolverProblem problem, const Pattern& area, const Grid& grid,
                          const SolvedPhases& solution)
{
    for (std::size_t tick = 0; tick < problem.generations.size(); ++tick) {
        GivenCells& given = problem.generations[tick];
        given.open = given.open & area;
        given.live = solution.empty() ? given.live : solution[tick] - given.open;
    }
    // Outside the area a solution obeys the rule already, but the given cells alone may not.
    const Pattern unsure =
        solution.empty() ? area | problem.generations.front().live | problem.generations.back().live
                         : area;
    problem.checked = problem.checked & with_neighbours(unsure, grid);
    return problem;
}

bool engine_confirms(const SolvedPhases& phases, const SolverProblem& problem, const Rule& rule,
                     Engine& engine)
{
    for (std::size_t tick = 0; tick < std::max(problem.ticks(), problem.bystanders.size());
         ++tick) {
        const auto [before, after] = problem.bystanders_at(tick);
        engine.load({.rule = rule, .cells = phases[tick % phases.size()] | before});
        engine.advance(1, {});
        if (engine.snapshot().cells.live() != (phases[(tick + 1) % phases.size()] | after)) {
            return false;
        }
    }
    return !problem.repeats || std::ranges::count(phases, phases.front()) == 1;
}

} // namespace life

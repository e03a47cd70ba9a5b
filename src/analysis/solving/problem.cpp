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

SolverProblem within_window(SolverProblem problem, const Phases& solution, const Rect& window,
                            const Grid& grid)
{
    const Pattern area = Pattern::filled(window).cropped(grid.area());
    for (std::size_t tick = 0; tick < solution.size(); ++tick) {
        GivenCells& given = problem.generations[tick];
        given.open = given.open & area;
        given.live = solution[tick] - given.open;
    }
    problem.checked = problem.checked & with_neighbours(area, grid);
    return problem;
}

} // namespace life

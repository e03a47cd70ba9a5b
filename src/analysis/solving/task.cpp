#include "life/analysis/solving/task.hpp"

#include "life/analysis/settling/cell_list.hpp"
#include "life/analysis/solving/outside_cells.hpp"
#include "life/core/error.hpp"
#include "life/core/quantities.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

void check_solvable_rule(const World& board)
{
    const Rule rule = plain_rule(board.rule);
    if (rule.block_table() == nullptr) {
        throw Error(fmt::format(
            "the solver takes two-state rules of range 1 without B0, but {} {}", rule.name(),
            rule.states() > 2                       ? fmt::format("has {} states", rule.states())
            : rule.range() > 1                      ? fmt::format("has range {}", rule.range())
            : rule.background() != Background::dead ? "has B0"
                                                    : "is written as a Larger than Life rule"));
    }
    if (board.mutation.on()) {
        throw Error("the solver cannot follow the ages of cells; first turn mutation off");
    }
    if (has_boundary_cells(board)) {
        throw Error("the solver cannot allow for boundary cells (state 6); convert 6 4 makes them "
                    "marked dead cells");
    }
}

} // namespace

bool fits_solver(const Rect& box, int ticks)
{
    return box.longer_side() <= most_solved_cells && cells_in(box) * ticks <= most_solved_cells;
}

void check_task(const SolverTask& task)
{
    check_solvable_rule(task.board);
    const auto box =
        task.box ? overlap(*task.box, task.board.rule.grid.area()) : task.board.live_bounds();
    if (!box) {
        throw Error(task.box ? "the selection is off the board"
                             : "the board is empty; first draw some cells");
    }
    if (!fits_solver(*box, task.ticks)) {
        throw Error(fmt::format("the {} is {}x{}, but its area{} may be {} at most; select less",
                                task.box ? "selection" : "pattern", box->width(), box->height(),
                                task.ticks > 1 ? fmt::format(" times {} ticks", task.ticks) : "",
                                count_text(most_solved_cells)));
    }
    if (task.kind == SolverTask::Kind::parent && task.board.living().cropped(*box).empty()) {
        throw Error("there are no cells in the selection");
    }
}

SolverProblem problem_in(const Rect& box, const SolverTask& task, const EngineOptions& options,
                         const Budget& budget)
{
    const World plain = without_markings(task.board);
    const Grid& grid = plain.rule.grid;
    const std::size_t ticks = task.ticks;
    OutsideCells around = outside_cells_of(plain, box, most_solved_cells / ticks, options, budget);
    const Pattern area = Pattern::filled(box);
    const Pattern given = plain.cells.live().cropped(box) | around.attached;

    SolverProblem problem{.repeats = task.kind == SolverTask::Kind::completion};
    if (problem.repeats) {
        problem.generations.push_back({given, area - given - marked_dead_cells(task.board)});
    } else {
        problem.generations.push_back({around.attached, area});
    }
    // The attached cells may be part of an oscillator, so they can move until the last tick.
    Pattern moving = around.attached;
    while (problem.generations.size() < ticks) {
        moving = with_neighbours(moving, grid);
        check_cell_limit(moving.population(), most_solved_cells / ticks,
                         "too many cells could change around the selection");
        problem.generations.push_back({.open = area | moving});
    }
    if (!problem.repeats) {
        problem.generations.push_back({.live = given});
    }
    problem.checked = with_neighbours(area | moving, grid);
    // A spaceship that hits a completion may well be meant to, as a glider is for an eater.
    const std::size_t watched = problem.repeats ? std::max(ticks, around.ticks_until_hit) : ticks;
    around.bystanders.resize(std::min(around.bystanders.size(), watched + 1));
    problem.bystanders = std::move(around.bystanders);
    return problem;
}

SolverProblem any_parent_problem(const World& board, const Rect& area)
{
    const Pattern checked = Pattern::filled(area).cropped(board.rule.grid.area());
    return {.generations = {{.open = with_neighbours(checked, board.rule.grid)},
                            {.live = board.living().cropped(area)}},
            .checked = checked};
}

} // namespace life
